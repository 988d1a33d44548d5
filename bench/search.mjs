// Indexing and top-10 queries on generated documents: @ternary/search beside MiniSearch and SQLite's FTS5.
//
//   npm install --prefix bench && node bench/search.mjs [DOCUMENTS]
//
// Each engine runs in a process of its own, on the same documents and queries. Build first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [size = 100_000, engineName] = process.argv.slice(2);
const TARGET = 1.5;
const QUERIES = 300;
const VOCABULARY = 60_000;
const BATCH = 10_000;
const STOP_WORDS = 'the of and a to in is for with on that by as are from at'.split(' ');
const fromPackage = (name, dependency) => createRequire(new URL(`../packages/${name}/`, import.meta.url))(dependency);

function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Real English words, so that they have stems and synonyms, in a fixed random order. */
async function vocabulary() {
  const { WORDNET } = await import('../packages/search/generated/wordnet.js');
  const random = randomFrom(1);
  const bases = WORDNET.trim()
    .split('\n')
    .map((line) => line.split(' ')[0]);
  const words = [...bases, ...bases.map((word) => `${word}s`)].map((word) => [random(), word]);
  return words
    .sort(([a], [b]) => a - b)
    .slice(0, VOCABULARY)
    .map(([, word]) => word);
}

/** By Zipf's law from rank 20 on, with stop words for the third of a text that they take in English. */
function writer(words, seed) {
  const random = randomFrom(seed);
  const word = () => words[Math.floor(20 * (words.length / 20) ** random()) - 20];
  const text = (least, most, stops) =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, () =>
      random() < stops ? STOP_WORDS[Math.floor(random() ** 2 * STOP_WORDS.length)] : word(),
    ).join(' ');
  return {
    document: (id) => ({ id: `d${id}`, title: text(3, 9, 0.2), text: text(30, 190, 0.33) }),
    query: () => text(1, 5, 0),
  };
}

const ternaryOn = async (storage) => {
  const { SearchIndex } = await import('../packages/search/dist/index.js');
  const index = new SearchIndex(storage);
  return {
    add: (add) => index.update({ add }),
    search: async (query) => (await index.search(query, { snippets: false })).hits,
  };
};

const ENGINES = {
  'Ternary, in memory': () => ternaryOn(),
  async 'Ternary, on SQLite'(file) {
    const { openStore } = await import('../packages/store/dist/index.js');
    const store = await openStore(file);
    return { ...(await ternaryOn(store.indexStorage())), close: () => store.close() };
  },
  async MiniSearch() {
    const { default: MiniSearch } = await import('minisearch');
    const stemmer = fromPackage('search', 'snowball-stemmers').newStemmer('english');
    const stems = new Map(STOP_WORDS.map((word) => [word, null]));
    const processTerm = (word) => {
      if (!stems.has(word)) stems.set(word, stemmer.stem(word.toLowerCase()));
      return stems.get(word);
    };
    const index = new MiniSearch({ fields: ['title', 'text'], storeFields: ['title'], processTerm });
    return { add: (documents) => index.addAll(documents), search: (query) => index.search(query).slice(0, 10) };
  },
  'SQLite FTS5'(file) {
    const db = new (fromPackage('store', 'better-sqlite3'))(file);
    db.exec("create virtual table documents using fts5(id unindexed, title, text, tokenize='porter unicode61')");
    const insert = db.prepare('insert into documents values (@id, @title, @text)');
    const select = db.prepare('select id, title from documents where documents match ? order by rank limit 10');
    return {
      add: db.transaction((documents) => documents.map((document) => insert.run(document))),
      search: (query) => select.all(query.replace(/\w+/g, '"$&"').replaceAll(' ', ' OR ')),
      close: () => db.close(),
    };
  },
};

async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function heldBytes() {
  for (const _ of [1, 2]) globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function measure(name) {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-search-'));
  const file = join(folder, 'index.db');
  const words = await vocabulary();
  const [documents, questions] = [writer(words, 2), writer(words, 3)];
  const queries = Array.from({ length: QUERIES }, questions.query);
  const before = heldBytes();
  const engine = await ENGINES[name](file);
  let [indexMs, hits] = [0, 0];
  for (let done = 0; done < size; done += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, size - done) }, (_, nth) => documents.document(done + nth));
    indexMs += await cpuMs(() => engine.add(batch));
  }
  const queryMs = await cpuMs(async () => {
    for (const query of queries) hits += (await engine.search(query)).length;
  });
  const held = heldBytes() - before;
  await engine.search('last');
  await engine.close?.();
  const disk = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  rmSync(folder, { recursive: true });
  return { indexMs, queryMs: queryMs / QUERIES, held, peak: process.resourceUsage().maxRSS * 1024, disk, hits };
}

if (engineName) {
  console.log(JSON.stringify(await measure(engineName)));
} else {
  const run = (name) =>
    JSON.parse(execFileSync(process.execPath, ['--expose-gc', fileURLToPath(import.meta.url), size, name]));
  const figures = Object.fromEntries(Object.keys(ENGINES).map((name) => [name, run(name)]));
  const peer = figures.MiniSearch;
  const mib = (bytes) => Math.round(bytes / 2 ** 20);
  console.log(
    `${size} documents, ${QUERIES} queries. Times are CPU time, and × is how many times as fast as MiniSearch.`,
  );
  console.table(
    Object.fromEntries(
      Object.entries(figures).map(([name, { indexMs, queryMs, held, peak, disk, hits }]) => [
        name,
        {
          'index, s': `${(indexMs / 1000).toFixed(1)} (${(peer.indexMs / indexMs).toFixed(1)}×)`,
          'query, ms': `${queryMs.toFixed(2)} (${(peer.queryMs / queryMs).toFixed(1)}×)`,
          'held, MiB': mib(held),
          'peak, MiB': mib(peak),
          'disk, MiB': mib(disk),
          hits,
        },
      ]),
    ),
  );
  const slower = figures['Ternary, on SQLite'].indexMs / figures['SQLite FTS5'].indexMs;
  console.log(`Indexing on SQLite takes ${slower.toFixed(2)} times as long as FTS5; the target is ${TARGET} at most.`);
  if (slower > TARGET) process.exitCode = 1;
}
