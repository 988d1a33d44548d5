import { type Expression, ExpressionError, parseExpression, type TheoryOptions } from '@ternary/expressions';
import { CliError } from '../../failure.js';
import { print } from '../../output/print.js';
import { safeJson } from '../../terminal/safe-text.js';
import type { ExprFlags } from './declare.js';
import { maxInputLength, messageOf, parseLimits } from './sources.js';

type Answer = (expression: Expression, options: TheoryOptions) => object;

const LINE_SHAPE = 'Give {"expression": "…"}, and optionally "alphabet": ["p", "q"].';

/** Prints one line for each line of standard input, whatever it holds, so that a reader can pair them by number. */
export async function runBatch(argument: string | undefined, flags: ExprFlags, answer: Answer): Promise<void> {
  if (argument !== undefined) throw new CliError('usage', '--batch reads standard input, and takes no expression.');
  for await (const line of linesOfInput(maxInputLength(flags))) {
    await print(`${safeJson(answerLine(line, flags, answer))}\n`);
  }
}

function answerLine(line: string | null, flags: ExprFlags, answer: Answer): object {
  const refusal = (code: string, message: string, column?: number) => ({ error: { code, message, column } });
  if (line === null) return refusal('too-long', 'The line is too long. Shorten it or raise --max-expression-length.');
  let request: { expression?: unknown; alphabet?: unknown } | null;
  try {
    // Trimming also drops a byte-order mark.
    request = JSON.parse(line.trim());
  } catch {
    return refusal('bad-line', `The line is not JSON. ${LINE_SHAPE}`);
  }
  const alphabet = request?.alphabet ?? flags.alphabet;
  if (typeof request?.expression !== 'string' || !(alphabet === undefined || isStrings(alphabet))) {
    return refusal('bad-line', `The line has another shape. ${LINE_SHAPE}`);
  }
  try {
    return answer(parseExpression(request.expression, parseLimits(flags)), { alphabet, maxStates: flags.maxStates });
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return refusal(error.code, messageOf(error), error.column);
  }
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** Null stands for a line that is too long, which is skipped without being held. */
async function* linesOfInput(maxLength: number): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      if (line !== null) line = line.length + piece.length > maxLength ? null : line + piece;
    }
  }
  if (line !== '') yield line;
}
