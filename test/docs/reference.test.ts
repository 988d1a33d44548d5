import { expect, test } from 'vitest';
import { parseWrapper } from '../../packages/wrapper/src/index.js';
import { blocksOf, manual, read, tracked } from './pages.js';

test('the documented wrapper is one', () => {
  expect(parseWrapper(blocksOf('docs/wrapper-format.md')[0].code).fields[0].name).toBe('weight');
});

test('every code that the source gives is in the reference', () => {
  const given = tracked('*/src/*.ts')
    .filter((file) => !/^(apps\/(cli|studio)|packages\/evaluation)\//.test(file))
    .flatMap((file) => [
      ...read(file).matchAll(/(?:\bcode: |new \w+Error\(\s*|new Refusal\(\s*\w+,\s*)'([a-z]+-[a-z-]+)'/g),
    ])
    .map(([, code]) => code);
  expect(given.length).toBeGreaterThan(100);
  const reference = read('docs/reference/codes.md');
  expect(given.filter((code) => !reference.includes(`| \`${code}\` |`))).toEqual([]);
});

test('every flag that the manual names is in the reference', () => {
  const commands = read('docs/reference/commands.md');
  const named = manual
    .filter((page) => !/README|accuracy|benchmarks|installing/.test(page))
    .flatMap((page) => [...read(page).matchAll(/`(--[a-z\d-]+)/g)].map(([, flag]) => flag));
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((flag) => !new RegExp(`${flag}[ \`]`).test(commands))).toEqual([]);
});
