import { describe, expect, it } from 'vitest';
import { baseUrl, excerptOf, isBlock, readText, SymbolTable, type TokenizeOptions, tokenize } from '../src/index.js';
import { bytes, find, spell, textOf } from './spell.js';

describe('repair', () => {
  it.each([
    ['<p>a<p>b', '<p>[a]</p><p>[b]</p>'],
    ['<b>a<i>b</b>c</i>', '<b>[a]<i>[b]</i></b><i>[c]</i>'],
    ['<table>x<td>a', '[x]<table><tbody><tr><td>[a]</td></tr></tbody></table>'],
    ['<p>a<br>b<img></p>', '<p>[a]<br>[b]<img></p>'],
    ['<p>12<!-- -->.50</p> <p>&nbsp;</p>', '<p>[12.50]</p><p></p>'],
    ['<p><script>"<b>"</script><iframe><b>x</b></iframe>', '<p><script></script><iframe></iframe></p>'],
    ['<p><template><td>a</template>', '<p><template><td>[a]</td></template></p>'],
    ['<svg><linearGradient/><link/></svg>', '<svg><lineargradient></lineargradient><link></link></svg>'],
    ['', ''],
  ])('%s', (page, expected) => expect(spell(tokenize(page))).toBe(expected));

  it('parses noscript as markup without letting it end the head', () => {
    expect(spell(tokenize('<noscript><img src=a></noscript><title>T</title>'))).toBe(
      '<html><head><noscript><img></noscript><title>[T]</title></head><body></body></html>',
    );
  });

  it('honours self-closed tags in XHTML only', () => {
    const page = '<html><head><title/><script src="a"/></head><body><a id="x"/>b<br/></body></html>';
    const expected = '<html><head><title></title><script></script></head><body><a></a>[b]<br></body></html>';
    expect(spell(tokenize(`<?xml version="1.0"?>${page}`))).toBe(expected);
    expect(spell(tokenize(page, { contentType: 'application/xhtml+xml' }))).toBe(expected);
    expect(spell(tokenize('<a id="x"/>b'))).toBe('<a>[b]</a>');
  });
});

describe('readText', () => {
  it('keeps raised cents apart, and no other superscript', () => {
    const page = tokenize('<p>$24<sup><b>95</b></sup>, 5 m<sup>2</sup>, 1<sup>st</sup>, 1<sup></sup>00</p>');
    expect(readText(page, 0)).toBe('$24 95, 5 m2, 1st, 100');
  });

  it.each([
    ['<div><div>12 Mill Lane</div><span>Leeds</span><br>U<b>K</b></div>', '12 Mill Lane Leeds UK'],
    ['<b>2&nbsp;049,90&nbsp;€</b>', '2 049,90 €'],
    ['<b>a</b> <b>b</b><b> c </b>d', 'a b c d'],
    ['<table><td>a<td>b</table><select><option>c<option>d</select>', 'a b c d'],
    ['tea&shy;pot\u200bs', 'teapots'],
    ['a<div hidden> x </div>b<i style="color:red; DISPLAY: none !important">x</i>', 'ab'],
    ['a<i style="visibility:hidden">x</i><i style="backface-visibility:hidden">b</i>', 'ab'],
    ['a<svg><title>x</title></svg><noscript>x</noscript><template>x</template><style>x</style>', 'a'],
  ])('%s', (page, expected) => {
    expect(textOf(page)).toBe(expected);
    expect(textOf(page, { granularity: 'words' })).toBe(expected);
  });

  it('reads a hidden element when asked, and includes both ends of a range', () => {
    const tokens = tokenize('<p hidden>a <b>b</b> c</p>');
    const p = find(tokens, 'p');
    expect(tokens.isHidden(p)).toBe(true);
    expect(tokens.isHidden(p + 2)).toBe(false);
    expect(readText(tokens, p)).toBe('a b c');
    expect(readText(tokens, p + 1, p + 3)).toBe('a b');
  });

  it('knows blocks from inline elements', () => {
    expect(['br', 'td', 'option', 'span', 'a'].map(isBlock)).toEqual([true, true, true, false, false]);
  });
});

describe('attributes', () => {
  it('leaves query strings that look like entities alone', () => {
    const tokens = tokenize('<a HREF="/s?q=tea&copy=2&reg=eu&amp;page=3">');
    expect(tokens.attributes(find(tokens, 'a'))).toEqual([{ name: 'href', value: '/s?q=tea&copy=2&reg=eu&page=3' }]);
  });

  it('gives stable classes and raw text', () => {
    const tokens = tokenize('<p class=" b css-1x2y3z a b"><script>a  &amp; <b></script>');
    expect(tokens.classes(find(tokens, 'p'))).toEqual(['a', 'b']);
    expect(tokens.rawText(find(tokens, 'script'))).toBe('a  &amp; <b>');
    expect(tokens.rawText(find(tokens, 'p'))).toBe('');
  });

  it.each([
    ['<base target=x><base href="/v2/"><base href="/v3/">', 'http://s.test/shop/tea', 'http://s.test/v2/'],
    ['<p>', 'http://s.test/a', 'http://s.test/a'],
    ['<base href="javascript:x">', 'http://s.test/a', 'http://s.test/a'],
    ['<base href="http://t.test/">', 'pages/a.html', 'http://t.test/'],
    ['<base href="/v2/">', undefined, undefined],
  ])('finds the base of %s', (page, url, expected) => expect(baseUrl(tokenize(page), url)).toBe(expected));
});

describe('symbols', () => {
  const names = (page: string, options?: TokenizeOptions) => {
    const { symbols, symbolTable } = tokenize(page, options);
    return Array.from(symbols.slice(4, -2), (symbol) => symbolTable.name(symbol));
  };

  it('has three granularities', () => {
    const page = '<p id=x role=note class="b a">p: 12 茶葉</p>';
    const open = 'p .a .b role="note"';
    expect(names(page, { granularity: 'tags' })).toEqual(['p', '/p']);
    expect(names(page)).toEqual([open, '"p: 12 茶葉"', '/p']);
    expect(names(page, { granularity: 'words' })).toEqual([open, '"p"', '":"', '"12"', '"茶"', '"葉"', '/p']);
  });

  it('are equal across pages that differ only in generated names', () => {
    const symbols = new SymbolTable();
    const first = tokenize('<p class="T_price__Qx7c2">9.00</p>', { symbols }).symbols;
    const second = tokenize('<p class="T_price__Hh3w9">14.00</p>', { symbols }).symbols;
    expect(second[4]).toBe(first[4]);
    expect(second[5]).not.toBe(first[5]);
  });
});

describe('positions', () => {
  const written = (page: string, options?: TokenizeOptions) => {
    const tokens = tokenize(page, { positions: true, ...options });
    return Array.from(tokens.kinds, (_, i) => tokens.position(i)).flatMap((at) =>
      at ? page.slice(at.start, at.end) : [],
    );
  };

  it('covers what was written, and nothing implied', () => {
    expect(written('<p id=a> x &amp; y <noscript>\r\n\r\n<b>z</b></noscript>').join('|')).toBe(
      '<p id=a>|x &amp; y|<noscript>|<b>|z|</b>|</noscript>',
    );
    expect(written('<p>a  amp &amp; amp.', { granularity: 'words' }).join('|')).toBe('<p>|a|amp|&amp;|amp|.');
  });

  it('counts lines and columns from 1, and only on request', () => {
    const tokens = tokenize('a\r\nb\n  <p>', { positions: true });
    expect(tokens.position(find(tokens, 'p'))).toEqual({ start: 7, end: 10, line: 3, column: 3 });
    expect(tokenize('<html>').position(0)).toBeNull();
  });
});

describe('refusals', () => {
  const reopened = `<p>${Array.from({ length: 200 }, (_, i) => `<b id=${i}>`).join('')}${'<p>x'.repeat(2000)}`;

  it.each<[string, string | Uint8Array, TokenizeOptions, string]>([
    ['limit of 3', '<p>abc', { maxBytes: 3 }, 'page-too-large'],
    ['multiply', reopened, {}, 'page-too-large'],
    ['multiply', `<p><b style="${'a'.repeat(10_000)}">${'<p>x'.repeat(2000)}`, {}, 'page-too-large'],
    ['multiply', `<body><noscript><p><b><i><u><s><tt><em>${'<p>x'.repeat(100)}</noscript>`, {}, 'page-too-large'],
    ['2048 deep', '<div>'.repeat(200_000), {}, 'too-deep'],
    ['2048 deep', `<noscript>${'<template>'.repeat(200_000)}`, {}, 'too-deep'],
    ['2048 deep', '<a>'.repeat(200_000), { syntax: 'xml' }, 'too-deep'],
    ['no XML element', '<?xml version="1.0"?>', {}, 'malformed-xml'],
    ['maxDepth', '<p>', { maxDepth: Number.NaN }, 'invalid-option'],
    ['PNG', bytes('\x89PNG\r\n\x1a\n'), {}, 'not-markup'],
    ['JPEG', bytes('\xff\xd8\xff\xe0'), {}, 'not-markup'],
    ['PDF', '%PDF-1.7\n', {}, 'not-markup'],
    ['zip', bytes('PK\x03\x04'), {}, 'not-markup'],
    ['gzip', bytes('\x1f\x8b\x08\0'), {}, 'not-markup'],
    ['binary data', Uint8Array.from({ length: 1000 }, (_, i) => i * 37), {}, 'not-markup'],
  ])('%s (%#)', (message, input, options, code) => {
    expect(() => tokenize(input, options)).toThrow(
      expect.objectContaining({ name: 'TokenizerError', code, message: expect.stringContaining(message) }),
    );
  });

  it('accepts a stray NUL, and any depth when the limit is raised', () => {
    expect(textOf('<p>a\0b')).toBe('ab');
    expect(textOf(`${'<span>'.repeat(20_000)}a`, { maxDepth: 20_002 })).toBe('a');
  });
});

it('keeps what is inside a pre as it was written', () => {
  const tokens = tokenize('<p> a  b </p><pre>\nif  x<!-- c --> &lt; 1:\r\n\t<b>go</b>\n  <i>on</i>\n</pre> c  d');
  const written = Array.from(tokens.kinds, (_, i) => tokens.verbatim(i));
  expect(written.filter(Boolean)).toEqual(['if  x < 1:\n\t', 'go', '\n  ', 'on', '\n']);
});

it('gives an excerpt the tokens of the page that lacks what was cut', () => {
  const page = (items: string) => `<ul class=a>${items}</ul><pre> x  <b>y</b></pre><script>1 < 2</script>`;
  const whole = tokenize(page('<li id=1>a</li><li>b<br>c</li><li>d</li><li hidden>é</li>'));
  const items = [...whole.kinds.keys()].filter((i) => whole.nextElement('li', i) === i);
  const listed = (tokens) =>
    Array.from(tokens.kinds, (kind, i) => [
      [kind, tokens.name(i), tokens.text(i), tokens.parents[i], tokens.ends[i], tokens.isHidden(i)],
      [tokens.attributes(i), tokens.classes(i), tokens.rawText(i), tokens.verbatim(i)],
    ]);
  expect(listed(excerptOf(whole, [[items[1], items[3]]]))).toEqual(
    listed(tokenize(page('<li id=1>a</li><li hidden>é</li>'))),
  );
});
