import type { Field } from '../format.js';
import type { Region } from '../view/parsed-page.js';

/** A field that has been chosen and named, with what the body and the template need to know of it. */
export interface Found {
  readonly field: Field;
  readonly labelled?: boolean;
  /** The page has a word for it, as a label, a key or a class, that is the word of its kind. */
  readonly isCalled?: boolean;
  /** It is a description by its kind or by the page's own word, and not merely by its length. */
  readonly isDescription?: boolean;
  /** The key of its value in each region of the sample; empty where it has none. */
  readonly folded: readonly string[];
  /** Where it stands: one stretch for each region that has it. */
  readonly places: readonly Region[];
}
