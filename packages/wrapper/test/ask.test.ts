import { schemaNamed, schemaOfNames } from '@ternary/schemas';
import { expect, test } from 'vitest';
import {
  editFields,
  explain,
  extract,
  learn,
  openFieldsOf,
  parseWrapper,
  repair,
  schemaOfWrapper,
  serializeWrapper,
  typeResults,
} from '../src/index.js';

const NAMES = ['Copper Kettle', 'Stone Mug', 'Oak Tray', 'Tin Caddy', 'Glass Pot', 'Linen Cosy'];
const leaf = (
  nth,
  note = '',
) => `<html><title>${NAMES[nth]} | Leaf</title><header><a href="/">Leaf</a><a href="/cart">Cart $0.00</a></header>
  <main><h1>${NAMES[nth]}</h1><p class="price">$${20 + nth}.50</p>${note}
  <dl><dt>Item no.</dt><dd>0${nth}-17</dd><dt>Glaze</dt><dd>${['Matt', 'Gloss', 'Salt'][nth % 3]}</dd></dl></main><footer>Leaf Ltd</footer>`;
const blatt = (
  nth,
) => `<html lang="de"><title>Kanne ${nth} - Blatt</title><nav><a href="/">Blatt</a></nav><div id="inhalt"><h2>Kanne ${nth}</h2>
  <table><tr><td>Artikelnummer:</td><td>B-70${nth}</td></tr><tr><td>Preis:</td><td>${30 + nth},90 €</td></tr></table></div>`;
const pages = [0, 1, 2, 3].map((nth) => leaf(nth));

function asked(given, schema) {
  const warnings = [];
  const wrapper = learn(given, { schema, onWarning: ({ code, field }) => warnings.push(`${code} ${field}`) });
  return { wrapper: parseWrapper(serializeWrapper(wrapper)), warnings };
}

test('names give an ordinary wrapper with just those fields, in order and typed', () => {
  const { wrapper, warnings } = asked(pages, schemaOfNames(['sku', 'glaze', 'title', 'price']));
  const result = extract(wrapper, leaf(5));
  expect([result.status, warnings]).toEqual(['ok', []]);
  expect(JSON.stringify(typeResults(wrapper, [result], { locale: 'en-US' }).results[0].data)).toBe(
    '{"sku":"05-17","glaze":"Salt","title":"Linen Cosy","price":{"amount":25.5,"currency":"USD"}}',
  );
  expect(wrapper.fields.map(({ kind }) => kind)).toEqual(['sku', undefined, 'title', 'price']);
});

test('one page is enough', () => {
  expect(extract(asked([leaf(0)], schemaOfNames(['title', 'price'])).wrapper, leaf(4)).data).toEqual({
    title: 'Glass Pot',
    price: '$24.50',
  });
});

test('the other pages outvote one that misleads', () => {
  const misleading = leaf(1).replace('<p class="price">', '<p>Price: $3.00</p><p class="price">');
  const { wrapper } = asked([leaf(0), misleading, leaf(2), leaf(3)], schemaOfNames(['price']));
  expect([misleading, leaf(5)].map((page) => extract(wrapper, page).data.price)).toEqual(['$21.50', '$25.50']);
});

test('a field that is not found stays, says so, and can be taught later', () => {
  const { wrapper, warnings } = asked(pages, schemaOfNames(['title', 'finish_code']));
  expect(warnings).toEqual(['field-not-found finish_code']);
  expect(extract(wrapper, leaf(5))).toMatchObject({
    data: { title: 'Linen Cosy', finish_code: null },
    warnings: [{ field: 'finish_code', code: 'not-placed' }],
  });
  expect(explain(wrapper).fields).toHaveLength(2);
  expect(repair(wrapper, [blatt(1), blatt(2), blatt(3)]).wrapper.fields).toHaveLength(2);
  const taught = learn([{ content: leaf(0), examples: { finish_code: 'Matt' } }, leaf(1)], { addTo: wrapper });
  expect(extract(taught, leaf(5))).toMatchObject({ status: 'ok', data: { title: 'Linen Cosy', finish_code: 'Salt' } });
});

test('with none found, there is still a wrapper', () => {
  const { wrapper } = asked(pages, schemaOfNames(['tonnage']));
  expect(extract(wrapper, leaf(5)).data).toEqual({ tonnage: null });
});

test('the incidental fields that a site lacks leave its pages ok', () => {
  const { wrapper } = asked(pages, schemaNamed('product'));
  expect(extract(wrapper, leaf(5))).toMatchObject({
    status: 'ok',
    data: { name: 'Linen Cosy', gtin: null, old_price: null },
  });
});

test('an example overrules the guess', () => {
  const given = [{ content: leaf(0), examples: { title: 'Matt' } }, ...pages.slice(1)];
  const { wrapper } = asked(given, schemaOfNames(['title', 'price']));
  expect(extract(wrapper, leaf(5)).data).toEqual({ title: 'Salt', price: '$25.50' });
  expect(wrapper.fields.map(({ placedBy }) => placedBy)).toEqual(['person', 'name']);
});

test('a guess keeps its doubt until a person confirms it', () => {
  const { wrapper } = asked(pages, schemaOfNames(['title']));
  const unsure = { ...wrapper, fields: [{ ...wrapper.fields[0], confidence: 0.6 }] };
  expect(extract(unsure, leaf(5))).toMatchObject({ confidence: { title: 0.6 }, warnings: [{ code: 'unconfirmed' }] });
  expect(openFieldsOf(unsure).unconfirmed).toEqual(['title']);
  expect(extract(editFields(unsure, { confirm: ['title'] }), leaf(5)).status).toBe('ok');
});

test("one shop's wrapper gives its columns on the next, whatever they are called", () => {
  const examples = { a: 'Copper Kettle', b: '$20.50', c: '00-17' };
  const first = learn([{ content: leaf(0), examples }, ...pages.slice(1)]);
  const { wrapper } = asked([blatt(1), blatt(2), blatt(3)], schemaOfWrapper(first));
  expect(extract(wrapper, blatt(7)).data).toEqual({ a: 'Kanne 7', b: '37,90 €', c: 'B-707' });
});

test("an article's text and Markdown are the template's main content", () => {
  const post = (
    nth,
  ) => `<title>On the ${NAMES[nth]}</title><nav><a href="/">Leaf</a></nav><article><h1>On the ${NAMES[nth]}</h1>
    <div class="body">${`<p>The <b>${NAMES[nth]}</b> was made by hand in March, when the days were short, and it has been in use by the fire on every one of them since.</p>`.repeat(3)}</div></article><footer>Leaf Ltd</footer>`;
  const { data } = extract(asked([0, 1, 2].map(post), schemaNamed('article')).wrapper, post(5));
  expect(data.title).toBe('On the Linen Cosy');
  expect(data.text).toMatch(/^The Linen Cosy was .*\n.*\n.*since\.$/);
  expect(data.markdown).toMatch(/^The \*\*Linen Cosy\*\* was/);
});

const stocked = (nth, stock = '<p class="stock">In stock</p>') => leaf(nth % NAMES.length, stock);

test('the few pages that say it in other markup are read too', () => {
  const soldOut = (nth) => stocked(nth, '<div class="sold-out">Out of stock</div>');
  const given = [...Array.from({ length: 11 }, (_, nth) => stocked(nth)), soldOut(1)];
  const { wrapper } = asked(given, schemaOfNames(['title', 'availability']));
  expect([stocked(5), soldOut(4)].map((page) => extract(wrapper, page).data.availability)).toEqual([
    'In stock',
    'Out of stock',
  ]);
});

test('an example on a page where nothing was found keeps what was found on the others', () => {
  const later = (nth) => stocked(nth, '<div class="note">Ask us</div>');
  const given = [{ content: later(0), examples: { availability: 'Ask us' } }, ...[1, 2, 3].map((nth) => stocked(nth))];
  const { wrapper } = asked(given, schemaOfNames(['title', 'availability']));
  expect([stocked(5), later(4)].map((page) => extract(wrapper, page).data.availability)).toEqual([
    'In stock',
    'Ask us',
  ]);
});

test("a sidebar's cloud of tags is not a page's", () => {
  const links = (tags) => tags.map((tag) => `<a href="/tags/${tag}">${tag}</a>`).join(' ');
  const cloud = `<aside><h3>Tags</h3><div class="tags">${links(['tea', 'clay', 'wood', 'tin', 'glass', 'cloth'])}</div></aside>`;
  const tagged = (nth) => leaf(nth, `<div>${links([NAMES[nth].split(' ')[0].toLowerCase(), 'tea'])}</div>`) + cloud;
  const { wrapper } = asked([0, 1, 2, 3].map(tagged), schemaOfNames(['title', 'tags']));
  expect(extract(wrapper, tagged(5), { minConfidence: 0 }).data.tags).toEqual(['linen', 'tea']);
});

test('a value that no rule cuts out of its text is given with that text', () => {
  const moments = ['Nov 25, 2025 5:00 am PST', 'Mar 11, 2026 9:00 am PDT', 'Jul 24, 2025 9:00 am PDT'];
  const pages = moments.map((moment, nth) => leaf(nth, `<p class="posted-on">${moment}</p>`));
  const { wrapper } = asked(pages.slice(0, 2), schemaOfNames(['title', 'date']));
  expect(extract(wrapper, pages[2]).data.date).toContain('Jul 24, 2025');
});
