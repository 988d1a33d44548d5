export type TokenizerErrorCode =
  'not-markup' | 'page-too-large' | 'too-deep' | 'malformed-xml' | 'malformed-json' | 'invalid-option';

/** A refusal of one input. Branch on `code`; the message is for people. */
export class TokenizerError extends Error {
  override readonly name = 'TokenizerError';
  readonly code: TokenizerErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: TokenizerErrorCode, message: string, { option }: { option?: string } = {}) {
    super(message);
    this.code = code;
    this.option = option;
  }
}

export function tooDeep(maxDepth: number): TokenizerError {
  return new TokenizerError(
    'too-deep',
    `Elements are nested more than ${maxDepth} deep. Look for unclosed tags, or raise the limit on nesting.`,
    { option: 'maxDepth' },
  );
}
