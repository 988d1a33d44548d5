import type { Schema } from '@ternary/schemas';
import {
  extract,
  type LearnOptions,
  learn,
  type Page,
  type PageLimits,
  type Wrapper,
  WrapperError,
  wrapperOfSchema,
} from '@ternary/wrapper';
import { type Arrivals, noExamplesError, type Progress, type SourcedPage } from './arrival.js';
import { askedList } from './asking/asked-list.js';
import { FieldDoubts } from './asking/field-doubts.js';
import type { ExamplesFile } from './examples/entry.js';
import { inOrder } from './examples/order.js';
import { resolveSelectors } from './examples/selectors.js';
import { gather } from './gather.js';
import { OperationError } from './operations/errors.js';
import type { Notice } from './operations/schemas.js';

export interface LearnWrapperOptions
  extends Omit<LearnOptions, 'onWarning'>,
    Pick<ExamplesFile, 'selectors' | 'order'> {
  /** Some pages were meant to have examples: fail if none of those arrives, and do not learn other fields instead. */
  hasExamples?: boolean;
  onProgress?(progress: Progress): void;
  /** Called for each page that could not be read or is not of the main template, and each example of no use. */
  onWarning?(warning: { code: string; message: string; source?: string; field?: string; option?: string }): void;
}

export interface Learnt {
  wrapper: Wrapper;
  /** The pages that arrived, held compressed, for trying the wrapper on. */
  pages: readonly SourcedPage[];
  /** With a schema: the fields that were not found, or are guesses. */
  doubts: readonly Notice[];
}

/** So many pages show what became of a schema's fields. */
const PAGES_TRIED = 24;

/** The wrapper for the pages' list, if none of them is about one thing of the schema's kind and their items are. */
function listIn(pages: readonly Page[], schema: Schema, { maxBytes, maxDepth }: PageLimits): Wrapper | undefined {
  const [alone, limits] = [wrapperOfSchema(schema), { maxBytes, maxDepth }];
  const isOfKind = (page: Page) => extract(alone, page, limits).status !== 'unmatched';
  if (pages.some(({ examples }) => examples) || pages.slice(0, PAGES_TRIED).some(isOfKind)) return undefined;
  try {
    return askedList(learn(pages, limits), schema);
  } catch (error) {
    if (error instanceof WrapperError) return undefined;
    throw error;
  }
}

/** Learns one wrapper, for the template that most of the pages share. */
export async function learnWrapper(arrivals: Arrivals, options: LearnWrapperOptions = {}): Promise<Learnt> {
  const { onProgress, onWarning, hasExamples, selectors, order, ...learning } = options;
  const { schema, addTo, allColumns } = learning;
  if (schema && (addTo || allColumns))
    throw new OperationError(
      'invalid-request',
      'The fields that are asked for are all that the wrapper has.',
      addTo ? 'addTo' : 'allColumns',
    );
  const pages = await resolveSelectors(await gather(arrivals, options), { ...learning, selectors, onWarning });
  if (hasExamples && !pages.some(({ examples }) => examples)) throw noExamplesError();
  onProgress?.({ stage: 'learn', done: 0, total: 1 });
  const list = schema && listIn(pages, schema, learning);
  const wrapper =
    list ??
    learn(pages, {
      ...learning,
      onWarning: (warning) => /^field-(not-found|guessed)$/.test(warning.code) || onWarning?.(warning),
    });
  if (!schema) return { wrapper: order ? inOrder(wrapper, order, addTo) : wrapper, pages, doubts: [] };
  const doubts = new FieldDoubts(wrapper);
  for (const page of pages.slice(0, PAGES_TRIED)) doubts.add(extract(wrapper, page, learning));
  return { wrapper, pages, doubts: doubts.notices() };
}
