// The index against a scorer that reads every document for every query.
import fc from 'fast-check';
import snowball from 'snowball-stemmers';
import { expect, test } from 'vitest';
import { WORDNET } from '../generated/wordnet.js';
import { englishStemOf } from '../src/analysis/english.js';
import { languageOf } from '../src/analysis/language.js';
import { chunksOf, isOptionAt, locatedChunksOf, plainWordsOf, wordsOf } from '../src/analysis/words.js';
import { linkRank, SearchIndex } from '../src/index.js';
import { firstOf } from '../src/query/ranking.js';
import { slipsBetween } from '../src/query/slips.js';
import { term } from '../src/segments/format.js';
import { Occurrences } from '../src/segments/occurrences.js';

const english = languageOf('en');
const word = fc.constantFrom('tea', 'teas', 'pot', 'green', 'leaf', 'brew', 'brewing', 'the', 'of');
const words = (maxLength) => fc.array(word, { maxLength }).map((each) => each.join(' '));
const id = fc.integer({ min: 0, max: 25 }).map(String);
const document = fc.record({
  id,
  title: words(3),
  text: words(12),
  fields: fc.record({ note: words(3), size: fc.nat(5) }),
  headings: fc.array(words(2), { maxLength: 6 }),
});
const updates = fc.array(
  fc.record({ remove: fc.array(id, { maxLength: 3 }), add: fc.array(document, { maxLength: 6 }) }),
  {
    maxLength: 14,
    size: 'max',
  },
);

async function both(changes) {
  const [index, documents] = [new SearchIndex(), new Map()];
  for (const change of changes) {
    await index.update(change);
    for (const each of change.remove) documents.delete(each);
    for (const each of change.add) documents.set(each.id, each);
  }
  return { index, documents: [...documents.values()] };
}

const split = (text) => String(text).split(' ').filter(Boolean);
const stemsOf = (text) => split(text).map(english.stem);
const passagesOf = ({ title, text, fields }) => [title, fields.note, fields.size, text];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function scoresOf(documents, query) {
  const idf = (count) => Math.log(1 + (documents.length - count + 0.5) / (count + 0.5));
  const countsOf = (textsOf, occurrencesIn) =>
    documents.map((each) => sum(textsOf(each).map((text) => occurrencesIn(stemsOf(text)))));
  const bm25 = (weight, b, textsOf, occurrencesIn) => {
    const lengths = documents.map(
      (each) =>
        textsOf(each)
          .flatMap(split)
          .filter((text) => !english.isStop(text)).length,
    );
    const counts = countsOf(textsOf, occurrencesIn);
    const mean = sum(lengths) / lengths.length || 1;
    const top = weight * idf(counts.filter(Boolean).length) * 2.6;
    return counts.map((tf, nth) => tf && (top * tf) / (tf + 1.6 * (1 - b + (b * lengths[nth]) / mean)));
  };
  const headingBm25 = (weight, occurrencesIn) => {
    const headingsOf = (each) =>
      passagesOf(each)
        .slice(1)
        .filter((text) => each.headings.includes(text));
    const [sizes, counts] = [documents.map((each) => headingsOf(each).length), countsOf(headingsOf, occurrencesIn)];
    const [mean, top] = [sum(sizes) / sizes.filter(Boolean).length, weight * idf(counts.filter(Boolean).length) * 2.6];
    return counts.map((tf, nth) => tf && (top * tf) / (tf + 1.6 * (0.5 + (0.5 * sizes[nth]) / mean)));
  };
  const everywhere = (weight, occurrencesIn) => [
    bm25(weight, 0.75, passagesOf, occurrencesIn),
    bm25(0.5 * weight, 1, ({ title }) => [title], occurrencesIn),
    headingBm25(0.3 * weight, occurrencesIn),
  ];
  const all = split(query).map((text, at) => ({ text, at, stem: english.stem(text) }));
  const asked = all.every(({ text }) => english.isStop(text)) ? all : all.filter(({ text }) => !english.isStop(text));
  const isWhole = documents.map(({ title }) => title !== '' && title === query);
  const parts = [isWhole.map((whole) => (whole ? 1.5 * idf(isWhole.filter(Boolean).length) : 0))];
  const words = [...new Set(asked.map(({ stem }) => stem))].map((stem) => {
    const count = (stems) => stems.filter((each) => each === stem).length;
    const counts = countsOf(passagesOf, count);
    const having = counts.filter(Boolean).length;
    const times = asked.filter((each) => each.stem === stem).length;
    parts.push(...everywhere(Math.sqrt(times) * (sum(counts) / having || 1) ** 0.25, count));
    return { counts, idf: idf(having) };
  });
  for (const [nth, { stem, at }] of asked.slice(1).entries()) {
    const first = asked[nth];
    const pairs = (stems) =>
      stems.filter(
        (each, j) => each === stem && stems.slice(Math.max(0, j - (at - first.at + 1)), j).includes(first.stem),
      ).length;
    parts.push(bm25(0.1, 0.75, passagesOf, pairs));
  }
  if (all.length > 1 && all.some(({ text }) => english.isStop(text)))
    parts.push(
      ...everywhere(2, (stems) => stems.filter((_, j) => all.every(({ stem, at }) => stems[j + at] === stem)).length),
    );
  const coverageOf = (nth) =>
    sum(words.map((each) => (each.counts[nth] ? each.idf : 0))) / sum(words.map((each) => each.idf));
  return new Map(
    documents.map((each, nth) => [
      each.id,
      (sum(parts.map((scores) => scores[nth])) * (1 + 0.3 * coverageOf(nth))) / 1.3,
    ]),
  );
}

test('the top hits are those of scoring every document, after any adding, replacing and deleting', async () => {
  await fc.assert(
    fc.asyncProperty(
      updates,
      words(4).filter(Boolean),
      fc.integer({ min: 1, max: 5 }),
      async (changes, query, limit) => {
        const { index, documents } = await both(changes);
        const scores = scoresOf(documents, query);
        const best = [...scores.values()].filter(Boolean).sort((a, b) => b - a);
        const { hits, total } = await index.search(query, { limit, wordnet: false, explain: true });
        expect([total, hits.length, await index.count()]).toEqual([
          best.length,
          Math.min(limit, best.length),
          documents.length,
        ]);
        for (const [nth, hit] of hits.entries()) {
          expect(hit.score).toBeCloseTo(best[nth], 9);
          expect(hit.score).toBeCloseTo(scores.get(hit.id), 9);
          expect(sum(hit.explanation.map(({ score }) => score))).toBeCloseTo(hit.score, 9);
        }
      },
    ),
    { numRuns: 150 },
  );
});

test('results do not depend on the order or the batches in which documents came', async () => {
  await fc.assert(
    fc.asyncProperty(updates, words(3), async (changes, query) => {
      const { index, documents } = await both(changes);
      const fresh = await both([{ remove: [], add: documents.toReversed() }]);
      const options = { limit: 30, facets: documents.length > 0 ? ['size'] : [], feedback: true };
      expect(await index.search(query, options)).toEqual(await fresh.index.search(query, options));
    }),
    { numRuns: 40 },
  );
});

test('operators allow the documents that reading each one allows', async () => {
  const has = (text, phrase) => ` ${stemsOf(text).join(' ')} `.includes(` ${stemsOf(phrase).join(' ')} `);
  const phrase = words(2).filter(Boolean);
  const condition = fc.oneof(
    phrase.map((text) => [`"${text}"`, (each) => passagesOf(each).some((passage) => has(passage, text))]),
    phrase.map((text) => [`note:"${text}"`, (each) => has(each.fields.note, text)]),
    word.map((text) => [`title:${text}`, (each) => has(each.title, text)]),
    fc.constant(['bre*', (each) => passagesOf(each).some((passage) => has(passage, 'brew'))]),
    fc.nat(5).map((size) => [`size:<${size}`, (each) => each.fields.size < size]),
    fc
      .nat(5)
      .map((size) => [
        `size:${size}..4`,
        (each) => each.fields.size >= Math.min(size, 4) && each.fields.size <= Math.max(size, 4),
      ]),
  );
  await fc.assert(
    fc.asyncProperty(
      updates,
      fc.array(fc.tuple(fc.boolean(), condition), { minLength: 1, maxLength: 3 }),
      async (changes, terms) => {
        const { index, documents } = await both(changes);
        const query = terms.map(([isWanted, [text]]) => (isWanted ? '+' : '-') + text).join(' ');
        const allowed = documents.filter((each) => terms.every(([isWanted, [, holds]]) => holds(each) === isWanted));
        const { hits } = await index.search(query, { limit: 30 });
        expect(hits.map((hit) => hit.id).sort()).toEqual(allowed.map((each) => each.id).sort());
      },
    ),
    { numRuns: 150 },
  );
});

test('picking the first few gives the start of a full sort', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(500), { size: 'large' }), fc.nat(12), (numbers, count) => {
      const order = (a, b) => (a % 7) - (b % 7) || b - a;
      expect(firstOf(Int32Array.from(numbers), count, order)).toEqual(numbers.toSorted(order).slice(0, count));
    }),
  );
});

test('slips are counted as the recurrence counts them', () => {
  const slow = (a, b) =>
    !a || !b
      ? a.length + b.length
      : Math.min(
          slow(a.slice(1), b) + 1,
          slow(a, b.slice(1)) + 1,
          slow(a.slice(1), b.slice(1)) + Number(a[0] !== b[0]),
          a[1] && a[0] === b[1] && a[1] === b[0] ? slow(a.slice(2), b.slice(2)) + 1 : 9,
        );
  const text = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 5 });
  fc.assert(fc.property(text, text, (a, b) => Math.min(3, slipsBetween(a, b, 2)) === Math.min(3, slow(a, b))));
});

test('link ranks add up to 1, and are what the formula gives from themselves', () => {
  const graph = fc
    .integer({ min: 1, max: 7 })
    .chain((size) => fc.array(fc.uniqueArray(fc.nat(size - 1)), { minLength: size, maxLength: size }));
  fc.assert(
    fc.property(graph, (links) => {
      const starts = [0, ...links.map((_, nth) => links.slice(0, nth + 1).flat().length)];
      const ranks = [...linkRank({ starts, targets: links.flat() })];
      const into = (u) => [...links.keys()].filter((v) => links[v].includes(u));
      const next = links.map(
        (out, u) =>
          0.15 / links.length +
          0.85 * (sum(into(u).map((v) => ranks[v] / links[v].length)) + sum(out.map((v) => ranks[v] / into(v).length))),
      );
      for (const [u, rank] of ranks.entries()) expect(next[u] / sum(next)).toBeCloseTo(rank, 5);
    }),
  );
});

test('reading a text in one pass gives the words, positions and options of its chunks', () => {
  const pieces = [...'aBz09 -_./+#é東😀\n', 'the', 'Running', 'abcdefg', 'ABCDEFGH', ' -', 'x'.repeat(999)];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(text, (whole) => {
      const [wanted, cursor] = [[], { position: 0, length: 0 }];
      for (const { 0: chunk, index } of locatedChunksOf(whole)) {
        const words = wordsOf(chunk);
        if (isOptionAt(whole, index)) wanted.push([term.option(plainWordsOf(chunk)), undefined, cursor.position]);
        for (const word of words)
          for (const [nth, stem] of english.stemsOf(word).entries())
            wanted.push([
              term.stem(stem),
              nth === 0 ? term.word(word.text) : undefined,
              cursor.position + word.position,
            ]);
        const own = words.filter(({ kind }) => kind !== 'compound');
        cursor.position += own.length;
        cursor.length += own.filter((word) => !english.isStop(word.text)).length;
      }
      const occurrences = new Occurrences();
      occurrences.addText(whole, english);
      const { log, size, marks, lexicon, position, length } = occurrences;
      const read = Array.from({ length: size }, (_, nth) => {
        const [entry, at] = log.subarray(2 * nth);
        const stem = entry < 0 ? marks.names[~entry] : lexicon.stems.names[lexicon.stemOf[entry]];
        return [stem, lexicon.words.names[lexicon.wordOf[entry]], at];
      });
      expect([read, { position, length }]).toEqual([wanted, cursor]);
      const plain = chunksOf(whole)
        .flatMap(wordsOf)
        .filter(({ kind }) => kind !== 'compound');
      expect(plainWordsOf(whole)).toEqual(plain.map((word) => word.text));
    }),
    { numRuns: 400, examples: [['Mere Words 12'], ['aaaaaaaaaaaaaaa baaaaaaaaaaaaaa abaaaaaaaaaaaaaa']] },
  );
});

test("English stems are Snowball's", () => {
  const slow = snowball.newStemmer('english');
  const start = fc.oneof(
    fc.constantFrom(...WORDNET.match(/\b[a-z]{3,}\b/g).filter((_, nth) => nth % 20 === 0)),
    fc.string({ unit: fc.constantFrom(...'aeyysdlitbwn'), minLength: 3, maxLength: 7 }),
  );
  const ending = fc.constantFrom(...' s ed ing ly ies y ness ation ative e edly ize al ful ogi ion ement'.split(' '));
  fc.assert(
    fc.property(start, fc.array(ending, { maxLength: 2 }), (first, endings) => {
      const word = first + endings.join('');
      return englishStemOf(word) === slow.stem(word);
    }),
    {
      numRuns: 5000,
      examples: 'skies news innings succeeds generously communal arsenic'.split(' ').map((each) => [each, []]),
    },
  );
});
