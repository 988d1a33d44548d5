import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildTree, columnsOf, sharedPatterns, type TernaryNode, type TreeOptions } from '../src/index.js';
import { naiveTree, type Shape } from './naive-tree.js';
import { anyOptions, anyTexts, learn } from './samples.js';

function childrenOf(node: TernaryNode): TernaryNode[] {
  return [node.prefixes, node.separators, node.suffixes, node.others].filter((child) => child !== null);
}

function shapeOf(node: TernaryNode): Shape {
  return { fragments: node.fragments, pattern: node.pattern, children: childrenOf(node).map(shapeOf) };
}

describe('buildTree', () => {
  it('builds the same tree as the naive search', () => {
    fc.assert(
      fc.property(anyTexts, anyOptions, (texts, { min, max, quorum }) => {
        expect(shapeOf(buildTree(texts, { min, max, quorum }))).toEqual(naiveTree(texts, min, max, quorum));
      }),
      { numRuns: 500 },
    );
  });

  it('puts each token in exactly one pattern or column', () => {
    fc.assert(
      fc.property(anyTexts, anyOptions, (texts, options) => {
        const tree = buildTree(texts, { ...options, min: 1 });
        const uses = texts.map((text) => text.map(() => 0));
        const pieces = [...sharedPatterns(tree), ...columnsOf(tree).map((column) => column.fragments)].flat();
        for (const { text, from, to } of pieces) for (let i = from; i < to; i++) uses[text][i]++;
        expect(uses).toEqual(texts.map((text) => text.map(() => 1)));
      }),
      { numRuns: 500 },
    );
  });

  it('splits only at real occurrences of a pattern within the range', () => {
    fc.assert(
      fc.property(anyTexts, anyOptions, (texts, options) => {
        const nodes = [buildTree(texts, options)];
        for (const node of nodes) {
          nodes.push(...childrenOf(node));
          for (const { text, from, to } of node.occurrences) {
            expect(texts[text].slice(from, to)).toEqual(node.pattern);
            expect(to - from >= options.min && to - from <= options.max).toBe(true);
          }
        }
      }),
      { numRuns: 500 },
    );
  });

  it('marks columns that are optional or repeatable', () => {
    const flags = (texts: number[][]) =>
      columnsOf(buildTree(texts)).map(({ optional, repeatable }) => ({ optional, repeatable }));
    expect(
      flags([
        [5, 0, 6],
        [7, 0],
      ]),
    ).toEqual([
      { optional: false, repeatable: false },
      { optional: true, repeatable: false },
    ]);
    expect(
      flags([
        [0, 5, 0, 6, 0],
        [0, 7, 0],
      ]),
    ).toEqual([{ optional: false, repeatable: true }]);
    expect(flags([[0, 5, 0, 6, 0], [0]])).toEqual([{ optional: true, repeatable: true }]);
  });

  it('copes with no text, empty texts, one text and equal texts', () => {
    expect(learn([])).toEqual({ printed: '', columns: [] });
    expect(learn(['', ''])).toEqual({ printed: '', columns: [] });
    expect(learn(['a b'])).toEqual({ printed: '{0}', columns: [['a b']] });
    expect(learn(['a b', 'a b'])).toEqual({ printed: 'a b', columns: [] });
    expect(learn(['a b', 'a b'], { min: 3 })).toEqual({ printed: 'a b', columns: [] });
  });

  it.each([false, true])('does n log n work on equally long patterns (uniqueFirst: %s)', (uniqueFirst) => {
    const size = 2 ** 14;
    const texts = [1, 2].map((page) => Int32Array.from({ length: size }, (_, i) => (i % 2 ? -page * size - i : i)));
    const tree = buildTree(texts, { uniqueFirst, maxSteps: 2 * size * 14 });
    expect(columnsOf(tree)).toHaveLength(size / 2);
  });

  it.each<[TreeOptions, string]>([
    [{ min: 0 }, 'invalid-option'],
    [{ min: 1.5 }, 'invalid-option'],
    [{ min: 3, max: 2 }, 'invalid-option'],
    [{ quorum: 0 }, 'invalid-option'],
    [{ quorum: Number.NaN }, 'invalid-option'],
    [{ maxTokens: 5 }, 'too-many-tokens'],
    [{ maxSteps: 5 }, 'too-many-steps'],
  ])('refuses %o with %s', (options, code) => {
    const texts = [1, 2].map((value) => [0, value, 9]);
    expect(() => buildTree(texts, options)).toThrow(expect.objectContaining({ name: 'LearnerError', code }));
  });
});

describe('uniqueFirst', () => {
  it('aligns labels although the markup between them is longer', () => {
    const row = (label: string, value: string) => `<tr> <th> ${label} </th> <td> ${value} </td> </tr>`;
    const pages = [
      [row('Brand', 'Ora'), row('Colour', 'red'), row('Weight', '2kg')],
      [row('Brand', 'Ume'), row('Weight', '5kg')],
      [row('Colour', 'blue'), row('Weight', '1kg')],
    ];
    const { columns } = learn(
      pages.map((rows) => rows.join(' ')),
      { uniqueFirst: true, quorum: 0.5 },
    );
    expect(columns).toContainEqual(['2kg', '5kg', '1kg']);
  });

  it('does not peel a chain of anchors off one at a time', () => {
    const links = 2000;
    const texts = [1, 2].map((page) => {
      const chain = Array.from({ length: links }, (_, i) => (i === 0 ? [1] : [i + 1, i])).flat();
      return chain.flatMap((symbol, i) => [symbol, -2 * page * links - i]);
    });
    const tree = buildTree(texts, { uniqueFirst: true, maxSteps: 100 * 2 * texts[0].length });
    expect(sharedPatterns(tree).flat()).toHaveLength(texts[0].length);
  });

  it('is not misled by a long block that has moved', () => {
    const pages = ['A a x B b y C c M m n', 'M m n A a z B b w C c'];
    expect(learn(pages).columns).not.toContainEqual(['x', 'z']);
    expect(learn(pages, { uniqueFirst: true }).printed).toBe('( {0} )? A a {1} B b {2} C c ( {3} )?');
  });
});

describe('quorum', () => {
  const pages = ['price 1 EUR', 'price 2 EUR', 'price 3 EUR', 'until May', 'until June'];

  it('lets most fragments split, and analyses the rest too', () => {
    expect(learn(pages, { quorum: 0.6 }).printed).toBe('( price {0} EUR | until {1} )');
  });

  it('leaves a leaf when too few share a pattern', () => {
    expect(learn(pages, { quorum: 0.7 }).columns).toEqual([pages]);
  });
});
