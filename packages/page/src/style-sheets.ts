// What a page's own `style` elements say of its classes. Only what holds whatever the screen and the state is believed.
import type { Tokens } from '@ternary/tokenizer';
import { byPage } from './memo.js';

/** A longer sheet is a framework's, whose classes are known by their names, and would cost more than the page. */
const MAX_SHEET_LENGTH = 30_000;
/** So many sets of sheets are remembered: those of a few templates. */
const MAX_REMEMBERED = 16;

export const LINE_THROUGH: RegExp = /text-decoration(?:-line)?\s*:[^;]*line-through/i;
/** The ways to take a text off the screen and leave it to screen readers. */
export const OFF_SCREEN: RegExp =
  /(?:^|[;\s])(?:clip\s*:\s*rect\(\s*[01](?:px)?[\s,]+[01](?:px)?[\s,]+[01]|(?:left|text-indent)\s*:\s*-\d{4,}px)/i;
const HIDING = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const SHOWING = /(?:^|[;\s])(?:display\s*:\s*(?!none|\s)|visibility\s*:\s*visible)/i;
const ONE_CLASS = /^[a-z]*\.([\w-]+)$/i;

export interface StyledClasses {
  readonly hidden: ReadonlySet<string>;
  readonly offScreen: ReadonlySet<string>;
  readonly struck: ReadonlySet<string>;
}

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

function classesIn(sheets: readonly string[]): StyledClasses {
  const styled = { hidden: new Set<string>(), offScreen: new Set<string>(), struck: new Set<string>() };
  const showing: string[] = [];
  for (const sheet of sheets) {
    for (const { selectors, declarations, nested } of rulesIn(sheet.replace(/\/\*[^*]{0,500}\*\//g, ''))) {
      if (SHOWING.test(declarations)) showing.push(selectors);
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
  }
  // A class that another rule shows again is a tab's or a menu's.
  if (styled.hidden.size) for (const [, name] of showing.join().matchAll(/\.([\w-]+)/g)) styled.hidden.delete(name);
  return styled;
}

/** A site's pages have the same sheets, and comparing them costs far less than reading them. */
const remembered: { readonly sheets: readonly string[]; readonly classes: StyledClasses }[] = [];

export const styledClassesOf: (tokens: Tokens) => StyledClasses = byPage((tokens: Tokens) => {
  const own = sheetsOf(tokens).filter((sheet) => /display|visibility|line-through|clip|-\d{4}/.test(sheet));
  const known = remembered.find(
    ({ sheets }) => sheets.length === own.length && sheets.every((each, nth) => each === own[nth]),
  );
  if (known) return known.classes;
  // A substring would hold its whole page in memory.
  const sheets = own.map((sheet) => ` ${sheet}`.slice(1));
  if (remembered.unshift({ sheets, classes: classesIn(sheets) }) > MAX_REMEMBERED) remembered.pop();
  return remembered[0].classes;
});

/** The first of an element's classes, as written, that is among these. */
export function classAmong(tokens: Tokens, at: number, names: ReadonlySet<string>): string | undefined {
  return names.size
    ? tokens
        .attribute(at, 'class')
        ?.split(/\s+/)
        .find((name) => names.has(name))
    : undefined;
}
