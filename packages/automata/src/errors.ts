export type AutomataErrorCode =
  /** An automaton needs more states than `maxStates` allows. Raise it. */
  | 'state-budget'
  /** No expression within `maxRegexSize` was found. Raise it. */
  | 'regex-too-large'
  /** The text is not an expression. The error has the `column`. */
  | 'syntax'
  /** A program passed something that cannot be used. The message says what is expected. */
  | 'invalid-argument';

export class AutomataError extends Error {
  override readonly name: string = 'AutomataError';
  readonly code: AutomataErrorCode;
  /** For a limit: a lower bound on the value it would need. Work stops at the limit, so the truth may be far higher. */
  readonly needed: number | undefined;
  /** For a limit: the value it had. */
  readonly supplied: number | undefined;
  /** For `syntax`: where the text goes wrong, in code points from 1. */
  readonly column: number | undefined;

  constructor(
    code: AutomataErrorCode,
    message: string,
    details: { needed?: number; supplied?: number; column?: number } = {},
  ) {
    super(message);
    this.code = code;
    this.needed = details.needed;
    this.supplied = details.supplied;
    this.column = details.column;
  }
}
