// What has happened to a watch's tables since it last looked.
import type { Store } from '@ternary/store';
import { compareTables, mayWin } from '../compare/compare.js';
import { worthBeside } from '../compare/rates.js';
import { type Cells, linkIn, priceIn, textIn } from '../rows/cells.js';
import { type Condition, conditionsMet, type RowChange } from '../rows/conditions.js';
import { columnsChanged } from '../rows/ledger.js';
import type { RowTable } from '../rows/tables.js';
import type { RowEvent } from './message.js';
import type { Memory, Settings } from './settings.js';

/** A row that has changed several times since counts once, from its first values to its last. */
export async function rowEvents(
  store: Store,
  table: RowTable,
  site: string,
  conditions: readonly Condition[],
  [told, upTo]: readonly number[],
): Promise<RowEvent[]> {
  const { roles, versions } = table;
  const rows = new Map(table.rows.map((row) => [row.id, row]));
  const spans = new Map<number, { before?: Cells; after?: Cells }>();
  for (const { before, after } of await store.rows().changesBetween(table.site.id, told, upTo)) {
    if (!rows.has(after.rowId)) continue;
    const first = spans.get(after.rowId) ?? {
      before: before && after.change !== 'added' ? versions.renamed(before) : undefined,
    };
    spans.set(after.rowId, { ...first, after: after.change === 'removed' ? undefined : versions.renamed(after) });
  }
  const changes: (RowChange & { id: number })[] = [];
  for (const [id, { before, after }] of spans) {
    const isPricedAnew = after && priceIn(after, roles) && !(before && priceIn(before, roles));
    const earlier = isPricedAnew ? (await store.rows().versionsOf(id)).filter((version) => version.id <= told) : [];
    const lastPriced = earlier.map((version) => versions.renamed(version)).findLast((cells) => priceIn(cells, roles));
    const fields = before && after ? columnsChanged(before, after, table.table) : [];
    if (before || after) changes.push({ id, before, after, lastPriced, fields });
  }
  const met = await conditionsMet(conditions, changes, roles);
  return changes.flatMap(({ id, before = {}, after = {}, lastPriced = before, fields }, nth) => {
    const isAboutPrice = met[nth].some((kind) => kind === 'fell' || kind === 'below');
    const cells = { ...before, ...after };
    const shown = fields.length > 0 || roles.price === undefined ? fields : [roles.price];
    const event = {
      ...{ kinds: met[nth], site, table: table.table.name, row: id },
      ...{ name: textIn(cells, roles.name) ?? null, url: linkIn(cells, roles, rows.get(id)?.source ?? '') },
      changes: shown.map((field) => ({
        field,
        before: textIn(isAboutPrice && field === roles.price ? lastPriced : before, field) ?? null,
        after: textIn(after, field) ?? null,
      })),
    };
    return met[nth].length > 0 ? event : [];
  });
}

/** Each is told when it begins, and again when the other shop goes lower still. While a price is old or in doubt, all stays as it was. */
export async function undercutEvents(
  store: Store,
  tables: readonly RowTable[],
  { mine, rates }: Settings,
  told: Memory['undercuts'],
): Promise<{ events: RowEvent[]; undercuts: Memory['undercuts'] }> {
  const [events, undercuts] = [[] as RowEvent[], {} as Record<string, number>];
  if (mine.length === 0) return { events, undercuts };
  const { shops, products } = await compareTables(store, tables, { rates });
  const shopOf = (name: string) => shops.findIndex((shop) => shop.name === name);
  for (const { offers } of products) {
    const [ours, theirs] = [true, false].map((isMine) =>
      offers.filter(({ shop }) => mine.includes(shops[shopOf(shop)].site) === isMine),
    );
    for (const [own, other] of ours.flatMap((own) => theirs.map((other) => [own, other]))) {
      const key = `${own.row} ${other.row}`;
      const isSure = own.doubts.length + other.doubts.length === 0;
      if (!isSure && told[key] !== undefined) undercuts[key] = told[key];
      if (
        !isSure ||
        !own.price ||
        !mayWin(other) ||
        !((worthBeside(other.price, own.price, rates) ?? Infinity) < own.price.amount)
      )
        continue;
      undercuts[key] = other.price.amount;
      const { table, roles } = tables[shopOf(other.shop)];
      const changes = [{ field: roles.price ?? '', before: own.text, after: other.text }];
      if (other.price.amount < (told[key] ?? Infinity))
        events.push({
          kinds: ['undercut'],
          site: other.shop,
          table: table.name,
          row: other.row,
          name: other.name,
          url: other.url,
          changes,
        });
    }
  }
  return { events, undercuts };
}
