import { schemaOfNames } from '@ternary/schemas';
import { expect, test } from 'vitest';
import {
  type Examples,
  editFields,
  extract,
  learn,
  parseWrapper,
  repair,
  rowListOf,
  serializeWrapper,
  typeResults,
  type Wrapper,
} from '../src/index.js';

const NAMES = ['Kettle', 'Oak stool', 'Lamp', 'Teapot'];
const valuesOf = (n: number) => ({
  title: NAMES[n],
  price: `Our Price: ${n + 1}2,50 €`,
  weight: ['55 g', '1,2 kg', '300 g', '2 kg'][n],
  stock: n % 2 ? 'Out of stock' : `${n + 3} in stock`,
  added: ['01/02/2025', '02/03/2025', '03/04/2025', '25/04/2025'][n],
});
const page = (n: number, changed = {}) => {
  const { title, price, weight, stock, added } = { ...valuesOf(n), ...changed };
  return `<main><h1>${title}</h1><p class=price>${price}</p><p class=weight>${weight}</p><p class=stock>${stock}</p><p class=added>${added}</p></main>`;
};
const pages = NAMES.map((_, n) => page(n));
const taught = (examples: Examples, addTo?: Wrapper) =>
  learn([{ content: pages[0], examples }, ...pages.slice(1)], { addTo });
const wrapper = taught(valuesOf(0));

const typesOf = ({ fields }: Wrapper) => fields.map((field) => ('valueType' in field ? field.valueType : undefined));
const typed = (own: Wrapper, content: string) => typeResults(own, [extract(own, content)]).results[0];
const asFormat1 = (own: Wrapper) =>
  parseWrapper(
    JSON.stringify({ ...own, version: 1 }, (key, value) =>
      ['kind', 'valueType', 'decimalMark', 'dateOrder', 'rows'].includes(key) ? undefined : value,
    ),
  );

test('a field has its type from learning on, and keeps it in the file', () => {
  expect(typesOf(parseWrapper(serializeWrapper(wrapper)))).toEqual(['text', 'money', 'measure', 'stock', 'date']);
  expect(typesOf(learn(pages))).toEqual(expect.arrayContaining(['money', 'measure', 'stock', 'date']));
});

test('a name gives a field its kind, and its type where the values fit that', () => {
  const examples = { title: '1984', price: 'Today you get it for a mere $5', date: 'soon' };
  const content = `<h1>1984</h1><p class=a>${examples.price}</p><p class=b>soon</p>`;
  const [title, price, date] = learn([{ content, examples }]).fields;
  expect([title, price, date]).toMatchObject([
    { kind: 'title', valueType: 'text' },
    { kind: 'price', valueType: 'money' },
    { valueType: 'text' },
  ]);
  expect(date).not.toHaveProperty('kind');
});

test('digits under a name for an identifier stay text, in any language', () => {
  const numbered = [481, 592, 603].map((number, n) => `<h1>${NAMES[n]}</h1><p class=a>${number}</p>`);
  const examples = { artikelnummer: '481' };
  expect(typesOf(learn([{ content: numbered[0], examples }, ...numbered.slice(1)]))).toEqual(['text']);
});

test('a field that is asked for has the type of its kind, or else of its values', () => {
  const asked = learn(pages, { schema: schemaOfNames(['price', 'weight', 'isbn']) });
  expect(typesOf(asked)).toEqual(['money', 'measure', 'text']);
});

test('one page is read in the notation of all the pages that were learnt from', () => {
  expect(typed(wrapper, page(2, { weight: '1.200 g' })).data).toEqual({
    title: 'Lamp',
    price: { amount: 32.5, currency: 'EUR' },
    weight: { amount: 1200, unit: 'g' },
    stock: 'InStock',
    added: '2025-04-03',
  });
});

test('later values change no type: those that do not fit stay text, with a warning', () => {
  const results = ['heavy', 'light', 'varies', 'ask us', 'unweighed'].map((weight) => ({
    ...extract(wrapper, pages[0]),
    data: { weight },
  }));
  const {
    types,
    results: [first],
  } = typeResults(wrapper, results);
  expect(types.get(wrapper.fields[2])).toBe('measure');
  expect(first).toMatchObject({ data: { weight: 'heavy' }, warnings: [{ field: 'weight', code: 'odd-value' }] });
});

test('format 1 gives the text that it gave, also after a lesson about another field', () => {
  const { added, ...others } = valuesOf(0);
  const old = asFormat1(taught(others));
  expect(typed(old, pages[0]).data).toEqual(others);
  expect(typed(taught({ added }, old), pages[0]).data).toEqual({ ...others, added: '2025-02-01' });
});

test('a chosen type outlasts a lesson and a repair', () => {
  const chosen = editFields(wrapper, { types: { weight: 'text' }, rename: { weight: 'mass' } });
  const types = ['text', 'money', 'text', 'stock', 'date'];
  expect(typesOf(taught({ mass: '55 g' }, chosen))).toEqual(types);
  const redesigned = pages.map((content, n) => {
    const { weight, ...examples } = valuesOf(n);
    const changed = content
      .replace(/<p class=(\w+)>(.*?)<\/p>/g, '<div id=new-$1>$2</div>')
      .replaceAll('main>', 'article>');
    return { content: changed, examples: { ...examples, mass: weight } };
  });
  expect(typesOf(repair(chosen, redesigned).wrapper)).toEqual(types);
});

test('a field that is taught another place gets the type of what stands there', () => {
  const wrong = taught({ title: 'Kettle', size: '3 in stock' });
  expect(typesOf(taught({ size: '55 g' }, wrong))).toEqual(['text', 'measure']);
});

const listing = (n: number) =>
  `<h1>Shelf ${NAMES[n]}</h1><ul>${NAMES.map((name, at) => `<li><b>${name} ${n}</b> <i>$${n}${at}.50</i></li>`).join('')}</ul>`;
const items = NAMES.map((name, at) => ({ name: `${name} 1`, price: `$1${at}.50` }));
const list = learn([{ content: listing(1), examples: { items, shelf: 'Shelf Oak stool' } }, listing(2)]);
const rowsOf = (own: Wrapper) => rowListOf(parseWrapper(serializeWrapper(own)).fields)?.name;

test.each([
  ['2', list],
  ['1', asFormat1(list)],
])('in format %s, reordering and renaming leave the rows alone', (_, own) => {
  const moved = editFields(own, { keep: ['shelf', 'items'], rename: { items: 'goods' } });
  expect([rowsOf(own), rowsOf(moved)]).toEqual(['items', 'goods']);
  const paged = editFields(moved, { rows: 'pages' });
  expect(rowsOf(editFields(paged, { drop: ['shelf'] }))).toBeUndefined();
  expect(rowsOf(editFields(paged, { rows: 'goods' }))).toBe('goods');
});

test('wrong types and rows are refused, with the choices', () => {
  expect(() => editFields(list, { rows: 'shelf' })).toThrow('The rows can be pages or items.');
  expect(() => editFields(list, { types: { items: 'money' } })).toThrow('such as items.name');
  expect(() => editFields(list, { types: { shelf: 'cash' as 'money' } })).toThrow('Choose one of text, number');
  const twice = { ...list, fields: [...list.fields, { ...list.fields[0], name: 'again' }] };
  expect(() => serializeWrapper(twice)).toThrow('Two lists say that they are the rows');
});
