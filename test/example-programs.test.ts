// The programs in examples/programs, each in a project of its own, with the real Crawlee and Playwright.
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { filesOf, finished, results, Sandbox, serve } from '../apps/cli/test/harness.js';
import { BARE_ENV } from '../apps/cli/test/residents.js';
import { describeWithChromium } from './chromium.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const PACKAGES = {
  '@ternary/wrapper': 'packages/wrapper',
  '@crawlee/cheerio': 'node_modules/@crawlee/cheerio',
  'playwright-core': 'packages/browser/node_modules/playwright-core',
};

async function run(box: Sandbox, program: string, args: string[], env = {}): Promise<string> {
  for (const [name, folder] of Object.entries(PACKAGES)) {
    mkdirSync(dirname(box.path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(realpathSync(join(root, folder)), box.path(`node_modules/${name}`));
  }
  cpSync(join(root, 'examples/programs', program), box.path(program));
  const child = spawn(process.execPath, [program, ...args], { cwd: box.root, env: { ...BARE_ENV, ...env } });
  const { status, stdout, stderr } = await finished(child);
  expect(status, stderr).toBe(0);
  return stdout;
}

test('inside Crawlee, a wrapper reads the products and passes over the other pages', async () => {
  const box = new Sandbox();
  const shop = await serve(filesOf(box.path('shop')));
  await box.run('learn shop/products -o product.json');
  await run(box, 'crawlee.mjs', ['product.json', `${shop}/`]);
  const rows = JSON.parse(box.read('products.json'));
  expect(rows.map(({ status }) => status)).toEqual(Array(14).fill('ok'));
  expect(rows.find(({ source }) => source === `${shop}/products/kettle.html`).data).toMatchObject({
    title: 'Stovetop Kettle',
    price: '€49.00',
    image: `${shop}/images/kettle.svg`,
  });
});

describeWithChromium('inside Playwright', (CHROMIUM) => {
  test('the fields are learnt from pages that a script fills', async () => {
    const goods = { kettle: ['Stovetop Kettle', '€49.00'], mug: ['Stoneware Mug', '€9.50'] };
    const shell = `<meta charset="utf-8"><main></main><script type="module">
      const [title, price] = await (await fetch('/api' + location.pathname)).json();
      document.querySelector('main').innerHTML = '<h1>' + title + '</h1><p>Price: <b class="price">' + price + '</b></p>';
    </script>`;
    const shop = await serve(({ url }, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(url.startsWith('/api/') ? JSON.stringify(goods[url.slice('/api/'.length)]) : shell),
    );
    const output = await run(new Sandbox(), 'playwright.mjs', [`${shop}/kettle`, `${shop}/mug`], { CHROMIUM });
    expect(results(output).map(({ data }) => data)).toEqual(
      Object.values(goods).map(([title, price]) => ({ title, price })),
    );
  });
});
