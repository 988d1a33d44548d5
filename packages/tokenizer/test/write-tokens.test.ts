import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Tokens, tokenize, writeTokens } from '../src/index.js';

const listed = (tokens: Tokens) =>
  Array.from(tokens.kinds, (kind, i) => [
    [kind, tokens.name(i), tokens.text(i), tokens.attributes(i), tokens.parents[i], tokens.ends[i], tokens.flags[i]],
  ]);

it('writes the tokens that the same XML has', () => {
  const text = fc.array(fc.constantFrom('a', ' ', '\n', '<b>', '&amp;', 'é', '\u00ad')).map((all) => all.join(''));
  const property = fc.property(fc.array(text), (texts) => {
    const written = writeTokens((out) => {
      out.open('data', [{ name: 'id', value: 'x' }]);
      for (const each of texts) {
        out.open('item');
        out.text(each);
        out.close();
      }
      out.close();
    });
    const items = texts.map((each) => `<item>${each.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</item>`);
    expect(listed(written)).toEqual(listed(tokenize(`<data id="x">${items.join('')}</data>`, { syntax: 'xml' })));
  });
  fc.assert(property);
});
