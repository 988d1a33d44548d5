import { decodeHTMLAttribute } from 'entities/decode';
import { type html, Token } from 'parse5';
import { charactersOf, type Source } from '../source.js';
import type { Attribute } from '../tokens.js';
import { lowerAscii, spells, type TagName } from './tag-names.js';

/** A page, and four offsets for each attribute in it: where its name starts and ends, and where its value does. */
export class AttributeSpans {
  readonly source: string;
  readonly isUtf8: boolean;
  offsets: Int32Array;
  length = 0;
  /** Whether any attribute's name goes beyond ASCII, so that it must be decoded to be compared. */
  hasOddNames = false;

  constructor({ text, isUtf8 }: Source) {
    this.source = text;
    this.isUtf8 = isUtf8;
    // Few pages have more than one attribute in 64 characters.
    this.offsets = new Int32Array(4 * Math.min(2 ** 14, 4 + (text.length >> 6)));
  }

  add(nameStart: number, nameEnd: number, valueStart: number, valueEnd: number): void {
    const at = this.length;
    if (at === this.offsets.length) {
      const longer = new Int32Array(2 * at);
      longer.set(this.offsets);
      this.offsets = longer;
    }
    const { offsets } = this;
    offsets[at] = nameStart;
    offsets[at + 1] = nameEnd;
    offsets[at + 2] = valueStart;
    offsets[at + 3] = valueEnd;
    this.length = at + 4;
  }
}

/** What makes a piece of the source differ from its value. */
const ENCODED = /[&\r\u0080-\uffff]/;

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** A start tag as parse5's tree construction takes it. Its attributes stay in the source until one is asked for. */
export class ScannedTag implements Token.TagToken {
  tagName: string;
  tagID: html.TAG_ID;
  selfClosing: boolean;
  ackSelfClosing = false;
  readonly #spans: AttributeSpans;
  readonly #from: number;
  readonly #to: number;
  #all: Token.Attribute[] | undefined = undefined;

  /** Its attributes are those of `spans` from the offset `from` on. */
  constructor({ name, id }: TagName, selfClosing: boolean, spans: AttributeSpans, from: number) {
    this.tagName = name;
    this.tagID = id;
    this.selfClosing = selfClosing;
    this.#spans = spans;
    this.#from = from;
    this.#to = spans.length;
  }

  get type(): Token.TagToken['type'] {
    return Token.TokenType.START_TAG;
  }

  get location(): null {
    return null;
  }

  get hasAttributes(): boolean {
    return this.#to > this.#from;
  }

  /** No less than the characters of its attributes' names and values. */
  get size(): number {
    return this.hasAttributes ? this.#spans.offsets[this.#to - 1] - this.#spans.offsets[this.#from] : 0;
  }

  /** Of several with one name, the first counts. */
  get attrs(): Token.Attribute[] {
    if (this.#all) return this.#all;
    const { source, offsets } = this.#spans;
    const all: Attribute[] = [];
    const names = this.#to - this.#from > 32 ? new Set<string>() : undefined;
    for (let at = this.#from; at < this.#to; at += 4) {
      const name = lowerAscii(charactersOf(source.slice(offsets[at], offsets[at + 1]), this.#spans.isUtf8));
      if (names ? names.has(name) : all.some((each) => each.name === name)) continue;
      names?.add(name);
      all.push({ name, value: this.#valueAt(at) });
    }
    this.#all = all;
    return all;
  }

  attribute(name: string): string | undefined {
    const { source, offsets } = this.#spans;
    if (this.#spans.hasOddNames) return this.attrs.find((each) => each.name === name)?.value;
    for (let at = this.#from; at < this.#to; at += 4) {
      if (offsets[at + 1] - offsets[at] === name.length && spells(source, offsets[at], name)) return this.#valueAt(at);
    }
    return undefined;
  }

  #valueAt(at: number): string {
    const { source, offsets } = this.#spans;
    const value = source.slice(offsets[at + 2], offsets[at + 3]);
    return ENCODED.test(value) ? decodeHTMLAttribute(withLineFeeds(charactersOf(value, this.#spans.isUtf8))) : value;
  }
}
