// From arguments to expressions, and from the package's errors to messages for a person.
import { type Expression, ExpressionError, type ParseOptions, parseExpression } from '@ternary/expressions';
import stringWidth from 'string-width';
import { CliError } from '../../failure.js';
import { tell } from '../../terminal/messages.js';
import { safeLine } from '../../terminal/safe-text.js';
import type { ExprFlags } from './declare.js';

/** The limits that can be behind an error. */
const FLAGS_BY_CODE: Partial<Record<ExpressionError['code'], string>> = {
  'state-budget': '--max-states',
  'too-long': '--max-expression-length, or for a word --max-word-length',
  'too-deep': '--max-expression-depth',
  'result-too-large': '--max-expression-length, --max-expression-depth and --max-states',
};
/** Characters shown on each side of a syntax error, so that the line fits a terminal and the caret stays under it. */
const EXCERPT_REACH = 38;
/** Reading stops here unless the flag asks for more. Well above the parser's limit, which gives the better message. */
const MAX_INPUT_LENGTH = 16_000_000;

export function maxInputLength(flags: ExprFlags): number {
  return Math.max(MAX_INPUT_LENGTH, 2 * (flags.maxExpressionLength ?? 0));
}

export function parseLimits(flags: ExprFlags): ParseOptions {
  return { maxLength: flags.maxExpressionLength, maxDepth: flags.maxExpressionDepth };
}

export function messageOf(error: ExpressionError): string {
  const flags = FLAGS_BY_CODE[error.code];
  return flags ? `${error.message} See ${flags}.` : error.message;
}

/** Runs a function of the package. `source` is the text that it parses, if any. */
export function explained<T>(work: () => T, source = ''): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const place = error.column === undefined ? '' : `\n${pointAt(source, error.column)}`;
    throw new CliError('failed', messageOf(error) + place);
  }
}

function pointAt(source: string, column: number): string {
  const characters = Array.from(source);
  const before = Array.from(
    characters
      .slice(0, column - 1)
      .join('')
      .split('\n')
      .at(-1) ?? '',
  );
  const after = Array.from(
    characters
      .slice(column - 1)
      .join('')
      .split('\n')[0],
  );
  const start = safeLine((before.length > EXCERPT_REACH ? '…' : '') + before.slice(-EXCERPT_REACH).join(''));
  const end = safeLine(after.slice(0, EXCERPT_REACH).join('') + (after.length > EXCERPT_REACH ? '…' : ''));
  return `  ${start}${end}\n  ${' '.repeat(stringWidth(start))}^`;
}

export function checkOneStandardInput(args: readonly string[]): void {
  if (args.indexOf('-') !== args.lastIndexOf('-')) {
    throw new CliError('usage', 'There is one standard input, so - can be given only once.');
  }
}

export async function readExpression(argument: string | undefined, flags: ExprFlags): Promise<Expression> {
  if (argument === undefined) throw new CliError('usage', 'Give an expression, - to read one, or --batch.');
  const source = argument === '-' ? await readStandardInput(maxInputLength(flags)) : argument;
  return explained(() => parseExpression(source, parseLimits(flags)), source);
}

async function readStandardInput(maxLength: number): Promise<string> {
  if (process.stdin.isTTY) tell('Reading an expression from standard input. End it with Ctrl-D.');
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (text.length > maxLength) {
      throw new CliError('failed', 'The expression is too long. Shorten it or raise --max-expression-length.');
    }
  }
  return text.trimEnd();
}
