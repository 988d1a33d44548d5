// Tag names without cutting them out of the source: a small table by a hash of their characters.
import { html } from 'parse5';
import { type Kind, kindOf } from '../elements.js';
import { charactersOf, NOT_ASCII, type Source } from '../source.js';

/** What a start tag does, in a body or a cell. */
export enum Opening {
  /** It reopens formatting elements that were left open, and opens its own. */
  Inline,
  /** The same, for an element with no content. */
  Void,
  /** It closes any open paragraph, and opens its element. */
  Block,
  /** The same, but it may also close an open list item. */
  Item,
  Special,
}

/** What the end tag of the current element does, in a body or a cell. */
export enum Ending {
  /** It closes the element, and that is all. */
  Plain,
  /** It also takes the element off the list of active formatting elements. */
  Formatting,
  Special,
}

export interface TagName {
  /** In lower case, but for the few that SVG spells otherwise. */
  readonly name: string;
  readonly id: html.TAG_ID;
  readonly kind: Kind;
  readonly opening: Opening;
  readonly ending: Ending;
  /** Whether tree construction ever depends on the attributes of such a tag, or copies them. */
  readonly showsAttributes: boolean;
}

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inbody
const FORMATTING = setOf('a b big code em font i nobr s small strike strong tt u');
const INLINE = setOf('label span sub sup');
const BLOCKS = setOf('article aside center div dl figure footer header nav ol p section ul');
const ENDING_PLAINLY = setOf('button dd dt h1 h2 h3 h4 h5 h6');
const SHOWING_ATTRIBUTES = setOf('annotation-xml body html input template');

function openingOf(name: string, id: html.TAG_ID): Opening {
  if (id === html.TAG_ID.UNKNOWN || INLINE.has(name)) return Opening.Inline;
  if (name === 'br' || name === 'img') return Opening.Void;
  return BLOCKS.has(name) ? Opening.Block : name === 'li' ? Opening.Item : Opening.Special;
}

export function tagNamed(name: string): TagName {
  const known = byName.get(name);
  if (known) return known;
  const id = html.getTagID(name);
  const opening = openingOf(name, id);
  const isPlain = opening !== Opening.Special || ENDING_PLAINLY.has(name);
  const ending = FORMATTING.has(name) ? Ending.Formatting : isPlain ? Ending.Plain : Ending.Special;
  const showsAttributes = FORMATTING.has(name) || SHOWING_ATTRIBUTES.has(name);
  const made = { name, id, kind: kindOf(name), opening, ending, showsAttributes };
  if (id !== html.TAG_ID.UNKNOWN) byName.set(name, made);
  return made;
}

/** Only the names that parse5 knows, so that it stays small. */
const byName = new Map<string, TagName>();
const SLOTS = 2048;
const table = new Array<TagName | undefined>(SLOTS).fill(undefined);

/** Most names are a few letters, which as digits make a number that tells them apart. -1 for the other names. */
const keys = new Int32Array(SLOTS);
const KEY_LENGTH = 5;
const DIGIT_BITS = 6;
const DIGITS = Uint8Array.from(
  { length: 256 },
  (_, code) => '0123456789abcdefghijklmnopqrstuvwxyz'.indexOf(String.fromCharCode(lowerCode(code))) + 1,
);

export function lowerCode(code: number): number {
  return code >= 0x41 && code <= 0x5a ? code | 0x20 : code;
}

/** HTML folds only ASCII letters. */
export function lowerAscii(text: string): string {
  return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}

/** Whether the source spells a lower-case name at a position, in any case. */
export function spells(codes: Uint8Array, at: number, name: string): boolean {
  if (at + name.length > codes.length) return false;
  for (let i = 0; i < name.length; i++) if (lowerCode(codes[at + i]) !== name.charCodeAt(i)) return false;
  return true;
}

/** The name that is written in from..to-1. */
export function tagNameAt({ text, isUtf8 }: Source, codes: Uint8Array, from: number, to: number): TagName {
  let key = to - from > KEY_LENGTH ? -1 : 0;
  let hash = 0;
  for (let at = from; at < to; at++) {
    const digit = DIGITS[codes[at]];
    key = digit === 0 || key < 0 ? -1 : (key << DIGIT_BITS) | digit;
    hash = (hash * 41 + digit) & (SLOTS - 1);
  }
  const known = table[hash];
  if (known && (key > 0 ? key === keys[hash] : known.name.length === to - from && spells(codes, from, known.name)))
    return known;
  // A property's key is a string of its own, which does not hold the page in memory, and is compared by its address.
  const [name] = Object.keys({ [lowerAscii(charactersOf(text.slice(from, to), isUtf8))]: 0 });
  const made = tagNamed(name);
  if (NOT_ASCII.test(name)) return made;
  table[hash] = made;
  keys[hash] = key;
  return made;
}
