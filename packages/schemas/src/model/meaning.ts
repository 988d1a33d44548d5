// What a candidate's text means, so that two spellings of one value count as one.

import { remembering } from '@ternary/tokenizer';
import { columnOf, fold, type Notation, priceOf, stockOf } from '@ternary/values';
import { ANSWERS_KEPT, DATE, type Shape } from '../kinds/shapes.js';

/** Texts that agree this far are one. */
const COMPARED_LENGTH = 120;

/** As `2025-06-04`, in the page's own time zone. */
export function dayOf(text: string, lang: string | undefined, dateOrder?: Notation['dateOrder']): string | undefined {
  const written = text.match(DATE)?.[0].replace(/['’](?=[0-4]\d$)/, '20');
  if (!written) return undefined;
  // A locale's conventions are slow to load, and most dates need none.
  for (const hint of /^\d\d?\D\d/.test(written) ? [{ lang, dateOrder }] : [{}, { lang }]) {
    const { value } = columnOf([written], hint).read(written);
    if (typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value))) return value;
  }
  return undefined;
}

/** Sizes of one picture differ in their folders, their queries, or a last part such as `-300x200`. */
const pictureOf = (address: string) =>
  fold(
    (address.split(/[?#]/)[0].split('/').at(-1) ?? '').replace(
      /(?:[-_]\d*x\d*|[-_](?:small|medium|large|thumb))?\.\w+$/,
      '',
    ),
  );

const amountOf = remembering((text) => String(priceOf(text)?.amount ?? fold(text)), ANSWERS_KEPT);

export function meaningOf(text: string, shape: Shape, lang?: string): string {
  if (shape === 'money') return amountOf(text);
  if (shape === 'number') return String(Number.parseFloat(text.replace(',', '.')));
  if (shape === 'date') return dayOf(text, lang) ?? fold(text);
  if (shape === 'stock') return stockOf(text) ?? '';
  if (shape === 'image') return pictureOf(text);
  return fold(text.slice(0, 2 * COMPARED_LENGTH)).slice(0, COMPARED_LENGTH / 2);
}
