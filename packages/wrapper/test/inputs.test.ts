// Kinds of input that break scrapers.
import { describe, expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';
import { teachFrom } from './pages.js';

const url = 'http://localhost/shop/tea/green';

test('an encoding declared only in the page', () => {
  const page = (...bytes) =>
    Buffer.concat([
      Buffer.from('<meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><h1>'),
      Buffer.from(bytes),
    ]);
  expect(teachFrom(page(0xcc, 0xb8, 0xe4), { name: 'Мёд' })(page(0xd7, 0xe0, 0xe9))).toEqual({ name: 'Чай' });
});

describe('examples as people type them', () => {
  test.each([
    ['<b>2&nbsp;049,90&nbsp;€</b>', '2 049,90 €', '2 049,90 €'],
    ['<b>The “Big”  Kettle</b>', ' the "big" kettle ', 'The “Big” Kettle'],
    ['<b>Cafe\u0301 – noir</b>', 'Café - noir', 'Cafe\u0301 – noir'],
    ['<b>Tea<span hidden>(organic)</span> tin</b>', 'Tea tin', 'Tea tin'],
    ['<b>★★★★</b>', '★★★★', '★★★★'],
  ])('%s', (markup, typed, found) => {
    const read = teachFrom(`<p>Other</p>${markup}`, { value: typed });
    expect([read().value, read.warnings]).toEqual([found, []]);
  });

  test('a long text cut short gives the whole of it', () => {
    const page = (...paragraphs) =>
      `<h1>Mug</h1><div class="about">${paragraphs.map((text) => `<p>${text}</p>`).join('')}</div>`;
    const first = page('Thrown by hand from a <i>speckled</i> clay and fired twice over.', 'It holds a lot.');
    for (const typed of ['Thrown by hand from a…', 'Thrown by hand from a speckled clay and fired']) {
      expect(teachFrom(first, { about: typed })(page('Plain.', 'Sturdy.')).about).toBe('Plain. Sturdy.');
    }
  });

  test('one that is not there is named with the nearest text, and the others are learnt', () => {
    const read = teachFrom('<h1>Stovetop Kettle</h1><p class="price">9.00</p>', {
      title: 'Stovetop Kettel',
      price: '9.00',
    });
    expect(read()).toEqual({ price: '9.00' });
    expect(read.warnings[0]).toMatchObject({
      code: 'example-not-found',
      field: 'title',
      message: expect.stringContaining('"Stovetop Kettle"'),
    });
  });

  test('two fields with one value are told apart by a second page', () => {
    const page = (width, height) => `<dl><dt>Width<dd>${width}<dt>Height<dd>${height}</dl>`;
    const read = teachFrom(
      page(20, 20),
      { width: 20, height: 20 },
      { others: [{ content: page(10, 30), examples: { width: 10, height: 30 } }] },
    );
    expect(read(page(1, 2))).toEqual({ width: '1', height: '2' });
  });

  test('unlabelled pages choose among the places of a value', () => {
    const page = (brand) =>
      `<div class="feature"><b class="name">Ora</b></div><h1>${brand} mug</h1><p><i>${brand}</i></p>`;
    expect(teachFrom(page('Ora'), { brand: 'Ora' }, { others: [page('Ume'), page('Ika')] })(page('Oak')).brand).toBe(
      'Oak',
    );
  });
});

test.each([
  ['<p>Price: 12 EUR</p>', '12', '<p>Price: 7 EUR</p>', '7'],
  ['<p>Price: 12 EUR</p>', '12', '<p>Price: 1,250.50 USD</p>', '1,250.50'],
  ['<p>By Ora Works | 2 May</p>', 'Ora Works', '<p>By Ume | 14 June</p>', 'Ume'],
  ['<p>$79.01 (53%)</p>', '(53%)', '<p>$5.00 (4%)</p>', '(4%)'],
  ['<p><b>Size:</b> large <i>(new)</i></p>', 'large', '<p><b>Size:</b> very small <i>(old)</i></p>', 'very small'],
])('part of a text: %s', (learnt, typed, other, found) => {
  expect(teachFrom(learnt, { value: typed })(other).value).toBe(found);
});

test('text as a reader sees it', () => {
  const page = (street) => `<h1>Shop</h1><div><div>${street}</div><span>Leeds</span><br>U<b>K</b></div>`;
  expect(teachFrom(page('3 Quay Side'), { address: '3 Quay Side Leeds UK' })(page('12 Mill Lane')).address).toBe(
    '12 Mill Lane Leeds UK',
  );
});

test.each([
  [
    'entities in attributes',
    '<a href="/s?q=mug">Go</a>',
    '/s?q=mug',
    '<a href="/s?q=tea&copy=2&reg=eu&amp;page=3">Go</a>',
    'http://localhost/s?q=tea&copy=2&reg=eu&page=3',
  ],
  [
    'lazy images',
    '<img src="/i/mug.jpg">',
    'http://localhost/i/mug.jpg',
    '<img src="data:image/gif;base64,R0lGOD" data-src="/i/kettle.jpg">',
    'http://localhost/i/kettle.jpg',
  ],
  [
    'a base address',
    '<a href="item?id=1">Go</a>',
    'item?id=1',
    '<base href="/v2/"><a href="item?id=4">Go</a>',
    'http://localhost/v2/item?id=4',
  ],
])('%s', (_, learnt, typed, other, found) => {
  expect(teachFrom(learnt, { link: typed }, { url })(other).link).toBe(found);
});

test('a missing optional field is null, with no warning', () => {
  const { wrapper } = teachFrom('<dl><dt>Brand<dd>Ora<dt>Colour<dd>red<dt>Weight<dd>2 kg</dl>', {
    colour: 'red',
    weight: '2 kg',
  });
  expect(extract(wrapper, '<dl><dt>Brand<dd>Ume<dt>Weight<dd>5 kg</dl>')).toMatchObject({
    status: 'ok',
    data: { colour: null, weight: '5 kg' },
  });
});

test('generated class names', () => {
  const read = teachFrom('<h1 class="T_name__a81Zk">Mug</h1><p class="T_price__Qx7c2">9.00</p>', { price: '9.00' });
  expect(read('<h1 class="T_name__p0Lm4">Jug</h1><p class="T_price__Hh3w9">14.00</p>').price).toBe('14.00');
});

describe('spanned cells', () => {
  const page =
    '<table><tr><th>Line<th>Stop<th>Time<tr><th rowspan=2>Blue<td>Quay<td>08:00<tr><td>Park<td>08:07</table>';
  const rows = [
    { line: 'Blue', stop: 'Quay', time: '08:00' },
    { line: 'Blue', stop: 'Park', time: '08:07' },
  ];
  test('with examples', () => expect(teachFrom(page, { rows })()).toEqual({ rows }));
  test('without', () => expect(Object.values(extract(learn([page]), page).data)).toEqual([rows]));
});

describe('embedded data', () => {
  const linked = (json) => `<script type="application/ld+json">${json}</script>`;

  test('JSON-LD that is not quite JSON, beside a block beyond repair', () => {
    const read = teachFrom(linked('{"@type":"Product","name":"Pine bench"}'), { name: 'Pine bench' });
    expect(
      read(linked('{"a": [}}"{') + linked('//<![CDATA[\n{"@type":"Product","name":"Oak\nstool"};\n//]]>')).name,
    ).toBe('Oak stool');
  });

  test('JSON-LD, microdata and OpenGraph are columns without labels', () => {
    const makers = { Mug: 'Ora', Jug: 'Umeko', Pot: 'Vale Works', Tin: 'Brightware' };
    const page = (name, sku, gtin, kind) =>
      `<meta property="product:category" content="${kind}">${linked(JSON.stringify({ '@graph': [{ '@type': 'Product', name, sku, brand: { name: makers[name] } }] }))}
      <h1>${name}</h1><meta itemprop="gtin" content="${gtin}">`;
    const pages = [page('Mug', 'A-1', 401, 'cup'), page('Jug', 'B-2', 402, 'ewer'), page('Pot', 'C-3', 403, 'pan')];
    const tin = page('Tin', 'D-4', 404, 'box');
    expect(extract(learn(pages), tin).data).toEqual({
      title: 'Tin',
      sku: 'D-4',
      brand: 'Brightware',
      gtin: '404',
      category: 'box',
    });
  });

  test("a page that is only a framework's state, with examples and without", () => {
    const page = (name, ...offers) =>
      `<div id="app"></div><script id="__NEXT_DATA__" type="application/json">${JSON.stringify({ props: { name, offers: offers.map(([shop, price]) => ({ shop, price })) } })}</script>`;
    const [mug, jug, pot] = [
      page('Mug', ['Ora', 9], ['Ume', 11], ['Ika', 12]),
      page('Jug', ['Oak', 14], ['Elm', 15]),
      page('Pot', ['Fir', 30], ['Yew', 31]),
    ];
    const wanted = {
      name: 'Pot',
      offers: [
        { shop: 'Fir', price: '30' },
        { shop: 'Yew', price: '31' },
      ],
    };
    expect(
      teachFrom(mug, {
        name: 'Mug',
        offers: [
          { shop: 'Ora', price: 9 },
          { shop: 'Ume', price: 11 },
        ],
      })(pot),
    ).toEqual(wanted);
    expect(extract(learn([mug, jug]), pot).data).toEqual(wanted);
  });
});
