// From a run's pages to its records: rounds of learning, each followed by a pass over the pages.
// All that is decided is stored, and each step can be repeated, so a scrape may be cut off anywhere.
import type { Site, StoredPage, StoredTable } from '@ternary/store';
import type { Examples, LearnWarning, Wrapper } from '@ternary/wrapper';
import type { SourcedPage } from '../arrival.js';
import { PipelineError } from '../errors.js';
import { type Source, storable } from '../source.js';
import { nameTables } from '../table-names.js';
import { digestOf, type Job, type Misfit, placePages, SURVEYED_PAGES } from './pass.js';
import { learnRound } from './round.js';

/** Each round takes the commonest templates that are left, so later ones find only stragglers. */
const MAX_ROUNDS = 4;

/** The user's examples, asked for only when there is something to learn. */
export interface Teacher {
  /** JSON of the examples. When it changes, the site is learnt again. */
  readonly identity: unknown;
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
  /** Keep every column of the templates that have no examples: navigation, boilerplate and duplicates too. */
  readonly allColumns?: boolean;
  /** Set the stored wrappers aside, and learn the site again. */
  readonly relearn?: boolean;
  /** Called for each example that is of no use, and with the code `empty-shell` if the pages seem to need a browser. */
  onWarning?(warning: Omit<LearnWarning, 'code'> & { code: string }): void;
}

async function examplesOf({ run }: Job, teacher: Teacher, source: Source): Promise<Map<number, Examples>> {
  const identityOf = (page: string) => source.identityOf?.(page) ?? page;
  const labelled = teacher.label({
    async *sources() {
      for await (const state of run.pageStates()) yield state.source;
    },
    async get(page) {
      const id = await run.pageId(identityOf(page));
      return id === undefined ? undefined : run.page(id);
    },
  });
  const examples = new Map<number, Examples>();
  for await (const page of labelled) {
    const identity = identityOf(page.source);
    if ((await run.pageId(identity)) === undefined) await run.add([storable(page, identity)]);
    examples.set((await run.pageId(identity)) as number, page.examples ?? {});
  }
  return examples;
}

async function firstSample({ run }: Job, examples?: ReadonlyMap<number, Examples>): Promise<Misfit[]> {
  const pages: Misfit[] = [];
  for await (const state of run.pageStates()) {
    if (pages.length < SURVEYED_PAGES || examples?.has(state.id)) pages.push({ state, hasFallback: false });
    else if (!examples) break;
  }
  return pages;
}

/** The earlier tables give way only once there are new ones. */
async function learnAfresh(
  job: Job,
  site: Site,
  source: Source,
  recipe: string,
  options: LearningOptions,
): Promise<void> {
  const { teacher, allColumns, onWarning } = options;
  const examples = teacher && (await examplesOf(job, teacher, source));
  const pages = await firstSample(job, examples);
  const { failure, areShells, ...round } = await learnRound(job, {
    pages,
    examples,
    earlier: options.relearn ? [] : (await site.tables()).map(({ wrapper }) => wrapper),
    takenNames: [],
    allColumns,
    onWarning,
  });
  if (areShells)
    onWarning?.({
      code: 'empty-shell',
      message: 'The pages have next to no text, and seem to be filled in by scripts.',
    });
  if (round.tables.length === 0) throw new PipelineError('no-tables', failure);
  await job.run.saveRound({ ...round, recipe });
}

async function impose(job: Job, site: Site, { wrapper, name: preferred }: NonNullable<LearningOptions['given']>) {
  const pages = (await firstSample(job)).map(({ state: { source, url } }) => ({ source, url: url ?? undefined }));
  const [name] = nameTables([{ pages, fields: wrapper.fields, preferred }]);
  await job.run.saveWrapper(name, wrapper, 'given');
  const tables = (await site.tables()).filter((table) => table.name === name);
  await placePages(job, tables, 'imposed');
  return tables;
}

/** Gives every page of the run a record, and returns the tables that were used. */
export async function tabulate(job: Job, site: Site, source: Source, options: LearningOptions): Promise<StoredTable[]> {
  const { run } = job;
  const { given, teacher, allColumns, relearn } = options;
  if (given) return impose(job, site, given);

  const recipe = digestOf([teacher?.identity ?? null, allColumns ?? false]);
  const stored = await site.recipe();
  const isAskedForOther = (teacher !== undefined || allColumns === true) && recipe !== stored;
  if (stored === null || relearn || isAskedForOther) await learnAfresh(job, site, source, recipe, options);

  while (run.rounds < MAX_ROUNDS) {
    const tables = await site.tables();
    const { misfits, hasNews } = await placePages(job, tables, 'trial');
    const takenNames = tables.map(({ name }) => name);
    const round = hasNews ? await learnRound(job, { pages: misfits, takenNames, allColumns }) : undefined;
    if (round) await run.saveRound(round);
    if (!round?.tables.length) await run.setRounds(MAX_ROUNDS);
  }
  const tables = await site.tables();
  await placePages(job, tables, 'final');
  return tables;
}
