import type { TokenizerErrorCode } from '@ternary/tokenizer';

export type Value = string | null | Value[] | Data;

export interface Data {
  [field: string]: Value;
}

export interface Warning {
  /** Null when it is about the whole page. A field inside a list is named `reviews.stars`. */
  readonly field: string | null;
  /** Callers that fetch pages, and later releases, add codes of their own. */
  readonly code: /** Few of the field's rules agree on the value. */
    | 'weak-agreement'
    /** The rules found a value that is unlike the samples. */
    | 'unusual-value'
    /** The page has several amounts or numbers where the samples had one, as in a range. */
    | 'several-values'
    /** The example stood in two places, which differ on this page. Teach this page's value. */
    | 'two-places'
    /** The price is struck out, and no other stands beside it. */
    | 'struck-out'
    /** The field is empty: the page has only a stand-in that a script would replace. Give `--render`. */
    | 'placeholder'
    /** The value was found by its likeness to the samples, and is not certain. */
    | 'recovered'
    /** The field is empty, but may be on the page. */
    | 'lost'
    /** The field's place is a guess, of a repair or from its name. Confirm it, or teach it. */
    | 'unconfirmed'
    /** The field is empty: neither a repair nor its name could place it. Teach it, or retire it. */
    | 'not-placed'
    /** The field is empty: it was asked for by name, and not found on this page. */
    | 'not-found'
    /** On a page that was read alone, a value or the page's kind is a guess; or a list may be cut short by a limit. */
    | 'uncertain'
    /** The page is not of the kind that was asked for. If it is, teach one of its values. */
    | 'other-kind'
    /** The value was left out: it is more likely wrong than right, or under `--min-confidence`. It is in `value`. */
    | 'low-confidence'
    /** The page lacks many of the template's landmarks. Repair the wrapper. */
    | 'template-changed'
    /** The wrapper is for another kind of page. Learn one for this kind. */
    | 'other-template'
    | TokenizerErrorCode
    | (string & {});
  readonly message: string;
  /** The option that would help, such as `maxBytes`. */
  readonly option?: string;
  /** With `low-confidence`: what was left out. For a field inside a list or a group, what each record had. */
  readonly value?: Value;
}

/** `Fields` is the type of its data, such as one that `ternary types` wrote. */
export interface Result<Fields = Data> {
  readonly source: string | null;
  /** `stale` is a stored result that was kept from an earlier run. `extract` never gives it. */
  readonly status: 'ok' | 'drifted' | 'unmatched' | 'stale';
  /** On a stale result: when its page was last read, in ISO 8601. */
  readonly lastSeen?: string;
  readonly data: Fields;
  readonly confidence: Record<keyof Fields & string, number>;
  readonly warnings: Warning[];
}
