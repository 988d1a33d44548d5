import { decodeHTMLAttribute } from 'entities/decode';
import { checkParts } from '../allowance.js';
import { attributeIn } from '../columns.js';
import { charactersOf, NOT_ASCII, type Source } from '../source.js';
import type { Attribute } from '../tokens.js';
import { lowerAscii, lowerCode } from './tag-names.js';

/** What makes a piece of the source differ from its value. */
const ENCODED = /[&\r\u0080-\uffff]/;
/** With more offsets than this, a set finds a tag's repeated names sooner than a search does. */
const FEW_OFFSETS = 32;

/**
 * Class attributes that were met before, by a hash of a few characters. A site has the same ones over and over, and a
 * string that is known needs no cutting out, decoding or hashing.
 */
const CLASS_SLOTS = 4096;
const MAX_KNOWN_LENGTH = 300;
const knownClasses = new Array<string>(CLASS_SLOTS).fill('');

/** It reads the text, since the caller may have put other bytes in the page's buffer by the time that this is asked. */
function isWritten(text: string, at: number, name: string): boolean {
  for (let i = 0; i < name.length; i++) if (lowerCode(text.charCodeAt(at + i)) !== name.charCodeAt(i)) return false;
  return true;
}

/**
 * A page, and four offsets for each attribute in it: where its name starts and ends, and where its value does.
 * A tag's attributes are a range of the offsets.
 */
export class AttributeSpans implements Source {
  readonly text: string;
  readonly isUtf8: boolean;
  readonly maxParts: number;
  offsets: Int32Array;
  length = 0;
  /** Whether any attribute's name goes beyond ASCII, so that it must be decoded to be compared. */
  hasOddNames = false;

  constructor({ text, isUtf8 }: Source, maxParts: number) {
    this.maxParts = maxParts;
    this.text = text;
    this.isUtf8 = isUtf8;
    // Few pages have more than one attribute in 64 characters.
    this.offsets = new Int32Array(4 * Math.min(2 ** 14, 4 + (text.length >> 6)));
  }

  add(nameStart: number, nameEnd: number, valueStart: number, valueEnd: number): void {
    const at = this.length;
    if (at === this.offsets.length) {
      checkParts(at / 4 + 1, this.maxParts, 'attributes');
      const longer = new Int32Array(Math.min(2 * at, 4 * this.maxParts));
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

  /** A piece of the page as the standard's input stream has it. */
  characters(from: number, to: number): string {
    const text = charactersOf(this.text.slice(from, to), this.isUtf8);
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }

  /** No less than the characters of the attributes' names and values. */
  size(from: number, to: number): number {
    return to > from ? this.offsets[to - 1] - this.offsets[from] : 0;
  }

  /** Of several with one name, the first counts. */
  list(from: number, to: number): Attribute[] {
    const { offsets } = this;
    const all: Attribute[] = [];
    const names = to - from > FEW_OFFSETS ? new Set<string>() : undefined;
    for (let at = from; at < to; at += 4) {
      const name = lowerAscii(charactersOf(this.text.slice(offsets[at], offsets[at + 1]), this.isUtf8));
      if (names ? names.has(name) : all.some((each) => each.name === name)) continue;
      names?.add(name);
      all.push({ name, value: this.#valueAt(at) });
    }
    return all;
  }

  value(from: number, to: number, name: string): string | undefined {
    if (this.hasOddNames && NOT_ASCII.test(name)) return attributeIn(this.list(from, to), name);
    const at = this.#find(from, to, name);
    return at < 0 ? undefined : name === 'class' ? this.#classAt(at) : this.#valueAt(at);
  }

  /** Decoding never makes a value longer, and changes nothing before its first `&`, line break or byte beyond ASCII. */
  mayHave(from: number, to: number, name: string, value: string): boolean {
    if (this.hasOddNames) return true;
    const at = this.#find(from, to, name);
    if (at < 0) return false;
    const start = this.offsets[at + 2];
    const length = this.offsets[at + 3] - start;
    if (length < value.length) return false;
    for (let nth = 0; nth < length; nth++) {
      const code = this.text.charCodeAt(start + nth);
      if (code === 0x26 || code === 0x0d || code > 0x7f) return true;
      if (nth === value.length || code !== value.charCodeAt(nth)) return false;
    }
    return true;
  }

  #find(from: number, to: number, name: string): number {
    const { text, offsets } = this;
    for (let at = from; at < to; at += 4)
      if (offsets[at + 1] - offsets[at] === name.length && isWritten(text, offsets[at], name)) return at;
    return -1;
  }

  #classAt(at: number): string {
    const { text } = this;
    const from = this.offsets[at + 2];
    const length = this.offsets[at + 3] - from;
    if (length === 0 || length > MAX_KNOWN_LENGTH) return this.#valueAt(at);
    let hash = length;
    for (let nth = 0; nth < 4; nth++) hash = hash * 37 + text.charCodeAt(from + (((length - 1) * (nth + 1)) >> 2));
    const slot = (hash * 37 + text.charCodeAt(from)) & (CLASS_SLOTS - 1);
    const known = knownClasses[slot];
    if (known.length === length && text.startsWith(known, from)) return known;
    const value = this.#valueAt(at);
    // A substring would hold its whole page in memory.
    if (!ENCODED.test(value)) knownClasses[slot] = ` ${value}`.slice(1);
    return value;
  }

  #valueAt(at: number): string {
    const from = this.offsets[at + 2];
    const to = this.offsets[at + 3];
    const value = this.text.slice(from, to);
    return ENCODED.test(value) ? decodeHTMLAttribute(this.characters(from, to)) : value;
  }
}
