import { tokenize } from '@ternary/tokenizer';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { extract, learn } from '../src/index.js';
import { discover } from '../src/learn.js';
import { abridged } from '../src/view/abridge.js';

const WORDS = ['oak', 'steel', 'linen', 'copper', 'walnut', 'glass', 'stone'];
const nameOf = (n: number) => `${WORDS[n % 7]} ${WORDS[(n * 5) % 6]} ${n}`;
const times = (count: number, make: (n: number) => string) => Array.from({ length: count }, (_, n) => make(n)).join('');
const textsOf = (tokens) => Array.from(tokens.kinds, (_, at) => tokens.text(at)).filter(Boolean);

it('learns a long table from some of its rows, and reads all of them', () => {
  const rows = times(2000, (n) => `<tr><td>${nameOf(n)}</td><td>$${n % 90}.50</td><td>${(n * 13) % 500}</td></tr>`);
  const page = `<h1>Parts</h1><table><tr><th>Name</th><th>Price</th><th>Stock</th></tr>${rows}</table>`;
  expect(abridged(tokenize(page)).length).toBeLessThan(3000);
  const { status, data } = extract(learn([page]), page);
  const records = Object.values(data).find(Array.isArray);
  expect(status).toBe('ok');
  expect(records.map(({ name, price }) => [name, price])).toEqual(
    Array.from({ length: 2000 }, (_, n) => [nameOf(n), `$${n % 90}.50`]),
  );
});

it('keeps the odd item, the ends of the list, and records of two elements whole', () => {
  const badge = (n: number) => (n === 2345 ? '<b class="new">New</b>' : '');
  const page = `<dl>${times(4000, (n) => `<dt>term ${n}</dt><dd>meaning ${n}${badge(n)}</dd>`)}</dl><p>End</p>`;
  const texts = textsOf(abridged(tokenize(page)));
  expect(texts.length).toBeLessThan(300);
  expect(texts).toEqual(expect.arrayContaining(['term 0', 'New', 'meaning 3999', 'End']));
  for (const [nth, text] of texts.entries())
    if (text.startsWith('term')) expect(texts[nth + 1]).toBe(text.replace('term', 'meaning'));
});

it('leaves a page of usual length as it is', () => {
  const tokens = tokenize(`<ul>${times(2000, (n) => `<li>${nameOf(n)}</li>`)}</ul>`);
  expect(abridged(tokens)).toBe(tokens);
});

const ROWS = 240;
const rowsOf = (wrapper, page: string) => Object.values(extract(wrapper, page).data).find(Array.isArray);
/** The last cells of a usual row and of an odd one. */
const ODDITIES: Record<string, (n: number) => [usual: string[], odd: string[]]> = {
  'other words around a value': (n) => [[`Ships in ${2 + (n % 7)} days`], [`Back in ${2 + (n % 7)} weeks`]],
  'one more cell': () => [[], ['Recalled']],
  'a value beside a cell that is always empty': () => [
    ['', ''],
    ['Recalled', ''],
  ],
  'a value in place of a dash': () => [['-'], ['Recalled']],
};

const starts = fc.sample(fc.noBias(fc.nat(ROWS - 1)), Object.keys(ODDITIES).length);
const cases = Object.entries(ODDITIES).map(([name, make], nth) => ({
  name,
  make,
  from: starts[nth],
  count: nth % 2 ? 1 : 5,
}));

it.each(cases)(
  'learns from an excerpt as from the whole, with $name in $count of the rows',
  ({ make, from, count }) => {
    const isOdd = (n: number) => n >= from && n < from + count;
    const cellsOf = (n: number) => [nameOf(n), `$${n % 90}.50`, ...make(n)[Number(isOdd(n))]];
    const rows = times(ROWS, (n) => `<tr><td>${cellsOf(n).join('</td><td>')}</td></tr>`);
    const content = `<h1>Parts</h1><table><tr><th>Name</th><th>Price</th><th>Note</th></tr>${rows}</table>`;
    const readWith = (shorten) => rowsOf(discover([{ content }], {}, { shorten, maxTokens: Infinity }), content);
    const excerpt = (tokens) => abridged(tokens, tokens.length / 2);
    expect(excerpt(tokenize(content)).length).toBeLessThan(tokenize(content).length / 2);
    const records = readWith(excerpt);
    expect(records).toEqual(readWith((tokens) => tokens));
    for (let n = from; n < ROWS && isOdd(n); n++) expect(records[n].note).toBe(cellsOf(n)[2]);
  },
);
