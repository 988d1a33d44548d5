import { decodeHTML } from 'entities/decode';
import { checkParts } from '../allowance.js';
import { attributeIn, type Columns, Flag } from '../columns.js';
import { flagsOf, kindOf } from '../elements.js';
import { isInvisible, isWhiteSpace } from '../tidy-text.js';
import { type Attribute, TokenKind } from '../tokens.js';
import { Verbatim } from '../verbatim.js';
import { PLACE_SIZE, ScannedDetails } from './details.js';
import { spells } from './tag-names.js';
import { Cell, Form, HAND_OVER, type Tree } from './tree.js';

type Cells = Pick<Columns, 'kinds' | 'flags' | 'parents' | 'ends'> & {
  readonly places: Int32Array;
  readonly strings: string[];
};

function cellsOf(length: number, from?: Cells): Cells {
  const cells = {
    kinds: new Uint8Array(length),
    flags: new Uint8Array(length),
    parents: new Int32Array(length),
    ends: new Int32Array(length),
    places: new Int32Array(length * PLACE_SIZE),
    strings: (from?.strings ?? []).concat(new Array<string>(length - (from?.strings.length ?? 0)).fill('')),
  };
  if (from)
    for (const column of ['kinds', 'flags', 'parents', 'ends', 'places'] as const) cells[column].set(from[column]);
  return cells;
}

function copied<T extends Uint8Array | Int32Array>(column: T, target: T, at: number, length: number): T {
  target.set(column.subarray(0, length), at);
  return target.subarray(at, at + length) as T;
}

/** Whether a style says `none` or `hidden`, or has an `&` that could spell them. */
function mayBeHidingStyle(codes: Uint8Array, from: number, to: number): boolean {
  for (let at = from; at < to; at++) {
    const letter = codes[at] | 0x20;
    if (letter === 0x6e ? spells(codes, at, 'none') : letter === 0x68 ? spells(codes, at, 'hidden') : letter === 0x26)
      return true;
  }
  return false;
}

/** Every page is written here first, since its length is not known. Few are longer. */
const spare = cellsOf(2 ** 15);

/** Adds the tree of a fallback, which is a range of the source, and returns the node that holds its content. */
type ParseFallback = (from: number, to: number) => number;

/** Writes a tree in document order. */
export class Flattener {
  readonly #tree: Tree;
  readonly #codes: Uint8Array;
  readonly #maxDepth: number;
  readonly #parseFallback: ParseFallback;
  readonly #verbatim = new Verbatim();
  #cells = spare;
  #length = 0;
  #current = -1;
  #depth = 0;
  #spaceBefore = 0;
  /** The element that `#attribute` looks at. */
  #element = 0;

  constructor(tree: Tree, codes: Uint8Array, maxDepth: number, parseFallback: ParseFallback) {
    this.#tree = tree;
    this.#codes = codes;
    this.#maxDepth = maxDepth;
    this.#parseFallback = parseFallback;
  }

  columnsOf(document: number): Columns {
    this.#children(document, false);
    const length = this.#length;
    const { spans, literals } = this.#tree;
    const { kinds, flags, parents, places, strings } = this.#cells;
    // A buffer costs more to allocate and collect than to fill, so the columns share one.
    const numbers = new Int32Array((2 + PLACE_SIZE) * length + Math.ceil(length / 2));
    const bytes = new Uint8Array(numbers.buffer, 4 * (2 + PLACE_SIZE) * length);
    const ends = copied(this.#cells.ends, numbers, 0, length);
    return {
      kinds: copied(kinds, bytes, 0, length),
      flags: copied(flags, bytes, length, length),
      parents: copied(parents, numbers, length, length),
      ends,
      strings: strings.slice(0, length),
      details: new ScannedDetails(spans, literals, copied(places, numbers, 2 * length, length * PLACE_SIZE), ends),
      verbatim: this.#verbatim.texts,
      spans: null,
    };
  }

  #children(root: number, inFallback: boolean): void {
    // A fallback may make the tree move, but the nodes that are there by now no longer change.
    const tree = this.#tree;
    const { cells } = tree;
    for (let node = cells[root + Cell.First]; node; ) {
      const form = cells[node];
      if (form === Form.Space) this.#spaceBefore = Flag.SpaceBefore;
      else if (form === Form.Text) this.#plainText(cells[node + Cell.From], cells[node + Cell.To]);
      else if (form === Form.Decoded) this.#decodedText(cells[node + Cell.From]);
      else if (this.#open(node, inFallback)) {
        node = cells[node + Cell.First];
        continue;
      }
      for (; ; node = cells[node + Cell.Parent]) {
        if (tree.hasSpaceAfter(node)) this.#spaceBefore = Flag.SpaceBefore;
        if (cells[node + Cell.Next] || cells[node + Cell.Parent] === root) break;
        this.#close(Form.Space, 0, 0);
      }
      node = cells[node + Cell.Next];
    }
  }

  readonly #attribute = (name: string): string | undefined => {
    const { cells, literals, spans } = this.#tree;
    const from = cells[this.#element + Cell.From];
    if (cells[this.#element] === Form.Listed) return attributeIn(literals[from] as Attribute[], name);
    return spans.value(from, cells[this.#element + Cell.To], name);
  };

  /** Returns true if the element is left open, for its children. */
  #open(element: number, inFallback: boolean): boolean {
    const { cells } = this.#tree;
    const form = cells[element];
    const from = cells[element + Cell.From];
    const to = cells[element + Cell.To];
    const isHtml = form === Form.Html || form === Form.Listed;
    let { name, kind } = this.#tree.nameOf(element);
    if (!isHtml) {
      name = name.toLowerCase();
      kind = kindOf(name);
    }
    this.#element = element;
    const mayHide = form !== Form.Html || name === 'template' || this.#mayHide(from, to);
    const flags = mayHide ? flagsOf(name, kind, this.#attribute, form === Form.Svg) : kind.flags;
    if (this.#verbatim.depth > 0) this.#verbatim.endAt(this.#length, this.#cells.kinds);
    const at = this.#push(TokenKind.Open, name, flags, form, from, to);
    if (name === 'pre') this.#verbatim.depth++;
    if (isHtml && kind.isVoid) return false;
    if (++this.#depth > this.#maxDepth) throw HAND_OVER;
    this.#current = at;
    const first = cells[element + Cell.First];
    const { content } = kind;
    if (first && (content === 'plain' || (content === 'fallback' && (inFallback || !isHtml)))) return true;
    if (first && content === 'fallback')
      this.#children(this.#parseFallback(cells[first + Cell.From], cells[first + Cell.To]), true);
    if (!first || content !== 'raw') this.#close(Form.Space, 0, 0);
    else if (isHtml) this.#close(Form.Text, cells[first + Cell.From], cells[first + Cell.To]);
    else this.#close(Form.Decoded, this.#tree.literals.push(this.#textIn(element)) - 1, 0);
    return false;
  }

  /** Whether a range of attributes has one that can hide its element. */
  #mayHide(from: number, to: number): boolean {
    const { offsets } = this.#tree.spans;
    for (let at = from; at < to; at += 4) {
      const length = offsets[at + 1] - offsets[at];
      if (length !== 5 && length !== 6) continue;
      if (!spells(this.#codes, offsets[at], length === 5 ? 'style' : 'hidden')) continue;
      if (length === 6 || mayBeHidingStyle(this.#codes, offsets[at + 2], offsets[at + 3])) return true;
    }
    return false;
  }

  /** In SVG and MathML, all texts are decoded. */
  #textIn(element: number): string {
    const { cells, literals } = this.#tree;
    const texts = this.#tree.getChildNodes(element).filter((child) => cells[child] === Form.Decoded);
    return texts.map((text) => literals[cells[text + Cell.From]]).join('');
  }

  #close(form: Form, from: number, to: number): void {
    const open = this.#current;
    this.#current = this.#cells.parents[open];
    this.#depth--;
    if (this.#verbatim.depth > 0) {
      this.#verbatim.endAt(this.#length, this.#cells.kinds);
      if (this.#cells.strings[open] === 'pre') this.#verbatim.depth--;
    }
    const flags = this.#cells.flags[open] & Flag.Separates;
    const close = this.#push(TokenKind.Close, this.#cells.strings[open], flags, form, from, to);
    this.#cells.ends[open] = close;
  }

  /** One that starts and ends with a character that shows. */
  #plainText(from: number, to: number): void {
    if (!this.#followsText()) this.#push(TokenKind.Text, '', Flag.Unread, Form.Text, from, to);
    else this.#join(decodeHTML(this.#tree.spans.characters(from, to)));
    this.#spaceBefore = 0;
  }

  #decodedText(literal: number): void {
    const text = this.#tree.literals[literal] as string;
    if (this.#verbatim.depth > 0) this.#verbatim.add(text);
    let start = 0;
    for (; start < text.length; start++) {
      const code = text.charCodeAt(start);
      if (isWhiteSpace(code)) this.#spaceBefore = Flag.SpaceBefore;
      else if (!isInvisible(code)) break;
    }
    if (start === text.length) return;
    if (this.#followsText()) this.#join(text);
    else this.#push(TokenKind.Text, '', Flag.Unread, Form.Decoded, literal, 0);
    let end = text.length - 1;
    while (isInvisible(text.charCodeAt(end))) end--;
    this.#spaceBefore = isWhiteSpace(text.charCodeAt(end)) ? Flag.SpaceBefore : 0;
  }

  #followsText(): boolean {
    return this.#length > 0 && this.#cells.kinds[this.#length - 1] === TokenKind.Text;
  }

  /** Adds to the last token a text that only a comment or a dropped tag kept apart from it. */
  #join(text: string): void {
    const { literals, spans } = this.#tree;
    const { places } = this.#cells;
    const at = (this.#length - 1) * PLACE_SIZE;
    if (places[at] === Form.Text) {
      const first = decodeHTML(spans.characters(places[at + Cell.From], places[at + Cell.To]));
      places[at] = Form.Decoded;
      places[at + Cell.From] = literals.push(first) - 1;
    }
    literals[places[at + Cell.From]] += this.#spaceBefore ? ` ${text}` : text;
  }

  #grow(length: number): void {
    const { maxParts } = this.#tree.spans;
    checkParts(length + 1, maxParts, 'tokens');
    this.#cells = cellsOf(Math.min(2 * length, maxParts), this.#cells);
  }

  #push(kind: number, string: string, flags: number, form: Form, from: number, to: number): number {
    const at = this.#length++;
    if (at === this.#cells.kinds.length) this.#grow(at);
    const cells = this.#cells;
    cells.kinds[at] = kind;
    cells.strings[at] = string;
    cells.flags[at] = flags | this.#spaceBefore;
    cells.parents[at] = this.#current;
    cells.ends[at] = at;
    cells.places[at * PLACE_SIZE] = form;
    cells.places[at * PLACE_SIZE + Cell.From] = from;
    cells.places[at * PLACE_SIZE + Cell.To] = to;
    this.#spaceBefore = 0;
    return at;
  }
}
