import { expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

const box = new Sandbox({ 'fields.yaml': 'properties:\n  name:\n  cost: { type: number, title: Price }\n' });

test.concurrent('scrape says what it did not find, and the site keeps its fields', async () => {
  const { status, stderr } = await box.run('scrape shop --fields title,price,isbn, --no-index --strict');
  expect(status).toBe(3);
  expect(stderr).toMatch(
    /14 in 1 table, 4 unmatched.*other-kind.*"isbn" was not found\..*teach \S+ products --examples/s,
  );
  const again = await box.run('scrape shop --no-index --relearn');
  expect([again.status, Object.keys(results(again.stdout)[0].data)]).toEqual([0, ['title', 'price', 'isbn']]);
});

test.concurrent('a schema is a file, which may be a wrapper', async () => {
  await box.run('learn shop/products/mug.html shop/products/teapot.html --schema fields.yaml -o asked.json');
  const { stdout } = await box.run('extract --schema asked.json shop/products/kettle.html --typed');
  expect(results(stdout)[0].data).toEqual({ name: 'Stovetop Kettle', cost: { amount: 49, currency: 'EUR' } });
});

test.concurrent('a space after a comma is not taken for a page', async () => {
  expect(await box.run('extract --fields title, price shop')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A space ends --fields before "price"'),
  });
});
