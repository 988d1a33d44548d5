// A list that changes while it is read gives some records on two of its pages. Each is one row.
import { createHash } from 'node:crypto';
import { listAddressOf } from '@ternary/crawler/internal';
import type { StoredTable } from '@ternary/store';
import type { Draft, NewRecord } from '@ternary/store/internal';
import { type Data, rowListOf } from '@ternary/wrapper';

/** Ends the basis of a record that has lost rows. Its page is then extracted in each pass, for the other page may lose them. */
const THINNED = '*';
const BATCH_RECORDS = 50;
/** The most keys that are remembered of one table, at some 60 bytes each. The oldest are forgotten first. */
const MAX_KEYS = 2_000_000;

const ID = /^(_?id|uuid|guid)$/i;

/** Whether a record has left some of its page's rows to other pages. */
export const isThinned = ({ basis }: { readonly basis: string }): boolean => basis.endsWith(THINNED);

const isData = (contentType = '') => /json|(?<!xhtml\+)xml/.test(contentType);

/** Records that differ in any value are both kept: one id may have a row for each day, as in a history of prices. */
function keyOf(record: Data, list: string): string {
  return createHash('sha256')
    .update(JSON.stringify([list, record]))
    .digest()
    .toString('latin1', 0, 12);
}

/**
 * Equal records may be several things, as equal measurements are. They are one only if their page has no two alike;
 * and, if they have no id, only where two pages overlap: at the start or the end.
 */
function withoutRepeats(records: readonly Data[], keys: readonly string[], seen: ReadonlySet<string>): Data[] {
  if (new Set(keys).size < keys.length) return [...records];
  const [first, last] = [keys.findIndex((key) => !seen.has(key)), keys.findLastIndex((key) => !seen.has(key))];
  const hasId = (record: Data) => Object.entries(record).some(([name, value]) => value && ID.test(name));
  const isAtEdge = (nth: number) => records.length > 1 && (nth < first || nth > last);
  return records.filter((record, nth) => !(seen.has(keys[nth]) && (hasId(record) || isAtEdge(nth))));
}

async function isOfData(draft: Draft, table: StoredTable): Promise<boolean> {
  for await (const { id, url } of draft.pageStates(table))
    return url !== null && isData((await draft.page(id)).contentType);
  return false;
}

/** In a table of an API or a feed, leaves each record to the first page that has it. A page that this run has read comes before one that it has not. */
export async function dropRepeats(draft: Draft, table: StoredTable): Promise<void> {
  const list = rowListOf(table.wrapper.fields)?.name;
  if (list === undefined || !(await isOfData(draft, table))) return;
  const seen = new Set<string>();
  const batch: NewRecord[] = [];
  for (const isSeen of [true, false]) {
    for await (const { url, ...record } of draft.records(table, isSeen)) {
      const { result, basis } = record;
      const [records, address] = [(result.data[list] ?? []) as Data[], url && listAddressOf(url)];
      if (!address || result.status === 'unmatched') continue;
      const keys = records.map((each) => keyOf(each, address));
      const own = withoutRepeats(records, keys, seen);
      for (const key of keys) seen.add(key);
      for (const key of seen.size > MAX_KEYS ? seen : []) if (seen.delete(key) && seen.size <= MAX_KEYS / 2) break;
      if (own.length === records.length) continue;
      const thinned = { ...result, data: { ...result.data, [list]: own } };
      batch.push({ ...record, result: thinned, basis: isThinned(record) ? basis : basis + THINNED });
      if (batch.length >= BATCH_RECORDS) await draft.saveRecords(batch.splice(0));
    }
  }
  await draft.saveRecords(batch);
}
