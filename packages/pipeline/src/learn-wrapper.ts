import { type LearnOptions, learn, type Wrapper } from '@ternary/wrapper';
import { type Arrivals, noExamplesError, type Progress, type SourcedPage } from './arrival.js';
import { gather } from './gather.js';

export interface LearnWrapperOptions extends Omit<LearnOptions, 'onWarning'> {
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
}

/** Learns one wrapper, for the template that most of the pages share. */
export async function learnWrapper(arrivals: Arrivals, options: LearnWrapperOptions = {}): Promise<Learnt> {
  const { onProgress, onWarning, hasExamples, ...learning } = options;
  const pages = await gather(arrivals, options);
  if (hasExamples && !pages.some(({ examples }) => examples)) throw noExamplesError();
  onProgress?.({ stage: 'learn', done: 0, total: 1 });
  return { wrapper: learn(pages, { ...learning, onWarning }), pages };
}
