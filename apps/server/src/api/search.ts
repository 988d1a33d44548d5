import { z } from 'zod';
import type { App, Services } from './routes.js';
import { flag } from './schemas.js';

const spans = z.array(z.tuple([z.int(), z.int()]).readonly()).readonly();

const hit = z.object({
  id: z.string(),
  url: z.string(),
  title: z.string(),
  score: z.number(),
  snippet: z.string().describe('Plain text.'),
  highlights: spans.describe('Where the matches are in the snippet.'),
  titleHighlights: spans,
  match: z.enum(['full', 'synonym', 'partial']),
  missing: z.array(z.string()).readonly(),
  synonyms: z.record(z.string(), z.string()),
  fields: z.record(z.string(), z.unknown()),
  tags: z.record(z.string(), z.string()),
  explanation: z
    .array(z.object({ kind: z.string(), text: z.string(), score: z.number() }))
    .readonly()
    .optional(),
});

const found = z.object({
  hits: z.array(hit).readonly(),
  total: z.int(),
  facets: z.record(z.string(), z.array(z.object({ value: z.string(), count: z.int() })).readonly()),
  suggestion: z.string().optional(),
  warnings: z.array(z.string()).readonly().optional(),
});

const upTo = (most: number) => z.coerce.number().int().min(0).max(most);

const querystring = z.strictObject({
  q: z.string().default('').describe('Any text. Without one, everything is listed.'),
  limit: upTo(1000).default(10),
  offset: upTo(100_000).default(0),
  sort: z.string().optional().describe('A field to order by; with a - before it, the highest first.'),
  ranking: z.enum(['relevance', 'paper']).optional(),
  site: z.string().optional().describe('Only pages of this host or folder.'),
  table: z.string().optional().describe('Only pages of this table.'),
  facet: z
    .preprocess((names) => (typeof names === 'string' ? [names] : names), z.array(z.string()).max(50))
    .optional()
    .describe('A field whose values are counted over all matches. May be repeated.'),
  facetLimit: upTo(1000).optional(),
  plain: flag.describe('Take the query as words, with no operators.'),
  feedback: flag.describe('Widen the query with words of its best hits.'),
  explain: flag.describe('Say what each score is made of.'),
});

export function searchRoutes(app: App, { workers }: Services): void {
  app.get(
    '/api/search',
    {
      schema: {
        tags: ['search'],
        operationId: 'search',
        summary: 'Search what was scraped or indexed',
        querystring,
        response: { 200: found },
      },
    },
    ({ query }) => workers.run('read', 'search', query),
  );
}
