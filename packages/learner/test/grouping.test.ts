import { tokenize } from '@ternary/tokenizer';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { clustersOf } from '../src/clusters.js';
import { fingerprint, type GroupOptions, groupByTemplate, templateMatcher } from '../src/index.js';
import { inventedShop } from '../training/invented-shops.js';

const printsOf = (pages) => pages.map(({ content, url }) => fingerprint(tokenize(content), url));
const group = (pages: string[], options?: GroupOptions) =>
  groupByTemplate(
    pages.map((page) => fingerprint(tokenize(page))),
    options,
  );
const times = (count: number, write: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => write(i)).join('');

// Far more chrome than content, and no `main`, `nav` or `footer` to say which is which.
const menu = times(40, (i) => `<div class="menu-${i}"><a href="/c/${i}">Department number ${i}</a></div>`);
const shop = (content: string) => `<div class="top">${menu}</div><div class="page">${content}</div><div>${menu}</div>`;

const list = (page: number, items: number) =>
  shop(`<h1>Page ${page}</h1><ul class="grid">
    ${times(items, (i) => `<li class="card"><a>Item ${page}.${i}</a><span class="price">${page + i}.00</span></li>`)}</ul>`);
const detail = (item: number, extra = '') =>
  shop(`<div class="product"><h1>Item ${item}</h1><span class="price">${item}.00</span>
    <div class="description"><p>What there is to say about item ${item}, at some length.</p></div>${extra}</div>`);
const about = shop('<div class="story"><h1>About us</h1><p>We began as a market stall.</p></div>');
const reviews = `<ol class="reviews">${times(5, (i) => `<li class="review"><b>${i}</b><p>Good enough, ${i}.</p></li>`)}</ol>`;

it('templateMatcher places a further page in the group that it is like, or in none', () => {
  const print = (page) => fingerprint(tokenize(page));
  const match = templateMatcher([[list(1, 30), list(2, 9)].map(print), [], [detail(1), detail(2)].map(print)]);
  expect([detail(7, reviews), list(3, 4), about].map((page) => match(print(page)))).toEqual([[2], [0], []]);
});

describe('groupByTemplate', () => {
  it('separates templates that share their chrome, the largest group first', () => {
    const pages = [about, list(1, 30), detail(1), detail(2, reviews), list(2, 2), detail(3)];
    expect(group(pages)).toEqual([[2, 3, 5], [1, 4], [0]]);
  });

  it('keeps two pages together despite an optional block, and two templates apart', () => {
    expect(group([detail(1), detail(2, reviews)])).toEqual([[0, 1]]);
    expect(group([detail(1), list(1, 5)])).toEqual([[0], [1]]);
  });

  it('keeps articles together whatever their bodies hold', () => {
    const bodies = [
      '',
      `<table>${times(9, (i) => `<tr><th>Row ${i}<td>${i}`)}</table>`,
      `<ul>${times(12, (i) => `<li><em>Point</em> number ${i}`)}</ul>`,
      '<figure class="wide"><img><figcaption>A view</figcaption></figure><blockquote>So it goes.</blockquote>',
      times(40, (i) => `<h2>Part ${i}</h2><p>More of the same, for the ${i}th time.</p>`),
    ];
    const pages = bodies.map((body, i) =>
      shop(`<article class="post topic-${'abcde'[i]}"><h1>Story ${i}</h1><p class="byline">By writer ${i}</p>
        <div class="body"><p>The opening paragraph of story ${i}.</p>${body}</div></article>`),
    );
    expect(group(pages)).toEqual([[0, 1, 2, 3, 4]]);
  });

  it('is not misled by a large side bar that changes from page to page', () => {
    const pages = ['<ul class="grid"><li>Mug<li>Jug</ul>', '<dl class="specs"><dt>Weight<dd>2 kg</dl>'].map(
      (content, page) => `<main>${content}</main><aside>${times(5, (i) => `<p>Also read ${page}.${i}</p>`)}</aside>`,
    );
    expect(group(pages)).toEqual([[0], [1]]);
  });

  it('separates sites that use the same plug-in', () => {
    const recipe = (site: string, n: number) => `<link rel="stylesheet" href="/${site}.css?v=${n}">
      <link rel="canonical" href="https://${site}.test/${n}"><div class="${site}"><p>Notes from ${site} on dish ${n}</p></div>
      <div class="recipe-card"><h2>Dish ${site} ${n}</h2><ul><li>${n} eggs from ${site}</ul></div>`;
    expect(group([recipe('ora', 1), recipe('ume', 1), recipe('ora', 2), recipe('ume', 2)])).toEqual([
      [0, 2],
      [1, 3],
    ]);
  });

  it('copes with no pages, empty pages and equal pages', () => {
    expect(group([])).toEqual([]);
    expect(group(['', about, '', about], { threshold: 1 })).toEqual([
      [0, 2],
      [1, 3],
    ]);
  });

  it('parts products from lists by addresses and links, where most of a product page is the same cards', () => {
    const { pages } = inventedShop(1001);
    const kindsIn = (prints) => groupByTemplate(prints).map((all) => [...new Set(all.map((nth) => pages[nth].kind))]);
    expect(kindsIn(printsOf(pages))).toEqual([['product'], ['list'], [null]]);
  });

  it('gives the same groups in any order of the pages, also where they are in doubt', () => {
    const pages = [1002, 1003].flatMap((seed) => inventedShop(seed).pages.filter((_, nth) => nth % 4 === 0));
    const prints = printsOf([...pages, pages[0]]);
    const some = fc.shuffledSubarray([...prints.keys()], { minLength: 2 });
    const options = fc.record({
      threshold: fc.constantFrom(0.2, 0.5, 0.99, 1),
      maxCandidates: fc.constantFrom(2, 256),
    });
    fc.assert(
      fc.property(some, options, (order, options) => {
        const groupsIn = (pages: number[]) =>
          groupByTemplate(
            pages.map((page) => prints[page]),
            options,
          )
            .map((group) => `${group.map((nth) => pages[nth]).sort()}`)
            .sort();
        expect(groupsIn(order)).toEqual(groupsIn(order.toSorted()));
      }),
      { seed: 19, numRuns: 30 },
    );
  });

  it('compares a page with no more than maxCandidates groups', () => {
    const prints = [...'abcdefghijklmnopqrst'].map((name) => fingerprint(tokenize(`<p class="kind-${name}">${name}`)));
    const comparisons = (maxCandidates: number) => {
      const likeness = vi.fn(() => 0);
      clustersOf(prints, { threshold: 0.5, maxCandidates, likeness });
      return likeness.mock.calls.length;
    };
    // Two passes, and then the two largest groups.
    expect(comparisons(2)).toBeLessThanOrEqual(2 * 2 * prints.length + 1);
    expect(comparisons(20)).toBeGreaterThanOrEqual((20 * 19) / 2);
  });

  it.each([{ threshold: 0 }, { threshold: Number.NaN }, { maxCandidates: 0 }])('refuses %o', (options) => {
    expect(() => group([], options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});

describe('fingerprint', () => {
  it('stays small on a page with many paths, assets and links', () => {
    const page = times(
      900,
      (i) => `<script src="/${i}.js"></script><meta name="n${i}"><p class="kind-${i}"><a href="/${i}">Text</a></p>`,
    );
    expect(fingerprint(tokenize(page), 'https://shop.test/').byteLength).toBe(3964);
  });
});
