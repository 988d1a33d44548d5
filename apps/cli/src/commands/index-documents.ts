import { existsSync } from 'node:fs';
import { type SearchDocument, SearchIndex } from '@ternary/search';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { withStore } from '../input/database.js';
import { documentOf } from '../input/documents.js';
import { readJsonLines } from '../input/json-lines.js';
import { missingMessage } from '../input/locations.js';
import { count, showProgress, tell } from '../terminal/messages.js';

interface IndexFlags extends DbFlags {
  delete?: string[];
  lang?: string;
  strict?: boolean;
  maxLineSize: number;
}

/** The lines that are named. A file of the wrong kind has a fault on every one. */
const FAULTS_SHOWN = 5;

async function* documentsIn(files: readonly string[], flags: IndexFlags): AsyncGenerator<SearchDocument> {
  const faults: string[] = [];
  let [done, skipped] = [0, 0];
  for (const file of files) {
    for await (const read of readJsonLines(file, flags.maxLineSize)) {
      const document = 'value' in read ? documentOf(read.value, flags.lang) : undefined;
      if (document) {
        showProgress({ stage: 'documents', done: ++done, total: done });
        yield document;
        continue;
      }
      const fault = `${file}, line ${read.line}: ${'fault' in read ? read.fault : 'It has no "_id" or "id".'}`;
      if (flags.strict) throw new CliError('failed', `${fault} Nothing was indexed, because of --strict.`);
      if (++skipped <= FAULTS_SHOWN) faults.push(fault);
    }
  }
  if (files.length > 0 && done === 0)
    throw new CliError('failed', `There is no document to index. ${faults[0] ?? `${files[0]} is empty.`}`);
  for (const fault of faults) tell(`warning: ${fault}`);
  if (skipped > faults.length) tell(`… and ${count(skipped - faults.length, 'more line')}.`);
}

export async function runIndex(files: readonly string[], flags: IndexFlags): Promise<void> {
  if (files.length === 0 && !flags.delete)
    throw new CliError('usage', 'Give a file of JSON Lines, or an id with --delete.');
  const missing = files.find((file) => file !== '-' && !existsSync(file));
  if (missing !== undefined) throw new CliError('failed', missingMessage(missing));
  await withStore(flags.db, files.length > 0, async (store) => {
    const index = new SearchIndex(store.indexStorage());
    const { added, removed } = await index.update({ remove: flags.delete, add: documentsIn(files, flags) });
    const done = [
      ...(files.length > 0 ? [`Indexed ${count(added, 'document')}.`] : []),
      ...(flags.delete ? [`Removed ${removed} of ${count(flags.delete.length, 'document')}.`] : []),
    ];
    tell(`${done.join(' ')} The index in ${store.name} has ${(await index.count()).toLocaleString('en')}.`);
  });
}
