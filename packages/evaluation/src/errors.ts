export type EvaluationErrorCode =
  /** An algorithm has used up its steps on one site or page. */
  | 'over-budget'
  /** An algorithm finds no template in the pages. */
  | 'no-template'
  /** A page does not fit what was learnt. */
  | 'unmatched'
  /** A wrapper has none of the fields that the labels name. */
  | 'other-fields'
  | 'invalid-argument';

export class EvaluationError extends Error {
  override readonly name = 'EvaluationError';
  readonly code: EvaluationErrorCode;

  constructor(code: EvaluationErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
