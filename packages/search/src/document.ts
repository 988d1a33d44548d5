import { SearchError } from './errors.js';

/** A measure in the one unit that is used for all of its dimension, such as `g` for every weight. */
export interface Quantity {
  readonly amount: number;
  readonly unit: string;
}

/** A text with what it means for ranges and sorting: a number, or a date in ISO 8601. */
export interface TypedText {
  readonly text: string;
  readonly value: number | string;
  /** Of a measure. Sorting goes by this, and so does a range that names a unit. */
  readonly quantity?: Quantity;
}

export type FieldValue = string | number | boolean | TypedText;

export interface SearchDocument {
  /** Adding a document with the same id replaces this one. */
  readonly id: string;
  readonly title?: string;
  readonly text?: string;
  readonly url?: string;
  /** A tag such as `de` or `pt-BR`, which chooses the stemmer and the stop words. Default: `en`. */
  readonly lang?: string;
  /** Searched like the text, and also by name, as in `colour:red` and `price:<20`. */
  readonly fields?: Readonly<Record<string, FieldValue | readonly FieldValue[]>>;
  /** Labels for filters and facets, such as `site`. Their words match nothing. */
  readonly tags?: Readonly<Record<string, string>>;
  /** Further names for fields: with `{ price: 'Preis' }`, a filter, facet or order by `price` takes in its `Preis`. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** The lines of its text and fields that are headings, whose words count for more. */
  readonly headings?: readonly string[];
  /** Of a row of a list: the id of its page. Removing that id removes the row too. */
  readonly parent?: string;
  /** Keys of what it is about. A row is one hit with the page that has one of its keys, or else with the rows that have its first. */
  readonly subjects?: readonly string[];
}

export const textOf = (value: FieldValue): string => (typeof value === 'object' ? value.text : String(value));

/** Each field with its values. */
export function fieldsOf({ fields = {} }: SearchDocument): [string, FieldValue[]][] {
  return Object.entries(fields).map(([name, values]) => [name, [values].flat()]);
}

/** All that a document says besides its title, in pieces that no phrase runs across. */
export function passagesOf(document: SearchDocument): string[] {
  return [...fieldsOf(document).flatMap(([, values]) => values.map(textOf)), document.text ?? ''];
}

const isText = (value: unknown) => typeof value === 'string';
const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

function isFieldValue(value: unknown): boolean {
  if (!isRecord(value)) return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  const typed = value as Partial<TypedText>;
  const { quantity } = typed;
  if (quantity !== undefined && !(Number.isFinite(quantity?.amount) && typeof quantity.unit === 'string')) return false;
  return typeof typed.text === 'string' && (typeof typed.value === 'string' || Number.isFinite(typed.value));
}

function faultIn(document: SearchDocument): string | undefined {
  if (!isRecord(document) || typeof document.id !== 'string' || document.id === '') return 'It needs an id, as text';
  const name = (['title', 'text', 'url', 'lang', 'parent'] as const).find(
    (key) => !['string', 'undefined'].includes(typeof document[key]),
  );
  if (name) return `The ${name} of ${document.id} must be text`;
  const { fields = {}, tags = {}, aliases = {}, headings = [], subjects = [] } = document;
  if (!isRecord(fields) || !Object.values(fields).flat().every(isFieldValue))
    return `The fields of ${document.id} must be texts, numbers, booleans or lists of those`;
  if (!isRecord(tags) || !Object.values(tags).every(isText)) return `The tags of ${document.id} must be texts`;
  if (!isRecord(aliases) || !Object.values(aliases).every(isText)) return `The aliases of ${document.id} must be texts`;
  for (const [key, texts] of Object.entries({ headings, subjects }))
    if (!Array.isArray(texts) || !texts.every(isText)) return `The ${key} of ${document.id} must be a list of texts`;
  return undefined;
}

/** The document with only the keys that are stored. */
export function checked(document: SearchDocument): SearchDocument {
  const fault = faultIn(document);
  if (fault) throw new SearchError('invalid-document', `A document cannot be indexed. ${fault}.`);
  const { id, title, text, url, lang, fields, tags, aliases, headings, parent, subjects } = document;
  return { id, title, text, url, lang, fields, tags, aliases, headings, parent, subjects };
}
