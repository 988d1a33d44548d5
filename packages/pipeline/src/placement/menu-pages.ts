// A site's "About", "Delivery" and "Contact" share a template, yet are not things of one kind, and are too few to show
// what is data. They are better off among the lone pages.
import { resolve } from 'node:path';
import { rowListOf, type Wrapper } from '@ternary/wrapper';
import { linksOf } from '../indexing/page-text.js';
import { readTokens } from '../page-tokens.js';
import type { Job, Misfit } from './pass.js';

/** The addresses that all of these pages link to. */
export async function menuOf({ draft, extraction }: Job, pages: readonly Misfit[]): Promise<Set<string>> {
  const counts = new Map<string, number>();
  for (const { state } of pages) {
    const tokens = readTokens(await draft.page(state.id), extraction);
    for (const link of new Set(tokens instanceof Error ? [] : linksOf(tokens, state.url ?? state.source)))
      counts.set(link, (counts.get(link) ?? 0) + 1);
  }
  return new Set([...counts.keys()].filter((link) => (counts.get(link) as number) >= pages.length));
}

/** A small shop has its few products in its menu too, so an amount speaks against it. */
export function areMenuPages(group: readonly Misfit[], { fields }: Wrapper, menu: ReadonlySet<string>): boolean {
  const hasAmount = fields.some((field) => 'valueType' in field && /money|measure/.test(field.valueType ?? ''));
  const inMenu = group.filter(({ state }) => menu.has(state.url ?? resolve(state.source)));
  return !hasAmount && 2 * inMenu.length >= group.length;
}

/** Whether most columns are those of only some pages, as when the index of tags and that of categories are read as one. */
export function sharesLittle({ fields }: Wrapper): boolean {
  const columns = rowListOf(fields)?.fields ?? fields;
  return (
    2 * columns.filter(({ fill }) => fill < 1).length > columns.length &&
    !columns.some(({ name }) => /^(price|url)$/.test(name))
  );
}
