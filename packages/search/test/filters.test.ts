import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../../test/mutations.js';
import { SearchIndex } from '../src/index.js';

async function indexOf(documents) {
  const index = new SearchIndex();
  await index.update({ add: documents.map((each, nth) => ({ id: String(nth), ...each })) });
  return index;
}

const idsOf = ({ hits }) => hits.map(({ id }) => id);

describe('whatever the names, the values and the query', () => {
  const NAMES = ['wood', 'Wood', 'Sale price', 'stock-level', '2024', 'a:b', ' "x" \\', '-€', 'title', 'note', '色'];
  const VALUES = [
    'Beech',
    'beech',
    'Beech and oak',
    'In stock',
    'the',
    '12',
    '<5',
    '',
    ' ',
    '5" \\n',
    'a\nb',
    'x:=',
    'y'.repeat(120),
  ];
  const WORDS = [
    ...'tea teas beech oak the stock car auto* +tea -oak -c " & * note: wood:="x Sale site:tea'.split(' '),
    '"in stock"',
  ];
  const value = fc.oneof(fc.constantFrom(...VALUES), fc.nat(20), fc.string({ maxLength: 4 }));
  const document = fc.record({
    id: fc.nat(12).map(String),
    title: fc.constantFrom('', 'Tea', 'Beech'),
    text: fc.constantFrom('', 'tea -c', 'the oak automobile', 'tea in stock', 'a car'),
    fields: fc.dictionary(fc.constantFrom(...NAMES), fc.array(value, { maxLength: 2 }), { maxKeys: 4 }),
    tags: fc.record({ site: fc.constantFrom('tea.example', 'Tea.example', 'www.tea.example') }),
    aliases: fc.constantFrom({}, { note: 'wood' }),
  });
  const documents = fc.array(document, { minLength: 4, maxLength: 12 });
  const query = fc
    .array(fc.constantFrom(...WORDS, 'wood:beech', 'note:<9'), { maxLength: 3 })
    .map((all) => all.join(' '));
  const options = fc.record({
    feedback: fc.boolean(),
    where: fc.constantFrom({}, { site: 'www' }),
    limit: fc.constant(20),
  });

  test("a facet's count is exactly what its filter leaves", async () => {
    let clicks = 0;
    const property = fc.asyncProperty(documents, query, options, async (all, text, given) => {
      const index = await indexOf(all);
      const live = [...new Map(all.map((each) => [each.id, each])).values()];
      const names = NAMES.filter((name) => live.some(({ fields }) => fields[name]?.length > 0));
      const before = await index.search(text, { ...given, facets: [...names, '*'], facetLimit: 3 });
      for (const { count, filter } of Object.values(before.facets).flat()) {
        const after = await index.search(`${text} ${filter}`, given);
        expect([filter, after.total]).toEqual([filter, count]);
        expect(idsOf(before)).toEqual(expect.arrayContaining(idsOf(after)));
        clicks++;
      }
    });
    await fc.assert(property, runs(120));
    expect(clicks).toBeGreaterThan(300);
  });

  test("a facet's count is what its filter leaves, also where rows repeat a page or each other", async () => {
    const about = fc.record({ parent: fc.constantFrom(undefined, 'list'), subjects: fc.subarray(['a', 'b', 'c']) });
    const repeating = fc.array(fc.tuple(document, about), { minLength: 4, maxLength: 12 });
    const property = fc.asyncProperty(repeating, query, async (all, text) => {
      const index = await indexOf(all.map(([each, more]) => ({ ...each, ...more })));
      const { facets } = await index.search(text, { facets: ['*'] });
      for (const { count, filter } of Object.values(facets).flat())
        expect([filter, (await index.search(`${text} ${filter}`)).total]).toEqual([filter, count]);
    });
    await fc.assert(property, runs(60));
  });

  test('a filter only narrows', async () => {
    const filter = fc.constantFrom(
      ...'wood:beech wood:"in stock" title:tea stock-level:the note:12 note:1-15 -wood:oak -note:<9 wood:bee* wod:<5'.split(
        / (?!stock")/,
      ),
    );
    // A typed filter would close a quote that is left open, and is the value of `note:`.
    const whole = query.filter((text) => !/(^| )"( |$)|="x|note:$/.test(text));
    const every = { id: 'every', fields: { wood: 'ash', note: 1, 'stock-level': 'low' }, tags: { site: 'www' } };
    const property = fc.asyncProperty(documents, whole, filter, options, async (all, text, added, given) => {
      const index = await indexOf([...all, every]);
      const [before, after] = [await index.search(text, given), await index.search(`${text} ${added}`, given)];
      expect(idsOf(before)).toEqual(expect.arrayContaining(idsOf(after)));
    });
    await fc.assert(property, runs(200));
  });
});

describe('in two shops', () => {
  const GRAMS = { g: 1, kg: 1000 };
  const quantityOf = (text) => {
    const [, amount, unit] = /^([\d.]+) ?(k?g|litres)$/.exec(text) ?? [];
    if (unit === 'litres') return { amount: Number(amount), unit: 'l' };
    return unit && { amount: amount * GRAMS[unit], unit: 'g' };
  };
  const weighing = (text) => ({ text, value: Number.parseFloat(text), quantity: quantityOf(text) });
  const english = (title, price, weight, level, size) => ({
    title,
    fields: { 'Sale price': price, weight: weighing(weight), 'stock-level': level, size, cart: 'Cart empty' },
    aliases: { price: 'Sale price' },
  });
  const shops = indexOf([
    english('Kettle', 49, '260 g', 'low', '10-12'),
    english('Copper kettle', 466, '55 g', 'high', 11),
    english('Mug', 12, '900 g', 'low', 12),
    { title: 'Kessel', fields: { product_cost: 30, weight: weighing('1.2 kg') }, aliases: { price: 'product_cost' } },
  ]);
  const search = async (query, options = {}) => (await shops).search(query, { quantityOf, ...options });

  test.each([
    ['price:<50', '023'],
    ['kettle price:<50', '0'],
    ['kettle stock-level:low', '0'],
    ['"Sale price":<50', '02'],
    ['kettle sale price:<50', '0'],
    ['sale_price:>50', '1'],
    ['price < 50', '023'],
    ['price=<49', '023'],
    ['price:=>49', '01'],
    ['price ≤ 30', '23'],
    ['price=12', '2'],
    ['price:<50 €', '023'],
    ['(price:<50)', '023'],
    ['price:10-45', '23'],
    ['price:45..10', '23'],
    ['price:10 - 45', '23'],
    ['price:10 to 45 euros', '23'],
    ['price:<50 EUR', '023'],
    ['price:40+', '01'],
    ['weight:0.2 to 1 kg', '02'],
    ['size:10-12', '0'],
    ['size:11-20', '12'],
    ['weight:>1kg', '3'],
    ['weight:0.2..1 kg', '02'],
    ['weight:1200g', '3'],
    ['weight:<300 g kettle', '01'],
    ['stock-level:="low"', '02'],
    ['stock-level:="Low"', ''],
    ['* -stock-level:="low"', '13'],
  ])('%s', async (query, ids) => {
    const result = await search(query);
    expect([idsOf(result).sort().join(''), result.warnings]).toEqual([ids, undefined]);
  });

  test.each([
    ['kettle prise:<50', 0, 'There is no field prise. The nearest is price.', 'kettle price:<50'],
    ['ketle cost < 50', 0, 'The nearest is product_cost.', 'kettle product_cost:< 50'],
    ['kettle -wieght:1..2', 2, 'The nearest is weight.', 'kettle -weight:1..2'],
    ['level:="low"', 0, 'The nearest is stock-level.', 'stock-level:="low"'],
    ['wght:<5', 0, 'The nearest is weight.', 'weight:<5'],
    ['height:<5', 0, 'The nearest is weight.', 'weight:<5'],
    ['volts:<5', 0, 'There is no field volts. Choose from Sale price, cart, price,', undefined],
    ['stok-level:low', 2, 'so stok-level:low was taken as words. The nearest is stock-level.', 'stock-level:low'],
    ['price:<50eur', 0, 'price:<50eur is no range', 'price:<50'],
    ['price:>10<50', 0, 'is no range', 'price:>10 price:<50'],
    ['price:10...50', 0, 'is no range', 'price:10..50'],
    ['price:<5kg', 0, 'is no range that price can have', 'price:<5'],
    [
      'weight:<5 litres',
      0,
      'weight:<5 litres has a unit that weight cannot be compared with. Give one such as g.',
      undefined,
    ],
    ['weight:1..5litres', 0, 'has a unit that weight cannot be compared with', undefined],
    ['price:<', 0, 'Write one as price:<50', undefined],
    ['price:<20 or price:>400', 0, 'There is no OR', undefined],
    ['price: 49', 1, 'leave out the space', undefined],
  ])('%s gets a message', async (query, total, message, suggestion) => {
    const result = await search(query);
    expect([result.total, result.warnings, result.suggestion]).toEqual([
      total,
      [expect.stringContaining(message)],
      suggestion,
    ]);
  });

  test('measures sort as quantities, whatever unit each shop has', async () => {
    expect(idsOf(await search('', { sort: 'weight' }))).toEqual(['1', '0', '2', '3']);
    expect(idsOf(await search('', { sort: '-price' }))).toEqual(['1', '0', '3', '2']);
  });

  test('the result says where the filters stand', async () => {
    const query = 'kettle Sale price: < 50 "mug" -jug';
    expect((await search(query)).filters.map((span) => query.slice(...span))).toEqual(['Sale price: < 50', '-jug']);
  });

  test('useful facets leave out amounts, and what every page says', async () => {
    expect(Object.keys((await search('', { facets: ['*'] })).facets)).toEqual(['stock-level']);
  });
});

test('the cents of a price are no amount of their own', async () => {
  const index = await indexOf(
    [12.5, 20, 50].map((value) => ({ fields: { price: { text: `€${value.toFixed(2)}`, value } } })),
  );
  expect(idsOf(await index.search('price:12-50')).sort()).toEqual(['0', '1', '2']);
  expect(idsOf(await index.search('price:50'))).toEqual(['2']);
});

test('a name that only deleted documents had is no field', async () => {
  const index = await indexOf([{ fields: { price: 5 } }, { text: 'tea' }, { text: 'pot' }]);
  await index.update({ add: [{ id: '0', fields: { 'Sale price': 5 } }] });
  expect((await index.search('price:<9')).suggestion).toBe('"Sale price":<9');
  await expect(index.search('', { sort: 'price' })).rejects.toThrow('Did you mean Sale price?');
});

test('rows come after a page about the same thing, and go with their own page', async () => {
  const rows = ['Kettle', 'Mug'].map((title) => ({ title, parent: '2' }));
  const index = await indexOf([...rows, { title: 'All' }, { title: 'Kettle', text: 'It boils water.' }]);
  const { hits } = await index.search('kettle', { explain: true });
  expect(hits.map(({ id, parent }) => [id, parent])).toEqual([
    ['3', undefined],
    ['0', '2'],
  ]);
  expect(hits[1].explanation.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(hits[1].score);
  expect(await index.update({ remove: ['2'] })).toEqual({ added: 0, removed: 3 });
});

test('rows that repeat a page or each other are one hit, and two pages never are', async () => {
  const row = (subjects, shelf) => ({ title: 'Kettle', parent: 'list', subjects, fields: { shelf } });
  const page = (...subjects) => ({ title: 'Kettle', subjects });
  const index = await indexOf([
    ...[page('tin', 'photo'), page('iron', 'photo')],
    ...[row(['a', 'tin'], 'hob'), row(['b', 'tin'], 'sale')],
    ...[row(['c', 'photo'], 'hob'), row(['c', 'photo'], 'sale')],
  ]);
  const found = async (query) => idsOf(await index.search(query)).sort();
  expect(await found('kettle')).toEqual(['0', '1', expect.stringMatching(/[45]/)]);
  expect(await found('kettle shelf:sale')).toEqual(['3', '5']);
  expect((await index.search('volts:<5')).warnings).toEqual(['There is no field volts. Choose from shelf, title.']);
});
