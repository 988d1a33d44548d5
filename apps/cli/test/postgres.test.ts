import { expect, test } from 'vitest';
import { describeWithPostgres, newDatabase } from '../../../test/postgres.js';
import { PASSWORD } from '../../../test/postgres-server.js';
import { Sandbox } from './harness.js';

describeWithPostgres('commands on PostgreSQL', () => {
  test('give what they give on SQLite, also on a copy, and never show the password', async () => {
    const box = new Sandbox({
      'notes.jsonl': '{"id": "a", "title": "Descaling a kettle", "text": "Use\\u0000 vinegar."}',
    });
    const [url, copy] = [await newDatabase(), await newDatabase()];
    const run = async (line: string) => {
      const { status, stdout, stderr } = await box.run(line);
      expect(status, stderr).toBe(0);
      expect(stdout + stderr).not.toContain(PASSWORD);
      return stdout;
    };
    const onAll = async (line: string, ...others: string[]) => {
      const [expected, ...outputs] = await Promise.all(
        ['ternary.db', ...others].map((db) => run(`${line} --db=${db}`)),
      );
      for (const output of outputs) expect(output).toBe(expected);
      return expected;
    };
    await onAll('scrape shop', url);
    box.write('shop/products/kettle.html', box.read('shop/products/kettle.html').replaceAll('49.00', '44.00'));
    await onAll('scrape shop', url);
    await onAll('index notes.jsonl', url);
    await run(`copy ternary.db ${copy}`);
    for (const line of ['diff', 'search kettle', 'export --table products'])
      expect(await onAll(line, url, copy)).toContain('ettle');
    expect(await run(`status --db ${copy}`)).toBe(await run('status'));

    for (const line of [
      `copy ternary.db ${copy}`,
      `status nowhere --db ${url}`,
      `status --bd=${url}`,
      `scrape ${url}`,
    ]) {
      const { status, stderr } = await box.run(line);
      expect(status).toBeGreaterThan(0);
      expect(stderr).not.toMatch(new RegExp(`${PASSWORD}|fault in Ternary`));
    }
  });

  test('end at once when the password is missing, and say what is wrong with a URL', async () => {
    const [box, url, start] = [new Sandbox({}), await newDatabase(), performance.now()];
    expect((await box.run(`status --db ${url.replace(`:${PASSWORD}`, '')}`)).stderr).toContain('wants a password');
    // The server hangs up after a minute.
    expect(performance.now() - start).toBeLessThan(55_000);
    expect((await box.run(`status --db ${url.replace(PASSWORD, 'a/b')}`)).stderr).toContain('USER@HOST:PORT/DATABASE');
    expect((await box.run(`copy none.db ${url}`)).stderr).not.toContain('--db');
  });
});
