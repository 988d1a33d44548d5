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
    | 'several-values'
    | 'two-places'
    | 'struck-out'
    | 'placeholder'
    | 'recovered'
    | 'lost'
    | 'unconfirmed'
    | 'not-placed'
    | 'not-found'
    | 'uncertain'
    | 'other-kind'
    | 'low-confidence'
    | 'template-changed'
    | 'other-template'
    | TokenizerErrorCode
    | (string & {});
  readonly message: string;
  /** The option that would help, such as `maxBytes`. */
  readonly option?: string;
  /** With `low-confidence`: what was left out. For a field inside a list or a group, what each record had. */
  readonly value?: Value;
}

export interface Result {
  readonly source: string | null;
  /** `stale` is a stored result that was kept from an earlier run. `extract` never gives it. */
  readonly status: 'ok' | 'drifted' | 'unmatched' | 'stale';
  /** On a stale result: when its page was last read, in ISO 8601. */
  readonly lastSeen?: string;
  readonly data: Data;
  readonly confidence: Record<string, number>;
  readonly warnings: Warning[];
}
