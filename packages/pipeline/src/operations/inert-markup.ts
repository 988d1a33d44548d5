// A stored page as markup that can do nothing. It is written anew from the page's tokens, out of a fixed list of tags
// and attributes, so nothing of the page's own markup passes through.
import { baseUrl, TokenKind, type Tokens } from '@ternary/tokenizer';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

const KEPT = setOf(`a abbr address article aside b bdi blockquote caption cite code dd del dfn div dl dt em figcaption
  figure footer h1 h2 h3 h4 h5 h6 header i ins kbd li main mark nav ol p pre q s samp section small span strong sub sup
  table tbody td tfoot th thead time tr u ul var`);
const BREAKS = setOf('br hr');
const AS_BLOCK = setOf('body center details dialog fieldset form hgroup legend menu optgroup option summary textarea');
/** Left out with all that they hold. */
const DROPPED =
  setOf(`head script style template noscript noembed noframes svg iframe object embed audio video canvas map
  datalist colgroup meta link base source track input wbr`);
/** Chromium lays out no more than this in good time. */
const MAX_TOKENS = 150_000;

const ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
export const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ESCAPES[character]);

export const absolute = (address: string | undefined, base: string | undefined): string | undefined =>
  address && base !== undefined && URL.canParse(address, base) ? new URL(address, base).href : address;

function tagFor(tokens: Tokens, at: number): string {
  const name = tokens.name(at);
  if (tokens.syntax === 'xml') return 'div';
  if (name === 'strike') return 's';
  return KEPT.has(name) ? name : AS_BLOCK.has(name) ? 'div' : 'span';
}

function attributesOf(tokens: Tokens, at: number, base: string | undefined): string {
  const own = (name: string) => tokens.attribute(at, name)?.trim();
  const span = (name: string) => (/^t[dh]$/.test(tokens.name(at)) ? own(name)?.match(/^\d{1,2}$/)?.[0] : undefined);
  const isImage = tokens.name(at) === 'img';
  const source = ['data-src', 'data-lazy-src', 'data-original', 'src']
    .map(own)
    .find((each) => each && !each.startsWith('data:'));
  const attributes = {
    'data-at': String(at),
    'data-name': tokens.syntax === 'xml' ? tokens.name(at) : undefined,
    'data-hidden': tokens.isHidden(at) ? '' : undefined,
    'data-href': tokens.name(at) === 'a' ? absolute(own('href'), base) : undefined,
    'data-src': isImage ? (absolute(source, base) ?? '') : undefined,
    'data-alt': isImage ? (own('alt') ?? '') : undefined,
    colspan: span('colspan'),
    rowspan: span('rowspan'),
    dir: own('dir')?.match(/^(ltr|rtl)$/)?.[0],
  };
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escaped(value)}"`))
    .join('');
}

export function inertMarkupOf(tokens: Tokens, url: string | undefined): string {
  const base = baseUrl(tokens, url);
  const isHtml = tokens.syntax === 'html';
  let markup = '';
  for (let at = 0; at < Math.min(tokens.length, MAX_TOKENS); at++) {
    const name = tokens.name(at);
    if (tokens.hasSpaceBefore(at)) markup += ' ';
    if (tokens.kinds[at] === TokenKind.Text)
      markup += `<span data-at="${at}" data-text>${escaped(tokens.text(at))}</span>`;
    else if (isHtml && DROPPED.has(name)) at = tokens.ends[at];
    else if (isHtml && BREAKS.has(name)) markup += `<${name}>`;
    else if (isHtml && name === 'html') continue;
    else if (tokens.kinds[at] === TokenKind.Close) markup += `</${tagFor(tokens, at)}>`;
    else {
      const tag = tagFor(tokens, at);
      markup += `<${tag}${attributesOf(tokens, at, base)}>${tokens.ends[at] === at ? `</${tag}>` : ''}`;
    }
  }
  return tokens.length > MAX_TOKENS ? `${markup}<p>The rest of the page is too long to show.</p>` : markup;
}
