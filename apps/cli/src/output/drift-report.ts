// What a batch says about its wrapper: the pages that drifted, the fields that shifted, and what to do.

import { openFieldsOf, type Result, ShiftDetector, schemaSoughtBy, type Wrapper } from '@ternary/wrapper';
import { commandLine } from '../terminal/command-line.js';
import { about, count, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';

/** Up to this many drifted pages get a line each; more are a redesign, and are summed up by field. */
const FEW_PAGES = 3;
/** Enough pages to repair from, and few enough for a command that one can read. */
const MAX_PAGES_NAMED = 8;

/** One line for a page, however many warnings it has; the JSON formats hold them all. */
export function doubtAbout({ source, status, warnings }: Result): string {
  const [first] = warnings;
  if (!first) return about(source, status);
  const more = warnings.length > 1 ? ` (and ${count(warnings.length - 1, 'more warning')})` : '';
  return about(source, `${first.field === null ? '' : `${first.field}: `}${worded(first)}${more}`);
}

/** `command` takes `--confirm`. */
export function adviceOnGuesses(names: readonly string[], command: readonly string[]): string {
  const confirm = commandLine([...command, '--confirm', names.join()]);
  return `What was guessed stays in doubt. Check it, and confirm what is right:\n  ${confirm}`;
}

export class DriftReport {
  /** None where the pages may be of any site, of which the samples say nothing. */
  readonly #detector: ShiftDetector | undefined;
  /** How many pages had each warning, by field and then by code. */
  readonly #warned: Map<string | null, Map<string, number>>;
  readonly #firstLines: string[] = [];
  /** Pages that drifted for a reason that a repair might help: not `--min-confidence`, nor what one has left to a person. */
  readonly #changed: string[] = [];
  readonly #open: ReturnType<typeof openFieldsOf>;
  #drifted = 0;

  constructor(wrapper: Wrapper) {
    this.#detector = schemaSoughtBy(wrapper) ? undefined : new ShiftDetector(wrapper);
    this.#open = openFieldsOf(wrapper);
    this.#warned = new Map([null, ...wrapper.fields.map(({ name }) => name)].map((name) => [name, new Map()]));
  }

  /** Results must pass here before they are typed. */
  add(result: Result): void {
    if (result.status !== 'stale') this.#detector?.add(result);
    if (result.status === 'drifted') this.#addDrifted(result);
  }

  /** Prints the report, and returns whether there was anything in it. */
  async tell(): Promise<boolean> {
    if (this.#drifted <= FEW_PAGES) tellWarnings(this.#firstLines);
    else tell((await this.#drawFields()).join('\n'));
    const shifts = this.#detector?.shifts() ?? [];
    for (const { field, message } of shifts) tell(`shifted: ${field}: ${message}`);
    return this.#drifted > 0 || shifts.length > 0;
  }

  /** The command that repairs the wrapper, if many pages drifted. `args` are the PAGE arguments to give it, if known. */
  advice(wrapperPath: string, args: readonly string[], baseUrl: string | undefined): string | undefined {
    const warned = (names: readonly string[]) => names.filter((name) => this.#warned.get(name)?.size);
    const { unplaced, deferred, unconfirmed } = this.#open;
    const [untaught, guessed] = [warned([...unplaced, ...deferred]), warned(unconfirmed)];
    if (this.#changed.length <= FEW_PAGES) {
      if (guessed.length > 0) return adviceOnGuesses(guessed, ['fields', wrapperPath]);
      const teach = commandLine(['learn', '--examples', 'examples.json', '--add-to', wrapperPath]);
      return untaught.length > 0
        ? `The wrapper has no rules for ${untaught.join(', ')} on these pages. Teach it from one:\n  ${teach}`
        : undefined;
    }
    // `--base-url` is the address of what the arguments have in common, so with it they must stay as they are.
    const asGiven = args.length > 0 && (args.length <= MAX_PAGES_NAMED || baseUrl !== undefined);
    const pages = asGiven ? [...args, ...(baseUrl ? ['--base-url', baseUrl] : [])] : this.#changed;
    const command = commandLine(['repair', wrapperPath, ...pages, '-o', wrapperPath]);
    return `If the site was redesigned, repair the wrapper (--known takes earlier results):\n  ${command}`;
  }

  #addDrifted(result: Result): void {
    const { source, warnings } = result;
    if (++this.#drifted <= FEW_PAGES) this.#firstLines.push(doubtAbout(result));
    const hasChanged = warnings.some(
      ({ code }) => !/^(low-confidence|unconfirmed|not-placed|uncertain|not-found)$/.test(code),
    );
    if (source && hasChanged && this.#changed.length < MAX_PAGES_NAMED) this.#changed.push(source);
    for (const { field, code } of warnings) {
      const codes = this.#warned.get(field) ?? new Map<string, number>();
      this.#warned.set(field, codes.set(code, (codes.get(code) ?? 0) + 1));
    }
  }

  async #drawFields(): Promise<string[]> {
    // Measuring text takes long to load, and most runs draw nothing.
    const { drawTable } = await import('../terminal/table.js');
    const rows = [...this.#warned]
      .filter(([, codes]) => codes.size > 0)
      .map(([field, codes]) => [
        field ?? '(whole page)',
        [...codes].map(([code, pages]) => `${code} on ${pages.toLocaleString('en')}`).join(', '),
      ]);
    const table = drawTable({ columns: ['field', 'warnings'], rows }, widthOf(process.stderr) - 2, 1);
    return [`warning: ${count(this.#drifted, 'page')} drifted.`, ...table.map((line) => `  ${line}`)];
  }
}
