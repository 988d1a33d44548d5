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

const TURNS = 3;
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
// The first turn warms the compiler up.
const [, ...turns] = Array.from({ length: 1 + TURNS }, () =>
  sites.map(({ wrapper, pages }) =>
    Object.values(ENGINES).map((engine) => cpuSecondsOf(() => pages.map((page) => engine(page, wrapper)))),
  ),
);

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
const totalOf = (turn, engine) => turn.reduce((sum, site) => sum + site[engine], 0);
const rounded = (number) => Math.round(10 * number) / 10;
const rows = Object.keys(ENGINES).map((name, engine) => ({
  name,
  'MB a CPU second': rounded(megabytes / median(turns.map((turn) => totalOf(turn, engine)))),
  'Ternary is × as fast': rounded(median(turns.map((turn) => totalOf(turn, engine) / totalOf(turn, 0)))),
  'on the median site': rounded(
    median(sites.map((_, site) => median(turns.map((turn) => turn[site][engine] / turn[site][0])))),
  ),
}));
console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
console.log(`The fast path's tokens differ from parse5's on ${differing.length} pages.`);
if (differing.length > 0 || rows.some((row) => row['Ternary is × as fast'] < NEEDED[row.name])) process.exitCode = 1;
