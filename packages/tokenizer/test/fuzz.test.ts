import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs, soupOf, unlessRefused } from '../../../test/mutations.js';
import { readText, TokenizerError, TokenKind, type Tokens, tokenize } from '../src/index.js';

const PIECES = [
  ...`<>/="'&[] `,
  ...'<a <a> </a> <b/> <é:c </ <!-- --> <![CDATA[ ]]> <? ?> <!DOCTYPE <!ENTITY &amp; &#0; &#x110000; x y=z'.split(' '),
  ...'<rss> <description> &lt;/p> __proto__'.split(' '),
];
const FEED = `<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE rss [<!ENTITY a "b">]><rss v='2'><item id="1">
  <title>Tea &amp; <b>milk</b></title><description><![CDATA[<p>One</p> two]]></description><x:y z="é"/></item></rss>`;

/** The positions at which the tokens are not a tree, or lie outside the source. */
function faultsOf(tokens: Tokens, sourceLength: number): number[] {
  return [...tokens.kinds.keys()].filter((at) => {
    const [parent, end] = [tokens.parents[at], tokens.ends[at]];
    const { start = 0, end: stop = 0 } = tokens.position(at) ?? {};
    if (start > stop || stop > sourceLength) return true;
    if (parent >= 0 && !(parent < at && end < tokens.ends[parent])) return true;
    if (tokens.kinds[at] === TokenKind.Text) return tokens.text(at) === '';
    return (
      tokens.kinds[at] === TokenKind.Open &&
      (tokens.kinds[end] !== TokenKind.Close || tokens.name(end) !== tokens.name(at))
    );
  });
}

it('any XML is refused with a code, or gives a tree whose text is the same at any granularity', () => {
  const property = fc.property(fc.oneof(soupOf(PIECES, 30), mutated(fc.constant(FEED), PIECES)), (source) => {
    const read = (granularity: 'text' | 'words') =>
      unlessRefused(TokenizerError, () => tokenize(source, { syntax: 'xml', positions: true, granularity }));
    const both = [read('text'), read('words')];
    for (const tokens of both) if (tokens) expect(faultsOf(tokens, source.length)).toEqual([]);
    const [texts, words] = both.map((tokens) => tokens && readText(tokens, 0));
    expect(words).toBe(texts);
  });
  fc.assert(property, runs(3000));
});

const PAST = 2 ** 21 + 1;

it.each([
  ['tags and texts', 'x<br>'.repeat(PAST / 2), {}],
  ['tags and texts', `\0${'<p>'.repeat(PAST / 2)}`, {}],
  ['tags and texts', `<a>${'<b/>'.repeat(PAST / 2)}`, { syntax: 'xml' }],
  ['attributes', `<p${' a'.repeat(PAST)}>`, {}],
  ['attributes', `\0<p${' a'.repeat(PAST)}>`, {}],
  ['attributes', `<p${' a'.repeat(PAST)}>`, { syntax: 'xml' }],
] as const)('refuses a page with too many %s for the size allowed (%#)', (parts, page, options) => {
  expect(() => tokenize(page, { maxBytes: 2 ** 23, ...options })).toThrow(
    expect.objectContaining({ code: 'page-too-large', message: expect.stringContaining(`2,097,152 ${parts}`) }),
  );
});

it('reads such a page when a larger size is allowed', () => {
  expect(tokenize('<br>'.repeat(PAST), { maxBytes: 2 ** 26 }).length).toBe(PAST + 6);
});
