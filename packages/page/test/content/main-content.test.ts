import { tokenize } from '@ternary/tokenizer';
import { expect, test } from 'vitest';
import { layoutOf } from '../../src/content/layout.js';
import { contextOf } from '../../src/content/model/context.js';
import { featuresOf } from '../../src/content/model/features.js';
import { hintsOf } from '../../src/content/model/lexicon.js';
import { surroundingsOf } from '../../src/content/model/surroundings.js';
import { parseTrees } from '../../src/content/model/trees.js';
import { FIRST_TREES, SECOND_TREES } from '../../src/content/model/weights.js';
import { selectionOf } from '../../src/content/selection.js';
import { contentTemplateOf, mainContentOf, markdownOf, plainTextOf } from '../../src/index.js';
import { MANUAL, MENU, post, proseOn } from './pages.js';

function contentOf(content, template?, render = plainTextOf) {
  const tokens = tokenize(content);
  return render(tokens, mainContentOf(tokens, template).ranges);
}

test('the weights were fitted on the features as they are', () => {
  const layout = layoutOf(tokenize(post()));
  const surroundings = surroundingsOf(layout);
  const first = Object.keys(featuresOf(layout, surroundings, hintsOf(layout, { names: new Map(), words: new Map() })));
  const second = Object.keys(contextOf(layout, surroundings, new Float64Array(layout.blocks.length)));
  expect(parseTrees(FIRST_TREES).columns).toEqual(first);
  expect(parseTrees(SECOND_TREES).columns).toEqual([...first, ...second]);
});

test("an article is read without its site's frame", () => {
  const [first, ...others] = [0, 1, 2, 3].map((nth) => proseOn('Assam', nth));
  expect(contentOf(post()).replace(/^Assam\n/, '')).toBe([first, 'Brewing', ...others].join('\n'));
  expect(mainContentOf(tokenize(post())).confidence).toBeGreaterThan(0.8);
});

test('code, tables and images between paragraphs stay whole', () => {
  const inside =
    '<pre>x\n  y</pre><table><tr><th>a<th>b<tr><td><a href="/1">1</a><td>2</table><figure><img src="p.png" alt="Pot"></figure>';
  expect(contentOf(post(inside), undefined, markdownOf)).toContain(
    '```\nx\n  y\n```\n\n| a | b |\n| --- | --- |\n| [1](/1) | 2 |\n\n![Pot](p.png)',
  );
});

/** What is left of a page whose every block the model would keep, but for those that say `No`. */
function selected(content: string): string[] {
  const layout = layoutOf(tokenize(content));
  const { kept } = selectionOf(
    layout,
    Float64Array.from(layout.blocks, ({ text }) => (text === 'No' ? 0 : 1)),
  );
  return layout.blocks.flatMap(({ text }, nth) => (kept[nth] ? text : []));
}

test.each([
  '<figure><img src="a.png"><figcaption><p>Pickers at dawn</figcaption></figure>',
  '<div><img src="a.png"></div><div class="media-caption"><p>Pickers at dawn</div>',
])('a text does not start with the caption of %s', (picture) => {
  const prose = proseOn('Assam');
  expect(selected(`${picture}<p>${prose}</p>${picture}`)).toEqual([prose, 'Pickers at dawn']);
  expect(selected(picture)).toEqual(['Pickers at dawn']);
});

test('a heading is left out with the form for comments that it heads', () => {
  const prose = proseOn('Assam');
  const form = '<div class="comment-respond"><h2>Leave a comment</h2><form><p>No</form></div>';
  expect(selected(`<h2>Tea</h2><p>${prose}</p>${form}<h2>Green tea</h2><p>No`)).toEqual(['Tea', prose, 'Green tea']);
});

test('hidden text is content only where a script is to show the whole of it', () => {
  expect(contentOf(post(`<p hidden>${proseOn('Rooibos')}</p>`))).not.toContain('Rooibos');
  expect(contentOf(post(`<p role="tabpanel" hidden>${proseOn('Rooibos')}</p>`))).toContain('Rooibos');
  expect(contentOf(`<p>Loading</p><div hidden>${post()}</div>`)).toContain(proseOn('Assam', 2));
});

test('a page without text has no content, and one of a line has that', () => {
  expect(mainContentOf(tokenize('<img src="a.png">'))).toEqual({ ranges: [], confidence: 0 });
  expect(contentOf('<p>Closed today.')).toBe('Closed today.');
});

test("a template's pages tell its own text from theirs", () => {
  const template = JSON.parse(JSON.stringify(contentTemplateOf(MANUAL.map((page) => tokenize(page)))));
  const prose = [0, 1, 2, 3].map((nth) => proseOn('Assam', nth));
  expect(contentOf(MANUAL[0])).toContain('growers of the valley');
  expect(contentOf(MANUAL[0], template)).toBe(
    ['Assam', 'Description', ...prose, 'brew Assam', 'Pots for Assam'].join('\n'),
  );
});

test('copies of one page are no template', () => {
  expect(contentTemplateOf(MANUAL.map(() => tokenize(MANUAL[0])))).toEqual({ frame: [] });
});

test("a manual's list of contents is navigation, and its section on comments is not", () => {
  const template = contentTemplateOf(MANUAL.map((page) => tokenize(page)));
  const parts = `<div class="toc">${MENU}</div><section id="comments"><h2>Comments</h2><p>They start with #.</p></section>`;
  const text = contentOf(MANUAL[0].replace('<pre>', `${parts}<pre>`), template);
  expect(text).toContain('Comments\nThey start with #.');
  expect(text).not.toContain('All about');
  expect(contentOf(`<h1>Teas</h1><div class="toc">${MENU}</div>`, template)).not.toContain('All about');
});

test('a page too large for the model loses only its regions, and says that this is a guess', () => {
  const tokens = tokenize(`<nav>Home</nav>${'<p>a'.repeat(50_001)}`);
  const { ranges, confidence } = mainContentOf(tokens);
  expect(plainTextOf(tokens, ranges)).toBe('a\n'.repeat(50_001).trim());
  expect(confidence).toBeLessThan(0.5);
});
