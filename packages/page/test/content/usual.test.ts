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
