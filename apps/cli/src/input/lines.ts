import { readFile } from 'node:fs/promises';
import { decode } from '@ternary/tokenizer';
import { CliError, systemReason } from '../failure.js';

/** Every line as it stands, in whatever encoding an editor saved it. */
export async function readRawLines(path: string, what: string): Promise<string[]> {
  const bytes = await readFile(path).catch((error) => {
    throw new CliError('failed', `Cannot read the ${what} in ${path}: ${systemReason(error)}.`);
  });
  return decode(bytes).text.split(/[\r\n]+/);
}

/** `#` starts a comment only before a space, since `#tea` may be a term. */
export async function readLines(path: string, what: string): Promise<string[]> {
  const lines = (await readRawLines(path, what))
    .map((line) => line.trim())
    .filter((line) => !/^(?:#+(?:\s|$)|$)/.test(line))
    .map(unquoted);
  if (lines.length === 0) throw new CliError('failed', `${path} has no ${what}. Put one on each line.`);
  return lines;
}

/** A spreadsheet quotes a cell that has a comma or a quote. Other quotes may be part of a search. */
export function unquoted(line: string): string {
  const cell = /^"((?:[^"]|"")*)"$/.exec(line)?.[1];
  return cell && /[,"]/.test(cell) ? cell.replaceAll('""', '"') : line;
}
