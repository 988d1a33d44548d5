import { extract, type PageLimits, type Wrapper } from '@ternary/wrapper';
import type { Extractor } from './algorithm.js';
import { EvaluationError } from './errors.js';

/** It throws for a page that the wrapper turns down, so that the score says why that page is empty. */
export function extractorOf(wrapper: Wrapper, { maxBytes, maxDepth }: PageLimits): Extractor {
  return (page) => {
    const { status, data, warnings } = extract(wrapper, page, { maxBytes, maxDepth });
    if (status === 'unmatched') throw new EvaluationError('unmatched', warnings[0].message);
    return data;
  };
}
