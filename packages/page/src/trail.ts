// Where a page stands in its site: the sections that its breadcrumbs name, or those around its own entry in a menu.
import type { Tokens } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { byObject, byPage } from './memo.js';
import { PageText } from './page-text.js';
import { regionKindAt } from './regions.js';
import { unseenAround } from './visibility.js';

/** A trail with more texts is a box that only has one in it. */
const MAX_CRUMBS = 16;
const MAX_SECTION_LENGTH = 60;
/** The titles over an entry are sought this many elements above the outermost that is marked as current. */
const LEVELS_ABOVE_MARK = 3;

const CRUMBS = /crumb|brotkr|ariane|migas|kruimel/i;
const ARROW = /(^| )[»›>→/]$/;
const CURRENT = /(^|[-_])(active|current|selected)($|[-_])/i;
const TO_ROOT = /^((https?:)?\/\/[^/]+|\.\.?(\/\.\.)*)?\/?(index\.\w+)?$/;
const HOME = /^(home(page)?|start(seite)?|accueil|inicio|início|главная|首页|ホーム)$/;

/** Whether a text is the page's own name. */
type IsOwnName = (at: number) => boolean;

const namesCrumbs = byObject((classes: readonly string[]) => classes.some((name) => CRUMBS.test(name)));

const linkAround = (page: PageText, at: number) => page.ancestors(at).find((up) => page.tokens.name(up) === 'a');

const hrefAround = (page: PageText, at: number) => page.tokens.attribute(linkAround(page, at) ?? at, 'href');

/** A menu or a crumb may number the page's name, or cut it short. */
function nameTestOf(page: PageText): IsOwnName {
  const { tokens } = page;
  const lettersOf = (text: string) => fold(text).replace(/^\d+(?=\D)/, '');
  const headings = page.elements.filter((at) => /^(h1|title)$/.test(tokens.name(at)));
  const names = headings.flatMap((at) => {
    const text = page.textsIn(at).map((each) => tokens.text(each));
    return lettersOf(tokens.name(at) === 'h1' ? text.join('') : text.join('').split(/ [-–—|·:]+ /)[0]);
  });
  return (at) => {
    const own = lettersOf(tokens.text(at));
    const isCut = /(…|\.\.\.)$/.test(tokens.text(at));
    return names.some((name) => name === own || (isCut && name.startsWith(own)));
  };
}

function isHome(page: PageText, at: number, isFirstLink: boolean): boolean {
  // A relative link to an index may also lead to the page's own section, so only the first link can be the way home.
  return HOME.test(fold(page.tokens.text(at))) || (isFirstLink && TO_ROOT.test(hrefAround(page, at) ?? '?'));
}

function byCrumbs(page: PageText, isOwnName: IsOwnName): number[] {
  const { tokens } = page;
  const box = page.elements.find(
    (at) =>
      (namesCrumbs(tokens.classes(at)) ||
        ['id', 'aria-label', 'itemtype'].some((name) => CRUMBS.test(tokens.attribute(at, name) ?? ''))) &&
      page.textCount(at) > 0 &&
      page.textCount(at) <= MAX_CRUMBS,
  );
  if (box === undefined) return [];
  const crumbs = page.textsIn(box).filter((at) => !/[:：]$/.test(tokens.text(at)));
  const firstLink = page.elements.find((at) => at > box && tokens.name(at) === 'a');
  const home = crumbs.findIndex((at) => isHome(page, at, linkAround(page, at) === firstLink));
  const own = crumbs.findLastIndex(isOwnName);
  const linked = crumbs.map((at) => hrefAround(page, at) !== undefined);
  return crumbs.slice(home + 1, own >= 0 ? own : crumbs.length - Number(linked.includes(true) && !linked.at(-1)));
}

/** Breadcrumbs that nothing names so: texts from the home page's to the page's own name, each with an arrow after it. */
function byArrows(page: PageText, isOwnName: IsOwnName): number[] {
  const { tokens } = page;
  const crumbBefore = (at: number) => {
    const before = page.textBefore(at);
    let arrow = at - 1;
    while (arrow >= before && !ARROW.test(tokens.text(arrow))) arrow--;
    return arrow >= before ? before : -1;
  };
  const crumbs: number[] = [];
  const own = page.texts.find((at) => crumbBefore(at) >= 0 && isOwnName(at)) ?? -1;
  for (let at = own < 0 ? -1 : crumbBefore(own); at >= 0; at = crumbBefore(at)) crumbs.unshift(at);
  return crumbs.length > 0 && isHome(page, crumbs[0], true) ? crumbs.slice(1) : [];
}

/** The title of the group that an element of a menu is, or is in: it opens one of several like entries, or is one of several captions. */
function titleOver(page: PageText, group: number): number | undefined {
  const { tokens } = page;
  const hasLink = (at: number) => page.textsIn(at).some((text) => linkAround(page, text) !== undefined);
  const kindOf = (at: number) => (tokens.name(at) === 'li' ? hasLink(at) : (tokens.classes(at)[0] ?? tokens.name(at)));
  const areAlike = (one: number, other: number) => kindOf(one) === kindOf(other);
  const isShown = (at: number) => page.textCount(at) > 0 && unseenAround(tokens, page.textAfter(at - 1)) < at;
  const beside = (at: number) =>
    tokens.parents[at] < 0 ? [] : page.children(tokens.parents[at]).filter((each) => each !== at && isShown(each));
  const title = beside(group).findLast((at) => at < group && !areAlike(at, group));
  if (title === undefined || page.textCount(title) > 1) return undefined;
  let entry = tokens.parents[group];
  while (tokens.name(entry) !== 'li' && tokens.parents[entry] >= 0 && beside(entry).length === 0)
    entry = tokens.parents[entry];
  const [text] = page.textsIn(title);
  const opensEntry =
    page.textAfter(entry) === text &&
    (tokens.name(entry) === 'li' || beside(entry).some((at) => areAlike(at, entry) && hasLink(at)));
  const isCaption = !hasLink(title) && beside(title).some((at) => areAlike(at, title) && page.textCount(at) === 1);
  return opensEntry || isCaption ? text : undefined;
}

function byMenu(page: PageText, isOwnName: IsOwnName): number[] {
  const { tokens } = page;
  const isMarked = (at: number) =>
    !/^(html|body)$/.test(tokens.name(at)) &&
    (tokens.attribute(at, 'aria-current') !== undefined || tokens.classes(at).some((name) => CURRENT.test(name)));
  const links = page.elements.filter((at) => tokens.name(at) === 'a' && page.textCount(at) > 0);
  const entries = links
    .filter((at) => page.textsIn(at).some(isOwnName))
    .map((at) => [at, ...page.ancestors(at)])
    .filter((around) => around.some(isMarked));
  for (const around of entries) {
    // Beyond the menu, the page's own parts stand beside each other.
    const inMenu = around.slice(0, around.findLastIndex(isMarked) + LEVELS_ABOVE_MARK + 1);
    const titles = inMenu.flatMap((at) => titleOver(page, at) ?? []).filter((at) => !isOwnName(at));
    if (titles.length > 0) return titles.reverse();
  }
  // Another menu may mark the entry of the page's section.
  const section = links.find(
    (at) =>
      (isMarked(at) || (tokens.name(tokens.parents[at]) === 'li' && isMarked(tokens.parents[at]))) &&
      regionKindAt(tokens, at) === 'navigation' &&
      !/^(#|(\.\/)?$)/.test(tokens.attribute(at, 'href') ?? '') &&
      !isHome(page, page.textAfter(at), false) &&
      !page.textsIn(at).some(isOwnName),
  );
  return section === undefined ? [] : [page.textAfter(section)];
}

/** The texts that name the sections which a page is in, the outermost first. Neither the home page nor the page itself is one. */
export const trailOf: (tokens: Tokens) => readonly number[] = byPage((tokens: Tokens) => {
  if (tokens.syntax !== 'html') return [];
  const page = new PageText(tokens);
  const isOwnName = nameTestOf(page);
  const isSection = (at: number) => /\p{L}/u.test(tokens.text(at)) && tokens.text(at).length <= MAX_SECTION_LENGTH;
  for (const read of [byCrumbs, byArrows, byMenu]) {
    const trail = read(page, isOwnName).filter(isSection);
    if (trail.length > 0) return trail;
  }
  return [];
});
