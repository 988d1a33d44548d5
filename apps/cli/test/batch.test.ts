import { once } from 'node:events';
import { beforeAll, describe, expect, test } from 'vitest';
import { finished, results, Sandbox } from './harness.js';

const box = new Sandbox();
const kettle = box.read('shop/products/kettle.html');
// A comment is quickly skipped, and makes the batch large enough for workers.
box.write('padded.html', `${kettle}<!--${' '.repeat(2 ** 21)}-->`);
const BATCH = 'padded.html '.repeat(70);

beforeAll(() => box.run('learn shop/products -o product.json'));

describe.concurrent('extract on a large batch', () => {
  test('prints the same with any number of jobs', async () => {
    const line = `extract product.json ${BATCH} shop missing.html - --base-url https://shop.example/ --jobs`;
    const [one, two] = await Promise.all([1, 2].map((jobs) => box.run(`${line} ${jobs}`, { input: kettle })));
    expect(one.status).toBe(0);
    expect(two).toEqual(one);
  });

  test('loses only a page that takes all the memory', async () => {
    box.write('huge.html', `<html><body>${'<p class=a>x'.repeat(2_000_000)}`);
    const env = { NODE_OPTIONS: '--max-old-space-size=48' };
    const { status, stdout, stderr } = await box.run(`extract product.json padded.html huge.html ${BATCH} -j 2`, {
      env,
    });
    const failed = results(stdout).filter((result) => result.status !== 'ok');
    expect([status, results(stdout).length]).toEqual([0, 72]);
    expect(failed).toMatchObject([{ source: 'huge.html', warnings: [{ code: 'page-failed' }] }]);
    expect(stderr).not.toContain('FATAL');
  });

  test.for(['a closed pipe', 'Ctrl-C'])('ends quietly at %s', async (cause) => {
    const child = box.start(`extract product.json ${BATCH.repeat(30)} -j 2`);
    await once(child.stdout, 'data');
    if (cause === 'Ctrl-C') child.kill('SIGINT');
    else child.stdout.destroy();
    expect(await finished(child)).toMatchObject({ status: cause === 'Ctrl-C' ? null : 0, stderr: '' });
  });

  test('refuses --jobs 0', async () => {
    expect((await box.run('extract product.json shop --jobs 0')).status).toBe(2);
  });
});
