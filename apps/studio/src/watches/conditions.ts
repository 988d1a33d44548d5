// A watch's conditions, schedule and targets, in words.
import type { Watch } from '@ternary/server/types';
import { siteName } from '../wording.js';

export interface ConditionKind {
  readonly kind: string;
  readonly label: string;
  readonly isAboutOffers?: boolean;
  /** What follows the colon. `unit` is added to a bare number. */
  readonly detail?: {
    readonly label: string;
    readonly example: string;
    readonly isNeeded?: boolean;
    readonly unit?: string;
  };
}

export const CONDITIONS: readonly ConditionKind[] = [
  { kind: 'changed', label: 'A row changes', detail: { label: 'Only in these fields', example: 'in any field' } },
  { kind: 'added', label: 'A row is added' },
  { kind: 'removed', label: 'A row is removed' },
  {
    kind: 'fell',
    label: 'A price falls',
    isAboutOffers: true,
    detail: { label: 'By at least, in percent', example: 'by any %', unit: '%' },
  },
  {
    kind: 'below',
    label: 'A price goes below',
    isAboutOffers: true,
    detail: { label: 'The limit', example: '40', isNeeded: true },
  },
  { kind: 'back-in-stock', label: 'It is back in stock', isAboutOffers: true },
  { kind: 'sold-out', label: 'It sells out', isAboutOffers: true },
  {
    kind: 'undercut',
    label: 'Another shop undercuts',
    isAboutOffers: true,
    detail: { label: 'Your shop', example: '', isNeeded: true },
  },
  {
    kind: 'query',
    label: 'A search finds a new row',
    detail: { label: 'The search', example: 'kettle price:<40', isNeeded: true },
  },
];

export const INTERVALS: Readonly<Record<string, string>> = {
  '1h': 'Every hour',
  '6h': 'Every 6 hours',
  '1d': 'Every day',
  '1w': 'Every week',
};

export function conditionOf({ kind, detail }: ConditionKind, typed: string): string {
  const text = typed.trim();
  return text ? `${kind}:${text}${/\d$/.test(text) ? (detail?.unit ?? '') : ''}` : kind;
}

export function conditionInWords(condition: string): string {
  const [, kind, rest] = /^([^:]*):?(.*)$/s.exec(condition) ?? [];
  const label = CONDITIONS.find((each) => each.kind === kind)?.label;
  if (!label || !rest) return label ?? condition;
  const joint = { changed: ' in ', fell: ' by ', query: ': ' }[kind] ?? ' ';
  return label + joint + (kind === 'undercut' ? siteName(rest) : rest);
}

export function scheduleInWords({ every = '1d', cron, timezone }: Watch): string {
  if (cron === undefined) return INTERVALS[every] ?? `Every ${every}`;
  const [, minute, hour] = /^(\d+) (\d+) \* \* \*$/.exec(cron) ?? [];
  return `${hour ? `Every day at ${hour}:${minute.padStart(2, '0')}` : `By the schedule ${cron}`} (${timezone})`;
}

/** The server gives a target as `slack:https://hooks.slack.com/…`, or as an e-mail address. */
export function targetInWords(target: string): string {
  const [, kind, host] = /^(\w+):https?:\/\/([^/]+)/.exec(target) ?? [];
  return kind ? `${kind} at ${host}` : target;
}
