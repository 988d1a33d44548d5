import { baseUrl, type Tokens } from '@ternary/tokenizer';
import type { TokenRange } from '../blocks.js';
import type { PageSource } from './document.js';
import { writeMarkdown } from './markdown.js';
import type { Setting } from './markdown-inline.js';
import { writeText } from './plain-text.js';
import { partsOf } from './read-parts.js';

/**
 * The text of these ranges, with each block on a line of its own. Hidden elements are skipped, but for closed tabs and
 * those in which a range starts.
 */
export function plainTextOf(tokens: Tokens, ranges: readonly TokenRange[]): string {
  return writeText(partsOf(tokens, ranges));
}

/** The same as GitHub Flavored Markdown. Whatever the page holds, it has no raw HTML and no link that runs a script. */
export function markdownOf(tokens: Tokens, ranges: readonly TokenRange[], page: PageSource = {}): string {
  return writeMarkdown(partsOf(tokens, ranges), settingOf(tokens, page));
}

/** Both, for little more than the cost of one. */
export function renderingsOf(
  tokens: Tokens,
  ranges: readonly TokenRange[],
  page: PageSource = {},
): { text: string; markdown: string } {
  const parts = partsOf(tokens, ranges);
  return { text: writeText(parts), markdown: writeMarkdown(parts, settingOf(tokens, page)) };
}

function settingOf(tokens: Tokens, { url }: PageSource): Setting {
  const base = baseUrl(tokens, url);
  return { base: /^https?:\/\//.test(base ?? '') ? base : undefined };
}
