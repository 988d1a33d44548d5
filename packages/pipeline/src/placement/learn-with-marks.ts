// Learning a site again, so that its tables still follow all that they were taught.
import type { Site, StoredTable } from '@ternary/store';
import type { NewMarks, NewTable } from '@ternary/store/internal';
import {
  type Examples,
  editFields,
  extract,
  type Field,
  isRetired,
  type Page,
  rowListOf,
  unfollowed,
  type Wrapper,
} from '@ternary/wrapper';
import { inOrder } from '../examples/order.js';
import { hasValue } from '../examples/tree.js';
import { addMarks, exceptionsIn, withoutFields } from '../upkeep/add-marks.js';
import { type Marked, marksToKeep, marksWithout } from '../upkeep/keep-marks.js';
import { keepRetired } from '../upkeep/keep-retired.js';
import { keepTypes } from '../upkeep/keep-types.js';
import { forebearOf } from '../upkeep/lineage.js';
import { isWithin, Taught, type TaughtPage } from '../upkeep/taught.js';
import { claimsOf } from './marked-pages.js';
import { type Job, type Misfit, SURVEYED_PAGES } from './pass.js';
import { isSchemaTable } from './placer.js';
import { type Learning, type Lesson, learnRound, SAMPLE_PAGES } from './round.js';
import { sureValue } from './stale-examples.js';

type Labelled = Page & { readonly id: number; readonly examples: Examples };
type Warn = (warning: { code: string; message: string; field?: string; source?: string }) => void;

/** A table that is being replaced, with what it was taught. */
interface Former {
  readonly table: StoredTable;
  readonly taught: Taught;
  /** Its marked pages; and for a field that has no value among those, a page on which its rules are sure of one. */
  readonly pages: readonly (Labelled & Partial<TaughtPage>)[];
  /** The fields that it must have again, in its order. */
  readonly fields: readonly string[];
  /** Whether those are to be all its fields, as an examples file once asked. */
  readonly isExact: boolean;
}

export interface Request extends Pick<Lesson, 'allColumns'> {
  /** The examples that are given now, and the name of their file. They take the place of that file's earlier ones. */
  readonly given?: { readonly file: string; readonly marked: readonly Marked[] };
  /** The order of their fields. */
  readonly order?: readonly string[];
  readonly onWarning?: Warn;
}

const only = (examples: Examples, names: readonly string[]): Examples =>
  Object.fromEntries(Object.entries(examples).filter(([name]) => names.includes(name)));

async function withStandIns(job: Job, { table, pages, fields }: Former, members: readonly number[]) {
  const all = new Map(pages.map((page) => [page.id, page]));
  let wanting = fields.filter((name) => !pages.some(({ examples }) => hasValue(examples[name])));
  for (const id of members.slice(0, SAMPLE_PAGES)) {
    if (wanting.length === 0) break;
    const page = all.get(id) ?? { ...(await job.draft.page(id)), examples: {} };
    const result = extract(table.wrapper, page, job.extraction);
    const open = wanting.filter((name) => !Object.hasOwn(page.examples, name));
    const sure = open
      .map((name) => [name, sureValue(result, name)] as const)
      .filter(([, value]) => value !== undefined);
    if (sure.length > 0) all.set(id, { ...page, examples: { ...page.examples, ...Object.fromEntries(sure) } });
    wanting = wanting.filter((name) => !sure.some(([found]) => found === name));
  }
  return [...all.values()];
}

async function formersOf(job: Job, site: Site, tables: readonly StoredTable[], request: Request): Promise<Former[]> {
  const { given, order, allColumns, onWarning } = request;
  const { homes, barred } = await claimsOf(site, tables);
  if (homes.size + barred.size === 0) return [];
  const formers: Former[] = [];
  const members = new Map(tables.map(({ id }) => [id, [] as number[]]));
  for await (const { id, publishedTableId } of job.draft.pageStates()) members.get(publishedTableId ?? 0)?.push(id);
  for (const table of tables) {
    const ids = new Set(members.get(table.id));
    const before = await Taught.of(site, table);
    if (before.all.length === 0) continue;
    const asked =
      given?.marked.filter(({ page }) => ids.has(page)).flatMap(({ examples }) => Object.keys(examples)) ?? [];
    const aside = new Map<string, string>();
    const kept = marksWithout(before, ({ file }, today) => {
      if (!file || !given) return false;
      // The file still asks for a field whose selector no longer finds anything.
      if (file === given.file) return !(today && order?.includes(today) && !asked.includes(today) && asked.length > 0);
      // A file says which fields its table has, so what others said of further fields no longer applies.
      if (today && asked.length > 0 && !asked.includes(today)) aside.set(today, file);
      return today !== undefined && aside.has(today);
    });
    for (const [field, file] of aside) {
      const message = `${table.name} loses "${field}", which ${file} taught. To keep it, give it in ${given?.file} too.`;
      onWarning?.({ code: 'marks-replaced', message });
    }
    const taught = new Taught(kept, await site.versions(table));
    const pages: TaughtPage[] = [];
    for (const id of taught.pageIds)
      if (ids.has(id) && homes.get(id)?.table === table)
        pages.push(taught.on(await job.draft.page(id), job.extraction));
    // A file that was given beside a schema only added to its fields.
    const isChosen = kept.some(
      (marks) => marks.file !== undefined && !isSchemaTable({ ...table, wrapper: taught.versionOf(marks).wrapper }),
    );
    const isExact = asked.length === 0 && !(allColumns && !given) && isChosen;
    const marked = taught.fieldsOn();
    const inUse = table.wrapper.fields.filter((field) => !isRetired(field));
    // What a schema found is nobody's example, and may not even be a text of the page.
    const keepsAll = isExact && !isSchemaTable(table);
    const fields = inUse.map(({ name }) => name).filter((name) => keepsAll || marked.has(name));
    const former = { table, taught, pages, fields, isExact };
    formers.push({ ...former, pages: await withStandIns(job, former, [...ids]) });
  }
  return formers;
}

/** A field that was found unasked, and is a taught one under another name, gives that its place. */
function withoutTwins(
  wrapper: Wrapper,
  before: Wrapper,
  taught: readonly string[],
  results: readonly Examples[],
): Wrapper {
  const valuesOf = (name: string) => JSON.stringify(results.map((data) => data[name]));
  const names = wrapper.fields.map(({ name }) => name);
  const added = names.filter((name) => !before.fields.some((field) => field.name === name));
  const twinOf = (name: string) =>
    taught.includes(name)
      ? undefined
      : added.find((each) => results.some((data) => hasValue(data[each])) && valuesOf(each) === valuesOf(name));
  const keep = [...new Set(names.map((name) => twinOf(name) ?? name))];
  return keep.length < names.length ? editFields(wrapper, { keep }) : wrapper;
}

/** The marks of a list go by the names that it and its columns had, which a person or a schema may have given. */
function withListNamed(wrapper: Wrapper, { table, fields }: Former): Wrapper {
  const [list, old] = [wrapper, table.wrapper].map((each) => rowListOf(each.fields));
  if (!list || !old || !fields.includes(old.name) || wrapper.fields.some((f) => f !== list && f.name === old.name))
    return wrapper;
  const namedAs = (heirs: readonly Field[]) =>
    heirs.map((field) => {
      const name = forebearOf(field, heirs, old.fields, false)?.name ?? field.name;
      return heirs.some((each) => each.name === name) ? field : { ...field, name };
    });
  const columns = namedAs(list.fields);
  const isFit = new Set(columns.map(({ name }) => name)).size === columns.length && !wrapper.earlier;
  const renamed = { ...list, name: old.name, fields: columns };
  return isFit ? { ...wrapper, fields: wrapper.fields.map((field) => (field === list ? renamed : field)) } : wrapper;
}

/** The heir's wrapper, taught the former table's marks where it does not follow them already. */
async function following(job: Job, heir: NewTable, former: Former, { given, onWarning }: Request): Promise<Wrapper> {
  const { draft, extraction } = job;
  const pages = new Map(former.pages.map((page) => [page.id, page]));
  for (const { page: id, examples, pointers } of given?.marked ?? []) {
    const page = pages.get(id) ?? { ...(await draft.page(id)), examples: {} };
    pages.delete(id);
    if (heir.pageIds.includes(id))
      pages.set(id, {
        ...page,
        examples: { ...page.examples, ...examples },
        pointers: { ...page.pointers, ...pointers },
      });
    for (const { field, value, file, isOutdated } of page.marks ?? []) {
      if (
        file ||
        isOutdated ||
        examples[field] === undefined ||
        JSON.stringify(examples[field]) === JSON.stringify(value)
      )
        continue;
      const message = `The example of "${field}" in ${given?.file} takes the place of the mark on this page.`;
      onWarning?.({ code: 'marks-replaced', message, source: page.source });
    }
  }
  const has = ({ fields }: Wrapper, name: string) => fields.some((field) => field.name === name);
  const missed = new Set(
    former.pages
      .flatMap(({ id }) => pages.get(id) ?? [])
      .flatMap((page) => {
        const { data, warnings } = extract(heir.wrapper, page, extraction);
        const isGuessed = (name: string) => warnings.some(({ field }) => isWithin(field ?? name, name));
        return [...unfollowed(page, data, extraction), ...Object.keys(page.examples).filter(isGuessed)];
      }),
  );
  const fields = former.fields.filter((name) => missed.has(name) || !has(heir.wrapper, name));
  const known = fields.filter(
    (name) => has(heir.wrapper, name) || [...pages.values()].some(({ examples }) => hasValue(examples[name])),
  );
  const others: Page[] = [];
  for (const id of known.length > 0 ? heir.sampleIds : []) if (!pages.has(id)) others.push(await draft.page(id));
  const marked = [...pages.values()].map((page) => ({ ...page, examples: only(page.examples, known) }));
  const exceptionsOn = exceptionsIn(former.pages, job.extraction, former.table.wrapper);
  const usual = marked.map((page) => withoutFields(page, exceptionsOn(page.id)));
  const hasExceptions = marked.some(({ id }) => exceptionsOn(id).length > 0);
  const base = hasExceptions ? addMarks(heir.wrapper, usual, others, extraction).wrapper : heir.wrapper;
  const { wrapper, warnings } = addMarks(base, marked, others, extraction);
  for (const warning of warnings) onWarning?.(warning);
  for (const field of fields.filter((name) => !known.includes(name))) {
    const message = `${heir.name} loses "${field}": its marks are out of date, and its rules are sure of it on no page. Teach it again.`;
    onWarning?.({ code: 'field-not-learnt', message, field });
  }
  if (heir.origin !== 'learnt' || wrapper === heir.wrapper) return wrapper;
  return withoutTwins(
    wrapper,
    heir.wrapper,
    former.fields,
    others.map((page) => extract(wrapper, page, extraction).data),
  );
}

export async function surveyed(
  { draft }: Job,
  labelled: ReadonlyMap<number, unknown>,
  without: ReadonlySet<number>,
): Promise<Misfit[]> {
  const pages: Misfit[] = [];
  for await (const state of draft.pageStates()) {
    if (labelled.has(state.id) || (pages.length < SURVEYED_PAGES && !without.has(state.id)))
      pages.push({ state, hasFallback: false });
    else if (labelled.size === 0 && pages.length >= SURVEYED_PAGES) break;
  }
  return pages;
}

/** The first round of learning a site, for the first time or again. Each table comes with the marks that it is to keep. */
export async function learnWithMarks(job: Job, site: Site, request: Request): Promise<Learning> {
  const { given, allColumns, onWarning } = request;
  const replaced = await site.tables();
  const formers = await formersOf(job, site, replaced, request);
  const labelled = new Map<number, Omit<Marked, 'page'>>(given?.marked.map((marked) => [marked.page, marked]));
  for (const former of formers.filter(({ isExact }) => isExact)) {
    const [{ fields }, exceptionsOn] = [former, exceptionsIn(former.pages, job.extraction, former.table.wrapper)];
    const pages = former.pages.map((page) => withoutFields(page, exceptionsOn(page.id)));
    // Pages whose examples name the same fields make one table, with those in this order.
    const known = fields.filter((name) => pages.some(({ examples, isOdd }) => !isOdd && hasValue(examples[name])));
    const open = Object.fromEntries(known.map((name) => [name, undefined]));
    for (const { id, examples, pointers, isOdd } of pages)
      if (!isOdd && !labelled.has(id) && known.some((name) => Object.hasOwn(examples, name)))
        labelled.set(id, { examples: { ...open, ...only(examples, known) }, pointers });
  }
  const odd = new Set(formers.flatMap(({ pages }) => pages.flatMap(({ id, isOdd }) => (isOdd ? id : []))));
  // A page that is kept out of a table must not shape its heir. It finds its place when the pages are placed.
  for (const { page } of formers.flatMap(({ taught }) => taught.excluded)) odd.add(page);
  const round = await learnRound(job, {
    pages: await surveyed(job, labelled, odd),
    examples:
      given || labelled.size > 0 ? new Map(Array.from(labelled, ([id, { examples }]) => [id, examples])) : undefined,
    pointersOn: (id) => labelled.get(id)?.pointers,
    earlier: replaced.map(({ wrapper }) => wrapper),
    ...{ staying: [], replaced, allColumns, onWarning },
  });
  if (round.tables.length === 0) return round;

  const tables: NewTable[] = [];
  for (const table of round.tables) {
    const former = formers.find((each) => each.table.name === table.name);
    const own = given?.marked.filter(({ page }) => table.pageIds.includes(page)) ?? [];
    const named = former && { ...table, wrapper: withListNamed(table.wrapper, former) };
    const learnt = named ? await following(job, named, former, request) : table.wrapper;
    const order = own.length > 0 ? request.order : former?.isExact ? former.fields : undefined;
    const before = replaced.find(({ name }) => name === table.name)?.wrapper;
    const typed = keepTypes(order ? inOrder(learnt, order) : learnt, before);
    const wrapper = keepRetired(typed, before, own.length > 0 ? request.order : []);
    const marks: NewMarks[] = (former?.taught.all ?? []).filter(
      ({ page, isExcluded }) => !(isExcluded && own.some((each) => each.page === page)),
    );
    for (const marked of own)
      marks.push(
        ...marksToKeep({ ...marked, file: given?.file }, await job.draft.page(marked.page), wrapper, job.extraction),
      );
    tables.push({ ...table, wrapper, marks, origin: former?.fields.length ? 'taught' : table.origin });
  }
  // A table that nothing new was learnt for stays as it is, for the pages that were put in it.
  for (const { table, taught, pages } of formers) {
    const pageIds = pages.flatMap(({ id, marks }) =>
      marks && !given?.marked.some(({ page }) => page === id) ? id : [],
    );
    if (pageIds.length > 0 && !tables.some(({ name }) => name === table.name))
      tables.push({
        name: table.name,
        wrapper: table.wrapper,
        origin: table.origin,
        marks: taught.all,
        pageIds,
        sampleIds: pageIds,
      });
  }
  return { ...round, tables };
}
