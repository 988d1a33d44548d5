import { tokenize } from '@ternary/tokenizer';
import { expect, it } from 'vitest';
import { contentTemplateOf, mainContentOf, plainTextOf, usualContentOf } from '../../src/index.js';

const TEAS = ['Assam', 'Sencha', 'Oolong', 'Keemun', 'Darjeeling', 'Matcha'];
const prose = (tea: string, n: number) =>
  `<p>${tea} is picked in week ${n} of the season, and then it is dried, rolled and packed by the people who <a href="/farms">grew it</a>.</p>`;
const pageOf = (tea: string, holder = 'post', more = '') =>
  tokenize(`<title>${tea}</title><body><a href="#main">Skip</a>
<nav><ul>${TEAS.map((each) => `<li><a href="/${each}">All about ${each}</a></li>`).join('')}</ul></nav>
<div class="${holder}"><h1>${tea}</h1>${prose(tea, 1)}${prose(tea, 2)}${prose(tea, 3)}${more}</div>
<footer><p>Written by the tea shop. All rights reserved.</p></footer>`);
const template = contentTemplateOf(TEAS.slice(0, 5).map((tea) => pageOf(tea)));
const linesOf = (tokens, ranges) => plainTextOf(tokens, ranges).replace('Skip\n', '').split('\n');

it("gives the model's content for a page like the sample's", () => {
  const tokens = pageOf('Matcha');
  expect(linesOf(tokens, usualContentOf(tokens, template))).toEqual(
    linesOf(tokens, mainContentOf(tokens, template).ranges),
  );
});

it('keeps what the sample did not have, and still leaves out the frame', () => {
  const tokens = pageOf('Matcha', 'feature', '<table><tr><td>Whisk it</td></tr></table>');
  const text = linesOf(tokens, usualContentOf(tokens, template)).join(' ');
  expect(text).toMatch(/^Matcha Matcha is picked.*Whisk it$/);
});

it('has no answer without a sample', () => {
  expect(usualContentOf(pageOf('Matcha'), contentTemplateOf([pageOf('Assam')]))).toBeUndefined();
});

const USUAL_PLACES = {
  before: '',
  tabs: '<a href="/sizes">Size guide</a>',
  faq: '<p>No questions yet.</p>',
  after: '',
};
function shopPageOf(tea: string, places = {}) {
  const { before, tabs, faq, after } = { ...USUAL_PLACES, ...places };
  return tokenize(`<title>${tea}</title><body><nav>${TEAS.map((each) => `<a href="/${each}">${each}</a>`).join(' ')}</nav>
<main><div class="post"><h1>${tea}</h1>${prose(tea, 1)}${prose(tea, 2)}</div><div class="before">${before}</div>
<div class="tabs">${tabs}</div><div class="faq">${faq}</div></main>${after}
<footer><p>Written by the tea shop. All rights reserved.</p></footer>`);
}
const shopSample = TEAS.slice(0, 5).map((tea) => shopPageOf(tea));

it.each(Object.keys(USUAL_PLACES))('loses nothing that the model finds where a page has much more in "%s"', (place) => {
  const tokens = shopPageOf('Matcha', { [place]: [3, 4, 5].map((n) => prose('Gyokuro', n)).join('') });
  const wanted = linesOf(tokens, mainContentOf(tokens).ranges).filter((line) => line.includes('is picked'));
  expect(wanted).toHaveLength(5);
  // The unusual page may be in the sample.
  for (const shop of [shopSample, [...shopSample, tokens]].map((sample) => contentTemplateOf(sample))) {
    const judged = mainContentOf(tokens, shop).ranges;
    for (const ranges of [judged, usualContentOf(tokens, shop) ?? judged]) {
      expect(linesOf(tokens, ranges)).toEqual(expect.arrayContaining(wanted));
      expect(plainTextOf(tokens, ranges)).not.toContain('All rights reserved');
    }
  }
});

it('still answers for a page that has only more links in the frame', () => {
  const tokens = shopPageOf('Matcha', { tabs: USUAL_PLACES.tabs.repeat(50) });
  const ranges = usualContentOf(tokens, contentTemplateOf(shopSample));
  expect(plainTextOf(tokens, ranges)).toMatch(/^Matcha\nMatcha is picked.*grew it\.$/s);
});
