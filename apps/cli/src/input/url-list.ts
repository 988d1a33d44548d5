// The file of `--urls`: one address a line, or a sheet with a column of them.
import { CliError } from '../failure.js';
import { withoutCredentials } from './credentials.js';
import { readRawLines, unquoted } from './lines.js';

const SEPARATORS = ['\t', ';', ','];
/** As a heading, these mark the pages among several columns of addresses. */
const PAGE_HEADING = /^(urls?|links?|address|page|source|loc)$/i;

const isAddress = (text: string) => /^https?:\/\//i.test(text);
const isComment = (line: string) => /^\s*#/.test(line);

/** Commas and semicolons are legal in an address, so only a heading or a tab shows that they divide columns. */
async function columnOf(lines: readonly string[], path: string): Promise<string[] | undefined> {
  const first = lines.findIndex((line) => !isComment(line) && /https?:\/\//i.test(line));
  if (first < 0) return undefined;
  const above = lines.slice(0, first).filter((line) => !isComment(line));
  const delimiters = SEPARATORS.filter((mark) => above.some((line) => line.includes(mark)));
  if (lines[first].trim().includes('\t')) delimiters.push('\t');
  let isUnclosed = false;
  for (const [nth, delimiter] of delimiters.entries()) {
    const rows = await rowsOf(lines, delimiter);
    isUnclosed ||= !rows;
    const start = rows?.findIndex((cells) => cells.some(isAddress)) ?? -1;
    if (!rows || start < 0) continue;
    const names = rows[start - 1] ?? [];
    const isLastResort = delimiter === '\t' && nth === delimiters.length - 1 && rows[start].length > 1;
    if (names.length < 2 && !isLastResort) continue;
    const columns = [...rows[start].keys()].filter((at) => isAddress(rows[start][at]));
    const column = columns.find((at) => PAGE_HEADING.test(names[at] ?? '')) ?? columns[0];
    // A hand aligns columns with as many tabs as it takes.
    const cellOf = (cells: string[]) =>
      (delimiter === '\t' && !isAddress(cells[column] ?? '') && cells.find(isAddress)) || cells[column];
    return rows.slice(start).flatMap((cells) => cellOf(cells) || []);
  }
  if (!isUnclosed) return undefined;
  throw new CliError('failed', `A quote in ${path} is never closed. Close it, or put one address on each line.`);
}

/** Undefined if a quote is never closed. */
async function rowsOf(lines: readonly string[], delimiter: string): Promise<string[][] | undefined> {
  const { parse } = await import('csv-parse/sync');
  const lenient = { relax_column_count: true, relax_quotes: true, comment: '#', comment_no_infix: true };
  try {
    const rows: string[][] = parse(lines.join('\n'), { delimiter, ...lenient });
    return rows.map((cells) => cells.map((cell) => cell.trim())).filter((cells) => cells.some(Boolean));
  } catch {
    return undefined;
  }
}

function plainList(lines: readonly string[]): string[] {
  const urls = lines
    .filter((line) => !isComment(line))
    .map((line) => line.trim())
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
  const lines = (await readRawLines(path, 'addresses')).filter((line) => !/^(sep=.$|```)/.test(line)).map(unquoted);
  const urls = (await columnOf(lines, path)) ?? plainList(lines);
  if (urls.length === 0) throw new CliError('failed', `${path} has no addresses. Put one on each line.`);
  const isHeading = (line: string) => line.split(/["\s]*[\t;,]["\s]*/).some((name) => PAGE_HEADING.test(name));
  if (isHeading(urls[urls.length - 1]) && !urls.some((url) => url.includes('://')))
    throw new CliError('failed', `${path} has a heading, but no addresses below it. Put one in each row.`);
  const bad = urls.find((url) => !isAddress(url) || !URL.canParse(url));
  if (bad === undefined) return urls;
  const cause = `"${withoutCredentials(bad)}" in ${path} is not a web address`;
  throw new CliError('failed', `${cause}. Put one on each line, starting with http:// or https://.`);
}
