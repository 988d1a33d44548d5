// The kinds of field that the pages of one template have, when nobody has asked for any.
import { type Agreement, agreementOf, choicesIn, type Pages, readingsOf } from './agree.js';
import { soughtOf } from './candidates/all.js';
import { KINDS } from './kinds/catalogue.js';
import { PATTERNS } from './kinds/shapes.js';
import { indexOfTerms } from './kinds/terms.js';
import { presenceModel } from './model/chances.js';
import { presenceEvidenceOf, presenceScopesOf } from './model/presence.js';
import type { Reading } from './reading/reading.js';
import { fieldOfKind, type SchemaField } from './schemas.js';

/** Their values look the part, so they are sought on pages that have no word for them too. */
const UNANNOUNCED = new Set([
  'title',
  'description',
  'date',
  'time',
  'price',
  'old_price',
  'image',
  'phone',
  'address',
]);
/** Other readings of what another kind has, which would only take that one's text from it. */
const SECOND_READINGS = new Set(['text', 'markdown', 'paragraphs', 'model', 'images', 'url', 'currency', 'variants']);
/** In cross-validation this leaves out two thirds of the mistakes, and one in thirty of the kinds that are there. */
const LEAST_CHANCE = 0.3;

export interface FoundKind extends Agreement {
  readonly kind: string;
}

let everyKind: readonly SchemaField[] | undefined;

/** The kinds that a text, a class or a key of the page speaks of. */
function mentionedOn({ phrases, named: names, declared }: Reading): Set<string> {
  const { named, labelled } = indexOfTerms();
  const all = [...phrases, ...names.keys(), ...declared.map(({ phrase }) => phrase)];
  const terms = new Set(all.flatMap(({ mentions }) => mentions.map(({ term }) => term)));
  return new Set([...terms].flatMap((term) => [...(named.get(term) ?? []), ...(labelled.get(term) ?? [])]));
}

/** No date, amount or code is written in more characters, whatever words stand around it. */
const MAX_SHAPED_LENGTH = 100;

/** False for a text that cannot be a value of the kind, as a paragraph cannot be a date. */
export function mayBeOfKind(kind: string, text: string): boolean {
  const { shape } = KINDS[kind];
  if (!PATTERNS[shape] || /^(stock|currency|link|doi|email)$/.test(shape)) return true;
  return text.length <= MAX_SHAPED_LENGTH && (/\p{N}/u.test(text) || text.split(' ').length <= 3);
}

export interface GuessedKind extends FoundKind {
  /** For and against its being there. */
  readonly evidence: string[];
}

/** Each kind is found as if it had been asked for, so that some are not there at all, whatever their confidence. */
export function guessedKindsOn(pages: Pages): GuessedKind[] {
  everyKind ??= Object.keys(KINDS)
    .filter((kind) => !SECOND_READINGS.has(kind))
    .map((kind) => ({ ...fieldOfKind(kind, kind), isIncidental: true }));
  const readings = readingsOf(pages, everyKind);
  const mentioned = readings.map(mentionedOn);
  const fields = everyKind
    .filter(
      ({ name }) => UNANNOUNCED.has(name) || 2 * mentioned.filter((kinds) => kinds.has(name)).length >= pages.length,
    )
    .map(soughtOf);
  const choices = choicesIn(readings, fields);
  const evidence = presenceEvidenceOf(fields, choices);
  return fields
    .map((sought, nth) => ({
      ...agreementOf(readings, choices[nth]),
      kind: sought.field.name,
      evidence: evidence[nth],
    }))
    .filter(({ confidence, findings }) => confidence > 0 && findings.some(Boolean));
}

/** The confidence of each is the chance that the pages have it, and that these are its values. */
export function kindsOn(pages: Pages): FoundKind[] {
  return guessedKindsOn(pages).flatMap(({ evidence, ...found }) => {
    const [confidence] = presenceModel().chancesOf(presenceScopesOf(found.kind), [{ evidence }]);
    return confidence < LEAST_CHANCE ? [] : { ...found, confidence };
  });
}
