// The truth.json of a benchmark, in which every value is a list of texts.
import { join } from 'node:path';
import { isObject } from '@ternary/pipeline/internal';
import type { Examples } from '@ternary/wrapper';
import jsonc, { type ParseError } from 'jsonc-parser';
import * as z from 'zod';
import { CliError } from '../failure.js';

const values = z.record(z.string(), z.array(z.string()));
const pages = z.record(
  z.string(),
  z
    .object({ values: values.optional(), records: z.array(values).optional(), sameEntity: z.boolean().optional() })
    .refine((page) => page.values ?? page.records, 'Give "values" or "records"'),
);
const truth = z
  .object({ fields: z.array(z.string()), pages: pages.optional(), before: pages.optional(), after: pages.optional() })
  .refine((all) => all.pages ?? (all.before && all.after), 'Give "pages", or both "before" and "after"');

/** Where the records of a page go among its labels. */
const LIST_NAME = 'items';

export interface LabelledFile {
  source: string;
  labels: Examples;
}

/** As a user would type them, since teaching takes a field's type from its examples: one text is not a list. */
function labelsOf(given: z.infer<typeof values>, fields: readonly string[]): Examples {
  return Object.fromEntries(
    fields.map((field) => {
      const texts = Object.hasOwn(given, field) ? given[field] : [];
      return [field, texts.length > 1 ? texts : (texts[0] ?? null)];
    }),
  );
}

/** Undefined if the text is not of this form, and so may be an examples file. */
export function parseTruth(
  text: string,
  path: string,
  folder: string,
): { pages: LabelledFile[]; redesigned?: LabelledFile[] } | undefined {
  // A wrapper has "fields" too, but they are objects.
  if (!/"fields"\s*:\s*\[\s*"/.test(text)) return undefined;
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = jsonc.parse(text, errors, { allowTrailingComma: true });
  } catch {
    // Nested too deeply, which the reader of examples explains.
  }
  if (errors.length > 0 || !isObject(json) || !Array.isArray(json.fields)) return undefined;
  const { data, error } = truth.safeParse(json);
  if (error) {
    const [{ path: keys, message }] = error.issues;
    throw new CliError('failed', `${path}${keys.length > 0 ? `, at ${keys.join(' > ')}` : ''}: ${message}.`);
  }
  const filesIn = (subfolder: 'pages' | 'before' | 'after'): LabelledFile[] =>
    Object.entries(data[subfolder] ?? {})
      // Its values could be found again just by remembering them.
      .filter(([, { sameEntity }]) => !(subfolder === 'after' && sameEntity))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, page]) => ({
        source: join(folder, subfolder, name),
        labels: page.records
          ? { [LIST_NAME]: page.records.map((record) => labelsOf(record, data.fields)) }
          : labelsOf(page.values ?? {}, data.fields),
      }));
  return data.pages ? { pages: filesIn('pages') } : { pages: filesIn('before'), redesigned: filesIn('after') };
}
