import { extname } from 'node:path';
import { decode } from '@ternary/tokenizer';
import type { Field } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { type ExamplesFile, faultAt, type PageExamples } from './entry.js';
import { orderOf } from './order.js';
import { ANY_PAGE } from './selectors.js';
import { hasValue } from './tree.js';

type Syntax = 'json' | 'jsonl' | 'yaml' | 'csv';

const SYNTAX_OF_EXTENSION: Readonly<Record<string, Syntax | undefined>> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.csv': 'csv',
  '.tsv': 'csv',
};

/** How files start that people take for examples files, and what to say. */
const OTHER_FILES: readonly (readonly [start: RegExp, complaint: string, option?: string])[] = [
  [/^\s*$/, 'is empty. Give a page and the values on it'],
  [/^(PK\p{Cc}{2}|ÐÏ\p{Cc}à)/u, 'is a workbook or an archive. Save the sheet as CSV'],
  [/^\{\\rtf/, 'is rich text. Save it as plain text'],
  [/^\s*</, 'is a page, not an examples file. Give JSON, YAML or CSV'],
  [
    /^\s*\{\s*"format":\s*"ternary-wrapper"/,
    'is a wrapper, not an examples file. Give it as the one to add examples to',
    'addTo',
  ],
  [/\0/, 'is not text. Give JSON, YAML or CSV'],
];

export function textOf(content: string | Uint8Array): string {
  const text = typeof content === 'string' ? content : decode(content).text;
  const lines = text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
  // DOS ends a file with Ctrl-Z, and text pasted from a chat keeps its code fence.
  return lines.replace(/\p{Cc}$/u, '\n').replace(/^```\w*(\n.*\n)```\s*$/s, '$1');
}

function syntaxOf(path: string, text: string): Syntax {
  const named = SYNTAX_OF_EXTENSION[extname(path).toLowerCase()];
  if (named) return named === 'jsonl' && /^\s*\[/.test(text) ? 'json' : named;
  if (/^\s*\{.*\}\s*\n\{/.test(text)) return 'jsonl';
  // A single result, as `extract` prints it for one page.
  if (/^\s*\{\s*"(page|source|file|url)"\s*:\s*"/.test(text)) return 'jsonl';
  if (/^\s*[[{]/.test(text)) return 'json';
  if (/^[^\n,;]+: +[[{"']*css:/.test(text)) return 'yaml';
  return /^(- \w+: |[^\s,;][^\n,;]*: *\n +\S)/m.test(text) ? 'yaml' : 'csv';
}

async function parse(text: string, path: string, known: readonly Field[]): Promise<PageExamples[]> {
  const syntax = syntaxOf(path, text);
  if (syntax === 'csv') return (await import('./csv.js')).parseCsv(text, path, known);
  if (syntax === 'yaml') return (await import('./yaml.js')).parseYaml(text, path);
  const json = syntax === 'json' ? text : `[${text.replace(/\}(?=[ \t]*\n)/g, '},')}]`;
  return (await import('./json.js')).parseJson(json, path);
}

export interface ParseExamplesOptions {
  /** Names the file in messages, and its extension gives the syntax. Without one, that is told from the text. */
  readonly path?: string;
  /** Those of a wrapper that the examples are added to. They say what a CSV's columns stand for. */
  readonly fields?: readonly Field[];
}

/** Reads JSON, JSON Lines, YAML or CSV as people and spreadsheets save them, or fails with `invalid-examples`. */
export async function parseExamples(
  content: string | Uint8Array,
  { path = 'The file', fields = [] }: ParseExamplesOptions = {},
): Promise<ExamplesFile> {
  const text = textOf(content);
  const [, complaint, option] = OTHER_FILES.find(([start]) => start.test(text)) ?? [];
  if (complaint) throw new PipelineError('invalid-examples', `${path} ${complaint}.`, { option });
  const entries = await parse(text, path, fields);
  if (entries.length === 0)
    throw new PipelineError('invalid-examples', `${path} has no examples. Give a page and the values on it.`);
  const [general, twice] = entries.filter(({ key }) => key === ANY_PAGE);
  if (twice) throw faultAt(path, twice.line, 'Selectors for any page are given twice. Put them together.');
  // A blank cell of a sheet says nothing of pages in general.
  const given = Object.entries(general?.examples ?? {}).filter(([, value]) => hasValue(value));
  return {
    path,
    entries: entries.filter((entry) => entry !== general),
    ...(general && { selectors: Object.fromEntries(given) }),
    order: [...new Set(entries.flatMap(({ examples }) => orderOf(examples)))],
  };
}
