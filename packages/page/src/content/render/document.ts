// What is left of markup once only its meaning counts. Plain text and Markdown are both written from it.

/** A piece of a line. Its text is `\n` for a line break, and the description of an image. */
export interface Run {
  readonly text: string;
  readonly style?: 'code' | 'strong' | 'emphasis' | 'struck';
  /** Addresses, as the page has them. */
  readonly link?: string;
  readonly image?: string;
}

export interface Cell {
  readonly parts: readonly Part[];
  readonly isHeader: boolean;
}

export interface Code {
  readonly type: 'code';
  readonly text: string;
  readonly language: string;
}

export type Part =
  | Code
  | { readonly type: 'paragraph' | 'term'; readonly runs: readonly Run[] }
  | { readonly type: 'heading'; readonly level: number; readonly runs: readonly Run[] }
  | { readonly type: 'quote'; readonly parts: readonly Part[] }
  /** `start` is the first number of an ordered list. */
  | { readonly type: 'list'; readonly start?: number; readonly items: readonly (readonly Part[])[] }
  /** The rows are equally long. A place that a cell spans, or that none takes, is undefined. */
  | { readonly type: 'table'; readonly rows: readonly (readonly (Cell | undefined)[])[] }
  | { readonly type: 'rule' };

/** The page that the tokens were made of. A `Page` of `@ternary/wrapper` is one. */
export interface PageSource {
  /** Links and images are made absolute against it. */
  readonly url?: string;
}

/** Control characters but for tab and line feed, Unicode's line separators, and the marks that reorder text. */
const CONTROLS = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function withoutControls(text: string): string {
  return /[^ -~]/.test(text) ? text.replace(CONTROLS, '') : text;
}
