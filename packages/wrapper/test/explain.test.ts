import { expect, test } from 'vitest';
import { ruleWords } from '../src/explain/rule-words.js';

const first = (token) => `[^ ${token}]* <${token}> .*`;

test.each([
  [{ headings: true }, 'each <li>, keeping items that head others and end in a colon'],
  [{ until: first('small') }, 'each <li>, only its text before the first <small> within it'],
  [{ extent: 'siblings', until: first('hr') }, 'each <li>, with the siblings that follow, up to the first <hr>'],
])('a list rule with %o is put into words', (options, words) => {
  expect(ruleWords({ each: first('li'), weight: 1, ...options })).toBe(words);
});
