// What `extractBySchema` makes of one arrival, on whichever core.
import { recordOf, type Schema, type SchemaField } from '@ternary/schemas';
import { decode } from '@ternary/tokenizer';
import type { ExtractOptions, Warning } from '@ternary/wrapper';
import { type Arrival, unmatchedResult } from './arrival.js';
import type { Extraction } from './extractor.js';
import { languageOf } from './language.js';
import { type PageFile, readPageFile } from './page-file.js';
import { readTokens } from './page-tokens.js';

/** A value with less is more likely wrong than right. */
const SURE_CONFIDENCE = 0.5;

/** Enough to get past leading white space. */
const SNIFFED_LENGTH = 256;

/** JSON has no main content, though the tokenizer would take all of it for one text. */
function isJson(content: string | Uint8Array): boolean {
  const textOf = (some: string | Uint8Array) => (typeof some === 'string' ? some : decode(some).text).trimStart();
  if (!/^[{[]/.test(textOf(content.slice(0, SNIFFED_LENGTH)))) return false;
  try {
    JSON.parse(textOf(content));
    return true;
  } catch {
    return false;
  }
}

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
    if (isJson(page.content))
      return unread(page.source, 'not-markup', 'The input is JSON, not HTML or XML. Leave it out.');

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
    const isInDoubt = schema.fields.some(
      ({ name, isIncidental }) => !isIncidental && warnings.some(({ field }) => field === name),
    );
    const status = missing.length > 0 ? 'unmatched' : isInDoubt ? 'drifted' : 'ok';
    return {
      result: { source: page.source, status, data, confidence, warnings },
      readable: true,
      lang: languageOf(page.content),
    };
  };
}
