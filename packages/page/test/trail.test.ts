import { tokenize } from '@ternary/tokenizer';
import { expect, test } from 'vitest';
import { trailOf } from '../src/index.js';

function trail(frame: string) {
  const tokens = tokenize(`<title>Kilns - Clay</title>${frame}<main><h1>Kilns</h1><p>How to fire.</p></main>`);
  return trailOf(tokens).map((at) => tokens.text(at));
}
const entry = (text: string, mark = '') => `<li class="${mark}"><a href="/${text}">${text}</a></li>`;
const own = entry('Kilns', 'active');

test.each([
  [
    'breadcrumbs',
    `<ol class="breadcrumb"><li><a href="/">Clay</a></li>${entry('Guide')}${entry('Heat')}<li>Kilns</li></ol>`,
    ['Guide', 'Heat'],
  ],
  [
    'breadcrumbs without the page',
    `<p id="crumbs">You are here: <a href="/de">Start</a> <a href="/g">Guide</a></p>`,
    ['Guide'],
  ],
  [
    'breadcrumbs after an icon',
    `<ul class="crumbs"><li><a href="../.."><i></i></a></li><li><a href="../">Guide</a></li><li>Kilns</li></ul>`,
    ['Guide'],
  ],
  [
    'breadcrumbs of a page in no section',
    `<ol class="breadcrumb"><li><a href="/">Clay</a></li><li>Kilns</li></ol>`,
    [],
  ],
  ['arrows', `<p><a href="/">Clay</a> › <a href="/g">Guide</a> › <b>Kilns</b></p>`, ['Guide']],
  ['arrows that start nowhere', `<p><a href="/a">Wheels</a> / <a href="/g">Glazes</a> / <b>Kilns</b></p>`, []],
  [
    'a nested menu',
    `<nav><ul>${entry('About')}<li><b>Guide</b><i class="sr-only">Open</i><ul><li class="open"><b>Heat</b><ul class="current">${entry('Cones')}${own}</ul></li></ul></li></ul></nav>`,
    ['Guide', 'Heat'],
  ],
  [
    'captions in a menu',
    `<nav><p>Basics</p><ul>${entry('Mud')}</ul><p>Guide</p><ul>${entry('Cones')}${own}</ul></nav>`,
    ['Guide'],
  ],
  ['the top of a menu', `<nav><h3>Contents</h3><ul>${entry('About')}${own}</ul></nav>`, []],
  ['a menu of sections', `<nav><ul>${entry('About')}${entry('Guide', 'current')}</ul></nav>`, ['Guide']],
])('the sections that a page is in, by %s', (_, frame, sections) => {
  expect(trail(frame)).toEqual(sections);
});
