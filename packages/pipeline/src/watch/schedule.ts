import { Cron } from 'croner';
import { OperationError } from '../operations/errors.js';

export interface Schedule {
  /** An interval such as `6h`. */
  readonly every?: string;
  readonly cron?: string;
  /** Of `cron`. */
  readonly timezone?: string;
}

const UNITS: Readonly<Record<string, number>> = {
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
  w: 604_800_000,
  y: 31_557_600_000,
};
const WORDS: Readonly<Record<string, string>> = { hourly: '1h', daily: '1d', weekly: '1w' };
/** Ten years: a date further off than that is a slip. */
const MAX_DURATION_MS = 10 * UNITS.y;

/** `30m`, `6 hours`, `1d`, `2w`, `daily`. */
export function durationOf(text: string, option: string): number {
  const written = text.trim().toLowerCase();
  const [, count, unit] =
    /^(\d+(?:\.\d+)?)? ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?|y(?:ears?)?)$/.exec(
      WORDS[written] ?? written,
    ) ?? [];
  const ms = Number(count ?? 1) * UNITS[unit?.[0]];
  if (ms >= UNITS.m && ms <= MAX_DURATION_MS) return ms;
  throw new OperationError(
    'invalid-request',
    `"${text}" is no time from a minute to ten years. Write it as 30m, 6h, 1d or 2w.`,
    option,
  );
}

/** The first of its times after `now`. Those that were missed since it was last `due` are passed over. */
export function nextTime({ every, cron, timezone }: Schedule, due: Date, now: Date): Date {
  if (cron === undefined) {
    const ms = durationOf(every ?? '1d', 'every');
    return new Date(due.getTime() + ms * Math.max(0, 1 + Math.floor((now.getTime() - due.getTime()) / ms)));
  }
  try {
    new Intl.DateTimeFormat('en', { timeZone: timezone });
  } catch {
    throw new OperationError(
      'invalid-request',
      `"${timezone}" is no time zone. Give one such as Europe/Berlin.`,
      'timezone',
    );
  }
  const advice = 'Give five fields, such as "0 7 * * *" for seven each morning.';
  let next: Date | null;
  try {
    next = new Cron(cron, { timezone, mode: '5-part' }).nextRun(now);
  } catch {
    throw new OperationError('invalid-request', `"${cron}" is no cron schedule. ${advice}`, 'cron');
  }
  if (!next) throw new OperationError('invalid-request', `"${cron}" never comes. ${advice}`, 'cron');
  return next;
}
