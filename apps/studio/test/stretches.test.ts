import { expect, test } from 'vitest';
import { stretchesOf } from '../src/changes/stretches.js';

const marked = (before, after) =>
  stretchesOf(before, after).map((side) => side.map(({ text, differs }) => (differs ? `[${text}]` : text)).join(' '));

test('of a long text, the words that changed are marked, with a few around them', () => {
  const text = (first, second) => `a b c d e f g h ${first} i j k l m n o p q r s t u v w ${second} x`;
  expect(marked(text('red', 'cheap'), text('blue', 'dear'))).toEqual([
    '… c d e f g h [red] i j k l m n … r s t u v w [cheap] x',
    '… c d e f g h [blue] i j k l m n … r s t u v w [dear] x',
  ]);
});

test('of a list, the items that stayed are counted', () => {
  expect(marked(['S', 'M'], ['S', 'M', 'L'])).toEqual(['2 unchanged', '[L] and 2 unchanged']);
});
