import { tokenize } from '@ternary/tokenizer';
import { expect, test } from 'vitest';
import { imageAddressOf, regionKindAt, regionsOf, struckAround, visibleText } from '../src/index.js';

const textOf = (html: string) => visibleText(tokenize(`<body>${html}`), 0);

test.each([
  ['<span style="display:none">000048210</span>48,210', '48,210'],
  ['<span hidden>1</span><span class="d-none">2</span><span class="hidden">3</span>4', '4'],
  ['<style>.key{display:none}</style><span class="key">007</span>7', '7'],
  ['<style>.tab{display:none}.tab.on{display:block}</style><span class="tab on">7</span>', '7'],
  ['<style>@media print{.key{display:none}}</style><span class="key">7</span>', '7'],
  ['at <a>Arlo<span class="sr-only"> (new window)</span></a> near', 'at Arlo near'],
  ['Arlo<span style="position:absolute;left:-9999px">link</span>', 'Arlo'],
  ['<i class="star"></i><span class="visually-hidden">4 of 5</span>', '4 of 5'],
  ['<span class="md:hidden">Jan</span><span class="hidden md:inline">January</span>', 'January'],
  ['<span class="d-md-none">Jan</span><span class="d-none d-md-block">January</span>', 'January'],
  ['<span>£42</span><span aria-hidden="true">£42</span>', '£42'],
  ['<span aria-hidden="true">£42</span>£42', '£42'],
  ['<b class="a-offscreen">$18.49</b><b aria-hidden="true">$<i>18</i><i>49</i></b>', '$18 49'],
  ['<div role="tabpanel" hidden>Care</div>', 'Care'],
  ['$<span class="dollars">18</span><span class="cents">49</span>', '$18 49'],
  ['18<span class="price-fraction">49</span>', '18 49'],
  ['1.299<sup>95</sup> zł', '1.299 95 zł'],
  ['$18<sup>.49</sup>', '$18.49'],
  ['<b>20</b>24', '2024'],
  ['6 × 10<sup>23</sup>, 10<sup>-3</sup> m<sup>2</sup>', '6 × 10^23, 10^-3 m2'],
  ['1<sup>1</sup>/<sub>2</sub> cups', '1 1/2 cups'],
])('%s reads %s', (html, text) => {
  expect(textOf(html)).toBe(text);
});

test.each([
  ['<del><b>9</b></del>', true],
  ['<strike>9</strike>', true],
  ['<b style="text-decoration: line-through">9</b>', true],
  ['<b class="text-sm line-through">9</b>', true],
  ['<b class="price--compare">9</b>', true],
  ['<b class="oldPrice">9</b>', true],
  ['<style>.x{text-decoration:line-through}</style><b class="x">9</b>', true],
  ['<b class="price has-old-price">9</b>', false],
  ['<b class="gold-price">9</b>', false],
])('whether %s is struck out', (html, struck) => {
  const page = tokenize(html);
  const nine = page.kinds.findIndex((_, at) => page.text(at) === '9');
  expect(struckAround(page, nine) >= 0).toBe(struck);
});

test.each([
  '<img src="/a.jpg">',
  '<img src="data:image/gif;base64,R0" data-src="/a.jpg">',
  '<img src="/img/blank.gif" data-echo="/a.jpg">',
  '<img alt=""><noscript><img src="/a.jpg"></noscript>',
  '<picture><source srcset="/a.jpg 1x, /b.jpg 2x"><img src="/spinner.svg"></picture>',
])('%s shows /a.jpg', (html) => {
  const page = tokenize(`<body>${html}`);
  const image = page.kinds.findIndex((_, at) => page.name(at) === 'img');
  expect(imageAddressOf(page, image)).toBe('/a.jpg');
});

test('regions are those of the site, and not those of an article or of a class around everything', () => {
  const page = tokenize(`<div class="with-sidebar"><header><nav>Home</nav></header>
    <main><article><header>Title</header><p>Text</p></article><ul class="related-posts"><li>Other</ul>
    <div id="comments"><p>Nice</p></div></main><div role="contentinfo">Legal</div></div>`);
  expect(regionsOf(page).map(({ kind }) => kind)).toEqual(['header', 'main', 'related', 'comments', 'footer']);
  const kindOf = (text: string) =>
    regionKindAt(
      page,
      page.kinds.findIndex((_, at) => page.text(at) === text),
    );
  expect(['Home', 'Title', 'Other', 'Nice'].map(kindOf)).toEqual(['header', 'main', 'related', 'comments']);
});

test.each([
  ['<span>1½</span><span>cups flour</span>', '1½ cups flour'],
  ['<span>200</span><span>g</span><span>flour</span>', '200 g flour'],
  ['<p>Dough</p><p><b>2 cups</b>flour</p>', 'Dough 2 cups flour'],
  ['<span>2 cups fl</span><span>our</span>', '2 cups flour'],
  ['<span>1</span><span>st</span>', '1st'],
  ['<b>100</b><span>AB7</span>', '100AB7'],
  ['<mark>2 cup</mark>cakes', '2 cupcakes'],
])('an amount is kept apart from what it measures: %s', (html, text) => {
  expect(textOf(html)).toBe(text);
});
