// The fast path for HTML. It gives the columns that `readHtml` gives, and leaves it whatever it is not sure of.
import { html } from 'parse5';
import { type Columns, Flag, NO_ATTRIBUTES } from '../columns.js';
import { FALLBACKS, flagsOf, isVoid, qualified } from '../elements.js';
import type { HtmlOptions } from '../html-parser.js';
import { isInvisible, isWhiteSpace } from '../tidy-text.js';
import { TokenKind } from '../tokens.js';
import { ScannedTag, withLineFeeds } from './scanned-tag.js';
import { Scanner } from './scanner.js';
import { attributesOf, HAND_OVER, type Node, TreeBuilder } from './tree.js';

type Options = Omit<HtmlOptions, 'positions'>;

function treeOf(source: string, { maxDepth, xhtml }: Options, isFallback: boolean): Node {
  const builder = TreeBuilder.for(source, maxDepth, isFallback);
  new Scanner(source, builder, xhtml).scan();
  return isFallback ? (builder.document.first as Node) : builder.document;
}

function textIn({ first }: Node): string {
  let text = '';
  for (let child = first; child; child = child.next) if (child.name === '') text += child.data;
  return text;
}

/** Writes a tree in document order. Texts go in as they stand, and are tidied when they are read. */
class Flattener {
  readonly #options: Options;
  readonly #kinds: number[] = [];
  readonly #flags: number[] = [];
  readonly #parents: number[] = [];
  readonly #ends: number[] = [];
  readonly #strings: string[] = [];
  readonly #attributes: Columns['attributes'][number][] = [];
  readonly #rawTexts = new Map<number, string | (() => string)>();
  #current = -1;
  #depth = 0;
  #spaceBefore = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  columnsOf(document: Node): Columns {
    this.#children(document, false);
    return {
      kinds: new Uint8Array(this.#kinds),
      flags: new Uint8Array(this.#flags),
      parents: new Int32Array(this.#parents),
      ends: new Int32Array(this.#ends),
      strings: this.#strings,
      attributes: this.#attributes,
      rawTexts: this.#rawTexts,
      spans: null,
    };
  }

  #children(root: Node, inFallback: boolean): void {
    for (let node = root.first; node; ) {
      if (node.name === '') this.#text(node.data as string);
      else if (this.#element(node, inFallback)) {
        node = node.first;
        continue;
      }
      for (; !node.next && node.parent !== root; node = node.parent as Node) this.#close();
      node = node.next;
    }
  }

  /** Returns true if the element is left open, for its children. */
  #element(element: Node, inFallback: boolean): boolean {
    const { namespace, data } = element;
    const isHtml = namespace === html.NS.HTML;
    const name = isHtml ? element.name : element.name.toLowerCase();
    const attributes =
      data instanceof ScannedTag ? data : isHtml ? attributesOf(element) : attributesOf(element).map(qualified);
    const at = this.#push(TokenKind.Open, name, flagsOf(name, attributes, namespace === html.NS.SVG), attributes);
    if (isHtml && isVoid(name)) return false;
    if (++this.#depth > this.#options.maxDepth) throw HAND_OVER;
    this.#current = at;
    if (element.name === 'script' || element.name === 'style') {
      const text = textIn(element);
      this.#rawTexts.set(at, isHtml ? () => withLineFeeds(text) : text);
    } else if (element.first && element.name !== 'iframe') {
      if (inFallback || !isHtml || !FALLBACKS.has(name)) return true;
      this.#children(treeOf(withLineFeeds(textIn(element)), this.#options, true), true);
    }
    this.#close();
    return false;
  }

  #close(): void {
    const open = this.#current;
    this.#current = this.#parents[open];
    this.#depth--;
    this.#ends[open] = this.#push(
      TokenKind.Close,
      this.#strings[open],
      this.#flags[open] & Flag.Separates,
      NO_ATTRIBUTES,
    );
  }

  #text(text: string): void {
    let start = 0;
    for (; start < text.length; start++) {
      const code = text.charCodeAt(start);
      if (isWhiteSpace(code)) this.#spaceBefore = Flag.SpaceBefore;
      else if (!isInvisible(code)) break;
    }
    if (start === text.length) return;
    const previous = this.#kinds.length - 1;
    if (this.#kinds[previous] === TokenKind.Text) this.#strings[previous] += this.#spaceBefore ? ` ${text}` : text;
    else this.#push(TokenKind.Text, text, Flag.Untidy, NO_ATTRIBUTES);
    let end = text.length - 1;
    while (isInvisible(text.charCodeAt(end))) end--;
    this.#spaceBefore = isWhiteSpace(text.charCodeAt(end)) ? Flag.SpaceBefore : 0;
  }

  #push(kind: number, string: string, flags: number, attributes: Columns['attributes'][number]): number {
    const at = this.#kinds.push(kind) - 1;
    this.#flags.push(flags | this.#spaceBefore);
    this.#spaceBefore = 0;
    this.#parents.push(this.#current);
    this.#ends.push(at);
    this.#strings.push(string);
    this.#attributes.push(attributes);
    return at;
  }
}

/** Undefined for a page that it leaves to `readHtml`. */
export function readHtmlFast(source: string, options: Options): Columns | undefined {
  // The standard treats NUL in a way of its own in nearly every state.
  if (source.includes('\0')) return undefined;
  try {
    return new Flattener(options).columnsOf(treeOf(source, options, false));
  } catch (error) {
    if (error === HAND_OVER) return undefined;
    throw error;
  }
}
