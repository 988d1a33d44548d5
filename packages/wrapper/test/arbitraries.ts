import fc from 'fast-check';

const tag = fc.constantFrom('div', 'span', 'b');
const className = fc.constantFrom('price', 'old-price', 'name');
const text = fc.constantFrom('Weight:', 'weight', 'Price: 3', 'two');

export const anyMarkup = fc
  .letrec((again) => ({
    node: fc.oneof({ maxDepth: 4 }, text, again('element'), again('element')),
    element: fc
      .tuple(tag, fc.uniqueArray(className, { maxLength: 2 }), fc.boolean(), fc.array(again('node'), { maxLength: 3 }))
      .map(
        ([name, classes, id, inner]) =>
          `<${name} class="${classes.join(' ')}"${id ? ' id=main' : ''}>${inner.join('')}</${name}>`,
      ),
    nodes: fc.array(again('node'), { minLength: 2, maxLength: 5 }),
  }))
  .nodes.map((nodes) => nodes.join(''));

const ownTest = fc.oneof(
  fc.record({ name: fc.oneof(tag, fc.constantFrom('/div', '#text')) }),
  fc.record(
    { name: tag, classes: fc.uniqueArray(className, { minLength: 1, maxLength: 2 }) },
    { requiredKeys: ['classes'] },
  ),
  fc.constantFrom(
    { words: ['price'] },
    { attributes: [['id', 'main']] },
    { attributes: [['id', null]] },
    { startsWith: 'Price' },
  ),
  fc.record({ text }),
);

export const anyTest = fc.letrec((again) => ({
  test: fc.oneof(
    { maxDepth: 2 },
    ownTest,
    fc
      .tuple(ownTest, fc.record({ parent: again('test'), inside: again('test') }, { requiredKeys: [] }))
      .map(([own, around]) => ({ ...own, ...around })),
  ),
})).test;

export const anyChain = fc.record({
  from: fc.constantFrom('start', 'end'),
  landmarks: fc.array(fc.array(anyTest, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 }),
});
