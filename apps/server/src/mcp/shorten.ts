// Makes JSON fit in so many bytes. Where something is left out, a mark says how much, and in which part it is.
import { isObject } from '@ternary/pipeline/internal';

/** Keeps what is left out, and gives the name of that part. */
export type Keep = (rest: unknown) => string;

/** The most that a mark takes, with its quotes, its key and a comma. */
const MARK_BYTES = 72;
/** The least room that a value is given: for a mark, and for a few words before it. */
const LEAST_BYTES = 120;
/** An object with a longer key is given as pairs, in which that can be cut. */
const MAX_KEY_BYTES = 400;

export const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value) ?? 'null');

const markOf = (count: number, unit: string, part: string) =>
  `… [${count} more ${unit}${count === 1 ? '' : 's'} in part ${part}]`;

/** How many of the items fit, from the first on, each with a comma. */
export function countWithin<Item>(items: readonly Item[], room: number, size: (item: Item) => number = sizeOf): number {
  let used = 0;
  const beyond = items.findIndex((item) => {
    used += size(item) + 1;
    return used > room;
  });
  return beyond < 0 ? items.length : beyond;
}

/** It ends with a line or a word if one is near, and never inside a character. */
function shortText(text: string, room: number, keep: Keep): string {
  const characters = [...text.slice(0, room)];
  const start = characters
    .slice(
      0,
      countWithin(characters, room - MARK_BYTES, (each) => sizeOf(each) - 3),
    )
    .join('');
  const ends = ['\n', ' '].map((gap) => start.lastIndexOf(gap) + 1);
  const end = ends.find((at) => at > 0.8 * start.length) ?? start.length;
  return text.slice(0, end) + markOf(text.length - end, 'character', keep(text.slice(end)));
}

/** Whole items. Only the first is ever cut. */
function shortList(items: readonly unknown[], room: number, keep: Keep): unknown[] {
  const own = room - 2 - (items.length > 1 ? MARK_BYTES : 0);
  const shown = items.slice(0, countWithin(items, own));
  if (shown.length === 0 && own > MARK_BYTES + 2) shown.push(shortened(items[0], own, keep));
  const rest = items.slice(shown.length);
  return rest.length > 0 ? [...shown, markOf(rest.length, 'item', keep(rest))] : shown;
}

/** The values in `room` together, with `least` for each if that is more. Small ones stay whole, and the others share what is left. */
export function shortenedAlike(values: readonly unknown[], room: number, keep: Keep, least = 0): unknown[] {
  const [result, sizes] = [[...values], values.map(sizeOf)];
  const order = [...values.keys()].sort((a, b) => sizes[a] - sizes[b]);
  let left = room;
  for (const [done, nth] of order.entries()) {
    result[nth] = shortened(values[nth], Math.max(least, Math.floor(left / (order.length - done))), keep);
    left -= sizeOf(result[nth]);
  }
  return result;
}

/** As many members as can each have some room. */
function shortObject(object: object, room: number, keep: Keep): unknown {
  const members = Object.entries(object).filter(([, value]) => value !== undefined);
  if (members.some(([key]) => sizeOf(key) > MAX_KEY_BYTES)) return shortList(members, room, keep);
  const leastOf = ([key, value]: [string, unknown]) => sizeOf(key) + 1 + Math.min(LEAST_BYTES, sizeOf(value));
  const isAll = countWithin(members, room - 2, leastOf) === members.length;
  const own = room - 2 - (isAll ? 0 : MARK_BYTES);
  const shown = members.slice(0, countWithin(members, own, leastOf));
  const forKeys = shown.reduce((sum, [key]) => sum + sizeOf(key) + 2, 0);
  const values = shortenedAlike(
    shown.map(([, value]) => value),
    own - forKeys,
    keep,
  );
  const rest = members.slice(shown.length);
  // A member of an earlier cut may have that key already.
  let key = '…';
  while (Object.hasOwn(object, key)) key += '.';
  const mark = isAll ? [] : [[key, markOf(rest.length, 'member', keep(Object.fromEntries(rest)))]];
  return Object.fromEntries([...shown.map(([name], nth) => [name, values[nth]]), ...mark]);
}

/** The value itself, if it fits. Each level down has less room, which bounds the recursion. */
export function shortened(value: unknown, room: number, keep: Keep): unknown {
  if (sizeOf(value) <= room) return value;
  if (typeof value === 'string') return shortText(value, room, keep);
  if (Array.isArray(value)) return shortList(value, room, keep);
  return isObject(value) ? shortObject(value, room, keep) : value;
}
