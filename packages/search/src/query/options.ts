import type { Quantity } from '../document.js';
import { SearchError } from '../errors.js';
import type { SynonymOptions } from './stand-ins.js';

/** Some pages of text. Time grows with the number of words, and a longer query is a file pasted by mistake. */
const MAX_QUERY_LENGTH = 10_000;

export interface SearchOptions extends SynonymOptions {
  /** Default: 10. */
  readonly limit?: number;
  /** How many hits to pass over. Default: 0. */
  readonly offset?: number;
  /** Take the query as plain words, with no operators. */
  readonly plain?: boolean;
  /** Tags that a hit must have, as `site:…` in the query would ask. */
  readonly where?: Readonly<Record<string, string>>;
  /** The ids of the only documents that may be hits, with their rows. */
  readonly among?: readonly string[];
  /** A field or a tag to order by, with `-` before it for the highest first. */
  readonly sort?: string;
  /** Fields or tags whose values are to be counted over all matches. `*` stands for those that are worth it. */
  readonly facets?: readonly string[];
  /** Values in each facet. Default: 10. */
  readonly facetLimit?: number;
  /** Reads a measure in a filter, as in `weight:<1kg`, in the way that gave the documents their quantities. */
  readonly quantityOf?: (text: string) => Quantity | undefined;
  /** `paper` orders by link rank, with 0.85 more where the words occur in their order. Default: `relevance`. */
  readonly ranking?: 'relevance' | 'paper';
  /** Add the most telling words of the best documents to the query. */
  readonly feedback?: boolean;
  readonly explain?: boolean;
  /** Both cost time, and are on by default. */
  readonly snippets?: boolean;
  readonly suggest?: boolean;
  /** In characters. Default: 10,000. */
  readonly maxQueryLength?: number;
}

export function checkOptions(query: string, options: SearchOptions): void {
  const refuse = (message: string, option?: string) => new SearchError('invalid-option', message, { option });
  if (typeof query !== 'string') throw refuse('The query must be text.');
  for (const name of ['limit', 'offset', 'facetLimit', 'maxQueryLength'] as const) {
    const value = options[name] ?? 0;
    if (!Number.isInteger(value) || value < 0)
      throw refuse(`${name} must be a whole number, 0 or more, not ${value}.`, name);
  }
  const { ranking = 'relevance', maxQueryLength = MAX_QUERY_LENGTH } = options;
  if (ranking !== 'relevance' && ranking !== 'paper')
    throw refuse(`ranking is relevance or paper, not ${ranking}.`, 'ranking');
  if (query.length <= maxQueryLength) return;
  const cause = `The query has ${query.length} characters, and the limit is ${maxQueryLength}`;
  throw new SearchError('query-too-long', `${cause}. Shorten it, or raise the limit.`, { option: 'maxQueryLength' });
}
