// Thirty random days of three shops, against a model that knows what each shop last showed. Set SEED for other days.
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { finished, Sandbox } from '../apps/cli/test/harness.js';
import { addWatch, listWatches, runWatches } from '../packages/pipeline/src/index.js';
import { GOODS, LOCAL, openMailbox, openShop, openWebhook } from '../packages/pipeline/test/rival-shops.js';
import { SPOILERS } from '../packages/pipeline/test/tea-shop.js';
import { openStore } from '../packages/store/src/index.js';

const DAYS = 30;
const REDESIGN_DAY = 14;
/** By day: the shop, and what it answers. */
const OUTAGES = { 5: [1, 503], 6: [1, 503], 21: [2, SPOILERS.maintenance()], 25: [0, 503] };
const KILLS = { 3: 'scraping', 10: 'sending', [REDESIGN_DAY]: 'scraping', 23: 'sending' };
const DEAD_RECEIVER_DAYS = [17, 18];

const happening = fc.record({
  shop: fc.nat(2),
  good: fc.nat(GOODS.length - 1),
  factor: fc.constantFrom(0.7, 0.85, 0.97, 1.2, undefined, undefined),
});

/** What a watch should tell of a shop that showed `before`, and shows `now`. */
function eventsBetween(site, before, now) {
  return now.flatMap(({ name, price, inStock }, nth) => [
    ...(price <= 0.9 * before[nth].price
      ? [`fell ${site} ${name} €${before[nth].price.toFixed(2)} €${price.toFixed(2)}`]
      : []),
    ...(inStock === before[nth].inStock ? [] : [`${inStock ? 'back-in-stock' : 'sold-out'} ${site} ${name}`]),
  ]);
}

function linesOf({ kinds, site, name, changes }) {
  const { before, after } = changes?.find(({ field }) => field === 'price') ?? {};
  return kinds.map((kind) =>
    [kind, site, ...(name ? [name] : []), ...(kind === 'fell' ? [before, after] : [])].join(' '),
  );
}

test('every true event arrives, by webhook and by e-mail, and no false one', async () => {
  const box = new Sandbox();
  const store = await openStore(box.path('ternary.db'));
  onTestFinished(() => store.close());
  const shops = [
    await openShop(store, 'pages'),
    await openShop(store, 'table', 22),
    await openShop(store, 'cards', 19),
  ];
  const [hook, mailbox] = [await openWebhook(), await openMailbox()];
  const when = ['fell:10%', 'sold-out', 'back-in-stock', 'added', 'removed'];
  await addWatch(
    store,
    { name: 'all', sites: shops.map(({ label }) => label), when, to: [hook.url, 'me@mail.example'] },
    LOCAL,
  );

  async function runAndKill(moment) {
    const child = box.start('watch run all', { TERNARY_SMTP: mailbox.url });
    const ended = finished(child);
    let requests = 0;
    const kill = () => child.kill('SIGKILL') && ended.then(() => null);
    if (moment === 'sending') hook.answer = kill;
    else shops[0].onRequest = () => ++requests === 6 && kill();
    expect(await ended).toMatchObject({ status: null });
    [hook.answer, shops[0].onRequest] = [() => 200, () => {}];
  }

  const shown = shops.map(({ goods }) => structuredClone(goods));
  const expected = [];
  const days = fc.sample(fc.array(happening, { minLength: 1, maxLength: 5 }), DAYS);
  for (const [day, happenings] of days.entries()) {
    // A kill in the sending needs something to send.
    if (KILLS[day] === 'sending') shops[1].goods[0].price = shown[1][0].price / 2;
    for (const { shop, good, factor } of KILLS[day] === 'sending' ? [] : happenings) {
      const each = shops[shop].goods[good];
      if (factor) each.price = Math.round(100 * each.price * factor) / 100;
      else each.inStock = !each.inStock;
    }
    const today = [];
    if (day === REDESIGN_DAY) {
      shops[0].design = 'newPages';
      today.push(`repaired ${shops[0].label}`);
    }
    for (const [nth, shop] of shops.entries()) {
      const wasDown = shop.outage !== undefined;
      shop.outage = OUTAGES[day]?.[0] === nth ? OUTAGES[day][1] : undefined;
      if (wasDown !== (shop.outage !== undefined)) today.push(`${wasDown ? 'recovered' : 'failing'} ${shop.label}`);
      if (shop.outage) continue;
      today.push(...eventsBetween(shop.label, shown[nth], shop.goods));
      shown[nth] = structuredClone(shop.goods);
    }
    if (today.length > 0) expected.push(today.sort());

    if (KILLS[day]) await runAndKill(KILLS[day]);
    mailbox.isDown = DEAD_RECEIVER_DAYS.includes(day);
    hook.answer = () => (mailbox.isDown ? 503 : 200);
    await runWatches(store, { ...LOCAL, smtp: mailbox.url, now: new Date(Date.now() + day * 86_400_000) });
  }

  const messages = [...new Set(hook.received.map(({ body }) => body))].map((body) => JSON.parse(body));
  expect(messages.map(({ events }) => events.flatMap(linesOf).sort())).toEqual(expected);
  expect(expected.flat().length).toBeGreaterThan(40);
  // Each kill in the sending repeats one message, to the byte.
  expect(hook.received).toHaveLength(messages.length + 2);
  expect(mailbox.received.map(({ id }) => id)).toEqual(messages.map(({ id }) => id));
  for (const [nth, { events }] of messages.entries())
    for (const { url, changes = [] } of events)
      for (const text of [url, ...changes.map(({ before, after }) => `${before} → ${after}`)])
        expect(mailbox.received[nth].text).toContain(text);
  expect(await listWatches(store)).toMatchObject([{ isRunning: false, to: [{ waiting: 0 }, { waiting: 0 }] }]);
});
