import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelKey, parseExpression, passes, TEXT, type Token, type TokenTest } from '../src/index.js';

const parseTest = (source: string): TokenTest => parseExpression(`<${source}>`).mark[0];

describe('labelKey', () => {
  it.each([
    ['Weight :', 'weight'],
    ['  Net\n\tWeight\u00a0: ', 'net weight'],
    ['ＰＲＩＣＥ：', 'price'],
    ['Ratio 1:2', 'ratio 1:2'],
    ['std::', 'std'],
    [' : ', ':'],
    ['J\u030c', '\u01f0'],
    ['', ''],
  ])('gives %j the key %j', (text, key) => {
    expect(labelKey(text)).toBe(key);
  });

  it('is idempotent and agrees with the plain definition', () => {
    const unit = fc.oneof(
      fc.constantFrom(...': \n\v\u00a0\ufeffAJİΣ：\u030c\u0323¨'),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
      fc.string({ maxLength: 2 }),
    );
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const tidy = text.normalize('NFKC').toLowerCase().normalize('NFKC').split(/\s+/).join(' ').trim();
        expect(labelKey(text)).toBe(tidy.replace(/[: ]+$/, '') || tidy);
        expect(labelKey(labelKey(text))).toBe(labelKey(text));
      }),
      { numRuns: 3000 },
    );
  });
});

describe('passes', () => {
  const list: Token = { name: 'dl', classes: ['product-specs', 'wide'], words: ['product', 'specs', 'wide'] };
  const attributes = new Map(Object.entries({ id: 'w', hidden: '' }));
  const term: Token = { name: 'dt', parent: list, attribute: (name) => attributes.get(name) };
  const text: Token = { name: TEXT, text: 'Net  Weight:', parent: term };
  const tokens = { list, term, text };

  it.each([
    ['{*}', 'list term text'],
    ['dt', 'term'],
    ['DT', ''],
    ['{text()}', 'text'],
    ["'net weight'", 'text'],
    ["'Net'", ''],
    ["'NET'...", 'text'],
    ["''...", 'text'],
    ["''", ''],
    ['{.wide.product-specs}', 'list'],
    ['{.wide.specs}', ''],
    ['{~specs}', 'list'],
    ['{#w}', 'term'],
    ['{#x}', ''],
    ['{[hidden]}', 'term'],
    ["{[hidden='']}", 'term'],
    ["{[id='']}", ''],
    ['{dl > *}', 'term'],
    ['{dl *}', 'term text'],
    ['{dt > *:inside(dt)}', 'text'],
    ['{dt > *:inside(ul)}', ''],
  ])('%s accepts: %s', (source, accepted) => {
    const found = Object.entries(tokens).filter(([, token]) => passes(token, parseTest(source)));
    expect(found.map(([name]) => name).join(' ')).toBe(accepted);
  });

  it('agrees with plain backtracking on tests of ancestors', () => {
    const name = fc.constantFrom('a', 'b');
    const tests = (depth: number): fc.Arbitrary<TokenTest> => {
      const context = depth === 0 ? fc.constant(undefined) : fc.oneof(fc.constant(undefined), tests(depth - 1));
      return fc.record({ name: fc.option(name, { nil: undefined }), parent: context, inside: context });
    };
    // `line` is a token's name followed by those of its ancestors.
    const slow = (line: string[], { name, parent, inside }: TokenTest): boolean =>
      line.length > 0 &&
      (name === undefined || name === line[0]) &&
      (!parent || slow(line.slice(1), parent)) &&
      (!inside || line.some((_, at) => slow(line.slice(at + 1), inside)));
    const tokenOf = ([name, ...rest]: string[]): Token => ({ name, parent: rest.length ? tokenOf(rest) : undefined });
    fc.assert(
      fc.property(fc.array(name, { minLength: 1 }), tests(4), (line, test) => {
        expect(passes(tokenOf(line), test)).toBe(slow(line, test));
      }),
      { numRuns: 3000 },
    );
  });

  it('does not try every choice of ancestors, even when each `parent` is a new view', () => {
    const depth = 100;
    const steps = 10;
    let visits = 0;
    const view = (level: number): Token => ({
      name: 'div',
      get parent() {
        if (++visits > steps * depth ** 2) throw new Error('too many visits');
        return level === 0 ? undefined : view(level - 1);
      },
    });
    expect(passes(view(depth), parseTest(`{nav${' div'.repeat(steps)}}`))).toBe(false);
  });
});
