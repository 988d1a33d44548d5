import type { Attribute } from './tokens.js';

/** The bits of `Columns.flags`. */
export const Flag: { readonly SpaceBefore: 1; readonly Separates: 2; readonly Hidden: 4; readonly Untidy: 8 } = {
  /** White space lies between this token and the one before. */
  SpaceBefore: 1,
  /** A tag that keeps the text on its two sides apart. Set on the open and the close token. */
  Separates: 2,
  /** An open token whose element is not shown. */
  Hidden: 4,
  /** A text whose string is still as it stood in the page. */
  Untidy: 8,
};

/** A tag's attributes, or a way to decode them. */
export type Attributes =
  readonly Attribute[] | { readonly attrs: readonly Attribute[]; attribute(name: string): string | undefined };

export function attributeIn(attributes: Attributes, name: string): string | undefined {
  if ('attribute' in attributes) return attributes.attribute(name);
  for (let k = 0; k < attributes.length; k++) if (attributes[k].name === name) return attributes[k].value;
  return undefined;
}

/** What a page keeps of its tokens: parallel arrays with one entry for each. */
export interface Columns {
  readonly kinds: Uint8Array;
  readonly flags: Uint8Array;
  readonly parents: Int32Array;
  readonly ends: Int32Array;
  /** A tag's name or a text token's text. */
  readonly strings: string[];
  readonly attributes: readonly Attributes[];
  /** The content of scripts and styles, by open token. */
  readonly rawTexts: ReadonlyMap<number, string | (() => string)>;
  /** Two entries a token, start and end, both -1 for an implied tag. Null unless positions were asked for. */
  readonly spans: Int32Array | null;
}

export interface Span {
  readonly startOffset: number;
  readonly endOffset: number;
}

export const NO_ATTRIBUTES: readonly Attribute[] = [];
