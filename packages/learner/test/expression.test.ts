import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  buildTree,
  columnsOf,
  type ExpressionPart,
  matchTemplateExpression,
  printTemplateExpression,
  sharedPatterns,
  type TemplateExpression,
  type TernaryNode,
  templateExpression,
} from '../src/index.js';
import { anyOptions, anyTexts, learn } from './samples.js';

const spell = (symbols: readonly number[]) => symbols.map((symbol) => String.fromCharCode(97 + symbol)).join('');

function toRegExp({ parts }: TemplateExpression): RegExp {
  const source = parts.map((part) => {
    if (part.kind === 'literal') return spell(part.symbols);
    if (part.kind === 'close') return `)${part.quantifier}`;
    return { capture: '(.+?)', open: '(?:', or: '|' }[part.kind];
  });
  return new RegExp(`^${source.join('')}$`, 'd');
}

describe('templateExpression', () => {
  it('writes captures, options and closures', () => {
    expect(learn(['<h1> Mug </h1> <hr> new', '<h1> Jug </h1> <hr>']).printed).toBe('<h1> {0} </h1> <hr> ( {1} )?');
    expect(learn(['a , b , c', 'd , e']).printed).toBe('{0} , ( {1} , )* {2}');
    expect(learn(['a , b , c', 'd , e , f']).printed).toBe('{0} , ( {1} , )+ {2}');
  });

  it('escapes names that look like its own syntax', () => {
    expect(learn(['f(x) | 1', 'f(x) | 2']).printed).toBe('f\\(x\\) \\| {0}');
  });

  it('matches every text it was learnt from, with a group for each column', () => {
    fc.assert(
      fc.property(anyTexts, anyOptions, (texts, options) => {
        const tree = buildTree(texts, options);
        const expression = templateExpression(tree);
        for (const text of texts)
          expect(matchTemplateExpression(expression, text)).toHaveLength(columnsOf(tree).length);
      }),
      { numRuns: 2000 },
    );
  });

  it('walks a tree that is deeper than the call stack', () => {
    const depth = 20_000;
    const unit = buildTree([[0], [0]]);
    let tree: TernaryNode = buildTree([[1], [2]]);
    for (let i = 0; i < depth; i++) tree = { ...unit, suffixes: tree };
    const expression = templateExpression(tree);
    expect(sharedPatterns(tree)).toHaveLength(depth);
    expect(printTemplateExpression(expression, String)).toBe(`${'0 '.repeat(depth)}{0}`);
    expect(matchTemplateExpression(expression, new Int32Array(depth + 1))).toEqual([[{ from: depth, to: depth + 1 }]]);
  });
});

describe('matchTemplateExpression', () => {
  it("agrees with JavaScript's regular expressions", () => {
    fc.assert(
      fc.property(anyTexts, anyOptions, (long, options) => {
        const texts = long.map((text) => text.slice(0, 12));
        const expression = templateExpression(buildTree(texts.slice(1), options));
        for (const text of texts) {
          const expected = toRegExp(expression).exec(spell(text));
          const captures = matchTemplateExpression(expression, text);
          expect(captures !== null).toBe(expected !== null);
          // JavaScript remembers only the last round of a repetition.
          expected?.indices?.slice(1).forEach((range, group) => {
            if (range) expect(captures?.[group].at(-1)).toEqual({ from: range[0], to: range[1] });
          });
        }
      }),
      { numRuns: 1000 },
    );
  });

  it('returns what a repeated group captured in every round', () => {
    const expression = templateExpression(
      buildTree([
        [0, 1, 0, 2, 0],
        [0, 3, 0],
      ]),
    );
    expect(matchTemplateExpression(expression, [0, 7, 0, 8, 8, 0])).toEqual([
      [
        { from: 1, to: 2 },
        { from: 3, to: 5 },
      ],
    ]);
    expect(matchTemplateExpression(expression, [0, 7])).toBeNull();
  });

  // ({0} 0)* ({1} 0)* … 1 can cut a run of zeros in exponentially many ways.
  const loops = Array.from({ length: 20 }, (_, column): ExpressionPart[] => [
    { kind: 'open' },
    { kind: 'capture', column },
    { kind: 'literal', symbols: [0] },
    { kind: 'close', quantifier: '*' },
  ]);
  const ambiguous: TemplateExpression = { parts: [...loops.flat(), { kind: 'literal', symbols: [1] }], groups: 20 };

  it('fails within the product of the two lengths', () => {
    expect(
      matchTemplateExpression(ambiguous, new Int32Array(1000), { maxSteps: 2 * 1000 * ambiguous.parts.length }),
    ).toBeNull();
  });

  it('stops at its limit', () => {
    expect(() => matchTemplateExpression(ambiguous, new Int32Array(1000), { maxSteps: 1000 })).toThrow(
      expect.objectContaining({ code: 'too-many-steps' }),
    );
  });
});
