import { once } from 'node:events';
import { beforeAll, describe, expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

const lines = (...objects) => objects.map((each) => `${JSON.stringify(each)}\n`).join('');
const ARTICLES = lines(
  { _id: 'a', title: 'Green tea', text: 'Brew it cool.', year: 2021, author: { name: 'Ito' } },
  { id: 2, title: '=Black tea', text: 'Brew it \u001b[31mhot.', year: 2024 },
);

describe('after a scrape', () => {
  const box = new Sandbox({ 'synonyms.csv': '\uFEFF# Kitchen words\r\nsamovar; kettle\r\n' });
  beforeAll(() => box.run('scrape shop'));

  test.concurrent('hits have a url, a title, a score and a snippet', async () => {
    const { stdout, stderr } = await box.run('search whistle');
    expect(results(stdout)).toMatchObject([
      {
        url: 'shop/products/kettle.html',
        title: 'Stovetop Kettle',
        score: expect.any(Number),
        snippet: expect.stringContaining('whistle'),
      },
    ]);
    expect(stderr).toBe('1 hit.\n');
  });

  test.concurrent('filters, sorting, paging and facets', async () => {
    const { stdout, stderr } = await box.run(
      'search price:<20 -mug --table products --sort -price --limit 1 --page 2 --facet table',
    );
    expect(results(stdout)).toHaveLength(1);
    expect(stderr).toMatch(/^2–2 of \d hits\.\ntable:\n +\d {2}products\n$/);
  });

  test.concurrent('text marks synonyms and partial matches, explains, and corrects', async () => {
    const { stdout, stderr } = await box.run(
      'search samovar sotvetop --synonyms synonyms.csv --explain --format text --limit 1',
    );
    expect(stdout).toMatch(
      /^1\. {2}Stovetop Kettle\n.*synonym: kettle for samovar; partial: lacks sotvetop\n.*in all\n/s,
    );
    expect(stderr).toContain('Did you mean: samovar stovetop');
  });

  test.concurrent.each([
    ['search "kettle +(:*', 0, '1 hit.'],
    ['search kettle --limt 3', 2, "unknown option '--limt'"],
    ['search kettle --table wares', 0, 'No page has the table wares. Choose from product-list, products, '],
    ['search kettle prise:<50', 0, 'The nearest is price.\nDid you mean: kettle price:<50'],
    ['search weight:>2kg --table products --facet stock_status', 0, 'stock_status:\n'],
    ['search kettle --sort prize', 1, 'No document has a field prize'],
    ['search kettle --max-query-length 3', 1, '--max-query-length'],
    ['search kettle --db other.db', 1, 'There is no database other.db'],
  ])('%s', async (line, status, message) => {
    expect(await box.run(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

describe.concurrent('index', () => {
  test('adds, replaces and deletes, and other keys are fields', async () => {
    const box = new Sandbox({ 'articles.jsonl': ARTICLES });
    const ids = async (query) => results((await box.run(`search ${query}`)).stdout).map(({ id }) => id);
    expect((await box.run('index articles.jsonl')).stderr).toBe(
      'Indexed 2 documents. The index in ternary.db has 2.\n',
    );
    expect([await ids('year:>2022'), await ids('author.name:ito')]).toEqual([['2'], ['a']]);
    expect((await box.run('search black --format csv')).stdout).toMatch(
      /^url,title,score,snippet,match\n2,'=Black tea,.*Brew it �/,
    );
    await box.run('index - --delete 2', { input: lines({ _id: 'a', title: 'White tea' }) });
    expect([await ids('tea'), await ids('green')]).toEqual([['a'], []]);
  });

  test('numbers and dates in quotes serve ranges, and a URL gives a site', async () => {
    const box = new Sandbox({
      'a.jsonl': lines(
        { id: 'a', url: 'https://tea.example/a', price: '12,50 €', stock: '7', seen: '2024-03-01 10:00' },
        { id: 'b', url: 'https://tea.example/b', price: '1.234 €', stock: '7', seen: '2024-03-01 10:00' },
      ),
    });
    await box.run('index a.jsonl');
    const { stdout } = await box.run('search price:<20 stock:>5 seen:>=2024 --site tea.example');
    expect(results(stdout)).toMatchObject([{ id: 'a' }]);
  });

  test('text wraps a snippet that has no spaces, and cuts an endless title', async () => {
    const document = { id: 'a', title: 'word '.repeat(2000), text: `${'雨です。'.repeat(30)}緑茶` };
    const box = new Sandbox({ 'a.jsonl': lines(document) });
    await box.run('index a.jsonl');
    const { stdout } = await box.run('search 茶 --format text');
    expect(stdout).toContain('茶');
    expect(stdout.length).toBeLessThan(500);
  });

  test('a batch of queries gives a TREC run, and takes no operators', async () => {
    const box = new Sandbox({
      'articles.jsonl': ARTICLES,
      'q.jsonl': `${lines({ _id: 'q1', text: '-green "tea' })}oops\n`,
    });
    await box.run('index articles.jsonl');
    const { stdout, stderr } = await box.run('search --queries q.jsonl --format trec');
    expect(stdout).toMatch(/^q1 Q0 a 1 [\d.]+ ternary\nq1 Q0 2 2 [\d.]+ ternary\n$/);
    expect(stderr).toContain('q.jsonl, line 2: It is not JSON');
  });

  test.each([
    ['UTF-16 with Windows line ends', Buffer.from(`\uFEFF${ARTICLES.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['an indented array', JSON.stringify(JSON.parse(`[${ARTICLES.trim().replace('\n', ',')}]`), null, 2)],
    ['trailing commas', ARTICLES.replace(/\}$/gm, ',}')],
    ['an array', `[\n${ARTICLES.trim().replace('\n', ',\n')}\n]`],
  ])('reads %s', async (_, content) => {
    expect((await new Sandbox({ 'a.jsonl': content }).run('index a.jsonl')).stderr).toMatch(/^Indexed 2 documents/);
  });

  test('a bad line costs only itself, unless --strict', async () => {
    const box = new Sandbox({ 'a.jsonl': `{"title": "no id"}\n${ARTICLES}` });
    expect(await box.run('index a.jsonl --strict')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('line 1: It has no "_id"'),
    });
    expect((await box.run('index a.jsonl')).stderr).toMatch(/line 1: .*\nIndexed 2 documents/);
    box.write('cut.jsonl', `{\n  "id": 1,\n${ARTICLES}{\n  "id": 2,\n  "text": "${'tea '.repeat(2000)}"\n}`);
    expect((await box.run('index cut.jsonl --max-line-size 4000')).stderr).toMatch(
      /line 1: It is not JSON.*\n.*line 5: It is longer.*\nIndexed 2 documents/,
    );
    expect(await box.run('index shop/index.html')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no document'),
    });
  });

  test('a kill in the middle leaves the index as it was', async () => {
    const box = new Sandbox({ 'articles.jsonl': ARTICLES });
    await box.run('index articles.jsonl');
    const child = box.start('index - --delete a');
    const many = Array.from({ length: 3000 }, (_, nth) => ({ _id: `n${nth}`, text: 'tea leaf '.repeat(250) }));
    await new Promise((written) => child.stdin.write(lines(...many), written));
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect((await box.run('search tea')).stderr).toBe('2 hits.\n');
  });
});
