import type { TokenizerErrorCode } from '@ternary/tokenizer';

export type Value = string | null | Value[] | Data;

export interface Data {
  [field: string]: Value;
}

export interface Warning {
  /** Null when it is about the whole page. A field inside a list is named `reviews.stars`. */
  readonly field: string | null;
  /** Callers that fetch pages, and later releases, add codes of their own. */
  readonly code:
    | 'weak-agreement'
    | 'unusual-value'
    | 'recovered'
    | 'lost'
    | 'low-confidence'
    | 'template-changed'
    | 'other-template'
    | TokenizerErrorCode
    | (string & {});
  readonly message: string;
}

export interface Result {
  readonly source: string | null;
  readonly status: 'ok' | 'drifted' | 'unmatched';
  readonly data: Data;
  readonly confidence: Record<string, number>;
  readonly warnings: Warning[];
}
