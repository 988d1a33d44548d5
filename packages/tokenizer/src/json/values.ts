// JSON that keeps the digits of its numbers.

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
  for (let at = json.indexOf('"', quote + 1); at >= 0; at = json.indexOf('"', at + 1)) {
    let before = at - 1;
    while (json[before] === '\\') before--;
    if ((at - before) % 2 === 1) return at + 1;
  }
  return json.length;
}

/** Puts the marked numbers in place. A reviver would, but makes parsing several times as slow. */
function withWrittenNumbers(parsed: Json): Json {
  const holders = [parsed as Record<string, unknown>];
  for (let holder = holders.pop(); holder; holder = holders.pop()) {
    for (const key of Object.keys(holder)) {
      const value = holder[key] as Record<string, unknown> | null;
      if (typeof value !== 'object' || value === null) continue;
      const digits = value[DIGITS_KEY];
      if (typeof digits === 'string') holder[key] = new WrittenNumber(digits);
      else holders.push(value);
    }
  }
  return parsed;
}

/** As `JSON.parse`. */
export function parseExactly(json: string): Json {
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
  return withWrittenNumbers(JSON.parse(marked + json.slice(from)));
}
