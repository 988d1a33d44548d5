// Works off the pages that the search index has yet to take in.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LOOK_AHEAD } from '@ternary/export/internal';
import { type SearchDocument, SearchIndex } from '@ternary/search';
import type { Site, StoredRecord, StoredTable, StoreError } from '@ternary/store';
import type { Backlog, BacklogEntry } from '@ternary/store/internal';
import type { PageLimits } from '@ternary/wrapper';
import { IN_TURN, inputOf, type PageTask, type Pool, performHere } from '../running/page-task.js';
import type { Control } from '../source.js';
import { pageIdOf, type TableModel } from './documents.js';
import { type Indexed, indexerOf, type PageToIndex } from './page-content.js';
import { ranksOf } from './ranks.js';
import { Templates } from './templates.js';

/** Entries read at once; and the characters of text after which a batch is written, which bound its memory. */
const BATCH = { entries: 100, characters: 2_000_000 };

export interface IndexingOptions extends Control, PageLimits {
  readonly pool?: Pool;
}

interface Batch {
  readonly entries: Pick<BacklogEntry, 'pageId' | 'ticket'>[];
  readonly add: SearchDocument[];
  readonly remove: string[];
  readonly links: Map<number, string[]>;
  characters: number;
}

const newBatch = (): Batch => ({ entries: [], add: [], remove: [], links: new Map(), characters: 0 });

async function* entriesOf(backlog: Backlog): AsyncGenerator<BacklogEntry> {
  for (let entries = await backlog.entries(0, BATCH.entries); entries.length > 0; ) {
    yield* entries;
    entries = await backlog.entries(entries[entries.length - 1].pageId, BATCH.entries);
  }
}

async function* itemsOf(backlog: Backlog, total: number, { signal }: Control) {
  let queued = total;
  for await (const entry of entriesOf(backlog)) {
    await nextTurn();
    signal?.throwIfAborted();
    const { record, identity, hasLinks, page, bytes } = entry;
    const item = { input: { record, identity, hasLinks }, bytes: 0, queued: --queued, entry };
    yield record ? { ...item, stored: page, bytes } : item;
  }
}

async function modelOf(site: Site, templates: Templates, table: StoredTable | undefined): Promise<TableModel> {
  const model = { address: site.address, template: await templates.of(table?.id ?? null) };
  if (!table) return model;
  const records: StoredRecord[] = [];
  for await (const record of site.records({ table })) if (records.push(record) >= LOOK_AHEAD) break;
  const lang = new Set(records.map((record) => record.lang)).size === 1 ? records[0].lang : undefined;
  const { name, wrapper } = table;
  const results = records.map(({ result }) => ({ ...result, confidence: {}, warnings: [] }));
  return { ...model, table: { name, wrapper, results, lang } };
}

async function indexing(site: Site, limits: PageLimits): Promise<PageTask<PageToIndex, Indexed>> {
  const [templates, tables] = [new Templates(site, limits), await site.tables()];
  const read = (id: number | null) =>
    modelOf(
      site,
      templates,
      tables.find((table) => table.id === id),
    );
  return {
    name: 'index',
    perform: indexerOf({ limits, models: read }),
    async setup() {
      const models = new Map<number | null, TableModel>();
      for (const id of await site.backlog().tableIds()) models.set(id, await read(id));
      return { limits, models };
    },
    failed: () => undefined,
  };
}

/** The last batch brings the link ranks with it, so that an empty backlog means that they are up to date too. */
async function write(backlog: Backlog, { entries, add, remove, links }: Batch, isLast: boolean): Promise<void> {
  await backlog.addLinks(links);
  const ranks = isLast ? await ranksOf(backlog) : undefined;
  const rankOf = ranks && ((id: string) => ranks(pageIdOf(id)));
  await new SearchIndex(backlog.settling(entries)).update({ add, remove, rankOf });
}

export async function catchUp(site: Site, options: IndexingOptions): Promise<void> {
  const { signal, onProgress, maxBytes, maxDepth, pool = IN_TURN } = options;
  const backlog = site.backlog();
  const total = await backlog.size();
  const task = await indexing(site, { maxBytes, maxDepth });
  let [batch, done] = [newBatch(), 0];
  try {
    for await (const [item, output] of pool.map(task, itemsOf(backlog, total, options))) {
      const { pageId, ticket, identity } = item.entry;
      if (batch.characters >= BATCH.characters) {
        await write(backlog, batch, false);
        batch = newBatch();
      }
      signal?.throwIfAborted();
      onProgress?.({ stage: 'index', done: ++done, total });
      const redone = output === 'no-model' ? await performHere(task, await inputOf<PageToIndex>(item)) : output;
      const made = redone === 'no-model' ? undefined : redone;
      batch.entries.push({ pageId, ticket });
      batch.characters += made?.characters ?? JSON.stringify(identity).length;
      // Also when it is added again, since it may have fewer rows now.
      batch.remove.push(identity);
      for (const document of made?.documents ?? []) batch.add.push(document);
      if (made?.links) batch.links.set(pageId, made.links);
    }
    await write(backlog, batch, true);
  } catch (error) {
    // Whoever got there first finishes the job, or leaves it on the list.
    if ((error as StoreError).code !== 'busy') throw error;
  }
}
