// How to cut an example out of a longer text, in ways that may hold for other values.

import { fold } from '@ternary/values';
import type { Part } from '../format.js';
import { cut } from '../run/read.js';

/** More words than this beside a value are more likely data than template. */
const MAX_CONTEXT_WORDS = 4;
/** Counting words is the last resort: the next value may have more of them. */
const SPACE = { words: ' ', merit: 0.7 };
const PIECE = /[\p{L}\p{M}]+|\p{N}+|\S/gu;

/** A way to cut, and how likely it is to hold for other values; from 0 to 1. */
export interface Trimming {
  readonly part: Part;
  readonly merit: number;
}

const kindOf = (character = '') =>
  /\p{N}/u.test(character) ? 'digit' : /[\p{Ll}\p{Lu}]/u.test(character) ? 'letter' : undefined;

/** Where the example stands in a text, as whole words and numbers. */
function rangesOf(text: string, typed: string): [number, number][] {
  const offsets: number[] = [];
  let folded = '';
  for (const { 0: character, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    folded += fold(character);
    while (offsets.length < folded.length) offsets.push(index);
  }
  const needle = fold(typed);
  const [lead, trail] = [/^[^\p{L}\p{N}]*/u, /[^\p{L}\p{N}]*$/u].map((edge) => edge.exec(typed.trim())?.[0] ?? '');
  const ranges: [number, number][] = [];
  for (let at = folded.indexOf(needle); needle && at >= 0 && ranges.length < 3; at = folded.indexOf(needle, at + 1)) {
    const [from, last] = [offsets[at], offsets[at + needle.length - 1]];
    const to = last + (/^\P{M}\p{M}*/u.exec(text.slice(last))?.[0].length ?? 1);
    const joins = (inner: number, outer: number, beyond: number) =>
      (kindOf(text[inner]) && kindOf(text[inner]) === kindOf(text[outer])) ||
      (kindOf(text[inner]) === 'digit' && /[.,]/.test(text[outer] ?? '') && kindOf(text[beyond]) === 'digit');
    if (joins(from, from - 1, from - 2) || joins(last, to, to + 1)) continue;
    ranges.push([
      text.endsWith(lead, from) ? from - lead.length : from,
      text.startsWith(trail, to) ? to + trail.length : to,
    ]);
  }
  return ranges;
}

/** The nearest sign or word of a context, and the few nearest together. Numbers are data. */
function delimiters(context: string, side: 'after' | 'before'): { words: string; merit: number }[] {
  const pieces = [...context.matchAll(PIECE)];
  if (side === 'after') pieces.reverse();
  const usable = pieces.slice(
    0,
    Math.min(
      MAX_CONTEXT_WORDS,
      [...pieces, ['0']].findIndex(([piece]) => /\p{N}/u.test(piece)),
    ),
  );
  return usable.map((piece, nth) => {
    const words = side === 'after' ? context.slice(piece.index) : context.slice(0, piece.index + piece[0].length);
    const sign = !/\p{L}/u.test(words);
    const label = side === 'after' && /\p{L}.*[:：]\s*$/u.test(words);
    return { words: words.trim(), merit: (label ? 1 : sign ? 0.95 : 0.75) * 0.97 ** nth };
  });
}

/** The parts of `text` that are the example, likeliest first. */
export function trimmingsOf(text: string, typed: string): Trimming[] {
  const none = [{ words: undefined, merit: 1 }];
  const trimmings = rangesOf(text, typed).flatMap(([from, to]) => {
    const [left, right] = [text.slice(0, from), text.slice(to)];
    const afters = [...(left.trim() ? delimiters(left, 'after') : []), ...(/\S $/.test(left) ? [SPACE] : []), ...none];
    const befores = right.trim() ? [...delimiters(right, 'before'), SPACE, { words: undefined, merit: 0.9 }] : none;
    return afters.flatMap(({ words, merit }) => {
      // A sign that also stands earlier is counted past.
      const times = words === undefined ? 0 : left.split(words).length - 1;
      const after = words === undefined ? {} : { after: Array.from({ length: times }, () => words) };
      const counted = merit * 0.9 ** Math.max(0, times - 1);
      return [
        {
          part: { ...after, pick: 'number' as const },
          merit: counted * (words === undefined && /\d/.test(right) ? 0.9 : 0.99),
        },
        ...befores.map((end) => ({
          part: { ...after, ...(end.words && { before: end.words }) },
          merit: counted * end.merit * 0.98,
        })),
      ];
    });
  });
  const numeric = !/[^\d\s.,'’−-]/.test(typed);
  return [{ part: { pick: 'unnumbered' as const }, merit: 1 }, ...trimmings]
    .filter(
      ({ part }) =>
        fold(cut(text, part)) === fold(typed) &&
        (numeric || (part as Part).pick !== 'number') &&
        cut(text, part) !== text,
    )
    .sort((a, b) => b.merit - a.merit);
}
