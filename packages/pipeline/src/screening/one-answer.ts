// Junk at addresses that were never read before, where there are no known values to miss.
import { hash } from 'node:crypto';
import type { Tokens } from '@ternary/tokenizer';
import { extract, type PageLimits, type Wrapper } from '@ternary/wrapper';
import type { SourcedPage } from '../arrival.js';
import { readTokens } from '../page-tokens.js';
import { asksForPassword, leavesOf, signOf } from './evidence.js';
import { textsOf } from './page-content.js';

/** The time of a request, or its id. A price, a date or a count is shorter, or has marks in it. */
const REFERENCE = /\d\d?:\d\d:\d\d[\d.]*|\b(?=[a-z-]*\d)[\da-z][\da-z-]{10,}\b/gi;

export function loginOf(tokens: Tokens): string | undefined {
  return asksForPassword(tokens) ? hash('sha256', textsOf(tokens).join().replace(REFERENCE, '')) : undefined;
}

/**
 * The pages that are one log-in form, group by group. In the site's theme they would pass for any small template.
 * Where most pages ask for a password, it is the theme that does.
 */
export function loginWallsIn<T extends { readonly login: string | undefined }>(pages: readonly T[]): T[][] {
  const forms = new Set(pages.flatMap(({ login }) => login ?? []));
  if (forms.size >= pages.filter(({ login }) => !login).length) return [];
  return [...forms].map((form) => pages.filter(({ login }) => login === form)).filter((wall) => wall.length > 2);
}

/**
 * Why pages of one template make no table, if they are one answer: they show the same, but for a reference, and their
 * wrapper finds no more than that in their attributes and scripts.
 */
export function oneAnswerIn(pages: readonly SourcedPage[], wrapper: Wrapper, limits: PageLimits): string | undefined {
  if (pages.length < 2) return undefined;
  const answers = new Set<string>();
  let sign = '';
  for (const page of pages) {
    const tokens = readTokens(page, limits);
    if (tokens instanceof Error) return undefined;
    const data = asksForPassword(tokens) ? null : extract(wrapper, page, limits).data;
    const text = textsOf(tokens).join(' ');
    const unshown = leavesOf(data).filter((value) => !text.includes(value));
    if (answers.add(JSON.stringify([text, unshown]).replace(REFERENCE, '')).size > 1) return undefined;
    sign ||= signOf(tokens);
  }
  return `Many addresses give this one answer. ${sign}`;
}
