import type { Field, Result } from '@ternary/wrapper';
import type { Format } from '../flags.js';
import { safeJson } from '../terminal/safe-text.js';

/** A result, and under `scrape` on standard output the name of its table (null when unmatched). */
export type Row = Result & { template?: string | null };

/** The fields of the rows to come. `template` is set when rows of several tables share one output. */
export interface Shape {
  fields: readonly Field[];
  template?: string;
}

/** Turns rows into text piece by piece, so that no format but the table holds them all. */
export interface Encoder {
  row(row: Row): string;
  end(): string;
}

export async function createEncoder(format: Format, shapes: readonly Shape[]): Promise<Encoder> {
  switch (format) {
    case 'jsonl':
      return { row: (row) => `${safeJson(row)}\n`, end: () => '' };
    case 'json':
      return jsonEncoder();
    case 'csv':
      return (await import('./csv.js')).csvEncoder(shapes);
    case 'table':
      return (await import('./text-table.js')).tableEncoder(shapes);
  }
}

function jsonEncoder(): Encoder {
  let rows = 0;
  return {
    row: (row) => `${rows++ === 0 ? '[' : ','}\n${safeJson(row)}`,
    end: () => (rows === 0 ? '[]\n' : '\n]\n'),
  };
}
