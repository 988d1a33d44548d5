import { expect, it } from 'vitest';
import { jsonOf, tokenize } from '../src/index.js';

const JSON_TEXT = '[{"name": "Café"}]';

it.each([
  `// saved\r\n${JSON_TEXT}`,
  `/* a\n * b */ ${JSON_TEXT}`,
  `\`\`\`json\n// a\n${JSON_TEXT}\n\`\`\`\n`,
  `)]}',\n${JSON_TEXT}`,
])('reads %j', (text) => {
  expect(jsonOf(Buffer.from(text))).toEqual([{ name: 'Café' }]);
  expect(tokenize(Buffer.from(text)).isJson).toBe(true);
});

it('counts the comments in the line of a fault', () => {
  expect(() => tokenize('// a\n// b\n{"a": 1}\n{"a" 2}')).toThrow(/line 4/);
});

it.each(['// a\n<p>[1]', '/* a */ [hidden] { display: none }', '/**/ '.repeat(2000)])(
  'takes no other text for JSON (%#)',
  (text) => {
    expect(tokenize(text).isJson).toBe(false);
  },
);

it('quotes a fault that has no position', () => {
  expect(() => tokenize('[{"name": "A long enough name", "price": NaN, "size": 1}]')).toThrow(/near `.*NaN/);
});
