// One row for each product, with what each shop asks for it.
import type { Store } from '@ternary/store';
import type { Money, Stock } from '@ternary/values';
import { OperationError } from '../operations/errors.js';
import { cellIn, priceIn, stockIn, textIn } from '../rows/cells.js';
import { nameOf } from '../rows/history.js';
import { labelsOf, placeNamed, type RowTable, rowTableOf, rowTablesOf } from '../rows/tables.js';
import { type Member, productsIn } from './products.js';
import { type Rates, worthBeside } from './rates.js';

/** A price that has not been seen for a week is old. */
const DEFAULT_MAX_AGE_MS = 7 * 86_400_000;
/** A match with less confidence awaits a person's word. */
export const SURE_MATCH = 0.7;

export interface CompareOptions {
  /** Each is a site, `SITE#TABLE`, or a table's name. Default: every site that has prices. */
  readonly shops?: readonly (string | number)[];
  /** What one unit of each currency is worth in any common one, by its code or its sign. `none` is for prices that name no currency. */
  readonly rates?: Rates;
  readonly maxAgeMs?: number;
}

export interface Offer {
  readonly shop: string;
  /** The id of its row. */
  readonly row: number;
  readonly name: string | null;
  readonly url: string;
  /** As the shop writes it. */
  readonly text: string | null;
  readonly price: Money | null;
  readonly stock: Stock | null;
  /** That it is the same product as the others. */
  readonly confidence: number;
  /** An offer with any of these does not win. */
  readonly doubts: readonly ('old' | 'price' | 'match')[];
}

export interface Product {
  readonly name: string | null;
  /** In the order of the shops. */
  readonly offers: readonly Offer[];
  /** The shops with the lowest price, of those that have it in stock at a price beyond doubt. */
  readonly cheapest: readonly string[];
  /** From the lowest of those prices to the highest, in the currency of the lowest. */
  readonly spread: Money | null;
  /** Whether its prices are in currencies that have no rates, and so were not ranked. */
  readonly needsRates: boolean;
}

export interface Comparison {
  readonly shops: readonly {
    readonly name: string;
    readonly site: number;
    readonly address: string;
    readonly table: string;
  }[];
  /** Those that the most shops have come first. */
  readonly products: readonly Product[];
}

export const mayWin = (offer: Offer): offer is Offer & { price: Money } =>
  offer.price !== null && offer.doubts.length === 0 && offer.stock !== 'OutOfStock';

function ranked(offers: readonly Offer[], rates: CompareOptions['rates']): Omit<Product, 'name' | 'offers'> {
  const open = offers.length > 1 ? offers.filter(mayWin) : [];
  const worths = open.map(({ price }) => worthBeside(price, open[0].price, rates));
  if (!worths.every((worth) => worth !== undefined)) return { cheapest: [], spread: null, needsRates: true };
  const best = open.filter((_, nth) => worths[nth] === Math.min(...worths));
  const highest = best[0] && Math.max(...open.map(({ price }) => worthBeside(price, best[0].price, rates) ?? 0));
  const spread =
    open.length > 1 ? { ...best[0].price, amount: Math.round(100 * (highest - best[0].price.amount)) / 100 } : null;
  return { cheapest: best.map(({ shop }) => shop), spread, needsRates: false };
}

export async function compareTables(
  store: Store,
  tables: readonly RowTable[],
  options: CompareOptions,
): Promise<Comparison> {
  const { rates, maxAgeMs = DEFAULT_MAX_AGE_MS } = options;
  const labels = labelsOf([...new Map(tables.map(({ site }) => [site.id, site])).values()]);
  const sites = [...new Set(tables.map(({ site }) => site.id))];
  const shops = tables.map(({ site, table }) => {
    const name = labels[sites.indexOf(site.id)] + (tables.length > sites.length ? `#${table.name}` : '');
    return { name, site: site.id, address: site.address, table: table.name };
  });
  const areOld: boolean[] = [];
  for (const { site } of tables) {
    const runs = await site.runs();
    const readAt = runs.find(({ stage }) => stage === 'finished')?.finishedAt ?? '';
    areOld.push(runs[0].failure !== null || !(Date.now() - Date.parse(readAt) <= maxAgeMs));
  }
  function offerOf({ shop, row, confidence }: Member): Offer {
    const [{ roles }, { name, url }] = [tables[shop], nameOf(tables[shop], row)];
    const isDoubted = (column?: string) => cellIn(row.doubted, column) !== undefined;
    const cells = textIn(row.doubted, roles.price) ? { ...row.cells, ...row.doubted } : row.cells;
    const doubts = {
      old: areOld[shop] || row.state === 'kept',
      price: isDoubted(roles.price),
      match: confidence < SURE_MATCH,
    };
    return {
      ...{ shop: shops[shop].name, row: row.id, name, url, confidence },
      ...{
        text: textIn(cells, roles.price) ?? null,
        price: priceIn(cells, roles) ?? null,
        stock: stockIn(row.cells, roles) ?? null,
      },
      doubts: (['old', 'price', 'match'] as const).filter((doubt) => doubts[doubt]),
    };
  }
  const products = productsIn(tables, await store.rows().verdicts()).map((members) => {
    const offers = members.map(offerOf);
    return { name: offers[0].name, offers, ...ranked(offers, rates) };
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    shops,
    products: products.sort((a, b) => b.offers.length - a.offers.length || compare(a.name ?? '', b.name ?? '')),
  };
}

export async function compare(store: Store, options: CompareOptions = {}): Promise<Comparison> {
  const tables = new Map<number, RowTable>();
  const add = (table: RowTable) => tables.set(table.table.id, table);
  for (const name of options.shops ?? []) {
    const { site, table: named } = await placeNamed(store, name);
    const table = await rowTableOf(store, site, named);
    if (table.roles.price === undefined)
      throw new OperationError(
        'invalid-request',
        `The table ${table.table.name} of ${site.address} has no prices. Name another as SITE#TABLE, or teach it a price.`,
      );
    add(table);
  }
  for (const site of options.shops?.length ? [] : await store.sites())
    if ((await rowTablesOf(store, site)).some(({ roles }) => roles.price !== undefined))
      add(await rowTableOf(store, site));
  if (tables.size < 2)
    throw new OperationError(
      'invalid-request',
      `A comparison takes two shops with prices, and ${tables.size === 1 ? 'there is one' : 'there are none'}. Scrape another into the same database.`,
    );
  return compareTables(store, [...tables.values()], options);
}
