// JSON Lines as people save them, in bounded memory.
import { createReadStream } from 'node:fs';
import { decode } from '@ternary/tokenizer';
import jsonc, { type ParseError } from 'jsonc-parser';
import { CliError, systemReason } from '../failure.js';

/** One object of the file, or why a line has none. */
export type JsonLine = { readonly line: number } & (
  | { readonly value: Record<string, unknown> }
  | { readonly fault: string }
);

const GZIP = [0x1f, 0x8b];

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 });
  } catch (error) {
    throw new CliError('failed', `Cannot read ${path}: ${systemReason(error)}.`);
  }
}

/** UTF-16 is passed on as UTF-8, so that lines can be cut as bytes. */
async function* withoutUtf16(path: string): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of bytesOf(path)) {
    if (decoder === undefined) {
      const [first, second] = chunk;
      if (first === GZIP[0] && second === GZIP[1])
        throw new CliError(
          'failed',
          `${path} is compressed. Unpack it, or pipe it in with: zcat ${path} | ternary … -`,
        );
      const { encoding } = decode(chunk);
      decoder = encoding.startsWith('utf-16') ? new TextDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** Each line's bytes; null for one that is too long. */
async function* linesOf(path: string, maxBytes: number): AsyncGenerator<Buffer | null> {
  let [parts, size]: [Buffer[], number] = [[], 0];
  let separator: number | undefined;
  const end = () => {
    const line = size > maxBytes ? null : Buffer.concat(parts);
    [parts, size] = [[], 0];
    return line;
  };
  for await (const chunk of withoutUtf16(path)) {
    // Old Macs end lines with a carriage return alone.
    separator ??= chunk.includes(10) ? 10 : chunk.includes(13) ? 13 : undefined;
    for (let from = 0; from < chunk.length; ) {
      const at = separator ? chunk.indexOf(separator, from) : -1;
      const part = chunk.subarray(from, at < 0 ? undefined : at);
      size += part.length;
      if (size <= maxBytes) parts.push(part);
      if (at >= 0) yield end();
      from += part.length + 1;
    }
  }
  yield end();
}

/** Each line, but an indented object whole, with the line where it starts. Null for one that is too long. */
async function* entriesOf(path: string, maxBytes: number): AsyncGenerator<{ line: number; text: string | null }> {
  let line = 0;
  let open: { line: number; text: string | null; indent: number } | undefined;
  for await (const bytes of linesOf(path, maxBytes)) {
    line++;
    const text = bytes && decode(bytes).text;
    const indent = text === null ? Number.POSITIVE_INFINITY : text.search(/\S|$/);
    if (open && (indent > open.indent || /^\s*(\}|$)/.test(text ?? ''))) {
      const whole = open.text === null || text === null ? null : `${open.text}\n${text}`;
      open.text = whole !== null && whole.length <= maxBytes ? whole : null;
      if (indent > open.indent || !text?.trim()) continue;
      yield open;
      open = undefined;
      continue;
    }
    if (open) yield open;
    open = text?.trim() === '{' ? { line, text, indent } : undefined;
    if (!open) yield { line, text };
  }
  if (open) yield open;
}

/** With comments and trailing commas, too. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const errors: ParseError[] = [];
    const value = jsonc.parse(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) throw error;
    return value;
  }
}

/** An array is read too: indented, with one object a line, or all on a single line. */
export async function* readJsonLines(path: string, maxBytes: number): AsyncGenerator<JsonLine> {
  for await (const { line, text: entry } of entriesOf(path, maxBytes)) {
    if (entry === null)
      yield { line, fault: `It is longer than ${maxBytes.toLocaleString('en')} bytes (--max-line-size).` };
    const text = entry?.trim().replace(/,$/, '');
    if (!text || /^([[\]]|```\w*|\p{Cc})$/u.test(text)) continue;
    let values: unknown[];
    try {
      values = [parsed(text)].flat();
    } catch {
      yield { line, fault: 'It is not JSON. Put each object on one line.' };
      continue;
    }
    for (const value of values) {
      const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
      yield isObject ? { line, value: value as Record<string, unknown> } : { line, fault: 'It is not a JSON object.' };
    }
  }
}

/** The value of the first of these keys that an object has, in any case, if it is a text or a number. */
export function textAt(object: Record<string, unknown>, ...names: string[]): { key: string; text: string } | undefined {
  for (const name of names) {
    const key = Object.hasOwn(object, name)
      ? name
      : Object.keys(object).find((each) => each.trim().toLowerCase() === name);
    const value = key === undefined ? undefined : object[key];
    if (key !== undefined && (typeof value === 'string' || typeof value === 'number'))
      return { key, text: String(value) };
  }
  return undefined;
}
