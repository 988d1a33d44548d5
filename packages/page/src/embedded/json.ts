import { type Json, parseExactly } from '@ternary/tokenizer';
import { jsonrepair } from 'jsonrepair';

/** Repair is slow on long texts, and those are written by programs that get JSON right. */
const MAX_REPAIRED_LENGTH = 200_000;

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
