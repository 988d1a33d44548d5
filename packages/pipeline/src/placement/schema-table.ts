// The one table that a schema makes of a site, for the first time or again, with all that the site was taught.
import { SCHEMA_NAMES, type Schema } from '@ternary/schemas';
import type { Site, StoredTable } from '@ternary/store';
import type { NewMarks, NewTable } from '@ternary/store/internal';
import { schemaSoughtBy, type Wrapper, withTemplate, wrapperOfSchema } from '@ternary/wrapper';
import { askedList } from '../asking/asked-list.js';
import { orderOf } from '../examples/order.js';
import { nameTables } from '../table-names.js';
import { type Marked, marksToKeep, marksWithout } from '../upkeep/keep-marks.js';
import { keepTypes } from '../upkeep/keep-types.js';
import { underTodaysNames } from '../upkeep/lineage.js';
import { Taught } from '../upkeep/taught.js';
import { learnWithMarks, type Request, surveyed } from './learn-with-marks.js';
import type { Job, Misfit } from './pass.js';
import { isSchemaTable } from './placer.js';
import { type Learning, namesInherited } from './round.js';
import { learnSchemaRound, type SchemaLearning } from './schema-round.js';

const NONE_OF_KIND =
  'No page is about one thing with the fields that were asked for, and no list has most of them. ' +
  'Show them on one page by example; or ask for no fields, to see what the site has.';

export interface SchemaRequest extends Request {
  readonly schema: Schema;
  /** The site's table was made for this schema too, so fields that were taught beside the schema's stay. */
  readonly isAskedAgain: boolean;
}

/** A standard schema says what kind of page is wanted. Names only say which columns are. */
const isOfNames = ({ name }: Schema) => !SCHEMA_NAMES.includes(name);

/** A table that is being replaced, with the marks that it keeps, and what they say under the new table's names. */
interface Former {
  readonly table: StoredTable;
  readonly marks: readonly NewMarks[];
  readonly marked: readonly Marked[];
  /** The pages that are in it. */
  readonly pageIds: readonly number[];
}

/** The fields that a person has taught and no schema had asked for, a list's column as `items.note`. */
function ownFieldsOf(taught: Taught): Set<string> {
  const paths = taught.all.flatMap((marks) => {
    const [lineage, { wrapper }] = [taught.lineageOf(marks), taught.versionOf(marks)];
    const fields = [wrapper, ...(wrapper.earlier ?? [])].flatMap((layout) => layout.fields);
    const wasAsked = (today: string) =>
      fields.some((field) => field.name === lineage.get(today)?.name && 'sought' in field && field.sought);
    return orderOf(underTodaysNames(marks.examples, lineage)).filter((path) => !wasAsked(path));
  });
  return new Set(paths);
}

async function formerOf(
  job: Job,
  site: Site,
  table: StoredTable,
  open: Wrapper,
  request: SchemaRequest,
): Promise<Former> {
  const before = await Taught.of(site, table);
  const marks = marksWithout(before, ({ file }) => file !== undefined && file === request.given?.file);
  const [pageIds, marked]: [number[], Marked[]] = [[], []];
  for await (const { id, publishedTableId } of job.draft.pageStates())
    if (publishedTableId === table.id) pageIds.push(id);
  if (marks.length === 0) return { table, marks, marked, pageIds };
  const own = ownFieldsOf(new Taught(marks, await site.versions(table)));
  const isExtra = ({ name }: { name: string }) =>
    (own.has(name) || (request.isAskedAgain && isSchemaTable(table))) &&
    !open.fields.some((field) => field.name === name);
  // As the next version would read them, so that a field which is asked for again has its marks back.
  const wrapper = { ...open, fields: [...open.fields, ...table.wrapper.fields.filter(isExtra)] };
  const next = { ...table, wrapper, wrapperId: -1, version: table.version + 1, origin: 'taught' } as const;
  const taught = new Taught(marks, [next, ...(await site.versions(table))]);
  for (const id of taught.pageIds.filter((each) => pageIds.includes(each))) {
    const { examples, pointers } = taught.on(await job.draft.page(id), job.extraction);
    marked.push({ page: id, examples, pointers });
  }
  return { table, marks, marked, pageIds };
}

/** By page; of two marks of a field, the later. */
function together(all: readonly Marked[]): Map<number, Marked> {
  const pages = new Map<number, Marked>();
  for (const { page, examples, pointers } of all) {
    const old = pages.get(page);
    pages.set(page, { page, examples: { ...old?.examples, ...examples }, pointers: { ...old?.pointers, ...pointers } });
  }
  return pages;
}

function nameFor({ members, wrapper }: SchemaLearning, schema: Schema, replaced: readonly StoredTable[]): string {
  const heir = replaced.find(isSchemaTable)?.name ?? namesInherited([{ group: members }], replaced)[0];
  const pages = members.map(({ state: { source, url } }) => ({ source, url: url ?? undefined }));
  const taken = replaced.map(({ name }) => name);
  // `records` is what a list of names is called. The paths of one site say more, and those of many less.
  const isOneSite = new Set(pages.map(({ url = '' }) => URL.parse(url)?.host)).size === 1;
  const preferred = schema.name === 'records' && isOneSite ? undefined : schema.name;
  return heir ?? nameTables([{ pages, fields: wrapper.fields, preferred }], taken)[0];
}

/** Where no page is of the schema's kind, the items of the pages' lists may be. */
async function learnListTable(
  job: Job,
  site: Site,
  { schema, onWarning }: SchemaRequest,
  round: SchemaLearning,
): Promise<Learning> {
  const { areShells } = round;
  const { tables: all } = await learnWithMarks(job, site, {});
  const taught = new Map<string, Set<string>>();
  for (const table of await site.tables()) taught.set(table.name, ownFieldsOf(await Taught.of(site, table)));
  const lists = all.flatMap((table) => {
    const wrapper = askedList(table.wrapper, schema, taught.get(table.name));
    return wrapper ? { ...table, wrapper } : [];
  });
  if (lists.length === 0) return { tables: [], records: [], failure: NONE_OF_KIND, areShells };
  const before = (await site.tables()).find(({ name }) => name === lists[0].name);
  const table = {
    ...lists[0],
    wrapper: keepTypes(lists.map(({ wrapper }) => wrapper).reduce(withTemplate), before?.wrapper),
    pageIds: lists.flatMap(({ pageIds }) => pageIds),
    sampleIds: lists.flatMap(({ sampleIds }) => sampleIds),
  };
  const message = `No page is about one thing with these fields, so ${table.name} has a row for each item of the pages' lists.`;
  onWarning?.({ code: 'rows-of-lists', message });
  const tables = [
    table,
    ...all.filter(({ name, marks }) => marks?.length && !lists.some((list) => list.name === name)),
  ];
  const records = round.records.filter(({ pageId }) => !tables.some(({ pageIds }) => pageIds.includes(pageId)));
  return { tables, records, failure: '', areShells };
}

/** The first round. A table that was taught on pages of another kind stays beside the schema's, since it is a person's work. */
export async function learnSchemaTable(job: Job, site: Site, request: SchemaRequest): Promise<Learning> {
  const { schema, given, onWarning } = request;
  const [open, replaced, formers] = [wrapperOfSchema(schema), await site.tables(), [] as Former[]];
  for (const table of replaced) formers.push(await formerOf(job, site, table, open, request));
  const own = given?.marked ?? [];
  const marked = together([...formers.flatMap((former) => former.marked), ...own]);
  const examples = new Map(
    [...marked].flatMap(([page, { examples }]) =>
      Object.keys(examples).length > 0 ? [[page, examples] as const] : [],
    ),
  );
  const vouchers = [...formers.flatMap((former) => (isSchemaTable(former.table) ? former.marked : [])), ...own];
  const rows = new Set(isOfNames(schema) ? formers.find(({ table }) => isSchemaTable(table))?.pageIds : []);
  const round = await learnSchemaRound(job, open, {
    rows,
    pages: await surveyed(job, marked, new Set()),
    examples: examples.size > 0 ? examples : undefined,
    pointersOn: (id) => marked.get(id)?.pointers,
    vouchedFor: new Set(vouchers.map(({ page }) => page)),
    onWarning,
  });
  const { pageIds, sampleIds, areShells } = round;
  if (pageIds.length === 0) return learnListTable(job, site, request, round);

  const name = nameFor(round, schema, replaced);
  const wrapper = keepTypes(round.wrapper, replaced.find((table) => table.name === name)?.wrapper);
  const others = formers.filter(({ table }) => table.name !== name);
  const marks = [...(formers.find(({ table }) => table.name === name)?.marks ?? [])];
  for (const each of [
    ...others.flatMap((former) => former.marked),
    ...own.map((one) => ({ ...one, file: given?.file })),
  ])
    if (pageIds.includes(each.page))
      marks.push(...marksToKeep(each, await job.draft.page(each.page), wrapper, job.extraction));
  const origin = marks.length > 0 ? 'taught' : 'learnt';
  const staying = others.flatMap(({ table, marks, marked, pageIds: all }): NewTable[] => {
    const sampleIds = marked.map(({ page }) => page).filter((id) => !pageIds.includes(id));
    if (sampleIds.length === 0) return [];
    const message = `The table ${table.name} stays too, since it was taught. Remove its marks to be rid of it.`;
    onWarning?.({ code: 'table-kept', message });
    const [own, kept] = [
      all.filter((id) => !pageIds.includes(id)),
      marks.filter(({ page }) => !pageIds.includes(page)),
    ];
    return [{ name: table.name, wrapper: table.wrapper, origin: table.origin, marks: kept, pageIds: own, sampleIds }];
  });
  const records = round.records.filter(({ pageId }) => !staying.some((table) => table.pageIds.includes(pageId)));
  return {
    tables: [{ name, wrapper, origin, marks, pageIds, sampleIds }, ...staying],
    records,
    failure: '',
    areShells,
  };
}

/** A later round, on the pages that are of none of the table's templates. */
export async function extendSchemaTable(
  job: Job,
  { id, name, wrapper: before, isChosen, learntRun }: StoredTable,
  pages: readonly Misfit[],
): Promise<Pick<Learning, 'tables' | 'records'>> {
  // The first round saw only so many of the rows that the table had.
  const hasOldRows = learntRun >= job.draft.run.number && isOfNames(schemaSoughtBy(before) as Schema);
  const rows = new Set(pages.flatMap(({ state }) => (hasOldRows && state.publishedTableId === id ? state.id : [])));
  const { wrapper, pageIds, sampleIds, records } = await learnSchemaRound(job, before, { pages, rows });
  const table = {
    name,
    wrapper: keepTypes(wrapper, before),
    origin: isChosen ? 'taught' : 'learnt',
    pageIds,
    sampleIds,
  } as const;
  return { tables: wrapper === before ? [] : [table], records: [...records] };
}
