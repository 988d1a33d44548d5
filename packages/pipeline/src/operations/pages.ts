// A stored page beside its record.
import { readText, TokenizerError } from '@ternary/tokenizer';
import { embeddedDataOf, type Place, placesOf, type Result, tokensOf } from '@ternary/wrapper';
import * as z from 'zod';
import { OperationError } from './errors.js';
import { inertDataOf } from './inert-data.js';
import { inertMarkupOf } from './inert-markup.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

interface PageView extends Record<'source' | 'title' | 'fetchedAt' | 'html', string> {
  page: number;
  table: string | null;
  previous: number | null;
  next: number | null;
  result: Result;
  places: readonly Place[];
  embedded?: string;
}

export const getPage: Operation<is.SiteKey & { page: number; embedded?: boolean }, PageView> = operation({
  summary: 'Get a stored page, its record, and where its values stand',
  input: { ...is.siteKey, page: is.id, embedded: z.boolean().optional().describe('Give its embedded data too.') },
  output: z.object({
    page: z.int(),
    source: z.string(),
    title: z.string(),
    fetchedAt: z.string(),
    table: z.string().nullable(),
    previous: z.int().nullable(),
    next: z.int().nullable(),
    result: is.result,
    places: is.list(is.place),
    html: z
      .string()
      .describe(
        "Markup with no script, style, address or form. `data-at` is an element's token. A text is a `span` with " +
          '`data-text`, a link has `data-href`, an image `data-src` and `data-alt`, a hidden element `data-hidden`, ' +
          'and one of XML `data-name`.',
      ),
    embedded: z
      .string()
      .optional()
      .describe(
        'Its JSON-LD, the JSON of its scripts, its title and its meta tags, in the same markup. A key is a `div` with `data-name`.',
      ),
  }),
  async run(input, context) {
    const site = await context.site(input.site);
    const entry = await site.entry(input.page);
    if (!entry) throw new OperationError('not-found', `The site has no record of page ${input.page}.`);
    const { page, result, tableId, previous, next } = entry;
    const table = (await site.tables()).find((each) => each.id === tableId);
    const { source, fetchedAt } = page;
    const head = { page: input.page, source, fetchedAt, table: table?.name ?? null, previous, next, result };
    try {
      const tokens = tokensOf(page, context.limits);
      const title = tokens.kinds.findIndex((_, at) => tokens.name(at) === 'title');
      return {
        ...head,
        title: title < 0 ? '' : readText(tokens, title),
        places: table ? placesOf(table.wrapper, page, result.data, { ...context.limits, unseen: true }) : [],
        html: inertMarkupOf(tokens, page.url),
        ...(input.embedded && { embedded: inertDataOf(tokens, page.url, embeddedDataOf(page, context.limits)) }),
      };
    } catch (error) {
      // The record's warning says why it cannot be read.
      if (error instanceof TokenizerError)
        return { ...head, title: '', places: [], html: '', ...(input.embedded && { embedded: '' }) };
      throw error;
    }
  },
});

export const findPage: Operation<{ id: string }, { site: number; page: number; table: string | null }> = operation({
  summary: 'Find the stored page of a search hit',
  input: { id: z.string().describe("The hit's id.") },
  output: z.object({ site: z.int(), page: z.int(), table: z.string().nullable() }),
  async run({ id }, context) {
    const found = await (await context.store()).findPage(id);
    if (!found)
      throw new OperationError(
        'not-found',
        'No stored page has this id. A document that was only indexed has no page.',
      );
    const site = await context.site(found.siteId);
    const record = await site.recordAt(id);
    const table = (await site.tables()).find((each) => each.id === record?.tableId);
    return { site: site.id, page: found.pageId, table: table?.name ?? null };
  },
});
