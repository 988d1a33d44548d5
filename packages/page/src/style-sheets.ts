// What a page's own `style` elements say of its classes. Only what holds whatever the screen and the state is believed.
import type { Tokens } from '@ternary/tokenizer';
import { byPage } from './memo.js';

/** A longer sheet is a framework's, whose classes are known by their names, and would cost more than the page. */
const MAX_SHEET_LENGTH = 30_000;
/** The characters of the sheets that are remembered: those of some dozen sites. Past it, memory starts afresh. */
const MAX_REMEMBERED = 4_000_000;
/** What remembering a sheet takes besides its characters. */
const SHEET_OVERHEAD = 1000;
/** More sheets than this are joined, and not asked one by one for each element. */
const MAX_ASKED = 8;

export const LINE_THROUGH: RegExp = /text-decoration(?:-line)?\s*:[^;]*line-through/i;
/** The ways to take a text off the screen and leave it to screen readers. */
export const OFF_SCREEN: RegExp =
  /(?:^|[;\s])(?:clip\s*:\s*rect\(\s*[01](?:px)?[\s,]+[01](?:px)?[\s,]+[01]|(?:left|text-indent)\s*:\s*-\d{4,}px)/i;
const HIDING = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const SHOWING = /(?:^|[;\s])(?:display\s*:\s*(?!none|\s)|visibility\s*:\s*visible)/i;
const ONE_CLASS = /^[a-z]*\.([\w-]+)$/i;

/** Whether a class is one of a kind. Undefined if none is. */
type Among = ((name: string) => boolean) | undefined;

export interface StyledClasses {
  readonly hidden: Among;
  readonly offScreen: Among;
  readonly struck: Among;
}

/** What one sheet says. */
type Styled = Record<keyof StyledClasses | 'shown', Set<string>>;

interface StyleRule {
  readonly selectors: string;
  readonly declarations: string;
  /** Whether it is inside another, such as `@media`. */
  readonly nested: boolean;
}

function* rulesIn(sheet: string): Generator<StyleRule> {
  const open: string[] = [];
  let from = 0;
  for (const { 0: brace, index } of sheet.matchAll(/[{}]/g)) {
    const text = sheet.slice(from, index);
    from = index + 1;
    if (brace === '{') open.push(text.slice(text.lastIndexOf(';') + 1));
    else yield { selectors: open.pop() ?? '', declarations: text, nested: open.length > 0 };
  }
}

function sheetsOf(tokens: Tokens): string[] {
  const sheets: string[] = [];
  let fallback = 0;
  for (let at = tokens.nextElement('style', 0); at >= 0; at = tokens.nextElement('style', at + 1)) {
    while (fallback >= 0 && (tokens.ends[fallback] < at || tokens.name(fallback) !== 'noscript'))
      fallback = tokens.nextElement('noscript', fallback + 1);
    if ((fallback < 0 || fallback > at) && /^(all|screen)?$/.test(tokens.attribute(at, 'media') ?? ''))
      sheets.push(tokens.rawText(at, MAX_SHEET_LENGTH));
  }
  return sheets;
}

function classesIn(sheet: string): Styled {
  const styled: Styled = { hidden: new Set(), offScreen: new Set(), struck: new Set(), shown: new Set() };
  if (!/display|visibility|line-through|clip|-\d{4}/.test(sheet)) return styled;
  for (const { selectors, declarations, nested } of rulesIn(sheet.replace(/\/\*[^*]{0,500}\*\//g, ''))) {
    if (SHOWING.test(declarations)) for (const [, name] of selectors.matchAll(/\.([\w-]+)/g)) styled.shown.add(name);
    if (nested) continue;
    const classes = HIDING.test(declarations)
      ? styled.hidden
      : OFF_SCREEN.test(declarations)
        ? styled.offScreen
        : LINE_THROUGH.test(declarations) && styled.struck;
    if (!classes) continue;
    for (const selector of selectors.split(',')) {
      const name = ONE_CLASS.exec(selector.trim())?.[1];
      if (name) classes.add(name);
    }
  }
  return styled;
}

/** A site's pages have mostly the same sheets, and comparing one costs far less than reading it. */
const bySheet = new Map<string, Styled>();
let remembered = 0;

function styledBy(written: string): Styled {
  const known = bySheet.get(written);
  if (known) return known;
  remembered += written.length + SHEET_OVERHEAD;
  if (remembered > MAX_REMEMBERED) {
    bySheet.clear();
    remembered = written.length;
  }
  // A substring would hold its whole page in memory.
  const sheet = ` ${written}`.slice(1);
  const styled = classesIn(sheet);
  bySheet.set(sheet, styled);
  return styled;
}

function among(sheets: readonly Styled[], kind: keyof Styled): Among {
  let sets = sheets.map((styled) => styled[kind]).filter(({ size }) => size > 0);
  if (sets.length > MAX_ASKED) sets = [new Set(sets.flatMap((set) => [...set]))];
  return sets.length ? (name) => sets.some((set) => set.has(name)) : undefined;
}

export const styledClassesOf: (tokens: Tokens) => StyledClasses = byPage((tokens: Tokens) => {
  const sheets = sheetsOf(tokens).map(styledBy);
  const hidden = among(sheets, 'hidden');
  const shown = hidden && among(sheets, 'shown');
  return {
    // A class that another rule shows again is a tab's or a menu's.
    hidden: hidden && ((name: string) => hidden(name) && !shown?.(name)),
    offScreen: among(sheets, 'offScreen'),
    struck: among(sheets, 'struck'),
  };
});

/** The first of an element's classes, as written, that is among these. */
export function classAmong(tokens: Tokens, at: number, isAmong: Among): string | undefined {
  return isAmong && tokens.attribute(at, 'class')?.split(/\s+/).find(isAmong);
}
