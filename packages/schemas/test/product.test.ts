import { expect, test } from 'vitest';
import { readRecord, schemaOfNames } from '../src/index.js';

const card = (name, price) =>
  `<li class="card"><a href="/p/${name}"><img src="/${name}.jpg"><h3>${name}</h3></a><span class="price">${price}</span></li>`;
const shop = (body, head = '', lang = 'en') => `<html lang="${lang}"><title>Copper Kettle | Leaf</title>${head}
  <header><a href="/">Leaf</a><a class="cart" href="/cart">Cart $0.00</a><p>Free shipping over $50</p></header>
  <main><div class="product"><img class="photo" src="/img/copper-kettle.jpg" alt="Copper Kettle" width="600">
  <h1>Copper Kettle</h1>${body}<button>Add to cart</button></div>
  <section class="related"><h2>You may also like</h2><ul>${card('Mug', '$9.00')}${card('Tray', '$21.00')}${card('Tin', '$4.50')}</ul></section></main>`;
const product = (...page) => readRecord('product', shop(...page), { url: 'https://leaf.example/p/copper-kettle' }).data;
const linked = (thing) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', ...thing })}</script>`;

test('a product is read with no embedded data, and not from the cart or the related items', () => {
  expect(
    product(`<p class="price"><del>$59.00</del> <ins>$49.00</ins></p><p class="stock">Out of stock</p>
      <dl><dt>Item no.</dt><dd>KT-204</dd><dt>EAN</dt><dd>4006381333931</dd><dt>Brand</dt><dd>Hearth &amp; Co</dd></dl>`),
  ).toMatchObject({
    name: 'Copper Kettle',
    price: '$49.00',
    old_price: '$59.00',
    sku: 'KT-204',
    gtin: '4006381333931',
    brand: 'Hearth & Co',
    availability: 'OutOfStock',
    images: ['https://leaf.example/img/copper-kettle.jpg'],
  });
});

test('what a product does not have is null', () => {
  expect(product('<p class="price">$49.00</p>')).toMatchObject({
    price: '$49.00',
    availability: 'InStock',
    ...{ old_price: null, sku: null, gtin: null, rating: null, review_count: null, variants: null },
  });
});

test.each([
  ['en', 'Our Price: $149.95', '$149.95', 'Product code: KT-204'],
  ['cs', 'Cena 9 800 Kč', '9 800 Kč', 'Kód zboží: KT-204'],
  ['ru', 'Цена: 1 030 р.', '1 030 р', 'Артикул: KT-204'],
  ['ja', '価格：1,980円（税込）', '1,980円', '商品番号：KT-204'],
])('labels in %s', (lang, written, price, code) => {
  const data = product(`<p>${written}</p><p>${code}</p>`, '', lang);
  expect([data.price.replace(/\.$/, ''), data.sku]).toEqual([price, 'KT-204']);
});

test('embedded data gives what the page does not show, and yields to what it does', () => {
  const offers = { '@type': 'Offer', price: '55.00', priceCurrency: 'CAD' };
  expect(
    product('<p class="price">$49.00</p>', linked({ name: 'Copper Kettle', sku: 'KT-204', offers })),
  ).toMatchObject({
    price: '$49.00',
    currency: 'CAD',
    sku: 'KT-204',
  });
});

test('variants are the choices that a product offers', () => {
  const sizes =
    '<label>Size</label><select name="size"><option>Choose a size<option>1 l<option>1.5 l<option>2 l</select>';
  expect(product(`<p class="price">$49.00</p>${sizes}`).variants).toEqual(['1 l', '1.5 l', '2 l']);
});

test('a list of products and an article are not products', () => {
  const list = `<title>Kettles | Leaf</title><main><h1>Kettles</h1><ul>${Array.from({ length: 12 }, (_, nth) => card(`Kettle ${nth}`, `$${20 + nth}.00`)).join('')}</ul></main>`;
  const prose =
    '<p>The first leaves are picked by hand in March, when they are still soft, and are dried over a low fire until they smell of malt.</p>';
  const article = `<title>First flush | Leaf</title><h1>First flush</h1><p>By Mina Rao, March 4, 2025</p>${prose.repeat(6)}`;
  const fits = [shop('<p class="price">$49.00</p><p>SKU: KT-204</p>'), list, article].map((page) =>
    ['product', 'article'].map((schema) => readRecord(schema, page).fit >= 0.5),
  );
  expect(fits).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
});

test.each([
  '<p>Out of stock</p>',
  '<p class="sold-out">Derzeit nicht lieferbar</p>',
  '<button disabled>Sold out</button>',
  '<input type="submit" disabled value="Sold Out">',
])('%s is believed, whatever the page declares', (statement) => {
  const head = linked({ offers: { availability: 'https://schema.org/InStock' } });
  expect(product(`<p class="price">$49.00</p>${statement}`, head).availability).toBe('OutOfStock');
});

test('one size that is sold out leaves the product in stock', () => {
  const sizes = '<ul><li>1 l</li><li>1.5 l <span>Sold out</span></li><li>2 l</li></ul>';
  expect(product(`<p class="price">$49.00</p>${sizes}`).availability).toBe('InStock');
});

test.each([
  ['<p class="price">4 payments of $9.75</p><p>$39.00</p>', '$39.00'],
  ['<p class="price">$49.00</p><p>Now only $39.00</p>', '$39.00'],
  ['<p>Shipping: $4.95</p><p>$39.00</p>', '$39.00'],
  ['<p class="price">$29.00 - $59.00</p>', '$29.00 - $59.00'],
  ['<p><span class="sr-only">16 euro en 50 cent</span><span class="price">16,50</span></p>', '16,50'],
])('the price of %s is %s', (markup, price) => {
  expect(product(markup).price).toBe(price);
});

test("a related item's price is never the page's, nor is the threshold of free shipping", () => {
  expect(product('<p class="price">Call for price</p>').price).toBeNull();
});

test('a former price is above the price', () => {
  expect(product('<p class="price">$49.00</p><p>Tray</p><p>List price: $13.00</p>').old_price).toBeNull();
});

test('a field that the site lacks says nothing against its pages', () => {
  const page = shop('<p class="price">$49.00</p>');
  expect(readRecord(schemaOfNames(['title', 'price', 'sku', 'warranty']), page).fit).toBeGreaterThan(0.5);
});

test.each([
  ['<p>Item #: <em>KT-204</em></p>', ''],
  ['<p>(Cód. Item KT-204)</p>', ''],
  ['', '<script>track("view", { sku: "KT-204", at: Date.now() });</script>'],
])('the SKU of %s%s', (markup, head) => {
  expect(product(`<p class="price">$49.00</p>${markup}`, head).sku).toBe('KT-204');
});

test.each([
  ['<p class="price">$2.45/kg</p><p>$39.00</p>', '$39.00'],
  ['<p class="price">$12.00/month</p>', '$12.00'],
  ['<p class="price">Save $10.00</p><p>$39.00</p>', '$39.00'],
  ['<p class="price">+ $4.95 shipping</p><p>$39.00</p>', '$39.00'],
  ['<p class="price">$39.00 shipping included</p>', '$39.00'],
  ['<p><span class="retail-price">$39.00</span> <span class="price">$13.00 per unit</span></p>', '$39.00'],
])('beside savings and rates, the price of %s is %s', (markup, price) => {
  expect(product(markup).price).toBe(price);
});

test('a price that is only declared is given', () => {
  const { data, confidence } = readRecord('product', shop('', linked({ offers: { price: '55.00' } })));
  expect([data.price, confidence.price >= 0.5]).toEqual(['55.00', true]);
});

test.each([
  ['', '', null],
  ['<a class="brand" href="/">Bazaar</a>', '', null],
  ['<p>Sold by <span class="vendor">Leaf.example</span></p>', '', null],
  ['<p>Brand: Leaf</p>', '', 'Leaf'],
  ['', linked({ brand: { name: 'Leaf' } }), 'Leaf'],
])("the site's name is the brand only where the page says so: %s%s", (markup, head, brand) => {
  const site = '<meta property="og:site_name" content="Leaf">';
  expect(product(`<p class="price">$49.00</p>${markup}`, site + head).brand).toBe(brand);
});

test.each([
  ['<p class="rating">4.7 out of 5 stars</p>', '', ['4.7', '5']],
  ['<p class="rating"><b>8.1</b><i>/</i><i>10</i></p>', '', ['8.1', '10']],
  ['<p class="rating">4.2</p>', linked({ aggregateRating: { ratingValue: 4.2, bestRating: 10 } }), ['4.2', '10']],
  ['', linked({ aggregateRating: { ratingValue: 4.2 } }), ['4.2', '5']],
  ['<p class="rating">4.2</p>', '', ['4.2', null]],
  ['<p>44MM</p><p class="rating-num">(3)</p>', '', [null, null]],
])('a rating comes with what it is out of: %s%s', (markup, head, expected) => {
  const data = product(`<p class="price">$49.00</p>${markup}`, head);
  expect([data.rating, data.rating_scale]).toEqual(expected);
});

test.each(['<span class="badge">Sold out</span>', '<p>Notify me when it is back in stock</p>'])(
  '%s says nothing beside a button that buys',
  (markup) => {
    expect(product(`<p class="price">$49.00</p>${markup}`).availability).toBe('InStock');
  },
);

test('a coupon is no SKU', () => {
  expect(product('<p class="price">$49.00</p><p>Save 10% with code SPRING26</p>').sku).toBeNull();
});

const reviews = (...stars) =>
  `<section class="reviews"><h2>Reviews</h2><ul>${stars.map((n) => `<li class="review"><p><span class="stars">${n}</span> out of 5</p><p>It boils fast.</p></li>`).join('')}</ul></section>`;

test.for([
  [reviews(5, 3), [null, null]],
  [`<p class="rating">4.0 out of 5</p><a class="review-count" href="#r">2 reviews</a>${reviews(5, 3)}`, ['4.0', '2']],
])("one reviewer's stars are neither the rating nor the count of reviews: %#", ([markup, expected]) => {
  const { rating, review_count } = product(markup);
  expect([rating, review_count]).toEqual(expected);
});

test('the stars of a lone review are no count', () => {
  expect(product(reviews(4)).review_count).toBeNull();
});
