// A run that takes the place of an unfinished one with other restrictions has that one's pages for its own.
import type { Db } from './schema.js';

/** An older page would pass for today's. */
export const MAX_AGE_MS = 3_600_000;

/** Among the crawl's notes, which end with their run. */
const KEY = 'runs taken over';

/** The numbers of the runs whose pages the site's latest run need not fetch again. */
export async function runsTakenOver(db: Db, siteId: number): Promise<number[]> {
  const notes = db.selectFrom('crawl_notes').select('value').where('site_id', '=', siteId);
  return JSON.parse((await notes.where('key', '=', KEY).executeTakeFirst())?.value ?? '[]');
}

export async function noteTakenOver(trx: Db, siteId: number, runs: readonly number[]): Promise<void> {
  const note = { site_id: siteId, key: KEY, value: JSON.stringify(runs) };
  if (runs.length > 0) await trx.insertInto('crawl_notes').values(note).execute();
}
