// A schema is a list of named fields, each of a known kind or of none. It is plain JSON.
import type { ColumnType } from '@ternary/values';
import { SchemaError } from './errors.js';
import { KINDS } from './kinds/catalogue.js';
import { SHAPE_TYPES } from './kinds/shapes.js';
import { kindNamed, plainWordsOf } from './kinds/terms.js';

export interface SchemaField {
  readonly name: string;
  /** Without one, the field is found by its name and its hints alone. */
  readonly kind?: string;
  /** Without one, the values decide. */
  readonly valueType?: ColumnType;
  /** Its value is a list. */
  readonly many?: boolean;
  /** Further labels that a page may have for it, or a sentence that describes it. */
  readonly hints?: readonly string[];
  /** A page without it is not of this schema. */
  readonly isRequired?: boolean;
  /** Many pages have none, so a doubt about it is none about the page. */
  readonly isIncidental?: boolean;
}

export interface Schema {
  readonly name: string;
  readonly fields: readonly SchemaField[];
}

/** Whether a field is the page's main content, which is no choice among candidates. */
export const isContent = ({ kind }: SchemaField): boolean => kind === 'text' || kind === 'markdown';

/** A name in the plural asks for a list where a page has several: `authors`. `reviews` and `pages` are counts. */
function isMany(name: string, kind: string): boolean {
  const isPlural = /[^s]s$/i.test(name) && !kind.endsWith('s');
  if (/^(name|term)$/.test(KINDS[kind].shape) && isPlural) return true;
  return KINDS[kind].many;
}

/** A kind that this release does not know is as none. */
export function fieldOfKind(name: string, kind: string): SchemaField {
  if (!Object.hasOwn(KINDS, kind)) return fieldNamed(name);
  const valueType = SHAPE_TYPES[KINDS[kind].shape];
  return { name, kind, ...(valueType && { valueType }), ...(isMany(name, kind) && { many: true }) };
}

/** A field with the kind that its name means, or else one of its hints. */
export function fieldNamed(name: string, hints: readonly string[] = []): SchemaField {
  const kind = [name, ...hints].map(kindNamed).find(Boolean);
  const hinted = hints.length > 0 && { hints };
  if (kind) return { ...fieldOfKind(name, kind), ...hinted };
  // `shipping_price` is not the price, but it is money. `subject_area` is no area.
  const head = kindNamed(plainWordsOf(name).at(-1) ?? '');
  const valueType = head && SHAPE_TYPES[KINDS[head].shape];
  return { name, ...(valueType && valueType !== 'text' && valueType !== 'measure' && { valueType }), ...hinted };
}

export function schemaOfNames(names: readonly string[]): Schema {
  return { name: 'records', fields: names.map((name) => fieldNamed(name)) };
}

/** `!` marks a field that is required, and `?` one that is incidental. */
export const STANDARD_FIELDS = {
  article: ['title', 'author?', 'date?', 'text!', 'markdown'],
  product: [
    'name!',
    'price',
    'old_price?',
    'currency?',
    'sku?',
    'gtin?',
    'brand?',
    'availability?',
    'rating?',
    'rating_scale?',
    'review_count?',
    'description?',
    'images?',
    'variants?',
  ],
  recipe: [
    'name!',
    'author?',
    'description?',
    'ingredients!',
    'instructions',
    'servings?',
    'prep_time?',
    'cook_time?',
    'total_time?',
    'rating?',
    'rating_scale?',
    'image?',
  ],
  job: ['title!', 'company', 'location', 'date_posted?', 'employment_type?', 'salary?', 'description?'],
  event: ['name!', 'date', 'time?', 'doors?', 'venue?', 'price?', 'organizer?', 'description?', 'image?'],
  book: ['title!', 'authors', 'isbn?', 'publisher?', 'date?', 'pages?', 'format?', 'price?', 'description?', 'image?'],
  movie: [
    'title!',
    'year?',
    'director?',
    'cast?',
    'genres?',
    'duration?',
    'content_rating?',
    'rating?',
    'rating_scale?',
    'description?',
    'image?',
  ],
  place: [
    'name!',
    'address',
    'phone?',
    'website?',
    'category?',
    'opening_hours?',
    'rating?',
    'rating_scale?',
    'description?',
  ],
} as const;

export type SchemaName = keyof typeof STANDARD_FIELDS;

export const SCHEMA_NAMES: readonly string[] = Object.keys(STANDARD_FIELDS);

/** The name of a schema that every page is of. */
export const ANY_PAGE = 'page';

/** For pages that a user names one by one. There `article` is any page with text: a thread, a listing, a manual. */
export const forGivenPages = (schema: Schema): Schema =>
  schema.name === 'article' ? { ...schema, name: ANY_PAGE } : schema;

const standard = new Map<string, Schema>();

export function schemaNamed(name: string): Schema {
  const known = standard.get(name);
  if (known) return known;
  if (!Object.hasOwn(STANDARD_FIELDS, name))
    throw new SchemaError(
      'unknown-schema',
      `There is no schema named "${name}". The schemas are: ${SCHEMA_NAMES.join(', ')}.`,
    );
  const fields = STANDARD_FIELDS[name as SchemaName].map((marked) => ({
    ...fieldNamed(marked.replace(/[!?]$/, '')),
    ...(marked.endsWith('!') && { isRequired: true }),
    ...(marked.endsWith('?') && { isIncidental: true }),
  }));
  standard.set(name, { name, fields });
  return schemaNamed(name);
}

/** Whether one of these standard schemas has a field of the kind. */
export const isKindOf = (schemas: readonly string[], kind: string): boolean =>
  schemas.some((name) => schemaNamed(name).fields.some((field) => field.kind === kind));
