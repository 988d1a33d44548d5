// Whether a reader at a desktop screen sees an element.
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { byObject, byPage } from './memo.js';
import { classAmong, OFF_SCREEN, styledClassesOf } from './style-sheets.js';

/**
 * - `collapsed`: a closed tab or accordion, a click away.
 * - `hidden`: not shown, as a script, a sort key or a template's spare message is not.
 * - `screen-reader`: off the screen, and read aloud.
 * - `repeated`: a copy for small screens or for print, or one for the eye of what stands beside it.
 */
export type Visibility = 'shown' | 'collapsed' | 'hidden' | 'screen-reader' | 'repeated';

/** An `aria-hidden` copy of more tokens than this is not compared with its neighbours. */
const MAX_COPY_TOKENS = 40;

const WIDE = '(?:sm|md|lg|xl)';
const SCREEN_READER =
  /(?:^|[-_])(?:sr-?only|screen-?reader(?:-?(?:text|only))?|visually-?hidden|visuallyhidden|hidden-?visually|off-?screen|show-for-sr|(?:a11y|assistive|accessible)-(?:text|hidden|only)|element-invisible)$/i;
const HIDDEN = /^(?:(?:is-|u-|js-|tw-|uk-|aok-|a-)?hidden|(?:ng-|u-|w3-)?hide|d-none|display-?none|invisible)$/;
/** Tailwind's and Bootstrap's ways to show again, from some width on, what another class hides. */
const SHOWN_WHEN_WIDE = new RegExp(
  `^(?:${WIDE}:(?:block|inline|flex|grid|table|contents|visible|not-sr-only)|d-${WIDE}-(?!none))`,
);
const FOR_ANOTHER_SCREEN = new RegExp(
  `^(?:${WIDE}:hidden|d-${WIDE}-none|hidden-(?:lg|(?:sm|md|lg)-up)|(?:is-)?hid(?:e|den)-(?:on-|for-)?(?:desktop|large)|` +
    '(?:medium|large)-up--hide|(?:mobile|phone|print)-only|only-(?:mobile|print)|show-(?:on-|for-)?(?:mobile|small-only)|' +
    'visible-(?:xs|phone|mobile|print)(?:-block|-inline|-inline-block)?)$',
);
const ALSO_FOR_DESKTOPS = /^(?:visible-(?:md|lg|desktop)|(?:lg|xl):(?:block|inline|flex|grid)|d-(?:lg|xl)-(?!none))/;

/** The tokenizer shares one list among all elements that have the same classes. */
const byClasses = byObject((classes: readonly string[]): Visibility => {
  const has = (pattern: RegExp) => classes.some((name) => pattern.test(name));
  if (has(FOR_ANOTHER_SCREEN) && !has(ALSO_FOR_DESKTOPS)) return 'repeated';
  if (has(SHOWN_WHEN_WIDE)) return 'shown';
  return has(SCREEN_READER) ? 'screen-reader' : has(HIDDEN) ? 'hidden' : 'shown';
});

function byStyling(tokens: Tokens, at: number): Visibility {
  if (tokens.isHidden(at)) return 'hidden';
  const style = tokens.attribute(at, 'style');
  if (style && OFF_SCREEN.test(style)) return 'screen-reader';
  if (!tokens.attribute(at, 'class') || (style && /display\s*:/i.test(style))) return 'shown';
  const named = byClasses(tokens.classes(at));
  if (named !== 'shown') return named;
  const { hidden, offScreen } = styledClassesOf(tokens);
  return classAmong(tokens, at, hidden) ? 'hidden' : classAmong(tokens, at, offScreen) ? 'screen-reader' : 'shown';
}

function lettersOf(tokens: Tokens, at: number): string {
  let text = '';
  if (tokens.ends[at] - at <= MAX_COPY_TOKENS)
    for (let each = at; each <= tokens.ends[at]; each++) text += tokens.text(each);
  return fold(text);
}

/** Whether the element or text before or after this one is shown, and says the same. */
function repeatsNeighbour(tokens: Tokens, at: number): boolean {
  const { parents, ends, kinds } = tokens;
  const own = lettersOf(tokens, at);
  if (!own) return false;
  let before = at - 1;
  while (before > at - MAX_COPY_TOKENS && kinds[before] === TokenKind.Close) {
    const close = before;
    while (before > at - MAX_COPY_TOKENS && (before === close || ends[before] !== close)) before--;
  }
  return [before, ends[at] + 1].some(
    (other) =>
      parents[other] === parents[at] &&
      lettersOf(tokens, other) === own &&
      byStyling(tokens, other) === 'shown' &&
      // Of two copies that are both for the eye, the first stays.
      (other < at || tokens.attribute(other, 'aria-hidden') !== 'true'),
  );
}

function isPanel(tokens: Tokens, at: number): boolean {
  return (
    /^(tabpanel|region)$/.test(tokens.attribute(at, 'role') ?? '') || tokens.attribute(at, 'hidden') === 'until-found'
  );
}

/** What an element itself says of its visibility. Its ancestors are not consulted. Any other token is `shown`. */
export function visibilityOf(tokens: Tokens, at: number): Visibility {
  if (tokens.kinds[at] !== TokenKind.Open || tokens.syntax !== 'html') return 'shown';
  const known = knownOn(tokens);
  known[at] ||= 1 + VISIBILITIES.indexOf(workOut(tokens, at));
  return VISIBILITIES[known[at] - 1];
}

const VISIBILITIES: readonly Visibility[] = ['shown', 'collapsed', 'hidden', 'screen-reader', 'repeated'];
/** For each element, one more than its place among those, or 0. An element is read once for each that is around it. */
const knownOn = byPage((tokens: Tokens) => new Uint8Array(tokens.length));

function workOut(tokens: Tokens, at: number): Visibility {
  const styled = byStyling(tokens, at);
  if (styled === 'hidden') return isPanel(tokens, at) ? 'collapsed' : styled;
  const isCopy = styled === 'shown' && tokens.attribute(at, 'aria-hidden') === 'true' && repeatsNeighbour(tokens, at);
  return isCopy ? 'repeated' : styled;
}

/** Whether a reader passes over an element, and all in it. What is collapsed is content. */
export function isUnseen(tokens: Tokens, at: number): boolean {
  const visibility = visibilityOf(tokens, at);
  return visibility !== 'shown' && visibility !== 'collapsed';
}

/** The nearest element that keeps a token from a reader, itself included and none before `from`; or -1. */
export function unseenAround(tokens: Tokens, at: number, from = 0): number {
  let up = at;
  while (up >= from && !isUnseen(tokens, up)) up = tokens.parents[up];
  return up >= from ? up : -1;
}
