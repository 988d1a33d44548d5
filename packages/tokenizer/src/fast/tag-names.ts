// Tag names without cutting them out of the source: a small table by a hash of their characters.
import { html } from 'parse5';
import { charactersOf, NOT_ASCII } from '../source.js';

export interface TagName {
  /** In lower case. */
  readonly name: string;
  readonly id: html.TAG_ID;
}

const SLOTS = 2048;
const table = new Array<TagName | undefined>(SLOTS).fill(undefined);

export function lowerCode(code: number): number {
  return code >= 0x41 && code <= 0x5a ? code | 0x20 : code;
}

/** HTML folds only ASCII letters. */
export function lowerAscii(text: string): string {
  return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}

/** Whether the source spells a lower-case name at a position, in any case. */
export function spells(source: string, at: number, name: string): boolean {
  for (let i = 0; i < name.length; i++) if (lowerCode(source.charCodeAt(at + i)) !== name.charCodeAt(i)) return false;
  return true;
}

export function tagNameAt(
  { source, isUtf8 }: { source: string; isUtf8: boolean },
  from: number,
  to: number,
  hash: number,
): TagName {
  const slot = hash & (SLOTS - 1);
  const known = table[slot];
  if (known !== undefined && known.name.length === to - from && spells(source, from, known.name)) return known;
  // A key is a string of its own, which does not hold the page in memory, and is compared by its address.
  const [name] = Object.keys({ [lowerAscii(charactersOf(source.slice(from, to), isUtf8))]: 0 });
  const made = { name, id: html.getTagID(name) };
  if (!NOT_ASCII.test(name)) table[slot] = made;
  return made;
}
