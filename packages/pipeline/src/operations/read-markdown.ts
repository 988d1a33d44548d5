// One page's main content as Markdown: a page of the web, one that comes with the request, or a stored one.
import { recordOf, schemaNamed } from '@ternary/schemas';
import type { Data, Result } from '@ternary/wrapper';
import * as z from 'zod';
import { Templates } from '../indexing/templates.js';
import { readTokens } from '../page-tokens.js';
import { pagesNamed } from '../upkeep/named-pages.js';
import { entryOf } from '../upkeep/teach-table.js';
import type { Context } from './context.js';
import { OperationError } from './errors.js';
import { extract } from './given-pages.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

type Wanted = Partial<is.SiteKey> & { url?: string; content?: string };
type Read = Pick<Result, 'source' | 'data' | 'warnings'>;
type Article = Omit<Read, 'data'> & Record<'title' | 'author' | 'date', string | null> & { markdown: string };

/** What the site's other pages have too is no part of its content, as in an export. */
async function stored({ site: name }: is.SiteKey, address: string, context: Context): Promise<Read> {
  const site = await context.site(name);
  const [id] = await pagesNamed(site, [address]).catch((error) => {
    throw error.code === 'invalid-mark' ? new OperationError('not-found', error.message, 'url') : error;
  });
  const { page, tableId } = await entryOf(site, id);
  const tokens = readTokens(page, context.limits);
  if (tokens instanceof Error) throw tokens;
  const { content } = await new Templates(site, context.limits).of(tableId);
  const { data } = recordOf(schemaNamed('article'), tokens, page, content);
  return { source: page.source, data: data as Data, warnings: [] };
}

async function given({ url, content }: Wanted, context: Context): Promise<Read> {
  const { data: request, error } = extract.input.safeParse({ schema: 'article', pages: [{ url, content }] });
  if (error) throw new OperationError('invalid-request', `${error.issues[0].message}.`, 'url');
  const [result] = (await extract.run(request, context)).results;
  if (result.status !== 'unmatched') return result;
  const [{ code, message, option }] = result.warnings;
  throw new OperationError(code as never, message, option);
}

const text = z.string().nullable();

export const readMarkdown: Operation<Wanted, Article> = operation({
  summary: "Read a page's main content as Markdown",
  input: {
    url: z
      .string()
      .max(8192)
      .optional()
      .describe("The page's address. Of a stored page, its `source`, or the end of that."),
    content: z.string().optional().describe("The page's HTML, if you have it. Nothing is fetched then."),
    site: is.siteKey.site.optional().describe('Read the copy that this site has stored, and fetch nothing.'),
  },
  output: z.object({
    ...{ source: text, title: text, author: text, date: text },
    ...{ markdown: z.string(), warnings: is.result.shape.warnings },
  }),
  async run({ site, url, content }, context) {
    if (site !== undefined && (url === undefined || content !== undefined))
      throw new OperationError('invalid-request', 'To read a stored page, give its url and no content.', 'url');
    const { source, data, warnings } = await (site === undefined
      ? given({ url, content }, context)
      : stored({ site }, url as string, context));
    const { title = null, author = null, date = null, markdown } = data as Record<string, string | null>;
    const own = warnings.filter(({ field }) => field !== 'text');
    return { source, title, author, date, markdown: markdown ?? '', warnings: own };
  },
});
