export type TokenizerErrorCode = 'not-markup' | 'page-too-large' | 'too-deep' | 'malformed-xml' | 'invalid-option';

/** A refusal of one input. Branch on `code`; the message is for people. */
export class TokenizerError extends Error {
  override readonly name = 'TokenizerError';
  readonly code: TokenizerErrorCode;

  constructor(code: TokenizerErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function tooDeep(maxDepth: number): TokenizerError {
  return new TokenizerError(
    'too-deep',
    `Elements are nested more than ${maxDepth} deep. Look for unclosed tags, or raise maxDepth.`,
  );
}
