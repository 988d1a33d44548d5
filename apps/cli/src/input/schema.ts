// What `--fields` and `--schema` ask for.
import { existsSync, statSync } from 'node:fs';
import { schemaOf } from '@ternary/pipeline';
import { schemaOfFields } from '@ternary/pipeline/internal';
import { SCHEMA_NAMES, type Schema } from '@ternary/schemas';
import { CliError } from '../failure.js';
import type { LimitFlags, SchemaFlags } from '../flags.js';
import { worded } from '../terminal/option-flags.js';
import { readLocal } from './read-pages.js';

/** In `--fields title, price`, the shell makes a page of `price`. */
function checkCommas(words: readonly string[]): void {
  const [names = '', next = ''] = words.slice(words.lastIndexOf('--fields') + 1);
  if (names.endsWith(',') && /^[\p{L}_][\p{L}\p{N}_,]*$/u.test(next) && !existsSync(next))
    throw new CliError(
      'usage',
      `A space ends --fields before "${next}". Put no space after a comma, or quote all the names.`,
    );
}

export async function readSchema({
  fields,
  schema,
  maxPageSize,
}: SchemaFlags & LimitFlags): Promise<Schema | undefined> {
  if (fields) checkCommas(process.argv);
  if (!schema) return fields && schemaOfFields(fields);
  // A folder of saved pages may well be called `product`.
  if (SCHEMA_NAMES.includes(schema.toLowerCase())) return schemaOf(schema);
  if (!existsSync(schema) && schema.includes(','))
    throw new CliError('usage', `--schema takes a name or a file. For a list of fields, give --fields ${schema}.`);
  if (/^https?:\/\//i.test(schema)) throw new CliError('usage', '--schema takes a name or a file, and no address.');
  if (!existsSync(schema) && !/[./\\]/.test(schema)) return schemaOf(schema);
  if (existsSync(schema) && statSync(schema).isDirectory())
    throw new CliError(
      'usage',
      `--schema takes a name or a file, and ${schema} is a folder. Name the schema before the pages.`,
    );
  const arrival = await readLocal({ kind: 'file', source: schema }, maxPageSize, schema);
  if (arrival.type !== 'page') throw new CliError('failed', `The schema cannot be read. ${worded(arrival)}`);
  const { parseSchema } = await import('./schema-file.js');
  try {
    return parseSchema(arrival.page.content, schema);
  } catch (error) {
    throw (error as Error).name === 'SchemaError' ? new CliError('failed', (error as Error).message) : error;
  }
}
