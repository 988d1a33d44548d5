// How much of a manual's code, tables and text its Markdown keeps, and how much of its navigation.
//
//   apt-get install postgresql-doc-15 cmake-doc && npm install --prefix bench
//   node bench/manuals.mjs /usr/share/doc/postgresql-doc-15/html [DATABASE]
//
// It scrapes the folder, unless DATABASE is there already, and exports it. cheerio reads the pages and markdown-it the
// files. The navigation is known by the classes that DocBook and Sphinx give it. Build first.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from 'cheerio';
import MarkdownIt from 'markdown-it';
import { TERNARY } from './crawling/measure.mjs';

const NAVIGATION = '.navheader, .navfooter, div.toc, div.related, .sphinxsidebar, div.footer';
/** Sphinx sets its index in two columns by these. They are to come out as the lists that they hold. */
const LAYOUT = '.indextable';
const NEEDED = 0.99;
const SHOWN_MISSES = 5;

const scratch = mkdtempSync(join(tmpdir(), 'ternary-bench-'));
const [folder, database = join(scratch, 'ternary.db')] = process.argv.slice(2);
const out = join(scratch, 'markdown');
const ternary = (...args) => execFileSync(process.execPath, [TERNARY, ...args, '--db', database], { stdio: 'ignore' });
if (!existsSync(database)) ternary('scrape', folder, '--max-pages', '100000');
ternary('export', '--format', 'markdown', '-o', out);

const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
const linesOf = (code) =>
  code
    .replaceAll('\u00a0', ' ')
    .replace(/[ \t]+$/gm, '')
    .replace(/^\n+|\n+$/g, '');
const textOf = (token) => (token.children ? token.children.map(textOf).join('') : token.content);
const parser = new MarkdownIt({ html: true });

function partsOf(markdown) {
  const parts = { code: new Set(), spans: new Set(), tables: [], letters: '' };
  let table;
  for (const token of parser.parse(markdown, {})) {
    if (token.type === 'table_open') table = [];
    if (token.type === 'table_close') {
      parts.tables.push(table);
      table = undefined;
    }
    if (token.type === 'fence') parts.code.add(linesOf(token.content));
    if (token.type === 'inline') table?.push(lettersOf(textOf(token)));
    for (const { type, content } of (table && token.children) ?? [])
      if (type === 'code_inline') parts.spans.add(content);
    parts.letters += lettersOf(textOf(token));
  }
  return parts;
}

const tallies = Object.fromEntries(
  ['code blocks', 'tables', 'paragraphs', 'navigation'].map((name) => [name, { all: 0, kept: 0, misses: [] }]),
);
function count(name, isKept, what) {
  tallies[name].all++;
  tallies[name].kept += isKept;
  if (isKept === (name === 'navigation')) tallies[name].misses.push(what.replace(/\s+/g, ' ').slice(0, 150));
}

const files = readdirSync(out, { recursive: true }).filter((name) => name.endsWith('.md'));
for (const name of files) {
  const [, source, markdown] = /^---\nsource: (.*?)\n.*?\n---\n(.*)/s.exec(readFileSync(join(out, name), 'utf8'));
  const { code, spans, tables, letters } = partsOf(markdown);
  const $ = load(readFileSync(JSON.parse(source)));
  const textsIn = (elements) => elements.toArray().map((element) => $(element).text());
  const navigation = textsIn($(NAVIGATION).remove().find('a, th, td, h3, h4, p, li').addBack());
  $('script, style, a.headerlink, .linenos').remove();
  const own = lettersOf($('body').text());

  // A text that the page's own part has too is no sign of its navigation.
  for (const text of new Set(navigation.filter((each) => !own.includes(lettersOf(each)))))
    count('navigation', letters.includes(lettersOf(text)), `${name}: ${text}`);
  // To the letter and the space: as a fence or, if it is one line in a cell, as a code span.
  for (const text of textsIn($('pre')).map(linesOf).filter(Boolean))
    count('code blocks', code.has(text) || spans.has(text.trim()), `${name}: ${text}`);
  for (const text of textsIn($('p:not(:has(pre))')).filter(lettersOf))
    count('paragraphs', letters.includes(lettersOf(text)), `${name}: ${text}`);
  for (const table of $('table').not(LAYOUT).toArray()) {
    const cells = textsIn($(table).find('th, td').not(':has(pre, ol, table)')).map(lettersOf).filter(Boolean);
    count(
      'tables',
      tables.some((kept) => cells.every((cell) => kept.includes(cell))),
      `${name}: ${$(table).text()}`,
    );
  }
}
rmSync(scratch, { recursive: true });

console.log(`${files.length} files`);
for (const [name, { all, kept, misses }] of Object.entries(tallies)) {
  console.log(`${name}: ${kept} of ${all} kept`);
  for (const miss of misses.filter((_, nth) => nth % Math.ceil(misses.length / SHOWN_MISSES) === 0))
    console.log(`  ${miss}`);
}
const isShort = ({ all, kept }) => kept < NEEDED * all;
if (isShort(tallies['code blocks']) || isShort(tallies.tables) || tallies.navigation.kept > 0) process.exitCode = 1;
