import { openIndex } from '@ternary/pipeline';
import { findHits, type HitQuery, type StoredHits } from '@ternary/pipeline/internal';
import { SearchError, type SearchOptions } from '@ternary/search';
import type { Command } from 'commander';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { withStore } from '../input/database.js';
import { readJsonLines, textAt } from '../input/json-lines.js';
import { readLines } from '../input/lines.js';
import { type HitFormat, HitPrinter } from '../output/hits.js';
import { showProgress, tell } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';

interface SearchFlags
  extends DbFlags,
    Pick<SearchOptions, 'sort' | 'ranking' | 'feedback' | 'wordnet' | 'plain' | 'explain'> {
  limit: number;
  offset?: number;
  page?: number;
  format?: HitFormat;
  site?: string;
  table?: string;
  facet?: string[];
  synonyms?: string;
  queries?: string;
  maxQueryLength: number;
}

/** A query is some lines of text, and the rest of its line is an id. */
const MAX_LINE_BYTES = 32 * 2 ** 20;

async function readSynonyms(path: string): Promise<string[][]> {
  const groups = (await readLines(path, 'synonyms')).map((line) =>
    line
      .split(/[,;\t|]|=>?/)
      .map((member) => member.replace(/"/g, ' ').trim())
      .filter(Boolean),
  );
  if (groups.some(({ length }) => length > 1)) return groups;
  throw new CliError(
    'failed',
    `${path} has no synonyms. Put words that mean the same on one line, with commas between them.`,
  );
}

async function optionsOf(flags: SearchFlags, format: HitFormat): Promise<HitQuery> {
  const {
    limit,
    page = 1,
    offset = (page - 1) * limit,
    site,
    table,
    sort,
    ranking,
    feedback,
    wordnet,
    explain,
    maxQueryLength,
  } = flags;
  return {
    ...{ limit, offset, site, table, sort, ranking, feedback, wordnet, explain, maxQueryLength },
    plain: flags.plain || flags.queries !== undefined,
    facets: flags.facet,
    synonyms: flags.synonyms ? await readSynonyms(flags.synonyms) : undefined,
    snippets: format !== 'trec',
    suggest: flags.queries === undefined,
  };
}

/** A query that cannot be run costs only itself. */
async function runQueries(
  search: (text: string) => Promise<StoredHits>,
  path: string,
  printer: HitPrinter,
): Promise<void> {
  let done = 0;
  for await (const read of readJsonLines(path, MAX_LINE_BYTES)) {
    const [id, text] =
      'value' in read ? [textAt(read.value, '_id', 'id', 'qid'), textAt(read.value, 'text', 'query')] : [];
    let fault = 'fault' in read ? read.fault : 'It needs an "_id" and a "text".';
    try {
      if (id && text) {
        // An empty query would list every document, as if each were an answer.
        await printer.add(await search(text.text.trim() || '.'), id.text);
        done++;
        continue;
      }
    } catch (error) {
      if (!(error instanceof SearchError) || error.code !== 'query-too-long') throw error;
      fault = worded(error);
    }
    tell(`warning: ${path}, line ${read.line}: ${fault}`);
  }
  if (done === 0) throw new CliError('failed', `${path} has no query that can be run. Give lines of "_id" and "text".`);
}

export async function runSearch(words: readonly string[], flags: SearchFlags, command: Command): Promise<void> {
  const stray = words.find(
    (word) =>
      /^(--[a-z][a-z-]*(=|$)|-[fho]$)/.test(word) && !process.argv.slice(0, process.argv.indexOf(word)).includes('--'),
  );
  if (stray)
    command.error(`error: unknown option '${stray}'. Write flags in full; to search for it, put -- before the query.`);
  if (flags.queries !== undefined && words.length > 0) throw new CliError('usage', 'Give either a query or --queries.');
  const format = flags.format ?? (process.stdout.isTTY ? 'text' : 'jsonl');
  const options = await optionsOf(flags, format);
  await withStore(flags.db, false, async (store) => {
    const index = await openIndex(store, { onProgress: showProgress });
    if ((await index.count()) === 0)
      tell(`warning: ${store.name} has nothing to search yet. Add to it with scrape or index.`);
    let hasKept = false;
    for (const site of format === 'csv' ? await store.sites() : []) hasKept ||= (await site.keptCount()) > 0;
    const printer = new HitPrinter(format, options.offset ?? 0, hasKept);
    const search = (text: string) => findHits(store, index, text, options);
    if (flags.queries === undefined) await printer.add(await search(words.join(' ')));
    else await runQueries(search, flags.queries, printer);
  });
}
