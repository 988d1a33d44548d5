import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { tableNamed } from '@ternary/pipeline/internal';
import { jsonSchemaOf, typeScriptOf, type Wrapper, WrapperError, wrapperForGivenPages } from '@ternary/wrapper';
import { CliError, systemReason } from '../failure.js';
import type { DbFlags, LimitFlags, SchemaFlags } from '../flags.js';
import { print } from '../output/print.js';
import { replaceFile } from '../output/replace-file.js';
import { tell } from '../terminal/messages.js';
import { readWrapper } from '../wrapper-file.js';

interface TypesFlags extends DbFlags, LimitFlags, SchemaFlags {
  table?: string;
  typed?: boolean;
  name?: string;
  format?: 'ts' | 'json-schema';
  out?: string;
}

/** The wrapper that is meant, and what it is called. */
async function described(source: string | undefined, flags: TypesFlags): Promise<[Wrapper, string]> {
  const { table, schema, fields } = flags;
  if (table !== undefined) {
    const { withSite } = await import('../input/database.js');
    return withSite(source, flags, async (site) => [tableNamed(await site.tables(), table).wrapper, table]);
  }
  const asked = (schema ?? fields) && (await (await import('../input/schema.js')).readSchema(flags));
  if (asked && source === undefined) return [wrapperForGivenPages(asked), schema || ''];
  if (!asked && source !== undefined) return [await readWrapper(source), source];
  throw new CliError('usage', 'Give one of a wrapper, --table, --fields and --schema.');
}

/** `blog-posts.wrapper.json` gives `BlogPosts`. */
function typeNameOf(path: string, typed = false): string {
  const [stem] = basename(path).normalize('NFKD').replace(/\p{M}/gu, '').split('.');
  const name = (stem.match(/[a-z\d]+/gi) ?? []).map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  return `${typed ? 'Typed' : ''}${/^[A-Z]/.test(name) ? name : `Row${name}`}`;
}

function textOf(wrapper: Wrapper, name: string, { typed, out, format }: TypesFlags): string {
  if (format ? format === 'json-schema' : /\.json$/i.test(out ?? ''))
    return `${JSON.stringify(jsonSchemaOf(wrapper, { name, typed }), null, 2)}\n`;
  try {
    return `// Written by \`ternary types\`. Write it again when the fields change.\n${typeScriptOf(wrapper, { name, typed })}`;
  } catch (error) {
    throw error instanceof WrapperError ? new CliError('usage', `--name: ${error.message}`) : error;
  }
}

async function write(path: string, text: string): Promise<void> {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  if (isFile && (await readWrapper(path).catch(() => undefined)))
    throw new CliError('usage', `-o would overwrite ${path}, which is a wrapper. Name a file such as types.ts.`);
  await replaceFile(path, text);
}

export async function runTypes(source: string | undefined, flags: TypesFlags): Promise<void> {
  const [wrapper, called] = await described(source, flags);
  const { out = '-', name = typeNameOf(called, flags.typed) } = flags;
  const text = textOf(wrapper, name, flags);
  if (out === '-') return print(text);
  await write(out, text).catch((error) => {
    throw error instanceof CliError ? error : new CliError('failed', `Cannot write ${out}: ${systemReason(error)}.`);
  });
  tell(`Wrote ${name} to ${out}.`);
}
