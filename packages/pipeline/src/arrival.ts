import type { Miss } from '@ternary/store';
import type { Data, Field, Page, Result } from '@ternary/wrapper';
import { type PageCode, PipelineError } from './errors.js';

/** A page that knows where it came from: a path as the user gave it, or the final URL. */
export interface SourcedPage extends Page {
  source: string;
  /** When it was captured, in ISO 8601, if not now. Of two captures, a scrape takes the later. */
  fetchedAt?: string;
}

export interface ArrivedMiss extends Miss {
  /** Where it redirects to. */
  readonly leadsTo?: string;
  readonly redirect?: 'permanent' | 'temporary';
  /** For a capture that only points at an earlier one: whether this is that one's content. */
  isCopyOf?(content: Uint8Array): boolean;
  readonly fetchedAt?: string;
}

/** What a source of pages hands to a use case. `queued` is how many more it knows of. */
export type Arrival = { type: 'page'; page: SourcedPage; queued?: number } | ArrivedMiss;

export type Arrivals = AsyncIterable<Arrival> | Iterable<Arrival>;

export interface Progress {
  /** `learn` and `repair` count templates, and the others pages. */
  stage: 'read' | 'group' | 'learn' | 'extract' | 'repair' | 'index';
  done: number;
  /** Grows during a crawl. */
  total: number;
  /** In a crawl: the page that has just come in. */
  source?: string;
}

export function emptyData(fields: readonly Field[]): Data {
  return Object.fromEntries(
    fields.map((field) => [
      field.name,
      field.type === 'group' ? emptyData(field.fields) : field.type === 'value' ? null : [],
    ]),
  );
}

/** The result that stands in for a page from which nothing was extracted. */
export function unmatchedResult(
  source: string,
  code: PageCode | (string & {}),
  message: string,
  fields: readonly Field[] = [],
  option?: string,
): Result {
  const confidence = Object.fromEntries(fields.map(({ name }) => [name, 0]));
  return {
    source,
    status: 'unmatched',
    data: emptyData(fields),
    confidence,
    warnings: [{ field: null, code, message, ...(option && { option }) }],
  };
}

export function noExamplesError(): PipelineError {
  return new PipelineError('no-pages', 'No page that has examples could be read.');
}

export function noPagesError(misses: readonly Miss[], areSeveral: boolean = misses.length > 1): PipelineError {
  const [first] = misses;
  if (!first) return new PipelineError('no-pages', 'There are no pages to read.');
  const cause = first.message.includes(first.source) ? first.message : `${first.source}: ${first.message}`;
  return new PipelineError('no-pages', areSeveral ? `No page could be read. ${cause}` : cause, {
    option: first.option,
  });
}
