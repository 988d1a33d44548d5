import { tokenize } from '@ternary/tokenizer';
import { expect, test } from 'vitest';
import { jsonLdOf, metaOf, microdataOf, plainText, rdfaOf, stateOf, textOfJson } from '../src/index.js';

const linked = (json: string) => jsonLdOf(tokenize(`<script type="application/ld+json">${json}</script>`));

test('numbers keep their digits, and other values their types', () => {
  const [thing] = linked('{"id":1712345678901234561,"price":19.90,"n":1.759,"text":"a\\": 1.50","on":true,}');
  expect([thing.id, thing.price].map(textOfJson)).toEqual(['1712345678901234561', '19.90']);
  expect(Number(thing.price)).toBe(19.9);
  expect(thing).toMatchObject({ n: 1.759, text: 'a": 1.50', on: true });
});

test('a graph is opened, its prefixes are dropped, and its references are followed without a cycle', () => {
  const [article, person] = linked(`{"@context":{},"@graph":[
    {"@type":"schema:Article","@id":"#a","schema:headline":{"@value":"Tea"},"author":{"@id":"#p"}},
    {"@type":"Person","@id":"#p","https://schema.org/name":"Ann","subjectOf":{"@id":"#a"}}]}`);
  expect(article).toEqual({
    '@type': 'Article',
    '@id': '#a',
    headline: 'Tea',
    author: { '@type': 'Person', '@id': '#p', name: 'Ann', subjectOf: { '@id': '#a' } },
  });
  expect(textOfJson(person)).toBe('Ann');
});

test.each([
  ['Implements List<T> and Map<K, V>', 'Implements List<T> and Map<K, V>'],
  ['<p>A <b>Vec<u8></b> &amp; more</p>', 'A Vec<u8> & more'],
  ['One<br>two', 'One two'],
  ['/p?id=0&region=eu&copy=1&amp;x=0', '/p?id=0&region=eu&copy=1&x=0'],
])('the string %s reads %s', (text, plain) => {
  expect(plainText(text)).toBe(plain);
});

test('microdata and RDFa have the shape of JSON-LD', () => {
  const page = tokenize(`<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Mug</h1>
    <i itemprop="color">red</i><i itemprop="color">blue</i>
    <p itemprop="offers" itemscope><b itemprop="price" content="9.50">9,50 €</b><link itemprop="availability" href="/InStock"></p>
    <meter itemprop="rating" value="4"></meter></div>
    <div typeof="schema:Person"><b property="schema:name">Ann</b></div>`);
  expect(microdataOf(page)).toEqual([
    {
      '@type': 'Product',
      name: 'Mug',
      color: ['red', 'blue'],
      offers: { price: '9.50', availability: '/InStock' },
      rating: '4',
    },
  ]);
  expect(rdfaOf(page)).toEqual([{ '@type': 'Person', name: 'Ann' }]);
});

test('meta elements and state are read', () => {
  const page = tokenize(`<meta property="og:Title" content=" Mug "><script>window.app = {"sku": 7};</script>`);
  expect(metaOf(page, 'twitter:title', 'og:title')).toBe('Mug');
  expect(stateOf(page)).toEqual([{ id: 'app', value: { sku: 7 } }]);
});
