import { expect, test } from 'vitest';
import { extract, learn, parseWrapper, serializeWrapper } from '../src/index.js';
import { products } from './pages.js';

const pages = products.slice(0, 5);
const wrapper = learn(pages);
const file = serializeWrapper(wrapper);
const edited = (edit) => {
  const json = JSON.parse(file);
  edit(json);
  return JSON.stringify(json);
};

test('the same pages give the same file, which reads back to the same results', () => {
  expect(serializeWrapper(learn(pages))).toBe(file);
  expect(serializeWrapper(parseWrapper(file))).toBe(file);
  for (const page of products) expect(extract(parseWrapper(file), page)).toEqual(extract(wrapper, page));
});

test('a file saved by another editor opens', () => {
  const windows = `\uFEFF${file.replaceAll('\n', '\r\n')}`;
  for (const saved of [windows, Buffer.from(windows), Buffer.from(windows, 'utf16le')]) {
    expect(parseWrapper(saved)).toEqual(wrapper);
  }
});

test.each([
  ['', /empty/],
  [file.slice(0, 200), /not valid JSON/],
  ['<html>', /a page, not a wrapper/],
  ['null', /no wrapper/],
  [edited((json) => json.fields.push(json.fields[0])), /same name/],
  [edited((json) => json.fields[0].rules.splice(0)), /fields\[0\]\.rules/],
  [edited((json) => Object.assign(json.fields[0].rules[0], { find: '[^ p' })), /fields\[0\]\.rules\[0\]\.find/],
])('a damaged file says where (%#)', (text, message) => {
  expect(() => parseWrapper(text)).toThrow(
    expect.objectContaining({ code: 'damaged-wrapper', message: expect.stringMatching(message) }),
  );
});

test('a file of a later format asks for an upgrade', () => {
  const later = edited((json) => Object.assign(json, { version: 99 }));
  expect(() => parseWrapper(later)).toThrow(expect.objectContaining({ code: 'newer-wrapper' }));
});
