// A record from one page.
import type { ContentTemplate, PageSource } from '@ternary/page';
import { type Tokens, tokenize } from '@ternary/tokenizer';
import { KINDS } from './kinds/index.js';
import { Reading } from './reading.js';
import { type Schema, schemaNamed } from './schemas.js';

export interface PageRecord {
  /** By field. Null for what the page does not have. */
  readonly data: Record<string, string | null>;
  /** By field, from 0 to 1. */
  readonly confidence: Record<string, number>;
}

export interface RecordOptions extends Omit<PageSource, 'content'> {
  /** What `contentTemplateOf` has learnt of the page's template. */
  readonly template?: ContentTemplate;
}

/** For a page that is tokenized already. */
export function recordOf(
  schema: Schema,
  tokens: Tokens,
  page: PageSource = {},
  template?: ContentTemplate,
): PageRecord {
  const reading = new Reading(tokens, page, template);
  const findings = schema.fields.map(({ name, kind }) => [name, KINDS[kind](reading)] as const);
  return {
    data: Object.fromEntries(findings.map(([name, found]) => [name, found?.value ?? null])),
    confidence: Object.fromEntries(
      findings.map(([name, found]) => [name, Math.round(100 * (found?.confidence ?? 0)) / 100]),
    ),
  };
}

/** Throws a `SchemaError` for an unknown schema, and a `TokenizerError` for what is no page. */
export function readRecord(schema: string, content: string | Uint8Array, options: RecordOptions = {}): PageRecord {
  const { url, contentType, template } = options;
  return recordOf(schemaNamed(schema), tokenize(content, { contentType }), { content, url, contentType }, template);
}
