import type { Field } from '../format.js';
import type { Region } from '../view/parsed-page.js';

/** A field that has been learnt, with what ranking and the template need to know of it. */
export interface Found {
  readonly field: Field;
  readonly usefulness: number;
  readonly labelled?: boolean;
  readonly constant?: boolean;
  /** Whether its name is one that the page gives it, and not a guess from its styling. */
  readonly wellNamed?: boolean;
  /** Nothing on the page suggests a name for it. */
  readonly nameless?: boolean;
  /** The field that is this one with the shared words trimmed. */
  readonly wholeOf?: Found;
  /** The field that this one is a part of. */
  readonly partOf?: Found;
  /** The key of its value in each region of the sample; empty where it has none. */
  readonly folded: readonly string[];
  /** Where it stands: one stretch for each region that has it. */
  readonly places: readonly Region[];
}
