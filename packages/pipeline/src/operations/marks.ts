// What a table has been taught: adding to it, listing it, and taking from it.
import type { Site, StoredTable } from '@ternary/store';
import {
  compareExamples,
  type Examples,
  type ExampleValue,
  extract,
  type Field,
  type PageLimits,
  type Place,
  placesOf,
  unfollowed,
} from '@ternary/wrapper';
import * as z from 'zod';
import type { ExamplesFile } from '../examples/entry.js';
import { inOrder } from '../examples/order.js';
import { parseExamples } from '../examples/parse.js';
import { extractOdd } from '../placement/marked-pages.js';
import { withoutFields } from '../upkeep/add-marks.js';
import { applyWrapper, type WrapperChange } from '../upkeep/apply-wrapper.js';
import type { ChangedRows } from '../upkeep/changed-rows.js';
import type { Marked, MarkKey } from '../upkeep/keep-marks.js';
import { markedIn, type PageName, pagesNamed } from '../upkeep/named-pages.js';
import { Taught, taughtPages } from '../upkeep/taught.js';
import { type Draft, entryOf, type Mark, markedBy, teachExamples } from '../upkeep/teach-table.js';
import { OperationError } from './errors.js';
import { change, type Job, job, type TableVersion, tableVersion } from './jobs.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

/** Far more clicks than anyone makes before saving. */
const MAX_MARKS = 500;

type Removal = { page: PageName; field?: string };
type ByPage = { examples?: Record<string, Examples> };

export interface Teaching {
  readonly marks?: readonly Mark[];
  readonly examples?: ExamplesFile;
  /** Pages to put in the table, whatever they look like. */
  readonly pages?: readonly PageName[];
  /** Pages to take out of it, and keep out. */
  readonly exclude?: readonly PageName[];
  readonly remove?: readonly Removal[];
}

export interface ListedMark {
  readonly page: number;
  readonly source: string;
  /** Null for a page that was only put in the table, or is kept out of it. */
  readonly field: string | null;
  readonly isExcluded?: boolean;
  readonly value?: ExampleValue;
  readonly state: 'followed' | 'unfollowed' | 'outdated';
  readonly version: number;
  readonly file?: string;
}

const pageName = z
  .union([is.id, z.string().min(1)])
  .describe("A stored page's id; or its address, or the end of that.");
const pages = z
  .array(pageName)
  .min(1)
  .max(MAX_MARKS)
  .describe('Pages to put in the table. They stay there in later scrapes.');
const exclusions = pages.describe(
  'Pages that are not of the table. They leave it with their marks, and stay out in later scrapes.',
);
const removals = z
  .array(z.strictObject({ page: pageName, field: z.string().optional() }))
  .min(1)
  .max(MAX_MARKS)
  .describe("Marks to forget: a field's on a page, or all of the page's and its place in the table. The rules stay.");
const examples = z
  .record(z.string(), is.examples)
  .optional()
  .describe(
    'By the address of a stored page, or its end: values on it, or null for a field that it lacks. `css:h1` stands ' +
      'for what that selector finds, and under the address `*` on any page.',
  );

const fileOf = (given: ByPage['examples']) =>
  given && parseExamples(JSON.stringify(given, null, 1), { path: 'examples.json' });

const SHAPES: Readonly<Record<Field['type'], string>> = {
  value: 'a text',
  values: 'a list',
  records: 'a list of records',
  group: 'a group of fields',
};

function reshapings(before: readonly Field[], after: readonly Field[], prefix = ''): is.Notice[] {
  return after.flatMap((now) => {
    const [old, field] = [before.find(({ name }) => name === now.name), prefix + now.name];
    if (!old) return [];
    if (old.type === now.type)
      return 'fields' in old && 'fields' in now ? reshapings(old.fields, now.fields, `${field}.`) : [];
    const message = `"${field}" was ${SHAPES[old.type]}, and becomes ${SHAPES[now.type]} in every row. To keep it as it was, give its example as ${SHAPES[old.type]}.`;
    return { code: 'field-reshaped', message, field };
  });
}

/** A text that is not on its page teaches nothing, and must not take the place of a mark that does. */
async function withoutSlips(site: Site, all: readonly Marked[], limits: PageLimits): Promise<Marked[]> {
  const kept: Marked[] = [];
  for (const marked of all) {
    const { examples } = marked;
    const page = { ...(await entryOf(site, marked.page)).page, examples };
    const texts = Object.keys(examples).filter((name) => typeof examples[name] !== 'object');
    const comparisons = texts.length > 0 ? compareExamples(page, {}, limits) : undefined;
    const slips = texts.filter((name) => !comparisons?.get(name)?.isOnPage);
    if (slips.length === 0 || slips.length < Object.keys(examples).length)
      kept.push({ ...marked, examples: withoutFields(page, slips).examples });
  }
  return kept;
}

async function draftOf(
  site: Site,
  table: StoredTable,
  teaching: Teaching,
  limits: PageLimits,
): Promise<Omit<Draft, 'warnings'> & { warnings: is.Notice[] }> {
  const { marks = [], examples: file, pages: moved = [] } = teaching;
  const warnings: is.Notice[] = [];
  const marked = [
    ...(await pagesNamed(site, moved)).map((page) => ({ page, examples: {} })),
    ...(file ? await markedIn(site, table, file, { ...limits, onWarning: (warning) => warnings.push(warning) }) : []),
    ...(await markedBy(site, table, marks, limits)),
  ];
  const draft = await teachExamples(site, table, marked, limits);
  const wrapper = inOrder(draft.wrapper, file?.order ?? [], table.wrapper);
  warnings.push(...draft.warnings, ...reshapings(table.wrapper.fields, wrapper.fields));
  return { ...draft, wrapper, marked: await withoutSlips(site, marked, limits), warnings };
}

export async function marksOf(
  site: Site,
  table: StoredTable,
  limits: PageLimits,
  only?: number,
): Promise<ListedMark[]> {
  const taught = await Taught.of(site, table);
  const excluded: ListedMark[] = [];
  for (const { page, version } of taught.excluded.filter((each) => each.page === (only ?? each.page))) {
    const source = (await site.entry(page))?.page.source;
    if (source) excluded.push({ page, source, field: null, isExcluded: true, state: 'followed', version });
  }
  const own = (await taughtPages(site, table, limits, only)).flatMap((page): ListedMark[] => {
    const { id, source, marks, isOdd } = page;
    const move = taught.all.findLast((each) => each.page === id && Object.keys(each.examples).length === 0);
    const holding = marks.flatMap(({ field, value, isOutdated }) => (isOutdated ? [] : [[field, value]]));
    const { data } = (isOdd ? extractOdd : extract)(table.wrapper, page, limits);
    const missed =
      holding.length > 0 ? unfollowed({ ...page, examples: Object.fromEntries(holding) }, data, limits) : [];
    const listed = marks.map(({ field, value, version, file, isOutdated }): ListedMark => {
      const state = isOutdated ? 'outdated' : missed.includes(field) ? 'unfollowed' : 'followed';
      return { page: id, source, field, value, state, version, file };
    });
    return move ? [{ page: id, source, field: null, state: 'followed', version: move.version }, ...listed] : listed;
  });
  return [...own, ...excluded];
}

async function keysOf(site: Site, table: StoredTable, remove: readonly Removal[]): Promise<MarkKey[]> {
  const ids = await pagesNamed(
    site,
    remove.map(({ page }) => page),
  );
  const taught = await Taught.of(site, table);
  return remove.map(({ page: name, field }, nth) => {
    const fields = [...taught.fieldsOn(ids[nth])];
    if (field === undefined ? taught.all.some(({ page }) => page === ids[nth]) : fields.includes(field))
      return { page: ids[nth], field };
    const others = fields.length > 0 ? ` It has marks of ${fields.join(', ')}.` : '';
    throw new OperationError(
      'not-found',
      `Page ${name} has no mark${field === undefined ? '' : ` of "${field}"`} in ${table.name}.${others}`,
    );
  });
}

/** The next version of a table, and what is to be said of it. */
export async function changeBy(
  site: Site,
  table: StoredTable,
  teaching: Teaching,
  limits: PageLimits,
): Promise<{ change: WrapperChange; warnings: is.Notice[] }> {
  const unmarked = await keysOf(site, table, teaching.remove ?? []);
  const excluded = teaching.exclude && (await pagesNamed(site, teaching.exclude));
  const change = { table: table.name, wrapper: table.wrapper, origin: 'edited', unmarked, excluded } as const;
  const checked = (marked: readonly Marked[]) => {
    const both = marked.find(({ page }) => excluded?.includes(page));
    if (!both) return marked;
    const message = `Page ${teaching.exclude?.[excluded?.indexOf(both.page) ?? 0]} is both given to ${table.name} and excluded from it. Choose one.`;
    throw new OperationError('invalid-request', message, 'exclude');
  };
  if (!teaching.examples && !teaching.marks) {
    const marked = (await pagesNamed(site, teaching.pages ?? [])).map((page) => ({ page, examples: {} }));
    return { change: { ...change, marked: checked(marked) }, warnings: [] };
  }
  if (unmarked.length > 0)
    throw new OperationError('invalid-request', 'Remove marks first, and teach in a second step.', 'remove');
  const { wrapper, marked, warnings } = await draftOf(site, table, teaching, limits);
  return { change: { ...change, wrapper, marked: checked(marked), origin: 'taught' }, warnings };
}

interface Reviewed extends Omit<Draft, 'warnings'> {
  basedOn: number;
  fields: readonly is.FieldShape[];
  warnings: readonly is.Notice[];
  places: readonly Place[];
}

const mark = z.strictObject({
  page: z.int32(),
  field: z.string().trim().min(1).max(200).describe('An existing field to correct, or a new one.'),
  text: z.string().trim().min(1).max(100_000).nullable().describe('Null says that the page lacks the field.'),
  at: z
    .int()
    .min(0)
    .optional()
    .describe("The token that was pointed at: a `data-at` of the page's `html` or `embedded`."),
  isList: z.boolean().optional().describe('For a new field: its marks on one page are the first items of a list.'),
  startsRecord: z
    .boolean()
    .optional()
    .describe(
      'For `reviews.author` where there is no `reviews` yet: such marks on one page are in the first records of a new list, one in each.',
    ),
});

export const teach: Operation<is.TableKey & ByPage & { marks?: Mark[]; page?: number }, Reviewed> = operation({
  summary: "Add or correct fields by marking values on any of the site's pages",
  description:
    'It follows all that the table was taught before. Nothing is saved: to keep the result, save its `wrapper` with its `marked`.',
  input: {
    ...is.tableKey,
    marks: z
      .array(mark)
      .min(1)
      .max(MAX_MARKS)
      .optional()
      .describe("All that were made since the table's latest version."),
    examples,
    page: z.int32().optional().describe('The page whose places are wanted. Default: that of the last mark.'),
  },
  output: z.object({
    wrapper: is.wrapper,
    marked: is.list(is.marked),
    basedOn: z.int(),
    fields: is.fieldShapes,
    warnings: is.list(is.notice),
    preview: is.list(is.pageRecord.extend({ before: is.data })),
    places: is.list(is.place),
  }),
  async run({ marks, examples: given, page: wanted, ...key }, context) {
    if (!marks && !given) throw new OperationError('invalid-request', 'Give marks or examples.', 'marks');
    const [{ site, table }, { limits }] = [await context.table(key), context];
    const { preview, ...draft } = await draftOf(site, table, { marks, examples: await fileOf(given) }, limits);
    const { page, result } = await entryOf(site, wanted ?? marks?.at(-1)?.page ?? preview[0].page);
    const previewed = preview.find((each) => each.page === page.id);
    const shown = previewed ?? { page: page.id, ...extract(draft.wrapper, page, limits), before: result.data };
    return {
      ...{ ...draft, basedOn: table.version, fields: is.shapesOf(draft.wrapper.fields) },
      preview: previewed ? preview : [...preview, shown],
      places: placesOf(draft.wrapper, page, shown.data, { ...limits, unseen: true }),
    };
  },
});

export const listMarks: Operation<is.TableKey & { page?: number }, { marks: ListedMark[] }> = operation({
  summary: 'List what a table has been taught, in the studio and by examples',
  input: { ...is.tableKey, page: is.id.optional().describe("Only this page's.") },
  output: z.object({
    marks: z.array(
      z.object({
        ...{ page: z.int(), source: z.string() },
        field: z.string().nullable().describe('Null for a page that was put in the table, or is kept out of it.'),
        isExcluded: z.boolean().optional().describe('The page is kept out of the table.'),
        value: (z.unknown() as z.ZodType<ExampleValue>).optional().describe('Null if the page lacks the field.'),
        state: z
          .enum(['followed', 'unfollowed', 'outdated'])
          .describe('`unfollowed`: the rules give something else. `outdated`: the site has changed the value since.'),
        version: z.int(),
        file: z.string().optional().describe('The examples file that it came from.'),
      }),
    ),
  }),
  async run({ page, ...key }, context) {
    const { site, table } = await context.table(key);
    return { marks: await marksOf(site, table, context.limits, page) };
  },
});

export const movePages: Operation<TableVersion & { pages: PageName[] }, Job> = operation({
  summary: 'Put pages in a table, unmatched ones too',
  input: { ...tableVersion, pages },
  output: job,
  run: ({ pages: names, ...key }, context) =>
    change(key, async (table, site) => (await changeBy(site, table, { pages: names }, context.limits)).change, context),
});

export const excludePages: Operation<TableVersion & { pages: PageName[] }, Job> = operation({
  summary: 'Take pages out of a table, and keep them out',
  input: { ...tableVersion, pages: exclusions },
  output: job,
  run: ({ pages: exclude, ...key }, context) =>
    change(key, async (table, site) => (await changeBy(site, table, { exclude }, context.limits)).change, context),
});

export const removeMarks: Operation<TableVersion & { marks: Removal[] }, Job> = operation({
  summary: 'Have a table forget marks',
  input: { ...tableVersion, marks: removals },
  output: job,
  run: ({ marks: remove, ...key }, context) =>
    change(key, async (table, site) => (await changeBy(site, table, { remove }, context.limits)).change, context),
});

type TaughtNow = {
  version: number;
  fields: readonly is.FieldShape[];
  rows: readonly ChangedRows[];
  warnings: readonly is.Notice[];
};
type Lesson = ByPage & { pages?: PageName[]; exclude?: PageName[]; remove?: Removal[] };

export const teachNow: Operation<is.TableKey & Lesson, TaughtNow> = operation({
  summary: "Add or correct a table's fields, put pages in it, keep them out or remove marks, and wait for its new rows",
  input: {
    ...is.tableKey,
    examples,
    pages: pages.optional(),
    exclude: exclusions.optional(),
    remove: removals.optional(),
  },
  output: z.object({ version: z.int(), fields: is.fieldShapes, rows: is.changedRows, warnings: is.list(is.notice) }),
  async run({ examples: given, pages: moved, exclude, remove, ...key }, context) {
    if (!(given ?? moved ?? exclude ?? remove))
      throw new OperationError('invalid-request', 'Give examples, pages, exclude or remove.');
    context.report({});
    const { site, table } = await context.table(key);
    const { change, warnings } = await changeBy(
      site,
      table,
      { examples: await fileOf(given), pages: moved, exclude, remove },
      context.limits,
    );
    const rows = await applyWrapper(site, change, {
      ...context.limits,
      onProgress: (progress) => context.report({ progress }),
    });
    return {
      version: (await context.table(key)).table.version,
      fields: is.shapesOf(change.wrapper.fields),
      rows,
      warnings,
    };
  },
});
