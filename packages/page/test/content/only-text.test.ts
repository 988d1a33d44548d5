// Whatever a page holds, a real parser of CommonMark and GFM must read our Markdown as that page's text.
import { tokenize } from '@ternary/tokenizer';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { renderingsOf } from '../../src/index.js';

const PIECES = [
  ...'\\`*_{}[]()<>#+-=!|~:^&"\'. \n\t\r\x01\x1b\x85\u202e\u2028é😀',
  ...[
    'a',
    'b',
    ' ',
    '1.',
    '2)',
    '```',
    '~~~',
    '---',
    '***',
    '    ',
    '<b>',
    '<script>',
    '<!--',
    '&amp;',
    '&#60;',
    '[^1]',
    '[x]: y',
  ],
  ...[
    '](javascript:x)',
    'http://a.example/',
    'www.a.example',
    'a@b.example',
    '<javascript:x>',
    '\\|',
    ']:',
    '[ ] ',
    ':-',
  ],
];
const words = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
const asHtml = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const address = fc
  .tuple(
    fc.constantFrom(
      '',
      '/',
      'https://a.example/',
      'javascript:',
      ' JaVa\tScript:',
      'data:',
      'javascript&colon;',
      'mailto:',
    ),
    words,
  )
  .map((parts) => asHtml(parts.join('')));
const TAGS = 'p b i del code code pre h2 blockquote ul><li ol><li li dl><dt dd table><tr><th>a<td td tr span'.split(
  ' ',
);
const { markup } = fc.letrec((tie) => ({
  markup: fc.array(tie('node'), { minLength: 1, maxLength: 4 }).map((nodes) => nodes.join('')),
  node: fc.oneof(
    { maxDepth: 4 },
    { weight: 4, arbitrary: words.map(asHtml) },
    fc.constantFrom('<br>', '<hr>'),
    fc.tuple(address, words).map(([src, alt]) => `<img src="${src}" alt="${asHtml(alt)}">`),
    fc.tuple(address, tie('markup')).map(([href, inner]) => `<a href="${href}">${inner}</a>`),
    {
      weight: 5,
      arbitrary: fc
        .tuple(fc.constantFrom(...TAGS), words, tie('markup'))
        .map(([tag, name, inner]) => `<${tag} class="language-${asHtml(name)}">${inner}</${tag.split('>')[0]}>`),
    },
  ),
}));

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const schemeOf = (url) => /^([a-z][a-z\d+.-]*):/i.exec(url.replace(/[\s\p{Cc}]/gu, ''))?.[1] ?? 'https';
const squeezed = (text) => text.replace(/\s/g, '');

test('Markdown has the text of the page, and nothing that acts', () => {
  const property = fc.property(markup, fc.constantFrom(undefined, 'https://tea.example/'), (body, url) => {
    const content = `<!doctype html><body>${' '.repeat(2000)}${body}`;
    const tokens = tokenize(content);
    const { text, markdown } = renderingsOf(tokens, [{ from: 0, to: tokens.length - 1 }], { url });
    const nodes = nodesOf(
      fromMarkdown(`${markdown}\n\nEND`, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
    );

    expect(markdown).not.toMatch(/(?![\t\n])[\p{Cc}\u2028\u202e]|^---/u);
    const barred = body.includes('<del ') ? /html|definition|reference/i : /html|definition|reference|delete/i;
    expect(nodes.filter(({ type }) => barred.test(type))).toEqual([]);
    for (const node of nodes.filter((each) => each.url !== undefined))
      expect(schemeOf(node.url)).toMatch(/^(https?|mailto)$/);
    // No fence is left open.
    expect(nodes.at(-1)).toMatchObject({ type: 'text', value: 'END' });

    const read = squeezed(nodes.map(({ value }) => value ?? '').join('')).slice(0, -'END'.length);
    // A cell gets bullets and numbers for what it cannot hold, and its code may follow the table.
    const sorted = (signs) => [...signs.replace(/[·•\d().,;]/g, '')].sort().join('');
    if (nodes.some(({ type }) => type === 'table')) expect(sorted(read)).toBe(sorted(squeezed(text)));
    else expect(read).toBe(squeezed(text));
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 400) });
}, 120_000);
