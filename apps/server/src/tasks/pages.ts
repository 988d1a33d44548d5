// A stored page beside its record.
import { readText, TokenizerError } from '@ternary/tokenizer';
import { placesOf, tokensOf } from '@ternary/wrapper';
import type { PageView } from '../api/types.js';
import { notFound } from '../refusal.js';
import type { Context } from './context.js';
import { inertMarkupOf } from './inert-markup.js';

export async function pageView(
  { site: siteId, page: id }: { site: number; page: number },
  context: Context,
): Promise<PageView> {
  const site = await context.site(siteId);
  const entry = await site.entry(id);
  if (!entry) throw notFound(`The site has no record of page ${id}.`);
  const { page, result, tableId, previous, next } = entry;
  const table = (await site.tables()).find((each) => each.id === tableId);
  const head = {
    page: id,
    source: page.source,
    fetchedAt: page.fetchedAt,
    table: table?.name ?? null,
    previous,
    next,
    result,
  };
  try {
    const tokens = tokensOf(page, context.limits);
    const title = tokens.kinds.findIndex((_, at) => tokens.name(at) === 'title');
    return {
      ...head,
      title: title < 0 ? '' : readText(tokens, title),
      places: table ? placesOf(table.wrapper, page, result.data, context.limits) : [],
      html: inertMarkupOf(tokens, page.url),
    };
  } catch (error) {
    // The record's warning says why it cannot be read.
    if (error instanceof TokenizerError) return { ...head, title: '', places: [], html: '' };
    throw error;
  }
}

export async function findPage(
  { id }: { id: string },
  context: Context,
): Promise<{ site: number; page: number; table: string | null }> {
  const found = await (await context.store()).findPage(id);
  if (!found) throw notFound('No stored page has this id. A document that was only indexed has no page.');
  const site = await context.site(found.siteId);
  const record = await site.recordAt(id);
  const table = (await site.tables()).find((each) => each.id === record?.tableId);
  return { site: site.id, page: found.pageId, table: table?.name ?? null };
}
