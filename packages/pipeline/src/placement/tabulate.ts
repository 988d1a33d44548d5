// From a run's pages to its records: rounds of learning, each followed by a pass over the pages.
// All that is decided is stored in a draft, and each step can be repeated, so a scrape may be cut off anywhere.
import { randomUUID } from 'node:crypto';
import type { Schema } from '@ternary/schemas';
import type { Site, StoredPage, StoredTable } from '@ternary/store';
import type { NewPage, PageState } from '@ternary/store/internal';
import type { Examples, LearnWarning, Page, Wrapper } from '@ternary/wrapper';
import type { SourcedPage } from '../arrival.js';
import { PipelineError } from '../errors.js';
import { orderOf } from '../examples/order.js';
import { hasSelectors, resolveSelectors } from '../examples/selectors.js';
import { storable } from '../source.js';
import { nameTables } from '../table-names.js';
import type { Marked } from '../upkeep/keep-marks.js';
import { learnWithMarks } from './learn-with-marks.js';
import { addLoneTable, isLoneTable } from './lone-pages.js';
import { digestOf, type Job, placePages, SURVEYED_PAGES } from './pass.js';
import { isSchemaTable } from './placer.js';
import { learnRound } from './round.js';
import { extendSchemaTable, learnSchemaTable } from './schema-table.js';

/** Each round takes the commonest templates that are left, so later ones find only stragglers. */
const MAX_ROUNDS = 4;
/** Selectors that name no page are tried on this many, which are held in memory together. */
const SELECTED_PAGES = 300;

const ONLY_LONE_PAGES =
  'The pages are unrelated, so each gives only its title and body. For more, give several pages of one kind, or ask for fields by name.';

type Labelled = Omit<Marked, 'page'> & { readonly id: number };

/** The user's examples, asked for only when there is something to learn. */
export interface Teacher {
  /** JSON of the examples. When it changes, the site is learnt again. */
  readonly identity: unknown;
  /** What messages call the examples. They take the place of those that were given under this name before. */
  readonly name?: string;
  /** The fields in the user's order, a nested one as `reviews.stars`. Default: as the pages give them. */
  readonly order?: readonly string[];
  /** Examples that are all CSS selectors, for the pages of the template that they fit best. */
  readonly selectors?: Examples;
  /** The pages that have examples, with those. One that the run lacks is added to it. */
  label(pages: {
    sources(): AsyncIterable<string>;
    get(source: string): Promise<StoredPage | undefined>;
  }): AsyncIterable<SourcedPage>;
}

export interface LearningOptions {
  /** Use this wrapper for every page, and learn nothing. `name` is what to call its table. */
  readonly given?: { wrapper: Wrapper; name?: string };
  readonly teacher?: Teacher;
  /** Make one table with these fields, of the pages that are of its kind. When it changes, the site is learnt again. */
  readonly schema?: Schema;
  /** Keep every column of the templates that have no examples: navigation, boilerplate and duplicates too. */
  readonly allColumns?: boolean;
  /** Set the stored wrappers aside, and learn the site again. What its tables were taught still holds. */
  readonly relearn?: boolean;
  /** Called for each example that is of no use, and with the code `empty-shell` if the pages seem to need a browser. */
  onWarning?(warning: Omit<LearnWarning, 'code'> & { code: string }): void;
}

/** What a scrape has besides its job. */
interface Origin {
  readonly site: Site;
  /** What makes a page the same page in another run. */
  identityOf(source: string): string;
  /** Puts a page in the run, unless it is junk. */
  add(page: NewPage): Promise<void>;
}

async function labelledBy(teacher: Teacher, { draft }: Job, { identityOf, add }: Origin): Promise<Labelled[]> {
  const pages = teacher.label({
    async *sources() {
      for await (const state of draft.pageStates()) yield state.source;
    },
    async get(page) {
      const id = await draft.pageId(identityOf(page));
      return id === undefined ? undefined : draft.page(id);
    },
  });
  const labelled: Labelled[] = [];
  for await (const page of pages) {
    const identity = identityOf(page.source);
    if ((await draft.pageId(identity)) === undefined) await add(storable(page, identity));
    const id = await draft.pageId(identity);
    if (id !== undefined) labelled.push({ id, examples: page.examples ?? {}, pointers: page.pointers });
  }
  return labelled;
}

async function firstStates({ draft }: Job, count: number): Promise<PageState[]> {
  const states: PageState[] = [];
  for await (const state of draft.pageStates()) if (states.push(state) >= count) break;
  return states;
}

/** The teacher's examples, with values in place of their selectors. */
async function markedBy(teacher: Teacher, job: Job, origin: Origin, { onWarning }: LearningOptions): Promise<Marked[]> {
  let labelled = await labelledBy(teacher, job, origin);
  const { selectors } = teacher;
  if (selectors || labelled.some(({ examples }) => hasSelectors(examples))) {
    const states = selectors ? await firstStates(job, SELECTED_PAGES) : [];
    const pages = new Map<number, Page & { id: number }>();
    for (const each of [...labelled, ...states.map(({ id }) => ({ id }))])
      if (!pages.has(each.id)) pages.set(each.id, { ...(await job.draft.page(each.id)), ...each });
    const resolved = await resolveSelectors([...pages.values()], { ...job.extraction, selectors, onWarning });
    labelled = resolved.flatMap(({ id, examples, pointers }) => (examples ? { id, examples, pointers } : []));
  }
  return labelled.map(({ id, ...rest }) => ({ page: id, ...rest }));
}

async function learnAfresh(job: Job, origin: Origin, recipe: string, options: LearningOptions): Promise<void> {
  const { teacher, schema, allColumns, onWarning } = options;
  const given = teacher && {
    file: teacher.name ?? 'the examples',
    marked: await markedBy(teacher, job, origin, options),
  };
  const order = teacher?.order ?? given?.marked.flatMap(({ examples }) => orderOf(examples));
  const { failure, areLone, areShells, ...round } = await (schema
    ? learnSchemaTable(job, origin.site, {
        given,
        schema,
        isAskedAgain: isFor(schema, await job.draft.recipe()),
        onWarning,
      })
    : learnWithMarks(job, origin.site, { given, order, allColumns, onWarning }));
  if (areShells)
    onWarning?.({
      code: 'empty-shell',
      message: 'The pages have next to no text, and seem to be filled in by scripts.',
    });
  if (round.tables.length === 0) {
    // Titles and bodies do not stand in for what was asked for, nor for the tables that a site has had.
    const mayBeLone = areLone && !areShells && !teacher && (await origin.site.tables()).every(isLoneTable);
    if (!mayBeLone)
      throw new PipelineError(
        'no-tables',
        areShells && !teacher ? 'The pages give no rows as they were read.' : failure,
      );
    onWarning?.({ code: 'lone-pages', message: ONLY_LONE_PAGES });
  }
  await job.draft.saveRound({ ...round, recipe });
}

async function impose(
  job: Job,
  { wrapper, name: preferred }: NonNullable<LearningOptions['given']>,
  { onWarning }: LearningOptions,
) {
  const pages = (await firstStates(job, SURVEYED_PAGES)).map(({ source, url }) => ({ source, url: url ?? undefined }));
  const [name] = nameTables([{ pages, fields: wrapper.fields, preferred }]);
  const table = await job.draft.saveWrapper({ name, wrapper, origin: 'given' });
  for (const notice of (await placePages(job, [table], 'imposed')).notices) onWarning?.(notice);
  for await (const { wrapperId } of job.draft.pageStates()) if (wrapperId === table.wrapperId) return [table];
  const message = 'No page fits the given wrapper. Leave it out to learn these pages afresh.';
  throw new PipelineError('no-tables', message, { option: 'given' });
}

function recipeOf({ teacher, allColumns, schema }: LearningOptions): string {
  return digestOf([teacher?.identity ?? null, allColumns ?? false]) + (schema ? digestOf(schema) : '');
}

const isFor = (schema: Schema, recipe: string | null) => recipe?.endsWith(digestOf(schema)) ?? false;

/** Whether tables that were learnt with this recipe were asked for fields. */
export const isForFields = (recipe: string | null): boolean => (recipe?.length ?? 0) > recipeOf({}).length;

/** What a scrape's draft is for. One that is to learn again starts from nothing, however far an earlier one came. */
export function purposeOf(options: LearningOptions): unknown {
  return options.relearn ? randomUUID() : [recipeOf(options), options.given];
}

/** Gives every page a record in the draft, and returns the tables that were used. */
export async function tabulate(bare: Job, origin: Origin, options: LearningOptions): Promise<StoredTable[]> {
  const job: Job = { ...bare, extracted: new Map(), learnt: new Map() };
  const { draft } = job;
  const { given, teacher, schema, allColumns, relearn } = options;
  if (given) return impose(job, given, options);

  const [recipe, stored] = [recipeOf(options), await draft.recipe()];
  const isAskedForOther =
    ((teacher !== undefined || allColumns === true) && recipe !== stored) ||
    (schema !== undefined && !isFor(schema, stored));
  if (stored === null || relearn || isAskedForOther) await learnAfresh(job, origin, recipe, options);

  while (draft.rounds < MAX_ROUNDS) {
    const staying = await draft.tables();
    const { misfits, hasNews } = await placePages(job, staying, 'trial');
    const replaced = (await origin.site.tables()).filter(({ id }) => !staying.some((table) => table.id === id));
    const asked = staying.find(isSchemaTable);
    const learnMore = () =>
      asked
        ? extendSchemaTable(job, asked, misfits)
        : learnRound(job, { pages: misfits, staying, replaced, allColumns });
    // Lists that stand in for a schema's table get no other beside them.
    const round = hasNews && (asked || !schema) ? await learnMore() : undefined;
    if (round) await draft.saveRound(round);
    if (!round?.tables.length) await draft.setRounds(MAX_ROUNDS);
  }
  const tables = await draft.tables();
  const isAskedFor = schema !== undefined || tables.some(isSchemaTable);
  const { notices } = await placePages(
    { ...job, addLoneTable: isAskedFor ? undefined : () => addLoneTable(draft, origin.site) },
    tables,
    'final',
  );
  for (const notice of notices) options.onWarning?.(notice);
  return draft.tables();
}
