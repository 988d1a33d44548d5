import { type Fingerprint, fingerprint } from '@ternary/learner';
import type { TokenizerError, Tokens } from '@ternary/tokenizer';
import type { Page, PageLimits } from '@ternary/wrapper';
import { readTokens } from './page-tokens.js';
import { loginOf } from './screening/one-answer.js';
import { looksLikeShell } from './shell.js';

/** A title is kept only to name a table, and few are longer than this. */
const TITLE_LENGTH = 200;

/** More keys than this are those of a dictionary. */
const MAX_KEYS = 1000;

/** The little that is needed to group a page and name its table. Tokens are many times larger. */
export interface Outline {
  readonly title: string;
  readonly fingerprint: Fingerprint;
  /** Whether it seems to be filled in by a script. */
  readonly isShell: boolean;
  /** Whether it is JSON or XML, which name their own fields. */
  readonly isData: boolean;
  /** If it is JSON: the paths of its keys. */
  readonly keys: readonly string[];
  /** If it asks for a password: a digest of its text. */
  readonly login: string | undefined;
}

function titleOf(tokens: Tokens): string {
  for (let i = 0; i + 1 < tokens.length; i++) {
    // Copied, because a slice would keep the whole decoded page alive.
    if (tokens.name(i) === 'title') return [...tokens.text(i + 1).slice(0, TITLE_LENGTH)].join('');
  }
  return '';
}

function keysOf(tokens: Tokens): string[] {
  const keys = new Set<string>();
  for (let at = 0; tokens.isJson && at < tokens.length && keys.size < MAX_KEYS; at++)
    keys.add(tokens.attribute(at, 'path') ?? '');
  return [...keys];
}

/** Whether a page has next to no text, and seems to be filled in by a script. */
export function isEmptyShell(page: Page, limits: PageLimits = {}): boolean {
  const outline = outlineOf(page, limits);
  return !(outline instanceof Error) && outline.isShell;
}

/** In place of an error, which would not survive the way from a worker. */
export interface Unreadable {
  readonly message: string;
  readonly option?: string;
}

export function outlinerOf(limits: PageLimits): (input: { readonly page: Page }) => Outline | Unreadable {
  return ({ page }) => {
    const outline = outlineOf(page, limits);
    return outline instanceof Error ? { message: outline.message, option: outline.option } : outline;
  };
}

/** A page's outline, or why it cannot be read. */
export function outlineOf(page: Page, limits: PageLimits): Outline | TokenizerError {
  const tokens = readTokens(page, limits);
  if (tokens instanceof Error) return tokens;
  const login = loginOf(tokens);
  const [isShell, isData] = [looksLikeShell(tokens), tokens.syntax === 'xml'];
  return {
    title: titleOf(tokens),
    fingerprint: fingerprint(tokens, page.url),
    isShell,
    isData,
    keys: keysOf(tokens),
    login,
  };
}
