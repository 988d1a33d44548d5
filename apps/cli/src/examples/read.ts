import { readFile } from 'node:fs/promises';
import { decode } from '@ternary/tokenizer';
import type { Entry } from './entry.js';
import { parseJson } from './json.js';

export async function readExamples(path: string): Promise<Entry[]> {
  return parseJson(decode(await readFile(path)).text, path);
}
