// How the time to build a ternary tree grows with page length, against the paper's naive search in the same run.
// Usage: npm run build && node bench/learner.mjs
import { buildTree } from '../packages/learner/dist/index.js';

const PAGES = 5;
const SIZES = [500, 1_000, 2_000, 4_000, 8_000, 32_000, 128_000];
/** The naive search tries every size from here down, so an unbounded range would only flatter the ratio. */
const MAX = 50;
/** The naive search is left out of the longer pages once it has taken this long. */
const NAIVE_PATIENCE_MS = 1_000;
const RUNS = 3;

function randomBelow(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Each gives one page of `size` tokens. Negative symbols are data, and differ on every page. */
const SHAPES = {
  'fields among markup': (size, page) => {
    const [template, data] = [randomBelow(1), randomBelow(page + 2)];
    const symbols = [];
    while (symbols.length < size) {
      const block = Array.from({ length: 3 + template(40) }, () => template(30));
      if (data(20) > 0) symbols.push(...block, -(page * size + symbols.length) - 1);
    }
    return symbols.slice(0, size);
  },
  'equally long patterns': (size, page) => Array.from({ length: size }, (_, i) => (i % 2 ? -(page * size + i) : i)),
};

function occurrences(text, pattern) {
  const found = [];
  for (let at = 0; at + pattern.length <= text.length; at++) {
    let length = 0;
    while (length < pattern.length && text[at + length] === pattern[length]) length++;
    if (length < pattern.length) continue;
    found.push(at);
    at += length - 1;
  }
  return found;
}

function naivePattern(texts, max) {
  const base = texts.reduce((a, b) => (b.length < a.length ? b : a));
  for (let size = Math.min(max, base.length); size >= 1; size--) {
    for (let at = 0; at + size <= base.length; at++) {
      const pattern = base.slice(at, at + size);
      if (texts.every((text) => text === base || occurrences(text, pattern).length > 0)) return pattern;
    }
  }
  return null;
}

function naiveTree(pages) {
  const pending = [[pages, MAX]];
  while (pending.length > 0) {
    const [fragments, max] = pending.pop();
    const texts = fragments.filter((text) => text.length > 0);
    const pattern = texts.length > 1 ? naivePattern(texts, max) : null;
    if (!pattern) continue;
    const [prefixes, separators, suffixes] = [[], [], []];
    for (const text of texts) {
      let from = 0;
      for (const at of occurrences(text, pattern)) {
        (from === 0 ? prefixes : separators).push(text.slice(from, at));
        from = at + pattern.length;
      }
      suffixes.push(text.slice(from));
    }
    for (const child of [prefixes, separators, suffixes]) pending.push([child, pattern.length]);
  }
}

function fastestMs(runs, work) {
  let fastest = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    work();
    fastest = Math.min(fastest, performance.now() - start);
  }
  return fastest;
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
row(`${PAGES} pages of`, 'Tokens a page', 'Naive, ms', 'Tree, ms', 'Naive / tree', '`uniqueFirst`, quorum 0.5, ms');
row('---', '---:', '---:', '---:', '---:', '---:');
for (const [shape, write] of Object.entries(SHAPES)) {
  let patient = true;
  for (const size of SIZES) {
    const pages = Array.from({ length: PAGES }, (_, page) => write(size, page));
    const tree = fastestMs(RUNS, () => buildTree(pages, { max: MAX }));
    const anchored = fastestMs(RUNS, () => buildTree(pages, { uniqueFirst: true, quorum: 0.5 }));
    const naive = patient ? fastestMs(1, () => naiveTree(pages)) : undefined;
    patient = naive < NAIVE_PATIENCE_MS;
    row(
      shape,
      size,
      naive?.toFixed(0) ?? '',
      tree.toFixed(0),
      naive ? (naive / tree).toFixed(1) : '',
      anchored.toFixed(0),
    );
  }
}
