import { pagesOf } from '../arguments.js';
import { maxBy, spread } from '../collections.js';
import { WrapperError } from '../errors.js';
import { extract } from '../extract.js';
import { type Field, VERSION, type Wrapper } from '../format.js';
import { type LearnWarning, PAGES_SAMPLED, sampleOf } from '../learn.js';
import { sortPages } from '../main-template.js';
import { FAMILIAR, matchTemplate } from '../run/familiarity.js';
import { dataOf } from '../run/fields.js';
import { teach } from '../teach/teach.js';
import { type Page, type PageInput, type PageLimits, parsePage, parseTogether } from '../view/parsed-page.js';
import { assertWrapper } from '../wrapper-file.js';
import { guessFields } from './guesses.js';
import { namesakeIn, within } from './namesakes.js';
import { type Change, type FieldRepair, reportOn } from './report.js';

export interface RepairOptions extends PageLimits {
  readonly onWarning?: (warning: LearnWarning) => void;
}

export interface Repair {
  readonly wrapper: Wrapper;
  readonly fields: readonly FieldRepair[];
}

const unplaced = (field: Field): Field =>
  field.type === 'group' ? { ...field, fields: field.fields.map(unplaced) } : { ...field, unplaced: true };

/** The old fields in their order and shape, each as it was relearnt. One that was not keeps its rules, and is reported lost where they fail. */
function relearnt(old: readonly Field[], taught: readonly Field[]): Field[] {
  return old.map((field) => {
    const again = namesakeIn(taught, field);
    if (again?.type === 'value' && field.type === 'value' && field.blocks) return { ...again, blocks: true };
    return again && 'fields' in field
      ? ({ ...again, fields: relearnt(field.fields, within(again)) } as Field)
      : (again ?? unplaced(field));
  });
}

/**
 * Relearns a wrapper from pages of a new design, keeping its fields' names and shape. A page's `examples` are the values
 * that it had before; those that it no longer has are ignored. The result still reads the old design.
 */
export function repair(wrapper: Wrapper, pages: readonly PageInput[], options: RepairOptions = {}): Repair {
  assertWrapper(wrapper);
  const warn = ({ source }: Page, code: LearnWarning['code'], message: string, option?: string) =>
    options.onWarning?.({ code, message, option, source });
  const { groups } = sortPages(pagesOf(pages), options, ({ page, code, message, option }) =>
    warn(page, code, message, option),
  );
  const isKnown = (page: Page) => page.examples !== undefined;
  const isNew = (page: Page) => matchTemplate(wrapper.template, parsePage(page, options)).familiarity < FAMILIAR;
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
  const parsed = parseTogether(chosen, options);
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

  const { format, version: _, earlier = [], ...old } = wrapper;
  return {
    wrapper: {
      format,
      version: VERSION,
      fields: relearnt(wrapper.fields, taught.fields),
      template: taught.template,
      earlier: [old, ...earlier],
    },
    fields: wrapper.fields.flatMap((field) =>
      reportOn(field, namesakeIn(taught.fields, field), guesses.get(field), [], changes),
    ),
  };
}
