// The fields that a request asks for. No request names a file.
import type { Schema } from '@ternary/schemas';
import * as z from 'zod';
import { schemaOf, schemaOfFields } from '../asking/schema.js';
import type { Context } from './context.js';
import { OperationError } from './errors.js';
import type { Shape } from './operation.js';

export type Asked = { fields?: string[]; schema?: string | Record<string, unknown> };

export const asked: Shape<Asked> = {
  fields: z
    .array(z.string())
    .min(1)
    .optional()
    .describe('The fields to find, by any names, such as ["title", "price"].'),
  schema: z
    .union([z.string().max(8192), z.record(z.string(), z.unknown())], 'Give a name or an object')
    .optional()
    .describe(
      'In place of fields: product, article, recipe, job, event, book, movie or place; a JSON Schema; ' +
        "another site's wrapper; or SITE/TABLE of a scrape, such as 1/products.",
    ),
};

export async function schemaAsked({ fields, schema }: Asked, context: Context): Promise<Schema | undefined> {
  if (fields && schema !== undefined)
    throw new OperationError('invalid-request', 'Give either fields or a schema.', 'fields');
  if (schema === undefined) return fields && schemaOfFields(fields);
  if (typeof schema !== 'string') return schemaOf(schema);
  const [, site, table] = /^(.+)\/([^/.]+)$/.exec(schema) ?? [];
  if (!table) return schemaOf(schema);
  return schemaOf((await context.table({ site: /^\d{1,9}$/.test(site) ? Number(site) : site, table })).table.wrapper);
}
