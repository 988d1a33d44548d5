// `ternary types`, held against the real compiler and a real validator.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scrapeSite } from '@ternary/pipeline';
import { SCHEMA_NAMES, schemaNamed } from '@ternary/schemas';
import { jsonSchemaOf, parseWrapper, typeScriptOf, wrapperForGivenPages } from '@ternary/wrapper';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { typeErrors } from '../../../test/install/types.js';
import { results, Sandbox } from './harness.js';

const inRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const REDESIGNED = inRoot('examples/shop-redesigned/products');
const box = new Sandbox({
  'package.json': '{"type": "module"}',
  'examples.json': readFileSync(inRoot('examples/shop-examples.json')),
  'api/1.json': '{"id": 1, "price": 2.5, "sold": true, "maker": {"name": "Ash"}, "tags": ["a", "b"]}',
  'api/2.json': '{"id": 2, "price": 4, "sold": false, "maker": {"name": "Elm"}, "tags": []}',
});

async function output(line: string): Promise<string> {
  const { status, stdout, stderr } = await box.run(line);
  expect(status, stderr).toBe(0);
  return stdout;
}

await output('learn shop/products --examples examples.json -o product.json');
await output('learn api -o api.json');

test.each([
  ['product.json', `shop ${REDESIGNED}`],
  ['api.json', 'api shop/about.html'],
  ['--schema product', 'shop/products/kettle.html shop/about.html'],
  [inRoot('test/formats/fixtures/1/products.wrapper.json'), 'shop/products/kettle.html shop/products/mug.html'],
])('results keep to the JSON Schema, typed or not (%#)', async (source, pages) => {
  for (const flag of ['', '--typed']) {
    const validate = new Ajv({ strict: true }).compile(
      JSON.parse(await output(`types ${source} -f json-schema ${flag}`)),
    );
    const all = results(await output(`extract ${source} ${pages} ${flag}`));
    for (const { data } of all) expect(validate(data), JSON.stringify(validate.errors)).toBe(true);
    const [[name], ...others] = Object.entries(all[0].data);
    expect(validate(Object.fromEntries(others))).toBe(false);
    expect(validate({ ...all[0].data, [name]: { other: 1 } })).toBe(false);
  }
});

test('a field of a list that an earlier design lacks may be absent', () => {
  const wrapper = parseWrapper(box.read('product.json'));
  const fields = wrapper.fields.map((field) => (field.fields ? { ...field, fields: field.fields.slice(1) } : field));
  const { reviews } = jsonSchemaOf({ ...wrapper, earlier: [{ fields, template: wrapper.template }] }).properties;
  expect([Object.keys(reviews.items.properties), reviews.items.required]).toEqual([['stars', 'text'], ['text']]);
});

test('a misspelt field does not compile, values have their types, and names from pages stay text', async () => {
  const odd = ['a"; b: any; "c', '*/ export const x = 1 /*', 'line\nbreak\u2028\u202e\\', '__proto__', 'größe', '1st'];
  const wrapper = JSON.parse(box.read('product.json'));
  box.write('odd.json', JSON.stringify({ ...wrapper, fields: odd.map((name) => ({ ...wrapper.fields[0], name })) }));
  await output('types product.json -o product.ts');
  await output('types product.json --typed -o typed-product.ts');
  await output('types odd.json -o odd.ts');
  expect(box.read('odd.ts')).toMatch(/^[\n -~äöß]*$/);
  mkdirSync(box.path('node_modules/@ternary'), { recursive: true });
  for (const name of ['wrapper', 'pipeline'])
    symlinkSync(inRoot(`packages/${name}`), box.path(`node_modules/@ternary/${name}`));

  const standards = SCHEMA_NAMES.flatMap((schema) =>
    [false, true].map((typed) => {
      const name = `${typed ? 'Typed' : 'Plain'}_${schema}`;
      const source = typeScriptOf(wrapperForGivenPages(schemaNamed(schema)), { name, typed });
      return `${source}true satisfies Same<${name}, SchemaData<'${schema}', ${typed}>>;`;
    }),
  );
  const program = `
    import { extractBySchema, type SchemaData, scrapeSite } from '@ternary/pipeline';
    import { extract, type Money, typeResults, type Wrapper } from '@ternary/wrapper';
    import type { Odd } from './odd.js';
    import type { Product } from './product.js';
    import type { TypedProduct } from './typed-product.js';
    type Same<A, B> = [A, B] extends [B, A] ? true : false;
    declare const wrapper: Wrapper;

    const result = extract<Product>(wrapper, '');
    const [typed] = typeResults<TypedProduct>(wrapper, [result]).results;
    const [asked] = (await scrapeSite('', { fields: ['title', 'price', 'hue'], typed: true, maxPages: 5 })).rows;
    const [recipe] = (await scrapeSite('', { schema: 'recipe' })).rows;
    const [given] = (await scrapeSite<TypedProduct>('', { wrapper, typed: true })).rows;
    const [alone] = await extractBySchema('product', [], { typed: true });
    true satisfies Same<typeof result.data.price, string | null>;
    true satisfies Same<typeof result.data.reviews, { stars: string | null; text: string | null }[]>;
    true satisfies Same<typeof typed.data.price, Money | string | null>;
    true satisfies Same<(typeof typed.data.reviews)[0]['stars'], number | string | null>;
    true satisfies Same<typeof asked.data.price, Money | string | null>;
    true satisfies Same<typeof recipe.data.ingredients, string[]>;
    true satisfies Same<keyof Odd, ${odd.map((name) => JSON.stringify(name)).join(' | ')}>;
    extract(wrapper, '').data.anything;
    (await scrapeSite('')).rows[0].data.anything;
    ${standards.join('\n')}

    result.data.prise;
    result.confidence.nam;
    result.data.reviews[0].star;
    typed.data.wieght;
    asked.data.heu;
    recipe.data.ingredient;
    given.data.color;
    alone.data.skus;`;
  const errors = typeErrors(box.root, [program], { hasNodeTypes: true }).trim().split('\n');
  expect(errors.map((error) => /Property '(\w+)' does not exist/.exec(error)?.[1] ?? error)).toEqual(
    'prise nam star wieght heu ingredient color skus'.split(' '),
  );
});

test("the type of a list's row has the fields that scrapeSite gives", async () => {
  const lists = ['index', 'page-2', 'page-3'].map((name) => box.path(`shop/${name}.html`));
  const { wrapper, rows } = await scrapeSite(lists);
  const [, row] = typeScriptOf(wrapper, { name: 'Category' }).split('export type CategoryRow = ');
  const names = Array.from(row.matchAll(/^ {2}"?([\w.]+)"?: /gm), ([, name]) => name);
  expect(names).toEqual(Object.keys(rows[0].data));
});

test("a stored table has its wrapper's type", async () => {
  await output('scrape shop/products --fields title,price --out out');
  const type = await output('types --table products');
  expect(type).toContain('export type Products = {\n  title: string | null;\n  price: string | null;\n};');
  expect(await output('types out/products.wrapper.json')).toBe(type);
});

test.each([
  ['types', /Give one of a wrapper/],
  ['types product.json --schema product', /Give one of a wrapper/],
  ['types product.json --name a;b', /--name: "a;b" cannot name a type/],
  ['types product.json -o product.json', /would overwrite product.json, which is a wrapper/],
  ['types shop/about.html', /is a page, not a wrapper/],
])('%s is refused', async (line, message) => {
  const { status, stdout, stderr } = await box.run(line);
  expect([status > 0, stdout, stderr]).toEqual([true, '', expect.stringMatching(message)]);
});
