import fc from 'fast-check';
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { expect, it } from 'vitest';
import { isVoid } from '../src/elements.js';
import { isBlock, readText, TokenKind, type Tokens, tokenize } from '../src/index.js';

const PIECES = `<p>|</p>|<b>|</b>|<a href="|<i title='|">|'>|<div hidden>|</div>|<table>|<td>|</table>|<br>|<pre>|<li>
<select>|<option>|<script>|</script>|<style>|</style>|<textarea>|</textarea>|<!--|-->|-|<|&|&amp;|&#32;|&nbsp;|tea|a b
1.5|😀|é| |  |\t|\r|\0`.split(/[|\n]/);
const soup = fc
  .array(fc.constantFrom(...PIECES, '\n', '\r\n'), { maxLength: 40, size: 'max' })
  .map((pieces) => `<html>${pieces.join('')}`);
const RUNS = { numRuns: 1000 };

const collapse = (text: string) => text.replace(/\s+/g, ' ').trim();
const isRaw = (node: Tree.Node) => node.nodeName === 'script' || node.nodeName === 'style';

/** The tokens of stock parse5's tree, the obvious way. */
function slowTokens(parent: Tree.ParentNode): unknown[] {
  const tokens: unknown[] = [];
  let text = '';
  const flush = () => {
    if (collapse(text)) tokens.push(collapse(text));
    text = '';
  };
  for (const node of parent.childNodes) {
    if ('value' in node) text += node.value;
    if (!('tagName' in node)) continue;
    flush();
    const raw = isRaw(node) ? ((node.childNodes[0] as Tree.TextNode)?.value ?? '') : '';
    tokens.push([node.tagName, node.attrs, raw], ...(isRaw(node) ? [] : slowTokens(node)));
    if (!isVoid(node.tagName)) tokens.push([node.tagName]);
  }
  flush();
  return tokens;
}

function slowText(node: Tree.Node): string {
  if ('value' in node) return node.value;
  if (!('childNodes' in node) || isRaw(node)) return '';
  if ('attrs' in node && node.attrs.some(({ name }) => name === 'hidden')) return '';
  const inner = node.childNodes.map(slowText).join('');
  return isBlock(node.nodeName) ? ` ${inner} ` : inner;
}

function listed(tokens: Tokens): unknown[] {
  return Array.from(tokens.kinds, (kind, i) => {
    if (kind === TokenKind.Text) return tokens.text(i);
    return kind === TokenKind.Open ? [tokens.name(i), tokens.attributes(i), tokens.rawText(i)] : [tokens.name(i)];
  });
}

it("gives the tokens of stock parse5's tree", () => {
  const property = fc.property(soup, fc.boolean(), (page, positions) => {
    expect(listed(tokenize(page, { positions }))).toEqual(slowTokens(parse(page)));
  });
  fc.assert(property, RUNS);
});

it('does so across the buffer that parse5 drops every 64 kB, with the right offsets', () => {
  const page = '<p title="a 😀 b">tea &amp; 😀 pot\r\n<script>a < b</script><!-- c --></p>'.repeat(2000);
  const tokens = tokenize(page, { positions: true });
  expect(listed(tokens)).toEqual(slowTokens(parse(page)));
  expect(tokens.position(tokens.length - 3)).toMatchObject({ start: page.length - 4, end: page.length, line: 2001 });
});

it('reads the same text as a walk over the tree', () => {
  const property = fc.property(soup, fc.constantFrom('text', 'words'), (page, granularity) => {
    expect(readText(tokenize(page, { granularity }), 0)).toBe(collapse(slowText(parse(page))));
  });
  fc.assert(property, RUNS);
});

it('links parents and ends as a stack does, in both syntaxes', () => {
  const property = fc.property(soup, fc.constantFrom('html', 'xml'), (page, syntax) => {
    const tokens = tokenize(page, { syntax });
    const stack = [-1];
    const parents: number[] = [];
    const ends = Array.from(tokens.kinds, (_, i) => i);
    tokens.kinds.forEach((kind, i) => {
      if (kind === TokenKind.Close) ends[stack.pop() as number] = i;
      parents.push(stack[stack.length - 1]);
      if (kind === TokenKind.Open && (syntax === 'xml' || !isVoid(tokens.name(i)))) stack.push(i);
    });
    expect([stack, [...tokens.parents], [...tokens.ends]]).toEqual([[-1], parents, ends]);
  });
  fc.assert(property, RUNS);
});
