import * as z from 'zod';
import { openIndex } from '../search.js';
import { findHits, type HitQuery, type StoredHit, type StoredHits } from './hits.js';
import { type Operation, operation } from './operation.js';
import { lastSeen, list, type Nothing, type Stretch } from './schemas.js';

type Option = 'sort' | 'ranking' | 'site' | 'table' | 'facetLimit' | 'plain' | 'feedback' | 'explain';
type Query = Stretch & Pick<HitQuery, Option> & { q: string; facet?: string[] };

interface Hit extends Omit<StoredHit, 'explanation'> {
  explanation?: readonly { kind: string; text: string; score: number }[];
}

const spans = list(z.tuple([z.int(), z.int()]).readonly());
const upTo = (most: number) => z.int().min(0).max(most);
const filter = z.string().describe('Added to the query after a space, this leaves exactly those hits.');
const flag = z.boolean().optional();

const hit = z.object({
  id: z.string(),
  parent: z.string().optional().describe('Of a row of a list: the id of its page.'),
  url: z.string(),
  title: z.string(),
  score: z.number(),
  snippet: z.string().describe('Plain text.'),
  highlights: spans.describe('Where the matches are in the snippet.'),
  titleHighlights: spans,
  marked: list(z.string()).describe('Each way in which the page writes what was found, in lower case.'),
  match: z.enum(['full', 'synonym', 'partial']),
  missing: list(z.string()),
  synonyms: z.record(z.string(), z.string()),
  fields: z.record(z.string(), z.unknown()) as z.ZodType<Hit['fields']>,
  tags: z.record(z.string(), z.string()),
  explanation: list(z.object({ kind: z.string(), text: z.string(), score: z.number() })).optional(),
  lastSeen,
});

export const search: Operation<Query, Omit<StoredHits, 'hits'> & { hits: readonly Hit[] }> = operation({
  summary: 'Search what was scraped or indexed',
  input: {
    q: z.string().default('').describe('Any text. Without one, everything is listed.'),
    limit: upTo(1000).default(10),
    offset: upTo(100_000).default(0),
    sort: z.string().optional().describe('A field to order by; with a - before it, the highest first.'),
    ranking: z.enum(['relevance', 'paper']).optional(),
    site: z.string().optional().describe('Only pages of this host or folder.'),
    table: z.string().optional().describe('Only pages of this table.'),
    facet: z
      .array(z.string())
      .max(50)
      .optional()
      .describe('Fields whose values are counted over all matches; * for the useful ones.'),
    facetLimit: upTo(1000).optional(),
    plain: flag.describe('Take the query as words, with no operators.'),
    feedback: flag.describe('Widen the query with words of its best hits.'),
    explain: flag.describe('Say what each score is made of.'),
  },
  output: z.object({
    hits: list(hit),
    total: z.int(),
    facets: z.record(z.string(), list(z.object({ value: z.string(), count: z.int(), filter }))),
    filters: spans.optional().describe('Where the query has a filter or an excluded word.'),
    suggestion: z.string().optional(),
    warnings: list(z.string()).optional(),
  }),
  run: async ({ q, facet: facets, ...query }, context) =>
    findHits(await context.store(), await context.index(), q, { ...query, facets }),
});

export const catchUpIndex: Operation<Nothing, Nothing> = operation({
  summary: 'Index what a scrape that was cut off, or told not to index, has left',
  input: {},
  output: z.object({}),
  run: async (_, context) => openIndex(await context.store()).then(() => ({})),
});
