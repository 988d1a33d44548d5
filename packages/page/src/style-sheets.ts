// What a page's own `style` elements say of its classes. Only what holds whatever the screen and the state is believed.
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { byObject } from './memo.js';

/** A longer sheet is a framework's, whose classes are known by their names, and would cost more than the page. */
const MAX_SHEET_LENGTH = 30_000;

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

function* sheetsOf(tokens: Tokens): Generator<string> {
  for (let at = 0; at < tokens.length; at++) {
    // A style element is always flagged as hidden, and that is the quicker question.
    if (!tokens.isHidden(at) || tokens.kinds[at] !== TokenKind.Open) continue;
    if (tokens.name(at) === 'style' && /^(all|screen)?$/.test(tokens.attribute(at, 'media') ?? '')) {
      const sheet = tokens.rawText(at);
      if (sheet.length <= MAX_SHEET_LENGTH) yield sheet.replace(/\/\*[^*]{0,500}\*\//g, '');
    } else if (tokens.name(at) === 'noscript') {
      at = tokens.ends[at];
    }
  }
}

export const styledClassesOf: (tokens: Tokens) => StyledClasses = byObject((tokens: Tokens) => {
  const styled = { hidden: new Set<string>(), offScreen: new Set<string>(), struck: new Set<string>() };
  const showing: string[] = [];
  for (const sheet of sheetsOf(tokens)) {
    if (!/none|hidden|line-through|rect\(|-\d{4}/.test(sheet)) continue;
    for (const { selectors, declarations, nested } of rulesIn(sheet)) {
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
});

/** Whether an element has one of these classes, as written. */
export function hasClassIn(tokens: Tokens, at: number, names: ReadonlySet<string>): boolean {
  return names.size > 0 && (tokens.attribute(at, 'class') ?? '').split(/\s+/).some((name) => names.has(name));
}
