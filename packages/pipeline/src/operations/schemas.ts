// The shapes that several operations share.
import { type Data, type Examples, type Field, type FieldRepair, parseWrapper, type Wrapper } from '@ternary/wrapper';
import { z } from 'zod';

export const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();

/** The database's ids have 31 bits. */
export const id = z.int32().min(0);

export const siteKey = { site: z.union([id, z.string().min(1)]).describe('Its id, or a part of its address.') };
export const tableKey = { ...siteKey, table: z.string() };

export const stretch = (limit: number) => ({ offset: id.default(0), limit: z.int().min(0).max(1000).default(limit) });

export const typing = {
  typed: z.boolean().optional().describe('Give numbers, money, dates and booleans in place of their text.'),
  locale: z
    .string()
    .regex(/^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i, 'Give a language tag such as de or en-GB')
    .optional()
    .describe("How to read values such as 1.234 and 03/04/2025. Default: the pages' language."),
};

const jsonObject = z.record(z.string(), z.unknown());

export const data = jsonObject.describe('By field: a text, null, a list or an object.') as z.ZodType<Data, unknown>;
export const examples = data as z.ZodType<Examples, unknown>;

export const wrapper = z
  .looseObject({ format: z.string(), version: z.number() })
  .meta({ id: 'Wrapper', description: 'The content of a wrapper file.' }) as unknown as z.ZodType<Wrapper, unknown>;

/** A wrapper from a request gets every check that one from a file does. */
export function checkedWrapper(given: Wrapper): Wrapper {
  return parseWrapper(JSON.stringify(given));
}

export const option = z.string().optional().describe('The option at fault, or the one that is the way out.');

export const notice = z
  .object({
    code: z.string(),
    message: z.string(),
    source: z.string().optional(),
    field: z.string().optional(),
    option,
  })
  .meta({ id: 'Notice' });

export type Notice = z.output<typeof notice>;

export interface FieldShape {
  readonly name: string;
  /** `values` is a list of texts, `records` a list of objects with `fields`, and `group` one such object. */
  readonly type: Field['type'];
  readonly fields?: readonly FieldShape[];
}

const fieldShape: z.ZodType<FieldShape> = z
  .object({
    name: z.string(),
    type: z.enum(['value', 'values', 'records', 'group']),
    fields: z.array(z.lazy(() => fieldShape)).optional(),
  })
  .meta({ id: 'Field' });

export const fieldShapes = list(fieldShape);

export function shapesOf(fields: readonly Field[]): FieldShape[] {
  return fields.map((field) => ({
    name: field.name,
    type: field.type,
    ...('fields' in field && { fields: shapesOf(field.fields) }),
  }));
}

export const status = z.enum(['ok', 'drifted', 'unmatched', 'stale']);

export const lastSeen = z.string().optional().describe('Of a row that is kept from an earlier run: when it was read.');

export const result = z
  .object({
    source: z.string().nullable(),
    status,
    lastSeen,
    data,
    confidence: z.record(z.string(), z.number()),
    warnings: z.array(z.object({ field: z.string().nullable(), code: z.string(), message: z.string(), option })),
  })
  .meta({ id: 'Result' });

export const pageRecord = z.object({ ...result.shape, page: z.int() });

export const origin = z.enum(['learnt', 'taught', 'given', 'repaired', 'edited']);

export const place = z
  .object({ field: z.string(), items: list(z.int()), from: z.int(), to: z.int() })
  .meta({ id: 'Place', description: 'A value stands on the tokens from `from` up to, but not on, `to`.' });

export const fieldRepair = z
  .object({
    name: z.string(),
    placedBy: (z.string() as z.ZodType<NonNullable<FieldRepair['placedBy']>>).nullable(),
    confidence: z.number(),
    before: list(z.string()),
    after: list(z.string()),
  })
  .meta({ id: 'FieldRepair' });
