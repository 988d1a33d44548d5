import fc from 'fast-check';
import { buildTree, columnsOf, printTemplateExpression, type TreeOptions, templateExpression } from '../src/index.js';

/** Small alphabets make repeats, overlaps and ties common; larger ones make anchors common. */
export const anyTexts: fc.Arbitrary<number[][]> = fc
  .constantFrom(1, 2, 4, 12)
  .chain((max) => fc.array(fc.array(fc.nat({ max }), { maxLength: 24, size: 'max' }), { minLength: 1, maxLength: 5 }));

export const anyOptions: fc.Arbitrary<Required<Pick<TreeOptions, 'min' | 'max' | 'quorum' | 'uniqueFirst'>>> = fc
  .record({
    min: fc.constantFrom(1, 1, 2, 3),
    spread: fc.constantFrom(0, 1, 3, Infinity),
    quorum: fc.constantFrom(1, 1, 0.75, 0.5, 0.1),
    uniqueFirst: fc.boolean(),
  })
  .map(({ spread, ...options }) => ({ ...options, max: options.min + spread }));

/** Learns from texts written as words with spaces between them. */
export function learn(sources: string[], options?: TreeOptions): { printed: string; columns: string[][] } {
  const words = sources.map((source) => source.split(' ').filter(Boolean));
  const names = [...new Set(words.flat())];
  const tree = buildTree(
    words.map((text) => text.map((word) => names.indexOf(word))),
    options,
  );
  return {
    printed: printTemplateExpression(templateExpression(tree), (symbol) => names[symbol]),
    columns: columnsOf(tree).map(({ fragments }) =>
      fragments.map(({ text, from, to }) => words[text].slice(from, to).join(' ')),
    ),
  };
}
