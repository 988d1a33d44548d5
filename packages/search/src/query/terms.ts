// What a query is made of, once it has been read.
import type { Range } from './range.js';
import type { Span } from './snippet.js';

/** `should` only adds to the score. */
export type Demand = 'should' | 'must' | 'not';

interface Term {
  readonly demand: Demand;
  /** Where the query has it. One that comes from an option has none. */
  readonly span?: Span;
  readonly slip?: Slip;
}

/** Why a term may not do what was meant. */
export interface Slip {
  readonly message: string;
  /** What to write in the term's place. */
  readonly correction?: string;
  /** There is nothing wrong with the term if some document has this text. */
  readonly unlessFound?: string;
}

export interface TextTerm extends Term {
  readonly kind: 'text';
  readonly text: string;
  /** Whether its words must stand together. */
  readonly isPhrase: boolean;
  /** Whether its last word may go on. */
  readonly isPrefix: boolean;
  /** Whether it is written as an option of a command, as `-Fc` and `--clean` are. */
  readonly isOption?: boolean;
  /** A field, a tag, or `title`. */
  readonly field?: string;
}

export interface RangeTerm extends Term, Range {
  readonly kind: 'range';
  readonly field: string;
  /** Of a bare value, as in `size:42`: the field may also have it as a word. */
  readonly orText?: string;
  /** Of `size:10-12`: it is a range only if the field has this text nowhere. */
  readonly unlessText?: string;
}

/** A whole value, letter for letter. */
export interface ExactTerm extends Term {
  readonly kind: 'exact';
  readonly field: string;
  readonly text: string;
}

/** A filter that cannot be read. No document passes it. */
export interface FaultyTerm extends Term {
  readonly kind: 'faulty';
  readonly field: string;
  readonly slip: Slip;
}

export type QueryTerm = TextTerm | RangeTerm | ExactTerm | FaultyTerm;

export function plainTerm(text: string): TextTerm {
  return { kind: 'text', demand: 'should', text, isPhrase: false, isPrefix: false };
}

/** Its escapes also keep a quote that was left open earlier in the query from closing on it. */
const quoted = (text: string) => `"${text.replace(/["\\]|^[^\S\n]|=$/g, '\\$&').replaceAll('\n', '\\n')}"`;

export const unescaped = (text: string): string => text.replace(/\\(.)/gs, (_, next) => (next === 'n' ? '\n' : next));

/** A field's name as a query must have it. */
export const writtenNameOf = (name: string): string => (/^[\p{L}_][\p{L}\p{N}_.-]*$/u.test(name) ? name : quoted(name));

/** What to add to a query, to keep only the documents that have this very value. */
export const exactFilterOf = (name: string, value: string): string => `${writtenNameOf(name)}:=${quoted(value)}`;
