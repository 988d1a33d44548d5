// What one run of a watch has to tell, and how that reads.
import { safeText } from '@ternary/export/internal';
import type { Condition } from '../rows/conditions.js';

export interface RowEvent {
  /** The conditions that it meets. */
  readonly kinds: readonly Condition['kind'][];
  readonly site: string;
  readonly table: string;
  readonly row: number;
  readonly name: string | null;
  readonly url: string;
  /** For an `undercut`, `before` is your price and `after` the other shop's. */
  readonly changes: readonly {
    readonly field: string;
    readonly before: string | null;
    readonly after: string | null;
  }[];
}

export interface SiteEvent {
  readonly kinds: readonly ['failing' | 'drifted' | 'repaired' | 'recovered' | 'test'];
  readonly site: string;
  readonly url: string;
  readonly message: string;
}

export type WatchEvent = RowEvent | SiteEvent;

export interface Message {
  /** The same on every try, and for every target. */
  readonly id: string;
  readonly watch: string;
  readonly at: string;
  readonly summary: string;
  readonly events: readonly WatchEvent[];
}

type Kind = WatchEvent['kinds'][number];

/** An event is worded by the first of these that it has. */
const WORDS: Record<Kind, readonly [one: string, several: string]> = {
  failing: ['site failing', 'sites failing'],
  drifted: ['site drifted', 'sites drifted'],
  undercut: ['undercut', 'undercuts'],
  below: ['price below the limit', 'prices below the limit'],
  fell: ['price fell', 'prices fell'],
  'back-in-stock': ['back in stock', 'back in stock'],
  'sold-out': ['sold out', 'sold out'],
  added: ['added', 'added'],
  removed: ['removed', 'removed'],
  query: ['new hit', 'new hits'],
  changed: ['changed', 'changed'],
  repaired: ['site repaired', 'sites repaired'],
  recovered: ['site well again', 'sites well again'],
  test: ['test', 'tests'],
};
const MAX_VALUE_LENGTH = 120;

const kindOf = ({ kinds }: WatchEvent) =>
  (Object.keys(WORDS) as Kind[]).find((kind) => (kinds as readonly Kind[]).includes(kind)) as Kind;

export function inOrder(events: readonly WatchEvent[]): WatchEvent[] {
  const order = Object.keys(WORDS);
  return events.toSorted((a, b) => order.indexOf(kindOf(a)) - order.indexOf(kindOf(b)));
}

/** It has no scraped text. */
export function summaryOf(watch: string, events: readonly WatchEvent[]): string {
  const counts = new Map<Kind, number>();
  for (const event of events) counts.set(kindOf(event), (counts.get(kindOf(event)) ?? 0) + 1);
  return `${watch}: ${[...counts].map(([kind, count]) => `${count.toLocaleString('en')} ${WORDS[kind][Number(count > 1)]}`).join(', ')}`;
}

function short(text: string | null, length = MAX_VALUE_LENGTH): string {
  const characters = [...safeText((text ?? '(empty)').replace(/\s+/g, ' '))];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** One line of plain text, and a link that is safe to show. */
export function lineOf(event: WatchEvent): { text: string; link?: string } {
  const [word] = WORDS[kindOf(event)];
  const url = URL.parse(event.url);
  const link =
    url && /^https?:$/.test(url.protocol)
      ? url.href.replace(/[|()<>[\]]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
      : undefined;
  const start = `${word[0].toUpperCase()}${word.slice(1)}: `;
  if ('message' in event)
    return { text: `${start}${short(event.site)}. ${short(event.message, 4 * MAX_VALUE_LENGTH)}`, link };
  const changes = event.changes.map(({ field, before, after }) => {
    if (event.kinds[0] === 'undercut') return `${short(after)}, against your ${short(before)}`;
    return /^(added|removed)$/.test(kindOf(event))
      ? short(after ?? before)
      : `${short(field)} ${short(before)} → ${short(after)}`;
  });
  return {
    text: `${start}${short(event.name)} at ${short(event.site)}${changes.length > 0 ? `: ${changes.join('; ')}` : ''}`,
    link,
  };
}

/** As many events as fit, each as `write` has it, and a count of the rest. */
export function linesOf(
  { events }: Message,
  room: number,
  write: (line: ReturnType<typeof lineOf>) => string,
): string[] {
  const lines: string[] = [];
  let left = room - 60;
  for (const event of events) {
    const line = write(lineOf(event));
    left -= Buffer.byteLength(line) + 1;
    if (left < 0)
      return [...lines, `And ${(events.length - lines.length).toLocaleString('en')} more, which the watch's log has.`];
    lines.push(line);
  }
  return lines;
}

export const plainLine = ({ text, link }: ReturnType<typeof lineOf>): string => (link ? `${text}\n  ${link}` : text);
