import type { Data, Page, PageLimits } from '@ternary/wrapper';

export interface AlgorithmOptions extends PageLimits {
  /** For a baseline and `paper`: the steps that learning from a site may take, and again those for extracting from each page. */
  readonly maxSteps?: number;
}

/** A page's values in columns of the algorithm's own naming: texts, null, and lists of objects. Empty if it does not fit. */
export type Extractor = (page: Page) => Data;

/** Learns from pages without labels. It, and what it gives, throw an `EvaluationError` when they fail. */
export type Algorithm = (pages: readonly Page[], options?: AlgorithmOptions) => Extractor;
