// The files of `export --format markdown`, and of its download.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileNamesOf, markdownFile, type SiteTablesOptions, type TextFile } from '@ternary/export';
import { LOOK_AHEAD } from '@ternary/export/internal';
import { recordOf, schemaNamed } from '@ternary/schemas';
import type { Site, StoredTable } from '@ternary/store';
import type { PageLimits } from '@ternary/wrapper';
import { Templates } from '../indexing/templates.js';
import { readTokens } from '../page-tokens.js';
import { tableNamed } from '../spec/stored.js';

export interface MarkdownOptions extends PageLimits, Pick<SiteTablesOptions, 'typing'> {
  /** Only the pages of the table of this name, or the `unmatched` ones. */
  readonly table?: string;
}

export interface MarkdownExport {
  readonly names: readonly string[];
  files(): AsyncGenerator<TextFile>;
}

async function* recordsOf(site: Site, table: StoredTable | null) {
  for (let offset = 0, total = 1; offset < total; offset += LOOK_AHEAD) {
    const batch = await site.browse({ table, offset, limit: LOOK_AHEAD });
    yield* batch.records;
    total = batch.total;
  }
}

/** Give it a snapshot of the site. */
export async function markdownToExport(site: Site, options: MarkdownOptions): Promise<MarkdownExport> {
  const tables = await site.tables();
  const all = [...tables, null];
  const chosen =
    options.table === undefined ? all : [options.table === 'unmatched' ? null : tableNamed(tables, options.table)];
  // Names are given among all pages, so that a page has the same one whichever table is asked for.
  const sources = new Map(all.map((table) => [table, [] as string[]]));
  for (const [table, own] of sources)
    for await (const { result } of site.records({ table })) own.push(result.source ?? '');
  const names = fileNamesOf([...sources.values()].flat());
  const nameOf = (source: string | null) => names.get(source ?? '') as string;
  const article = schemaNamed('article');
  const schema = { ...article, fields: article.fields.filter(({ name }) => name === 'title' || name === 'markdown') };
  const templates = new Templates(site, options);

  async function* files(): AsyncGenerator<TextFile> {
    const written = new Set<string>();
    for (const table of chosen) {
      const typing = table && options.typing?.(table, (await site.browse({ table, limit: LOOK_AHEAD })).records);
      for await (const { result, pageId } of recordsOf(site, table)) {
        // SQLite answers without a turn of the event loop, and Ctrl-C is heard only in one.
        await nextTurn();
        const name = nameOf(result.source);
        if (written.has(name)) continue;
        written.add(name);
        const page = await site.backlog().page(pageId);
        const tokens = readTokens(page, options);
        const template = (await templates.of(table?.id ?? null)).content;
        const data = tokens instanceof Error ? {} : recordOf(schema, tokens, page, template).data;
        const row = { ...(typing?.type(result) ?? result), table: table?.name ?? null };
        yield { name, text: markdownFile(row, data.title?.toString() ?? null, data.markdown?.toString() ?? '') };
      }
    }
  }
  return { names: chosen.flatMap((table) => sources.get(table) ?? []).map(nameOf), files };
}
