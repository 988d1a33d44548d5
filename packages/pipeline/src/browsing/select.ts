// The rows of a table that pass some filters, in some order. The records stream by, and only the places of rows are held.
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { PageRecord, Site, SkimmedRecord, StoredTable } from '@ternary/store';
import type { Result } from '@ternary/wrapper';
import { hasWords, parseFilter, type RowTest, testOf } from './filters.js';
import { compareSizes, type Rank, Scale } from './scale.js';
import { cellOf, columnNamed, rowCountOf, type Sheet, type SheetColumn, textsIn } from './sheet.js';

/** Places beyond those that are wanted are held up to this many, so that they are not sorted after each row. */
const SLACK = 1000;
/** The rows whose records are fetched at once. */
const BATCH = 200;

export interface RowQuery {
  /** Only the rows of pages that have this status. */
  readonly status?: Result['status'];
  /** Words that a row must have, in any of its cells or in its page's address. */
  readonly q?: string;
  readonly where?: readonly string[];
  /** A column. Default: the order of the pages' addresses. */
  readonly sort?: string;
  readonly descending?: boolean;
}

/** The `nth` row of a page. */
export interface RowPlace {
  readonly pageId: number;
  readonly nth: number;
}

interface Ranked extends RowPlace {
  readonly rank: Rank | undefined;
}

/** Empty cells come last in both directions. The sort is stable, so equal rows stay in the order of their pages. */
function orderOf(descending: boolean | undefined): (a: Ranked, b: Ranked) => number {
  return ({ rank: a }, { rank: b }) =>
    !a || !b ? Number(!a) - Number(!b) : a.kind - b.kind || compareSizes(a.size, b.size) * (descending ? -1 : 1);
}

async function readersOf(site: Site, table: StoredTable, sheet: Sheet, { q, where = [], sort }: RowQuery) {
  const filters = where.map((text) => parseFilter(sheet, text));
  const column = sort === undefined ? undefined : columnNamed(sheet, sort, 'sort');
  const tests: RowTest[] = [];
  if (q?.trim()) {
    const has = hasWords(q);
    tests.push(({ source, data }, nth) =>
      has([source, ...sheet.columns.flatMap((each) => textsIn(cellOf(sheet, each, data, nth)))]),
    );
  }
  if (!column && filters.length === 0) return { tests };
  // As in an export, the first records settle how the values are written.
  const first: SkimmedRecord[] = [];
  let rows = 0;
  for await (const record of site.skim({ table })) {
    first.push(record);
    rows += rowCountOf(sheet, record.data);
    if (rows >= LOOK_AHEAD) break;
  }
  const scaleOf = (each: SheetColumn) => new Scale(table.wrapper, sheet, each, first);
  for (const filter of filters) tests.push(testOf(filter, sheet, scaleOf(filter.column)));
  return { tests, scale: column && scaleOf(column) };
}

/** The places of the rows from `offset` on, and how many rows there are in all. Give it a snapshot of the site. */
export async function selectRows(
  site: Site,
  table: StoredTable,
  sheet: Sheet,
  { offset = 0, limit, ...query }: RowQuery & { offset?: number; limit?: number },
): Promise<{ places: RowPlace[]; total: number }> {
  const { tests, scale } = await readersOf(site, table, sheet, query);
  const { status } = query;
  if (!scale && tests.length === 0 && sheet.list === undefined && limit !== undefined) {
    const { records, total } = await site.browse({ table, status, offset, limit });
    return { places: records.map(({ pageId }) => ({ pageId, nth: 0 })), total };
  }
  const [end, order] = [offset + (limit ?? Number.POSITIVE_INFINITY), orderOf(query.descending)];
  const places: Ranked[] = [];
  /** The last of the best rows so far. One that does not come before it is not wanted. */
  let last: Ranked | undefined;
  let total = 0;
  for await (const record of site.skim({ table, status })) {
    for (let nth = 0, count = rowCountOf(sheet, record.data); nth < count; nth++) {
      if (!tests.every((test) => test(record, nth))) continue;
      total++;
      if (!scale && (total <= offset || total > end)) continue;
      const [value] = scale?.valuesOf(cellOf(sheet, scale.column, record.data, nth), record) ?? [];
      const place = { pageId: record.pageId, nth, rank: value === undefined ? undefined : scale?.rankOf(value) };
      if (last && order(place, last) >= 0) continue;
      if (places.push(place) <= 2 * end + SLACK) continue;
      places.sort(order).length = end;
      last = places.at(-1);
    }
  }
  return { places: scale ? places.sort(order).slice(offset, end) : places, total };
}

/** The rows at these places, each with its page's record. Rows of one page that are near each other share it. */
export async function* rowsAt(site: Site, places: readonly RowPlace[]): AsyncGenerator<[PageRecord, nth: number]> {
  for (let from = 0; from < places.length; from += BATCH) {
    const batch = places.slice(from, from + BATCH);
    const records = await site.recordsOfPages([...new Set(batch.map(({ pageId }) => pageId))]);
    for (const { pageId, nth } of batch) yield [records.get(pageId) as PageRecord, nth];
  }
}
