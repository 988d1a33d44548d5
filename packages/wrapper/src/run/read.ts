import { imageAddressOf, markdownOf, plainTextOf, visibleText } from '@ternary/page';
import { byToken } from '@ternary/page/internal';
import { remembering } from '@ternary/tokenizer';
import { amountIn, fold, pricesIn } from '@ternary/values';
import type { Part, Reading, ValueField } from '../format.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import { stretch } from './locate.js';

/** Punctuation that joined a value to its neighbours, as the colon in `<b>Phone</b>: 555`; and a heading's link to itself, which may be an icon. */
const LOOSE_ENDS = /^[:：|·•,;]\s+|\s[([|·•]$|\s?[¶\ue000-\uf8ff]$/g;

/** A number is sought this far into a text. Megabytes would overflow the matcher's stack. */
const MAX_SEARCHED_LENGTH = 100_000;
const NUMBERING = /^\(?\d{1,3}(?:[.):]\s*|\s+|(?=\p{Lu}))/u;
/** With the cents that markup set apart in a price, as in `$24 95`, and with an exponent. */
const NUMBER =
  /(?:(?<![\p{L}\p{N}])[-−])?\d+(?:[.,'’]\d+| \d{3}(?!\d))*(?:(?<=\p{Sc} ?[\d.,]{1,12}) \d\d(?![\d%.,])| \d\d(?= ?\p{Sc})|\^[-−]?\d+)?/u;

function absolute(page: ParsedPage, address: string | undefined): string {
  if (!address || /^(javascript:|#$)/i.test(address)) return '';
  return page.base !== undefined && URL.canParse(address, page.base) ? new URL(address, page.base).href : address;
}

export function readAttribute(page: ParsedPage, at: number, name: string): string {
  if (name === 'src') return absolute(page, imageAddressOf(page.tokens, at));
  const value = page.tokens.attribute(at, name)?.trim();
  return name === 'href' ? absolute(page, value) : (value?.replace(/\s+/g, ' ') ?? '');
}

const isLetter = (character: string | undefined) => character !== undefined && /[\p{Ll}\p{Lu}]/u.test(character);

/** Where `words` next stand in a text, and not as the inside of a longer word; or -1. */
function indexOfWords(text: string, words: string, from = 0): number {
  for (let at = text.indexOf(words, from); at >= 0; at = text.indexOf(words, at + 1)) {
    const joinsLeft = isLetter(words[0]) && isLetter(text[at - 1]);
    if (!joinsLeft && !(isLetter(words.at(-1)) && isLetter(text[at + words.length]))) return at;
  }
  return -1;
}

const PLURAL = '(?:ies|e[ns]?|[sy])';

const inAnyNumber = remembering((words: string) => {
  const stems = words.replace(/[^\p{L}\p{N}\s]|\p{L}{4,}/gu, (piece) =>
    /\p{L}/u.test(piece)
      ? `${piece.replace(new RegExp(`${PLURAL}$`), '')}${PLURAL}?`
      : `\\u{${piece.codePointAt(0)?.toString(16)}}`,
  );
  return new RegExp(`(?<!\\p{L})${stems}(?!\\p{L})`, 'gu');
});

/** Where `words` next start and end. Failing that they may stand in another number, as after `One response` and `3 responses`. */
function rangeOfWords(text: string, words: string, from: number): [number, number] | undefined {
  const at = indexOfWords(text, words, from);
  if (at >= 0) return [at, at + words.length];
  if (!/\p{L}{4}/u.test(words)) return undefined;
  const pattern = inAnyNumber(words);
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  return match ? [match.index, pattern.lastIndex] : undefined;
}

/** The part of a text. Without what it should follow there is none; without what it should precede it runs to the end. */
export function cut(text: string, { after = [], before, pick }: Part): string {
  let start = 0;
  for (const words of after) {
    const range = rangeOfWords(text, words, start);
    if (!range) return '';
    start = range[1];
  }
  const end = before === undefined ? undefined : rangeOfWords(text, before, start + 1)?.[0];
  const rest = text.slice(start, end).trim();
  // Where a bare price stood, the words of `Save €5` or `€5/month` say that this is none.
  if (pick === 'price' && amountIn(rest) !== rest && pricesIn(rest.slice(0, MAX_SEARCHED_LENGTH)).length === 0)
    return rest;
  if (pick === 'amount' || pick === 'price') return amountIn(rest) ?? rest;
  if (pick === 'number') return NUMBER.exec(rest.slice(0, MAX_SEARCHED_LENGTH))?.[0] ?? '';
  return rest.replace(pick === 'unnumbered' ? NUMBERING : LOOSE_ENDS, '');
}

/** A value that was found by its letters and digits, without the signs that the field's rule leaves out: `49.00` for `€49.00`. */
export function spelledAs({ after, before, pick }: Part, text: string): string {
  if (!after && !before && !pick) return text;
  const part = cut(text, { after, before, pick });
  return part && fold(part) === fold(text) ? part : text;
}

export function blocksOf(
  { page, from, to }: Region,
  { kind, without = [] }: Pick<ValueField, 'kind' | 'without'>,
): string {
  const { tokens } = page;
  const ranges = [{ from, to: to - 1 }];
  for (let at = from + 1; without.length && at < to; at++) {
    if (tokens.ends[at] <= at || !tokens.classes(at).some((name) => without.includes(name))) continue;
    ranges[ranges.length - 1].to = at - 1;
    at = tokens.ends[at];
    ranges.push({ from: at + 1, to: to - 1 });
  }
  return kind === 'markdown' ? markdownOf(tokens, ranges, page.source) : plainTextOf(tokens, ranges);
}

/** A committee's rules mostly lead to one element. */
const textAt = byToken(({ tokens }, at) => visibleText(tokens, at));

/** The value at a mark; empty if there is none. */
export function read(region: Region, mark: number, reading: Reading): string {
  const { page } = region;
  if (reading.attribute !== undefined) return cut(readAttribute(page, mark, reading.attribute), reading);
  const last = stretch(region, mark, reading).to - 1;
  return cut(last === page.tokens.ends[mark] ? textAt(page, mark) : visibleText(page.tokens, mark, last), reading);
}

export function spotText(page: ParsedPage, { first, last, attribute, part = {} }: Spot): string {
  return cut(attribute ? readAttribute(page, first, attribute) : visibleText(page.tokens, first, last), part);
}
