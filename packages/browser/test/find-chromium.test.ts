import { basename, dirname } from 'node:path';
import { expect, it } from 'vitest';
import { createBrowserFetcher, findChromium } from '../src/index.js';

/** Stands in for a browser. */
const PROGRAM = process.execPath;

it('takes a path or a command, and prefers it to TERNARY_BROWSER', () => {
  expect(findChromium(undefined, { TERNARY_BROWSER: PROGRAM })).toBe(PROGRAM);
  expect(findChromium(basename(PROGRAM), { PATH: dirname(PROGRAM), TERNARY_BROWSER: 'other' })).toBe(PROGRAM);
});

it('does not fall back on another browser than the one asked for', () => {
  expect(() => findChromium(dirname(PROGRAM))).toThrow(expect.objectContaining({ code: 'no-browser' }));
  expect(() => findChromium(undefined, { TERNARY_BROWSER: 'missing' })).toThrow('which TERNARY_BROWSER names');
});

it('says so when the program is not a browser', async () => {
  await expect(createBrowserFetcher({ executablePath: PROGRAM })).rejects.toMatchObject({ code: 'no-start' });
});
