// Something on a page that could be a field's value.
import type { Shape } from '../kinds/shapes.js';
import type { Declared } from '../reading/declared.js';
import type { Terms } from '../reading/mentions.js';
import type { Span } from '../reading/texts.js';
import type { SchemaField } from '../schemas.js';

export interface Candidate {
  /** How it was come by, such as `whole`, `match` or `list`. */
  readonly form: string;
  /** One, unless it is a list. */
  readonly texts: readonly string[];
  /** Where it is shown. */
  readonly span?: Span;
  /** The rest of the span, if it is a part of that. */
  readonly before?: string;
  readonly after?: string;
  /** Of a list, where each item is. */
  readonly items?: readonly Span[];
  /** Of an image, its element. */
  readonly element?: number;
  readonly declared?: Declared;
}

/** A field, ready to be sought. */
export interface Sought {
  readonly field: SchemaField;
  readonly shape: Shape;
  readonly terms: Terms;
}
