// Two values as stretches of words, of which some are only in one. What is far from any difference is left out.
import { diffArrays } from 'diff';
import { textsOf, type Value } from '../fields.js';

/** The words that are kept on each side of a difference. A value of no more words is shown whole. */
const CONTEXT_WORDS = 6;
/** Texts that differ by more words have been written anew, and finding what they share takes quadratic time. */
const MAX_EDITS = 300;
const MAX_LENGTH = 600;

export interface Stretch {
  readonly text: string;
  readonly differs: boolean;
}

const itemsOf = (value: Value | undefined) =>
  (Array.isArray(value) ? value : [value ?? null]).map((item) => textsOf(item).join(', ')).filter(Boolean);

function abridged(words: readonly string[], isFirst: boolean, isLast: boolean): string {
  const [start, end] = [isFirst ? [] : words.slice(0, CONTEXT_WORDS), isLast ? [] : words.slice(-CONTEXT_WORDS)];
  return (words.length > start.length + end.length + 1 ? [...start, '…', ...end] : words).join(' ');
}

function shortened(stretches: readonly Stretch[]): Stretch[] {
  let room = MAX_LENGTH;
  return stretches.flatMap(({ text, differs }) => {
    const kept = room > 0 && text ? { text: text.length >= room ? `${text.slice(0, room)}…` : text, differs } : [];
    room -= text.length;
    return kept;
  });
}

/** The earlier value's stretches, and the later's. Of two lists, the items that both have are only counted. */
export function stretchesOf(before: Value | undefined, after: Value | undefined): Stretch[][] {
  const items = [before, after].map(itemsOf);
  const shared = new Set(items[0].filter((item) => items[1].includes(item)));
  const [old, now] = items.map(
    (all) =>
      all
        .filter((item) => !shared.has(item))
        .join(' · ')
        .match(/\S+/g) ?? [],
  );
  const isLong = Math.min(old.length, now.length) > CONTEXT_WORDS;
  const parts = isLong ? diffArrays(old, now, { maxEditLength: MAX_EDITS }) : undefined;
  return [old, now].map((words, side) => {
    const own = parts?.flatMap(({ value, added, removed }, nth) => {
      if (!added && !removed) return { text: abridged(value, nth === 0, nth === parts.length - 1), differs: false };
      return added === (side === 1) ? { text: value.join(' '), differs: true } : [];
    }) ?? [{ text: words.join(' '), differs: true }];
    const rest =
      shared.size > 0 ? [{ text: `${words.length > 0 ? 'and ' : ''}${shared.size} unchanged`, differs: false }] : [];
    return [...shortened(own), ...rest];
  });
}
