import { gridOf } from '@ternary/page';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutated, mutatedJson, runs, unlessRefused } from '../../../test/mutations.js';
import {
  explain,
  extract,
  learn,
  parseWrapper,
  placesOf,
  repair,
  serializeWrapper,
  tokensOf,
  typeResults,
  WrapperError,
} from '../src/index.js';
import { products, shopPage } from './pages.js';

const learnt = learn(products.slice(0, 5));
const pages = [
  products[6],
  shopPage('../shop-redesigned/products/casserole.html'),
  '<p>Nothing here',
  '<?xml version="1.0"?><a b="c">d</a>',
];

const EXPRESSIONS = [
  '<html> .*',
  '.* </html>',
  '.* <[]>',
  '<{*}> .*',
  '[^ /p]* <p>',
  '[^ /li]* </li> .*',
  '[^ {text()}]* <{text()}> .*',
  "[^ '']* <''> .*",
  '.* <li> [^ li]*',
  '[^]* <[]> .*',
  '. . . <{*}> .*',
  '(.* - .* li .*) <li> .*',
  '[^ {[table-column=x]}]* <{[table-column=x]}> .*',
  '.* <p> .*',
];
/** Values that the format allows, or nearly, and that learning never writes. */
const SETTINGS = {
  ...Object.fromEntries(['find', 'each', 'until', 'except', '0'].map((key) => [key, EXPRESSIONS])),
  ...Object.fromEntries(['weight', 'fill', 'covers', 'resilience'].map((key) => [key, [0, 1, 5e-324]])),
  name: ['__proto__', 'constructor', 'toString', 'a.b', '0', ' '],
  type: ['value', 'values', 'records', 'group'],
  extent: ['line', 'siblings'],
  source: ['json-ld', 'state'],
  length: [
    [0, 0],
    [9, 1],
    [-1, -1],
    [1e308, -1e308],
  ],
  patterns: [[], [''], ['(']],
  landmarks: [[], EXPRESSIONS.slice(0, -1)],
  names: [{}, { '': 0 }, { constructor: 1 }],
};

/** Each wrapper has few fields, so that an edit is likely to matter, and has the keys that learning seldom writes. */
const rare = { extent: 'line', until: EXPRESSIONS[5], source: 'state', after: ['a'], before: 'e', pick: 'number' };
const valid = fc
  .tuple(
    fc.subarray([...learnt.fields], { minLength: 1, maxLength: 3 }),
    fc.subarray(Object.entries(rare), { maxLength: 2 }),
    fc.nat(3),
  )
  .map(([chosen, keys, shape]) => {
    const fields = chosen.map((field) =>
      'rules' in field
        ? { ...field, rules: field.rules.map((rule) => ({ ...rule, ...Object.fromEntries(keys) })) }
        : field,
    );
    if (shape === 0) return { ...learnt, fields: [{ name: 'group', type: 'group', fill: 1, fields }] };
    const earlier = [{ fields: chosen, template: learnt.template }];
    return {
      ...learnt,
      fields,
      ...(shape === 1 && { earlier, template: { pages: 1, landmarks: EXPRESSIONS.slice(0, 3) } }),
    };
  });

test('any file is refused with a code, or is a wrapper that extracts, explains and is saved again', () => {
  const texts = mutated(
    valid.map((each) => JSON.stringify(each)),
    [...'"{}[],:<>*.', 'null'],
  );
  let opened = 0;
  const property = fc.property(fc.oneof({ arbitrary: mutatedJson(valid, SETTINGS), weight: 5 }, texts), (file) => {
    const wrapper = unlessRefused(WrapperError, () => parseWrapper(file));
    if (!wrapper) return;
    expect(parseWrapper(serializeWrapper(wrapper))).toEqual(wrapper);
    const names = wrapper.fields.map(({ name }) => name).sort();
    for (const page of pages) {
      const result = extract(wrapper, page);
      expect(Object.keys(result.data).sort()).toEqual(names);
      expect(Object.values(result.confidence).filter((each) => !(each >= 0 && each <= 1))).toEqual([]);
      expect(explain(wrapper, { page }).result).toEqual(result);
      for (const { from, to } of placesOf(wrapper, page, result.data)) expect(from).toBeLessThanOrEqual(to);
      expect(typeResults(wrapper, [result]).results).toHaveLength(1);
    }
    if (opened++ % 10 === 0) unlessRefused(WrapperError, () => repair(wrapper, pages.slice(0, 2)));
  });
  fc.assert(property, runs(80));
  expect(opened).toBeGreaterThan(runs(80).numRuns / 10);
});

const product = products[6].content.toString();

test.each([
  ['a landmark that nothing is', { ...learnt, template: { pages: 1, landmarks: ['[^]* <[]> .*'] } }, product],
  ['piled accents', learnt, product.replace('</h1>', `${'\u0301\u0316'.repeat(300_000)}</h1>`)],
  ['a number of megabytes', learnt, product.replace(/(?<=€\d)/, '1,'.repeat(3_000_000))],
])('%s leaves the other fields as they are', (_, wrapper, page) => {
  const { weight } = extract(learnt, product).data;
  expect(weight).toMatch(/g$/);
  expect(extract(wrapper, page).data.weight).toBe(weight);
});

test.each([
  `<tr>${'<th colspan=1000>h'.repeat(50_000)}<tr><td>a<td>b`,
  `<tr><th>a<th>b${'<tr><td rowspan=0>a<td>b'.repeat(30_000)}`,
])('a table whose spans cover far more than it holds has no grid (%#)', (rows) => {
  expect(gridOf(tokensOf({ content: `<table>${rows}</table>` })).cells.size).toBe(0);
});
