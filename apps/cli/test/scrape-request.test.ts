import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it, onTestFinished } from 'vitest';
import { declareCrawlFlags } from '../src/crawl-flags.js';
import { declareFetchFlags } from '../src/fetch-flags.js';
import { requestOf } from '../src/input/scrape-request.js';

const SHOP = 'http://shop.test/';

async function plan(...args: string[]) {
  const command = new Command().argument('[url...]');
  declareCrawlFlags(command);
  declareFetchFlags(command);
  command.parse(args, { from: 'user' });
  return (await requestOf(command.args, command)).spec;
}

function saved(content: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-plan-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'list.txt'), content);
  return join(folder, 'list.txt');
}

it.each(['utf8', 'utf16le'] as const)(
  'reads addresses as an editor or a spreadsheet saves them in %s',
  async (encoding) => {
    const text = `\ufeffURL\r\n# teas\r\n${SHOP}a#top  # green\r\n\r\n#${SHOP}old\r\n "${SHOP}b,c" \r\n${SHOP}\r\n`;
    const { urls } = await plan(SHOP, '--urls', saved(Buffer.from(text, encoding)));
    expect(urls).toEqual([SHOP, `${SHOP}a#top`, `${SHOP}b,c`]);
  },
);

it.each([
  ['a title', `Teas of 2024\n""\nurl\n${SHOP}a\n"${SHOP}b,c"\n`],
  ['further columns', `sep=,\nimage,url,note\n${SHOP}a.jpg,${SHOP}a,new\n,"${SHOP}b,c",\n,,\n`],
  ['semicolons', `Name;Adresse\nA;${SHOP}a\nB;${SHOP}b,c\n`],
  ['tabs and no heading', `${SHOP}a\tGreen tea\n${SHOP}b,c\tMug\n`],
  ['commas of their own', `${SHOP}a\n${SHOP}b,c\n`],
])('finds the addresses in a sheet with %s', async (_, text) => {
  expect((await plan('--urls', saved(text))).urls).toEqual([`${SHOP}a`, `${SHOP}b,c`]);
});

it('keeps the marks that a search may have', async () => {
  const { terms } = await plan(
    SHOP,
    '--term',
    'C#',
    '--terms',
    saved('# teas\n#tea\n"earl grey"\n"mug, ""tall"""\nC#\n'),
  );
  expect(terms).toEqual(['C#', '#tea', '"earl grey"', 'mug, "tall"']);
});

it('has only the flags that were typed, and of a secret only that it was given', async () => {
  expect(await plan(SHOP)).toEqual({ urls: [SHOP] });
  expect(await plan(SHOP, '--no-sitemaps', '--delay', '250')).toEqual({ urls: [SHOP], sitemaps: false, delayMs: 250 });
  const secrets = ['-H', 'X-Key: hush', '-H', 'Accept-Language: de', '--proxy', 'me:hush@proxy.test:3128'];
  expect(await plan('http://me:hush@shop.test/', ...secrets, '--cookies', 'jar.txt')).toEqual({
    ...{ urls: [SHOP], hasPassword: true, proxy: 'proxy.test:3128', hasProxyPassword: true },
    ...{ headers: { 'accept-language': 'de' }, secretHeaders: ['x-key'], cookieFile: join(process.cwd(), 'jar.txt') },
  });
});

it('says what is wrong with its input', async () => {
  await expect(plan()).rejects.toMatchObject({ code: 'usage' });
  await expect(plan('--urls', saved('shop.test/a'))).rejects.toThrow(/"shop.test\/a" in .* is not a web address/);
  await expect(plan(SHOP, '--terms', saved('\n'))).rejects.toThrow('has no terms');
});
