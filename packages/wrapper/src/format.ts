// The wrapper, exactly as it is stored. docs/wrapper-format.md describes it for users.

export const FORMAT = 'ternary-wrapper';
export const VERSION = 1;

/**
 * How far a match reaches from its mark: over the marked element or text (the default), to the end of
 * the line that a reader sees, or over the following siblings.
 */
export type Extent = 'line' | 'siblings';

/** A stretch of a page. */
export interface Reach {
  readonly extent?: Extent;
  /** An expression run from the mark on; the stretch ends before what it marks. */
  readonly until?: string;
}

/** The words of a text that are the value. */
export interface Part {
  /** Each is sought in turn, and the value starts after the last. */
  readonly after?: readonly string[];
  readonly before?: string;
  /** Of what is left, only the first number; or its one amount of money, if it has just one; or all but the number that counts it, as in `2. Stir`. */
  readonly pick?: 'number' | 'amount' | 'unnumbered';
}

/** The JSON in a page's scripts: its linked data, or its framework's state. */
export type SourceName = 'json-ld' | 'state';

export const SOURCES: readonly SourceName[] = ['json-ld', 'state'];

/** What a rule runs on. */
export interface Source {
  /** Without one, the page's markup. */
  readonly source?: SourceName;
}

/** How to get from a mark to a value. */
export interface Reading extends Reach, Part, Source {
  readonly attribute?: string;
}

export interface ItemReading extends Reading {
  /** The text is several values, with this between them. */
  readonly split?: string;
}

/** What a rule counts for in its committee. */
export interface Standing {
  /** How much a value that it finds counts, from 0 to 1. */
  readonly weight: number;
  /** The share of the sample values that it found, when not all. The lower, the less its silence means. */
  readonly covers?: number;
}

export interface ValueRule extends Reading, Standing {
  readonly find: string;
}

export interface Scope extends Reach {
  readonly find: string;
}

export interface ListRule extends ItemReading, Standing {
  /** Where the list is. Without one, it is anywhere in the page or record. */
  readonly scope?: Scope;
  /** Marks the start of the next item, and is applied again after each. */
  readonly each: string;
  /** An item in which this marks anything is left out. */
  readonly except?: string;
}

interface FieldBase {
  readonly name: string;
  /** The share of the sample pages or records that had the field. */
  readonly fill: number;
}

export interface ValueField extends FieldBase {
  readonly type: 'value';
  /** The text that stood before the value in the samples. */
  readonly label?: string;
  readonly samples: readonly string[];
  readonly rules: readonly ValueRule[];
}

export interface ValuesField extends FieldBase {
  readonly type: 'values';
  readonly samples: readonly string[];
  readonly rules: readonly ListRule[];
}

export interface RecordsField extends FieldBase {
  readonly type: 'records';
  readonly rules: readonly ListRule[];
  readonly fields: readonly Field[];
}

/** Fields that the examples put in one object. */
export interface GroupField extends FieldBase {
  readonly type: 'group';
  readonly fields: readonly Field[];
}

export type Field = ValueField | ValuesField | RecordsField | GroupField;

export interface Template {
  /** How many pages it was learnt from. */
  readonly pages: number;
  /** Expressions for what stood around the values on every one of them. */
  readonly landmarks: readonly string[];
}

/** What was learnt about one template. It is plain JSON; treat it as read-only. */
export interface Wrapper {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly fields: readonly Field[];
  readonly template: Template;
}
