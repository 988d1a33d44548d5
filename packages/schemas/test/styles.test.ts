// Styles of page that the labelled sets have too seldom.
import { expect, test } from 'vitest';
import { readRecord, schemaOfNames } from '../src/index.js';
import { madeUpGroups } from '../training/made-up/groups.js';

const H1 = '<h1>Copper Kettle</h1>';
const BUY = '<button>Add to cart</button>';
const page = (body, lang = 'en') =>
  `<html lang="${lang}"><title>Copper Kettle | Leaf</title><nav><a href="/">Leaf</a></nav><main>${body}</main><footer>Terms</footer>`;
const product = (body) => readRecord('product', page(body)).data;
const read = (names, body, lang?) => readRecord(schemaOfNames(names), page(H1 + body, lang)).data;
const linked = (thing) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Copper Kettle', ...thing })}</script>`;
const offers = (...stocks) => linked({ offers: stocks.map((stock) => ({ availability: stock })) });

test.each([
  ['<p><span>£40.00 ex VAT</span> <span>£48.00 inc VAT</span></p>', '£48.00'],
  ['<p>Prezzo di listino: € 120,00</p><p>€ 90,00</p>', '€ 90,00'],
  ['<p><span>$60.00</span> <span>$45.00</span> <b>-25%</b></p>', '$45.00'],
  ['<p>até <b>3x</b> de <b class="price">R$ 26,63</b></p><p>R$ 79,90</p>', 'R$ 79,90'],
  ['<div class="price"><div>24,</div><div>99</div></div>', '24, 99'],
  ['<p>499,-</p>', '499,-'],
  ['<p>KSh 2,499</p>', 'KSh 2,499'],
  [`<p><s>$80.00</s> $56.00</p>${linked({ offers: { price: '80.00' } })}`, '$56.00'],
  [`<p>$45.00</p>${linked({ offers: { price: '0' } })}`, '$45.00'],
  ['<script>track({ price: "64.50", at: Date.now() });</script>', '64.50'],
  ['<meta name="twitter:label1" content="Price"><meta name="twitter:data1" content="$45.00">', '$45.00'],
])('the price of %s is %s', (markup, price) => {
  expect(product(H1 + markup + BUY).price).toBe(price);
});

test('a page with no offer takes none from its cart or from the things that it recommends', () => {
  const entry = (nth) => `<div><a href="/${nth}">Mug</a><p>SKU: MG-10${nth}</p><p class="price">$${nth}.00</p></div>`;
  const cart = '<div class="minicart"><span class="price">$0.00</span></div>';
  expect(product(`${cart}${H1}<p>Ask us.</p><h3>You may also like</h3>${entry(8)}${entry(9)}`)).toMatchObject({
    price: null,
    sku: null,
  });
});

test.each(['<h2>Delivery</h2><table><tr><th>Costs</th></tr><tr><td>€4.50</td></tr></table>', '<p>1.30</p>'])(
  '%s is no price',
  (markup) => expect(product(H1 + markup).price).toBeNull(),
);

test('another product that is declared first is not the page’s', () => {
  const other = linked({ name: 'Tin Mug', sku: 'MG-9', offers: { price: '8.00' } });
  const own = linked({ sku: 'KT-204', offers: { price: '45.00' } });
  expect(product(`${other}${own}${H1}<p>$45.00</p>`)).toMatchObject({ price: '$45.00', sku: 'KT-204' });
});

test.each([
  ['<p>SKU: <span class="sku">KETTLE-RED</span></p>', 'KETTLE-RED'],
  ['<p>Réf. : 6012 447</p>', '6012 447'],
  ['<p>(SKU: 1002.44)</p>', '1002.44'],
  ['<p>Cikkszám: KT204</p>', 'KT204'],
  ['<p>SKU: <span class="sku">N/A</span></p>', null],
  ['<p>SKU:</p>', null],
  [`<p>Item code: KT-204</p>${linked({ sku: '5521' })}`, 'KT-204'],
])('the SKU of %s is %s', (markup, sku) => {
  expect(product(`${H1}${markup}<p class="price">$49.00</p>`).sku).toBe(sku);
});

test.each([
  [offers('OutOfStock'), 'OutOfStock'],
  [offers('OutOfStock', 'InStock'), 'InStock'],
  [offers('OutOfStock') + BUY, 'InStock'],
  ['<img src="/gone.gif" alt="Sold out">', 'OutOfStock'],
  ['<a href="#">Sold out</a>', 'OutOfStock'],
  ['<table><tr><td>Quantity in stock:</td><td>0</td></tr></table>', 'OutOfStock'],
  [`<p>Not available in stores</p>${BUY}`, 'InStock'],
  [`<div>S</div><div>M <span>Out of stock</span></div>${BUY}`, 'InStock'],
])('the stock of %s is %s', (markup, stock) => {
  expect(product(`${H1}<p class="price">$49.00</p>${markup}`).availability).toBe(stock);
});

test('typical values need no label', () => {
  const facts = '<ul><li>PG-13</li><li>1h 42min</li><li>Frankreich</li><li>Drama, Krimi</li></ul>';
  expect(read(['certificate', 'runtime', 'country', 'genres'], facts, 'de')).toEqual({
    certificate: 'PG-13',
    runtime: '1h 42min',
    country: 'Frankreich',
    genres: ['Drama', 'Krimi'],
  });
  expect(read(['format'], '<p>Paperback, 320 pages</p>').format).toBe('Paperback');
});

test.each([
  ['occupation', '<dl><dt>Beruf</dt><dd>Ärztin</dd><dt>Ort</dt><dd>Kiel</dd></dl>', 'Ärztin'],
  ['bedrooms', '<div><b>2</b><br>Dormitório(s)</div><div><b>1</b><br>Vaga(s)</div>', '2'],
  ['bathrooms', '<p><i class="icon-bed"></i> 3</p><p><i class="icon-bath"></i> 2</p>', '2'],
  ['condo_fee', '<p>Condomínio R$ 450</p>', 'R$ 450'],
  ['developer', '<table><tr><th>Author</th><td>Mina Rao</td></tr></table>', 'Mina Rao'],
  ['doors', '<p><span>Einlass</span> <span>19.00</span></p>', '19.00'],
])('%s is found in %s', (name, markup, value) => {
  expect(read([name], markup)[name]).toBe(value);
});

test('the made-up pages are the same on each run, and the pages of a template have the same fields', () => {
  const groups = [...madeUpGroups()];
  expect([...madeUpGroups()]).toEqual(groups);
  for (const { pages } of groups) expect(new Set(pages.map(({ values }) => Object.keys(values).join())).size).toBe(1);
});
