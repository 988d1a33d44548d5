// To an agent a table has one name, such as `1/products`: its site's id, and what that site calls it.
import { OPERATIONS, type Processes } from '@ternary/pipeline/internal';
import * as z from 'zod';
import { notFound, Refusal } from '../refusal.js';

const FULL_NAME = /^(\d{1,9})\/([^/]+)$/;
/** Enough to see what the database holds. */
const TABLES_NAMED = 40;

type Site = number | string;

export interface TableKey {
  readonly site: number;
  readonly table: string;
}

export const nameOf = ({ site, table }: TableKey): string => `${site}/${table}`;

/** The thing with its table's name in full. */
export const named = <Each extends { table: string }>(site: number, each: Each): Each => ({
  ...each,
  table: nameOf({ site, table: each.table }),
});

export function keyIn(name: string): TableKey | undefined {
  const [, site, table] = FULL_NAME.exec(name) ?? [];
  return table ? { site: Number(site), table } : undefined;
}

export const tableInput: { table: z.ZodString; site: z.ZodOptional<z.ZodType<Site | undefined>> } = {
  table: z.string().describe("The table's name, such as 1/products."),
  site: OPERATIONS.listTables.input.shape.site.describe('Not needed with such a name. With it, `products` will do.'),
};

/** For the tools that take a site's main table, unless they are told which. */
export const placeInput: z.ZodType<Site> = z
  .union([z.int32().min(0), z.string().min(1)])
  .describe('A table such as 1/products; or a site, by its id or a part of its address, for its main table.');

/** For the tools that work on a whole site, in place of their `site`. */
export const siteByTable: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe('In place of site: one of its tables, such as 1/products. It stands for the whole site.');

export class TableNames {
  readonly #processes: Processes;

  constructor(processes: Processes) {
    this.#processes = processes;
  }

  async #sites(site?: Site) {
    return (await this.#processes.run('work', 'listTables', { site })).sites;
  }

  async siteId(site: Site): Promise<number> {
    return (await this.#sites(site))[0].id;
  }

  /** A short name needs its `site`, unless only one site has it. `isPast` allows one that the site no longer has. */
  async keyOf({ site, table: name }: { site?: Site; table: string }, isPast = false): Promise<TableKey> {
    const full = keyIn(name);
    const [sites, table] = [await this.#sites(site ?? full?.site), full?.table ?? name];
    if (full && sites[0].id !== full.site)
      throw new Refusal(400, 'invalid-request', `${name} is no table of the site ${site}. Give the table alone.`);
    const isAny = table === 'unmatched' || (isPast && sites.length === 1);
    const owners = sites.filter(({ tables }) => isAny || tables.includes(table));
    if (owners.length === 1) return { site: owners[0].id, table };
    const all = sites.flatMap(({ id, tables }) => tables.map((each) => ({ site: id, table: each })));
    const choices = (owners.length > 0 ? owners.map(({ id }) => ({ site: id, table })) : all).map(nameOf);
    const list = choices.slice(0, TABLES_NAMED).join(', ') + (choices.length > TABLES_NAMED ? ', or see `sites`' : '');
    const advice = list ? `Choose from ${list}.` : 'Scrape a site first.';
    throw owners.length > 0
      ? new Refusal(400, 'several-sites', `Several sites have a table ${table}. ${advice}`)
      : notFound(`There is no table ${name}. ${advice}`);
  }

  /** The table that a request names, as its `table` or in place of its `site`; or undefined if it names none. */
  async tableIn({ site, table }: { site?: Site; table?: string }): Promise<TableKey | undefined> {
    if (table !== undefined) return this.keyOf({ site, table });
    // `8080/shop` may be a part of an address instead.
    return typeof site === 'string' && keyIn(site) ? this.keyOf({ table: site }).catch(() => undefined) : undefined;
  }

  /** The site that a request names, itself or by one of its tables. */
  async siteIn(request: { site?: Site; table?: string }): Promise<Site | undefined> {
    return (await this.tableIn(request))?.site ?? request.site;
  }

  /** As the operations on rows take a table. */
  async placeOf(place: Site): Promise<Site> {
    if (typeof place === 'number' || !keyIn(place)) return place;
    const { site, table } = await this.keyOf({ table: place });
    return `${(await this.#sites(site))[0].address}#${table}`;
  }

  /** Names in full the table of a row, which knows its site by the address. */
  async rowNamer(): Promise<<Row extends { site: string; table: string }>(row: Row) => Row> {
    const ids = new Map((await this.#sites()).map(({ id, address }) => [address, id]));
    return (row) => named(ids.get(row.site) as number, row);
  }
}
