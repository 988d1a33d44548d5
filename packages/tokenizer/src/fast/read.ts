// The fast path for HTML. It gives the columns that `readHtml` gives, and leaves it whatever it is not sure of.
import { html } from 'parse5';
import { type Columns, Flag, NO_ATTRIBUTES } from '../columns.js';
import { flagsOf, kindOf, qualified } from '../elements.js';
import type { HtmlOptions } from '../html-parser.js';
import { charactersOf, type Source } from '../source.js';
import { isInvisible, isWhiteSpace } from '../tidy-text.js';
import { TokenKind } from '../tokens.js';
import { ScannedTag, withLineFeeds } from './scanned-tag.js';
import { Scanner } from './scanner.js';
import { attributesOf, HAND_OVER, type Node, TreeBuilder } from './tree.js';

type Options = Omit<HtmlOptions, 'positions'>;

function treeOf(source: Source, { maxDepth, xhtml }: Options, isFallback: boolean): Node {
  const builder = TreeBuilder.for(source.text, maxDepth, isFallback);
  new Scanner(source, builder, xhtml).scan();
  return isFallback ? (builder.document.first as Node) : builder.document;
}

function textIn({ first }: Node): string {
  let text = '';
  for (let child = first; child; child = child.next) if (child.name === '') text += child.data;
  return text;
}

type Cells = Pick<Columns, 'kinds' | 'flags' | 'parents' | 'ends'>;

function cellsOf(length: number, from?: Cells): Cells {
  const cells = {
    kinds: new Uint8Array(length),
    flags: new Uint8Array(length),
    parents: new Int32Array(length),
    ends: new Int32Array(length),
  };
  if (from) for (const column of ['kinds', 'flags', 'parents', 'ends'] as const) cells[column].set(from[column]);
  return cells;
}

/** Every page is written here first, since its length is not known. Few are longer. */
const spare = cellsOf(2 ** 15);

/** Writes a tree in document order. Texts go in as they stand, and are tidied when they are read. */
class Flattener {
  readonly #options: Options;
  readonly #isUtf8: boolean;
  #cells = spare;
  readonly #strings: string[] = [];
  readonly #attributes: Columns['attributes'][number][] = [];
  readonly #rawTexts = new Map<number, string | (() => string)>();
  #current = -1;
  #depth = 0;
  #spaceBefore = 0;

  constructor(options: Options, isUtf8: boolean) {
    this.#isUtf8 = isUtf8;
    this.#options = options;
  }

  columnsOf(document: Node): Columns {
    this.#children(document, false);
    const { length } = this.#strings;
    const { kinds, flags, parents, ends } = this.#cells;
    return {
      kinds: kinds.slice(0, length),
      flags: flags.slice(0, length),
      parents: parents.slice(0, length),
      ends: ends.slice(0, length),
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
      for (; ; node = node.parent as Node) {
        if (node.hasSpaceAfter) this.#spaceBefore = Flag.SpaceBefore;
        if (node.next || node.parent === root) break;
        this.#close();
      }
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
    const kind = kindOf(name);
    const at = this.#push(TokenKind.Open, name, flagsOf(name, kind, attributes, namespace === html.NS.SVG), attributes);
    if (isHtml && kind.isVoid) return false;
    if (++this.#depth > this.#options.maxDepth) throw HAND_OVER;
    this.#current = at;
    const isUtf8 = this.#isUtf8;
    if (kind.content === 'raw') {
      const text = textIn(element);
      this.#rawTexts.set(at, isHtml ? () => withLineFeeds(charactersOf(text, isUtf8)) : text);
    } else if (element.first && kind.content !== 'unseen') {
      if (kind.content === 'plain' || inFallback || !isHtml) return true;
      this.#children(treeOf({ text: textIn(element), isUtf8 }, this.#options, true), true);
    }
    this.#close();
    return false;
  }

  #close(): void {
    const open = this.#current;
    this.#current = this.#cells.parents[open];
    this.#depth--;
    const close = this.#push(
      TokenKind.Close,
      this.#strings[open],
      this.#cells.flags[open] & Flag.Separates,
      NO_ATTRIBUTES,
    );
    this.#cells.ends[open] = close;
  }

  #text(text: string): void {
    let start = 0;
    for (; start < text.length; start++) {
      const code = text.charCodeAt(start);
      if (isWhiteSpace(code)) this.#spaceBefore = Flag.SpaceBefore;
      else if (!isInvisible(code)) break;
    }
    if (start === text.length) return;
    const previous = this.#strings.length - 1;
    if (this.#cells.kinds[previous] === TokenKind.Text)
      this.#strings[previous] += this.#spaceBefore ? ` ${text}` : text;
    else this.#push(TokenKind.Text, text, Flag.Untidy, NO_ATTRIBUTES);
    let end = text.length - 1;
    while (isInvisible(text.charCodeAt(end))) end--;
    this.#spaceBefore = isWhiteSpace(text.charCodeAt(end)) ? Flag.SpaceBefore : 0;
  }

  #push(kind: number, string: string, flags: number, attributes: Columns['attributes'][number]): number {
    const at = this.#strings.push(string) - 1;
    if (at === this.#cells.kinds.length) this.#cells = cellsOf(2 * at, this.#cells);
    const cells = this.#cells;
    cells.kinds[at] = kind;
    cells.flags[at] = flags | this.#spaceBefore;
    cells.parents[at] = this.#current;
    cells.ends[at] = at;
    this.#spaceBefore = 0;
    this.#attributes.push(attributes);
    return at;
  }
}

/** Undefined for a page that it leaves to `readHtml`. */
export function readHtmlFast(source: Source, options: Options): Columns | undefined {
  // The standard treats NUL in a way of its own in nearly every state.
  if (source.text.includes('\0')) return undefined;
  try {
    return new Flattener(options, source.isUtf8).columnsOf(treeOf(source, options, false));
  } catch (error) {
    if (error === HAND_OVER) return undefined;
    throw error;
  }
}
