// Extraction on one core: a wrapper of up to five fields beside cheerio with five selectors.
//
//   npm install --prefix bench && node bench/extract.mjs [FOLDER]
//
// All start from a page's bytes, and take turns. It also checks that the tokenizer's fast path gives parse5's tokens on
// every page. Build first.
import { isDeepStrictEqual } from 'node:util';
import { load } from 'cheerio';
import { tokenize } from '../packages/tokenizer/dist/index.js';
import { editFields, extract, learn } from '../packages/wrapper/dist/index.js';
import { MACHINE } from './crawling/measure.mjs';
import { cpuSecondsOf, FIELDS, median, sitesIn } from './extracting/sites.mjs';

const TURNS = 5;
const SELECTORS = ['h1', '.price', 'table td', '#content p', 'ul li a'];
const NEEDED = { cheerio: 8, 'cheerio, htmlparser2 mode': 1 };

const sites = sitesIn(process.argv[2]).map(({ pages }) => {
  const taught = pages.filter(({ examples }) => examples);
  const wrapper = learn(taught.length > 0 ? taught : pages.slice(0, 5));
  const keep = wrapper.fields.slice(0, FIELDS).map(({ name }) => name);
  return { wrapper: editFields(wrapper, { keep }), pages: pages.map(({ content }) => content) };
});
const all = sites.flatMap(({ pages }) => pages);
const megabytes = all.reduce((sum, page) => sum + page.length, 0) / 1e6;

const select = ($) => SELECTORS.map((selector) => $(selector).first().text());
const ENGINES = {
  Ternary: (page, wrapper) => extract(wrapper, page),
  cheerio: (page) => select(load(page.toString())),
  'cheerio, htmlparser2 mode': (page) =>
    select(load(page.toString(), { xml: { xmlMode: false, decodeEntities: true } })),
};
const times = Object.fromEntries(Object.keys(ENGINES).map((name) => [name, []]));
for (let turn = 0; turn <= TURNS; turn++) {
  for (const [name, engine] of Object.entries(ENGINES)) {
    const seconds = cpuSecondsOf(() => {
      for (const { wrapper, pages } of sites) for (const page of pages) engine(page, wrapper);
    });
    // The first turn warms the compiler up.
    if (turn > 0) times[name].push(seconds);
  }
}

const listed = (tokens) =>
  Array.from(tokens.kinds, (kind, at) => [
    [kind, tokens.name(at), tokens.text(at), tokens.rawText(at), tokens.parents[at], tokens.ends[at]],
    [tokens.isHidden(at), tokens.hasSpaceBefore(at), JSON.stringify(tokens.attributes(at))],
  ]);
// Asking for positions takes the way through parse5's own tokenizer.
const differing = all.filter(
  (page) => !isDeepStrictEqual(listed(tokenize(page)), listed(tokenize(page, { positions: true }))),
);

console.log(`${all.length} pages of ${sites.length} sites, ${megabytes.toFixed(1)} MB. ${MACHINE}`);
const ratioTo = (name) => median(times[name].map((seconds, turn) => seconds / times.Ternary[turn]));
const rowOf = (name) => ({
  'MB a CPU second': Math.round((10 * megabytes) / median(times[name])) / 10,
  'Ternary is × as fast': Math.round(10 * ratioTo(name)) / 10,
});
console.table(Object.fromEntries(Object.keys(ENGINES).map((name) => [name, rowOf(name)])));
console.log(`The fast path's tokens differ from parse5's on ${differing.length} pages.`);
if (differing.length > 0 || Object.entries(NEEDED).some(([name, ratio]) => ratioTo(name) < ratio)) process.exitCode = 1;
