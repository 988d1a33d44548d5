import type { PageEntry, Site, StoredPage, StoredTable } from '@ternary/store';
import {
  type Data,
  type Examples,
  type ExampleValue,
  extract,
  type Field,
  type LearnWarning,
  type PageLimits,
  placesOf,
  type Result,
  type Wrapper,
} from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { extractOdd, overruled } from '../placement/marked-pages.js';
import { addMarks } from './add-marks.js';
import type { Marked } from './keep-marks.js';
import { anchored, examplesOf, type Mark, merged, pathsOf, pointersOf } from './marks.js';
import { type TaughtPage, taughtPages } from './taught.js';

export type { Mark };

/** Someone is waiting. A few pages without marks choose among the rules, and show what those do. */
const OTHER_PAGES = 12;

export interface Draft {
  readonly wrapper: Wrapper;
  /** What it was newly taught. Give it to `applyWrapper` with the wrapper, and the table keeps it. */
  readonly marked: readonly Marked[];
  /** Each example that could not be learnt, and each mark, new or earlier, that the rules do not follow. */
  readonly warnings: readonly LearnWarning[];
  /** What it extracts from the pages with marks and from some others, beside what is stored. */
  readonly preview: readonly (Result & { readonly page: number; readonly before: Data })[];
}

export async function entryOf(site: Site, id: number): Promise<PageEntry> {
  const entry = await site.entry(id);
  if (!entry)
    throw new PipelineError('invalid-mark', `The site has no page ${id}. Give the id of one that it has a record of.`);
  return entry;
}

/** A page's values in a table, which it need not be in yet. */
function dataIn({ id, wrapper }: StoredTable, { page, result, tableId }: PageEntry, limits: PageLimits): Data {
  return (tableId === id && result.status !== 'unmatched' ? result : extractOdd(wrapper, page, limits)).data;
}

/** The values that fill up a marked record are no person's word, so the guesses among them stay guesses. */
function stillInDoubt(
  fields: readonly Field[],
  before: readonly Field[],
  marked: readonly string[],
  prefix = '',
): Field[] {
  return fields.map((field) => {
    const [old, path] = [before.find(({ name }) => name === field.name), prefix + field.name];
    if (old && 'fields' in old && 'fields' in field)
      return { ...field, fields: stillInDoubt(field.fields, old.fields, marked, `${path}.`) };
    const isGuess = prefix !== '' && old?.type !== 'group' && old?.placedBy === 'likeness' && !marked.includes(path);
    return isGuess ? { ...field, placedBy: old.placedBy, confidence: old.confidence } : field;
  });
}

const headOf = ({ field }: Mark) => field.split('.')[0];

/**
 * The table with the new lists that these marks start. Which record a further mark is in can only be told once the
 * records are known, so those are learnt first.
 */
async function withNewLists(site: Site, table: StoredTable, all: readonly Mark[], limits: PageLimits) {
  const isNew = (mark: Mark) => table.wrapper.fields.every(({ name }) => name !== headOf(mark));
  const goesOn = (mark: Mark) => all.some((other) => !other.startsRecord && headOf(other) === headOf(mark));
  const starts = all.filter((mark) => mark.startsRecord && isNew(mark) && goesOn(mark));
  if (starts.length === 0) return undefined;
  const { wrapper } = await teachTable(site, table, starts, limits);
  return { wrapper, names: [...new Set(starts.map(headOf))] };
}

/** A record of a new list is known by the value that started the list, also where something else was marked in it. */
function withStarts(examples: Examples, data: Data, lists: readonly string[]): Examples {
  const filled = lists.flatMap((name) => {
    const [marked, found] = [examples[name], data[name]];
    return Array.isArray(marked) && Array.isArray(found) ? [[name, merged(found.slice(0, marked.length), marked)]] : [];
  });
  return { ...examples, ...Object.fromEntries(filled) };
}

/** From values that were pointed at to the examples of their pages. */
export async function markedBy(
  site: Site,
  table: StoredTable,
  all: readonly Mark[],
  limits: PageLimits,
): Promise<Marked[]> {
  const { wrapper, names = [] } = (await withNewLists(site, table, all, limits)) ?? { wrapper: table.wrapper };
  const marked: Marked[] = [];
  for (const id of new Set(all.map(({ page }) => page))) {
    const [entry, marks] = [await entryOf(site, id), all.filter(({ page }) => page === id)];
    const listed = names.length > 0 ? extractOdd(wrapper, entry.page, limits).data : {};
    const data = { ...listed, ...dataIn(table, entry, limits) };
    const places = marks.some(({ field }) => field.includes('.'))
      ? placesOf(wrapper, entry.page, data, { ...limits, unseen: true })
      : [];
    const examples = examplesOf(marks, { fields: wrapper.fields, data, places, prefix: '' });
    marked.push({ page: id, examples: withStarts(examples, listed, names), pointers: pointersOf(marks) });
  }
  return marked;
}

/** Spread over the table, since neighbours in a site tend to be alike. */
export async function pagesAcross(site: Site, table: StoredTable, most: number): Promise<PageEntry[]> {
  const { total } = await site.browse({ table, limit: 0 });
  const count = Math.min(total, most);
  const entries: PageEntry[] = [];
  for (let step = 0; step < count; step++) {
    const { records } = await site.browse({ table, offset: Math.floor((step * total) / count), limit: 1 });
    for (const { pageId } of records) entries.push(await entryOf(site, pageId));
  }
  return entries;
}

/** What holds of a page once the new marks are laid over those that it has. */
function withMarks(page: StoredPage, all: ReadonlyMap<number, TaughtPage>, marked: readonly Marked[]) {
  const kept = all.get(page.id);
  const holding = new Map(kept?.marks.flatMap(({ field, value, isOutdated }) => (isOutdated ? [] : [[field, value]])));
  const learnt = new Map<string, ExampleValue>(
    kept?.marks.flatMap(({ field, example }) => (example === undefined ? [] : [[field, example]])),
  );
  let pointers = kept?.pointers;
  for (const each of marked.filter((each) => each.page === page.id)) {
    for (const [field, value] of Object.entries(each.examples)) {
      holding.set(field, merged(holding.get(field), value));
      learnt.set(field, holding.get(field));
    }
    pointers = { ...pointers, ...each.pointers };
  }
  return { holding, learnt, pointers };
}

/**
 * The table's wrapper with fields added or corrected, so that it follows these examples and all that the table was
 * taught before. Their pages may be any of the site's. Nothing is saved: `applyWrapper` does that.
 */
export async function teachExamples(
  site: Site,
  table: StoredTable,
  marked: readonly Marked[],
  limits: PageLimits = {},
): Promise<Draft> {
  const kept = new Map((await taughtPages(site, table, limits)).map((page) => [page.id, page]));
  const given = marked.flatMap(({ examples }) => Object.entries(examples));
  const fields = [...new Set(given.map(([name]) => name))];
  const openIn = (field: string) => given.flatMap(([name, value]) => (name === field ? pathsOf(value) : []));
  const isConcerned = ({ examples }: TaughtPage) => fields.some((name) => Object.hasOwn(examples, name));
  const ids = new Set([
    ...marked.map(({ page }) => page),
    ...[...kept.values()].filter(isConcerned).map(({ id }) => id),
  ]);
  const entries: PageEntry[] = [];
  for (const id of ids) entries.push(await entryOf(site, id));
  const others = (await pagesAcross(site, table, OTHER_PAGES + Math.min(ids.size, OTHER_PAGES)))
    .filter(({ pageId }) => !ids.has(pageId))
    .slice(0, OTHER_PAGES);

  const pages = entries.map((entry) => {
    const [data, { learnt, pointers }] = [dataIn(table, entry, limits), withMarks(entry.page, kept, marked)];
    const examples = fields.flatMap((name) => {
      const example = learnt.get(name);
      const open = [...openIn(name), ...pathsOf(example)];
      return example === undefined ? [] : [[name, anchored(example, data[name] ?? null, open)]];
    });
    return { ...entry.page, examples: Object.fromEntries(examples), pointers };
  });
  const { wrapper: taught, warnings } = addMarks(
    table.wrapper,
    pages,
    others.map(({ page }) => page),
    limits,
  );
  const paths = fields.flatMap((name) => openIn(name).map((path) => name + path));
  const wrapper = { ...taught, fields: stillInDoubt(taught.fields, table.wrapper.fields, paths) };

  const preview = [...entries.slice(0, marked.length + OTHER_PAGES), ...others].map((entry) => {
    const { page } = entry;
    const isMarked = ids.has(page.id) || kept.has(page.id);
    const isOdd = isMarked && (entry.tableId !== table.id || kept.get(page.id)?.isOdd);
    const marks = Array.from(withMarks(page, kept, marked).holding, ([field, value]) => ({ field, value }));
    const result = overruled((isOdd ? extractOdd : extract)(wrapper, page, limits), page, marks, limits);
    return { page: page.id, ...result, before: entry.tableId === table.id ? entry.result.data : {} };
  });
  return { wrapper, marked, warnings, preview };
}

/** As `teachExamples`, from values that a person pointed at. */
export async function teachTable(
  site: Site,
  table: StoredTable,
  marks: readonly Mark[],
  limits: PageLimits = {},
): Promise<Draft> {
  return teachExamples(site, table, await markedBy(site, table, marks, limits), limits);
}
