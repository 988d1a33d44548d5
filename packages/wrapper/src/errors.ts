export type WrapperErrorCode =
  /** A program passed something that cannot be used. The message says what is expected. */
  | 'invalid-argument'
  /** The examples have no shape that a wrapper can have. */
  | 'invalid-examples'
  /** No page could be read. The message has the reason for the first. */
  | 'no-pages'
  /** One page with no list does not show what is data. Give a second, examples, or the fields' names. */
  | 'one-page'
  /** No two pages share a template. Give pages of one kind. */
  | 'unrelated-pages'
  /** The pages have the same text, or no example is on its page. If a script fills them in, give `--render`. */
  | 'no-fields'
  /** The file is no wrapper, or a broken one. Mend the place that the message names. */
  | 'damaged-wrapper'
  /** A later Ternary wrote the wrapper. Upgrade. */
  | 'newer-wrapper';

/** Nothing could be learnt, or a wrapper file cannot be used. */
export class WrapperError extends Error {
  override readonly name = 'WrapperError';
  readonly code: WrapperErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: WrapperErrorCode, message: string, { option }: { option?: string } = {}) {
    super(message);
    this.code = code;
    this.option = option;
  }
}
