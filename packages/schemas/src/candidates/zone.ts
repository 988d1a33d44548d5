// The texts of a page at which a field is worth seeking.
import type { Reading } from '../reading/reading.js';
import { MAX_SPAN_TEXTS } from '../reading/texts.js';
import type { Sought } from './candidate.js';

/** In texts: how far a value stands before and after a word for it, and before and after the headline. */
const REACH = { beforeLabel: 1, afterLabel: 3, beforeHeadline: 8, afterHeadline: 40 };
/** Of the texts that something names, the ones nearest to the headline are enough. */
const MAX_NAMED = 120;

export const Zone = { Outside: 0, Near: 1, Named: 2 } as const;

/** For each text, whether a label or a class near it speaks of the field, or else whether it is near the headline. */
export function zoneOf({ texts, phrases, names, headline }: Reading, { terms }: Sought): Uint8Array {
  const named = new Set<number>();
  const add = (first: number, last: number) => {
    for (let nth = Math.max(0, first); nth <= Math.min(last, texts.length - 1); nth++) named.add(nth);
  };
  for (const [nth, phrase] of phrases.entries())
    if (phrase.length > 0 && terms.in(phrase)?.strength) add(nth - REACH.beforeLabel, nth + REACH.afterLabel);
  for (const [element, own] of names) {
    const count = texts.countIn(element);
    // An icon has no text, and stands for the one after it.
    if (count <= MAX_SPAN_TEXTS && own.some((phrase) => terms.in(phrase)?.strength))
      add(texts.next[element], texts.next[element] + Math.max(1, Math.min(count, 2 * REACH.afterLabel)) - 1);
  }
  const zone = new Uint8Array(texts.length);
  const middle = headline?.first ?? 0;
  zone.fill(Zone.Near, Math.max(0, middle - REACH.beforeHeadline), middle + REACH.afterHeadline);
  const isLabelled = (nth: number) => terms.in(phrases[Math.max(0, nth - 1)])?.place === 'whole';
  const distance = (nth: number) => Math.abs(nth - middle) / (isLabelled(nth) ? 10 : 1);
  const nearest = named.size > MAX_NAMED ? [...named].sort((a, b) => distance(a) - distance(b)) : [...named];
  for (const nth of nearest.slice(0, MAX_NAMED)) zone[nth] = Zone.Named;
  return zone;
}
