// Shops on loopback that sell the same things in different designs, and receivers for what a watch sends.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { planByAddress } from '../src/spec/plan.js';
import { runScrape } from '../src/spec/run.js';

export const GOODS =
  'Stovetop Kettle,Iron Skillet,Glass Teapot,Rolling Pin,Garlic Press,Linen Apron,Chopping Board,Pepper Mill'.split(
    ',',
  );
export const LOCAL = { allowPrivate: true };

const slug = (name) => name.toLowerCase().replace(' ', '-');
const stock = ({ inStock }) => (inStock ? 'In stock' : 'Out of stock');
const page = (title, body) =>
  `<!doctype html><html lang="en"><head><title>${title}</title></head><body><header><a href="/">Kitchen things</a></header><main>${body}</main><footer><p>Returns within thirty days.</p></footer></body></html>`;

/** Each gives a shop's pages by their paths. */
export const DESIGNS = {
  table: (goods) => ({
    '/': page(
      'Prices',
      `<table><tr><th>Name</th><th>Price</th><th>Availability</th></tr>${goods.map((each) => `<tr><td>${each.name}</td><td>${each.text}</td><td>${stock(each)}</td></tr>`).join('')}</table>`,
    ),
  }),
  cards(goods) {
    const cards = (some) =>
      `<ul>${some.map((each) => `<li class="card"><h2 class="name">${each.name}</h2><span class="price">${each.text}</span><p class="stock">${stock(each)}</p></li>`).join('')}</ul>`;
    return {
      '/': page('Page 1', `${cards(goods.slice(0, 4))}<a rel="next" href="/page-2">Next</a>`),
      '/page-2': page('Page 2', `${cards(goods.slice(4))}<a rel="prev" href="/">Back</a>`),
    };
  },
  pages: (
    goods,
    body = (each) =>
      `<article class="product"><h1>${each.name}</h1><span class="price">${each.text}</span><p class="stock">${stock(each)}</p></article>`,
  ) => ({
    '/': page(
      'All',
      `<ul>${goods.map(({ name }) => `<li><a href="/products/${slug(name)}">${name}</a></li>`).join('')}</ul>`,
    ),
    ...Object.fromEntries(goods.map((each) => [`/products/${slug(each.name)}`, page(each.name, body(each))])),
  }),
  newPages: (goods) =>
    DESIGNS.pages(
      goods,
      (each) =>
        `<section id="item"><div class="offer"><i>${stock(each)}</i><div>Delivery <u>€3.95</u></div><div>Now <b>${each.text}</b></div></div><div class="head"><h2>${each.name}</h2></div></section>`,
    ),
};

export async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Its goods cost `base`, ten more, and so on. It is scraped once, if there is a store. */
export async function openShop(store, design: keyof typeof DESIGNS, base = 20, sign = '€') {
  const shop = {
    design,
    goods: GOODS.map((name, nth) => ({ name, price: base + 10 * nth, inStock: nth !== 4 })),
    /** A status or a page that is answered in place of all. */
    outage: undefined as number | string | undefined,
    /** A path that answers 500. */
    broken: '',
    onRequest() {},
    origin: '',
    label: '',
    async scrape(once = {}) {
      const spec = { urls: [`${shop.origin}/`], delayMs: 0, retries: 0, maxOutageMs: 0 };
      await runScrape(store, await planByAddress(store, spec, once), LOCAL, { onWarning() {} }, () => {});
    },
  };
  shop.origin = await listen(async ({ url }, response) => {
    await shop.onRequest();
    const goods = shop.goods.map((each) => ({ ...each, text: `${sign}${each.price.toFixed(2)}` }));
    const answer = shop.outage ?? (url === shop.broken ? 500 : DESIGNS[shop.design](goods)[url.split('?')[0]]) ?? 404;
    response
      .writeHead(typeof answer === 'number' ? answer : 200, { 'content-type': 'text/html; charset=utf-8' })
      .end(String(answer));
  });
  shop.label = new URL(shop.origin).host;
  if (store) await shop.scrape();
  return shop;
}

/** `answer` gives the status, or null to hang up. */
export async function openWebhook() {
  const hook = { url: '', received: [] as { headers; body: string }[], answer: (): unknown => 200 };
  const origin = await listen(async (request, response) => {
    const delivery = { headers: request.headers, body: await text(request) };
    const status = await hook.answer();
    if (status === 200 || status === null) hook.received.push(delivery);
    if (status === null) response.destroy();
    else response.writeHead(status, { location: '/elsewhere' }).end();
  });
  hook.url = `${origin}/hooks/hunter2`;
  return hook;
}

export async function openMailbox() {
  const box = { url: '', isDown: false, received: [] as { id: string; text: string }[] };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) =>
      done(password === 'hunter2' ? null : new Error('No'), { user: username }),
    async onData(stream, _, done) {
      const raw = await text(stream);
      if (box.isDown) return done(Object.assign(new Error('Later'), { responseCode: 451 }));
      const body = raw.slice(raw.indexOf('\r\n\r\n') + 4);
      const unquoted = () =>
        decodeURIComponent(body.replaceAll('%', '%25').replaceAll('=\r\n', '').replaceAll('=', '%'));
      const decoded = /Encoding: base64/.test(raw)
        ? Buffer.from(body, 'base64').toString()
        : /Encoding: quoted/.test(raw)
          ? unquoted()
          : body;
      box.received.push({ id: /^Message-ID: <(.*)@/im.exec(raw)[1], text: decoded });
      done();
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  box.url = `smtp://watch:hunter2@127.0.0.1:${server.server.address().port}`;
  return box;
}
