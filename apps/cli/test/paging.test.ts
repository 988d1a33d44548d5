import { describe, expect, it } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { results, Sandbox, serve } from './harness.js';
import { catalogue, ModernShop, type Product } from './modern-shop.js';
import { runInResident } from './residents.js';

const shown = (products: Product[]) =>
  products.map(({ name, price, inStock }) => ({
    title: name,
    price: `€${price.toFixed(2)}`,
    stock: inStock ? 'In stock' : 'Sold out',
  }));
const rowsOf = (jsonl: string) => results(jsonl).flatMap(({ data }) => Object.values(data).find(Array.isArray) ?? []);

async function site(path: string) {
  const [shop, box] = [new ModernShop(), new Sandbox()];
  const url = (await serve(shop.listener)) + path;
  return {
    shop,
    box,
    scrape: (...flags: string[]) => runInResident(box.root, ['scrape', url, '--delay', '0', ...flags]),
  };
}

describe.concurrent('without a browser', () => {
  it.each(['/posted', '/framed'])('%s gives every record, and nothing acts', async (path) => {
    const { shop, scrape } = await site(path);
    const { stdout, status } = await scrape('--strict');
    expect([rowsOf(stdout), status, shop.acts]).toEqual([shown(catalogue()), 0, []]);
  });

  it.each([
    ['/more', 'It counts 37 records, and more has 10'],
    ['/pager', 'goes on behind “2”'],
    ['/virtual', 'It counts 37 records'],
    ['/submitted', 'goes on behind “Next”'],
  ])('%s is partial, in the summary and the status', async (path, words) => {
    const { box, scrape } = await site(path);
    const { stderr, status } = await scrape('--strict');
    expect(stderr).toMatch(new RegExp(`10 rows.*\\(partial\\)[^]*partial: .*${words}.* Add --render`));
    expect([status, (await box.run('status')).stdout]).toEqual([3, expect.stringContaining('partial')]);
  });

  it('finds the button for more behind the records that it shows', async () => {
    expect((await (await site('/unhide')).scrape()).stderr).toMatch(/partial: .*goes on behind “Show more”/);
  });

  it.each([
    ['/app', /filled in by scripts\. Try --render/],
    ['/staff', /^error: .*It leads to a log-in/],
    ['/members', /^error: .*It leads to a log-in.*--cookies/],
  ])('%s says what it takes', async (path, words) => {
    expect(await (await site(path)).scrape()).toMatchObject({ status: 1, stderr: expect.stringMatching(words) });
  });
});

describeWithChromium('with a browser', (chromium) => {
  const render = (browser = chromium) => ['--render', '--no-sandbox', '--browser', browser];
  it.concurrent.each(['/more', '/pager', '/unhide', '/virtual', '/submitted'])(
    '%s gives every record, and nothing acts',
    async (path) => {
      const { shop, scrape } = await site(path);
      const { stdout, status } = await scrape(...render(), '--strict');
      expect([rowsOf(stdout), status, shop.acts]).toEqual([shown(catalogue()), 0, []]);
    },
  );

  it.concurrent('rows that read the same on two pages are both kept', async () => {
    const { shop, scrape } = await site('/pager');
    shop.products[14] = shop.products[4];
    expect(rowsOf((await scrape(...render())).stdout)).toEqual(shown(shop.products));
  });

  it.concurrent('a list that is cut short, by the limit or by a fault, is partial', async () => {
    const { shop, scrape } = await site('/more');
    expect((await scrape(...render(), '--scroll', '1')).stderr).toMatch(
      /20 rows[\s\S]*partial: .*still growing.*Raise --scroll/,
    );
    shop.broken = /page=3/;
    expect((await scrape(...render(), '--db', ':memory:')).stderr).toMatch(
      /20 rows[\s\S]*partial: .*request for more of its list failed/,
    );
  });

  it.concurrent('an application is read again with no browser, until it has something new to show', async () => {
    const { shop, scrape } = await site('/app');
    expect(rowsOf((await scrape(...render())).stdout)).toEqual(shown(catalogue()));
    // Node is found, and would not start as a browser.
    const withNone = () => scrape(...render(process.execPath));
    shop.products = [...catalogue().slice(2), ...catalogue(8).map((each) => ({ ...each, id: each.id + 50 }))].map(
      (product, nth) => (nth === 12 ? { ...product, price: 47.25, inStock: !product.inStock } : product),
    );
    expect(rowsOf((await withNone()).stdout)).toEqual(shown(shop.products));
    shop.tax = 2;
    expect((await withNone()).stderr).toContain('did not start');
    shop.tax = 1;
    shop.products[3].price = 7.25;
    expect((await withNone()).stderr).toContain('did not start');
    expect(rowsOf((await scrape(...render())).stdout)).toEqual(shown(shop.products));
  });
});
