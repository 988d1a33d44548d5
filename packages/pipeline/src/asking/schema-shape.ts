import type { Schema, SchemaField } from '@ternary/schemas';
import * as z from 'zod';

const flag = z.boolean().optional();

/** A schema as a site stores it. The wrapper that is made of it checks the types of its values. */
export const schemaShape: z.ZodType<Schema> = z
  .object({
    name: z.string().min(1),
    fields: z
      .array(
        z.object({
          name: z.string().min(1),
          kind: z.string().optional(),
          valueType: (z.string() as z.ZodType<NonNullable<SchemaField['valueType']>>).optional(),
          many: flag,
          hints: z.array(z.string()).readonly().optional(),
          isRequired: flag,
          isIncidental: flag,
        }),
      )
      .readonly(),
  })
  .meta({ id: 'Schema' });
