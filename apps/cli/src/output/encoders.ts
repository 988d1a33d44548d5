import {
  createEncoder as createFileEncoder,
  type Encoder,
  type ExportTable,
  encodeTables,
  type Output,
  type Shape,
} from '@ternary/export';
import { CliError } from '../failure.js';
import type { Format } from '../flags.js';
import { tell } from '../terminal/messages.js';
import { printsNewFile } from './print.js';

const NOT_FOR_A_TERMINAL: ReadonlySet<string> = new Set(['xlsx', 'parquet', 'warc']);

/** Call it before the work starts, when the results are to go to standard output. */
export function refuseTerminal(format: string | undefined, wayOut = `Add > data.${format} to save it`): void {
  if (format !== undefined && NOT_FOR_A_TERMINAL.has(format) && process.stdout.isTTY) {
    throw new CliError('usage', `A terminal cannot show ${format}. ${wayOut}.`);
  }
}

/** `destination` names the file in notes about it. Without one, the output is for standard output. */
export async function createEncoder(format: Format, shapes: readonly Shape[], destination?: string): Promise<Encoder> {
  if (destination === undefined) refuseTerminal(format);
  if (format === 'table') return (await import('./text-table.js')).tableEncoder(shapes);
  const onNote = (note: string) => tell(`warning: ${destination === undefined ? '' : `${destination}: `}${note}`);
  return createFileEncoder(format, shapes, { onNote, byteOrderMark: destination !== undefined || printsNewFile() });
}

export function encoded(tables: readonly ExportTable[], format: Format, destination?: string): AsyncGenerator<Output> {
  return encodeTables(tables, (shapes) => createEncoder(format, shapes, destination));
}
