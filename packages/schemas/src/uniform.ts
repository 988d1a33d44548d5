// What makes the records of different sites fit one table, whether a model or a wrapper's rules have read them.
import type { Tokens } from '@ternary/tokenizer';
import { type Notation, priceOf, stockOf } from '@ternary/values';
import { KINDS } from './kinds/catalogue.js';
import { dayOf } from './model/meaning.js';
import { scaleOf } from './rating-scale.js';
import type { SchemaField } from './schemas.js';

export interface Found {
  readonly value: string | string[] | null;
  /** From 0 to 1. */
  readonly confidence: number;
}

type Kinded = Pick<SchemaField, 'kind' | 'valueType'> & Notation;

/** By kind, the kind of the field that says most about it. */
const SOURCES: ReadonlyMap<string | undefined, string> = new Map([
  ['currency', 'price'],
  ['rating_scale', 'rating'],
]);

/** Among `fields`, the one from whose value this one's follows, as a currency does from a price. */
export function sourceOf<F extends Kinded>({ kind }: Kinded, fields: readonly F[]): F | undefined {
  const source = SOURCES.get(kind);
  return source === undefined ? undefined : fields.find((field) => field.kind === source);
}

/** A date as `2025-06-04`, and stock as `InStock` or `OutOfStock`. Any other text stays as it is. */
export function inOneSpelling({ kind = '', valueType, dateOrder }: Kinded, text: string, lang?: string): string {
  const shape = Object.hasOwn(KINDS, kind) ? KINDS[kind].shape : valueType;
  if (shape === 'stock') return stockOf(text) ?? text;
  return (shape === 'date' && dayOf(text, lang, dateOrder)) || text;
}

/** The currency that the price names, or else the one that the page declares, or else the price's sign. */
function currencyOf(declared: Found, price: string, confidence: number, lang?: string): Found {
  const own = priceOf(price, declared.value === null ? { lang } : {})?.currency;
  if (own && (/^[A-Z]{3}$/.test(own) || declared.value === null)) return { value: own, confidence };
  // No page shows what it declares, which is no reason to doubt it beside a price.
  return declared.value === null ? declared : { ...declared, confidence: Math.max(declared.confidence, confidence) };
}

/** A field's value in the light of that of its `sourceOf`. */
export function derived({ kind }: Kinded, own: Found, { value, confidence }: Found, tokens: Tokens): Found {
  if (typeof value !== 'string') return own;
  if (kind === 'currency') return currencyOf(own, value, confidence, tokens.attribute(0, 'lang'));
  const scale = scaleOf(value, tokens);
  return scale ? { value: scale, confidence } : own;
}
