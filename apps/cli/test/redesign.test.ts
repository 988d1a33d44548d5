import { cpSync, existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Explanation } from '@ternary/wrapper';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { filesOf, results, Sandbox, serve } from './harness.js';

const example = (name: string) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const box = new Sandbox();
const KETTLE = 'new/products/kettle.html';
const dataOf = async (line: string) => results((await box.run(`extract ${line}`)).stdout).map(({ data }) => data);

beforeAll(async () => {
  cpSync(example('shop-redesigned'), box.path('new'), { recursive: true });
  cpSync(example('shop-examples.json'), box.path('examples.json'));
  await box.run('learn shop/products --examples examples.json -o old.json');
  box.write('before.jsonl', (await box.run('extract old.json shop/products')).stdout);
  await box.run('repair old.json new/products --known before.jsonl -o repaired.json');
  // Copies of the shop without one row of the specifications.
  for (const name of readdirSync(box.path('shop/products'))) {
    box.write(`colourless/${name}`, box.read(`shop/products/${name}`).replace(/<dt>Colour.*/, ''));
    box.write(`weightless/${name}`, box.read(`new/products/${name}`).replace(/.*>Weight<.*|.*>Finish<.*/g, ''));
  }
});

describe('drift', () => {
  test('an unchanged site raises nothing', async () => {
    expect(await box.run('extract old.json shop/products --strict')).toMatchObject({ status: 0, stderr: '' });
    expect((await box.run('scrape shop/products --wrapper old.json --strict')).status).toBe(0);
  });

  test.each(['extract old.json colourless', 'scrape colourless --wrapper old.json --typed'])(
    '%s reports a shift that no page shows',
    async (line) => {
      const run = await box.run(`${line} --strict`);
      expect(results(run.stdout).map(({ status }) => status)).toEqual(Array(14).fill('ok'));
      expect(run.stderr).toContain('shifted: colour: It is filled 0% of the time');
      expect(run.status).toBe(3);
    },
  );

  test('many drifted pages are summed up by field, with a command that repairs', async () => {
    box.write('pasted.json', box.read('old.json'));
    const run = await box.run('extract pasted.json new/products');
    expect(run.stderr).toMatch(/14 pages drifted\.[\s\S]*template-changed on 14/);
    expect(run.stderr).not.toContain('kettle.html');
    expect((await box.paste(run)).status).toBe(0);
    expect(await dataOf(`pasted.json ${KETTLE}`)).toMatchObject([{ name: 'Stovetop Kettle', weight: '980 g' }]);
  });

  test('after a crawl, that command names pages', async () => {
    const origin = await serve(filesOf(box.path('new')));
    const run = await box.run(`scrape ${origin}/ --wrapper old.json --delay 0 --strict`);
    expect(run.stderr).toMatch(/ repair old.json http.*\/products\/.* -o old.json\n$/);
    expect(run.status).toBe(3);
  });

  test('tables and CSV show the cells in doubt', async () => {
    const page = 'old.json weightless/kettle.html';
    const [{ warnings }] = results((await box.run(`extract ${page}`)).stdout);
    const doubted = [...new Set(warnings.flatMap(({ field }) => field?.split('.')[0] ?? []))];
    expect(doubted).toContain('weight');
    const table = (await box.run(`extract ${page} -f table`)).stdout;
    expect([...table.matchAll(/^(\w+) +\?/gm)].map(([, name]) => name)).toEqual(doubted);
    const [header, row] = parse((await box.run(`extract ${page} -f csv`)).stdout);
    expect(row[header.indexOf('in_doubt')]).toBe(doubted.join('; '));
  });

  test.each([`extract old.json ${KETTLE}`, `scrape ${KETTLE} --wrapper old.json`])(
    '%s takes --min-confidence',
    async (line) => {
      const [{ data, warnings }] = results((await box.run(`${line} --min-confidence 1`)).stdout);
      expect(data.name).toBeNull();
      expect(warnings).toContainEqual(expect.objectContaining({ field: 'name', code: 'low-confidence' }));
      expect((await box.run(`${line} --min-confidence 80`)).status).toBe(2);
    },
  );
});

describe('repair', () => {
  test('reads both designs, and the prices that changed', async () => {
    const before = results(box.read('before.jsonl')).map(({ data }) => data);
    const prices: Record<string, string> = {
      'Stovetop Kettle': '€52.00',
      'Cast Iron Skillet': '€41.00',
      'Speckled Mug': '€13.50',
    };
    const after = before.map((data) => ({ ...data, price: prices[data.name as string] ?? data.price }));
    const run = await box.run('extract repaired.json new/products shop/products --strict');
    expect(results(run.stdout).map(({ data }) => data)).toEqual([...after, ...before]);
    expect(run.status).toBe(0);
  });

  test('takes the results beside the wrapper, and keeps each file that it replaces', async () => {
    box.write('t/p.wrapper.json', box.read('old.json'));
    box.write('t/p.wrapper.json.old', 'mine');
    box.write('t/p.jsonl', box.read('before.jsonl').replaceAll('shop/products', 'https://shop.example/p'));
    const { stderr } = await box.run('repair t/p.wrapper.json new/products -o t/p.wrapper.json --strict');
    expect(stderr).toContain('14 pages from t/p.jsonl (found beside the wrapper)');
    expect(stderr).toMatch(/^weight +(4\.9 kg \| 190 g \| 3\.2 kg) +\1 +known values/m);
    expect(stderr).toContain('kept as t/p.wrapper.json.old-2');
    expect([box.read('t/p.wrapper.json.old'), box.read('t/p.wrapper.json.old-2')]).toEqual([
      'mine',
      box.read('old.json'),
    ]);
    expect(box.read('t/p.wrapper.json')).toBe(box.read('repaired.json'));
  });

  test('takes CSV, but no drifted or unmatched result', async () => {
    const csv = (await box.run('extract old.json shop/products -f csv')).stdout;
    box.write('before.csv', csv.replace('mug.html,ok', 'mug.html,drifted'));
    box.write('some.jsonl', box.read('before.jsonl').replace('"ok"', '"drifted"').replace('"ok"', '"unmatched"'));
    expect(
      (await box.run('repair old.json new/products/mug.html new/products/kettle.html --known before.csv -o -')).stderr,
    ).toContain('of 1 page ');
    expect(
      (
        await box.run(
          'repair old.json new/products/casserole.html new/products/chefs-knife.html new/products/kettle.html --known some.jsonl -o -',
        )
      ).stderr,
    ).toContain('of 1 page ');
  });

  test('names what it cannot place, and under --strict writes nothing', async () => {
    const line = 'repair old.json weightless --known before.jsonl -o partial.json';
    expect((await box.run(`${line} --strict`)).status).toBe(1);
    expect(existsSync(box.path('partial.json'))).toBe(false);
    const run = await box.run(line);
    expect(run.stderr).toMatch(/Could not place .*colour[\s\S]*learn --examples examples.json --add-to partial.json/);
    expect(run.status).toBe(0);
  });

  test('finds the last sure values beside a table that later scrapes have replaced', async () => {
    cpSync(box.path('shop/products'), box.path('site'), { recursive: true });
    await box.run('scrape site --wrapper old.json --out kept --db kept.db --no-index');
    cpSync(box.path('new/products'), box.path('site'), { recursive: true });
    for (const db of ['kept.db', 'fresh.db'])
      await box.run(`scrape site --wrapper old.json --out kept --db ${db} --no-index`);
    box.write('kept/site.wrapper.json', box.read('old.json'));
    const { stderr } = await box.run('repair kept/site.wrapper.json site -o - --accept name,price');
    expect(stderr).toMatch(
      /14 pages from .*site\.known\.ndjson[\s\S]*^weight .*known values[\s\S]*Not accepted: colour/m,
    );

    const review = await box.run('repair --db kept.db --table site');
    expect(review.stderr).toMatch(/^weight .*known values[\s\S]*Nothing is saved/m);
    expect((await box.paste(review)).stderr).toContain('Saved version 2 of site');
  });

  test.each(['', '-o before.jsonl --known before.jsonl', `-o ${KETTLE}`])('refuses "%s"', async (flags) => {
    expect((await box.run(`repair old.json new/products ${flags}`)).status).toBe(2);
  });

  test('edits reach the earlier layout', async () => {
    await box.run(
      'fields repaired.json --rename name=title,reviews.stars=score --drop price,reviews.text -o edited.json',
    );
    const [now, then] = await dataOf(`edited.json ${KETTLE} shop/products/kettle.html`);
    expect(now).toMatchObject({ title: 'Stovetop Kettle', reviews: [{ score: '4' }, { score: '5' }] });
    expect(then).toEqual(now);
  });
});

describe('explain', () => {
  const explained = async (line: string): Promise<Explanation> =>
    JSON.parse((await box.run(`explain ${line} -f json`)).stdout);

  test('shows the layout that reads the page', async () => {
    const { earlierLayout, fields } = await explained('repaired.json shop/products/kettle.html');
    expect(earlierLayout).toBe(1);
    expect(fields).toEqual((await explained('old.json shop/products/kettle.html')).fields);
    expect(fields.filter(({ recovered, rules }) => recovered || !rules.some(({ won }) => won))).toEqual([]);
  });

  test("gives extract's values, and says which were recovered", async () => {
    const { fields } = await explained(`old.json ${KETTLE}`);
    const [data] = await dataOf(`old.json ${KETTLE}`);
    for (const { name, found } of fields.filter(({ name, type }) => type === 'value' && name in data))
      expect(found).toBe(data[name]);
    const { stdout } = await box.run(`explain old.json ${KETTLE} --field weight`);
    expect(stdout).toMatch(/On this page: “980 g”\n {2}Recovered by its likeness.*\n.* \d\.\d\d +\d+% /);
  });
});
