// What TypeScript knows of the records that a schema gives.
import type { STANDARD_FIELDS } from '@ternary/schemas';
import type { Money, Result, Stock, TypedValue } from '@ternary/wrapper';

type Standard = typeof STANDARD_FIELDS;
type Bare<Marked> = Marked extends `${infer Name}${'!' | '?'}` ? Name : Marked;

/** The standard schemas' fields that are lists. */
type ListName = 'images' | 'variants' | 'ingredients' | 'instructions' | 'authors' | 'cast' | 'genres';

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
  // The values decide the types of these.
  rating: TypedValue;
  prep_time: TypedValue;
  cook_time: TypedValue;
  total_time: TypedValue;
  duration: TypedValue;
  opening_hours: TypedValue;
}

type ValueOf<Name, IsTyped> = Name extends ListName
  ? string[]
  : (IsTyped extends true ? (Name extends keyof TypedFields ? TypedFields[Name] : never) : never) | string | null;

type AnyValue<IsTyped> = IsTyped extends true ? TypedValue : string | string[] | null;

type DataOf<Source, IsTyped extends boolean = false> = Source extends keyof Standard
  ? { [Name in Bare<Standard[Source][number]>]: ValueOf<Name, IsTyped> }
  : Record<Source extends readonly (infer Name extends string)[] ? Name : string, AnyValue<IsTyped>>;

export interface SchemaResult<Source, IsTyped extends boolean = false> extends Omit<Result, 'data' | 'confidence'> {
  readonly data: DataOf<Source, IsTyped>;
  readonly confidence: Record<keyof DataOf<Source, IsTyped>, number>;
}
