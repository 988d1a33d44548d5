import { type CrawlProgress, type Frontier, progressAfter, type QueuedUrl, type UrlRecord } from './frontier.js';

/** A frontier that lasts as long as the process, and keeps no pages. */
export function memoryFrontier(): Frontier {
  const records = new Map<string, UrlRecord>();
  const notes = new Map<string, string>();
  /** An entry is stale once `records` holds another for its URL. */
  const rounds = new Map<number, QueuedUrl[]>();
  /** The keys of `rounds`, ascending. */
  const order: number[] = [];
  let cursor = { round: 0, entry: 0 };
  let progress: CrawlProgress = { pages: 0, queued: 0, known: 0 };

  function enqueue(entry: QueuedUrl): void {
    const entries = rounds.get(entry.round);
    if (entries) return void entries.push(entry);
    rounds.set(entry.round, [entry]);
    order.splice(order.findLastIndex((round) => round < entry.round) + 1, 0, entry.round);
  }

  return {
    async open() {
      cursor = { round: 0, entry: 0 };
      return progress;
    },
    async take(count, lastRound) {
      const taken: QueuedUrl[] = [];
      for (const round of order) {
        if (round > lastRound || taken.length === count) break;
        if (round < cursor.round) continue;
        const entries = rounds.get(round) ?? [];
        for (let entry = round === cursor.round ? cursor.entry : 0; entry < entries.length && taken.length < count; ) {
          const next = entries[entry++];
          if (records.get(next.url) !== next) continue;
          taken.push(next);
          cursor = { round, entry };
        }
      }
      return taken;
    },
    lookUp: async (urls) => pick(records, urls),
    recall: async (keys) => pick(notes, keys),
    async commit(step) {
      for (const { record } of step.records) {
        records.set(record.url, record);
        if (record.state === 'queued') enqueue(record);
      }
      for (const [key, value] of step.notes) notes.set(key, value);
      progress = progressAfter(progress, step);
      return progress;
    },
  };
}

function pick<Value>(all: ReadonlyMap<string, Value>, keys: readonly string[]): Map<string, Value> {
  const found = new Map<string, Value>();
  for (const key of keys) {
    const value = all.get(key);
    if (value !== undefined) found.set(key, value);
  }
  return found;
}
