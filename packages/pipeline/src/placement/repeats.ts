// A list that changes while it is read gives some records on two of its pages. Each is one row.
import { createHash } from 'node:crypto';
import { listAddressOf } from '@ternary/crawler/internal';
import type { StoredTable } from '@ternary/store';
import type { Draft, NewRecord } from '@ternary/store/internal';
import { type Data, rowListOf } from '@ternary/wrapper';
import type { Notice } from '../operations/schemas.js';
import { totalOfApi } from '../partial/totals.js';

/** Ends the basis of a record that has lost rows. Its page is then extracted in each pass, for the other page may lose them. */
const THINNED = '*';
const BATCH_RECORDS = 50;
/** The most keys that are remembered of one table, at some 60 bytes each. The oldest are forgotten first. */
const MAX_KEYS = 2_000_000;

/** Two pages that share so many records in a row overlap. A single one may be two equal things. */
const SURE_OVERLAP = 2;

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

/** A record that an earlier page has too, by its place on its own page, and what speaks for the two being one thing. */
interface Repeat {
  readonly nth: number;
  readonly evidence: 'id' | 'overlap' | 'edge';
}

/** The pages of one list. */
interface Listing {
  readonly firstPage: number;
  records: number;
  /** By the page's id. */
  readonly repeats: Map<number, Repeat[]>;
}

/**
 * Equal records may be several things, as equal measurements are. They can be one only if their page has no two alike;
 * and, if they have no id, only where two pages overlap: at the start or the end.
 */
function repeatsIn(records: readonly Data[], keys: readonly string[], seen: ReadonlySet<string>): Repeat[] {
  if (new Set(keys).size < keys.length) return [];
  const [first, last] = [keys.findIndex((key) => !seen.has(key)), keys.findLastIndex((key) => !seen.has(key))];
  return records.flatMap((record, nth): Repeat[] => {
    if (!seen.has(keys[nth])) return [];
    if (Object.entries(record).some(([name, value]) => value && ID.test(name))) return [{ nth, evidence: 'id' }];
    const shared = nth < first ? first : nth > last ? records.length - 1 - last : 0;
    return shared > 0 && records.length > 1 ? [{ nth, evidence: shared >= SURE_OVERLAP ? 'overlap' : 'edge' }] : [];
  });
}

/** What is enough in this list. Its total decides for records with no id: it may count each of them, or have no room for the repeats. */
async function evidenceFor(draft: Draft, { firstPage, records, repeats }: Listing): Promise<Repeat['evidence'][]> {
  const all = [...repeats.values()].flat();
  if (all.every(({ evidence }) => evidence === 'id')) return ['id'];
  // A list that grew while it was read repeats as many records as it gained, so the lowest total counts.
  let total = Number.POSITIVE_INFINITY;
  for (const id of [firstPage, ...repeats.keys()]) total = Math.min(total, totalOfApi(await draft.page(id)) || total);
  if (records === total) return ['id'];
  return records - all.length >= total ? ['id', 'overlap', 'edge'] : ['id', 'overlap'];
}

async function isOfData(draft: Draft, table: StoredTable): Promise<boolean> {
  for await (const { id, url } of draft.pageStates(table))
    return url !== null && isData((await draft.page(id)).contentType);
  return false;
}

/** A page that this run has read comes before one that it has not. */
async function* recordsOf(draft: Draft, table: StoredTable): ReturnType<Draft['records']> {
  for (const isSeen of [true, false]) yield* draft.records(table, isSeen);
}

async function listingsOf(draft: Draft, table: StoredTable, list: string): Promise<Listing[]> {
  const [seen, listings] = [new Set<string>(), new Map<string, Listing>()];
  for await (const { url, pageId, result } of recordsOf(draft, table)) {
    const [records, address] = [(result.data[list] ?? []) as Data[], url && listAddressOf(url)];
    if (!address || result.status === 'unmatched') continue;
    const listing = listings.get(address) ?? { firstPage: pageId, records: 0, repeats: new Map() };
    listings.set(address, listing);
    const keys = records.map((each) => keyOf(each, address));
    const repeats = repeatsIn(records, keys, seen);
    listing.records += records.length;
    if (repeats.length > 0) listing.repeats.set(pageId, repeats);
    for (const key of keys) seen.add(key);
    for (const key of seen.size > MAX_KEYS ? seen : []) if (seen.delete(key) && seen.size <= MAX_KEYS / 2) break;
  }
  return [...listings.values()];
}

/** In a table of an API or a feed, leaves each record to the first page that has it, and says how many were merged so. */
export async function dropRepeats(draft: Draft, table: StoredTable): Promise<Notice[]> {
  const list = rowListOf(table.wrapper.fields)?.name;
  if (list === undefined || !(await isOfData(draft, table))) return [];
  const dropped = new Map<number, Set<number>>();
  for (const listing of await listingsOf(draft, table, list)) {
    const enough = await evidenceFor(draft, listing);
    for (const [pageId, repeats] of listing.repeats) {
      const sure = repeats.flatMap(({ nth, evidence }) => (enough.includes(evidence) ? nth : []));
      if (sure.length > 0) dropped.set(pageId, new Set(sure));
    }
  }
  if (dropped.size === 0) return [];
  const batch: NewRecord[] = [];
  let count = 0;
  for await (const { url, ...record } of recordsOf(draft, table)) {
    const [{ result, basis }, places] = [record, dropped.get(record.pageId)];
    if (!places) continue;
    dropped.delete(record.pageId);
    count += places.size;
    const own = (result.data[list] as Data[]).filter((_, nth) => !places.has(nth));
    const thinned = { ...result, data: { ...result.data, [list]: own } };
    batch.push({ ...record, result: thinned, basis: isThinned(record) ? basis : basis + THINNED });
    if (batch.length >= BATCH_RECORDS) await draft.saveRecords(batch.splice(0));
  }
  await draft.saveRecords(batch);
  const records = count === 1 ? '1 record was' : `${count.toLocaleString('en')} records were`;
  const message = `${table.name}: ${records} merged with the same on another page, since the pages overlap.`;
  return [{ code: 'merged-records', message }];
}
