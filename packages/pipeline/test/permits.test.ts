import { expect, onTestFinished, test } from 'vitest';
import { STEPS } from '../src/jobs/steps.js';
import { Context } from '../src/operations/context.js';

const URLS = ['http://127.0.0.1:1/'];

test.each([
  ['allowPrivate', '--allow-private', {}],
  ['allowPrivate', '--allow-private', { urls: ['http://localhost:1/'] }],
  ['allowRender', '--allow-render', { render: true }],
  ['allowFiles', '--allow-files', { cookieFile: '/cookies.txt' }],
])('a worker without %s leaves a job to others, and at last fails it and names %s', async (option, flag, spec) => {
  const all = { db: ':memory:', allowPrivate: true, allowRender: true, allowFiles: true };
  const [unable, able] = [new Context({ ...all, [option]: false }), new Context(all)];
  const store = await unable.store();
  onTestFinished(() => store.close());
  able.store = async () => store;
  const site = await store.site(URLS[0]);
  const { id } = await store.jobs().add(site.id, 'scrape', { spec: { urls: URLS, ...spec } }, 'workers');
  const beat = (context: Context, ...declined: { id: number; isOverdue: boolean }[]) =>
    STEPS.beat.run({ owner: 'a', runners: ['workers'], held: [], room: { scrape: 1, apply: 0 }, declined }, context);
  const advice = expect.stringContaining(`Start the workers with \`ternary worker ${flag}\`.`);

  expect(await beat(unable)).toMatchObject({ claimed: [], declined: [{ job: { id }, reason: advice }] });
  expect(await beat(unable, { id, isOverdue: false })).toMatchObject({ claimed: [], declined: [{ job: { id } }] });
  expect((await beat(able)).claimed).toHaveLength(1);
  await store.jobs().handBack(id, 'a');
  expect((await beat(unable, { id, isOverdue: true })).claimed).toHaveLength(1);
  expect(await STEPS.perform.run({ id }, unable)).toMatchObject({ error: { message: advice } });

  await site.saveSpec({ urls: URLS, ...spec });
  const watch = { name: 'tea', settings: { sites: [{ site: site.id }] }, memory: {} };
  await store.watches().add({ ...watch, dueAt: new Date().toISOString() });
  await store.watches().add({ ...watch, name: 'overdue', dueAt: new Date(0).toISOString() });
  expect([await STEPS.watchesDue.run({}, unable), await STEPS.watchesDue.run({}, able)]).toEqual([[2], [1, 2]]);
});
