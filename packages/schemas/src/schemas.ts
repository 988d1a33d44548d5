// The standard schemas. A schema is a list of named kinds.
import type { ColumnType } from '@ternary/values';
import { SchemaError } from './errors.js';
import type { KindName } from './kinds/index.js';

export interface SchemaField {
  readonly name: string;
  readonly kind: KindName;
  readonly valueType: ColumnType;
  /** A page without it is not of this schema. */
  readonly isRequired?: boolean;
  /** Many pages have none, so a doubt about it is none about the page. */
  readonly isIncidental?: boolean;
}

export interface Schema {
  readonly name: string;
  readonly fields: readonly SchemaField[];
}

const SCHEMAS: readonly Schema[] = [
  {
    name: 'article',
    fields: [
      { name: 'title', kind: 'title', valueType: 'text' },
      { name: 'author', kind: 'author', valueType: 'text', isIncidental: true },
      { name: 'date', kind: 'date', valueType: 'date', isIncidental: true },
      { name: 'text', kind: 'text', valueType: 'text', isRequired: true },
      { name: 'markdown', kind: 'markdown', valueType: 'text' },
    ],
  },
];

export const SCHEMA_NAMES: readonly string[] = SCHEMAS.map(({ name }) => name);

export function schemaNamed(name: string): Schema {
  const schema = SCHEMAS.find((each) => each.name === name);
  if (schema) return schema;
  throw new SchemaError(
    'unknown-schema',
    `There is no schema named "${name}". The schemas are: ${SCHEMA_NAMES.join(', ')}.`,
  );
}
