// A quantity over time. It is drawn in steps, since a value holds until the scrape that finds another.
import type { RowHistory } from '@ternary/server/types';
import type { VNode } from 'preact';
import { moment } from '../wording.js';

/** The share of the height, in percent, that is left free above and below. */
const MARGIN = 10;

export interface Point {
  readonly at: string;
  /** Undefined while the row was gone, or had no such value. */
  readonly amount: number | undefined;
  readonly text: string;
}

type Quantity = { amount?: unknown; unit?: string; currency?: string | null };

/** Values in another unit or currency than the latest are left out, as they share no axis with it. */
export function pointsOf({ versions }: RowHistory, field: string): Point[] {
  const quantities = versions.map(({ typed, change }): Quantity => {
    const value = change === 'removed' ? null : typed[field];
    return typeof value === 'number'
      ? { amount: value }
      : typeof value === 'object' && value
        ? (value as Quantity)
        : {};
  });
  const unitOf = (quantity?: Quantity) => quantity?.unit ?? quantity?.currency;
  const unit = unitOf(quantities.findLast(({ amount }) => typeof amount === 'number'));
  return versions.map(({ at, data }, nth) => {
    const { amount } = quantities[nth];
    const fits = typeof amount === 'number' && unitOf(quantities[nth]) === unit;
    return { at, amount: fits ? amount : undefined, text: data[field] ?? '' };
  });
}

export function HistoryChart({
  field,
  points,
  until,
}: {
  field: string;
  points: readonly Point[];
  until: string;
}): VNode {
  const known = points.flatMap(({ amount, ...point }) => (amount === undefined ? [] : { amount, ...point }));
  const bySize = known.toSorted((a, b) => a.amount - b.amount);
  const [low, high] = [bySize[0], bySize[bySize.length - 1]];
  const [start, end] = [points[0].at, [until, points[points.length - 1].at].sort()[1]];
  const [from, span] = [Date.parse(start), Date.parse(end) - Date.parse(start)];
  const x = (at: string) => `${span > 0 ? (100 * (Date.parse(at) - from)) / span : 50}%`;
  const y = (amount: number) =>
    `${high.amount > low.amount ? MARGIN + ((100 - 2 * MARGIN) * (high.amount - amount)) / (high.amount - low.amount) : 50}%`;
  const range = high.amount > low.amount ? [high, low] : [low];
  return (
    <figure class="history-chart">
      <div class="sizes" aria-hidden="true">
        {range.map(({ text }) => (
          <small key={text} class="line">
            {text}
          </small>
        ))}
      </div>
      <svg role="img" aria-label={`${field} over time: ${known.map(({ text }) => text).join(', then ')}`}>
        {range.map(({ amount }) => (
          <line key={amount} class="level" x1="0" x2="100%" y1={y(amount)} y2={y(amount)} />
        ))}
        {points.map(({ at, amount, text }, nth) => {
          const next = points.at(nth + 1);
          const to = x(next?.at ?? end);
          return (
            amount !== undefined && (
              <g key={at}>
                <line x1={x(at)} x2={to} y1={y(amount)} y2={y(amount)} />
                {next?.amount !== undefined && <line x1={to} x2={to} y1={y(amount)} y2={y(next.amount)} />}
                <circle cx={x(at)} cy={y(amount)} r="4">
                  <title>{`${text}, ${moment(at)}`}</title>
                </circle>
              </g>
            )
          );
        })}
      </svg>
      <figcaption class="row">
        <small class="grow">{moment(start)}</small>
        <small>{moment(end)}</small>
      </figcaption>
    </figure>
  );
}
