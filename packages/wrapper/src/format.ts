// The wrapper, exactly as it is stored. docs/reference/wrapper.md is generated from these comments.

import type { SchemaField } from '@ternary/schemas';
import type { ColumnType, Notation, Profile } from '@ternary/values';

export const FORMAT = 'ternary-wrapper';
export const VERSION = 2;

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
  /** The value ends before this. Words here and in `after` match their singular and plural too. */
  readonly before?: string;
  /** Of what is left, only the first number; or its one amount of money, if it has just one, and for a `price` only if that is no saving or rate; or all but the number that counts it, as in `2. Stir`. */
  readonly pick?: 'number' | 'amount' | 'price' | 'unnumbered';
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
  /** The value is this attribute of the marked element. `href` and `src` are made absolute, and `src` sees through lazy loading. */
  readonly attribute?: string;
  /** A number that is struck out gives way to the one that replaces it, unless `only` such are the value, or they are `kept` in it. */
  readonly struck?: 'only' | 'kept';
}

export interface ItemReading extends Reading {
  /** The text is several values, with this between them. */
  readonly split?: string;
  /** Items such as `For the sauce:` are values too, as they were in the examples. */
  readonly headings?: true;
}

/** What a rule counts for in its committee. */
export interface Standing {
  /** How much a value that it finds counts, from 0 to 1. */
  readonly weight: number;
  /** The share of the sample values that it found, when not all. The lower, the less its silence means. */
  readonly covers?: number;
  /** The share of imitated redesigns after which it still found the value. */
  readonly resilience?: number;
}

export interface ValueRule extends Reading, Standing {
  /** An expression that marks where the value starts. */
  readonly find: string;
  /** It has no vote. It finds another place where the examples stood, and a page on which that has another value gets a warning. */
  readonly rival?: true;
}

export interface Scope extends Reach {
  /** An expression that marks where the list starts. */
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

/** What is measured of a value or a list. Those up to `shown` are of its text, and the rest of its markup and place. */
export const TRAITS = [
  'length',
  'spread',
  'count',
  'digits',
  'counted',
  'money',
  'capitals',
  'sentence',
  'signs',
  'uniform',
  'shown',
  'link',
  'heading',
  'h1',
  'paragraph',
  'item',
  'ordered',
  'struck',
  'exposure',
  'lines',
  'partial',
  'headed',
  'place',
] as const;

export type Trait = (typeof TRAITS)[number];

/** What a field's values were like, for finding them where its rules fail. */
export interface Cues {
  /** The lengths and patterns of the values. */
  readonly profile: Profile;
  /** The mean of each trait that is not 0. */
  readonly traits: Readonly<Partial<Record<Trait, number>>>;
  /** The words that the markup called them by, each with its weight. */
  readonly names: Readonly<Record<string, number>>;
  /** The same for the labels and headings over them. */
  readonly labels: Readonly<Record<string, number>>;
  /** The labels of other things near them. A value under one of these is a neighbour's. */
  readonly neighbours: readonly string[];
  /** The words for the page's metadata that said the same, such as `title`. */
  readonly echoes: readonly string[];
  /** Their commonest words. */
  readonly words: readonly string[];
  /** The value's letters and digits, if all samples had the same. */
  readonly constant?: string;
}

/** What showed where a field is: values that the same pages had before, a person, only what its values are like, or the name that it was asked for by. */
export type PlacedBy = 'known-values' | 'person' | 'likeness' | 'name';

/**
 * Why a field has no rules of its own for a design. It may be there (`true`), the site no longer has it (`gone`), a
 * person gave it up (`retired`), or a repair left it to be recovered on each page as before (`deferred`).
 */
export type Unplaced = true | 'gone' | 'retired' | 'deferred';

/** How a field is found. */
interface Committee<Rule> {
  /** These decide while a page looks familiar. */
  readonly rules: readonly Rule[];
  /** These are looser, and are heard with the cues when it does not. */
  readonly reserve?: readonly Rule[];
  /** Without them, the field has only its rules. */
  readonly cues?: Cues;
  /** Not set for a field that was learnt without examples. */
  readonly placedBy?: PlacedBy;
  /** With `likeness` or `name`: how likely the place is the right one. No result is surer. */
  readonly confidence?: number;
  /** The rules are those of an earlier design, and are not run. A field that was never found has none. */
  readonly unplaced?: Unplaced;
}

interface FieldBase {
  /** The key in `data`. */
  readonly name: string;
  /** The share of the sample pages or records that had the field. */
  readonly fill: number;
  /** A page of a known layout may lack it without a warning, although every sample had it. */
  readonly optional?: true;
  /** The pages whose examples it follows, each by the end of its address. A later lesson must hold on them too. */
  readonly taughtOn?: readonly string[];
}

/** What a field's values are, and how they are written: `decimalMark` is `.` or `,`, and `dateOrder` is `dmy`, `mdy` or `ymd`. */
export interface Meaning extends Notation {
  /** One of the kinds of `@ternary/schemas`, such as `price`. */
  readonly kind?: string;
  /** `text`, `number`, `percent`, `money`, `measure`, `date`, `boolean` or `stock`. Without one, as in format 1, it is guessed from the results. */
  readonly valueType?: ColumnType;
  /** A person has set the type, so learning again keeps it. */
  readonly isTypeChosen?: true;
  /** JSON gives the values this type itself, so they have it in every export, typed or not. */
  readonly isTypeStated?: true;
}

/** What a schema says of a field. In a schema's layout, it takes the place of rules. */
export interface Sought {
  readonly sought?: Pick<SchemaField, 'name' | 'hints' | 'isRequired' | 'isIncidental'>;
}

export interface ValueField extends FieldBase, Meaning, Sought, Committee<ValueRule> {
  /** A text, or null. */
  readonly type: 'value';
  /** The text that stood before the value in the samples. */
  readonly label?: string;
  /** Each paragraph, item or row has a line, and code keeps its white space. */
  readonly blocks?: true;
  /** With `blocks`: the elements in it that have one of these classes are left out. */
  readonly without?: readonly string[];
  /** A few values, for a person to read. */
  readonly samples: readonly string[];
}

export interface ValuesField extends FieldBase, Meaning, Sought, Committee<ListRule> {
  /** A list of texts. */
  readonly type: 'values';
  /** The label that stood before the first item in the examples. */
  readonly label?: string;
  readonly samples: readonly string[];
}

export interface RecordsField extends FieldBase, Committee<ListRule> {
  /** A list of records, whose `fields` are sought within each. */
  readonly type: 'records';
  /** Of a list of the page: whether its records are the table's rows. With no such list, the pages are. */
  readonly rows?: boolean;
  readonly fields: readonly Field[];
}

/** Fields that the examples put in one object. */
export interface GroupField extends FieldBase {
  readonly type: 'group';
  readonly fields: readonly Field[];
}

export type Field = ValueField | ValuesField | RecordsField | GroupField;

export type RuledField = Exclude<Field, GroupField>;

/** A field that was found by its name with less confidence is wrong about one time in four, or more often. */
export const SURE_BY_NAME = 0.7;

/** Whether its place is in doubt until known values or a person confirm it. */
export function isGuess({ placedBy, confidence = 0 }: Pick<RuledField, 'placedBy' | 'confidence'>): boolean {
  return placedBy === 'likeness' || (placedBy === 'name' && confidence < SURE_BY_NAME);
}

export function isPlaced(field: Field): boolean {
  return field.type === 'group' ? field.fields.some(isPlaced) : !field.unplaced;
}

/** What the sample pages had besides their values. */
export interface Backdrop {
  /** Digests, end to end, of the texts that every one of them had. */
  readonly texts: string;
  /** The words that their markup had for parts with no value in them. */
  readonly names: readonly string[];
}

/** What tells a taught kind of page from others that were seen in nearly the same markup. */
export interface PageKind {
  /** Expressions for what every page of the kind had, and the others lacked. */
  readonly signs: readonly string[];
  /** Those of the signs that were around the headline or in the metadata, and so are said of the whole page. */
  readonly frame?: readonly string[];
  /** Expressions for what every page had just once, around a value. A list of such pages has it several times. */
  readonly single?: readonly string[];
  /** None of its pages was mostly a list of links. */
  readonly neverLists?: boolean;
  /** The patterns of its pages' addresses. A star stands for a number, or for a whole part. */
  readonly addresses: readonly string[];
  /** Expressions for what only other pages at such addresses had. */
  readonly others: readonly string[];
  /** The addresses of such other pages as had none of those. */
  readonly except?: readonly string[];
}

export interface Template {
  /** How many pages it was learnt from. */
  readonly pages: number;
  /** Expressions for what stood around the values on every one of them. */
  readonly landmarks: readonly string[];
  /** Expressions for what stood elsewhere on every one: the site's header, footer and menus. */
  readonly chrome?: readonly string[];
  /** An expression for the element that held each one's headline and values. A page with a run of them is a list page. */
  readonly subject?: string;
  readonly kind?: PageKind;
  /** The characters of text on the shortest of them, outside links, navigation and footer. */
  readonly size?: number;
  readonly backdrop?: Backdrop;
  /** The name of a schema. The layout then stands for no template, and takes the pages that no other knows. */
  readonly schema?: string;
}

/** The fields of one design of a template. */
export interface Layout {
  readonly fields: readonly Field[];
  readonly template: Template;
}

/** What was learnt about one template. It is plain JSON; treat it as read-only. */
export interface Wrapper extends Layout {
  readonly format: typeof FORMAT;
  readonly version: 1 | typeof VERSION;
  /** The designs that it read before it was repaired, the latest first. A page is read by the one that it is most like. */
  readonly earlier?: readonly Layout[];
}
