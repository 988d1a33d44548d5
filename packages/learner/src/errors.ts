export type LearnerErrorCode =
  /** An option has a value that cannot be used. The message says what is expected. */
  | 'invalid-option'
  /** The pages have more tokens than the ternary tree's budget. Give fewer pages. */
  | 'too-many-tokens'
  /** The ternary tree takes more steps than its budget. Give fewer pages. */
  | 'too-many-steps';

/** The only error this package throws. Tell causes apart by `code`, never by wording. */
export class LearnerError extends Error {
  override readonly name = 'LearnerError';
  readonly code: LearnerErrorCode;

  constructor(code: LearnerErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function checkOption(name: string, value: number, valid: boolean, expected: string): void {
  if (!valid) throw new LearnerError('invalid-option', `The option ${name} is ${value}, but must be ${expected}.`);
}
