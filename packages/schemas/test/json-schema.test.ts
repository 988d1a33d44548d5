import { expect, test } from 'vitest';
import { schemaOfJsonSchema } from '../src/index.js';

const fieldsOf = (properties: object, more: object = {}) => schemaOfJsonSchema({ properties, ...more }).fields;

test('types and formats become value types, and a title or a description is a hint', () => {
  const fields = fieldsOf({
    cost: { type: 'number', title: 'Price', description: 'What it costs today' },
    steeps: { type: 'integer' },
    picked: { type: 'string', format: 'date' },
    organic: { type: 'boolean' },
    price: { type: 'string' },
    notes: { type: 'array', items: { type: 'string' } },
  });
  expect(fields.map(({ name, valueType, many }) => [name, valueType, many])).toEqual([
    ['cost', 'number', false],
    ['steeps', 'number', false],
    ['picked', 'date', false],
    ['organic', 'boolean', false],
    ['price', 'text', false],
    ['notes', 'text', true],
  ]);
  expect(fields[0]).toMatchObject({ kind: 'price', hints: ['Price', 'What it costs today'] });
});

test('a field that may be null, or is not among the required, is incidental', () => {
  const fields = fieldsOf(
    {
      a: { type: 'string' },
      b: { type: ['integer', 'null'] },
      c: { anyOf: [{ type: 'string', format: 'date' }, { type: 'null' }] },
      d: { type: 'string', nullable: true },
      e: { type: 'string' },
    },
    { required: ['a', 'b', 'c', 'd'] },
  );
  expect(fields.map(({ isIncidental }) => isIncidental)).toEqual([undefined, true, true, true, true]);
  expect(fields.map(({ valueType }) => valueType)).toEqual(['text', 'number', 'date', 'text', 'text']);
  expect(fieldsOf({ a: {} })[0].isIncidental).toBeUndefined();
});

test('the record is found in a list, an envelope, a reference or parts', () => {
  const tea = { title: 'Tea', type: 'object', properties: { name: { type: 'string' }, origin: { type: 'string' } } };
  const halves = [{ title: 'Tea', properties: { name: 'string' } }, { properties: { origin: 'string' } }];
  for (const json of [
    { type: 'array', items: tea },
    { properties: { teas: { type: 'array', items: { $ref: '#/$defs/a~1b%20c' } } }, $defs: { 'a/b c': tea } },
    { $ref: '#/definitions/Tea', definitions: { Tea: tea } },
    { allOf: halves },
  ])
    expect(schemaOfJsonSchema(json)).toEqual(schemaOfJsonSchema(tea));
  expect(schemaOfJsonSchema(tea)).toMatchObject({ name: 'Tea', fields: [{ name: 'name' }, { name: 'origin' }] });
});

test('a nested object gives columns of its own, which mean what its words say', () => {
  const fields = fieldsOf({ author: { properties: { name: {} } }, offer: { properties: { price: {} } } });
  expect(fields.map(({ name, kind }) => [name, kind])).toEqual([
    ['author_name', 'author'],
    ['offer_price', 'price'],
  ]);
});

test.for([
  [{ title: 'string' }, /no JSON Schema with fields/],
  [null, /no JSON Schema with fields/],
  [{ properties: { a: {}, reviews: { items: { properties: { stars: {} } } } } }, /"reviews" is a list of objects/],
  [{ properties: { a: { $ref: 'other.json#/a' } } }, /leads out of the schema/],
  [{ properties: { a: { $ref: '#/$defs/a' } } }, /nothing at #\/\$defs\/a/],
  [{ properties: { a: {}, parent: { $ref: '#' } } }, /refers to itself/],
  [{ type: 'array', items: { $ref: '#' } }, /refers to itself/],
  [{ properties: Object.fromEntries(Array.from({ length: 201 }, (_, nth) => [`f${nth}`, {}])) }, /more than 200/],
] as const)('refusal %#', ([json, message]) => {
  expect(() => schemaOfJsonSchema(json)).toThrow(message);
});
