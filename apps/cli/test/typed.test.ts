import { expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

const page = (name: string, price: string, date: string, lang = '') =>
  `<html lang="${lang}"><h1>${name}</h1><p class="price">${price}</p><p class="date">${date}</p>`;

async function taught(files: Record<string, string>): Promise<Sandbox> {
  const box = new Sandbox({
    ...files,
    'mug.html': page('Mug', '9,50 €', '01/02/2025'),
    'examples.json': JSON.stringify({ 'mug.html': { price: '9,50 €', date: '01/02/2025' } }),
  });
  expect(await box.run('learn mug.html --examples examples.json -o w.json')).toMatchObject({ status: 0 });
  return box;
}

test.concurrent('money is two columns, and an odd value is told of but is no drift', async () => {
  const box = await taught({
    'a.html': page('Jug', '1.234 €', '03/04/2025'),
    'b.html': page('Pot', '9 or 12 €', '25/04/2025'),
  });
  const { status, stdout, stderr } = await box.run('extract w.json a.html b.html --typed --strict -f csv');
  expect(stdout.split('\n')).toEqual([
    'price,price_currency,date,source,status,in_doubt',
    '1234,EUR,2025-04-03,a.html,ok,',
    '9 or 12 €,,2025-04-25,b.html,ok,price; price_currency',
    '',
  ]);
  expect(stderr).toContain('b.html: price: "9 or 12 €" stays text');
  expect(status).toBe(0);
});

test.concurrent("--locale, or else the page's lang, settles what the values do not", async () => {
  const box = await taught({ 'gb.html': page('Jug', '5 €', '03/04/2025', 'en-GB') });
  const resultOf = async (args: string) => results((await box.run(`extract w.json ${args}`)).stdout)[0];
  expect((await resultOf('gb.html --typed')).data).toEqual({
    price: { amount: 5, currency: 'EUR' },
    date: '2025-04-03',
  });
  expect((await resultOf('gb.html --locale en-US')).data.date).toBe('2025-03-04');
  expect((await resultOf('mug.html --typed')).warnings[0].option).toBe('locale');
  expect((await box.run('extract w.json mug.html --typed')).stderr).toContain('See --locale');
  expect(await box.run('extract w.json gb.html --locale german')).toMatchObject({ status: 2 });
});

test.concurrent('results past the look-ahead are typed as the first were', async () => {
  const box = await taught({ 'a.html': page('Jug', '5 €', '25/04/2025') });
  const all = results((await box.run(`extract w.json ${'a.html '.repeat(1000)} mug.html --typed`)).stdout);
  expect(all.slice(999).map(({ data }) => data.date)).toEqual(['2025-04-25', '2025-02-01']);
});

test.concurrent('scrape types every table, and saves the same wrappers', async () => {
  const box = new Sandbox();
  await Promise.all([box.run('scrape shop -o typed -f csv --typed'), box.run('scrape shop -o plain --db plain.db')]);
  expect(box.read('typed/products.csv')).toMatch(/price,price_currency.*,49,EUR,/s);
  expect(box.read('typed/products.wrapper.json')).toBe(box.read('plain/products.wrapper.json'));
});
