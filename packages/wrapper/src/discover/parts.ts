// The second, word-level pass: finds `12` in `Price: 12 EUR` by a ternary tree over the words of a column.
import { buildTree, sharedPatterns } from '@ternary/learner';
import { SymbolTable } from '@ternary/tokenizer';
import { amountIn, cut } from '../apply/read.js';
import { meanOf } from '../collections.js';
import type { Part } from '../format.js';

/** Longer values are prose, whose shared words are chance. */
const MAX_WORDS = 30;
const MAX_PARTS = 4;
/** In a longer value, a comma is grammar. */
const MAX_WORDS_AT_COMMA = 4;
/** Shared words must stand in this share of the values, once in each. */
const QUORUM = 0.85;
/** Fewer distinct values than this share plain words by chance. */
const CONVINCING = 4;

const MAX_AMOUNT_LENGTH = 40;
const WORD = /[()]|(?:[^\s():：,]|[:,](?=\S))+[:：]?|\S/gu;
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

/** The parts of a column's values that lie between the words that they share. */
export function partsOf(column: readonly string[]): Part[] {
  const values = [...new Set(column)];
  if (values.length < 2) return [];
  const numeric = meanOf(values, (value) => /\d/.test(value)) === 1;
  // Amounts in several currencies, or with a word before some, share no words; they share having one number.
  const amounts = values.every((value) => value.length <= MAX_AMOUNT_LENGTH && amountIn(value) !== undefined);
  if (amounts && new Set(values.map((value) => value.replace(/[\d.,\s]/g, ''))).size > 1) return [{ pick: 'number' }];
  const bracketed = values.every((value) => /^[^()]+ \([^()]+\)$/.test(value));
  const shared = sharedWords(values).filter(({ words, opens, closes }) => {
    if (words.split(' ').some((word) => DIVIDER.test(word))) return true;
    if (words === ',') return values.every((value) => value.split(' ').length <= MAX_WORDS_AT_COMMA);
    if (words === '(' || words === ')') return numeric && bracketed;
    return /\p{L}/u.test(words) && (numeric || ((opens || closes) && values.length >= CONVINCING));
  });
  const parts: Part[] = [];
  for (let nth = 0; shared.length && nth <= shared.length; nth++) {
    if (shared[nth]?.opens || shared[nth - 1]?.closes) continue;
    const after = shared.slice(0, nth).map(({ words }) => words);
    parts.push({ ...(nth > 0 && { after }), ...(shared[nth] && { before: shared[nth].words }) });
  }
  const varying = parts.filter((part) => {
    const texts = values.map((value) => cut(value, part)).filter(Boolean);
    return new Set(texts).size > 1 && texts.every((text) => text.split('(').length === text.split(')').length);
  });
  return varying.length <= MAX_PARTS ? varying : [];
}
