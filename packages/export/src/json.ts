import type { Encoder } from './encoder.js';
import { safeJson } from './safe-text.js';

export function jsonLinesEncoder(): Encoder {
  return { row: (row) => `${safeJson(row)}\n`, end: () => '' };
}

export function jsonEncoder(): Encoder {
  let rows = 0;
  return {
    row: (row) => `${rows++ === 0 ? '[' : ','}\n${safeJson(row)}`,
    end: () => (rows === 0 ? '[]\n' : '\n]\n'),
  };
}
