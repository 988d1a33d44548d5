// What `extractBySchema` makes of one arrival, on whichever core.
import { recordOf, type Schema, type SchemaField } from '@ternary/schemas';
import type { ExtractOptions, Warning } from '@ternary/wrapper';
import { type Arrival, unmatchedResult } from './arrival.js';
import type { Extraction } from './extractor.js';
import { languageOf } from './language.js';
import { type PageFile, readPageFile } from './page-file.js';
import { readTokens } from './page-tokens.js';

/** A value with less is more likely wrong than right. */
const SURE_CONFIDENCE = 0.5;

export function fieldsOf({ fields }: Schema): (Pick<SchemaField, 'name' | 'valueType'> & { type: 'value' })[] {
  return fields.map(({ name, valueType }) => ({ name, type: 'value', valueType }));
}

export function schemaReaderOf(setup: {
  schema: Schema;
  options: ExtractOptions;
}): (given: Arrival | PageFile) => Extraction {
  const { schema, options } = setup;
  const unread = (source: string, code: string, message: string, option?: string) => ({
    result: unmatchedResult(source, code, message, fieldsOf(schema), option),
    readable: false,
  });
  return (given) => {
    const arrival = given.type === 'file' ? readPageFile(given) : given;
    if (arrival.type !== 'page') return unread(arrival.source, arrival.reason, arrival.message, arrival.option);
    const { page } = arrival;
    const tokens = readTokens(page, options);
    if (tokens instanceof Error) return unread(page.source, tokens.code, tokens.message, tokens.option);

    const { data, confidence } = recordOf(schema, tokens, page);
    const missing = schema.fields.filter(({ name, isRequired }) => isRequired && data[name] === null);
    const warnings: Warning[] = missing.map(({ name }) => ({
      field: name,
      code: 'lost',
      message: 'The page has none.',
    }));
    for (const { name } of schema.fields.filter((field) => data[field.name] !== null)) {
      if (confidence[name] < (options.minConfidence ?? 0)) {
        data[name] = null;
        warnings.push({
          field: name,
          code: 'low-confidence',
          message: `Left empty, with a confidence of ${confidence[name]}.`,
        });
      } else if (confidence[name] < SURE_CONFIDENCE) {
        warnings.push({
          field: name,
          code: 'uncertain',
          message: `This is a guess, with a confidence of ${confidence[name]}.`,
        });
      }
    }
    const status = missing.length > 0 ? 'unmatched' : warnings.length > 0 ? 'drifted' : 'ok';
    return {
      result: { source: page.source, status, data, confidence, warnings },
      readable: true,
      lang: languageOf(page.content),
    };
  };
}
