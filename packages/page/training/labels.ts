// Which blocks of a page a labelled text was taken from.
import type { Block } from '../src/content/blocks.js';

/** A run of this many words is seldom found by chance. */
const RUN = 4;
/** Further than this many blocks from any long match, a short block counts only as a whole line of the text. */
const NEAR = 6;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** F1 over the words of two texts, repeats counted, as the WCXB benchmark defines it. */
export function wordF1(got: readonly string[], wanted: readonly string[]): number {
  const left = new Map<string, number>();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  const hits = got.filter((word) => (left.get(word) ?? 0) > 0 && left.set(word, (left.get(word) ?? 0) - 1)).length;
  return got.length + wanted.length ? (2 * hits) / (got.length + wanted.length) : 1;
}

/** The share of each block's words that are in the text. A word of the text is claimed once, so a copy gets nothing. */
export function labelsOf(blocks: readonly Block[], text: string): Float64Array {
  const lines = text.split(/\n| \| /).map(wordsIn);
  const wanted = lines.flat();
  const lineStarts = new Set([0]);
  lines.reduce((start, line) => (lineStarts.add(start + line.length) ? start + line.length : 0), 0);
  const places = new Map<string, number[]>();
  for (let at = 0; at < wanted.length; at++) {
    for (let size = 1; size <= RUN && at + size <= wanted.length; size++) {
      const run = wanted.slice(at, at + size).join(' ');
      if (!places.get(run)?.push(at)) places.set(run, [at]);
    }
  }
  const claimed = new Uint8Array(wanted.length);
  const words = blocks.map((block) => wordsIn(block.text));
  const labels = new Float64Array(blocks.length);

  const claim = (nth: number, fits: (at: number, size: number) => boolean): void => {
    const own = words[nth];
    const size = Math.min(RUN, own.length);
    const runs: [number, number][] = [];
    for (let from = 0; size > 0 && from + size <= own.length; ) {
      let [start, longest] = [0, 0];
      for (const at of places.get(own.slice(from, from + size).join(' ')) ?? []) {
        let length = 0;
        while (from + length < own.length && !claimed[at + length] && wanted[at + length] === own[from + length])
          length++;
        if (length > longest && fits(at, length)) [start, longest] = [at, length];
      }
      if (longest >= size) {
        claimed.fill(1, start, start + longest);
        runs.push([start, longest]);
      }
      from += longest >= size ? longest : 1;
    }
    const share = runs.reduce((sum, [, length]) => sum + length, 0) / (own.length || 1);
    // A phrase that a block shares with the text by chance is left for the block that it is from.
    if (share >= 1 / 3) labels[nth] = share;
    else for (const [start, length] of runs) claimed.fill(0, start, start + length);
  };

  const all = [...blocks.keys()];
  const isLong = (nth: number) => words[nth].length >= 3 * RUN;
  const long = all
    .filter(isLong)
    .sort((a, b) => blocks[a].showing - blocks[b].showing || words[b].length - words[a].length);
  for (const nth of long) claim(nth, () => true);
  const distances = all.map((nth) => (labels[nth] > 0 ? 0 : blocks.length));
  for (const nth of all.slice(1)) distances[nth] = Math.min(distances[nth], distances[nth - 1] + 1);
  for (const nth of all.slice(0, -1).reverse()) distances[nth] = Math.min(distances[nth], distances[nth + 1] + 1);
  const short = all
    .filter((nth) => !isLong(nth))
    .sort((a, b) => blocks[a].showing - blocks[b].showing || distances[a] - distances[b]);
  for (const nth of short) claim(nth, (at, size) => lineStarts.has(at) && lineStarts.has(at + size));
  for (const nth of short) {
    const isAtHand = distances[nth] <= NEAR || words[nth].length >= RUN || labels[nth - 1] > 0 || labels[nth + 1] > 0;
    if (labels[nth] === 0 && isAtHand) claim(nth, () => true);
  }
  return labels;
}
