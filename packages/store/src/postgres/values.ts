// PostgreSQL's text cannot hold NUL, which a server's headers and a page's attributes can. So NUL is stored as \x01\x01,
// and \x01 as \x01\x02, which keeps the order of texts. JSON has neither, and is stored as it is.
import type { CustomTypesConfig, types } from 'pg';

const ESCAPE = '\u0001';
const ESCAPED_NUL = '\u0001\u0001';
const ESCAPED_ESCAPE = '\u0001\u0002';
const ESCAPED = new RegExp(`${ESCAPED_NUL}|${ESCAPED_ESCAPE}`, 'g');

export function toParameter(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll(ESCAPE, ESCAPED_ESCAPE).replaceAll('\0', ESCAPED_NUL) : value;
}

function fromText(text: string): string {
  return text.includes(ESCAPE) ? text.replace(ESCAPED, (pair) => (pair === ESCAPED_NUL ? '\0' : ESCAPE)) : text;
}

/** Counts and ids come as numbers, as they do from SQLite. None comes near 2^53. */
export function parsersFrom(usual: typeof types): CustomTypesConfig {
  const own: Record<number, (text: string) => unknown> = {
    [usual.builtins.INT8]: Number,
    [usual.builtins.TEXT]: fromText,
  };
  return { getTypeParser: (id: number) => own[id] ?? usual.getTypeParser(id) };
}
