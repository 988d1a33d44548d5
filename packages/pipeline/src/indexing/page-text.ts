// A page as lines of text, without the parts that its markup calls navigation.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { declaredKindOf, isBoilerplate, isUnseen, regionKindOf, visibleText } from '@ternary/page';
import { baseUrl, isBlock, readText, TokenKind, type Tokens } from '@ternary/tokenizer';

export interface PageText {
  readonly title: string;
  readonly heading: string;
  readonly lines: readonly string[];
}

/** Generated manuals end each heading with a link to itself. */
const withoutPermalink = (text: string): string => text.replace(/ ?¶$/, '');

/** A price may stand in a sidebar or a card's footer, and a restaurant has a menu: these go only if they are links. */
const LINKED_SHARE = 0.5;
/** Of a page's tokens. A class such as `has-nav` on an element around more than this says nothing against it. */
const MAX_PAGE_SHARE = 0.75;
const HEADING = /^(h[1-6]|dt)$/;
const UNREAD = /^(head|svg|select|iframe)$/;

/** For each token, how many texts come before it, and how many of those are in links. */
function textCountsOf(tokens: Tokens): { texts: Int32Array; linked: Int32Array } {
  const [texts, linked] = [new Int32Array(tokens.length + 1), new Int32Array(tokens.length + 1)];
  for (let at = 0, linkEnd = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] === TokenKind.Open && tokens.name(at) === 'a') linkEnd = tokens.ends[at];
    const isText = tokens.kinds[at] === TokenKind.Text;
    texts[at + 1] = texts[at] + Number(isText);
    linked[at + 1] = linked[at] + Number(isText && at < linkEnd);
  }
  return { texts, linked };
}

/** The test takes an opening tag. */
function passedOverIn(tokens: Tokens): (at: number) => boolean {
  const { texts, linked } = textCountsOf(tokens);
  return (at) => {
    if (UNREAD.test(tokens.name(at)) || isUnseen(tokens, at)) return true;
    const [declared, end] = [declaredKindOf(tokens, at), tokens.ends[at]];
    // The button of an accordion has its heading.
    if (declared === 'control') return !HEADING.test(tokens.name(tokens.parents[at]));
    if (declared === 'navigation' || declared === 'dialog') return true;
    const kind = regionKindOf(tokens, at);
    if (!isBoilerplate(kind) || kind === 'header' || end - at >= MAX_PAGE_SHARE * tokens.length) return false;
    return linked[end] - linked[at] >= LINKED_SHARE * (texts[end] - texts[at]);
  };
}

export function titlesOf(tokens: Tokens): Omit<PageText, 'lines'> {
  let [title, heading] = ['', ''];
  for (let at = 0; at < tokens.length && !(title && heading); at++) {
    if (tokens.kinds[at] !== TokenKind.Open) continue;
    if (tokens.name(at) === 'title') title ||= readText(tokens, at);
    else if (tokens.name(at) === 'nav' || tokens.isHidden(at)) at = tokens.ends[at];
    else if (tokens.name(at) === 'h1') heading ||= withoutPermalink(visibleText(tokens, at));
  }
  return { title, heading };
}

/** Those of these lines that head a section, or are a term that is defined. */
export function headingsAmong(tokens: Tokens, lines: readonly string[]): string[] {
  const headings = new Set<string>();
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] !== TokenKind.Open || !HEADING.test(tokens.name(at))) continue;
    headings.add(withoutPermalink(visibleText(tokens, at)));
    at = tokens.ends[at];
  }
  return headings.size > 0 ? [...new Set(lines.filter((line) => headings.has(withoutPermalink(line))))] : [];
}

/** With every line outside the navigation, and not the main content alone. */
export function pageTextOf(tokens: Tokens): PageText {
  const isXml = tokens.syntax === 'xml';
  const isPassedOver = passedOverIn(tokens);
  const lines: string[] = [];
  let start = -1;
  const endLine = (end: number) => {
    if (start >= 0) lines.push(withoutPermalink(visibleText(tokens, start, end - 1)));
    start = -1;
  };
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] === TokenKind.Text) {
      if (start < 0) start = at;
    } else if (!isXml && tokens.kinds[at] === TokenKind.Open && isPassedOver(at)) {
      endLine(at);
      at = tokens.ends[at];
    } else if (isXml || isBlock(tokens.name(at))) {
      endLine(at);
    }
  }
  endLine(tokens.length);
  return { ...titlesOf(tokens), lines };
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
