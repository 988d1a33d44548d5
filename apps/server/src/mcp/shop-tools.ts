// Tools for rows across shops and over time.
import { OPERATIONS } from '@ternary/pipeline/internal';
import * as z from 'zod';
import { named, nameOf, placeInput, siteByTable, type TableNames, tableInput } from './table-names.js';
import { CHANGES, DESTROYS, READS, type Tools } from './tools.js';

export function addShopTools(tools: Tools, names: TableNames): void {
  const { processes } = tools;
  const { judgeMatch, compare, getHistory, pruneHistory } = OPERATIONS;
  const { offset, limit, ...compareOptions } = compare.input.shape;
  async function placeIn({ site, table }: { site?: number | string; table?: string }) {
    const place = table === undefined ? site : nameOf(await names.keyOf({ site, table }));
    return place === undefined ? undefined : names.placeOf(place);
  }

  tools.add('match', {
    title: 'Match the rows of two tables',
    description:
      'Finds the rows of two stored tables that are the same thing, such as one product in two shops. Gives `pairs`, ' +
      'each with both rows, a `confidence` from 0 to 1, and the `reasons`. `judge_match` corrects a pair by the ids of ' +
      'its rows.',
    annotations: READS,
    paged: ['pairs', 10],
    input: { left: placeInput, right: placeInput },
    async run({ left, right, ...stretch }, { signal }) {
      const request = { left: await names.placeOf(left), right: await names.placeOf(right), ...stretch };
      const { total, pairs } = await processes.run('work', 'matchRows', request, { signal });
      const name = await names.rowNamer();
      return { total, pairs: pairs.map((pair) => ({ ...pair, left: name(pair.left), right: name(pair.right) })) };
    },
  });

  tools.add('judge_match', {
    title: 'Say whether two rows are the same thing',
    description:
      'Stores that two rows are the same thing, or are not. From then on `match`, `compare` and the watches follow ' +
      'that. The ids of rows are in the answers of `match` and `compare`.',
    annotations: CHANGES,
    input: { ...judgeMatch.input.shape, right: judgeMatch.input.shape.right.describe('The id of the other row.') },
    run: (request, { signal }) => processes.run('work', 'judgeMatch', request, { signal }),
  });

  tools.add('compare', {
    title: 'Compare the prices of shops',
    description:
      'Compares the prices of scraped shops, product by product. Gives `products`, each with its `offers`, the shops ' +
      'that are `cheapest`, and the `spread` of its prices. An offer with `doubts` (an old price, or an unsure price or ' +
      'match) does not win. Prices in several currencies are ranked only with `rates`.',
    annotations: READS,
    paged: ['products', 10],
    input: {
      ...compareOptions,
      shops: z.array(placeInput).optional().describe('Tables or sites. Default: every site that has prices.'),
    },
    async run({ shops: given, ...query }, { signal }) {
      const shops = given && (await Promise.all(given.map((shop) => names.placeOf(shop))));
      const comparison = await processes.run('work', 'compare', { ...query, shops }, { signal });
      return { ...comparison, shops: comparison.shops.map((shop) => named(shop.site, shop)) };
    },
  });

  tools.add('history', {
    title: "Get a row's values over time",
    description:
      'Gives the `versions` of one row, the oldest first: when it was added, each sure change of its values, and when ' +
      'it was removed. Each has the values as text (`data`) and as numbers, money and dates (`typed`).',
    annotations: READS,
    input: {
      ...getHistory.input.shape,
      site: placeInput.optional().describe('Seek only in this table or site.'),
      table: tableInput.table.optional().describe('Seek only in this table, such as 1/products.'),
    },
    async run({ row, ...place }, { signal }) {
      const history = await processes.run('work', 'getHistory', { row, site: await placeIn(place) }, { signal });
      return (await names.rowNamer())(history);
    },
  });

  tools.add('prune_history', {
    title: 'Forget old history',
    description:
      'Forgets, for good, the runs and the past values that are older than some age. The present records stay. Gives ' +
      'how many `runs` and `versions` were forgotten.',
    annotations: DESTROYS,
    input: {
      ...pruneHistory.input.shape,
      site: placeInput.optional().describe('Only this site, or the whole site of this table. Default: all sites.'),
      table: siteByTable,
    },
    run: async ({ olderThan, ...place }, { signal }) =>
      processes.run('work', 'pruneHistory', { olderThan, site: await placeIn(place) }, { signal }),
  });
}
