// A table of JSON has a column for each key, also for one that came after it was learnt.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Schema } from '@ternary/schemas';
import type { Site, StoredTable } from '@ternary/store';
import type { Run } from '@ternary/store/internal';
import { NewKeys, schemaSoughtBy } from '@ternary/wrapper';
import { type ChangeOptions, replaceTable } from '../upkeep/apply-wrapper.js';

interface Options extends ChangeOptions {
  /** Whether the site was asked for fields; and for which, if that is known. */
  readonly isAsked: boolean;
  readonly schema?: Schema;
}

/** A table whose columns an examples file or a given wrapper has chosen keeps to those. */
export async function addNewColumns(site: Site, run: Run, table: StoredTable, options: Options): Promise<void> {
  const { maxBytes, maxDepth, signal } = options;
  const schema = schemaSoughtBy(table.wrapper) ?? options.schema;
  if (!new NewKeys(table.wrapper).readsJson || (options.isAsked && !schema)) return;
  const versions = await site.versions(table);
  const isLearnt =
    versions.some(({ origin }) => origin === 'learnt') && (await site.marks(table)).every(({ file }) => !file);
  if (!schema && !isLearnt) return;
  const keys = new NewKeys(table.wrapper, {
    ...{ maxBytes, maxDepth, schema },
    versions: versions.map(({ wrapper }) => wrapper),
  });
  for await (const { pageId } of site.skim({ table })) {
    await nextTurn();
    signal?.throwIfAborted();
    const entry = await site.entry(pageId);
    // Where a key is lost, a new one may be that key under another name, which is for a repair to find.
    if (entry?.result.warnings.every(({ code }) => code !== 'lost')) keys.add(entry.page);
  }
  // As by an edit, the other columns keep their rules.
  if (keys.wrapper !== table.wrapper)
    await replaceTable(site, run, { table: table.name, wrapper: keys.wrapper, origin: 'edited' }, options);
}
