import { expect, test } from 'vitest';
import { extract, type LearnWarning, learn, typeResults } from '../src/index.js';

const pageOf = (name: string, day: string) => `<h1>${name}</h1><p>Added: <b>${day}</b></p>`;
const pages = [pageOf('Kettle', '01/02/2024'), pageOf('Mug', '03/04/2024'), pageOf('Teapot', '05/06/2024')];

test('errors and warnings carry the option that would help', () => {
  const wrapper = learn(pages);
  expect(extract(wrapper, pages[0], { maxBytes: 10 }).warnings).toMatchObject([{ option: 'maxBytes' }]);
  expect(() => learn(pages, { maxBytes: 10 })).toThrow(expect.objectContaining({ option: 'maxBytes' }));
  expect(() => learn(pages, { maxDepth: 0 })).toThrow(expect.objectContaining({ option: 'maxDepth' }));

  const warnings: LearnWarning[] = [];
  learn([...pages, '<div>'.repeat(20)], { maxDepth: 10, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toMatchObject([{ code: 'too-deep', option: 'maxDepth' }]);

  const { results } = typeResults(wrapper, [extract(wrapper, pages[0])]);
  expect(results[0].warnings).toMatchObject([{ code: 'ambiguous-value', option: 'locale' }]);
});
