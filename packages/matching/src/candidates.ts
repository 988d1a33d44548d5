// The few rows of the other table that are worth comparing with each row, in time that is linear in the rows.
import { Rarity, SLOTS, setOf, type Terms, termOf, termOfPair } from './terms.js';
import type { Thing } from './thing.js';

/** For each row: the entries of the index that are read, rarest term first; and the rows that are kept. */
const BUDGET = 400;
const KEPT = 6;
/** Each two of a row's rarest words are a key too, since a large catalogue has few words that are rare alone. */
const PAIRED_WORDS = 6;
/** The start of a model number is a key, since shops add to its end. */
const CODE_STEM = 5;

function keysOf({ label, codes, gtins }: Thing, rarity: Rarity): Terms {
  const rarest = [...label]
    .filter((word) => rarity.countOf(word) > 1)
    .sort((a, b) => rarity.countOf(a) - rarity.countOf(b) || a - b);
  const keys = [...rarest];
  for (const [nth, word] of rarest.slice(0, PAIRED_WORDS).entries())
    for (const other of rarest.slice(0, nth)) keys.push(termOfPair(word, other));
  for (const code of codes) keys.push(termOf(`#${code}`), termOf(`#${code.slice(0, CODE_STEM)}…`));
  for (const gtin of gtins) keys.push(termOf(`#${gtin}`), termOf(`${gtin}#`), termOf(`#${gtin}#`));
  return setOf(keys);
}

/** Calls `add` with each row of `from` and its likeliest rows of `to`. */
function search(
  from: readonly Terms[],
  to: readonly Terms[],
  rarity: Rarity,
  add: (from: number, to: number) => void,
): void {
  // Only the slots of keys that occur are touched, so a small table costs little.
  const [starts, sizes] = [new Int32Array(SLOTS), new Int32Array(SLOTS)];
  for (const keys of to) for (const key of keys) sizes[key]++;
  // Each key's rows are filled in from their end. Place 0 is unused, so a start of 0 means that a key has none yet.
  const postings = new Int32Array(to.reduce((sum, { length }) => sum + length, 1));
  for (let [row, taken] = [to.length - 1, 1]; row >= 0; row--) {
    for (const key of to[row]) {
      if (starts[key] === 0) {
        taken += sizes[key];
        starts[key] = taken;
      }
      postings[--starts[key]] = row;
    }
  }
  const sizeOf = (key: number) => sizes[key];
  const scores = new Float32Array(to.length);
  const lengths = Float32Array.from(to, (keys) => rarity.shared(keys, keys) ** 0.25);
  for (const [row, keys] of from.entries()) {
    const met: number[] = [];
    let room = BUDGET;
    for (const key of [...keys].filter(sizeOf).sort((a, b) => sizeOf(a) - sizeOf(b) || a - b)) {
      if (sizeOf(key) > room && met.length > 0) break;
      const [weight, end] = [rarity.weightOf(key) ** 2, starts[key] + Math.min(room, sizeOf(key))];
      for (let at = starts[key]; at < end; at++) {
        if (scores[postings[at]] === 0) met.push(postings[at]);
        scores[postings[at]] += weight / lengths[postings[at]];
      }
      room -= sizeOf(key);
    }
    const best: number[] = [];
    for (const other of met) {
      let at = best.length;
      while (at > 0 && scores[best[at - 1]] < scores[other]) at--;
      if (at < KEPT && best.splice(at, 0, other) && best.length > KEPT) best.pop();
    }
    for (const other of best) add(row, other);
    for (const other of met) scores[other] = 0;
  }
}

/** The pairs, each once, as `left * right.length + right`, ascending. `rarity` is that of the things' labels. */
export function candidatesOf(left: readonly Thing[], right: readonly Thing[], rarity: Rarity): Float64Array {
  const [ours, theirs] = [left, right].map((things) => things.map((thing) => keysOf(thing, rarity)));
  const ofKeys = new Rarity([...ours, ...theirs]);
  const pairs = new Float64Array(KEPT * (left.length + right.length));
  let count = 0;
  search(ours, theirs, ofKeys, (a, b) => pairs.fill(a * right.length + b, count, ++count));
  search(theirs, ours, ofKeys, (b, a) => pairs.fill(a * right.length + b, count, ++count));
  return pairs
    .subarray(0, count)
    .sort()
    .filter((pair, nth, all) => pair !== all[nth - 1]);
}
