// What a change of one field does to the wrapper's file.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editFields, extract, learn, repair, serializeWrapper, type Wrapper } from '../src/index.js';

const folder = new URL('../../../examples/shop/products/', import.meta.url);
const pages = readdirSync(folder).map((name) => ({
  source: name,
  content: readFileSync(new URL(name, folder), 'utf8'),
}));
const taught = (source: string, examples: object) =>
  pages.map((page) => (page.source === source ? { ...page, examples } : page));
const wrapper = learn(taught('kettle.html', { name: 'Stovetop Kettle', price: '€49.00', weight: '980 g' }));

const linesOf = (each: Wrapper) => serializeWrapper(each).split('\n');
const added = (after: Wrapper) => linesOf(after).filter((line) => !linesOf(wrapper).includes(line));

/** The lines of one field, as they stand in the file. */
function blockOf(each: Wrapper, name: string): string {
  return new RegExp(`^ {6}"name": "${name}",$[^]*?^ {4}}`, 'm').exec(serializeWrapper(each))[0];
}

function expectUntouched(after: Wrapper, names: string[]): void {
  for (const name of names) expect(blockOf(after, name)).toBe(blockOf(wrapper, name));
}

test('a rule is a line, and so is all that only a machine reads', () => {
  const lines = blockOf(wrapper, 'price').split('\n');
  expect(lines.filter((line) => /^ {8}{ "find": .* },?$/.test(line))).toHaveLength(wrapper.fields[1].rules.length);
  expect(lines.slice(-3, -1)).toEqual([expect.stringMatching(/^ +"reserve": /), expect.stringMatching(/^ +"cues": /)]);
});

test('a new name or type is said by the lines that change', () => {
  expect(added(editFields(wrapper, { rename: { name: 'title' } }))).toEqual(['      "name": "title",']);
  expect(added(editFields(wrapper, { types: { weight: 'number' } }))).toEqual([
    '      "valueType": "number",',
    '      "isTypeChosen": true,',
  ]);
});

test('a lesson leaves the other fields untouched', () => {
  const agreeing = learn(taught('casserole.html', { price: '€119.00' }), { addTo: wrapper });
  expect(added(agreeing)).toEqual(['      "taughtOn": ["casserole.html", "kettle.html"],', '    "pages": 16,']);
  const corrected = learn(taught('kettle.html', { weight: '980' }), { addTo: wrapper });
  expectUntouched(corrected, ['name', 'price']);
  const longer = learn(taught('kettle.html', { colour: 'Brushed silver' }), { addTo: wrapper });
  expectUntouched(longer, ['name', 'price', 'weight']);
  for (const each of [corrected, longer]) expect(added(each).length).toBeLessThan(20);
});

test('the repair of one field leaves the others untouched, and the old design has a line for each', () => {
  const moved = pages.map((page) => ({
    ...page,
    content: page.content.replace(/<dt>Weight<\/dt><dd>(.*?)<\/dd>(.*?<\/dl>)/s, '$2<p class="mass">$1</p>'),
    examples: extract(wrapper, page).data,
  }));
  const repaired = repair(wrapper, moved).wrapper;
  expect(extract(repaired, moved[0])).toMatchObject({ status: 'ok', data: moved[0].examples });
  expectUntouched(repaired, ['name', 'price']);
  expect(added(repaired).filter((line) => /^ {8}{ "name": /.test(line))).toHaveLength(3);
  expect(added(repaired).length).toBeLessThan(30);
});
