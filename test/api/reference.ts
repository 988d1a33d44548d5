// The pages of docs/reference, from what the code declares and says in its comments.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { SCHEMA_NAMES, schemaNamed } from '../../packages/schemas/src/index.js';
import { root } from '../docs/pages.js';
import type { Command } from './commands.js';
import { type OpenApi, type Schema, type Tool, typeOf } from './schemas.js';

const code = (text: string) => `\`${text}\``;
const codes = (texts: readonly string[]) => texts.map(code).join(', ');
const sentence = (text: string) => text.replace(/^./, (first) => first.toUpperCase()).replace(/(?<!\.)$/, '.');

function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function page(title: string, parts: string[]): string {
  const notice = '<!-- Generated from the code by `npm run api`. Edit the code, and not this page. -->';
  return `${[`# ${title}`, notice, ...parts].filter(Boolean).join('\n\n')}\n`;
}

const withSubcommands = (command: Command): Command[] =>
  command.commands.flatMap((each) => [each, ...withSubcommands(each)]);
const pathOf = (command: Command): string => `${command.parent ? `${pathOf(command.parent)} ` : ''}${command.name()}`;
const linkTo = (path: string) => `[${code(path)}](#${path.replaceAll(' ', '-')})`;

export function commandsPage(program: Command): string {
  const help = program.createHelp();
  /** The flags of a group, such as those of fetching, are described under the first command that has them. */
  const describedUnder = new Map<string, string>();
  const sections = withSubcommands(program).flatMap((command) => {
    const path = pathOf(command);
    const rows = command.registeredArguments.map((each) => [code(each.name()), each.description]);
    const shared = new Map<string, string[]>();
    for (const option of command.options) {
      const meaning = help.optionDescription(option);
      const first = describedUnder.get(option.flags + meaning);
      if (first) shared.set(first, [...(shared.get(first) ?? []), `--${option.name()}`]);
      else rows.push([code(option.flags), meaning]);
      if (option.helpGroupHeading && !first) describedUnder.set(option.flags + meaning, path);
    }
    return [
      `## ${path}`,
      sentence(command.description()),
      `\`\`\`\n${path} ${command.usage().replace(/\n +/g, '\n')}\n\`\`\``,
      table(['Argument or flag', 'Meaning'], rows),
      ...[...shared].map(([first, flags]) => `As for ${linkTo(first)}: ${codes(flags)}.`),
    ];
  });
  const index = program.commands.map((each) => [linkTo(pathOf(each)), sentence(each.summary())]);
  return page('Commands and flags', [
    '[The command line](../cli.md) has what they share.',
    table(['Command', 'Does'], index),
    ...sections,
  ]);
}

export function routesPage({ paths }: OpenApi): string {
  const sections = new Map<string, string[][]>();
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { tags = [], summary = '', description, parameters = [], requestBody }] of Object.entries(
      methods,
    )) {
      const query = parameters.filter((each) => each.in === 'query').map(({ name }) => name);
      const body = Object.keys(requestBody?.content?.['application/json']?.schema?.properties ?? {});
      const does = [sentence(summary), description].filter(Boolean).join(' ');
      const row = [code(`${method.toUpperCase()} ${path}`), does, codes([...query, ...body])];
      sections.set(tags[0], [...(sections.get(tags[0]) ?? []), row]);
    }
  }
  return page('Routes', [
    "The routes of [the server](../server.md). Its `/openapi.json` has each parameter's type, and the answers.",
    ...[...sections].flatMap(([tag, rows]) => [
      `## ${sentence(tag).slice(0, -1)}`,
      table(['Route', 'Does', 'Query or body'], rows),
    ]),
  ]);
}

/** The type of an object or a list of them would not fit a cell. */
const briefly = (schema: Schema) => typeOf(schema).replace(/\{[\s\S]*\}/, 'object');

export function toolsPage(tools: Tool[]): string {
  const sections = tools.flatMap(({ name, description = '', inputSchema: { properties = {}, required = [] } }) => {
    const rows = Object.entries(properties).map(([key, schema]) => [
      code(key) + (required.includes(key) ? ', required' : ''),
      code(briefly(schema)),
      schema.default === undefined ? '' : code(JSON.stringify(schema.default)),
      schema.description ?? '',
    ]);
    return [`## ${name}`, description, table(['Argument', 'Type', 'Default', 'Meaning'], rows)];
  });
  return page('Tools for agents', ['The tools of [`ternary mcp`](../guides/agents.md).', ...sections]);
}

export function schemasPage(): string {
  const rows = SCHEMA_NAMES.map((name) => {
    const { fields } = schemaNamed(name);
    const named = (isOptional: boolean) =>
      codes(fields.filter(({ isIncidental = false }) => isIncidental === isOptional).map((field) => field.name));
    return [code(name), named(false), named(true)];
  });
  return page('Standard schemas', [
    'What [`--schema NAME`](../schemas.md) asks for. A page that lacks an optional field is still `ok`.',
    table(['Schema', 'Fields', 'Optional fields'], rows),
  ]);
}

const sourceOf = (file: string) => readFileSync(join(root, file), 'utf8');
const inOneLine = (comment: string) => comment.replace(/\s*\n\s*\*?\s*/g, ' ').trim();

/** Each heading, with where its codes are declared: a file, and the text that the declaration starts with. */
const CODES: Record<string, [file: string, start: string][]> = {
  'Warnings in a result': [
    ['packages/wrapper/src/result.ts', 'readonly code:'],
    ['packages/pipeline/src/errors.ts', 'type PageCode'],
    ['packages/values/src/column.ts', 'readonly code:'],
  ],
  'A page cannot be read': [['packages/tokenizer/src/errors.ts', 'type TokenizerErrorCode']],
  Shifts: [['packages/wrapper/src/shift.ts', 'readonly code:']],
  'Warnings about examples': [
    ['packages/wrapper/src/teach/teach.ts', 'readonly code:'],
    ['packages/wrapper/src/ask/ask.ts', 'readonly code:'],
    ['packages/wrapper/src/learn.ts', 'readonly code:'],
  ],
  'Warnings of a scrape': [['packages/pipeline/src/errors.ts', 'type NoticeCode']],
  'An address was skipped': [['packages/crawler/src/errors.ts', 'const SKIP_REASONS']],
  'An address failed': [['packages/crawler/src/errors.ts', 'type FailureReason']],
  'A capture in an archive gives no page': [['packages/export/src/warc/fault.ts', 'type WarcReason']],
  'Errors of a scrape': [
    ['packages/pipeline/src/errors.ts', 'type PipelineErrorCode'],
    ['packages/crawler/src/errors.ts', 'type CrawlerErrorCode'],
    ['packages/browser/src/errors.ts', 'type BrowserErrorCode'],
  ],
  'Errors of learning': [
    ['packages/wrapper/src/errors.ts', 'type WrapperErrorCode'],
    ['packages/schemas/src/errors.ts', 'type SchemaErrorCode'],
    ['packages/learner/src/errors.ts', 'type LearnerErrorCode'],
    ['packages/values/src/errors.ts', 'type ValuesErrorCode'],
  ],
  'Errors of the database, search and export': [
    ['packages/store/src/errors.ts', 'type StoreErrorCode'],
    ['packages/search/src/errors.ts', 'type SearchErrorCode'],
    ['packages/export/src/errors.ts', 'type ExportErrorCode'],
  ],
  'Errors of a request or a job': [
    ['packages/pipeline/src/operations/errors.ts', 'type OperationErrorCode'],
    ['packages/cluster/src/errors.ts', 'type ClusterErrorCode'],
  ],
  'Errors of the HTTP server': [['apps/server/src/refusal.ts', 'type RefusalCode']],
  'Errors of expressions': [
    ['packages/expressions/src/errors.ts', 'type ExpressionErrorCode'],
    ['packages/automata/src/errors.ts', 'type AutomataErrorCode'],
  ],
  'Errors of evaluation': [['packages/evaluation/src/errors.ts', 'type EvaluationErrorCode']],
};

function codesIn([file, start]: [string, string]): [code: string, meaning: string][] {
  const source = sourceOf(file);
  const declaration = /^(?:\/\*.*?\*\/|[^;])*/s.exec(source.slice(source.indexOf(start)))?.[0] ?? '';
  const found = [...declaration.matchAll(/(?:\/\*\*(.*?)\*\/[\s|]*)?(?<!\[)'([a-z-]+)'/gs)];
  if (found.length === 0) throw new Error(`${file} has no codes after "${start}".`);
  return found.map(([, comment, name]) => {
    if (!comment) throw new Error(`The code ${name} in ${file} needs a comment that says what it means.`);
    return [name, inOneLine(comment)];
  });
}

export function codesPage(): string {
  const sections = Object.entries(CODES).flatMap(([heading, places]) => {
    const meanings = new Map<string, string>();
    for (const [name, meaning] of places.flatMap(codesIn)) meanings.set(name, meanings.get(name) ?? meaning);
    const rows = [...meanings].map(([name, meaning]) => [code(name), meaning]);
    return [`## ${heading}`, table(['Code', 'Meaning'], rows)];
  });
  return page('Errors and warnings', [
    'Programs should go by these codes, which stay. Messages may change, and later releases may add codes. You meet a code in a\n' +
      "result's `warnings`, in `status --misses`, in an answer of the server or of a tool, and on a library's error. Where an option is at\n" +
      'fault or is the way out, `option` names it.',
    ...sections,
  ]);
}

export function wrapperPage(): string {
  const source = ts.createSourceFile(
    'format.ts',
    sourceOf('packages/wrapper/src/format.ts'),
    ts.ScriptTarget.Latest,
    true,
  );
  const commentOf = (node: ts.Node) =>
    inOneLine(
      ts
        .getJSDocCommentsAndTags(node)
        .map(({ comment }) => ts.getTextOfJSDocComment(comment))
        .join(' '),
    );
  const written = (node: ts.Node) => code(node.getText().replaceAll('readonly ', '').replace(/\s+/g, ' '));
  const declarations = source.statements.filter(
    (each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each),
  );
  // The file declares the parts before the whole, and a reader starts from the whole.
  const sections = declarations.toReversed().flatMap((each) => {
    const head = [`## ${each.name.text}`, commentOf(each)];
    if (ts.isTypeAliasDeclaration(each)) return [...head, written(each.type)];
    const bases = each.heritageClauses?.[0].types.map(({ expression }) => expression.getText()) ?? [];
    const links = bases
      .filter((name) => declarations.some((other) => other.name.text === name))
      .map((name) => `[${name}](#${name.toLowerCase()})`)
      .join(', ');
    const rows = each.members
      .filter(ts.isPropertySignature)
      .map((key) => [
        code(key.name.getText() + (key.questionToken ? '?' : '')),
        written(key.type ?? key),
        commentOf(key),
      ]);
    return [...head, links && `It also has the keys of ${links}.`, table(['Key', 'Type', 'Meaning'], rows)];
  });
  return page('Wrapper keys', [
    'The objects of [a wrapper file](../wrapper-format.md). `?` marks an optional key.',
    ...sections,
  ]);
}
