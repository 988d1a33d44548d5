// A layout for pages of one design, from the layout that read them before.
import { type Field, isPlaced, type Layout } from '../format.js';
import { fortify } from '../fortify/fortify.js';
import { templateOf } from '../fortify/template.js';
import { findingOf } from '../recover/scorer.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { namesakeIn, within } from './namesakes.js';
import type { Outcome } from './outcome.js';
import { repairFields } from './repair-fields.js';
import { type Case, Scene } from './scene.js';

export interface Relaid {
  readonly layout: Layout;
  readonly outcomes: readonly Outcome[];
  /** If not, the pages are of the old layout, whose rules all stay, and this one takes its place. */
  readonly isNew: boolean;
}

const placedOf = (fields: readonly Field[]): Field[] =>
  fields.filter(isPlaced).map((field) => ('fields' in field ? { ...field, fields: placedOf(field.fields) } : field));

/** The fields, each as it is among `others` if it is there. */
function replaced(fields: readonly Field[], others: readonly Field[]): Field[] {
  return fields.map((field) => {
    const other = namesakeIn(others, field) ?? field;
    return 'fields' in other ? { ...other, fields: replaced(within(field), other.fields) } : other;
  });
}

/** Where each field stands on the first page that shows it. */
function stretchesOf(fields: readonly Field[], pages: readonly ParsedPage[]): Region[] {
  return fields.flatMap((field) => {
    if (field.type === 'group') return stretchesOf(field.fields, pages);
    for (const { whole } of pages) {
      const { items, pieces } = findingOf(field, field.rules, whole) ?? {};
      const stretch = items?.[0] ?? pieces?.[0].at;
      if (stretch?.page === whole.page) return [stretch];
    }
    return [];
  });
}

const isRelearnt = ({ isRelearnt: own, inner = [] }: Outcome): boolean => own || inner.some(isRelearnt);

/** The fields of a design that has changed in part: those whose rules still hold stay just as they were. */
function sparing(outcomes: readonly Outcome[], fortified: readonly Field[]): Field[] {
  return outcomes.map(({ field, isRelearnt: isNew, inner }, nth) => {
    if (isNew || (field.type !== 'group' && !field.cues)) return fortified[nth];
    return inner ? ({ ...field, fields: sparing(inner, within(fortified[nth])) } as Field) : field;
  });
}

/** Undefined if no field can be placed. */
export function relayout(old: Layout, cases: readonly Case[]): Relaid | undefined {
  const scene = new Scene(old.fields, cases, old.template);
  const outcomes = repairFields(scene);
  if (!outcomes.some(({ basis }) => basis)) return undefined;
  const fields = outcomes.map(({ field }) => field);
  const losesRules =
    JSON.stringify(placedOf(fields).map(({ name }) => name)) !==
    JSON.stringify(placedOf(old.fields).map(({ name }) => name));
  if (scene.isFamiliar && !losesRules && !outcomes.some(isRelearnt))
    return { layout: { fields, template: old.template }, outcomes, isNew: false };
  const pages = cases.map(({ region }) => region.page);
  const placed = placedOf(fields);
  const template = templateOf(pages, placed, stretchesOf(placed, pages));
  const fortified = replaced(fields, fortify(placed, pages));
  const layout = { fields: scene.isFamiliar ? sparing(outcomes, fortified) : fortified, template };
  return { layout, outcomes, isNew: true };
}
