// Rows across shops, and over time.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { chunksOf, createEncoder, type ExportFormat, encodeTables } from '@ternary/export';
import * as z from 'zod';
import { comparisonAsTable } from '../compare/as-table.js';
import { type CompareOptions, type Comparison, compare as compared } from '../compare/compare.js';
import { judgePair, matchTables, type NamedVerdict, namedVerdicts, type RowPair } from '../compare/match-rows.js';
import { type Narrowing, narrowed } from '../compare/narrow.js';
import { isLoneTable } from '../placement/lone-pages.js';
import { rolesOf } from '../rows/cells.js';
import {
  historyOfSighting,
  pruneHistory as pruned,
  type RowHistory,
  rowHistory,
  type Sighting,
} from '../rows/history.js';
import { labelsOf } from '../rows/tables.js';
import { durationOf } from '../watch/schedule.js';
import type { Context } from './context.js';
import { type Operation, operation, type Shape } from './operation.js';
import * as is from './schemas.js';

type Name = string | number;
type Shops = Pick<CompareOptions, 'rates'> & Narrowing & { shops?: readonly Name[]; maxAge?: string };
type Compared = Comparison & Pick<ReturnType<typeof narrowed>, 'counts'> & { total: number; currencies: string[] };

export const tableName: z.ZodType<Name> = z
  .union([is.id, z.string().min(1)])
  .describe('A site, by its id or a part of its address; or `SITE#TABLE`.');
export const rates: z.ZodOptional<z.ZodType<Record<string, number>>> = z
  .record(z.string().min(1).max(8), z.number().positive())
  .optional()
  .describe(
    'What one unit of each currency is worth, such as {"EUR": 1, "USD": 0.92}. `none` is for prices that name no currency.',
  );

const rowName = {
  id: z.int().describe('It lasts across runs and redesigns.'),
  site: z.string(),
  table: z.string(),
  name: z.string().nullable(),
  url: z.string(),
};
const shop = z.object({ name: z.string(), site: z.int(), address: z.string(), table: z.string() });
const money = z.object({ amount: z.number(), currency: z.string().nullable() }).nullable();
const shops: Shape<Shops> = {
  shops: is.list(tableName).optional().describe('Default: every site that has prices.'),
  rates,
  maxAge: z.string().optional().describe('A price that has not been seen for this long is old. Default: 7d.'),
  q: is.words,
  only: z
    .enum(['shared', 'doubtful'])
    .optional()
    .describe('Only products that several shops have, or only those with a match to confirm or refuse.'),
};

async function comparisonOf({ maxAge, q, only, ...options }: Shops, context: Context) {
  const maxAgeMs = maxAge === undefined ? undefined : durationOf(maxAge, 'maxAge');
  const { shops, products } = await compared(await context.store(), { ...options, maxAgeMs });
  const prices = products.flatMap(({ offers }) => offers.flatMap(({ price }) => price ?? []));
  const currencies = [...new Set(prices.map(({ currency }) => currency ?? 'none'))];
  return { shops, currencies, ...narrowed(products, { q, only }) };
}

export const matchRows: Operation<Record<'left' | 'right', Name> & is.Stretch, { total: number; pairs: RowPair[] }> =
  operation({
    summary: 'Find the rows of two tables that are the same thing',
    input: { left: tableName, right: tableName, ...is.stretch(100) },
    output: z.object({
      total: z.int(),
      pairs: z.array(
        z.object({
          left: z.object(rowName),
          right: z.object(rowName),
          confidence: z.number(),
          reasons: is.list(z.string()),
        }),
      ),
    }),
    async run({ left, right, offset, limit }, context) {
      const pairs = await matchTables(await context.store(), left, right);
      return { total: pairs.length, pairs: pairs.slice(offset, offset + limit) };
    },
  });

export const judgeMatch: Operation<Record<'left' | 'right', number> & { same: boolean | null }, is.Nothing> = operation(
  {
    summary: 'Say that two rows are the same thing, or are not; that holds from then on',
    input: {
      left: is.id.describe('The id of a row.'),
      right: is.id,
      same: z.boolean().nullable().describe('Null forgets what was said.'),
    },
    output: z.object({}),
    run: async ({ left, right, same }, context) =>
      judgePair(await context.store(), [left, right], same).then(() => ({})),
  },
);

export const listVerdicts: Operation<is.Nothing, { verdicts: NamedVerdict[] }> = operation({
  summary: 'List the pairs of rows that were said to be the same thing, or not to be',
  input: {},
  output: z.object({
    verdicts: z.array(z.object({ left: z.object(rowName), right: z.object(rowName), same: z.boolean() })),
  }),
  run: async (_, context) => ({ verdicts: await namedVerdicts(await context.store()) }),
});

export const listShops: Operation<is.Nothing, Pick<Comparison, 'shops'>> = operation({
  summary: 'List the tables that have prices, and so can be compared',
  input: {},
  output: z.object({ shops: is.list(shop) }),
  async run(_, context) {
    const sites = await (await context.store()).sites();
    const [labels, shops] = [labelsOf(sites), []] as [string[], Comparison['shops'][number][]];
    for (const [nth, site] of sites.entries())
      for (const table of await site.tables())
        if (!isLoneTable(table) && rolesOf(table.wrapper).price !== undefined)
          shops.push({ name: labels[nth], site: site.id, address: site.address, table: table.name });
    return { shops };
  },
});

export const compare: Operation<Shops & is.Stretch, Compared> = operation({
  summary: 'Compare the prices of shops, product by product',
  input: { ...shops, ...is.stretch(100) },
  output: z.object({
    shops: is.list(shop),
    total: z.int(),
    counts: z.object({ all: z.int(), shared: z.int(), doubtful: z.int() }).describe('For each choice of `only`.'),
    currencies: z.array(z.string()).describe('Of all the prices, as `rates` names them.'),
    products: is.list(
      z.object({
        name: z.string().nullable(),
        offers: is.list(
          z.object({
            ...{ shop: z.string(), row: z.int(), name: z.string().nullable(), url: z.string() },
            ...{
              text: z.string().nullable(),
              price: money,
              stock: z.enum(['InStock', 'OutOfStock']).nullable(),
              confidence: z.number(),
            },
            doubts: is.list(z.enum(['old', 'price', 'match'])).describe('An offer with any of these does not win.'),
          }),
        ),
        cheapest: is.list(z.string()),
        spread: money,
        needsRates: z.boolean().describe('Its prices are in several currencies, and were not ranked.'),
      }),
    ),
  }),
  async run({ offset, limit, ...options }, context) {
    const { products, ...comparison } = await comparisonOf(options, context);
    return { ...comparison, total: products.length, products: products.slice(offset, offset + limit) };
  },
});

export const exportComparison: Operation<Shops & { format: ExportFormat; path: string }, { fileName: string }> =
  operation({
    summary: 'Download a comparison',
    // The app chooses the path, and never a request.
    input: { ...shops, format: z.enum(['csv', 'xlsx', 'parquet', 'json', 'jsonl']).default('csv'), path: z.string() },
    output: z.object({ fileName: z.string() }),
    async run({ format, path, ...options }, context) {
      const table = comparisonAsTable(await comparisonOf(options, context));
      async function* chunks() {
        for await (const output of encodeTables([table], (shapes) =>
          createEncoder(format, shapes, { byteOrderMark: true }),
        ))
          yield* chunksOf(output);
      }
      await pipeline(chunks(), createWriteStream(path));
      return { fileName: `comparison.${format}` };
    },
  });

const history: z.ZodType<RowHistory> = z.object({
  ...rowName,
  price: z.string().nullable().describe('The field that has its price.'),
  seenAt: z.string(),
  versions: is.list(
    z.object({
      ...{
        run: z.int(),
        at: z.string(),
        change: z.enum(['added', 'changed', 'removed']),
        fields: is.list(z.string()),
      },
      data: z.record(z.string(), z.string().nullable()),
      typed: is.data as z.ZodType<RowHistory['versions'][number]['typed']>,
    }),
  ),
});

export const getHistory: Operation<{ row: Name; site?: Name }, RowHistory> = operation({
  summary: "Get a row's values over time",
  input: {
    row: z.union([is.id, z.string().min(1)]).describe('Its id, or a part of its name or address.'),
    site: tableName.optional(),
  },
  output: history,
  run: async ({ row, site }, context) => rowHistory(await context.store(), row, { site }),
});

export const getRowHistory: Operation<is.TableKey & Sighting, RowHistory> = operation({
  summary: 'Get the values over time of a row that a table or a diff shows',
  input: {
    ...is.tableKey,
    source: z.string().describe('The page that it is on.'),
    values: z.record(z.string(), z.string()).optional().describe('Of a row of a list: its texts, by column.'),
  },
  output: history,
  run: async ({ site, table, ...sighting }, context) =>
    historyOfSighting(await context.store(), await context.site(site), table, sighting),
});

export const pruneHistory: Operation<{ olderThan: string; site?: Name }, { runs: number; versions: number }> =
  operation({
    summary: 'Forget, for good, the runs and the values that are older than some age',
    input: { olderThan: z.string().describe('Such as 90d.'), site: tableName.optional() },
    output: z.object({ runs: z.int(), versions: z.int() }),
    run: async ({ olderThan, site }, context) =>
      pruned(await context.store(), new Date(Date.now() - durationOf(olderThan, 'olderThan')), { site }),
  });
