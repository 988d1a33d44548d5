// Works off the pages that the search index has yet to take in.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type SearchDocument, SearchIndex } from '@ternary/search';
import type { Site, StoreError } from '@ternary/store';
import type { Backlog, BacklogEntry } from '@ternary/store/internal';
import type { PageLimits } from '@ternary/wrapper';
import { IN_TURN, type PageTask, type Pool } from '../running/page-task.js';
import type { Control } from '../source.js';
import { DocumentMaker, pageIdOf } from './documents.js';
import { contentReaderOf, type PageContent, type PageToIndex } from './page-content.js';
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

async function* itemsOf(backlog: Backlog, templates: Templates, total: number, { signal }: Control) {
  let queued = total;
  for await (const entry of entriesOf(backlog)) {
    await nextTurn();
    signal?.throwIfAborted();
    const page = entry.record ? await backlog.page(entry.pageId) : undefined;
    const template = entry.record && (await templates.of(entry.record.tableId)).content;
    yield {
      input: { page, identity: entry.identity, template },
      bytes: page?.content.length ?? 0,
      queued: --queued,
      entry,
    };
  }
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
  const limits = { maxBytes, maxDepth };
  const backlog = site.backlog();
  const total = await backlog.size();
  const templates = new Templates(site, limits);
  const maker = new DocumentMaker(site, await site.tables(), templates);
  const task: PageTask<PageToIndex, PageContent | undefined> = {
    name: 'index',
    perform: contentReaderOf(limits),
    setup: () => limits,
    failed: () => undefined,
  };
  let [batch, done] = [newBatch(), 0];
  try {
    for await (const [{ entry, input }, content] of pool.map(task, itemsOf(backlog, templates, total, options))) {
      const { pageId, ticket, identity, record } = entry;
      if (batch.characters >= BATCH.characters) {
        await write(backlog, batch, false);
        batch = newBatch();
      }
      signal?.throwIfAborted();
      onProgress?.({ stage: 'index', done: ++done, total });
      const made = record && input.page && content && (await maker.make(input.page, content, identity, record));
      batch.entries.push({ pageId, ticket });
      for (const each of made ?? [identity]) batch.characters += JSON.stringify(each).length;
      // Also when it is added again, since it may have fewer rows now.
      batch.remove.push(identity);
      for (const document of made ?? []) batch.add.push(document);
      if (made && content) batch.links.set(pageId, content.links);
    }
    await write(backlog, batch, true);
  } catch (error) {
    // Whoever got there first finishes the job, or leaves it on the list.
    if ((error as StoreError).code !== 'busy') throw error;
  }
}
