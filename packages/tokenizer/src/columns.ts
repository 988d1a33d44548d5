import type { Attribute } from './tokens.js';

/** The bits of `Columns.flags`. */
export const Flag: { readonly SpaceBefore: 1; readonly Separates: 2; readonly Hidden: 4; readonly Unread: 8 } = {
  /** White space lies between this token and the one before. */
  SpaceBefore: 1,
  /** A tag that keeps the text on its two sides apart. Set on the open and the close token. */
  Separates: 2,
  /** An open token whose element is not shown. */
  Hidden: 4,
  /** A text whose string is still to be had from `details`. */
  Unread: 8,
};

export function attributeIn(attributes: readonly Attribute[], name: string): string | undefined {
  for (let k = 0; k < attributes.length; k++) if (attributes[k].name === name) return attributes[k].value;
  return undefined;
}

/** What few readers ask of a token, and so may be left in the source until one does. All but `text` and `initial` take an open token. */
export interface Details {
  text(i: number): string;
  /** A text's first character, if that is had without decoding it. */
  initial?(i: number): number | undefined;
  /** False if an attribute is seen not to have a value without decoding it. */
  mayHave?(i: number, name: string, value: string): boolean;
  attribute(i: number, name: string): string | undefined;
  attributes(i: number): readonly Attribute[];
  /** The content of a script or a style. */
  rawText(i: number, maxLength: number): string;
}

/** What a page keeps of its tokens: parallel arrays with one entry for each. */
export interface Columns {
  readonly kinds: Uint8Array;
  readonly flags: Uint8Array;
  readonly parents: Int32Array;
  readonly ends: Int32Array;
  /** A tag's name or a text token's text. */
  readonly strings: string[];
  readonly details: Details;
  /** What `Tokens.verbatim` gives, where that is not empty. */
  readonly verbatim: ReadonlyMap<number, string>;
  /** Two entries a token, start and end, both -1 for an implied tag. Null unless positions were asked for. */
  readonly spans: Int32Array | null;
}

export interface Span {
  readonly startOffset: number;
  readonly endOffset: number;
}

export const NO_ATTRIBUTES: readonly Attribute[] = [];
