// What a page says of itself outside its body's text, as markup that can do nothing: names, and values to point at.
import { baseUrl, TokenKind, type Tokens } from '@ternary/tokenizer';
import type { EmbeddedData } from '@ternary/wrapper';
import { absolute, escaped } from './inert-markup.js';

const HEADINGS: Readonly<Record<EmbeddedData['source'], string>> = { 'json-ld': 'JSON-LD', state: 'Data in scripts' };
/** The links of a head that tell of the page. The others load its parts. */
const TELLING_LINK = /^(canonical|alternate|next|prev|author|license|image_src|shortlink)$/i;
/** Of each source. A framework's state can be megabytes. */
const MAX_TOKENS = 60_000;

const value = (at: number, text: string) => `<span data-at="${at}" data-text>${escaped(text)}</span>`;
const opening = (name: string) => `<div data-name="${escaped(name)}">`;
const section = (heading: string, markup: string) => markup && `<section><h2>${heading}</h2>${markup}</section>`;

function metadataOf(tokens: Tokens, url: string | undefined): string {
  const base = baseUrl(tokens, url);
  let markup = '';
  const add = (name: string | undefined, at: number, text: string | undefined) => {
    if (name && text) markup += `${opening(name)}${value(at, text)}</div>`;
  };
  for (let at = 0; at < Math.min(tokens.length, MAX_TOKENS); at++) {
    const name = tokens.kinds[at] === TokenKind.Close ? '' : tokens.name(at);
    const own = (attribute: string) => tokens.attribute(at, attribute)?.trim();
    // A drawing has titles of its own.
    if (name === 'svg') at = tokens.ends[at];
    else if (name === 'title' && tokens.ends[at] > at + 1) add(name, at + 1, tokens.text(at + 1));
    else if (name === 'meta') add(own('property') ?? own('name') ?? own('itemprop'), at, own('content'));
    else if (name === 'link' && (own('itemprop') || TELLING_LINK.test(own('rel') ?? '')))
      add(own('itemprop') ?? own('rel'), at, absolute(own('href'), base));
  }
  return markup;
}

function treeOf({ tokens, first }: EmbeddedData): string {
  if (!tokens.kinds.includes(TokenKind.Text)) return '';
  let markup = '';
  // The outermost element only holds the scripts together.
  for (let at = 1; at < Math.min(tokens.length - 1, MAX_TOKENS); at++) {
    if (tokens.kinds[at] === TokenKind.Text) markup += value(first + at, tokens.text(at));
    else if (tokens.kinds[at] === TokenKind.Close) markup += '</div>';
    else {
      const [property, type, id] = ['property', 'type', 'id'].map((name) => tokens.attribute(at, name));
      const key = property ?? (tokens.name(at) === 'json' ? id : tokens.name(at).replace(/^_(?=id$)/, '@'));
      markup += opening([key, type].filter(Boolean).join(' · ') || 'JSON') + (tokens.ends[at] === at ? '</div>' : '');
    }
  }
  return tokens.length > MAX_TOKENS ? `${markup}<p>The rest is too long to show.</p>` : markup;
}

/** Empty for a page that embeds nothing. */
export function inertDataOf(tokens: Tokens, url: string | undefined, embedded: readonly EmbeddedData[]): string {
  if (tokens.syntax !== 'html') return '';
  const sources = embedded.map((data) => section(HEADINGS[data.source], treeOf(data)));
  return [...sources, section('Title and meta tags', metadataOf(tokens, url))].join('');
}
