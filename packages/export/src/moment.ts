export const DAY_MS = 86_400_000;

/** A `local` time has no zone, and an `instant` has one. */
export type MomentKind = 'month' | 'day' | 'local' | 'instant';

const ISO_DATE = /^\d{4}-\d\d(-\d\d(T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?)?$/;

/** Reads a typed date. `ms` counts from 1970, and takes a time without a zone as UTC, whatever the machine's zone. */
export function momentOf(value: unknown): { kind: MomentKind; ms: number } | undefined {
  const match = typeof value === 'string' && ISO_DATE.exec(value);
  if (!match) return undefined;
  const [text, day, time, zone] = match;
  const ms = Date.parse(time && !zone ? `${text}Z` : text);
  // `Date.parse` would take February 30 for a day in March.
  const date = text.slice(0, 'yyyy-mm-dd'.length);
  if (Number.isNaN(ms) || !new Date(date).toISOString().startsWith(date)) return undefined;
  if (time) return { kind: zone ? 'instant' : 'local', ms };
  return { kind: day ? 'day' : 'month', ms };
}
