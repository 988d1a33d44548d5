import { expect, test } from 'vitest';
import { parseWrapper } from '../../packages/wrapper/src/index.js';
import { blocksOf, manual, read, tracked } from './pages.js';

test('the documented wrapper is one', () => {
  expect(parseWrapper(blocksOf('docs/wrapper-format.md')[0].code).fields[0].name).toBe('weight');
});

test('every error code is in the manual', () => {
  const declared = tracked('packages/*/src/*errors.ts').flatMap((file) => {
    const unions =
      read(file)
        .replace(/\/\*[\s\S]*?\*\//g, '')
        .match(/type \w+(Code|Reason) =[^;]*/g) ?? [];
    return [...unions.join().matchAll(/'([a-z-]+)'/g)].map(([, code]) => code);
  });
  const refused = tracked('apps/server/src/*.ts').flatMap((file) =>
    [...read(file).matchAll(/new Refusal\(\s*(?!499)\w+,\s*'([a-z-]+)'/g)].map(([, code]) => code),
  );
  expect(Math.min(declared.length, refused.length)).toBeGreaterThan(10);
  const text = manual.map(read).join();
  expect([...declared, ...refused].filter((code) => !text.includes(`\`${code}\``))).toEqual([]);
});
