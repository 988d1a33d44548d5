import { tokenize } from '@ternary/tokenizer';
import { expect, test } from 'vitest';
import { markdownOf, plainTextOf } from '../../src/index.js';

const rendered = (render, content, url?) => {
  const tokens = tokenize(content);
  return render(tokens, [{ from: 0, to: tokens.length - 1 }], { url });
};
const markdown = (content, url?) => rendered(markdownOf, content, url);
const text = (content) => rendered(plainTextOf, content);

test.each([
  [
    '<h2>Tea <a href="#tea">¶</a></h2><p>Is <b>hot</b>, <i>very </i>hot.<br>Mind it.',
    '## Tea\n\nIs **hot**, *very* hot.\\\nMind it.',
  ],
  ['<ol start=9><li>Boil<ul><li>water</ul><li>Pour</ol>', '9. Boil\n   - water\n10. Pour'],
  [
    '<dl><dt>Cha<dt><code>te</code><dd>Tea<dt>Pot<dd>Holds it</dl>',
    '- **Cha**\n\n  `te`\n\n  Tea\n\n- **Pot**\n\n  Holds it',
  ],
  ['<dl><dt>Pot<dd>Holds it</dl>', '- **Pot**\n\n  Holds it'],
  ['<p>€49.00 <del><b>€59.00</b></del>, <span class="old-price">€69.00</span>', '€49.00 ~~€59.00~~, ~~€69.00~~'],
  ['<pre>\n&lt;a&gt;\n  b &amp;\n</pre>', '```\n<a>\n  b &\n```'],
  ['<table><tr><th>a<th>b<tr><td><p>One<p>Two<td>c</table>', '| a | b |\n| --- | --- |\n| One · Two | c |'],
  ['<blockquote><p>One<p>Two</blockquote>', '> One\n>\n> Two'],
  [
    '<div class="highlight-js"><pre>\nif (a &lt; b)\n  <span>go</span>(<b>```</b>);\n\n\tend</pre></div>',
    '````js\nif (a < b)\n  go(```);\n\n\tend\n````',
  ],
  [
    '<pre><code class="language-sh"><div>a  b</div><div>c</div></code><button>Copy</button></pre>',
    '```sh\na  b\nc\n```',
  ],
  [
    '<table><tr><th>Tea<th colspan=2>Price<tr><td rowspan=2>Assam<td>1<td><code>a|b</code><tr><td><ul><li>x<li>y</ul><td><pre>p\n q</pre></table>',
    '| Tea | Price |  |\n| --- | --- | --- |\n| Assam | 1 | `a\\|b` |\n| Assam | • x • y | (1) |\n\n(1)\n\n```\np\n q\n```',
  ],
  ['<table><tr><td>a<td>b</table>', '|  |  |\n| --- | --- |\n| a | b |'],
  ['<table><tr><td><h1>Layout</h1><td>only</table>', '# Layout\n\nonly'],
  [
    '<p>1. *Not* a &lt;b&gt;list&lt;/b&gt; of snake_case<p>---',
    '1\\. \\*Not\\* a \\<b>list\\</b> of snake_case\n\n\\---',
  ],
  ['<a href="java\tscript:alert(1)">Click</a> <img src="data:image/png,x" alt="x">', 'Click'],
  ['<p>Now $24<sup>95</sup><span hidden>secret</span>, or 10<sup>3</sup>', 'Now $24 95, or 10^3'],
])('%s', (page, wanted) => {
  expect(markdown(page)).toBe(wanted);
});

test('addresses are absolute where the page has one', () => {
  const page = '<a href="../a (1)"><img src="blank.gif" data-src="p.png" alt="Pot"> Pots</a>';
  expect(markdown(page, 'https://tea.example/x/y/')).toBe(
    '[![Pot](https://tea.example/x/y/p.png) Pots](https://tea.example/x/a%20%281%29)',
  );
  expect(markdown(page)).toBe('[![Pot](p.png) Pots](../a%20%281%29)');
});

test('plain text has a line for each block, and code as it is written', () => {
  const page =
    '<h1>Tea</h1><ul><li>Green <a href="/g">leaf</a><li>Black</ul><pre>a\n  b</pre><table><tr><td>1<td>2</table>';
  expect(text(page)).toBe('Tea\nGreen leaf\nBlack\na\n  b\n1\t2');
});

test('a range may start and end inside elements', () => {
  const tokens = tokenize('<table><tr><td>Menu<td><p>Skip <b>One</b><ul><li>Two<li>Three</ul></table>');
  const at = (wanted) => tokens.kinds.findIndex((_, each) => tokens.text(each) === wanted);
  expect(markdownOf(tokens, [{ from: at('One'), to: at('Two') }])).toBe('**One**\n\n- Two');
  expect(markdownOf(tokens, [])).toBe('');
});

test('deep nesting and wide spans do not multiply a page', () => {
  expect(markdown('<blockquote>a'.repeat(2000)).length).toBeLessThan(200_000);
  expect(markdown(`<table>${'<tr><th colspan=999 rowspan=999>a'.repeat(500)}</table>`).length).toBeLessThan(50_000);
});
