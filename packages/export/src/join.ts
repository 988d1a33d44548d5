// Joins the records of a list to the pages that they link to. The page's data becomes a group in the record, so that
// every format shows it in its own way.
import { posix } from 'node:path';
import type { TypedValue, Warning } from '@ternary/wrapper';
import { flatColumns } from './flat.js';
import { type Column, keptColumns, nameClaimer } from './layout.js';
import { type ExportField, itemsOf, type Row, type Values, valueIn } from './table.js';

/** Records to try for each column. They come from several pages, in case the first links to none that was read. */
const MAX_PROBES = 200;
const MAX_PROBES_A_PAGE = 40;
/** No crawler follows a longer address, and prose need not be parsed as one. */
const MAX_LINK_LENGTH = 8192;

export interface DetailPage {
  readonly table: string;
  readonly fields: readonly ExportField[];
  readonly result: Row;
  /** Whether its table has kept rows. The group then ends in `last_seen`. */
  readonly hasKept?: boolean;
}

/** Finds a page by its `source`: a URL without a fragment, or the path of a saved page. */
export type Lookup = (address: string) => Promise<DetailPage | undefined> | DetailPage | undefined;

export interface Join {
  /** The link's field, named as in a warning. */
  readonly link: string;
  /** The table that it leads to. */
  readonly table: string;
  /** The list's fields, with a group for the linked page in each record. */
  readonly fields: readonly ExportField[];
  /** The group is null in a record whose link leads to no page of the table. */
  apply<Each extends Row>(row: Each): Promise<Each>;
}

function addressOf(link: TypedValue, source: string | null): string | undefined {
  if (typeof link !== 'string' || link === '' || link.length > MAX_LINK_LENGTH) return undefined;
  const base = source !== null && /^https?:/i.test(source) ? source : undefined;
  if (URL.canParse(link, base)) return new URL(link, base).href.split('#', 1)[0];
  try {
    const folder = posix.dirname(source?.replaceAll('\\', '/') ?? '.');
    return posix.join(folder, decodeURIComponent(link.split('#', 1)[0]));
  } catch {
    return undefined;
  }
}

async function follow(column: Column, record: TypedValue, row: Row, lookup: Lookup): Promise<DetailPage | undefined> {
  const address = addressOf(column.read(record), row.source);
  const page = address === undefined ? undefined : await lookup(address);
  return page?.result.source === row.source ? undefined : page;
}

/** For each table that a column leads to, how many of its pages. A link to a record's category reaches few. */
async function reachOf(list: string, column: Column, sample: readonly Row[], lookup: Lookup) {
  const probes = sample.flatMap((row) =>
    itemsOf(valueIn(row.data, list))
      .slice(0, MAX_PROBES_A_PAGE)
      .map((record) => ({ row, record })),
  );
  const reached = new Map<string, { page: DetailPage; sources: Set<string | null> }>();
  for (const { row, record } of probes.slice(0, MAX_PROBES)) {
    const page = await follow(column, record, row, lookup);
    if (!page) continue;
    const reach = reached.get(page.table) ?? { page, sources: new Set() };
    reached.set(page.table, reach);
    reach.sources.add(page.result.source);
  }
  return [...reached.values()].map(({ page, sources }) => ({ column, page, pages: sources.size }));
}

/**
 * Finds the first list with a column that leads to other pages, judging by `sample`, a table's first results.
 * Of several such columns, the one that reaches the most pages of one table is the link.
 */
export async function findJoin(
  fields: readonly ExportField[],
  sample: readonly Row[],
  lookup: Lookup,
): Promise<Join | undefined> {
  for (const list of fields) {
    if (list.type !== 'records') continue;
    const reaches = [];
    for (const column of list.fields.flatMap(flatColumns)) {
      if (column.field.type === 'value') reaches.push(...(await reachOf(list.name, column, sample, lookup)));
    }
    const [best] = reaches.sort((one, other) => other.pages - one.pages);
    if (!best) continue;
    const { table } = best.page;
    const name = nameClaimer(list.fields.map((field) => field.name))(table, 'linked');
    const seen = keptColumns(best.page.hasKept).map((each) =>
      nameClaimer(best.page.fields.map((field) => field.name))(each, 'page'),
    );
    const group: ExportField = {
      name,
      type: 'group',
      fields: [...best.page.fields, ...seen.map((name) => ({ name, type: 'value' as const }))],
    };
    return {
      link: `${list.name}.${best.column.path}`,
      table,
      fields: fields.map((field) => (field === list ? { ...list, fields: [...list.fields, group] } : field)),
      async apply(row) {
        const records: Values[] = [];
        const warnings: Warning[] = [...row.warnings];
        for (const record of itemsOf(valueIn(row.data, list.name))) {
          const page = await follow(best.column, record, row, lookup);
          const detail = page?.table === table ? page.result : undefined;
          const times = Object.fromEntries(seen.map((each) => [each, detail?.lastSeen ?? null]));
          records.push({ ...(record as Values), [name]: detail ? { ...detail.data, ...times } : null });
          if (detail) warnings.push(...warningsUnder(`${list.name}.${name}`, detail));
        }
        return { ...row, data: { ...row.data, [list.name]: records }, warnings };
      },
    };
  }
  return undefined;
}

/** A doubt about a linked page stays with its values. */
function warningsUnder(path: string, { source, warnings }: Row): Warning[] {
  return warnings.map((warning) => ({
    ...warning,
    field: warning.field === null ? path : `${path}.${warning.field}`,
    message: `${source}: ${warning.message}`,
  }));
}
