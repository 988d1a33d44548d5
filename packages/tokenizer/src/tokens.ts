import type { SymbolTable } from './symbols.js';

export const TokenKind: { readonly Open: 0; readonly Close: 1; readonly Text: 2 } = { Open: 0, Close: 1, Text: 2 };

/** `tags`: tag names only. `text`: tags and whole text nodes. `words`: tags, words and punctuation marks. */
export type Granularity = 'tags' | 'text' | 'words';

export type Syntax = 'html' | 'xml';

export interface Attribute {
  readonly name: string;
  readonly value: string;
}

/** UTF-16 offsets into the decoded source, `end` exclusive. Lines and columns count from 1. */
export interface Position {
  start: number;
  end: number;
  line: number;
  column: number;
}

/** A repaired tree in document order. Always balanced; a void HTML element is a single open token. */
export interface Tokens {
  readonly length: number;
  readonly syntax: Syntax;
  /** Whether the input was JSON, which is read as XML: an element for each value, with its `path` and what it `holds`. */
  readonly isJson: boolean;
  /** The encoding's name in lower case, or null when the input was a string. */
  readonly encoding: string | null;
  /** Each token's `TokenKind`. */
  readonly kinds: Uint8Array;
  /** Each token's number in `symbolTable`. Interned on first use, since extraction never needs them. */
  readonly symbols: Int32Array;
  readonly symbolTable: SymbolTable;
  /** The enclosing element's open token, -1 at the top. A close token has the same parent as its open token. */
  readonly parents: Int32Array;
  /** An open token's close token. Void elements, close tokens and text point at themselves. */
  readonly ends: Int32Array;
  /** Null for a tag that the parser implied, and without the `positions` option. */
  position(i: number): Position | null;
  /** The tag name of an open or close token, in lower case for HTML and as written for XML; '' for text. */
  name(i: number): string;
  /** A text token's text, with white space collapsed and trimmed; '' for tags. */
  text(i: number): string;
  /** The first UTF-16 unit of that text, or NaN. It is mostly had without decoding the text. */
  initial(i: number): number;
  attribute(i: number, name: string): string | undefined;
  /** Whether an attribute has this value. Most others are told from it without being decoded. */
  hasAttribute(i: number, name: string, value: string): boolean;
  attributes(i: number): readonly Attribute[];
  /** The first open token of a tag from `from` on, or -1. */
  nextElement(name: string, from: number): number;
  /** The distinct stable class names of an open token, sorted. */
  classes(i: number): readonly string[];
  /** The unparsed content of a script or style element, or the exact text of a JSON value; '' otherwise, and if its source is longer than `maxLength`. */
  rawText(i: number, maxLength?: number): string;
  /** Inside a `pre`: a text as it was written, with the white space in and around it; or the white space between a tag and the tag before. '' elsewhere. */
  verbatim(i: number): string;
  /** Whether this element itself is not shown. Its ancestors and style sheets are not consulted. */
  isHidden(i: number): boolean;
  /** Whether white space stands between this token and the one before it. */
  hasSpaceBefore(i: number): boolean;
}
