import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readUrls } from '../src/input/url-list.js';

const folder = mkdtempSync(join(tmpdir(), 'ternary-urls-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [A, B] = ['http://shop.example/a', 'http://shop.example/b'];

function read(text: string): Promise<string[]> {
  writeFileSync(join(folder, 'urls.csv'), text);
  return readUrls(join(folder, 'urls.csv'));
}

test.each([
  ['a tab before the address', `name,url\nOne\tmore,${A}\nTwo,${B}\n`],
  ['a tab after it', `url,name\n${A},One\tmore\n${B},Two\n`],
  ['a line break before it', `name,url\r\n"One\r\nmore",${A}\r\n"Two\n\n# 2",${B}\r\n`],
  ['a line break after it', `url;name\n${A};"One\nhttp://other.example/"\n${B};Two\n`],
  ['tabs and no heading', `One, more\t${A}\n\t${B}\n`],
  ['tabs under a title', `Shops, May\nOne\t${A}\nTwo\t${B}\n`],
  ['another column of addresses', `image,url\n${A}.png,${A}\n,${B}\n`],
])('a sheet with %s gives its addresses', async (_, text) => {
  expect(await read(text)).toEqual([A, B]);
});

test.each([
  ['name,url\n', /has a heading, but no addresses/],
  ['"url";"name"\n', /has a heading, but no addresses/],
  ['# none yet\n', /has no addresses/],
  ['url\nshop.example/a\n', /"shop.example\/a" .* is not a web address/],
  [`url,name\n${A},"One\n${B},Two\n`, /never closed/],
])('%j is refused for its cause', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
