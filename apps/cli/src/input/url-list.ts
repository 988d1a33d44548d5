// The file of `--urls`: one address a line, or a sheet with a column of them.
import { CliError } from '../failure.js';
import { withoutCredentials } from './credentials.js';
import { readLines } from './lines.js';

const SEPARATORS = ['\t', ';', ','];
/** As a heading, these mark the pages among several columns of addresses. */
const PAGE_HEADING = /^(urls?|links?|address|page|source|loc)$/i;

const isAddress = (text: string) => /^https?:\/\//i.test(text);

/** Commas and semicolons are legal in an address, so only a heading or a tab shows that they divide columns. */
async function columnOf(lines: readonly string[], path: string): Promise<string[] | undefined> {
  const first = lines.findIndex((line) => /https?:\/\//i.test(line));
  const heading = lines[first - 1] ?? '';
  const delimiter = lines[first]?.includes('\t') ? '\t' : SEPARATORS.find((mark) => heading.includes(mark));
  if (!delimiter) return undefined;
  const { parse } = await import('csv-parse/sync');
  const rowsOf = (some: readonly string[]): string[][] => {
    try {
      const rows: string[][] = parse(some.join('\n'), { delimiter, relax_column_count: true, relax_quotes: true });
      return rows.map((cells) => cells.map((cell) => cell.trim()));
    } catch {
      throw new CliError('failed', `A quote in ${path} is never closed. Close it, or put one address on each line.`);
    }
  };
  const [[names = []], rows] = [rowsOf([heading]), rowsOf(lines.slice(first))];
  const columns = [...rows[0].keys()].filter((nth) => isAddress(rows[0][nth]));
  const column = columns.find((nth) => PAGE_HEADING.test(names[nth] ?? '')) ?? columns[0] ?? 0;
  // Lines come trimmed, so a row that starts with a tab has lost its first cell.
  const cellOf = (cells: string[]) =>
    (delimiter === '\t' && !isAddress(cells[column] ?? '') && cells.find(isAddress)) || cells[column];
  return rows.flatMap((cells) => cellOf(cells) || []);
}

function plainList(lines: readonly string[]): string[] {
  const urls = lines
    .map((line) =>
      line
        .replace(/\s#(?:\s.*)?$/, '')
        .replace(/^"(.*)"$/, '$1')
        .trim(),
    )
    .filter(Boolean);
  // A title, and the heading of a spreadsheet's column. An address that lacks its scheme has a dot inside a word.
  const start = urls.findIndex((line) => /\S[./]\p{L}/u.test(line) || isAddress(line));
  return urls.slice(Math.max(start, 0));
}

export async function readUrls(path: string): Promise<string[]> {
  const lines = (await readLines(path, 'addresses')).filter((line) => !/^(#|sep=.$|```)/.test(line));
  const urls = (await columnOf(lines, path)) ?? plainList(lines);
  const bad = urls.find((url) => !isAddress(url) || !URL.canParse(url));
  if (bad === undefined) return urls;
  const cause = `"${withoutCredentials(bad)}" in ${path} is not a web address`;
  throw new CliError('failed', `${cause}. Put one on each line, starting with http:// or https://.`);
}
