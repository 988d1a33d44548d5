// What TypeScript knows of the records that a schema gives. A test holds it against what `ternary types` writes.
import type { STANDARD_FIELDS } from '@ternary/schemas';
import type { Measure, Money, Result, Stock } from '@ternary/wrapper';

type Standard = typeof STANDARD_FIELDS;
type Bare<Marked> = Marked extends `${infer Name}${'!' | '?'}` ? Name : Marked;
type StandardName = Bare<Standard[keyof Standard][number]>;

/** The standard schemas' fields that are lists. */
type ListName = 'images' | 'variants' | 'ingredients' | 'instructions' | 'authors' | 'cast' | 'genres';

/** Of a field whose values decide its type. */
type Undecided = number | boolean | Money | Measure;

/** Those whose typed values are no text. A value that cannot be read as its type stays text, with a warning. */
interface TypedFields {
  price: Money;
  old_price: Money;
  salary: Money;
  availability: Stock;
  review_count: number;
  rating_scale: number;
  servings: number;
  pages: number;
  year: number;
  prep_time: Measure;
  cook_time: Measure;
  total_time: Measure;
  duration: Measure;
  rating: Undecided;
  opening_hours: Undecided;
}

/** Unlike a plain `string`, it leaves the texts of `Stock` for an editor to offer. */
type Text<Typed> = [Stock] extends [Typed] ? string & {} : string;
type OrText<Typed, IsTyped> = IsTyped extends true ? Typed | Text<Typed> : string;

/** A name of a standard schema means the same in a list of names. Any other may come to be one value or several. */
type ValueOf<Name, IsTyped> = Name extends ListName
  ? string[]
  : Name extends StandardName
    ? OrText<Name extends keyof TypedFields ? TypedFields[Name] : never, IsTyped> | null
    : OrText<Undecided, IsTyped> | OrText<Undecided, IsTyped>[] | null;

type NamesOf<Source> = Source extends keyof Standard
  ? Bare<Standard[Source][number]>
  : Source extends readonly (infer Name extends string)[]
    ? Name
    : Source extends { readonly properties: infer Properties }
      ? keyof Properties & string
      : string;

/** The record of a standard schema's name, of a list of names, or of a JSON Schema, which may give a name any type. */
export type SchemaData<Source, IsTyped extends boolean = false> = {
  [Name in NamesOf<Source>]: ValueOf<Source extends string | readonly string[] ? Name : string, IsTyped>;
};

export interface SchemaResult<Source, IsTyped extends boolean = false> extends Result<SchemaData<Source, IsTyped>> {}
