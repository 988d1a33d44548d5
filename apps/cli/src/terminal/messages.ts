// Everything that goes to standard error. Progress shares a module with messages because each must erase its line.
import type { Progress } from '@ternary/pipeline';
import { safeText } from './safe-text.js';

/** Often enough to look alive, seldom enough to cost nothing. */
const REDRAW_MS = 100;
const ERASE_LINE = '\r\u001b[K';
/** For output that is not a terminal, such as a log. */
const DEFAULT_WIDTH = 100;

type Stage = Progress['stage'] | 'documents' | 'copy' | 'score';

let shown: { stage: Stage; at: number } | undefined;

export function widthOf(stream: NodeJS.WriteStream): number {
  return stream.columns || DEFAULT_WIDTH;
}

export function count(amount: number, noun: string): string {
  // The first number that is formatted loads the locales, which takes longer than extracting a page.
  return `${amount < 1000 ? amount : amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Such as `2026-03-09 14:05`. */
export function localTime(iso: string): string {
  return new Date(iso).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}

/** Redraws the progress line, on a terminal only. */
export function showProgress({ stage, done, total }: Omit<Progress, 'stage'> & { stage: Stage }): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  const now = performance.now();
  // Learning blocks for long, so a step that is not drawn now would never be.
  if (!['learn', 'repair', 'score'].includes(stage) && shown?.stage === stage && now - shown.at < REDRAW_MS) return;
  shown = { stage, at: now };
  const line = {
    read: `Reading pages: ${done} of ${total} found`,
    group: `Comparing pages: ${done} of ${total}`,
    repair: 'Repairing',
    score: `Scoring site ${done + 1} of ${total}`,
    documents: `Indexing: ${count(done, 'document')}`,
    copy: `Copying: ${count(done, 'row')}`,
    index: `Indexing for search: ${done} of ${count(total, 'page')}`,
    learn: `Learning template ${done + 1} of ${total}`,
    extract: `Extracting: ${done} of ${count(total, 'page')}`,
  }[stage];
  process.stderr.write(ERASE_LINE + line.slice(0, widthOf(process.stderr) - 1));
}

export function clearProgress(): void {
  if (shown) process.stderr.write(ERASE_LINE);
  shown = undefined;
}

export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`${safeText(message)}\n`);
}

/** Puts the page's name before a message that does not give it. */
export function about(source: string | null | undefined, message: string): string {
  return !source || (source !== '-' && message.includes(source)) ? message : `${source}: ${message}`;
}

/** Past this, warnings would scroll the result out of sight. */
const MAX_WARNINGS_SHOWN = 10;

export function tellWarnings(warnings: readonly string[]): void {
  for (const warning of warnings.slice(0, MAX_WARNINGS_SHOWN)) tell(`warning: ${warning}`);
  const hidden = warnings.length - MAX_WARNINGS_SHOWN;
  if (hidden > 0) tell(`… and ${count(hidden, 'more warning')}.`);
}
