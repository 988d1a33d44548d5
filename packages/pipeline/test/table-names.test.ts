import type { Field } from '@ternary/wrapper';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameTables, withFreeNames } from '../src/table-names.js';

const files = (...sources: string[]) => ({ pages: sources.map((source) => ({ source })), fields: [] });
const urls = (...paths: string[]) => ({
  pages: paths.map((path) => ({ source: `http://shop.test${path}`, url: `http://shop.test${path}` })),
  fields: [],
});
const listOf = (name: string) => [{ name, type: 'records', fields: [] }] as unknown as Field[];

test.each([
  [
    'a folder',
    [urls('/en/products/jug', '/en/products/mug'), urls('/en/blog/2024/a/', '/en/blog/2025/b/')],
    ['products', 'blog'],
  ],
  [
    'a file name',
    [files('d/sql-drop.html', 'd/sql-set.html', 'd/app-psql.html'), files('d/item1.htm', 'd/item2.htm')],
    ['sql', 'item'],
  ],
  ['a script', [urls('/product.php?id=1', '/product.php?id=2')], ['product']],
  ['an escaped path', [urls('/%D0%A7%D0%B0%D0%B9/1', '/%D0%A7%D0%B0%D0%B9/2')], ['чай']],
  ['the innermost folder alone', [files('/home/ann/books/1.htm', '/home/ann/books/2.htm')], ['books']],
  [
    'the main list',
    [{ ...urls('/', '/page-2'), fields: listOf('Offers') }, urls('/tea/1', '/tea/2')],
    ['offers', 'tea'],
  ],
  ['a number when all else is shared', [urls('/1', '/2'), urls('/3', '/4')], ['shop-test', 'shop-test-2']],
  [
    'shared title words',
    [{ ...files('1.htm', '2.htm'), titles: ["Jug | Ann's Teas 2", "Mug | Ann's Teas 2"] }],
    ['anns-teas'],
  ],
  [
    'titles rather than an IP address',
    [{ pages: [{ source: '', url: 'http://127.0.0.1/' }], titles: ['Teas'], fields: [] }],
    ['teas'],
  ],
  [
    'the word before a number in their titles',
    [urls('/tea/1', '/tea/2'), { ...urls('/a', '/b'), titles: ['Chapter 1. Leaves', 'Chapter 2. Water'] }],
    ['tea', 'chapter'],
  ],
  ['a last resort', [{ ...files('1.htm', '2.htm'), titles: ['Jug', 'Mug'] }], ['pages']],
  ['no reserved word', [files('unmatched/1', 'unmatched/2'), files('con/1', 'con/2')], ['pages', 'pages-2']],
])('names tables by %s', (_, tables, names) => {
  expect(nameTables(tables)).toEqual(names);
});

test('steps round a name that is taken', () => {
  expect(nameTables([urls('/tea/1', '/tea/2')], ['tea', 'shop-test'])).toEqual(['tea-2']);
  expect(withFreeNames(['tea', 'tea-2'], (name) => name === 'tea')).toEqual(['tea-3', 'tea-2']);
});

test('names are unique and safe as file names, whatever the paths', () => {
  const segment = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('unmatched', '..', 'NUL', 'tea', 'tea-2'));
  const path = fc.array(segment, { maxLength: 3 }).map((segments) => segments.join('/'));
  fc.assert(
    fc.property(fc.array(fc.array(path, { minLength: 1, maxLength: 3 }), { maxLength: 6 }), (groups) => {
      const names = nameTables(groups.map((paths) => files(...paths)));
      expect(new Set(names).size).toBe(groups.length);
      for (const name of names) expect(name).toMatch(/^(?!(unmatched|nul)$)[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_-]*$/u);
    }),
  );
});
