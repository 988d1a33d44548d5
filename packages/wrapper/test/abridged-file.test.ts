import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { extract, type Field, parseWrapper, serializeWrapper, type Wrapper } from '../src/index.js';

const field = (name: string, tag: string, more = {}): Field => ({
  ...{ name, type: 'value', fill: 1, samples: [], ...more },
  rules: [{ find: `[^ ${tag}]* <${tag}> .*`, weight: 0.9 }],
});
const template = { pages: 1, landmarks: [] };
const [title, note] = [field('title', 'h1'), field('note', 'p')];
const repaired: Wrapper = {
  ...{ format: 'ternary-wrapper', version: 2, template },
  fields: [title, field('price', 'b'), field('note', 'p', { unplaced: 'deferred' })],
  earlier: ['i', 'u'].map((tag) => ({ fields: [title, field('price', tag), note], template })),
};
const file = serializeWrapper(repaired);

test('an earlier layout spells out only the fields that a repair changed', () => {
  for (const { fields } of JSON.parse(file).earlier) expect(fields).toMatchObject(['title', { name: 'price' }, 'note']);
  expect(parseWrapper(file)).toEqual(repaired);
  expect(() => extract(JSON.parse(file), '<h1>Mug')).toThrow(/parseWrapper/);
});

test('a field that is deleted by hand leaves the earlier layouts too', () => {
  const json = JSON.parse(file);
  json.fields.shift();
  expect(parseWrapper(JSON.stringify(json)).earlier?.[1].fields.map(({ name }) => name)).toEqual(['price', 'note']);
});

test('version 1 is written whole', () => {
  const old = parseWrapper(
    readFileSync(new URL('../../../test/formats/fixtures/1/products.wrapper.json', import.meta.url)),
  );
  expect(JSON.parse(serializeWrapper(old)).earlier).toEqual(old.earlier);
});
