import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';

const NAMES = ['Anorak', 'Balaclava', 'Cagoule', 'Duffel Coat', 'Fleece', 'Gaiters', 'Headlamp', 'Knapsack'];
const PEOPLE = ['Ada Marsh', 'Bo Lind', 'Cy Reed'];
const slug = (n: number) => NAMES.at(n % 8).toLowerCase();
const prose = (n: number, nth: number) =>
  `<p>We took the ${slug(n)} out for ${n + nth + 2} days in the hills, where it rained on ${nth + 1} of them, and it came home looking much as it had left.</p>`;

function resultsOf(main: (n: number) => string) {
  const pages = NAMES.map((name, n) => ({
    url: `https://hill.example/${slug(n)}`,
    content: `<html lang="en"><title>${name} | Hill</title><nav><a href="/">Hill</a> <a href="/about">About</a></nav><main>${main(n)}</main><footer>Thanks for calling</footer>`,
  }));
  const wrapper = learn(pages);
  const results = pages.map((page) => extract(wrapper, page));
  expect(results.map(({ status }) => status)).toEqual(NAMES.map(() => 'ok'));
  return results.map(({ data }) => data);
}

describe('a product is one row', () => {
  const own = (n: number) => `<h1>${NAMES[n]}</h1><p class="price">£${n + 20}.00</p>`;

  test('without the prices of related products, or the cart', () => {
    const card = (n: number) =>
      `<div class="card"><img src="/${slug(n)}.jpg"><h5>${NAMES[n % 8]}</h5><span>£${(n % 8) + 20}.00</span><a href="/${slug(n)}">View</a></div>`;
    const cart = '<div class="basket"><h4>Cart contents:</h4><p class="lines">Cart empty</p></div>';
    const [first] = resultsOf(
      (n) => `${cart}<div>${own(n)}</div><section>${[1, 3, 4, 6].map((step) => card(n + step)).join('')}</section>`,
    );
    const values = Object.entries(first).filter(([, value]) => !Array.isArray(value));
    expect(Object.fromEntries(values)).toEqual({ title: 'Anorak', price: '£20.00' });
  });

  test('with each choice as a list of its own, which is empty where there is no such choice', () => {
    const select = (name: string, options: string[]) =>
      `<strong>${name}</strong><select name="opt-${name}" class="choice">${options.map((each) => `<option>${each}</option>`).join('')}</select>`;
    const sizes = (n: number) => (n % 4 === 1 ? [] : ['S', 'M', 'L', 'XL'].slice(n % 2));
    const colours = (n: number) => (n % 3 === 0 ? [] : ['Moss', 'Slate', 'Rust', 'Navy'].slice(n % 3));
    const both = (n: number) =>
      Object.entries({ Size: sizes(n), Colour: colours(n) }).map(([name, all]) =>
        all.length ? select(name, all) : '',
      );
    const rows = resultsOf((n) => `${own(n)}<div>${both(n).join('')}</div>`);
    expect(rows).toEqual(
      NAMES.map((title, n) => ({ title, price: `£${n + 20}.00`, sizes: sizes(n), colours: colours(n) })),
    );
  });

  test('with its table of variants, and without the prices in a plain list of other products', () => {
    const variant = (n: number) => (size: string, nth: number) =>
      `<tr><td>${size}<td>HL-${n}${size}<td>${3 * n + nth + 2} left`;
    const other = (n: number) =>
      `<li><a href="/${slug(n)}">${NAMES[n % 8]}</a> <span class="price">£${(n % 8) + 20}.00</span>`;
    const [row] = resultsOf(
      (n) => `${own(n)}<table class="variants"><thead><tr><th>Size<th>Code<th>Stock<tbody>
        ${['S', 'M', 'L']
          .slice(n % 2)
          .map(variant(n))
          .join('')}</table><ul>${[1, 3, 4].map((step) => other(n + step)).join('')}</ul>`,
    );
    expect(row).toEqual({ title: 'Anorak', price: '£20.00', variants: Array(3).fill(expect.anything()) });
    expect(row.variants[1]).toEqual({ size: 'M', code: 'HL-0M', stock: '3 left' });
  });

  test('with its reviews last, and no value of the first one as its own', () => {
    const review = (n: number) =>
      `<li class="review"><b class="stars">${(n % 5) + 1}</b> <time>${n + 1} May 2025</time><p class="review-text">It kept me dry for ${n + 2} whole days on the moor, to my surprise.</p></li>`;
    const reviews = (n: number) => Array.from({ length: (n % 3) + 1 }, (_, nth) => review(n + 3 * nth)).join('');
    const [, row] = resultsOf((n) => `${own(n)}<h2>Reviews</h2><ul class="reviews">${reviews(n)}</ul>`);
    expect(Object.keys(row)).toEqual(['title', 'price', 'reviews']);
    expect(row.reviews[1]).toEqual({ stars: '5', date: '5 May 2025', text: expect.stringContaining('6 whole days') });
  });
});

describe('a few saved pages', () => {
  const saved = (main: (n: number) => string, count = 3) =>
    NAMES.slice(0, count).map(
      (name, n) =>
        `<html lang="en"><title>${name} | Hill</title><nav><a href="/">Hill</a> <a href="/about">About</a></nav><main>${main(n)}</main>`,
    );
  const firstOf = (pages: string[]) => extract(learn(pages), pages[0]).data;

  test('keep values whose labels are in their own texts', () => {
    const rows = (n: number) =>
      `<li>Weave: ${['Twill', 'Rib', 'Ripstop'][n]}<li>Seams: ${['Taped', 'Flat', 'Welded'][n]}`;
    expect(firstOf(saved((n) => `<h1>${NAMES[n]}</h1><ul>${rows(n)}</ul>`))).toEqual({
      title: 'Anorak',
      weave: 'Twill',
      seams: 'Taped',
    });
  });

  test('keep two labelled fields that happen to be equal on all of them', () => {
    const rows = (n: number) => `<dt>Developer<dd>${PEOPLE[n]}<dt>Publisher<dd>${PEOPLE[n]}`;
    expect(firstOf(saved((n) => `<h1>${NAMES[n]}</h1><dl>${rows(n)}</dl>`))).toEqual({
      title: 'Anorak',
      developer: 'Ada Marsh',
      publisher: 'Ada Marsh',
    });
  });

  test('keep a headline whole, where the words before those that it shares vary', () => {
    const headline = (n: number) => `${['Old Town', 'Quayside', 'Moor End'][n]} flat for sale - ${n + 2} rooms`;
    expect(firstOf(saved((n) => `<h1>${headline(n)}</h1><p class="price">£${n + 2}00,000</p>`)).title).toBe(
      headline(0),
    );
  });

  test('give what their metadata says, if they show nothing', () => {
    const pages = NAMES.slice(0, 3).map(
      (name, n) =>
        `<head><meta property="og:title" content="${name} for wet days"><meta property="og:image" content="https://hill.example/${slug(n)}.jpg"></head><div id="app"></div>`,
    );
    expect(firstOf(pages)).toMatchObject({ title: 'Anorak for wet days' });
  });

  test('are learnt together if they have only their site in common, and not otherwise', () => {
    const menu = (words: string[]) =>
      `<nav class="menu">${words.map((word) => `<a href="/${word}">${word}</a>`).join('')}</nav>`;
    const card = (n: number) =>
      `<li class="card"><h3><a href="/${slug(n)}">${NAMES[n]} review</a></h3><p class="lead">Worn for ${n + 2} days in the hills.</p>`;
    const roundup = `<title>Best coats</title>${menu(NAMES)}<h1>Best coats</h1><ul>${[0, 1, 2, 3, 4, 5].map(card).join('')}</ul>`;
    const story = (words: string[]) =>
      `<title>A wet week</title><table><tr>${words.map((word) => `<td>${word}`).join('')}</table><div><section><article><h1>A wet week</h1>${[0, 1, 2].map((nth) => prose(0, nth)).join('')}</article></section></div>`;
    expect(extract(learn([roundup, story(NAMES)]), roundup).data).toMatchObject({ title: 'Best coats' });
    expect(() => learn([roundup, story(PEOPLE)])).toThrow(/share a template/);
  });
});

describe('a post', () => {
  const categories = (n: number) => ['Hills', 'Kit', 'Rain'].slice(n % 3, (n % 3) + 1 + Number(n % 4 === 0));
  const post = (n: number) => `<article><h1>${NAMES[n]}</h1>
    <p class="byline">By <a rel="author" href="/by/${n % 3}">${PEOPLE[n % 3]}</a></p>
    <div class="entry"><div class="share-tools"><a href="/share">Share</a> <a href="/print">Print</a></div>
    ${[0, 1, 2].map((nth) => prose(n, nth)).join('')}</div>
    <span class="cat-links">Categorized as ${categories(n)
      .map((each) => `<a href="/category/${each}/">${each}</a>`)
      .join(', ')}</span>
    </article><p><a rel="prev" href="/${slug(n + 7)}">${NAMES[(n + 7) % 8]}</a> <a rel="next" href="/${slug(n + 1)}">${NAMES[(n + 1) % 8]}</a></p>`;

  test('has its text once and without its buttons, all its categories, and no neighbour', () => {
    expect(resultsOf(post)).toEqual(
      NAMES.map((title, n) => ({
        title,
        author: PEOPLE[n % 3],
        body: [0, 1, 2].map((nth) => prose(n, nth).slice(3, -4)).join('\n'),
        categories: categories(n),
      })),
    );
  });
});

test('a list is one of records, though the pieces of its items touch', () => {
  const page = `<title>Kit</title><ul>${NAMES.map((name, n) => `<li><b>${name}</b><span>$${20 + 7 * n}.25</span></li>`).join('')}</ul>`;
  const rows = Object.values(extract(learn([page]), page).data).find(Array.isArray);
  expect(rows.map((row) => Object.values(row).sort())).toEqual(NAMES.map((name, n) => [`$${20 + 7 * n}.25`, name]));
});

test('a price loses words that come to stand beside it, unless they make it no price', () => {
  const page = (...prices: string[]) =>
    `<title>Kit</title><ul>${NAMES.map((name, n) => `<li><h3>${name}</h3><p class="price">${prices[n] ?? `$${20 + 7 * n}.25`}</p></li>`).join('')}</ul>`;
  const { data } = extract(learn([page()]), page('Now $18.00', 'Save $5.00', '$4.99/month'));
  const prices = Object.values(data)
    .find(Array.isArray)
    .map(({ price }) => price);
  expect(prices.slice(0, 4)).toEqual(['$18.00', 'Save $5.00', '$4.99/month', '$41.25']);
});

test('cards with a price and no link are a list, however much each says', () => {
  const card = (n: number, nth: number) =>
    `<div class="card"><h3>${NAMES[nth]} ${n + 1}</h3>${prose(nth, n)}${prose(n, nth)}<span class="price">£${9 * n + nth + 20}.00</span></div>`;
  const [first] = resultsOf(
    (n) => `<h1>Sale, part ${n + 1}</h1><div>${NAMES.map((_, nth) => card(n, nth)).join('')}</div>`,
  );
  expect(first.products.map(({ title, price }) => [title, price])).toEqual(
    NAMES.map((name, nth) => [`${name} 1`, `£${nth + 20}.00`]),
  );
});

describe('a name does not promise what the values are not', () => {
  test('a paragraph is no date, though one page has a date in its place', () => {
    const lead = (n: number) => (n === 0 ? '<p><strong>Release date:</strong> 2024-03-14</p>' : prose(n, 7));
    const results = resultsOf((n) => `<h1>${NAMES[n]}</h1><div>${lead(n)}${prose(n, 0)}${prose(n, 1)}</div>`);
    expect(results.flatMap(({ date }) => date ?? []).filter((date) => date !== '2024-03-14')).toEqual([]);
  });

  test('a header is not taken for a foreign word on a page that names no language', () => {
    const rows = NAMES.map((name, n) => `<tr><td>P-${100 + 7 * n}</td><td>${name}</td><td>$${n + 20}.50</td></tr>`);
    const page = `<table><tr><th>Part</th><th>Name</th><th>Preis</th></tr>${rows.join('')}</table>`;
    const [records] = Object.values(extract(learn([page]), page).data);
    expect(records[0]).toEqual({ part: 'P-100', name: 'Anorak', price: '$20.50' });
  });
});

test('the stars of the first review are not the number of reviews', () => {
  const folder = new URL('../../../examples/shop/products/', import.meta.url);
  const { fields } = learn(readdirSync(folder).map((name) => readFileSync(new URL(name, folder))));
  expect(fields.map(({ name }) => name).filter((name) => name.startsWith('review'))).toEqual(['reviews']);
});

describe('a row of figures with their captions', () => {
  const figures = (n: number) => ({ pockets: n % 4 === 1 ? null : (n % 3) + 2, zips: (n % 2) + 1, seams: n + 9 });
  const boxes = (n: number) =>
    Object.entries(figures(n)).map(([name, count]) => (count ? `<li><b>${count}</b> <span>${name}</span></li>` : ''));

  test('gives a column for each, which is empty where a page lacks it', () => {
    const rows = resultsOf(
      (n) => `<h1>${NAMES[n]}</h1><p class="price">£${n + 20}.00</p><ul>${boxes(n).join('')}</ul>`,
    );
    const written = (n: number) => Object.entries(figures(n)).map(([name, count]) => [name, count && `${count}`]);
    expect(rows).toEqual(
      NAMES.map((title, n) => ({ title, price: `£${n + 20}.00`, ...Object.fromEntries(written(n)) })),
    );
  });
});

describe('the links after a label are its list', () => {
  const links = (names: string[]) => names.map((name) => `<span><a href="/find/${name}">${name}</a></span>`).join(', ');

  test('though there are always three', () => {
    const testers = (n: number) => [0, 1, 2].map((nth) => `${PEOPLE[nth]} ${NAMES[(n + nth) % 8]}`);
    const row = (n: number) => testers(n).map((name) => `<a href="/by/${name}">${name}</a>`);
    const rows = resultsOf((n) => `<h1>${NAMES[n]}</h1><div><b>Testers:</b> ${row(n).join(', ')}</div>`);
    expect(rows.map((each) => each.testers)).toEqual(NAMES.map((_, n) => testers(n)));
  });

  test('and not those of the next label, on a page that lacks the first', () => {
    const uses = (n: number) => (n % 3 ? ['walking', 'rowing', 'camping', 'caving'].slice(n % 3) : []);
    const seasons = (n: number) => ['spring', 'summer', 'autumn', 'winter'].slice(n % 2, 3 + (n % 2) - ((n % 4) >> 1));
    const rowsOf = (n: number) =>
      Object.entries({ Uses: uses(n), Seasons: seasons(n) })
        .filter(([, names]) => names.length)
        .map(([label, names], nth) => `<div class="fact${nth ? '' : ' top'}"><b>${label}:</b> ${links(names)}</div>`);
    const rows = resultsOf((n) => `<h1>${NAMES[n]}</h1>${rowsOf(n).join('')}`);
    expect(rows).toEqual(NAMES.map((title, n) => ({ title, uses: uses(n), seasons: seasons(n) })));
  });
});

test('a row whose value is a dash is empty, and does not have the next label', () => {
  const depth = (n: number) => (n === 2 ? '-' : `${n + 11}`);
  const rows = resultsOf(
    (n) =>
      `<h1>${NAMES[n]}</h1><table><tr><td>Loft:</td><td>${depth(n)}</td></tr><tr><td>Weave:</td><td>No. ${n + 3}</td></tr></table>`,
  );
  expect(rows.map(({ loft }) => loft?.replace('-', '') || null)).toEqual(
    NAMES.map((_, n) => (n === 2 ? null : depth(n))),
  );
});

test('the title and the price come once, however the page words them for programs', () => {
  const pages = NAMES.map(
    (name, n) => `<html lang="en"><title>Buy the ${name} Mark ${n + 2} online, in size ${n + 30}</title>
      <main><h1>${name} Mark ${n + 2}</h1><p class="price">CHF 1’${n}20.50</p><meta itemprop="lowPrice" content="1${n}20.5"></main>`,
  );
  expect(extract(learn(pages), pages[0]).data).toEqual({ title: 'Anorak Mark 2', price: 'CHF 1’020.50' });
});

test.each(['kr 1N9,50', 'Fr. 1N9.–', 'Pris: kr 1N9,50'])('a price such as %s keeps its currency', (written) => {
  const [first] = resultsOf((n) => `<h1>${NAMES[n]}</h1><p class="price">${written.replace('N', `${n}`)}</p>`);
  expect(first.price).toBe(written.replace('N', '0').replace('Pris: ', ''));
});

test('a word that is a kind of another subject names no column', () => {
  const [first] = resultsOf(
    (n) => `<h1>${NAMES[n]}</h1><p class="price">£${n + 20}.00</p>
      <dl><dt>Page traffic</dt><dd>${n * 37 + 410}</dd><dt>Weave</dt><dd>No. ${n + 3}</dd></dl>
      <p class="origin">Woven in ${PEOPLE[n % 3]}'s mill</p>`,
  );
  expect(first.page_traffic).toBe('410');
  expect(Object.keys(first).filter((name) => /^(pages|departure)$/.test(name))).toEqual([]);
});

describe('a value is named', () => {
  const town = (n: number) => ['Leeds', 'Ghent', 'Turin', 'Oslo', 'Porto'][n % 5];

  test('by its icon, and is empty on a page without that', () => {
    const row = (icon: string, text: string) => `<li><i class="fa fa-${icon}"></i> ${text}</li>`;
    const fabric = (n: number) => (n % 3 === 2 ? null : `Weave ${n + 11}b`);
    const rows = resultsOf(
      (n) =>
        `<h1>${NAMES[n]}</h1><ul>${row('map-marker', town(n))}${fabric(n) ? row('scissors', fabric(n)) : ''}${row('barcode', `40${n}7-${n}`)}</ul>`,
    );
    expect(rows.map(({ location, scissors }) => [location, scissors])).toEqual(
      NAMES.map((_, n) => [town(n), fabric(n)]),
    );
  });

  test('by the header over its one row, and keeps the letters that all values share', () => {
    const [first] = resultsOf(
      (n) =>
        `<h1>${NAMES[n]}</h1><table><tr><th>Maker</th><th>Loft</th></tr><tr><td>AB ${town(n)}</td><td>${n + 12} mm</td></tr></table>`,
    );
    expect(first).toEqual({ title: 'Anorak', maker: 'AB Leeds', loft: '12 mm' });
  });
});

test("a label's value is whole, though markup sets it in pieces", () => {
  const pieces = (text: string) =>
    text
      .split(' ')
      .map((word, nth) => `<span class="p${'qrs'[nth]}">${word}</span>`)
      .join(' ');
  const [first] = resultsOf(
    (n) =>
      `<h1>${NAMES[n]}</h1><dl><dt>Cutter</dt><dd>${pieces(PEOPLE[n % 3])}</dd><dt>Seam</dt><dd>${pieces(`${n + 12} ells`)}</dd></dl>`,
  );
  expect(first).toEqual({ title: 'Anorak', cutter: 'Ada Marsh', seam: '12 ells' });
});

test('a line is divided at its dots, and a date not at the month that the samples share', () => {
  const [first] = resultsOf(
    (n) =>
      `<h1>${NAMES[n]}</h1><p>${2011 + n} · ${90 + n} min · ${PEOPLE[n % 3]}</p><p class="date">${n + 3} March ${2001 + n}</p>`,
  );
  expect(Object.values(first).sort()).toEqual(['2011', '3 March 2001', '90 min', 'Ada Marsh', 'Anorak']);
});

test("a page without a picture does not have a related item's", () => {
  const card = (n: number) =>
    `<div><a href="/${slug(n)}"><img src="/${slug(n)}.jpg"><h3>${NAMES[n % 8]}</h3></a><b>£${n}.00</b></div>`;
  const [first] = resultsOf(
    (n) => `<h1>${NAMES[n]}</h1>${prose(n, 0)}<section>${[1, 2, 3].map((step) => card(n + step)).join('')}</section>`,
  );
  expect(first.image).toBeUndefined();
});

test('a post that has several categories has them all, far below its headline too', () => {
  const kinds = (n: number) => ['Hills', 'Boats', 'Caves'].slice(n % 3, n % 2 ? 3 : (n % 3) + 1);
  const links = (n: number) => kinds(n).map((kind) => `<a href="/categories/${kind}/">${kind}</a>`);
  const text = (n: number) => Array.from({ length: 12 }, (_, nth) => prose(n, nth)).join('');
  const rows = resultsOf(
    (n) => `<h1>${NAMES[n]}</h1><div>${text(n)}</div><div class="chains">${links(n).join(' ')}</div>`,
  );
  expect(rows.map(({ categories }) => categories)).toEqual(NAMES.map((_, n) => kinds(n)));
});
