// The texts of a page at which a field is worth seeking.
import type { Shape } from '../kinds/shapes.js';
import type { Phrase } from '../reading/mentions.js';
import type { Reading } from '../reading/reading.js';
import { MAX_SPAN_TEXTS } from '../reading/texts.js';
import type { Sought } from './candidate.js';

/** In texts: how far a value stands before and after a word for it, and before and after the headline. */
const REACH = { beforeLabel: 1, afterLabel: 2, inElement: 5, beforeHeadline: 6, afterHeadline: 36 };
/** A field that many pages lack is sought less far from the headline where nothing names it. */
const INCIDENTAL_REACH = 12;
/** Of the texts that something names, the nearest to the headline are enough. Half a page has the class `title`. */
const MAX_NAMED: { readonly [Each in Shape]?: number } & { readonly other: number } = {
  title: 14,
  name: 36,
  prose: 18,
  stock: 24,
  number: 40,
  options: 40,
  other: 60,
};
/** A text that is plainly labelled or classed counts as so many times nearer. */
const NEARER = { label: 12, class: 3 };

export const Zone = { Outside: 0, Near: 1, Named: 2 } as const;

/** For each text, whether a label or a class near it speaks of the field, or else whether it is near the headline. */
export function zoneOf({ texts, phrases, names, headline }: Reading, { terms, shape, field }: Sought): Uint8Array {
  const middle = headline?.first ?? 0;
  const distances = new Map<number, number>();
  const add = (first: number, last: number, nearer: number) => {
    for (let nth = Math.max(0, first); nth <= Math.min(last, texts.length - 1); nth++)
      distances.set(nth, Math.min(distances.get(nth) ?? texts.length, Math.abs(first - middle) / nearer));
  };
  for (let nth = 0; nth < phrases.length; nth++) {
    const match = phrases[nth].length > 0 ? terms.in(phrases[nth]) : undefined;
    if (match?.strength)
      add(nth - REACH.beforeLabel, nth + REACH.afterLabel, match.place === 'whole' ? NEARER.label : 1);
  }
  const nearerBy = (phrase: Phrase) => {
    const match = terms.in(phrase);
    return !match?.strength ? 0 : match.place === 'whole' || match.place === 'end' ? NEARER.class : 1;
  };
  names.forEach((own, element) => {
    let nearer = 0;
    for (const phrase of own) nearer = Math.max(nearer, nearerBy(phrase));
    const count = nearer && texts.countIn(element);
    // An icon has no text, and stands for the one after it.
    if (nearer && count <= MAX_SPAN_TEXTS)
      add(texts.next[element], texts.next[element] + Math.max(1, Math.min(count, REACH.inElement)) - 1, nearer);
  });
  const zone = new Uint8Array(texts.length);
  const end = middle + (field.isIncidental && shape !== 'stock' ? INCIDENTAL_REACH : REACH.afterHeadline);
  zone.fill(Zone.Near, Math.max(0, middle - REACH.beforeHeadline), end);
  const nearest = [...distances].sort(([, a], [, b]) => a - b).slice(0, MAX_NAMED[shape] ?? MAX_NAMED.other);
  for (const [nth] of nearest) zone[nth] = Zone.Named;
  return zone;
}
