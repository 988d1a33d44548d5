export type { Algorithm, AlgorithmOptions, Extractor } from './algorithm.js';
export { EvaluationError, type EvaluationErrorCode } from './errors.js';
