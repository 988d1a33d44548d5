export type TokenizerErrorCode =
  /** It is an image, a PDF, an archive or other binary data. Convert it, or leave it out. */
  | 'not-markup'
  /** It has more bytes, tokens or attributes than `--max-page-size` allows. */
  | 'page-too-large'
  /** Its elements are nested deeper than `--max-nesting`. */
  | 'too-deep'
  /** It claims to be XML, and has no element. */
  | 'malformed-xml'
  /** It is JSON with a fault, or cut off. Mend the line that the message names. */
  | 'malformed-json'
  /** An option has a value that cannot be used. The message says what is expected. */
  | 'invalid-option';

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
