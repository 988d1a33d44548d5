// Reading a table: its records, and the versions of its wrapper.
import { type TableTyping, typeTable } from '@ternary/export';
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { PageMarks, Site, StoredTable } from '@ternary/store';
import { type Result, rowListOf, type Wrapper } from '@ternary/wrapper';
import * as z from 'zod';
import { narrowerTo } from '../browsing/chosen-fields.js';
import { flatRecords, namesRowField } from '../browsing/flat-records.js';
import { tableNamed } from '../spec/stored.js';
import { siteStatus } from '../status.js';
import { retiredIn } from '../upkeep/keep-retired.js';
import { pathsOf } from '../upkeep/marks.js';
import { OperationError } from './errors.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';
import { type TableSummary, tableSummary } from './sites.js';

type Fields = { fields: readonly is.FieldShape[] };
type SiteTables = Pick<Site, 'id' | 'address'> & { tables: string[] };
type Records = { records: readonly is.PageRecord[]; offset: number; total: number };
type News = { taught: string[]; files: string[]; moved: number; unmarked: number; restores: number | null };
type Version = Pick<StoredTable, 'version' | 'origin' | 'createdAt'> &
  Fields &
  News & { run: number; retired: string[] };

export const getTable: Operation<is.TableKey, TableSummary & Fields> = operation({
  summary: 'Get a table with its fields',
  input: is.tableKey,
  output: tableSummary.extend({ fields: is.fieldShapes }),
  async run(key, context) {
    const { site, table } = await context.table(key);
    const [summary] = (await siteStatus(site)).tables.filter(({ name }) => name === table.name);
    return { ...summary, fields: is.shapesOf(table.wrapper.fields) };
  },
});

type RecordQuery = is.TableKey &
  is.Stretch &
  is.Typing & { status?: Result['status']; fields?: readonly string[]; flat?: boolean };

/** As in an export, the table's first records settle how its values are written. */
async function typingOf(site: Site, table: StoredTable, locale?: string): Promise<TableTyping> {
  return typeTable(table.wrapper, (await site.browse({ table, limit: LOOK_AHEAD })).records, locale);
}

export const listRecords: Operation<RecordQuery, Records> = operation({
  summary: "List a table's records, one for each page",
  description: 'In the order of their addresses. The table `unmatched` has the pages that fit no other.',
  input: {
    ...is.tableKey,
    ...is.stretch(50),
    status: is.status.optional().describe('Only the records that have this.'),
    fields: is
      .list(z.string())
      .optional()
      .describe('Only these fields, in this order. One inside a list is named as in reviews.stars.'),
    flat: z
      .boolean()
      .optional()
      .describe(
        "Where the rows are a list's items: a record for each of those. Default: if `fields` names one of their own.",
      ),
    ...is.typing,
  },
  output: z.object({ records: is.list(is.pageRecord), offset: z.int(), total: z.int() }),
  async run({ site: name, table: tableName, fields, flat, locale, typed = locale !== undefined, ...query }, context) {
    const site = await context.site(name);
    const table = tableName === 'unmatched' ? null : tableNamed(await site.tables(), tableName);
    const names = fields?.length ? fields : undefined;
    const typing = table && typed ? await typingOf(site, table, locale) : undefined;
    const asTyped = (result: Result, lang: string | undefined) => typing?.type(result, lang) ?? result;
    if (table && rowListOf(table.wrapper.fields) && (flat ?? namesRowField(table.wrapper.fields, names ?? []))) {
      const rows = await site.snapshot((still) => flatRecords(still, table, { ...query, names, typed: asTyped }));
      return { ...rows, offset: query.offset };
    }
    const narrowed = table && names ? narrowerTo(table.wrapper, names) : undefined;
    const found = await site.browse({ table, ...query });
    const records = found.records.map(({ pageId, result, lang }) => {
      const whole = asTyped(result, lang);
      return { page: pageId, ...(narrowed?.(whole) ?? whole) };
    });
    return { records, offset: query.offset, total: found.total };
  },
});

export const listTables: Operation<Partial<is.SiteKey>, { sites: SiteTables[] }> = operation({
  summary: "List the names of one site's tables, or of every site's",
  input: { site: is.siteKey.site.optional() },
  output: z.object({ sites: z.array(z.object({ id: z.int(), address: z.string(), tables: z.array(z.string()) })) }),
  async run({ site: name }, context) {
    const sites: SiteTables[] = [];
    for (const site of name === undefined ? await (await context.store()).sites() : [await context.site(name)])
      sites.push({ id: site.id, address: site.address, tables: (await site.tables()).map((table) => table.name) });
    return { sites };
  },
});

/** What a version did to the table's marks. */
function newsOf(version: number, marks: readonly PageMarks[], before: readonly PageMarks[]): Omit<News, 'restores'> {
  const own = marks.filter((each) => each.version === version);
  const pathsIn = ({ examples }: PageMarks) =>
    Object.entries(examples).flatMap(([name, value]) => pathsOf(value).map((path) => name + path));
  const sizeOf = (all: readonly PageMarks[]) =>
    all.reduce((sum, { examples }) => sum + Math.max(1, Object.keys(examples).length), 0);
  return {
    taught: [...new Set(own.flatMap(pathsIn))],
    files: [...new Set(own.flatMap(({ file }) => file ?? []))],
    moved: own.filter(({ examples }) => Object.keys(examples).length === 0).length,
    unmarked: sizeOf(before) + sizeOf(own) - sizeOf(marks),
  };
}

export const listVersions: Operation<is.TableKey, { versions: Version[] }> = operation({
  summary: "List the versions of a table's wrapper, the latest first",
  input: is.tableKey,
  output: z.object({
    versions: z.array(
      z.object({
        version: z.int(),
        origin: is.origin,
        run: z.int(),
        createdAt: z.string(),
        fields: is.fieldShapes,
        taught: z.array(z.string()).describe('The fields that it was given marks of.'),
        files: z.array(z.string()).describe('The examples files that those came from.'),
        moved: z.int().describe('How many pages it put in the table.'),
        unmarked: z.int().describe('How many marks it removed.'),
        retired: z.array(z.string()).describe('The fields that it retired.'),
        restores: z.int().nullable().describe('The earlier version whose wrapper it was given.'),
      }),
    ),
  }),
  async run(key, context) {
    const { site, table } = await context.table(key);
    const [versions, firstWith] = [[] as Version[], new Map<string, number>()];
    let before: PageMarks[] = [];
    let wereRetired: string[] = [];
    for (const { version, origin, versionRun, createdAt, wrapper } of (await site.versions(table)).toReversed()) {
      const [marks, text] = [await site.marks({ id: table.id, version }), JSON.stringify(wrapper)];
      const retired = retiredIn(wrapper.fields);
      versions.unshift({
        ...{ version, origin, run: versionRun, createdAt, fields: is.shapesOf(wrapper.fields) },
        ...newsOf(version, marks, before),
        retired: retired.filter((path) => !wereRetired.includes(path)),
        restores: origin === 'given' ? (firstWith.get(text) ?? null) : null,
      });
      if (!firstWith.has(text)) firstWith.set(text, version);
      before = marks;
      wereRetired = retired;
    }
    return { versions };
  },
});

export const getWrapper: Operation<is.TableKey & { version?: number }, Wrapper> = operation({
  summary: "Download a table's wrapper file",
  input: { ...is.tableKey, version: is.id.optional().describe('Default: the latest.') },
  output: is.wrapper,
  async run({ version, ...key }, context) {
    const { site, table } = await context.table(key);
    const chosen =
      version === undefined ? table : (await site.versions(table)).find((each) => each.version === version);
    if (chosen) return chosen.wrapper;
    throw new OperationError('not-found', `${key.table} has no version ${version}. Its latest is ${table.version}.`);
  },
});
