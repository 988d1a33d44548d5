// Extraction on one core: a wrapper of up to five fields beside cheerio with five selectors.
//
//   npm install --prefix bench && node bench/extract.mjs [FOLDER]
//
// All start from a page's bytes, and take turns. It also checks that the tokenizer's fast path gives parse5's tokens on
// every page. Build first.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { tokenize } from '../packages/tokenizer/dist/index.js';
import { editFields, learn } from '../packages/wrapper/dist/index.js';
import { MACHINE } from './crawling/measure.mjs';
import { FIELDS, median, sitesIn } from './extracting/sites.mjs';

const TURNS = 5;
/** How many times as fast as each Ternary is to be. */
const NEEDED = { Ternary: 1, cheerio: 14, 'cheerio, htmlparser2 mode': 3 };

const sites = sitesIn(process.argv[2]);
const all = sites.flatMap(({ pages }) => pages.map(({ content }) => content));
const megabytes = all.reduce((sum, page) => sum + page.length, 0) / 1e6;

const wrappers = sites.map(({ pages }) => {
  const taught = pages.filter(({ examples }) => examples);
  const learnt = learn(taught.length > 0 ? taught : pages.slice(0, 5));
  return editFields(learnt, { keep: learnt.fields.slice(0, FIELDS).map(({ name }) => name) });
});
const engines = [];
for (const name of Object.keys(NEEDED)) {
  engines.push(fork(new URL('extracting/engine.mjs', import.meta.url), [name, ...process.argv.slice(2)]));
  engines.at(-1).send(wrappers);
  await once(engines.at(-1), 'message');
}
const turns = [];
while (turns.length < TURNS) {
  const turn = [];
  for (const engine of engines) {
    engine.send('go');
    turn.push((await once(engine, 'message'))[0]);
  }
  turns.push(turn);
}
for (const engine of engines) engine.disconnect();

const listed = (tokens) =>
  Array.from(tokens.kinds, (kind, at) => [
    [
      kind,
      tokens.name(at),
      tokens.text(at),
      tokens.rawText(at),
      tokens.verbatim(at),
      tokens.parents[at],
      tokens.ends[at],
    ],
    [tokens.isHidden(at), tokens.hasSpaceBefore(at), JSON.stringify(tokens.attributes(at))],
  ]);
// Asking for positions takes the way through parse5's own tokenizer.
const differing = all.filter(
  (page) => !isDeepStrictEqual(listed(tokenize(page)), listed(tokenize(page, { positions: true }))),
);

console.log(`${all.length} pages of ${sites.length} sites, ${megabytes.toFixed(1)} MB. ${MACHINE}`);
const totalOf = (turn, engine) => turn[engine].reduce((a, b) => a + b);
const rounded = (number) => Math.round(10 * number) / 10;
const rows = Object.keys(NEEDED).map((name, engine) => ({
  name,
  'MB a CPU second': rounded(megabytes / median(turns.map((turn) => totalOf(turn, engine)))),
  'Ternary is × as fast': rounded(median(turns.map((turn) => totalOf(turn, engine) / totalOf(turn, 0)))),
  'on the median site': rounded(
    median(sites.map((_, site) => median(turns.map((turn) => turn[engine][site] / turn[0][site])))),
  ),
}));
console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
console.log(`The fast path's tokens differ from parse5's on ${differing.length} pages.`);
if (differing.length > 0 || rows.some((row) => row['Ternary is × as fast'] < NEEDED[row.name])) process.exitCode = 1;
