import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Markup } from '../src/markup.js';
import { parseMarkup } from '../src/parse-markup.js';
import { scanMarkup } from '../src/scan-markup.js';

/** The parser repeats an anchor that spans blocks, and moves one that lies between a table's cells. */
function findings({ references, ...rest }: Markup) {
  return {
    ...rest,
    references: [...new Set(references.map(({ href, isNofollow }) => `${href} ${isNofollow}`))].sort(),
  };
}

const value = fc.string({
  unit: fc.constantFrom(
    '/a',
    '?b=1',
    '&amp;',
    '&copy=2',
    '&copy;',
    '&reg',
    '&#38;',
    '&#x41;',
    '&',
    '>',
    '<a href=x>',
    'é',
    ' ',
    '=',
  ),
  maxLength: 4,
});
const attribute = fc.oneof(
  fc
    .tuple(
      fc.constantFrom('href', 'HREF', 'src', 'title', 'data-href'),
      fc.constantFrom('=', ' = ', '=\n'),
      fc.constantFrom('"', "'"),
      value,
    )
    .map(([name, equals, quote, text]) => `${name}${equals}${quote}${text}${quote}`),
  fc.constantFrom(
    'href=/bare/',
    "href=it's",
    'hidden',
    'rel=nofollow',
    'rel="Canonical"',
    'rel=next',
    'name=robots',
    'content=nofollow',
    'http-equiv=refresh',
    '/',
  ),
);
const open = fc
  .tuple(
    fc.constantFrom('a', 'A', 'a', 'area', 'link', 'base', 'meta', 'div', 'abbr', 'img', 'b', 'article', 'a-b'),
    fc.array(attribute, { maxLength: 3 }),
    fc.constantFrom(' ', '\n'),
  )
  .map(([name, attributes, space]) => `<${[name, ...attributes].join(space)}>`);
const simple = fc.oneof(
  { weight: 3, arbitrary: open },
  fc.constantFrom('</a>', '</div>', 'text', '1 < 2', '"', '</>', '<!-->', '<?x y?>', '</ a>', '<!x>'),
);
const wrapped = fc
  .tuple(
    fc.constantFrom('script', 'STYLE', 'title', 'textarea', 'iframe', 'noscript', 'template', '--'),
    fc.array(simple, { maxLength: 3 }),
  )
  .map(([name, inner]) => (name === '--' ? `<!--${inner.join('')}-->` : `<${name}>${inner.join('')}</${name} >`));

it('scans the same links as a parser finds', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof({ weight: 3, arbitrary: simple }, wrapped), { maxLength: 12 }), (parts) => {
      const html = `<body>${parts.join('')}`;
      expect(findings(scanMarkup(html) as Markup)).toEqual(findings(parseMarkup(html)));
    }),
    { numRuns: 2000 },
  );
});

it.each([
  '<script><!-- <script></script><a href=x> --></script>',
  '<svg><title/></svg><a href=x>',
  '<a href="x',
  '<plaintext><a href=x>',
])('leaves %s to the parser', (html) => expect(scanMarkup(html)).toBeUndefined());

it.each([
  ['<a href=x>Next &raquo;</a>', true],
  ['<a href=x> <span>Weiter</span></a>', true],
  ['<a href=x class="pager-next"><i></i></a>', true],
  ['<a href=x aria-label="Next page">2</a>', true],
  ['<a href=x>Next steps in brewing</a>', false],
])('takes %s for the way to the next page: %s', (html, isNext) => {
  expect([scanMarkup(html)?.references[0].isNext, parseMarkup(html).references[0].isNext]).toEqual([isNext, isNext]);
});

it.each(['<', '<p ', '<p a=', '<p a="', '<!--', '<b>', '<p a=b ', '<script>'])(
  'gets through a million of %s',
  (piece) => {
    expect(scanMarkup(piece.repeat(1_000_000))?.references ?? []).toEqual([]);
  },
);
