import { expect, test } from 'vitest';
import { Sandbox } from './harness.js';

const FILES = {
  'empty/notes.txt': 'No pages here.',
  'photo.png': Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0),
  'mixed/a.html': '<h1>Tea</h1><p>Green',
  'mixed/b.html': '<form><input name=q><button>Go</button></form>',
  'cut.json': '{"version": 1, "fie',
};

test.concurrent.each([
  ['scrape empty', 1, /no pages in empty/],
  ['scrape nowhere', 1, /no file or folder nowhere\.$/m],
  ['scrape shop.test/teas', 1, /write https:\/\/shop\.test\/teas/],
  ['scrape localhost:8000', 1, /write http:\/\/localhost:8000/],
  ['scrape ftp://shop.test', 1, /only http:\/\/ and https:\/\//],
  ['scrape photo.png', 1, /photo\.png.*PNG image/],
  ['scrape mixed/a.html', 1, /one page.*more/is],
  ['scrape shop/products/kettle.html', 1, /one page.*more/is],
  ['scrape shop --max-nesting 2', 1, /raise .* See --max-nesting/i],
  ['scrape shop --max-page-size 10', 1, /Raise .* See --max-page-size/],
  ['scrape http://127.0.0.1:1/ --form <form>', 2, /something to search for.*--term/],
  ['learn photo.png -o w.json', 1, /photo\.png.*PNG image/],
  ['learn mixed/a.html -o w.json', 1, /one page/i],
  ['learn mixed -o w.json', 1, /template/],
  ['extract cut.json shop', 1, /cut\.json: .*JSON/],
  ['extract gone.json shop', 1, /wrapper gone\.json: no such file.*Name a wrapper/],
  ['extract shop shop', 1, /it is a folder\. Name a wrapper/],
  ['extract photo.png shop', 1, /photo\.png is a binary file, not a wrapper/],
  ['extract shop/index.html shop', 1, /is a page, not a wrapper/],
  ['', 2, /Usage: ternary/],
  ['scrap shop', 2, /Did you mean scrape/],
  ['scrape shop --format xml', 2, /Choose from table, jsonl, json, csv/],
  ['scrape shop --max-pages 0', 2, /whole number, 1 or more/],
  ['scrape shop --max-urls 99999999', 2, /16777216 at most/],
  ['scrape shop --delay 1s', 2, /whole number, 0 or more/],
  ['scrape shop --max-page-size big', 2, /size such as/],
  ['scrape shop --out out --format table', 2, /With --out, use/],
  ['learn shop/products', 2, /Name the wrapper file to write with -o/],
  ['learn shop/products -o shop', 2, /names a folder/],
  ['learn shop/products -o shop/products/mug.html', 2, /one of the pages to learn from/],
  ['learn -o shop/index.html shop/page-2.html', 2, /which is a page/],
  ['learn - - -o w.json', 2, /only once/],
])('ternary %s exits %i and says why', async (line, status, message) => {
  const run = await new Sandbox(FILES).run(line);
  expect(run).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(run.stderr).not.toMatch(/^\s+at |fault in Ternary/m);
});

test.concurrent.each([
  ['--version', /^\d+\.\d+\.\d+\n$/],
  ['--help', /Examples:.*Exit status/s],
  ['scrape --help', /--max-pages.*Limits:.*Examples:/s],
])('ternary %s', async (line, output) => {
  expect(await new Sandbox().run(line)).toEqual({ status: 0, stdout: expect.stringMatching(output), stderr: '' });
});
