import { tokenize } from '@ternary/tokenizer';
import { expect, it } from 'vitest';
import { looksLikeShell } from '../src/shell.js';

const BUNDLE = '<script src="/app.js"></script>';
const PROSE = 'A steel kettle that holds 1.7 litres. '.repeat(10);

it.each([
  ['an empty root', `<title>${PROSE}</title>${BUNDLE}<div id="root"></div>`],
  ['a request for JavaScript', `<body><noscript>${PROSE}</noscript><app-root>Loading…</app-root>${BUNDLE}`],
  ['a frame round nothing', `<nav>${PROSE}</nav><main></main><footer>${PROSE}${BUNDLE}</footer>`],
  ['a notice beside a root', `<p>We use cookies to count our visitors.</p><div id="__next"></div>${BUNDLE}`],
  ['a hidden dialog', `<div hidden>${PROSE}</div><ul></ul><script>fetch('/teas').then(fill)</script>`],
])('takes %s for a shell', (_, page) => {
  expect(looksLikeShell(tokenize(page))).toBe(true);
});

it.each([
  ['a page rendered on the server', `<div id="root"><p>${PROSE}</p></div>${BUNDLE}`],
  ['text beside an empty root', `<div id="app"></div>${BUNDLE}<p>${PROSE}</p>`],
  ['a short page', `<main><h1>Steel kettle</h1><p>24.95 EUR, in stock</p></main>${BUNDLE}`],
  ['an empty page without scripts', '<div id="root"></div>'],
  [
    'a page with only data and a counter',
    '<script type="application/ld+json">{"import":1}</script><script>n=1</script>',
  ],
  ['a feed', `<?xml version="1.0"?><feed>${BUNDLE}</feed>`],
])('does not take %s for one', (_, page) => {
  expect(looksLikeShell(tokenize(page))).toBe(false);
});
