// The texts of a page at which a field is worth seeking.
import type { Shape } from '../kinds/shapes.js';
import { typicalityOf } from '../kinds/typical.js';
import type { Reading } from '../reading/reading.js';
import { MAX_SPAN_TEXTS } from '../reading/texts.js';
import type { Sought } from './candidate.js';
import { piecesOf } from './cuts.js';

/** In texts: how far a value stands before and after a word for it, and before and after the headline, and from the headline if it is typical. */
const REACH = { beforeLabel: 1, afterLabel: 2, inElement: 5, beforeHeadline: 6, afterHeadline: 36, typical: 150 };
/** A field that many pages lack is sought less far from the headline where nothing names it. */
const INCIDENTAL_REACH: Readonly<Record<string, number>> = { availability: 36, brand: 3, review_count: 6, other: 12 };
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

/** For each text, whether a label or a class near it speaks of the field or it has a typical value, or else whether it is near the headline. */
export function zoneOf(
  { texts, phrases, speaking, named, headline, lang }: Reading,
  { terms, shape, field }: Sought,
): Uint8Array {
  const middle = headline?.first ?? 0;
  const distances = new Map<number, number>();
  const add = (first: number, last: number, nearer: number) => {
    for (let nth = Math.max(0, first); nth <= Math.min(last, texts.length - 1); nth++)
      distances.set(nth, Math.min(distances.get(nth) ?? texts.length, Math.abs(first - middle) / nearer));
  };
  for (const nth of speaking) {
    const match = terms.in(phrases[nth]);
    if (match?.strength)
      add(nth - REACH.beforeLabel, nth + REACH.afterLabel, match.place === 'whole' ? NEARER.label : 1);
  }
  for (const phrase of named.keys()) {
    const match = terms.in(phrase);
    if (!match?.strength) continue;
    for (const element of named.get(phrase) ?? []) {
      const [first, count] = [texts.next[element], texts.countIn(element)];
      // An icon has no text, and stands for the one after it.
      const last = first + Math.max(1, Math.min(count, REACH.inElement)) - 1;
      if (count <= MAX_SPAN_TEXTS)
        add(first, last, match.place === 'whole' || match.place === 'end' ? NEARER.class : 1);
    }
  }
  const isTypical = typicalityOf(field.kind, lang);
  for (let nth = Math.max(0, middle - REACH.typical); isTypical && nth < middle + REACH.typical; nth++) {
    const text = texts.text(nth);
    if (isTypical(text) || piecesOf(text).some(({ texts: [piece] }) => isTypical(piece))) add(nth, nth, 1);
  }
  const zone = new Uint8Array(texts.length);
  const reach = field.isIncidental
    ? (INCIDENTAL_REACH[field.kind ?? ''] ?? INCIDENTAL_REACH.other)
    : REACH.afterHeadline;
  zone.fill(Zone.Near, Math.max(0, middle - Math.min(reach, REACH.beforeHeadline)), middle + reach);
  const nearest = [...distances]
    .sort((a, b) => a[1] - b[1] || a[0] - b[0])
    .slice(0, MAX_NAMED[shape] ?? MAX_NAMED.other);
  for (const [nth] of nearest) zone[nth] = Zone.Named;
  return zone;
}
