import type { Notice } from '@ternary/pipeline/internal';
import { openFieldsOf, type Wrapper } from '@ternary/wrapper';
import { commandLine } from '../terminal/command-line.js';

const VALUE = 'its text on the page';

/** A line for each field that is not found or is a guess. */
export function drawFieldDoubts(notices: readonly Notice[]): string[] {
  return notices.map(
    ({ message, field, source }) =>
      `${field === undefined ? 'note' : 'warning'}: ${message}${source ? ` See ${source}` : ''}`,
  );
}

/** The command `teach` takes `--examples`, and `judge` takes `--confirm`. `page` is one to name if no notice does. */
export function adviceOnFields(
  wrapper: Wrapper,
  notices: readonly Notice[],
  { page, teach, judge }: { page: string; teach: readonly string[]; judge: readonly string[] },
): string | undefined {
  const { field, source = page } = notices.find((notice) => notice.field !== undefined) ?? {};
  if (field === undefined) return undefined;
  const [name, inner] = field.split('.');
  const example = JSON.stringify({ [source]: { [name]: inner ? [{ [inner]: VALUE }] : VALUE } });
  const unconfirmed = openFieldsOf(wrapper).unconfirmed.filter((each) => notices.some(({ field }) => field === each));
  return [
    `To correct a field, write its value on one page into examples.json:\n  ${example}`,
    `and teach it:\n  ${commandLine([...teach, '--examples', 'examples.json'])}`,
    ...(unconfirmed.length > 0
      ? [`Confirm the guesses that are right:\n  ${commandLine([...judge, '--confirm', unconfirmed.join()])}`]
      : []),
  ].join('\n');
}
