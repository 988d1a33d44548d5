// A field's name may say what kind of thing it is, as `author` does. Other sites have shown what those are like, in any design.
import { fieldNamed, fieldOfKind, type Guess, guesserOf, isContent, type SchemaField } from '@ternary/schemas';
import { valueKey } from '@ternary/values';
import { sumOf } from '../collections.js';
import type { Field } from '../format.js';
import type { Region } from '../view/parsed-page.js';

/** Beside a chance this small, a greater one counts by its order of magnitude. */
const REMOTE = 0.01;

/** What the model of a field's kind says of a candidate. All are 0 for a field of no known kind. */
export interface KindEvidence {
  /** The chance that it is the value, or for a list the share of it that is expected to be right. */
  readonly ofKind: number;
  readonly mayBeOfKind: number;
  /** The chance that something else is. */
  readonly otherOfKind: number;
}

/** By a candidate's key. */
export type KindRater = (key: string) => KindEvidence;

export const NO_KIND: KindEvidence = { ofKind: 0, mayBeOfKind: 0, otherOfKind: 0 };

function raterOf(guesses: readonly Guess[]): KindRater {
  const byItem = new Map<string, { size: number; chance: number }[]>();
  for (const { texts, chance } of guesses) {
    const items = new Set(texts.map((text) => valueKey(text) || text));
    for (const item of items) byItem.set(item, [...(byItem.get(item) ?? []), { size: items.size, chance }]);
  }
  const total = sumOf(guesses, ({ chance }) => chance);
  const unknown = { ...NO_KIND, otherOfKind: total };
  return (key) => {
    if (!key.includes('\n') && !byItem.has(key)) return unknown;
    const items = new Set(key.split('\n'));
    const ofKind = sumOf(items, (item) =>
      sumOf(byItem.get(item) ?? [], ({ size, chance }) => (2 * chance) / (size + items.size)),
    );
    return { ofKind, mayBeOfKind: Math.log1p(ofKind / REMOTE) / Math.log1p(1 / REMOTE), otherOfKind: total - ofKind };
  };
}

function kindOf(field: Field): SchemaField | undefined {
  if ('fields' in field) return undefined;
  // Where the values' type was decided and no kind, they spoke against the name.
  if (field.valueType && !field.kind) return undefined;
  const named = field.kind ? fieldOfKind(field.name, field.kind) : fieldNamed(field.name);
  if (!named.kind || isContent(named)) return undefined;
  return field.type === 'values' ? { ...named, many: true } : named;
}

/** The model reads whole pages, so it says nothing of the fields of a record. */
export function kindRatersIn(region: Region, fields: readonly Field[]): (field: Field) => KindRater {
  const { page } = region;
  const kinds = new Map(region === page.whole ? fields.map((field) => [field, kindOf(field)]) : []);
  let guess: ReturnType<typeof guesserOf> | undefined;
  return (field) => {
    const kind = kinds.get(field);
    if (!kind) return () => NO_KIND;
    guess ??= guesserOf(
      [...kinds.values()].filter((each) => each !== undefined),
      page.tokens,
      page.source,
    );
    return raterOf(guess(kind));
  };
}
