import { acquaintanceWith, FAMILIAR } from '../apply/familiarity.js';
import { dataOf } from '../apply/fields.js';
import { pagesOf } from '../arguments.js';
import { maxBy, spread } from '../collections.js';
import { samplesOf as shownOf } from '../discover/found.js';
import { WrapperError } from '../errors.js';
import { extract } from '../extract.js';
import type { Field, Wrapper } from '../format.js';
import { type LearnWarning, PAGES_SAMPLED, sampleOf } from '../learn.js';
import { sortPages } from '../main-template.js';
import { type Page, type PageInput, type PageLimits, parsePage } from '../page/parsed-page.js';
import { type ExampleValue, isObject, itemsOf, leavesOf } from '../teach/shape.js';
import { teach } from '../teach/teach.js';
import { assertWrapper } from '../wrapper-file.js';
import { type Guess, guessFields } from './guesses.js';

export interface RepairOptions extends PageLimits {
  readonly onWarning?: (warning: LearnWarning) => void;
}

/** What became of one field. */
export interface FieldRepair {
  /** A nested field is named `reviews.stars`. */
  readonly name: string;
  /** By what it was placed on the new pages; null if it could not be. */
  readonly placedBy: Guess['basis'] | null;
  readonly confidence: number;
  /** Sample values of the old design and of the new: from the same pages, where their earlier values are known. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

export interface Repair {
  readonly wrapper: Wrapper;
  readonly fields: readonly FieldRepair[];
}

const samplesOf = (field: Field | undefined) => (field && 'samples' in field ? field.samples : []);
/** Values that are the same as before come first, and in the same order. */
const rankIn = (field: Field, value: string) => [...samplesOf(field), value].indexOf(value);
const namesakeIn = (fields: readonly Field[], { name, type }: Field) =>
  fields.find((field) => field.name === name && field.type === type);
const within = (field: Field | undefined) => (field && 'fields' in field ? field.fields : []);

const unplaced = (field: Field): Field =>
  field.type === 'group' ? { ...field, fields: field.fields.map(unplaced) } : { ...field, unplaced: true };

/** The old fields in their order and shape, each as it was relearnt. One that was not keeps its rules, and is reported lost where they fail. */
function relearnt(old: readonly Field[], taught: readonly Field[]): Field[] {
  return old.map((field) => {
    const again = namesakeIn(taught, field);
    return again && 'fields' in field
      ? ({ ...again, fields: relearnt(field.fields, within(again)) } as Field)
      : (again ?? unplaced(field));
  });
}

/** What one page, or all records of a list on it, had before and has now. */
type Change = readonly [before: ExampleValue, after: ExampleValue];

function changesIn({ name }: Field, changes: readonly Change[]): Change[] {
  const valuesIn = (value: ExampleValue) =>
    itemsOf(value).flatMap((each) => (isObject(each) && Object.hasOwn(each, name) ? itemsOf(each[name]) : []));
  return changes.map(([before, after]) => [valuesIn(before), valuesIn(after)]);
}

/** Values of different pages would read as changes, so where earlier ones are known, both are from the same pages. */
function beforeAndAfter(field: Field, again: Field | undefined, changes: readonly Change[]) {
  const known = 'samples' in field ? changes.filter(([before]) => leavesOf(before).length > 0) : [];
  const side = (nth: 0 | 1) => shownOf(known.flatMap((change) => leavesOf(change[nth])));
  if (known.length > 0) return { before: side(0), after: side(1) };
  return { before: samplesOf(field), after: samplesOf(again).toSorted((a, b) => rankIn(field, a) - rankIn(field, b)) };
}

function reportOn(
  field: Field,
  again: Field | undefined,
  guess: Guess | undefined,
  path: readonly string[],
  around: readonly Change[],
): FieldRepair[] {
  const changes = changesIn(field, around);
  const placed = again && guess;
  const own = {
    name: [...path, field.name].join('.'),
    placedBy: placed ? guess.basis : null,
    confidence: placed ? Math.round(100 * Math.min(0.99, guess.confidence)) / 100 : 0,
    ...beforeAndAfter(field, again, changes),
  };
  return [
    own,
    ...within(field).flatMap((inner) =>
      reportOn(inner, namesakeIn(within(again), inner), guess, [...path, field.name], changes),
    ),
  ];
}

/**
 * Relearns a wrapper from pages of a new design, keeping its fields' names and shape. A page's `examples` are the values
 * that it had before; those that it no longer has are ignored. The result still reads the old design.
 */
export function repair(wrapper: Wrapper, pages: readonly PageInput[], options: RepairOptions = {}): Repair {
  assertWrapper(wrapper);
  const warn = ({ source }: Page, code: LearnWarning['code'], message: string) =>
    options.onWarning?.({ code, message, source });
  const { groups } = sortPages(pagesOf(pages), options, ({ page, code, message }) => warn(page, code, message));
  const isKnown = (page: Page) => page.examples !== undefined;
  const isNew = (page: Page) => acquaintanceWith(wrapper.template, parsePage(page, options)).familiarity < FAMILIAR;
  const readable = groups.filter(
    (group) =>
      group.some(isKnown) || spread(group, 4).some((page) => extract(wrapper, page, options).status !== 'unmatched'),
  );
  const group = maxBy(readable, (each) => Number(isNew(each[0])) * 2 + Number(each.some(isKnown)));
  const failure = (why: string) =>
    new WrapperError(
      'no-fields',
      `${why} Give pages of the wrapper's kind, with the values that they had before if you have them, or learn it again from examples.`,
    );
  if (!group) throw failure('None of the pages looks like a later design of those that the wrapper was learnt from.');
  for (const page of groups.flatMap((other) => (other === group ? [] : other)))
    warn(page, 'other-template', 'The page is not of the design that is being learnt, and was left out.');

  const chosen = [
    ...spread(group.filter(isKnown), PAGES_SAMPLED),
    ...sampleOf(group.filter((page) => !isKnown(page))),
  ].slice(0, PAGES_SAMPLED);
  const parsed = new Map(chosen.map((page) => [parsePage(page, options), page]));
  const guesses = guessFields(wrapper, parsed);
  if (!guesses.size) throw failure('No field could be placed on these pages.');
  const labelled = [...parsed].map(([page, given], nth) => {
    const examples = Object.fromEntries([...guesses].map(([{ name }, { values }]) => [name, values[nth]]));
    return [page, { ...given, examples }] as const;
  });
  const taught = teach(new Map(labelled), () => {});
  const changes = [...parsed].flatMap(([{ whole }, { examples }]): Change[] =>
    examples ? [[examples, dataOf(taught.fields, whole)]] : [],
  );

  const { format, version, earlier = [], ...old } = wrapper;
  return {
    wrapper: {
      format,
      version,
      fields: relearnt(wrapper.fields, taught.fields),
      template: taught.template,
      earlier: [old, ...earlier],
    },
    fields: wrapper.fields.flatMap((field) =>
      reportOn(field, namesakeIn(taught.fields, field), guesses.get(field), [], changes),
    ),
  };
}
