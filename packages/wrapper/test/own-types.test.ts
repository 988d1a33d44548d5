import { schemaOfJsonSchema, schemaOfNames } from '@ternary/schemas';
import { expect, test } from 'vitest';
import { extract, learn, schemaOfWrapper, typeResults, wrapperOfSchema } from '../src/index.js';

function typed(schema, data) {
  const result = { source: 'page', status: 'ok', data, confidence: {}, warnings: [] } as const;
  const [{ data: values, warnings }] = typeResults(wrapperOfSchema(schema), [result]).results;
  return [values, warnings.map(({ code, field }) => `${code} ${field}`)];
}

test('fields of a measure’s kind are measures, or else stay text in silence', () => {
  const others = { fuel_economy: '26 City / 31 Hwy', weight: '10' };
  const data = { cook_time: '1 hr', prep_time: 'PT10M', ...others };
  expect(typed(schemaOfNames(Object.keys(data)), data)).toEqual([
    { cook_time: { amount: 1, unit: 'h' }, prep_time: { amount: 10, unit: 'min' }, ...others },
    [],
  ]);
});

test.each([
  ['price', 'number', '$1,299.50', 1299.5],
  ['shipping_price', 'number', '4,90 €', 4.9],
  ['price', 'string', '$5.00', '$5.00'],
  ['price', undefined, '€5.00', { amount: 5, currency: 'EUR' }],
  ['in_stock', 'boolean', 'OutOfStock', false],
  ['availability', 'boolean', 'Only 3 left', true],
  ['sold_out', 'boolean', 'Out of stock', true],
  ['sold_out', 'boolean', 'No', false],
])('%s of the JSON type %s: %s', (name, type, text, value) => {
  const schema = schemaOfJsonSchema({ properties: { [name]: { type } } });
  expect(typed(schema, { [name]: text })).toEqual([{ [name]: value }, []]);
});

test('a field of no kind is found whatever type it is to have', () => {
  const schema = schemaOfJsonSchema({
    properties: { title: {}, shipping_price: { type: 'number' }, subject_area: {} },
  });
  const page = (nth: number) => `<title>Book ${nth}</title><main><h1>Book ${nth}</h1>
    <dl><dt>Shipping price</dt><dd>$${nth}.90</dd><dt>Subject area</dt><dd>${['Art', 'Law', 'Music'][nth % 3]}</dd></dl></main>`;
  for (const wrapper of [learn([1, 2, 3].map(page), { schema }), wrapperOfSchema(schema)]) {
    const [{ data }] = typeResults(wrapper, [extract(wrapper, page(4))]).results;
    expect(data).toMatchObject({ shipping_price: 4.9, subject_area: 'Law' });
  }
});

test('another wrapper’s list of records stays, as not found', () => {
  const page = (
    nth: number,
  ) => `<title>Mug ${nth}</title><main><h1>Mug ${nth}</h1><p class="price">$${nth}.50</p><h2>Reviews</h2>
    <ul class="reviews"><li><b>Ann ${nth}</b><p>Good ${nth}</p></li><li><b>Bob ${nth}</b><p>Fair ${nth}</p></li></ul></main>`;
  const reviews = [
    { by: 'Ann 1', text: 'Good 1' },
    { by: 'Bob 1', text: 'Fair 1' },
  ];
  const schema = schemaOfWrapper(learn([{ content: page(1), examples: { title: 'Mug 1', reviews, price: '$1.50' } }]));
  const warned: unknown[] = [];
  const wrapper = learn([2, 3, 4].map(page), { schema, onWarning: ({ code, field }) => warned.push([code, field]) });
  expect(warned).toContainEqual(['field-not-found', 'reviews']);
  for (const each of [wrapper, wrapperOfSchema(schema)]) {
    const { data, warnings } = extract(each, page(5));
    expect(JSON.stringify(data)).toBe('{"title":"Mug 5","reviews":[],"price":"$5.50"}');
    expect(warnings.map(({ field }) => field)).toContain('reviews');
  }
  const taught = learn([{ content: page(1), examples: { reviews } }], { addTo: wrapper });
  expect(extract(taught, page(1)).data.reviews).toEqual(reviews);
});
