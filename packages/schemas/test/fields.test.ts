import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldNamed, kindNamed, readRecord, SCHEMA_NAMES, schemaNamed, schemaOfNames } from '../src/index.js';
import { KINDS } from '../src/kinds/catalogue.js';
import { indexOfTerms, plainWordsOf, termOf } from '../src/kinds/terms.js';
import { lexiconOf, phraseOf } from '../src/reading/mentions.js';

const read = (names, body) =>
  readRecord(
    schemaOfNames(names),
    `<title>Harbour Lights</title><nav><a href="/">Home</a></nav><main><h1>Harbour Lights</h1>${body}</main>`,
  ).data;

test.each([
  ['Price', 'price'],
  ['Preis', 'price'],
  ['価格', 'price'],
  ['listPrice', 'old_price'],
  ['product_title', 'title'],
  ['author name', 'author'],
  ['ISBN-13', 'isbn'],
  ['shipping_price', undefined],
  ['constructor', undefined],
])('the name %s means the kind %s', (name, kind) => {
  expect(kindNamed(name)).toBe(kind);
});

test('a name says whether a list is wanted, and of what type', () => {
  expect(['author', 'authors', 'reviews', 'gift_wrap_price'].map((name) => fieldNamed(name))).toEqual([
    { name: 'author', kind: 'author', valueType: 'text' },
    { name: 'authors', kind: 'author', valueType: 'text', many: true },
    { name: 'reviews', kind: 'review_count', valueType: 'number' },
    { name: 'gift_wrap_price', valueType: 'money' },
  ]);
});

test('every label, every kind that is akin and every standard field is of a known kind', () => {
  const kinds = [
    ...[...indexOfTerms().labelled.values()].flat(),
    ...Object.values(KINDS).flatMap(({ akin }) => akin),
    ...SCHEMA_NAMES.flatMap((name) => schemaNamed(name).fields.map(({ kind }) => kind)),
  ];
  expect(kinds.filter((kind) => !Object.hasOwn(KINDS, kind))).toEqual([]);
});

test('the terms in a text are those that trying every run of its words finds', () => {
  const { named, labelled } = indexOfTerms();
  const lexicon = lexiconOf([]);
  const word = fc.constantFrom('list', 'price', 'Number', 'of', 'pages', 'art', 'Nr.', 'date', 'published', 'tea');
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (given) => {
      const words = plainWordsOf(given.join(' '));
      const terms = words.flatMap((_, from) =>
        [1, 2, 3, 4]
          .filter((count) => from + count <= words.length)
          .map((count) => termOf(words.slice(from, from + count))),
      );
      expect(phraseOf(given.join(' '), lexicon).mentions.map(({ term }) => term)).toEqual(
        terms.filter((term) => named.has(term) || labelled.has(term)),
      );
    }),
  );
});

test('a name of no known kind is found by a label, a class or a key', () => {
  const body = `<table><tr><th>Hull colour</th><td>Deep green</td></tr><tr><th>Keel</th><td>Fin</td></tr><tr><th>Rig</th><td>Sloop</td></tr></table>
    <p>Moored at <span class="home-port">Falmouth</span></p><script type="application/ld+json">{"@type":"Thing","callSign":"MKZA4"}</script>`;
  expect(read(['keel', 'home_port', 'call_sign', 'tonnage'], body)).toEqual({
    keel: 'Fin',
    home_port: 'Falmouth',
    call_sign: 'MKZA4',
    tonnage: null,
  });
});

test('a hint stands in for a name', () => {
  const schema = { name: 'boats', fields: [fieldNamed('col_1', ['Keel'])] };
  expect(readRecord(schema, '<h1>Tern</h1><p>Rig: Sloop</p><p>Keel: Fin</p>').data).toEqual({ col_1: 'Fin' });
});

test('a label is of the value that it stands with, before or after it', () => {
  const facts =
    '<ul><li><b>3</b> <span>Schlafzimmer</span></li><li><b>2</b> <span>Badezimmer</span></li></ul><p>Einlass: 19:00 / Beginn: 20:30</p>';
  expect(read(['bedrooms', 'bathrooms', 'time', 'doors'], facts)).toEqual({
    bedrooms: '3',
    bathrooms: '2',
    time: '20:30',
    doors: '19:00',
  });
});

test('a list is its links, its items or the words between its commas', () => {
  const body = `<p><b>Genres:</b> <a href="/g/drama">Drama</a> <a href="/g/crime">Crime</a></p><p><b>Tags:</b> rain, boats</p>
    <h2>Ingredients</h2><ul><li>2 cups of flour</li><li>1 tsp salt</li><li>3 eggs, beaten</li><li>50 g butter</li></ul>`;
  expect(read(['genres', 'tags', 'ingredients'], body)).toEqual({
    genres: ['Drama', 'Crime'],
    tags: ['rain', 'boats'],
    ingredients: ['2 cups of flour', '1 tsp salt', '3 eggs, beaten', '50 g butter'],
  });
});

test.each(SCHEMA_NAMES)('%s reads any markup without failing', (name) => {
  const piece = fc.constantFrom(
    '<h1>',
    '</h1>',
    '<p class=price>',
    '<li>',
    '<td>',
    '<br>',
    '<a href=/>',
    '<select>',
    '<img src=a>',
    '$5',
    'By Jo Li',
    'Price:',
    '2020-01-02',
    ' ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const { confidence, fit } = readRecord(name, `<body>${pieces.join('')}`);
      for (const share of [fit, ...Object.values(confidence)]) expect(share >= 0 && share <= 1).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('a name with its surname first is one name', () => {
  expect(read(['authors'], '<p>Author: Rao, Mina</p>').authors).toEqual(['Rao, Mina']);
});
