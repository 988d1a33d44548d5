import { expect, it } from 'vitest';
import { decode, tokenize } from '../src/index.js';
import { bytes, textOf } from './spell.js';

const TEA = '\xd7\xe0\xe9';
const META = '<meta charset=windows-1251>';

it.each([
  ['http-equiv', `<meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><h1>${TEA}`, '', 'Чай'],
  ['a late meta', `<script>${' '.repeat(5000)}</script>${META}${TEA}`, '', 'Чай'],
  [
    'a late meta after others',
    `${' '.repeat(5000)}<META name=a content="<meta "><meta name=b>${META}${TEA}`,
    '',
    'Чай',
  ],
  ["a meta that is only a script's", `<script>${' '.repeat(5000)}"${META}"</script>${TEA}`, '', 'Чай'],
  ["UTF-8 with a script's meta", `<script>${' '.repeat(5000)}"${META}"</script>\xe2\x82\xac5`, '', '€5'],
  ['a meta after much CSS', `<style>${' '.repeat(2 ** 18)}</style>${META}${TEA}`, '', 'Чай'],
  [
    "a meta of a feed's article",
    `<rss><title><![CDATA[${META}]]></title></rss>`.replace(']]>', ']]>\xc3\xa9'),
    '',
    `${META}é`,
  ],
  ['an endless label', `<meta charset="${'a'.repeat(2 ** 18)}">caf\xe9`, '', 'café'],
  ['a blank line before an XML declaration', `\n<?xml version="1.0" encoding="cp1251"?><a>${TEA}</a>`, '', 'Чай'],
  ["XHTML's meta", `<?xml version="1.0"?><html>${META}${TEA}`, '', 'Чай'],
  ['a meta in a comment', `<!-- <meta charset=koi8-r> -->${META}${TEA}`, '', 'Чай'],
  ['header over meta', `<meta charset=utf-8>${TEA}`, 'text/html; Charset="cp1251"', 'Чай'],
  ['unknown labels', `<meta charset=nope>${META}${TEA}`, 'text/html; charset=none', 'Чай'],
  ['mark over header', '\xef\xbb\xbf\xc3\xa9', 'text/html; charset=latin1', 'é'],
  ['XML declaration', `<?xml version="1.0" encoding="windows-1251"?><a><meta charset="utf-8"/>${TEA}</a>`, '', 'Чай'],
  ['a false claim of UTF-16', '<meta charset=utf-16>\xc3\xa9', '', 'é'],
  ['undeclared UTF-8', '\xe2\x82\xac5', '', '€5'],
  ['undeclared UTF-8, cut short', '\xc3\xa9\xe2\x82', '', 'é\ufffd'],
  ['undeclared legacy text', '\x805 \x93a\x94', '', '€5 “a”'],
  ['a last legacy letter', 'caf\xe9', '', 'café'],
  ['Shift_JIS', '<meta charset=sjis>\x92\x83', '', '茶'],
  ['UTF-16 with a mark', '\xfe\xff\0<\0p\0>\x04\x27', '', 'Ч'],
  ['XML in UTF-16 without', Buffer.from('<?xml version="1.0"?><p>Ч</p>', 'utf16le').toString('latin1'), '', 'Ч'],
])('%s', (_, page, contentType, expected) => expect(textOf(bytes(page), { contentType })).toBe(expected));

it('names the encoding', () => {
  expect(decode(bytes('\xef\xbb\xbfa'))).toEqual({ text: 'a', encoding: 'utf-8' });
  expect(tokenize(bytes(META)).encoding).toBe('windows-1251');
  expect(tokenize(META).encoding).toBeNull();
});

it('takes no declaration from a string of JSON', () => {
  expect(decode(Buffer.from(` {"html": "${META}é"}`)).encoding).toBe('utf-8');
});

it('refuses a page in UTF-16 that does not say so', () => {
  expect(() => tokenize(Buffer.from('<!doctype html><p>Чай', 'utf16le'))).toThrow(/convert it first/);
});
