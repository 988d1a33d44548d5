import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { parquetReadObjects } from 'hyparquet';
import readWorkbook from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { filesOf, finished, results, Sandbox, serve } from './harness.js';
import { BARE_ENV, BUNDLE } from './residents.js';

const box = new Sandbox();
let scraped: ReturnType<typeof results>;

beforeAll(async () => {
  const origin = await serve(filesOf(box.path('shop')));
  scraped = results((await box.run(`scrape ${origin}/ --delay 0`)).stdout);
});

const parquet = (name: string) => parquetReadObjects({ file: new Uint8Array(readFileSync(box.path(name))).buffer });

test.concurrent('gives what the scrape gave', async () => {
  expect(results((await box.run('export')).stdout)).toEqual(scraped);
});

test.concurrent('one workbook holds every table and list', async () => {
  expect((await box.run('export -o all.xlsx --typed')).status).toBe(0);
  const sheets = new Map((await readWorkbook(box.path('all.xlsx'))).map(({ sheet, data }) => [sheet, data]));
  expect([...sheets.keys()]).toEqual(expect.arrayContaining(['products', 'products.reviews', 'pages']));
  expect(sheets.get('products')).toContainEqual(expect.arrayContaining(['Stovetop Kettle', 49, 'EUR']));
});

test.concurrent('a folder gets a file for each table, and keeps those of other formats', async () => {
  await box.run('export -o both --format csv');
  await box.run('export -o both --format parquet --typed');
  expect(readdirSync(box.path('both'))).toEqual(expect.arrayContaining(['products.csv', 'unmatched.jsonl']));
  const kettle = { title: 'Stovetop Kettle', price: { amount: 49, currency: 'EUR' } };
  expect(await parquet('both/products.parquet')).toContainEqual(expect.objectContaining(kettle));
});

test.concurrent('a CSV file starts with the mark that Excel needs, and a pipe or a later part of a file does not', async () => {
  const { stdout: piped } = await box.run('export --table products --format csv');
  expect(piped).toMatch(/^\w.*€/s);
  await box.run('export --table products -o named.csv');
  expect(box.read('named.csv')).toBe(`\uFEFF${piped}`);
  const line = `"${process.execPath}" "${BUNDLE}" export --table products --format csv`;
  await finished(spawn(`${line} > twice.csv && ${line} >> twice.csv`, { cwd: box.root, shell: true, env: BARE_ENV }));
  expect(box.read('twice.csv')).toBe(`\uFEFF${piped}${piped}`);
});

test.concurrent('--join adds the linked pages', async () => {
  const { stdout, stderr } = await box.run('export --join --typed --format csv');
  expect(stderr).toMatch(/Joined \S+ to products by \S+\.url\./);
  const rows = parse<Record<string, string>>(stdout, { columns: true }).filter(({ url }) => url);
  expect(rows.length).toBeGreaterThan(10);
  for (const row of rows) expect([row['products.title'], row['products.price']]).toEqual([row.title, row.price]);
});

test.concurrent('an archive of the pages scrapes to the same values, also for extract', async () => {
  await box.run('export -o pages.warc.gz');
  await box.run('scrape pages.warc.gz --db again.db --out again --format xlsx');
  expect(await readWorkbook(box.path('again/products.xlsx'))).toHaveLength(2);
  const extracted = results((await box.run('extract again/products.wrapper.json pages.warc.gz')).stdout);
  expect(extracted).toHaveLength(scraped.length);
  for (const { source, data } of scraped.filter(({ table }) => table === 'products')) {
    expect(extracted.find((each) => each.source === source)?.data).toEqual(data);
  }
});

test.concurrent.each([
  ['-o all.parquet', 2, /holds one table\. Export products.* --table, or give -o a folder/],
  ['--table teas', 1, /no table teas\. Choose from .*products/],
  ['--run 9', 1, /no run 9/],
  ['-o data.txt', 2, /does not tell a format/],
  ['-o data.csv --format xlsx', 2, /named as csv/],
  ['-o data.csv.gz', 2, /Only warc is written gzipped/],
  ['-o ternary.db --format csv', 2, /would overwrite the database/],
  ['-o data.warc --join', 2, /leave out --join/],
  ['-o shop/index.html/data.csv', 1, /not a directory/],
])('export %s is refused', async (args, status, message) => {
  const run = await box.run(`export ${args}`);
  expect(run).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
});

test.concurrent('saved pages are found from another folder than that of their scrape', async () => {
  const elsewhere = new Sandbox();
  await elsewhere.run('scrape shop');
  const db = `--db ${elsewhere.path('ternary.db')}`;
  expect((await box.run(`export ${db} --join`)).stderr).toContain('Joined product-list to products');
  expect((await box.run(`export ${db} --format warc`)).stdout).toContain(`${elsewhere.path('shop/about.html')}\r\n`);
});

test.concurrent("a user's file in the folder is left alone", async () => {
  box.write('mine/products.csv', 'mine');
  expect((await box.run('export -o mine --format csv')).stderr).toContain('is in the way');
  expect(box.read('mine/products.csv')).toBe('mine');
});

test.concurrent('slips between files, folders, sites and tables are named', async () => {
  const box = new Sandbox({ 'shop/login.html': '<form><input name=user><input type=password></form>' });
  expect(await box.run('scrape shop --out t.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('export -o t.csv'),
  });
  await box.run('scrape shop');
  expect((await box.run('export products')).stderr).toContain('--table products');
  expect((await box.run('export -o t.csv')).stderr).toMatch(/also lists \d+ unmatched page/);
});
