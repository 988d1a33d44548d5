// The second, word-level pass: finds `12` in `Price: 12 EUR` by a ternary tree over the words of a column.
import { buildTree, sharedPatterns } from '@ternary/learner';
import { SymbolTable } from '@ternary/tokenizer';
import { amountIn, daysOf } from '@ternary/values';
import { meanOf } from '../collections.js';
import type { Part } from '../format.js';
import { cut } from '../run/read.js';

/** Longer values are prose, whose shared words are chance. */
const MAX_WORDS = 30;
const MAX_PARTS = 4;
/** In a longer value, a comma is grammar. */
const MAX_WORDS_AT_COMMA = 4;
/** Shared words must stand in this share of the values, once in each. */
const QUORUM = 0.85;
/** Fewer distinct values than this share plain words by chance. */
const CONVINCING = 4;

/** As in `Friday, 29 de outubro de 2020`. */
const MAX_DAY_WORDS = 6;

const SENTENCE_WORDS = 5;
/** More words than this around a value are a phrase, and neither its label nor its unit. */
const MAX_TRIMMED_WORDS = 4;
const MAX_PREPOSITION = 3;
const MAX_AMOUNT_LENGTH = 40;
const WORD = /[()]|(?:[^\s():：,]|[:,](?=\S))+[:：]?|\S/gu;
/** A date with its time. The month or `pm` that a few of them share is no part of the template. */
const MOMENT = /\b(19|20)\d\d\b.{1,8}\d:\d\d|\d:\d\d.{1,24}\b(19|20)\d\d\b|^\d\d?:\d\d ?[ap]m\b/i;
const DIVIDER = /^[-–—|·•]$|[:：]$/u;

interface Shared {
  readonly words: string;
  /** Word offsets in the first value that has it. */
  readonly from: number;
  readonly opens: boolean;
  readonly closes: boolean;
}

function sharedWords(values: readonly string[]): Shared[] {
  const table = new SymbolTable();
  const words = values.map((value) => [...value.matchAll(WORD)]);
  if (meanOf(words, (each) => each.length) > MAX_WORDS) return [];
  const symbols = words.map((each) => each.map(([word]) => table.intern(word)));
  return sharedPatterns(buildTree(symbols, { min: 1, uniqueFirst: true, quorum: QUORUM }))
    .filter(
      (fragments) =>
        new Set(fragments.map(({ text }) => text)).size >= Math.max(QUORUM * values.length, QUORUM * fragments.length),
    )
    .map((fragments) => {
      const { text, from, to } = fragments[0];
      const last = words[text][to - 1];
      return {
        words: values[text].slice(words[text][from].index, last.index + last[0].length),
        from: meanOf(fragments, (fragment) => fragment.from),
        opens: fragments.every((fragment) => fragment.from === 0),
        closes: fragments.every((fragment) => fragment.to === words[fragment.text].length),
      };
    })
    .sort((a, b) => a.from - b.from);
}

const isNumber = (text: string) => !/\p{L}/u.test(text);

/** Whether a text is a sentence, and not values between labels or dividers. */
export function isSentence(text: string): boolean {
  return (
    !/[:：|·•]/.test(text) &&
    / \p{Ll}{2}/u.test(text) &&
    /[.!?…]$/.test(text) &&
    text.split(' ').length >= SENTENCE_WORDS
  );
}

/**
 * Whether what a part leaves out is the template's, such as a label, a unit or `By`. The `2010 Audi` that a few cars
 * share is data, and the whole is then the better column.
 */
export function trimsTemplate(part: Part, values: readonly string[]): boolean {
  const opening = part.after?.join(' ') ?? '';
  if (/[:：]$/.test(opening)) return true;
  if (/\d/.test(opening) || values.every(isSentence)) return false;
  const closing = DIVIDER.test(part.before?.split(' ')[0] ?? '') ? '' : (part.before ?? '');
  // `9 in stock` says more than a number with its unit does.
  if (/^\p{Ll}+ \p{Ll}+$/u.test(closing) || `${opening} ${closing}`.trim().split(' ').length > MAX_TRIMMED_WORDS)
    return false;
  return (
    opening.length <= MAX_PREPOSITION ||
    /^\p{Ll}|\s\p{Ll}+$/u.test(opening) ||
    values.every((value) => isNumber(cut(value, part)))
  );
}

/**
 * The parts of the values of an XML element or a JSON key. Its text is one value by its author's word, so the words that a few share
 * are chance, unless they are a label, a unit, or a divider between several values.
 */
export function xmlPartsOf(column: readonly string[]): Part[] {
  const parts = partsOf(column);
  if (parts.length !== 1) return parts;
  const opening = parts[0].after?.join(' ');
  const isMeant = opening ? /[:：]$/.test(opening) : column.every((value) => isNumber(cut(value, parts[0])));
  return isMeant ? parts : [];
}

/** A number that ends a sentence, as in `New in version 3.12.`, is without that sentence's stop. */
function withoutStop(part: Part, values: readonly string[]): Part {
  const texts = values.map((value) => cut(value, part)).filter(Boolean);
  const isStopped = (text: string) => /[.:]$/.test(text) && cut(text, { pick: 'number' }) === text.slice(0, -1);
  return texts.every(isStopped) ? { ...part, pick: 'number' } : part;
}

const isDay = (text: string) =>
  /\d{4}/.test(text) && text.split(' ').length <= MAX_DAY_WORDS && daysOf(text).length > 0;

/** The parts of values that all have equally many bars or dots, and several: `2016 · 2h 35m · Drama`. */
function partsBetweenBars(values: readonly string[]): Part[] | undefined {
  const barsOf = (value: string) => value.match(/(?<= )[|·•](?= )/g) ?? [];
  const bars: readonly string[] = barsOf(values[0]);
  if (bars.length < 2 || bars.length > MAX_PARTS || values.some((value) => `${barsOf(value)}` !== `${bars}`))
    return undefined;
  // A label in a part says more than its place does.
  if (values.some((value) => /\p{L}[:：] /u.test(value))) return undefined;
  return [...bars, undefined]
    .map((before, nth) => ({ ...(nth > 0 && { after: bars.slice(0, nth) }), ...(before && { before }) }))
    .filter((part) => new Set(values.map((value) => cut(value, part))).size > 1);
}

/** The two values of `Ann Lee <ann@leaf.example>`, or of `Ann Lee on 4 May 2024`. Undefined unless all are such. */
export function nameAndRest(values: readonly string[]): Part[] | undefined {
  if (values.every((value) => /^[^<>@]+ <\S+@\S+>$/.test(value)))
    return [{ before: '<' }, { after: ['<'], before: '>' }];
  const matches = values.map((value) => /^(\p{Lu}\D*?) (\p{Ll}{2,3}) (.+)$/u.exec(value) ?? []);
  const [[, , word]] = matches;
  const areBylines = matches.every(([, , own, day]) => own !== undefined && own === word && isDay(day));
  // `Posted` is a label, and a weekday a part of the date.
  const areNames =
    matches.some(([, name = '']) => name.includes(' ')) && new Set(matches.map(([, name]) => name)).size > 1;
  return areBylines && areNames ? [{ before: word }, { after: [word] }] : undefined;
}

/** The parts of a column's values that lie between the words that they share. */
export function partsOf(column: readonly string[]): Part[] {
  const values = [...new Set(column)];
  if (values.length < 2) return [];
  const barred = partsBetweenBars(values);
  if (barred) return barred;
  const numeric = meanOf(values, (value) => /\d/.test(value)) === 1;
  // Amounts in several currencies, or with a word before some, share no words; they share having one number.
  const amounts = values.every((value) => value.length <= MAX_AMOUNT_LENGTH && amountIn(value) !== undefined);
  if (amounts && new Set(values.map((value) => value.replace(/[\d.,\s]/g, ''))).size > 1) return [{ pick: 'number' }];
  const bracketed = values.every((value) => /^[^()]+ \([^()]+\)$/.test(value));
  const moments = meanOf(values, (value) => MOMENT.test(value) || isDay(value)) >= QUORUM;
  const shared = sharedWords(values).filter(({ words, opens, closes }) => {
    if (words.split(' ').some((word) => DIVIDER.test(word))) return true;
    if (moments) return false;
    if (words === ',')
      return values.every((value) => value.split(' ').length <= MAX_WORDS_AT_COMMA && !/\d, \d{4}\b/.test(value));
    if (words === '(' || words === ')') return numeric && bracketed;
    return /\p{L}/u.test(words) && (numeric || ((opens || closes) && values.length >= CONVINCING));
  });
  const parts: Part[] = [];
  for (let nth = 0; shared.length && nth <= shared.length; nth++) {
    if (shared[nth]?.opens || shared[nth - 1]?.closes) continue;
    const after = shared.slice(0, nth).map(({ words }) => words);
    parts.push({ ...(nth > 0 && { after }), ...(shared[nth] && { before: shared[nth].words }) });
  }
  const inner = new Set(
    shared.flatMap(({ words, opens, closes }) =>
      opens || closes || !/^[^-–—|·•:：,]*\p{L}[^-–—|·•:：,]*$/u.test(words) ? [] : [words],
    ),
  );
  const varying = parts.filter((part) => {
    const texts = values.map((value) => cut(value, part)).filter(Boolean);
    // Words in the middle of a value part numbers, as in `27 city, 36 highway`; in a name they are chance.
    const byWords = [part.after?.at(-1), part.before].some((words) => words && inner.has(words));
    if (byWords && meanOf(texts, isNumber) < QUORUM) return false;
    // A plain word that ends some phrases, as in `9 in stock` and `Out of stock`, is no unit.
    if (/^\p{Ll}/u.test(part.before ?? '') && texts.some((text) => /(^| )\p{Ll}{2,}$/u.test(text))) return false;
    return new Set(texts).size > 1 && texts.every((text) => text.split('(').length === text.split(')').length);
  });
  return varying.length <= MAX_PARTS ? varying.map((part) => withoutStop(part, values)) : [];
}
