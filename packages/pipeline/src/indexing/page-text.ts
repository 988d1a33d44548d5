// A page as lines of text, without the parts that its markup calls navigation.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { baseUrl, isBlock, readText, TokenKind, type Tokens } from '@ternary/tokenizer';
import { chromeTestFor } from './chrome.js';

export interface PageText {
  readonly title: string;
  readonly heading: string;
  readonly lines: readonly string[];
}

/** Generated manuals end each heading with a link to itself. */
const withoutPermalink = (text: string): string => text.replace(/ ?¶$/, '');

export function pageTextOf(tokens: Tokens): PageText {
  const isXml = tokens.syntax === 'xml';
  const isChrome = chromeTestFor(tokens);
  const lines: string[] = [];
  let [title, heading, start] = ['', '', -1];
  const endLine = (end: number) => {
    if (start >= 0) lines.push(withoutPermalink(readText(tokens, start, end - 1)));
    start = -1;
  };
  for (let at = 0; at < tokens.length && !title; at++) if (tokens.name(at) === 'title') title = readText(tokens, at);
  for (let at = 0; at < tokens.length; at++) {
    const name = tokens.name(at);
    if (tokens.kinds[at] === TokenKind.Text) {
      if (start < 0) start = at;
    } else if (!isXml && tokens.kinds[at] === TokenKind.Open && isChrome(at)) {
      endLine(at);
      at = tokens.ends[at];
    } else if (isXml || isBlock(name)) {
      endLine(at);
      if (name === 'h1' && tokens.kinds[at] === TokenKind.Open) heading ||= withoutPermalink(readText(tokens, at));
    }
  }
  endLine(tokens.length);
  return { title, heading, lines };
}

function pathOf(url: URL): string | undefined {
  try {
    return fileURLToPath(url);
  } catch {
    // A link to the web, or with escapes that no path has.
    return undefined;
  }
}

/** The pages that a page links to, named as `identity` is: by URL, or by absolute path. */
export function linksOf(tokens: Tokens, identity: string): string[] {
  const isWeb = /^https?:\/\//.test(identity);
  const base = isWeb ? baseUrl(tokens, identity) : pathToFileURL(identity).href;
  const targets = new Set<string>();
  for (let at = 0; at < tokens.length; at++) {
    const href = tokens.name(at) === 'a' ? tokens.attribute(at, 'href') : undefined;
    const url = href && URL.canParse(href, base) ? new URL(href.replace(/#.*/s, ''), base) : undefined;
    const target = url && (isWeb ? url.href : pathOf(url));
    if (target) targets.add(target);
  }
  return [...targets];
}
