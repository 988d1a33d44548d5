// The parts of a page that its markup calls navigation or controls.
import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';

const NOT_CONTENT = new Set(['head', 'nav', 'svg', 'select', 'dialog', 'iframe']);
const NAVIGATION =
  /^(nav|navbar|navigation|nav(header|footer)|breadcrumbs?|pagination|pager|sphinxsidebar|related|contentinfo|toc)$/;
/** A restaurant has a menu too, and a price may stand in a sidebar or in a card's footer. */
const NAVIGATION_IF_LINKS = /^(menu|sidebar|footer)$/;
/** Of an element's texts. Lists of links have a few headings among them. */
const LINKED_SHARE = 0.5;
/** Of a page's tokens. A class such as `has-nav` on an element around more than this says nothing against it. */
const MAX_PAGE_SHARE = 0.75;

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

/** A closed tab or accordion is content, a click away. */
function isFolded(tokens: Tokens, at: number): boolean {
  return (
    /^(tabpanel|region)$/.test(tokens.attribute(at, 'role') ?? '') || tokens.attribute(at, 'hidden') === 'until-found'
  );
}

/** The test takes an opening tag. */
export function chromeTestFor(tokens: Tokens): (at: number) => boolean {
  const { texts, linked } = textCountsOf(tokens);
  return (at) => {
    const [name, end] = [tokens.name(at), tokens.ends[at]];
    if (NOT_CONTENT.has(name) || (tokens.isHidden(at) && !isFolded(tokens, at))) return true;
    // The button of an accordion has its heading.
    if (name === 'button') return !/^(h[1-6]|dt)$/.test(tokens.name(tokens.parents[at]));
    if (end - at >= MAX_PAGE_SHARE * tokens.length) return false;
    const names = [name, ...tokens.classes(at), tokens.attribute(at, 'role') ?? '', tokens.attribute(at, 'id') ?? ''];
    const words = names.map((each) => wordsOf(each)).flatMap((each) => (each.length <= 2 ? each : []));
    const isLinks = linked[end] - linked[at] >= LINKED_SHARE * (texts[end] - texts[at]);
    return words.some((word) => NAVIGATION.test(word) || (isLinks && NAVIGATION_IF_LINKS.test(word)));
  };
}
