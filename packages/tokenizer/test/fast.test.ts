import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs } from '../../../test/mutations.js';
import { readHtmlFast } from '../src/fast/read.js';
import { type Tokens, tokenize } from '../src/index.js';

const NAMES =
  `a b i font nobr p div DIV li ul h1 pre listing br img image input form button select option table tbody tr td th caption
  col colgroup script SCRIPT style title textarea xmp iframe noscript noframes template svg math mi foreignObject desc text
  span ol dd center annotation-xml html head body frameset object my-tag é`.split(/\s+/);
const ATTRIBUTES =
  ` hidden| a| A=1| a="x" a=y| =b| a = 'c"' |/| a=b/| é=ü| a="1"b='2'| style="display:none"| style=VISIBILITY:HIDDEN| style="display:n&#111;ne"| class="x  y" id=z| class=x&amp;y| class=é| href=?a&amp=1&copy;
 title="l\r\nm\rn&#13;"| type=hidden| color=red| viewbox=0 xlink:href=u| encoding=text/html| shadowrootmode=open| a=| "| <`.split(
    /\||\n(?= t)/,
  );
const OTHERS =
  `<!--|-->|--!>|<!-->|<!--->|-|<|>|</|</>|</ |<?x?>|<!x|<![CDATA[|]]>|"|'|=|&|&amp;|&amp|&notit;|&#32;|&#10;|&#13;|&#0;|&#x80;|&nbsp;
tea|q|a b|😀|\ud83d|\u00ad|\ufeff|\u2003|\v|\f| |  |\t|\r|<!doctype html>|<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Frameset//EN">|<!doctype`.split(
    /[|\n]/,
  );

const name = fc.constantFrom(...NAMES);
const attributes = fc.array(fc.constantFrom(...ATTRIBUTES), { maxLength: 2 }).map((all) => all.join(''));
const piece = fc.oneof(
  fc.tuple(name, attributes, fc.constantFrom('>', '>', '>', '>', '/>', '')).map((parts) => `<${parts.join('')}`),
  name.map((each) => `<${each}>`),
  fc.tuple(name, fc.constantFrom('>', '>', '>', ' a=">">', '')).map((parts) => `</${parts.join('')}`),
  fc.constantFrom(...OTHERS, '\n', '\r\n'),
);
const soupOf = (pieces) => fc.array(pieces, { maxLength: 30, size: 'max' }).map((all) => all.join(''));
/** Elements that are closed in order, as most are, with some soup among them. */
const { nested } = fc.letrec((tie) => ({
  nested: fc
    .array(fc.oneof({ maxDepth: 4 }, piece, fc.constantFrom('x', ' y &amp', '\n'), tie('element')), { maxLength: 4 })
    .map((all) => all.join('')),
  element: fc.tuple(name, attributes, tie('nested')).map(([tag, own, inner]) => `<${tag}${own}>${inner}</${tag}>`),
}));
const script = soupOf(
  fc.constantFrom('<script>', '</script>', '</script', '<scripts>', '<!--', '<!-', '-->', '-', '>', '<', ' '),
);
const RUNS = runs(2000);
const LIMITS = { maxDepth: 2048, maxParts: 2 ** 21, xhtml: false };

const QUESTIONS = [
  ['a', ''],
  ['a', '1'],
  ['a', 'x'],
  ['é', 'ü'],
  ['href', '?a&amp=1©'],
  ['title', 'l\nm\nn\r'],
];

function listed(tokens: Tokens) {
  return Array.from(tokens.kinds, (kind, i) => [
    // These come first, while nothing is decoded yet.
    [tokens.initial(i), tokens.nextElement('p', Math.max(i, tokens.length - 50))],
    QUESTIONS.map(([each, value]) => tokens.hasAttribute(i, each, value)),
    [kind, tokens.name(i), tokens.text(i), tokens.rawText(i), tokens.verbatim(i), tokens.parents[i], tokens.ends[i]],
    [tokens.isHidden(i), tokens.hasSpaceBefore(i), tokens.flags[i]],
    ['a', 'A', 'é', 'class', 'href', 'title', 'viewBox', 'xlink:href'].map((each) => tokens.attribute(i, each)),
    tokens.attributes(i),
  ]);
}

/** Asking for positions takes the way through parse5's own tokenizer and tree. */
function outcomeOf(page: string | Uint8Array, options: object) {
  try {
    return JSON.stringify(listed(tokenize(page, { syntax: 'html', ...options })));
  } catch (error) {
    return error.code ?? error;
  }
}

it("gives parse5's tokens, and seldom hands over", () => {
  let handedOver = 0;
  const options = fc.record({
    contentType: fc.constantFrom('text/html', 'text/html', 'application/xhtml+xml'),
    maxDepth: fc.constantFrom(2048, 2048, 2048, 5),
  });
  // After a text the parser is in the body for good, where the short cuts are.
  const inBody = fc.oneof(soupOf(piece), nested).map((page) => `x${page}`);
  const pages = fc.oneof({ arbitrary: soupOf(piece), weight: 3 }, { arbitrary: inBody, weight: 4 }, script);
  const property = fc.property(pages, options, (page, given) => {
    handedOver += Number(readHtmlFast({ text: page, isUtf8: false }, LIMITS) === undefined);
    // In the bytes, each `q` becomes half a character.
    const bytes = Buffer.from(`\ufeff${page}`).map((byte) => (byte === 0x71 ? 0xc3 : byte));
    for (const input of [page, bytes])
      expect(outcomeOf(input, given)).toBe(outcomeOf(input, { ...given, positions: true }));
  });
  fc.assert(property, RUNS);
  expect(handedOver).toBeLessThan(RUNS.numRuns / 10);
});

function expectTwins(page: string | Uint8Array, options: object = {}): void {
  // Compared as a boolean, because a difference between two long pages takes minutes to print.
  expect(outcomeOf(page, options) === outcomeOf(page, { ...options, positions: true })).toBe(true);
}

/** The tags of one subject meet each other far more often than they do in the general soup. */
const SUBJECTS = [
  'table caption colgroup col thead tbody tr td th form input select template b a p li script',
  'svg math g text title desc foreignObject mi mtext mglyph annotation-xml style script font p br a noscript',
  'noscript noembed noframes iframe template head body table td p a img style textarea plaintext',
  'a b i nobr em p div li ul dd dt h1 h2 button span label marquee object address ruby rt rp',
  'select option optgroup selectedcontent button datalist hr input keygen textarea div b table',
].map((names) => {
  const tag = fc.constantFrom(...names.split(' '));
  return soupOf(
    fc.oneof(
      { arbitrary: tag.map((each) => `<${each}>`), weight: 4 },
      { arbitrary: tag.map((each) => `</${each}>`), weight: 3 },
      { arbitrary: fc.constantFrom('x', ' ', '\n', ' y ', '&amp;', '<!---->', '<![CDATA[z]]>'), weight: 3 },
      fc
        .tuple(tag, fc.oneof(attributes, fc.constant(' selected')), fc.constantFrom('>', '/>'))
        .map((parts) => `<${parts.join('')}`),
    ),
  );
});

it('agrees on tables, foreign content, fallbacks, formatting and selects', () => {
  const start = fc.constantFrom('', 'x', '<!doctype html>x');
  const contentType = fc.constantFrom('text/html', 'text/html', 'application/xhtml+xml');
  const property = fc.property(start, fc.oneof(...SUBJECTS), contentType, (first, page, contentType) =>
    expectTwins(first + page, { contentType }),
  );
  fc.assert(property, runs(1500));
});

it('agrees on damaged pages in any encoding', () => {
  const charset = fc.constantFrom('utf-8', 'windows-1252', 'shift_jis', 'gb18030', 'iso-2022-jp', 'utf-16le', 'none');
  const pages = mutated(nested, [...OTHERS, '\x83\x5c', '\x81\x30', '\x1b$B', '\xe2\x80', '\xc2\xa0', '\xef\xbb\xbf']);
  const property = fc.property(pages, charset, (page, name) =>
    expectTwins(Buffer.from(page, name === 'utf-16le' ? name : 'latin1'), {
      contentType: `text/html; charset=${name}`,
    }),
  );
  fc.assert(property, runs(1500));
});

it('agrees where a page outgrows the spare buffers, wherever that happens', () => {
  const property = fc.property(
    fc.integer({ min: 2 ** 15 - 30, max: 2 ** 15 }),
    fc.oneof(nested, ...SUBJECTS),
    (filler, page) => expectTwins(`x${'<br>'.repeat(filler)}${page}`),
  );
  fc.assert(property, { numRuns: Math.ceil(RUNS.numRuns / 1000) });
});

it('keeps the tokens of a page while others are read, and its bytes are overwritten', () => {
  const property = fc.property(fc.array(fc.oneof(nested, ...SUBJECTS), { minLength: 2, maxLength: 4 }), (pages) => {
    const buffers = pages.map((page) => Buffer.from(`\ufeff${page}`));
    const expected = buffers.map((bytes) => outcomeOf(bytes, { positions: true }));
    const all = buffers.map((bytes) => tokenize(bytes, { syntax: 'html' }));
    for (const bytes of buffers) bytes.fill(0);
    expect(all.map((tokens) => JSON.stringify(listed(tokens)))).toEqual(expected);
  });
  fc.assert(property, { numRuns: Math.ceil(RUNS.numRuns / 20) });
});

const manyBodies = Array.from({ length: 100 }, (_, i) => `<body a${i}>`).join('');

it.each(['a\0b', '<noscript>a\0b', manyBodies, '<plaintext><b>', '<frameset> a b </frameset>', '<div>'.repeat(3000)])(
  'hands over %#',
  (page) => {
    expect(readHtmlFast({ text: page, isUtf8: false }, LIMITS)).toBeUndefined();
    expect(outcomeOf(page, {})).toBe(outcomeOf(page, { positions: true }));
  },
);
