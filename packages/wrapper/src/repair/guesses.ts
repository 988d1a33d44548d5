// What a wrapper's fields are on pages of a new design, from all that is known: values that the same pages had before,
// the rules that survive, what the values are like, and the columns of the new pages' ternary tree.

import { valueKey } from '@ternary/values';
import { groupBy, sumOf } from '../collections.js';
import { discoverFields } from '../discover/fields.js';
import { type ExampleValue, isObject, itemsOf, leavesOf } from '../examples.js';
import type { Field, Layout, Part } from '../format.js';
import { Judge } from '../judge/judge.js';
import { overlap } from '../recover/choose.js';
import { CandidateScorer, isSought, keyOf } from '../recover/scorer.js';
import type { Value } from '../result.js';
import { Sample } from '../rules/sample.js';
import { matchTemplate } from '../run/familiarity.js';
import { dataOf, isEmpty } from '../run/fields.js';
import { spelledAs } from '../run/read.js';
import { occurrencesOf } from '../teach/occurrences.js';
import type { Page, ParsedPage } from '../view/parsed-page.js';

/** A column, or one page's guess, is taken from this probability on. */
const LIKELY = { column: 0.3, guess: 0.5 };
/** How many pages' guesses are taught, when no column is the field. */
const GUESSES = 4;
/** The share of a known list's values that a page must still have. */
const STILL_THERE = 0.8;
/** A column that holds all of a field's sample values is this surely the field; a list of related items may hold them too. */
const BY_SAMPLES = 0.85;

/** A field's value on each page: undefined where nothing is claimed. */
export interface Guess {
  readonly values: readonly ExampleValue[];
  readonly confidence: number;
  readonly basis: 'known-values' | 'likeness';
}

const keyOfValue = (value: ExampleValue) => keyOf(leavesOf(value).map((text) => ({ text })));

function spelledFor(rule: Part, value: Value): Value {
  if (Array.isArray(value)) return value.map((item) => spelledFor(rule, item));
  return typeof value === 'string' ? spelledAs(rule, value) : value;
}

/** The value that a page had before, if it still stands there: prices change. */
function knownOn(page: ParsedPage, { examples }: Page, { name }: Field): ExampleValue {
  const known = examples && Object.hasOwn(examples, name) ? examples[name] : undefined;
  const stands = (value: ExampleValue) => {
    const leaves = leavesOf(value);
    return (
      leaves.length > 0 &&
      leaves.filter((leaf) => occurrencesOf(page.whole, leaf).length).length >= STILL_THERE * leaves.length
    );
  };
  const records = itemsOf(known).filter(isObject);
  if (!records.length) return stands(known) ? known : undefined;
  // A design may drop one field of a list's records, and keep the others.
  const kept = records.map((record) => Object.fromEntries(Object.entries(record).filter(([, value]) => stands(value))));
  const some = kept.filter((record) => Object.keys(record).length);
  return some.length >= STILL_THERE * records.length ? (Array.isArray(known) ? some : some[0]) : undefined;
}

/** How sure it is that a column is a field, going by the field's own sample values standing in it. */
function sharedWithSamples(field: Field, values: readonly Value[]): number {
  const samples = 'samples' in field ? field.samples.filter((text) => text.length > 2) : [];
  const column = new Set(values.flatMap(leavesOf).map(valueKey));
  const shared = samples.filter((text) => column.has(valueKey(text))).length;
  return shared < 2 ? 0 : (BY_SAMPLES * shared) / samples.length;
}

interface Match {
  readonly field: Field;
  readonly column: Field;
  readonly guess: Guess;
}

/** How likely each column of the new pages is to be each field. */
function matchesOf(layout: Layout, pages: ReadonlyMap<ParsedPage, Page>): Match[] {
  const parsed = [...pages.keys()];
  const found =
    parsed.length > 1
      ? discoverFields(new Sample(parsed.map(({ whole }) => whole)), false).map(({ field }) => field)
      : [];
  const columns = found.filter(({ type }) => type === 'value' || type === 'values');
  const tables = parsed.map(({ whole }) => dataOf(columns, whole));
  const scorers = parsed.map(
    (page) => new CandidateScorer(page.whole, layout.fields, matchTemplate(layout.template, page)),
  );

  return layout.fields.flatMap((field) => {
    if (!isSought(field) || field.type === 'records') return [];
    const known = [...pages].map(([page, given]) => knownOn(page, given, field));
    const beliefs = parsed.map((_, nth) => {
      if (known[nth] !== undefined) return [{ key: keyOfValue(known[nth]), probability: 1 }];
      const rated = scorers[nth].rated(field).filter(({ probability }) => probability > 0.001);
      return rated.map(({ candidate, probability }) => ({ key: candidate.key, probability }));
    });
    return columns
      .filter(({ type }) => type === field.type || type === 'value')
      .map((column) => {
        const values = tables.map((table) => spelledFor(field.rules[0], table[column.name]));
        const support = sumOf(values.entries(), ([nth, value]) =>
          sumOf(beliefs[nth], ({ key, probability }) =>
            isEmpty(value) ? 0 : probability * overlap(keyOfValue(value), key),
          ),
        );
        // An optional field is expected on only some pages, and a column that is on others too is another.
        const filled = values.filter((value) => !isEmpty(value)).length;
        const expected =
          Math.max(field.fill * parsed.length, filled, 1) *
          Math.sqrt(Math.max(1, filled / parsed.length / Math.max(field.fill, 0.01)));
        const seen = sharedWithSamples(field, values);
        const shaped = field.type === 'values' ? values.map((value) => itemsOf(value)) : values;
        const basis =
          known.some((value) => value !== undefined) || seen * expected > support ? 'known-values' : 'likeness';
        return {
          field,
          column,
          guess: { values: shaped, confidence: Math.max(support / expected, seen), basis } as const,
        };
      });
  });
}

/** The guesses of single pages: their known values if any has one, or else the surest that recovery finds. */
function pageByPage(
  field: Field,
  pages: ReadonlyMap<ParsedPage, Page>,
  judged: readonly ReturnType<Judge['judge']>[],
): Guess | undefined {
  const known = [...pages].map(([page, given]) => knownOn(page, given, field));
  if (known.some((value) => value !== undefined)) return { values: known, confidence: 1, basis: 'known-values' };
  const guesses = judged.map(({ data: [data], confidence }) => ({
    value: data[field.name],
    confidence: confidence[field.name],
  }));
  const surest = guesses
    .filter(({ value, confidence }) => !isEmpty(value) && confidence >= LIKELY.guess)
    .sort((a, b) => b.confidence - a.confidence)
    .slice(0, GUESSES);
  const values = guesses.map((guess) => (surest.includes(guess) ? guess.value : undefined));
  return surest.length
    ? { values, confidence: sumOf(surest, (guess) => guess.confidence) / surest.length, basis: 'likeness' }
    : undefined;
}

/** A guess for each field that can be placed. */
export function guessFields(layout: Layout, pages: ReadonlyMap<ParsedPage, Page>): Map<Field, Guess> {
  const guesses = new Map<Field, Guess>();
  const taken = new Set<Field>();
  const matches = matchesOf(layout, pages).filter(({ guess }) => guess.confidence >= LIKELY.column);
  for (const { field, column, guess } of matches.sort((a, b) => b.guess.confidence - a.guess.confidence)) {
    if (guesses.has(field) || (taken.has(column) && guess.basis === 'likeness')) continue;
    guesses.set(field, guess);
    taken.add(column);
  }
  // A field whose column went to a likelier one is not placed; its own guesses would be that other field's values.
  const outbid = groupBy(matches, ({ field }) => field);
  const judged = [...pages.keys()].map((page) =>
    new Judge(matchTemplate(layout.template, page)).judge(layout.fields, [page.whole]),
  );
  for (const field of layout.fields.filter((each) => !outbid.has(each))) {
    const guess = pageByPage(field, pages, judged);
    if (guess) guesses.set(field, guess);
  }
  return guesses;
}
