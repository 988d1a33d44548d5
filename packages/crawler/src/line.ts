// The front of the queue, as it will be once every step that has ended is committed. With it, a URL can have its turn
// before the step that found it is stored, and the frontier is asked for URLs only once in many turns.
//
//   the line:       round 7: a b c   round 8: d e f   round 9: g        (whole up to round 8)
//   `a` queues x for round 8: it goes behind f.   y for round 9: the frontier will give it, behind g and the rest.
import type { Frontier, QueuedUrl, Step } from './frontier.js';
import type { Ledger } from './ledger.js';

/** URLs to take from the frontier at once, and to keep of a step that queues many. */
const BATCH = 256;
/** The largest round that a 32-bit column holds. */
const ANY_ROUND = 2 ** 31 - 1;

export class Line {
  readonly #frontier: Frontier;
  readonly #ledger: Ledger;
  /** In the order of their turns. No queued URL that is missing comes before any of them. */
  #entries: QueuedUrl[] = [];
  /** Up to this round, every queued URL is in the line, and the frontier has nothing to add. */
  #wholeTo = -1;
  /** The round of the last URL that the frontier gave. It still has to give all of the later rounds. */
  #takenTo = -1;

  constructor(frontier: Frontier, ledger: Ledger) {
    this.#frontier = frontier;
    this.#ledger = ledger;
  }

  get entries(): readonly QueuedUrl[] {
    return this.#entries;
  }

  /** Makes the line this long, if so many URLs are queued. No step may end meanwhile, but a commit may. */
  async fill(length: number): Promise<void> {
    while (this.#entries.length < length && this.#wholeTo < ANY_ROUND) {
      // The frontier's answer may or may not show these.
      const unsure = this.#ledger.uncommitted();
      const count = Math.max(BATCH, length);
      const taken = await this.#frontier.take(count, ANY_ROUND);
      const from = this.#wholeTo;
      this.#takenTo = taken.at(-1)?.round ?? this.#takenTo;
      this.#wholeTo = taken.length < count ? ANY_ROUND : Math.max(from, this.#takenTo - 1);
      const current = taken.filter(({ url, round }) => {
        const latest = unsure.get(url);
        return round > from && (!latest || (latest.state === 'queued' && latest.round === round));
      });
      const held = new Set([...this.#entries, ...current].map(({ url }) => url));
      const unstored = [...unsure.values()].filter(
        (record): record is QueuedUrl =>
          record.state === 'queued' && record.round > from && record.round <= this.#wholeTo && !held.has(record.url),
      );
      this.#add([...current, ...unstored]);
    }
  }

  /** Takes in a step that has ended. The first `keep` entries are not left to the frontier again. */
  follow({ records }: Step, keep: number): void {
    const settled = new Set(records.flatMap(({ record, was }) => (was === 'queued' ? record.url : [])));
    this.#entries = this.#entries.filter(({ url }) => !settled.has(url));
    this.#add(
      records.flatMap(({ record }) => (record.state === 'queued' && record.round <= this.#wholeTo ? record : [])),
    );
    const enough = Math.max(BATCH, keep);
    if (this.#entries.length <= 2 * enough) return;
    const last = Math.max(this.#entries[enough].round, this.#takenTo);
    if (last >= this.#wholeTo) return;
    this.#wholeTo = last;
    this.#entries = this.#entries.filter(({ round }) => round <= last);
  }

  /** Gives up all that is queued, a batch at a time. Every step must have been committed. */
  async *drain(): AsyncGenerator<QueuedUrl[]> {
    for (await this.fill(1); this.#entries.length > 0; await this.fill(1)) yield this.#entries.splice(0);
  }

  /** Each goes to the end of its round. */
  #add(entries: readonly QueuedUrl[]): void {
    if (entries.length > 0) this.#entries = this.#entries.concat(entries).sort((a, b) => a.round - b.round);
  }
}
