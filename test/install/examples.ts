// The examples of a package's README. Every `ts` block is a whole program, which is also valid JavaScript.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { newDatabase } from '../postgres.js';
import { run } from './projects.js';

/** A statement with its value in a comment, on its line or the next. */
const CLAIM = /^(\S.*);[ \n]\/\/ (.*)$/gm;

export function examplesOf(project: string, name: string): string[] {
  const readme = readFileSync(join(project, 'node_modules/@ternary', name, 'README.md'), 'utf8');
  return [...readme.matchAll(/^```[tj]s\n([\s\S]*?)^```/gm)].map(([, code]) => code);
}

/** Fails unless each has a claim, and every claim holds. */
export async function runExamples(project: string, name: string): Promise<void> {
  const examples = examplesOf(project, name);
  expect(examples).not.toEqual([]);
  for (const [nth, code] of examples.entries()) {
    expect(code).toMatch(CLAIM);
    const file = `${name}-${nth}.js`;
    const checked = code.replace(CLAIM, 'assert.deepStrictEqual($1, $2);');
    writeFileSync(join(project, file), `import assert from 'node:assert';\n${checked}`);
    const env = code.includes('DATABASE_URL') ? { DATABASE_URL: await newDatabase() } : {};
    await run(project, process.execPath, [file], env);
  }
}
