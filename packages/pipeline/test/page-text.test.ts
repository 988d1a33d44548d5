import { tokenize } from '@ternary/tokenizer';
import { expect, test } from 'vitest';
import { boilerplateOf } from '../src/indexing/boilerplate.js';
import { pageTextOf } from '../src/indexing/page-text.js';

const textOf = (...lines) => ({ title: 'Tea', heading: '', lines });

test.each([
  ['<ul class="menu"><li>Oolong, a pot</li></ul>', true],
  ['<ul class="menu"><li><a href="/o">Oolong</a></li></ul>', false],
  ['<blockquote>Fine.<footer>Oolong Times</footer></blockquote>', true],
  ['<footer>More <a href="/o">Oolong</a></footer>', false],
  ['<h3><button>Oolong: what is it?</button></h3>', true],
  ['<button>Buy Oolong</button>', false],
  ['<div role="tabpanel" hidden>Oolong</div>', true],
  ['<div hidden>Oolong</div>', false],
])('%s is content: %s', (part, isContent) => {
  const { lines } = pageTextOf(tokenize(`<h1>Tea room</h1><p>Open daily.</p><p>Walk in.</p>${part}`));
  expect(lines.join().includes('Oolong')).toBe(isContent);
});

test("a heading's link to itself is no part of its text", () => {
  const page = '<h1>Oolong<a href="#top">¶</a></h1><p>See ¶ 4.</p><h2>Brewing <a href="#b">¶</a></h2>';
  expect(pageTextOf(tokenize(page))).toMatchObject({ heading: 'Oolong', lines: ['Oolong', 'See ¶ 4.', 'Brewing'] });
});

test('a shared paragraph is the template only among enough pages', () => {
  const prose = 'Rolled by hand in the hills above the river, and roasted over charcoal for a whole night.';
  const sample = [...'abcde'].map((name) => textOf(name, 'Home', prose));
  expect([...boilerplateOf(sample.slice(0, 2))]).toEqual(['Home', 'Tea']);
  expect(boilerplateOf(sample)).toContain(prose);
});

test('a page with two addresses is not its own template', () => {
  expect([...boilerplateOf([textOf('Home', 'Assam'), textOf('Home', 'Assam'), textOf('Home', 'Bancha')])]).toEqual([
    'Home',
    'Tea',
  ]);
});
