export type EvaluationErrorCode =
  /** An algorithm has used up `--max-steps` on one site or page. */
  | 'over-budget'
  /** An algorithm finds no template in the pages. */
  | 'no-template'
  /** A page does not fit what was learnt. */
  | 'unmatched'
  /** The wrapper has none of the fields that the labels name. */
  | 'other-fields'
  /** A program passed something that cannot be used. The message says what is expected. */
  | 'invalid-argument';

export class EvaluationError extends Error {
  override readonly name = 'EvaluationError';
  readonly code: EvaluationErrorCode;

  constructor(code: EvaluationErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
