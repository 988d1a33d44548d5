import { expect, it } from 'vitest';
import { readText, tokenize } from '../src/index.js';
import { spell, textOf } from './spell.js';

it.each([
  ['<?xml version="1.0"?><a/>', undefined, 'xml'],
  ['<a/>', 'application/atom+xml; charset=utf-8', 'xml'],
  ['<!-- <html> --><urlset/>', 'text/html', 'xml'],
  ['<?xml version="1.0"?><!DOCTYPE html><html/>', undefined, 'html'],
  ['<html><p>Not found', 'text/xml', 'html'],
  ['<a/>', undefined, 'html'],
])('detects %s served as %s', (page, contentType, syntax) =>
  expect(tokenize(page, { contentType }).syntax).toBe(syntax),
);

it.each([
  ['<A:b><link>x</link><br/></A:b>', '<A:b><link>[x]</link><br></br></A:b>'],
  ['<a>x<![CDATA[<b>&amp;]]><!-- <c> --><?pi <d>?>y</a>', '<a>[x<b>&amp;y]</a>'],
  ['<!DOCTYPE a [<!ENTITY e "<b>">]><a>&e;</a>', '<a>[&e;]</a>'],
  ['<a><b>?x=1&copy=2 &eacute;&#65; 1 < 2</b><c/></a>', '<a><b>[?x=1&copy=2 éA 1 < 2]</b><c></c></a>'],
  ['<a><b><c>x</b></z>y</a>', '<a><b><c>[x]</c></b>[y]</a>'],
  ['<a><b>cut', '<a><b>[cut]</b></a>'],
])('reads %s', (page, expected) => expect(spell(tokenize(page, { syntax: 'xml' }))).toBe(expected));

it('reads attributes, however written', () => {
  const tokens = tokenize(`<a xml:Lang = 'en' u="?a&b>&lt;" n=1 n="2" on/>`, { syntax: 'xml', positions: true });
  expect(tokens.attributes(0).map(({ name, value }) => `${name}=${value}`)).toEqual([
    'xml:Lang=en',
    'u=?a&b><',
    'n=1',
    'on=',
  ]);
  expect(tokens.position(0)).toEqual({ start: 0, end: 47, line: 1, column: 1 });
});

it('separates elements, except in mixed content', () => {
  expect(textOf('<r><a>x</a><a>H<s><i>2</i></s>O</a></r>', { syntax: 'xml' })).toBe('x H2O');
});

it('reads a huge unquoted value, and a huge word', () => {
  const value = 'я'.repeat(10_000_000);
  const tokens = tokenize(`<a><b c=${value}/>${value}</a>`, { syntax: 'xml', granularity: 'words' });
  expect(tokens.attribute(1, 'c')?.length).toBe(value.length);
  expect(readText(tokens, 0).length).toBe(value.length);
});

it("reads the HTML that a feed's item carries as its text, and leaves that of other XML alone", () => {
  const html = '<![CDATA[<p>Rain &amp; <b>m</b>ore.</p><p>Sun</p>]]>';
  expect(textOf(`<rss><description>${html}</description></rss>`)).toBe('Rain & more. Sun');
  expect(textOf('<feed><summary>&lt;p&gt;Dry&lt;/p&gt;</summary></feed>', { syntax: 'xml' })).toBe('Dry');
  expect(textOf(`<manual><description>${html}</description></manual>`, { syntax: 'xml' })).toContain('<p>');
});
