import { schemaNamed } from '@ternary/schemas';
import type { Arrival } from './arrival.js';
import { type ExtractPagesOptions, extractEach } from './extract-pages.js';
import type { Extraction } from './extractor.js';
import type { PageFile } from './page-file.js';
import { fieldsOf, schemaReaderOf } from './schema-reader.js';

/** The fields of a standard schema, as an encoder takes them. Throws a `SchemaError` if there is none of that name. */
export function schemaFields(name: string): ReturnType<typeof fieldsOf> {
  return fieldsOf(schemaNamed(name));
}

/** Reads each page alone, with no wrapper. Exactly one result for each arrival, in order. */
export function extractBySchema(
  name: string,
  arrivals: AsyncIterable<Arrival | PageFile> | Iterable<Arrival | PageFile>,
  options: ExtractPagesOptions = {},
): AsyncGenerator<Extraction> {
  const { maxBytes, maxDepth, minConfidence } = options;
  const setup = { schema: schemaNamed(name), options: { maxBytes, maxDepth, minConfidence } };
  const chore = { name: 'schema', perform: schemaReaderOf(setup), setup: () => setup };
  return extractEach(chore, fieldsOf(setup.schema), arrivals, options);
}
