// Search results for programs: as JSON, as CSV, and in the run format of TREC.
import { withoutFormula } from '@ternary/export/internal';
import type { StoredHits } from '@ternary/pipeline/internal';
import { stringify } from 'csv-stringify/sync';
import { tell, widthOf } from '../terminal/messages.js';
import { safeJson, safeText } from '../terminal/safe-text.js';
import { drawTable } from '../terminal/table.js';
import { drawHit, drawSummary, matchOf } from './hit-text.js';
import { print, printsNewFile } from './print.js';

export type HitFormat = 'text' | 'table' | 'jsonl' | 'json' | 'csv' | 'trec';

/** TREC's columns are parted by white space. */
const asWord = (id: string) => safeText(id).replace(/\s/g, encodeURIComponent);

const csvRows = (rows: readonly string[][], bom: boolean) =>
  stringify(
    rows.map((row) => row.map((cell) => withoutFormula(safeText(cell)))),
    { bom },
  );

export class HitPrinter {
  readonly #format: HitFormat;
  readonly #offset: number;
  readonly #hasKept: boolean;
  #isFirst = true;

  /** `hasKept` gives a CSV the column `last_seen`. */
  constructor(format: HitFormat, offset: number, hasKept: boolean) {
    this.#hasKept = hasKept;
    this.#format = format;
    this.#offset = offset;
  }

  /** `query` is the id of one of several. */
  async add(result: StoredHits, query?: string): Promise<void> {
    await print(this.#encode(result, query));
    this.#isFirst = false;
    if (query === undefined && this.#format !== 'json')
      tell(drawSummary(result, this.#offset, widthOf(process.stderr)).join('\n'));
  }

  #encode(result: StoredHits, query: string | undefined): string {
    const { hits } = result;
    const rankOf = (nth: number) => this.#offset + nth + 1;
    const width = widthOf(process.stdout);
    const lines = (texts: readonly string[]) => texts.map((text) => `${text}\n`).join('');
    const heading = query === undefined ? [] : [`Query ${safeText(query)}`];
    switch (this.#format) {
      case 'json':
        return lines([safeJson({ query, ...result })]);
      case 'jsonl':
        return lines(hits.map((hit) => safeJson({ query, ...hit })));
      case 'trec':
        return lines(
          hits.map(
            ({ id, score }, nth) =>
              `${asWord(query ?? '1')} Q0 ${asWord(id)} ${rankOf(nth)} ${score.toFixed(6)} ternary`,
          ),
        );
      case 'text':
        return lines([...heading, ...hits.flatMap((hit, nth) => [...drawHit(hit, rankOf(nth), width), ''])]);
      case 'table': {
        const rows = hits.map((hit) => [hit.score.toFixed(2), hit.title, hit.url, matchOf(hit), hit.snippet]);
        return lines([
          ...heading,
          ...(rows.length > 0
            ? drawTable({ columns: ['score', 'title', 'url', 'match', 'snippet'], rows }, width, 2)
            : []),
        ]);
      }
      case 'csv': {
        const own = query === undefined ? [] : [query];
        const ifKept = (cell = '') => (this.#hasKept ? [cell] : []);
        const rows = hits.map(({ url, title, score, snippet, match, lastSeen }) => [
          ...own,
          url,
          title,
          String(score),
          snippet,
          match,
          ...ifKept(lastSeen),
        ]);
        return csvRows(
          [
            ...(this.#isFirst
              ? [[...own.map(() => 'query'), 'url', 'title', 'score', 'snippet', 'match', ...ifKept('last_seen')]]
              : []),
            ...rows,
          ],
          this.#isFirst && printsNewFile(),
        );
      }
    }
  }
}
