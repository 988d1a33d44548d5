import { getSystemErrorMap } from 'node:util';
import { worded } from './terminal/option-flags.js';

export const EXIT = { done: 0, failed: 1, usage: 2, drift: 3 } as const;

/** Ends a command with a message for the user. */
export class CliError extends Error {
  override readonly name = 'CliError';
  readonly code: 'failed' | 'usage' | 'drift';

  constructor(code: CliError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Known by name, since importing the classes would load every package at start-up. */
const EXPECTED_ERRORS = new Set([
  'PipelineError',
  'StoreError',
  'ClusterError',
  'SearchError',
  'ExportError',
  'SchemaError',
  'WrapperError',
  'CrawlerError',
  'TokenizerError',
  'LearnerError',
  'EvaluationError',
  'BrowserError',
  'OperationError',
  'Refusal',
]);

/** The packages' codes for what the user asked wrongly. */
const WRONG_USAGE = new Set(['invalid-request', 'not-distributable', 'unknown-schema', 'invalid-schema']);

/** What the system objected to, such as "permission denied", without Node's code and call name. */
export function systemReason(error: unknown): string {
  const { code, errno, message, syscall } = error as NodeJS.ErrnoException;
  // A file stands where a folder is to be.
  if (code === 'EEXIST' && syscall === 'mkdir') return 'not a directory';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function explainFailure(error: unknown): { message: string; status: number } {
  if (error instanceof CliError) return { message: error.message, status: EXIT[error.code] };
  const status = EXIT.failed;
  if (!(error instanceof Error)) return { message: String(error), status };
  const { code = '', syscall, path = 'the output' } = error as NodeJS.ErrnoException;
  const isUsage = WRONG_USAGE.has(code) || (error.name === 'CrawlerError' && code === 'invalid-option');
  if (EXPECTED_ERRORS.has(error.name)) return { message: worded(error), status: isUsage ? EXIT.usage : status };
  if (syscall) return { message: `Cannot ${syscall} ${path}: ${systemReason(error)}.`, status };
  if (process.env.TERNARY_DEBUG) return { message: error.stack ?? error.message, status };
  return {
    message: `${error.message}\nThis is a fault in Ternary. Set TERNARY_DEBUG=1 to see where it arose.`,
    status,
  };
}
