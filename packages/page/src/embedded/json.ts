// JSON that keeps the digits of its numbers.
import { jsonrepair } from 'jsonrepair';

/** Repair is slow on long texts, and those are written by programs that get JSON right. */
const MAX_REPAIRED_LENGTH = 200_000;

/** A number that JavaScript would write with other digits, such as `19.90` or `1712345678901234561`. */
export class WrittenNumber {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  toString(): string {
    return this.digits;
  }

  valueOf(): number {
    return Number(this.digits);
  }

  toJSON(): string {
    return this.digits;
  }
}

/** `String(value)` gives any number as it was written. */
export type Json = null | boolean | number | WrittenNumber | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof WrittenNumber);
}

/** A value that may be one thing, several or none, as a list. */
export function listOf(value: Json | undefined): readonly Json[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

const MAY_LOSE_DIGITS = /[:,[]\s*-?(?:\d{16}|\d+\.(?:\d{12}|\d{0,12}0(?!\d)))/;
/** No key of a page's own is a NUL. */
const DIGITS_KEY = '\0';

/** The position after the string that opens at `quote`. */
function stringEnd(json: string, quote: number): number {
  let at = quote + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at + 1;
}

function parseExactly(json: string): Json {
  if (!MAY_LOSE_DIGITS.test(json)) return JSON.parse(json);
  const next = /"|-?\d[\d.eE+-]*/g;
  let [marked, from] = ['', 0];
  for (let match = next.exec(json); match; match = next.exec(json)) {
    const [found] = match;
    if (found === '"') {
      next.lastIndex = stringEnd(json, match.index);
    } else if (String(Number(found)) !== found && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(found)) {
      marked += json.slice(from, match.index) + JSON.stringify({ [DIGITS_KEY]: found });
      from = next.lastIndex;
    }
  }
  if (!from) return JSON.parse(json);
  return JSON.parse(marked + json.slice(from), (_, value) =>
    typeof value?.[DIGITS_KEY] === 'string' ? new WrittenNumber(value[DIGITS_KEY]) : value,
  );
}

/** The object or list of objects in a script, whatever stands around it. Null if there is none, or it is beyond repair. */
export function jsonIn(script: string, repair: boolean): Json {
  const start = script.search(/\{|\[\s*[{"]/);
  if (start < 0) return null;
  const bracket = script[start] === '[' ? script.replace(/\]\]>[\s*/]*$/, '').lastIndexOf(']') : 0;
  const json = script.slice(start, Math.max(script.lastIndexOf('}'), bracket) + 1);
  const attempts = [() => json, ...(repair && json.length <= MAX_REPAIRED_LENGTH ? [() => jsonrepair(json)] : [])];
  for (const attempt of attempts) {
    try {
      return parseExactly(attempt());
    } catch {
      // The next attempt, or the next script.
    }
  }
  return null;
}
