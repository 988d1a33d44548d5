import type { Examples, Page } from '@ternary/wrapper';

export interface LabelledPage extends Page {
  /**
   * What `data` should be, with every list in full. `null` and `[]` say that the page lacks a field; a field that is
   * left out is not scored on this page.
   */
  readonly labels: Examples;
}

/** Labelled pages of one template. */
export interface LabelledSite {
  readonly name: string;
  /** The first few are learnt from, and the others are scored. */
  readonly pages: readonly LabelledPage[];
  /** Pages of a later design. With these, all of `pages` are learnt from, and only these are scored. */
  readonly redesigned?: readonly LabelledPage[];
}
