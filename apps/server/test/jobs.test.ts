import { availableParallelism } from 'node:os';
import { describe, expect, test, vi } from 'vitest';
import { filesOf, SHOP, serve, TestServer } from './harness.js';

/** The shop, which holds back its answers after some, until it is let go. */
async function stallingShop(after: number) {
  const shop = { url: '', answered: [] as string[], isStalled: false, isFree: false };
  shop.url = await serve((request, response) => {
    if (!shop.isFree && shop.answered.length >= after) shop.isStalled = true;
    else if (shop.answered.push(request.url)) filesOf(SHOP)(request, response);
  });
  return shop;
}

const until = (isSo: () => boolean) => vi.waitUntil(isSo, { timeout: 60_000 });

describe.concurrent('a job', () => {
  test.for(['SIGTERM', 'SIGKILL'] as const)('goes on after %s and a restart', async (signal) => {
    const shop = await stallingShop(10);
    const first = await TestServer.start();
    const job = await first.ok('POST /api/jobs', { url: shop.url, delayMs: 0, restart: true });
    await until(() => shop.isStalled);
    expect((await first.stop(signal)).status).toBe(signal === 'SIGTERM' ? 0 : null);

    shop.isFree = true;
    const second = await TestServer.start('--allow-private', first.sandbox);
    const events = await second.eventsOf(job);
    expect(events.at(-1)).toMatchObject({ id: job.id, state: 'done' });
    expect(events.map(({ progress }) => progress?.stage)).toEqual(expect.arrayContaining(['learn', 'index']));
    expect(await second.ok('GET /api/sites/1')).toMatchObject({ run: 1, pages: 18 });
    expect(shop.answered.filter((url) => url === '/')).toHaveLength(1);
  });

  test('holds its site and a place, until it is cancelled', async () => {
    const [shop, other] = [await stallingShop(14), await stallingShop(0)];
    const server = await TestServer.start('--allow-private --max-jobs 2 --concurrent-jobs 1 --max-job-pages 50');
    const start = (request) => server.call('POST /api/jobs', { delayMs: 0, ...request });
    const { body: job, headers } = await start({ url: shop.url });
    expect(headers.location).toBe(`/api/jobs/${job.id}`);
    await until(() => shop.isStalled);
    expect((await start({ url: shop.url })).body).toMatchObject({ status: 409, code: 'busy' });
    expect((await start({ url: other.url, maxPages: 51 })).body.code).toBe('too-many-pages');
    const { body: waiting } = await start({ url: other.url });
    expect((await start({ url: `${other.url}/more` })).body).toMatchObject({ status: 429, code: 'too-many-jobs' });
    expect((await server.ok('GET /api/jobs')).jobs).toMatchObject([{ state: 'queued' }, { state: 'running' }]);
    expect(await server.ok('GET /metrics')).toContain('ternary_jobs{state="running"} 1');

    const events = server.eventsOf(job);
    expect((await server.ok(`POST /api/jobs/${waiting.id}/cancel`)).state).toBe('cancelled');
    expect((await server.ok(`POST /api/jobs/${job.id}/cancel`)).state).toBe('cancelled');
    expect((await events).at(-1).state).toBe('cancelled');
    expect(other.isStalled).toBe(false);

    const { id } = await server.finish('POST /api/jobs', { site: job.site, offline: true });
    expect((await server.ok(`GET /api/sites/${job.site}`)).tables[0].name).toBe('products');
    expect((await server.ok(`POST /api/jobs/${id}/cancel`)).state).toBe('done');
  });
});

describe.concurrent('what is given up', () => {
  test('makes way for the job that waits', async () => {
    const [first, second] = [await stallingShop(0), await stallingShop(0)];
    const server = await TestServer.start('--allow-private --concurrent-jobs 1');
    const job = await server.ok('POST /api/jobs', { url: first.url });
    await until(() => first.isStalled);
    await server.ok('POST /api/jobs', { url: second.url });
    await server.ok(`POST /api/jobs/${job.id}/cancel`);
    await vi.waitUntil(() => second.isStalled, { timeout: 15_000 });
  });

  test('is stopped when its client hangs up, and holds up no job till then', async () => {
    let open = 0;
    const url = await serve((_, response) => {
      open++;
      response.on('close', () => open--);
    });
    const server = await TestServer.start();
    const [hangUp, places] = [new AbortController(), Math.max(4, availableParallelism())];
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, signal: hangUp.signal };
    for (let nth = 0; nth < places; nth++)
      fetch(`${server.origin}/api/learn`, { ...request, body: JSON.stringify({ pages: [{ url }] }) }).catch(() => {});
    await until(() => open === places);
    const job = await server.ok('POST /api/jobs', { url: (await stallingShop(0)).url });
    expect((await server.ok(`POST /api/jobs/${job.id}/cancel`)).state).toBe('cancelled');
    expect(open).toBe(places);
    hangUp.abort();
    await vi.waitUntil(() => open === 0, { timeout: 10_000 });
  });
});

// These race the clock, so they do not share the cores with the servers above.
describe('with limited time', () => {
  test.concurrent('a job fails with its cause, and at its time limit', async () => {
    const [empty, shop] = [await serve((_, response) => response.writeHead(404).end()), await stallingShop(0)];
    const server = await TestServer.start('--allow-private --job-time-limit 4000 --time-limit 50000');
    const end = async (url) => (await server.eventsOf(await server.ok('POST /api/jobs', { url }))).at(-1);
    const [missing, stalled] = await Promise.all([end(empty), end(shop.url)]);
    expect(missing).toMatchObject({ state: 'failed', error: { message: expect.stringContaining('404') } });
    expect(stalled).toMatchObject({ state: 'failed', error: { code: 'time-limit' } });
  });

  test.concurrent('a request is stopped at the time limit, and holds up no other', async () => {
    const shop = await stallingShop(0);
    const server = await TestServer.start('--allow-private --time-limit 8000');
    // The first search loads its code, which is no part of the race.
    await server.ok('GET /api/search?q=tea');
    const stuck = server.call('POST /api/learn', { pages: [{ url: shop.url }] });
    await until(() => shop.isStalled);
    const search = server.call('GET /api/search?q=kettle');
    expect(await Promise.race([stuck, search])).toMatchObject({ body: { hits: [] } });
    expect((await stuck).body).toMatchObject({ status: 503, code: 'time-limit' });
    expect((await server.call('POST /api/expressions/check', { expression: '<p>' })).status).toBe(200);
  });

  test.concurrent('a request that is under way is answered before the server stops', async () => {
    let answer: () => void;
    const slow = await serve((_, response) => {
      answer = () => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Kettle</h1><p>Steel');
    });
    const server = await TestServer.start();
    const learning = server.call('POST /api/learn', { pages: [{ url: slow, examples: { name: 'Kettle' } }] });
    await until(() => answer !== undefined);
    const stopped = server.stop();
    await vi.waitFor(() => expect(server.call('GET /api/health')).rejects.toThrow(), { timeout: 5000 });
    answer();
    expect((await learning).body.preview).toMatchObject([{ data: { name: 'Kettle' } }]);
    const { status, stderr } = await stopped;
    expect(status).toBe(0);
    const log = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(log).toContainEqual(expect.objectContaining({ req: expect.objectContaining({ path: '/api/learn' }) }));
  });
});
