import type { Tokens } from './tokens.js';

/**
 * The absolute address that the page's relative links resolve against, if there is one.
 * https://html.spec.whatwg.org/multipage/urls-and-fetching.html#document-base-url
 */
export function baseUrl(tokens: Tokens, pageUrl?: string): string | undefined {
  const href = declaredBase(tokens);
  if (href === undefined) return pageUrl;
  // A page read from a file has a path for its address, which must not spoil an absolute base.
  const context = pageUrl !== undefined && URL.canParse(pageUrl) ? pageUrl : undefined;
  if (!URL.canParse(href, context)) return pageUrl;
  const url = new URL(href, context);
  return url.protocol === 'data:' || url.protocol === 'javascript:' ? pageUrl : url.href;
}

function declaredBase(tokens: Tokens): string | undefined {
  if (tokens.syntax === 'xml') return tokens.attribute(0, 'xml:base');
  for (let i = 0; i < tokens.length; i++) {
    const name = tokens.name(i);
    if (name === 'template' || name === 'svg') i = tokens.ends[i];
    else if (name === 'base' && tokens.attribute(i, 'href') !== undefined) return tokens.attribute(i, 'href');
  }
  return undefined;
}
