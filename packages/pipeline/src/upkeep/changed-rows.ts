// What a change of rules does to a table's stored rows.
import type { Site } from '@ternary/store';
import type { Data } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';

const BATCH = 1000;

/** How many rows have got a value of the field, have another one, and have lost theirs. */
export interface ChangedRows {
  readonly field: string;
  filled: number;
  changed: number;
  emptied: number;
}

/** By page, each field's value as text, which is empty for none. */
async function cellsOf(site: Site, name: string, fields: readonly string[]): Promise<Map<number, string[]>> {
  const table = (await site.tables()).find((each) => each.name === name);
  const textsOf = (data: Data) => fields.map((field) => (hasValue(data[field]) ? JSON.stringify(data[field]) : ''));
  const cells = new Map<number, string[]>();
  for (let [offset, total] = [0, 1]; table && offset < total; offset += BATCH) {
    const found = await site.browse({ table, offset, limit: BATCH });
    total = found.total;
    for (const { pageId, result } of found.records) cells.set(pageId, textsOf(result.data));
  }
  return cells;
}

/** Makes a change to a table, and counts what it does to these fields. */
export async function changedRows(
  site: Site,
  table: string,
  fields: readonly string[],
  change: () => Promise<void>,
): Promise<ChangedRows[]> {
  const read = async () => (fields.length > 0 ? cellsOf(site, table, fields) : new Map<number, string[]>());
  const before = await read();
  await change();
  const counts = fields.map((field) => ({ field, filled: 0, changed: 0, emptied: 0 }));
  for (const [page, cells] of await read())
    for (const [nth, now] of cells.entries()) {
      const old = before.get(page)?.[nth] ?? '';
      if (now !== old) counts[nth][old === '' ? 'filled' : now === '' ? 'emptied' : 'changed']++;
    }
  return counts;
}
