// Runs html5lib-tests through the built tokenizer. The method is explained in packages/tokenizer/README.md.
// Usage: node bench/conformance.mjs FOLDER
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decode, TokenKind, tokenize } from '../packages/tokenizer/dist/index.js';

const folder = process.argv[2];
if (!folder || !['encoding', 'tokenizer'].every((suite) => existsSync(join(folder, suite)))) {
  console.error('Usage: node bench/conformance.mjs FOLDER, a copy of html5lib-tests with encoding/ and tokenizer/');
  process.exit(2);
}

/** The suite's names for encodings, where they are labels of another in the Encoding Standard. */
const ENCODING_NAMES = { 'iso-8859-1': 'windows-1252' };
/** The element whose content is tokenized in each of the suite's initial states. */
const CONTEXTS = {
  'Data state': 'body',
  'PLAINTEXT state': 'plaintext',
  'RCDATA state': 'textarea',
  'RAWTEXT state': 'xmp',
  'Script data state': 'script',
  'CDATA section state': 'svg',
};

const counts = new Map();
let failed = false;

function count(outcome) {
  counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
}

function judge(suite, label, actual, expected) {
  if (isDeepStrictEqual(actual, expected)) return count(`${suite}: passed`);
  failed = true;
  count(`${suite}: FAILED`);
  console.log(`FAILED ${label}\n  expected ${JSON.stringify(expected)}\n  actual   ${JSON.stringify(actual)}`);
}

function* files(suite, extension, encoding) {
  for (const name of readdirSync(join(folder, suite)).sort()) {
    if (name.endsWith(extension)) yield [name, readFileSync(join(folder, suite, name), encoding)];
  }
}

function runEncodingCase(label, data, name) {
  const expected = ENCODING_NAMES[name] ?? name;
  // The suite expects windows-1252 when nothing is declared, where the tokenizer first tries UTF-8. A last byte that is
  // not UTF-8 takes that step out, and cannot complete a declaration.
  judge('encoding', label, decode(Buffer.from(`${data}\xff`, 'latin1')).encoding, expected);
}

function listTokens(page) {
  const tokens = tokenize(page, { syntax: 'html' });
  return Array.from(tokens.kinds, (kind, i) =>
    kind === TokenKind.Text ? tokens.text(i) : [kind, tokens.name(i), tokens.attributes(i), tokens.rawText(i)],
  );
}

const escapeText = (text) => text.replace(/[&<"\r]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Writes the suite's expected tokens in the plainest markup that means them. */
function serialize(output, context) {
  let raw = ['plaintext', 'xmp', 'script'].includes(context);
  let markup = '';
  for (const [type, data, attributes, selfClosing] of output) {
    if (type === 'Character') markup += raw ? data : escapeText(data);
    else if (type === 'EndTag') markup += `</${data}>`;
    else if (type === 'StartTag') {
      const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeText(value)}"`);
      markup += `<${data}${written.join('')}${selfClosing ? '/' : ''}>`;
    } else markup += '<!---->';
    if (type === 'EndTag') raw = false;
  }
  return markup;
}

/** What a reader sees of some text, stated here apart from the package. */
const visible = (text) =>
  text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

function runTokenizerCase(label, { input, output, lastStartTag }, state) {
  const context = CONTEXTS[state];
  if (lastStartTag && lastStartTag !== context && context !== 'body' && context !== 'plaintext') {
    // The suite pairs states with any tag, as no page can. Rename the tag to one that does enter the state.
    const rename = (text) => text.replace(new RegExp(lastStartTag, 'gi'), context);
    input = rename(input);
    output = output.map(([type, data, ...rest]) => [type, rename(data), ...rest]);
  }
  const start = context === 'body' ? '<body>' : `<body><${context}>`;
  const actual = listTokens(start + (context === 'svg' ? '<![CDATA[' : '') + input);
  if (output.some(([type]) => type === 'StartTag' || type === 'EndTag')) {
    const attributesOf = (list) =>
      list.map((token) => (Array.isArray(token) ? token.with(2, token[2].toSorted(byName)) : token));
    return judge(
      'tokenizer, tags',
      label,
      attributesOf(actual),
      attributesOf(listTokens(start + serialize(output, context))),
    );
  }
  const text = output.map(([type, data]) => (type === 'Character' ? data : '')).join('');
  const content = actual.slice(context === 'body' ? 4 : 5, context === 'body' ? -2 : -3);
  if (context === 'script') return judge('tokenizer, text', label, [actual[4][3], content], [text, []]);
  // Tree construction drops NUL in HTML, and replaces it in SVG.
  const expected = visible(text.replaceAll('\0', context === 'svg' ? '\ufffd' : ''));
  judge(expected ? 'tokenizer, text' : 'tokenizer, no token', label, content, expected ? [expected] : []);
}

const byName = (a, b) => (a.name < b.name ? -1 : 1);
const unescapeCase = (test) => JSON.parse(JSON.stringify(test).replace(/\\\\u([0-9a-f]{4})/gi, '\\u$1'));

for (const [name, text] of files('encoding', '.dat', 'latin1')) {
  [...text.matchAll(/#data\n(.*?)\n#encoding\n(\S+)/gs)].forEach(([, data, encoding], i) => {
    runEncodingCase(`${name} case ${i + 1}`, data, encoding.toLowerCase());
  });
}

for (const [name, text] of files('tokenizer', '.test', 'utf8')) {
  const { tests = [], xmlViolationTests = [] } = JSON.parse(text);
  for (const _ of xmlViolationTests) count('tokenizer: skipped (coercion to an XML infoset, which browsers do not do)');
  for (const test of tests) {
    for (const state of test.initialStates ?? ['Data state']) {
      runTokenizerCase(
        `${name}: ${test.description} (${state})`,
        test.doubleEscaped ? unescapeCase(test) : test,
        state,
      );
    }
  }
}

for (const [outcome, total] of [...counts].sort()) console.log(`${String(total).padStart(6)}  ${outcome}`);
process.exitCode = failed ? 1 : 0;
