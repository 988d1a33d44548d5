import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { linked } from '../scripts/link-chunks.js';

test('a linked chunk has the imports and exports of its module, and its texts stay as they are', async () => {
  const text = '\nimport { x } from "y";\nexport {\n  x\n};\n';
  const code = `import first, { a as b } from "./one.cjs";
import "./effect.cjs";
var text = \`${text}\`;
var later = () => import("./two.cjs");
var all = [first, b, whole.a, join, path.join, import.meta.url];
import * as whole from "./one.cjs";
import path, { join } from "path";
export {
  all as default,
  later,
  text
};
`;
  const asked = [];
  const load = async (specifier) => asked.push(specifier) && { default: 1, a: 2 };
  const exports = await runInThisContext(await linked(code, 'chunk'))(
    load,
    createRequire(import.meta.url),
    'file:///x',
  );
  expect(exports).toMatchObject({ default: [1, 2, 2, join, join, 'file:///x'], text });
  expect(new Set(asked)).toEqual(new Set(['./one.cjs', './effect.cjs']));
  await exports.later();
  expect(asked.at(-1)).toBe('./two.cjs');
});

test.for([
  ['var count = 0;', 'count++;'],
  ['var count;', '[count] = [1];'],
  ['var other, count;', 'count ??= 1;'],
])('an export that importers would not see change fails the build: %s', async ([declaration, change]) => {
  const code = `${declaration}\nfunction next() {\n  ${change}\n}\nexport {\n  count,\n  next\n};\n`;
  await expect(linked(code, 'chunk')).rejects.toThrow('count');
});
