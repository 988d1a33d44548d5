// The shapes that several operations share.
import type { StoredTable } from '@ternary/store';
import { COLUMN_TYPES, type ColumnType } from '@ternary/values';
import {
  type Data,
  type Examples,
  type Field,
  type FieldEdits,
  type FieldRepair,
  type Place,
  parseWrapper,
  type Result,
  rowListOf,
  type Wrapper,
} from '@ternary/wrapper';
import * as z from 'zod';
import type { NoticeCode } from '../errors.js';
import type { ChangedRows } from '../upkeep/changed-rows.js';
import type { Marked } from '../upkeep/keep-marks.js';
import type { ObjectSchema, Shape } from './operation.js';

export type Nothing = Record<string, never>;
export type SiteKey = { site: number | string };
export type TableKey = SiteKey & { table: string };
export type Stretch = { offset: number; limit: number };
export type Typing = { typed?: boolean; locale?: string };
export type Notice = {
  code: NoticeCode | (string & {});
  message: string;
  source?: string;
  field?: string;
  option?: string;
};
export type PageRecord = Result & { page: number };

export const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();

/** The database's ids have 31 bits. */
export const id: z.ZodInt32 = z.int32().min(0);

export const siteKey: Shape<SiteKey> = {
  site: z.union([id, z.string().min(1)]).describe('Its id, or a part of its address.'),
};
export const tableKey: Shape<TableKey> = { ...siteKey, table: z.string() };

export const stretch = (limit: number): Shape<Stretch> => ({
  offset: id.default(0),
  limit: z.int().min(0).max(1000).default(limit),
});

export const words: z.ZodOptional<z.ZodString> = z
  .string()
  .max(1000)
  .optional()
  .describe('Only those that have all of these words, or parts of words.');

export const typing: Shape<Typing> = {
  typed: z
    .boolean()
    .optional()
    .describe('Give numbers, money, measures, dates, booleans and stock in place of their text.'),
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

export const option: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe('The option at fault, or the one that is the way out.');

export const notice: ObjectSchema<Notice> = z
  .object({
    code: z.string(),
    message: z.string(),
    source: z.string().optional(),
    field: z.string().optional(),
    option,
  })
  .meta({ id: 'Notice' });

export interface FieldShape {
  readonly name: string;
  /** `values` is a list of texts, `records` a list of objects with `fields`, and `group` one such object. */
  readonly type: Field['type'];
  /** What its values are under `typed`. A field of wrapper format 1 does not say. */
  readonly valueType?: ColumnType;
  /** Its records are the table's rows. With no such list, the pages are. */
  readonly rows?: true;
  readonly fields?: readonly FieldShape[];
}

const fieldShape: z.ZodType<FieldShape> = z
  .object({
    name: z.string(),
    type: z.enum(['value', 'values', 'records', 'group']),
    valueType: z.enum(COLUMN_TYPES).optional(),
    rows: z.literal(true).optional().describe("Its records are the table's rows."),
    fields: z.array(z.lazy(() => fieldShape)).optional(),
  })
  .meta({ id: 'Field' });

export const fieldShapes: z.ZodType<readonly FieldShape[]> = list(fieldShape);

export function shapesOf(fields: readonly Field[], list: Field | null = rowListOf(fields) ?? null): FieldShape[] {
  return fields.map((field) => ({
    name: field.name,
    type: field.type,
    ...('valueType' in field && { valueType: field.valueType }),
    ...(field === list && { rows: true }),
    ...('fields' in field && { fields: shapesOf(field.fields, null) }),
  }));
}

export const status: z.ZodType<Result['status']> = z.enum(['ok', 'drifted', 'unmatched', 'stale']);

export const lastSeen: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe('Of a row that is kept from an earlier run: when it was read.');

export const result: ObjectSchema<Result> = z
  .object({
    source: z.string().nullable(),
    status,
    lastSeen,
    data,
    confidence: z.record(z.string(), z.number()),
    warnings: z.array(
      z.object({
        field: z.string().nullable(),
        code: z.string(),
        message: z.string(),
        option,
        value: (z.unknown() as z.ZodType<Data[string]>)
          .optional()
          .describe('What was left out for its low confidence.'),
      }),
    ),
  })
  .meta({ id: 'Result' });

export const pageRecord: ObjectSchema<PageRecord> = z.object({ ...result.shape, page: z.int() });

export const marked: z.ZodType<Marked> = z
  .strictObject({
    page: id,
    examples,
    pointers: z.record(z.string(), list(z.int().min(0))).optional(),
    file: z.string().optional(),
  })
  .meta({ id: 'Marked', description: 'What is said of a stored page.' });

export const origin: z.ZodType<StoredTable['origin']> = z.enum(['learnt', 'taught', 'given', 'repaired', 'edited']);

export const place: ObjectSchema<Place> = z
  .object({ field: z.string(), items: list(z.int()), from: z.int(), to: z.int() })
  .meta({ id: 'Place', description: 'A value stands on the tokens from `from` up to, but not on, `to`.' });

export const verdicts: Shape<Pick<FieldEdits, 'confirm' | 'retire'>> = {
  confirm: list(z.string()).optional().describe('Fields placed by likeness that are right. They lose their doubt.'),
  retire: list(z.string())
    .optional()
    .describe('Fields that the site no longer has. They stay, empty, with no warning.'),
};

export const fieldRepair: ObjectSchema<FieldRepair> = z
  .object({
    name: z.string(),
    placedBy: (z.string() as z.ZodType<NonNullable<FieldRepair['placedBy']>>).nullable(),
    unplaced: z.enum(['lost', 'gone', 'retired', 'deferred']).optional(),
    confidence: z.number(),
    judgedOn: z.int().describe('On how many pages it was judged that it was not learnt from.'),
    before: list(z.string()),
    after: list(z.string()),
  })
  .meta({ id: 'FieldRepair' });

export const changedRows: z.ZodType<readonly ChangedRows[]> = list(
  z.object({ field: z.string(), filled: z.int(), changed: z.int(), emptied: z.int() }),
).describe('For each field that was taught, how many rows have got a value, have another, and have lost theirs.');
