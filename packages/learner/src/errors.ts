export type LearnerErrorCode = 'invalid-option' | 'too-many-tokens' | 'too-many-steps';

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
