import type { PageEntry, Site, StoredTable } from '@ternary/store';
import {
  type Data,
  extract,
  type LearnWarning,
  learn,
  type Page,
  type PageLimits,
  placesOf,
  type Result,
  type Wrapper,
} from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { examplesOf, type Mark, pointersOf } from './marks.js';

export type { Mark };

/** Someone is waiting. A few pages without marks choose among the rules, and some more show what those do. */
const OTHER_PAGES = { learnt: 6, previewed: 12 };

export interface Draft {
  readonly wrapper: Wrapper;
  readonly warnings: readonly LearnWarning[];
  /** What it extracts from the pages with marks and from some others, beside what is stored. */
  readonly preview: readonly (Result & { readonly page: number; readonly before: Data })[];
}

async function entriesOf(site: Site, table: StoredTable, ids: Iterable<number>): Promise<PageEntry[]> {
  const entries: PageEntry[] = [];
  for (const id of ids) {
    const entry = await site.entry(id);
    if (entry?.lastTableId !== table.id)
      throw new PipelineError('invalid-mark', `Page ${id} is not in ${table.name}. Mark values on that table's pages.`);
    entries.push(entry);
  }
  return entries;
}

function labelled({ page, result }: PageEntry, all: readonly Mark[], wrapper: Wrapper, limits: PageLimits): Page {
  const marks = all.filter((mark) => mark.page === page.id);
  const places = marks.some(({ field }) => field.includes('.')) ? placesOf(wrapper, page, result.data, limits) : [];
  const examples = examplesOf(marks, { fields: wrapper.fields, data: result.data, places, prefix: '' });
  return { ...page, examples, pointers: pointersOf(marks) };
}

/** To learn where a field is not, one must know where it is. So another page's sure value stands in as its example. */
function withStandIns(others: readonly PageEntry[], marks: readonly Mark[]): Page[] {
  const absent = new Set(marks.map(({ field }) => field));
  for (const { field, text } of marks) if (text !== null) absent.delete(field);
  return others.map(({ page, result }) => {
    const sure = Object.entries(result.status === 'ok' ? result.data : {}).filter(
      ([name, value]) => value !== null && value.length !== 0 && absent.delete(name),
    );
    return sure.length > 0 ? { ...page, examples: Object.fromEntries(sure) } : page;
  });
}

/** The table's wrapper with the marked fields added or corrected. Nothing is saved: `applyWrapper` does that. */
export async function teachTable(
  site: Site,
  table: StoredTable,
  marks: readonly Mark[],
  limits: PageLimits = {},
): Promise<Draft> {
  const ids = new Set(marks.map(({ page }) => page));
  const marked = await entriesOf(site, table, ids);
  const { records } = await site.browse({ table, limit: OTHER_PAGES.previewed + ids.size });
  const otherIds = records.flatMap(({ pageId }) => (ids.has(pageId) ? [] : pageId)).slice(0, OTHER_PAGES.previewed);
  const others = await entriesOf(site, table, otherIds);
  const pages = [
    ...marked.map((entry) => labelled(entry, marks, table.wrapper, limits)),
    ...withStandIns(others, marks).filter(({ examples }, nth) => examples || nth < OTHER_PAGES.learnt),
  ];
  const warnings: LearnWarning[] = [];
  const wrapper = learn(pages, {
    ...limits,
    addTo: table.wrapper,
    onWarning: (warning) => warning.code === 'other-template' || warnings.push(warning),
  });
  const preview = [...marked, ...others].map(({ page, result }) => ({
    page: page.id,
    ...extract(wrapper, page, limits),
    before: result.data,
  }));
  return { wrapper, warnings, preview };
}
