import {
  ambiguityOf,
  asChain,
  fromChain,
  maximalityOf,
  parseExpression,
  positionsOf,
  printExpression,
} from '@ternary/expressions';
import { tokenize } from '@ternary/tokenizer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extract, learn, parseWrapper, serializeWrapper } from '../src/index.js';
import { locate } from '../src/run/locate.js';
import { ParsedPage } from '../src/view/parsed-page.js';
import { anyChain, anyMarkup } from './arbitraries.js';
import { products, shopPage } from './pages.js';

/** Every expression in a wrapper. */
function expressionsOf(wrapper) {
  const found = new Set(wrapper.template.landmarks);
  JSON.stringify(wrapper.fields, (key, value) => {
    if (['find', 'each', 'until', 'except'].includes(key)) found.add(value);
    return value;
  });
  return [...found];
}

function expectSound(wrapper) {
  const sources = expressionsOf(wrapper);
  expect(sources.length).toBeGreaterThan(0);
  for (const source of sources) {
    const expression = parseExpression(source);
    expect(printExpression(expression)).toBe(source);
    expect(ambiguityOf(expression), source).toBeNull();
    expect(maximalityOf(expression), source).toBeNull();
  }
}

test('the fast chain matcher marks what the automaton marks', () => {
  fc.assert(
    fc.property(anyMarkup, anyChain, (markup, chain) => {
      const page = new ParsedPage(tokenize(markup));
      // Written this way it is the same expression but no chain, so it runs as an automaton.
      const general = parseExpression(`(. - .)* ${printExpression(fromChain(chain))}`);
      expect(asChain(general)).toBeNull();
      expect([locate(chain, page.whole)].filter((at) => at >= 0)).toEqual(
        positionsOf(general, page.index.tokens.slice(0, page.tokens.length)),
      );
    }),
    { numRuns: 300 },
  );
});

test("the shop's rules are unambiguous and maximal", () => {
  expectSound(learn(products));
  expectSound(learn([shopPage('index.html')]));
});

test('rules learnt from any marked pages are unambiguous and maximal', () => {
  const marked = fc.tuple(anyMarkup, anyMarkup, fc.constantFrom('span', 'b', 'div class="name"'));
  fc.assert(
    fc.property(fc.array(marked, { minLength: 1, maxLength: 3 }), (pages) => {
      const given = pages.map(([before, after, tag], nth) => ({
        content: `${before}<${tag}>value ${nth}</${tag.split(' ')[0]}>${after}`,
        examples: { value: `value ${nth}` },
      }));
      expectSound(learn(given));
    }),
    { numRuns: 25 },
  );
});

test('examples that no chain separates are merged, disambiguated and maximized', () => {
  // The value is the first cell after a rule, and the second after a break; no token is named and none is a label.
  const page = (sign, cells) => `<p><${sign}>${cells.map((cell) => `<b>${cell}</b>`).join('')}`;
  const wrapper = learn([
    { content: page('wbr', [11, 12, 13, 14]), examples: { value: 11 } },
    { content: page('br', [21, 22, 23, 24, 25]), examples: { value: 22 } },
    { content: page('wbr', [31, 32, 33]), examples: { value: 31 } },
    { content: page('br', [41, 42, 43, 44]), examples: { value: 42 } },
  ]);
  const [{ find }] = wrapper.fields[0].rules;
  expect(asChain(parseExpression(find))).toBeNull();
  expectSound(wrapper);
  const read = (content) => extract(parseWrapper(serializeWrapper(wrapper)), content).data.value;
  expect([read(page('wbr', [51, 52])), read(page('br', [61, 62, 63]))]).toEqual(['51', '62']);
});

test('an ambiguous rule in a file is refused', () => {
  const json = JSON.parse(serializeWrapper(learn(products.slice(0, 2))));
  json.fields[0].rules[0].find = '.* <p> .*';
  expect(() => parseWrapper(JSON.stringify(json))).toThrow(/can mark two tokens/);
});
