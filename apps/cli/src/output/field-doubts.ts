import type { Notice } from '@ternary/pipeline/internal';
import { commandLine } from '../terminal/command-line.js';

/** A line for each field that is not found or is a guess. */
export function drawFieldDoubts(notices: readonly Notice[]): string[] {
  return notices.map(
    ({ message, field, source }) =>
      `${field === undefined ? 'note' : 'warning'}: ${message}${source ? ` See ${source}` : ''}`,
  );
}

/** `command` takes `--examples`. */
export function adviceOnFields(
  notices: readonly Notice[],
  page: string,
  command: readonly string[],
): string | undefined {
  const { field, source = page } = notices.find((notice) => notice.field !== undefined) ?? {};
  if (field === undefined) return undefined;
  const example = JSON.stringify({ [source]: { [field]: 'its text on the page' } });
  const correct = commandLine([...command, '--examples', 'examples.json']);
  return `To correct a field, write its value on one page into examples.json:\n  ${example}\nand teach it:\n  ${correct}`;
}
