import { createHmac } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '@ternary/store';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { addWatch, listWatches, messagesOf, pauseWatch, runWatches, testWatch } from '../src/index.js';
import { conditionsMet, parseCondition } from '../src/rows/conditions.js';
import { columnsChanged } from '../src/rows/ledger.js';
import { planByAddress } from '../src/spec/plan.js';
import { runScrape } from '../src/spec/run.js';
import { atomOf } from '../src/watch/feed.js';
import { durationOf, nextTime } from '../src/watch/schedule.js';
import { parseTarget, requestFor, shownTarget } from '../src/watch/targets.js';
import { LOCAL, openMailbox, openShop, openWebhook } from './rival-shops.js';

describe('a condition', () => {
  const roles = { name: 'title', price: 'cost', availability: 'stock' };
  const row = (amount, stock = 'InStock', currency = 'EUR') => ({
    title: { text: 'Iron kettle' },
    cost: { text: `${amount} ${currency}`, value: { amount, currency } },
    stock: { text: stock, value: stock },
    weight: { text: '900 g', value: { amount: 900, unit: 'g' } },
  });

  test.each([
    ['fell', row(50), row(49), true],
    ['fell', row(50), row(51), false],
    ['fell', row(50), row(0), false],
    ['fell', row(50), row(40, 'InStock', 'GBP'), false],
    ['fell:10%', row(50), row(45), true],
    ['fell by 10%', row(50), row(45.01), false],
    ['below:40', row(50), row(39), true],
    ['below:40', row(50), row(40), false],
    ['below:40', row(30), row(35), false],
    ['below:£40', row(50), row(39), false],
    ['below:USD 40', row(50, 'InStock', '$'), row(39, 'InStock', '$'), true],
    ['below:40', row(0), row(39), true],
    ['fell', row(50), { cost: { ...row(5).cost, text: 'Save €5' } }, false],
    ['fell', row(50), { cost: { ...row(5).cost, text: '€5/month' } }, false],
    ['back-in-stock', row(5, 'OutOfStock'), row(5, 'Pre-order'), false],
    ['back-in-stock', row(5, 'OutOfStock'), row(5), true],
    ['back in stock', undefined, row(5), false],
    ['sold-out', row(5), row(5, 'OutOfStock'), true],
    ['added', undefined, row(5), true],
    ['removed', row(5), undefined, true],
    ['changed:price', row(5), row(6), true],
    ['changed:title', row(5), row(6), false],
    ['query:kettle cost:<40', row(50), row(39), true],
    ['query:kettle cost:<40', row(39), row(38), false],
    ['query:price:<40 weight:<1kg', row(50), row(39), true],
    ['query:price:<40 weight:>1kg', row(50), row(39), false],
    ['query:teapot cost:<40', row(50), row(39), false],
  ])('%s, case %#', async (text, before, after, isMet) => {
    const [kinds] = await conditionsMet(
      [parseCondition(text)],
      [{ before, after, fields: before && after ? ['cost'] : [] }],
      roles,
    );
    expect(kinds.length > 0).toBe(isMet);
  });

  test.each(['', 'rose', 'fell:10', 'fell:100%', 'below:cheap', 'undercut', 'added:3'])('cannot be "%s"', (text) => {
    expect(() => parseCondition(text)).toThrow('is no condition');
  });
});

describe('a schedule', () => {
  const next = (schedule, due, now = due) => nextTime(schedule, new Date(due), new Date(now)).toISOString();

  test('passes over missed times, and keeps its beat', () => {
    expect(next({ every: '6h' }, '2026-03-01T01:00Z', '2026-03-04T08:30Z')).toBe('2026-03-04T13:00:00.000Z');
    expect(next({ every: '6h' }, '2026-03-01T07:00Z', '2026-03-01T02:00Z')).toBe('2026-03-01T07:00:00.000Z');
  });

  test('follows its time zone into summer time', () => {
    const seven = { cron: '0 7 * * *', timezone: 'Europe/Berlin' };
    expect(next(seven, '2026-03-27T06:00Z')).toBe('2026-03-28T06:00:00.000Z');
    expect(next(seven, '2026-03-28T06:00Z')).toBe('2026-03-29T05:00:00.000Z');
  });

  test('is refused if it could never be kept', () => {
    for (const text of ['5', '10s', '0m', '11y']) expect(() => durationOf(text, 'every')).toThrow('is no time');
    expect(() => next({ cron: '0 7 31 2 *' }, 0)).toThrow('never comes');
    expect(() => next({ cron: '* * * * * *' }, 0)).toThrow('no cron schedule');
    expect(() => next({ cron: '0 7 * * *', timezone: 'Mars' }, 0)).toThrow('no time zone');
  });
});

describe('a message', () => {
  const name = '<!channel> @everyone [win](https://bad.example) </content>\u001b[2J\r\nBcc: x';
  const event = {
    kinds: ['fell'],
    site: 'shop',
    name,
    url: 'javascript:alert(1)',
    changes: [{ field: 'price', before: '€5', after: '€4' }],
  };
  const message = {
    id: 'one',
    watch: 'w',
    at: '2026-03-01T00:00:00.000Z',
    summary: 'w: 1 price fell',
    events: [event],
  };

  test('keeps scraped text as text in every form', () => {
    const [slack, discord, ntfy] = ['slack', 'discord', 'ntfy'].map((kind) => requestFor(kind, message, '').body);
    expect(JSON.parse(slack)).toMatchObject({ text: expect.stringContaining('&lt;!channel&gt;'), mrkdwn: false });
    expect(JSON.parse(discord)).toMatchObject({
      content: expect.stringContaining('\\@everyone \\[win\\]'),
      allowed_mentions: { parse: [] },
    });
    expect(ntfy).toMatch(/^Price fell: \P{Cc}+ price €5 → €4$/u);
    expect(atomOf('w', [message]).match(/<\/content>|<link/g)).toEqual(['</content>']);
    expect(slack + discord + ntfy).not.toContain('javascript');
  });

  test('is cut to what its receiver takes, and counts the rest', () => {
    const { content } = JSON.parse(requestFor('discord', { ...message, events: Array(500).fill(event) }, '').body);
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toMatch(/And 4\d\d more/);
  });

  test('goes to a target that is shown without its secret', () => {
    const shown = [
      'https://hooks.slack.com/services/hunter2',
      'ntfy:https://me:hunter2@push.example/t',
      'mailto:me@mail.example',
    ];
    expect(shown.map(parseTarget).map(shownTarget)).toEqual([
      'slack:https://hooks.slack.com/…',
      'ntfy:https://push.example/…',
      'me@mail.example',
    ]);
    for (const text of ['file:///hunter2', 'a@b.example,c@d.example'])
      expect(() => parseTarget(text)).toThrow(/^A message can go to/);
  });
});

async function storeAt(location = ':memory:') {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

const inDays = (days: number) => ({ ...LOCAL, now: new Date(Date.now() + days * 86_400_000) });

describeOnBoth('a watch', (location) => {
  test('is run by one of two runners, once for all its missed times, and keeps its messages in order for a dead receiver', async () => {
    const url = await location();
    const store = await storeAt(url);
    const second = url === ':memory:' ? store : await storeAt(url);
    const [shop, hook, secret] = [await openShop(store, 'table'), await openWebhook(), 'sixteen letters or more'];
    await addWatch(store, { name: 'sales', sites: [shop.label], when: ['fell'], to: [hook.url], secret }, LOCAL);
    hook.answer = () => 500;
    shop.goods[0].price = 15;
    const runs = await Promise.all([store, second].map((each) => runWatches(each, inDays(10))));
    expect(runs.flat().flatMap(({ message }) => message?.summary ?? [])).toEqual(['sales: 1 price fell']);
    expect(await (await store.sites())[0].runs()).toHaveLength(2);
    expect(await runWatches(store, inDays(10))).toEqual([]);

    await pauseWatch(store, 'sales');
    shop.goods[0].price = 12;
    expect(await runWatches(store, inDays(11))).toEqual([]);
    await pauseWatch(store, 'sales', false);
    const [{ watch }] = await runWatches(second, inDays(11));
    expect(watch.to).toMatchObject([{ waiting: 2, failure: expect.stringContaining('answered 500') }]);

    hook.answer = () => 200;
    await runWatches(store, inDays(11.5));
    expect(hook.received.map(({ body }) => JSON.parse(body).events[0].changes[0].after)).toEqual(['€15.00', '€12.00']);
    const [{ headers, body }] = hook.received;
    const signature = createHmac('sha256', secret).update(
      `${JSON.parse(body).id}.${headers['webhook-timestamp']}.${body}`,
    );
    expect(headers['webhook-signature']).toBe(`v1,${signature.digest('base64')}`);
    expect(JSON.stringify([await listWatches(store), await messagesOf(store, 'sales')])).not.toMatch(/hunter2|sixteen/);
  });
});

test('an undercut is told when it begins and when it deepens, and an outage does not renew it', async () => {
  const store = await storeAt();
  const [mine, theirs] = [await openShop(store, 'table', 20), await openShop(store, 'cards', 22)];
  await addWatch(store, { name: 'rivals', sites: [mine.label, theirs.label], when: [`undercut:${mine.label}`] }, LOCAL);
  const told = [];
  for (const price of [22, 19, 19, undefined, 19, 18]) {
    [theirs.outage, theirs.goods[0].price] = price ? [undefined, price] : [503, 19];
    const [{ message }] = await runWatches(store, { ...LOCAL, watch: 'rivals' });
    told.push(message?.events.map(({ kinds, changes }) => changes?.[0].after ?? kinds[0]).join());
  }
  expect(told).toEqual([undefined, '€19.00', undefined, 'failing', 'recovered', '€18.00']);
});

test('a fall is told across a run with no price, and a list that is short for one run is no news', async () => {
  const store = await storeAt();
  const shop = await openShop(store, 'table');
  await addWatch(store, { name: 'all', sites: [shop.label], when: ['fell', 'added', 'removed'] }, LOCAL);
  const told = async () => (await runWatches(store, { ...LOCAL, watch: 'all' }))[0].message?.events;
  const { goods } = shop;
  goods[0].price = 0;
  expect(await told()).toBeUndefined();
  goods[0].price = 15;
  expect(await told()).toMatchObject([{ kinds: ['fell'], changes: [{ before: '€20.00', after: '€15.00' }] }]);
  for (const now of [goods.slice(0, 3), goods, goods.slice(0, 3)]) {
    shop.goods = now;
    expect(await told()).toBeUndefined();
  }
  expect((await told()).map(({ kinds }) => kinds[0])).toEqual(Array(5).fill('removed'));
});

test('one page that stays broken hides no outage, and no message has the key in an address', async () => {
  const store = await storeAt();
  const shop = await openShop(undefined, 'pages');
  const spec = { urls: [`${shop.origin}/?api_key=hunter2`], delayMs: 0, retries: 0, maxOutageMs: 0 };
  await runScrape(store, await planByAddress(store, spec, {}), LOCAL, { onWarning() {} }, () => {});
  await addWatch(store, { name: 'all', sites: [1] }, LOCAL);
  const told = async () => (await runWatches(store, { ...LOCAL, watch: 'all' }))[0].message?.events[0].kinds[0];
  shop.broken = '/products/iron-skillet';
  expect([await told(), await told()]).toEqual(['failing', undefined]);
  shop.outage = 503;
  expect([await told(), await told()]).toEqual(['failing', undefined]);
  expect(JSON.stringify(await messagesOf(store, 'all'))).not.toContain('hunter2');
});

test.for(['table', 'pages'] as const)('prices that all become one are drift and no alert: %s', async (design) => {
  const store = await storeAt();
  const shop = await openShop(store, design);
  await addWatch(store, { name: 'all', sites: [shop.label], when: ['fell', 'changed'] }, LOCAL);
  const told = async () =>
    (await runWatches(store, { ...LOCAL, watch: 'all' }))[0].message?.events.map(({ kinds }) => kinds);
  const { goods } = shop;
  shop.goods = goods.map((each) => ({ ...each, price: 10 }));
  expect([await told(), await told()]).toEqual([[['drifted']], undefined]);
  shop.goods = goods;
  expect(await told()).toEqual([['recovered']]);
});

test('a log-in is told after an outage, once whatever its form', async () => {
  const store = await storeAt();
  const shop = await openShop(store, 'table');
  await addWatch(store, { name: 'all', sites: [shop.label] }, LOCAL);
  const told = [];
  for (const outage of [503, 401, '<html><h1>Anmelden</h1><form><input type="password"></form></html>']) {
    shop.outage = outage;
    told.push((await runWatches(store, { ...LOCAL, watch: 'all' }))[0].message?.events[0].kinds[0]);
  }
  expect(told).toEqual(['failing', 'failing', undefined]);
});

test.skipIf(process.platform === 'win32').for([
  ['a watch', 0o644, 0o600],
  ['a watch', 0o664, 0o660],
  ['a log-in', 0o644, 0o600],
] as const)('a file is closed to others when it first holds %s: %#', async ([secret, before, after]) => {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-private-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [path, cookieFile] = [join(folder, 'ternary.db'), join(folder, 'cookies.txt')];
  writeFileSync(cookieFile, '127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\thunter2\n');
  const store = await storeAt(path);
  chmodSync(path, before);
  const shop = await openShop(store, 'table');
  const modes = () => ['', '-wal'].map((suffix) => statSync(path + suffix).mode & 0o777);
  const spec = { urls: [`${shop.origin}/`], delayMs: 0, cookieFile };
  const add = async (name: string) =>
    secret === 'a watch'
      ? addWatch(store, { name, sites: [shop.label] }, LOCAL)
      : runScrape(
          store,
          await planByAddress(store, spec, {}),
          { ...LOCAL, allowFiles: true },
          { onWarning() {} },
          () => {},
        );
  expect(modes()[0]).toBe(before);
  await add('first');
  expect(modes()).toEqual([after, after]);
  chmodSync(path, before);
  await add('second');
  expect(modes()[0]).toBe(before);
});

test('a watch that could never tell of a price, or sign, is refused', async () => {
  const store = await storeAt();
  const shops = [await openShop(store, 'table', 20, '$'), await openShop(store, 'table')];
  const sites = shops.map(({ label }) => label);
  const added = (watch) => addWatch(store, { name: 'all', sites, when: [`undercut:${sites[0]}`], ...watch }, LOCAL);
  await expect(added({})).rejects.toThrow('in $ and EUR');
  await expect(added({ when: ['below:£30'] })).rejects.toThrow('can never be met');
  await expect(added({ secret: `whsec_${'!'.repeat(30)}` })).rejects.toThrow('A secret has');
  await added({ rates: { EUR: 1, USD: 1.5 } });
  expect((await runWatches(store, LOCAL))[0].message.events[0].kinds).toEqual(['undercut']);
});

test('a redesign that is not repaired is told as drift, and raises no alert', async () => {
  const store = await storeAt();
  const shop = await openShop(store, 'pages');
  await addWatch(
    store,
    { name: 'all', sites: [shop.label], when: ['fell', 'changed', 'added', 'removed'], repair: false },
    LOCAL,
  );
  shop.design = 'newPages';
  const [{ message }] = await runWatches(store, LOCAL);
  expect(message.events.map(({ kinds }) => kinds)).toEqual([['drifted']]);
});

test('a webhook obeys the address policy and follows no redirect, and no failure shows a secret', async () => {
  const store = await storeAt();
  const [shop, hook, mailbox] = [await openShop(store, 'table'), await openWebhook(), await openMailbox()];
  const watch = { name: 'sales', sites: [shop.label], to: [hook.url, 'me@mail.example'] };
  await expect(addWatch(store, watch)).rejects.toMatchObject({ code: 'private-address' });
  await expect(addWatch(store, { ...watch, when: ['changed:colour'] }, LOCAL)).rejects.toThrow('can never be met');
  await addWatch(store, watch, LOCAL);
  const failures = async (options) =>
    (await testWatch(store, 'sales', { smtp: mailbox.url, ...options })).map(({ failure }) => failure);
  expect(await failures({})).toEqual([expect.stringContaining('not a public address'), null]);
  hook.answer = () => 307;
  expect(await failures({ ...LOCAL, smtp: `${mailbox.url.replace('hunter2', 'hunter22')}` })).toEqual([
    expect.stringContaining('answered 307'),
    expect.stringMatching(/^(?!.*hunter2).*EAUTH/),
  ]);
  expect(hook.received).toEqual([]);
  hook.answer = () => null;
  expect((await failures(LOCAL))[0]).toMatch(/^(?!.*hunter2)./);
});

test('a retired column that has lost its value has not changed', () => {
  const fields = [
    { name: 'care', type: 'value', rules: [], unplaced: 'retired' },
    { name: 'colour', type: 'value', rules: [] },
  ];
  const [before, after] = ['Blue', null].map((text) => ({ care: { text }, colour: { text } }));
  expect(columnsChanged(before, after, { wrapper: { fields } })).toEqual(['colour']);
});
