// The order of a crawl. URLs of one shape share a lane, and each round takes a few from every lane:
//
//   round 1   /about   /tea/ /coffee/          (lanes: one for each shape)
//   round 2   /tea/?page=2   /item/1 … /item/4
//   round 3   /tea/?page=3   /item/5 … /item/8
//
// So a list is followed to its end while its details are sampled, and no corner of a site can use up the budget. A
// URL's round is fixed when it is found, and is later than that of the page it was found on. So the order does not
// depend on how far requests run ahead.
import type { Ledger } from './ledger.js';

/** As many as the default concurrency, so that a single lane keeps every connection busy. */
const FIRST_QUOTA = 4;
/** The quota grows by one in this many rounds: a crawl that lasts has seen every shape, and needs speed more. */
const ROUNDS_PER_RISE = 16;
/** One sitemap can hold 50,000 URLs, so the next is not needed soon. */
const ROUNDS_PER_SITEMAP = 8;
/** Under a depth limit each depth has rounds of its own, so that a URL is first found by its shortest path. */
export const ROUNDS_PER_DEPTH: number = 2 ** 20;
/** On a site with flat URLs, only the distance from the seed tells lists from details. Past this it tells nothing. */
const MAX_LEVEL = 3;
const MAX_SHAPE_LENGTH = 200;

export const SITEMAP_LANE = 'sitemaps';

/** The host, the first folder, the number of folders and the first parameter's name. */
export function laneOf(url: string, kind: string, level: number): string {
  const [address, query = ''] = url.split('?', 2);
  const [, , host, ...segments] = address.replace(/\/$/, '').split('/');
  const section = segments.length > 1 ? segments[0].replace(/\d+/g, '0') : '';
  const shape = `${host} ${segments.length} ${section} ${query.split('=', 1)[0].replace(/\d+/g, '0')}`;
  return `${kind} ${Math.min(level, MAX_LEVEL)} ${shape.slice(0, MAX_SHAPE_LENGTH)}`;
}

/** Gives a round, no earlier than `first`, to a URL in each of these lanes. */
export async function roundsFor(ledger: Ledger, lanes: readonly string[], first: number): Promise<number[]> {
  const distinct = [...new Set(lanes)];
  const notes = await ledger.notes(distinct.map((lane) => `lane ${lane}`));
  const ends = new Map(distinct.map((lane, i) => [lane, notes[i] ? notes[i].split(' ').map(Number) : [0, 0]]));
  const rounds = lanes.map((lane) => {
    let [round, used] = ends.get(lane) ?? [0, 0];
    const quota = FIRST_QUOTA + Math.floor((round % ROUNDS_PER_DEPTH) / ROUNDS_PER_RISE);
    if (lane === SITEMAP_LANE && used > 0) [round, used] = [round + ROUNDS_PER_SITEMAP, 0];
    else if (used >= quota) [round, used] = [round + 1, 0];
    if (round < first) [round, used] = [first, 0];
    ends.set(lane, [round, used + 1]);
    return round;
  });
  for (const [lane, end] of ends) ledger.note(`lane ${lane}`, end.join(' '));
  return rounds;
}
