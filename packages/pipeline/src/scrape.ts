import { setImmediate as nextTurn } from 'node:timers/promises';
import { extract, type LearnWarning, type PageLimits, type Result, type Wrapper } from '@ternary/wrapper';
import { type Arrivals, type Miss, noExamplesError, type Progress, unmatchedResult } from './arrival.js';
import { collect } from './collect.js';
import { nameTables } from './table-names.js';
import { learnTemplates } from './templates.js';

export interface ScrapeOptions extends PageLimits {
  /** Use this wrapper for every page, and learn nothing. `name` is what to call its table, if that is free. */
  given?: { wrapper: Wrapper; name?: string };
  /** A field with less confidence than this, from 0 to 1, is left empty, with a warning. */
  minConfidence?: number;
  /** Keep every column of the templates that have no examples: navigation, boilerplate and duplicates too. */
  all?: boolean;
  /** Some pages were meant to have examples: fail if none of those can be read. */
  hasExamples?: boolean;
  /** Called for each example that is of no use. */
  onWarning?(warning: LearnWarning): void;
  /** Names that a table must not get, such as those of files that are in the way. */
  isNameTaken?(name: string): boolean;
  onProgress?(progress: Progress): void;
}

export interface Table {
  /** Unique, safe as a file name, never `unmatched`, and the same for the same pages. */
  name: string;
  wrapper: Wrapper;
}

export interface Placement {
  /** Null for an unmatched page, whose warnings say why. */
  table: Table | null;
  result: Result;
}

export interface Scrape {
  /** Those learnt from examples first, and then the template with the most pages. */
  tables: readonly Table[];
  pagesRead: number;
  misses: readonly Miss[];
  /** Extracts as it goes, table by table: one placement for each page that was read or is `unreadable`. */
  placements(): AsyncGenerator<Placement>;
}

/** From a site's pages to tables: groups the pages by template, and learns a wrapper for each. */
export async function scrape(arrivals: Arrivals, options: ScrapeOptions = {}): Promise<Scrape> {
  const { given, all, hasExamples, minConfidence, isNameTaken, onProgress, onWarning } = options;
  const limits = { maxBytes: options.maxBytes, maxDepth: options.maxDepth };
  const { pages: collected, misses } = await collect(arrivals, limits, onProgress);
  if (hasExamples && !collected.some(({ page }) => page.examples)) throw noExamplesError();
  const { templates, leftovers } = given
    ? { templates: [{ wrapper: given.wrapper, pages: collected.map(({ page }) => page) }], leftovers: [] }
    : learnTemplates(collected, { ...limits, all, onWarning }, onProgress);
  const titles = new Map(collected.map(({ page, title }) => [page, title]));
  const names = nameTables(
    templates.map(({ wrapper, pages }) => ({
      pages,
      titles: pages.map((page) => titles.get(page) ?? ''),
      fields: wrapper.fields,
      preferred: given?.name,
    })),
    isNameTaken,
  );
  const tables = templates.map(({ wrapper }, index) => ({ name: names[index], wrapper }));

  async function* placements(): AsyncGenerator<Placement> {
    const total = templates.reduce((sum, { pages }) => sum + pages.length, 0);
    let done = 0;
    for (const [index, table] of tables.entries()) {
      for (const page of templates[index].pages) {
        // Nothing here waits for I/O, so without this a signal or another request would wait for the whole site.
        await nextTurn();
        const result = extract(table.wrapper, page, { ...limits, minConfidence });
        onProgress?.({ stage: 'extract', done: ++done, total });
        yield result.status === 'unmatched'
          ? { table: null, result: { ...result, data: {}, confidence: {} } }
          : { table, result };
      }
    }
    for (const { pages, code, message } of leftovers) {
      for (const { source } of pages) yield { table: null, result: unmatchedResult(source, code, message) };
    }
    for (const { type, source, reason, message } of misses) {
      if (type === 'unreadable') yield { table: null, result: unmatchedResult(source, reason, message) };
    }
  }

  return { tables, pagesRead: collected.length, misses, placements };
}
