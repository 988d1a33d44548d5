// A row's history for the eye.
import type { RowHistory } from '@ternary/pipeline';
import { localTime } from '../terminal/messages.js';
import { drawPlot } from '../terminal/plot.js';
import { drawTable, fit } from '../terminal/table.js';

function amountOf(value: unknown): number | undefined {
  const amount = typeof value === 'number' ? value : Object(value).amount;
  return typeof amount === 'number' && amount > 0 ? amount : undefined;
}

export function drawHistory({ id, name, url, price, seenAt, versions }: RowHistory, width: number): string[] {
  const shown = [...new Set([...(price === null ? [] : [price]), ...versions.flatMap(({ fields }) => fields)])];
  const rows = versions.map(({ at, run, change, data }) => [
    ...[localTime(at), String(run), change],
    ...shown.map((field) => (change === 'removed' ? '' : (data[field] ?? ''))),
  ]);
  const steps = versions.map(({ at, change, typed }) => ({
    at: Date.parse(at),
    value: change === 'removed' ? undefined : amountOf(typed[price ?? '']),
  }));
  const plot = drawPlot(steps, Date.parse(seenAt), width);
  return [
    fit(`${name ?? 'No name'} (row ${id})`, width),
    fit(url, width),
    ...(plot.length > 0 ? ['', ...plot] : []),
    '',
    ...drawTable({ columns: ['time', 'run', 'change', ...shown], rows }, width),
    `Last seen ${localTime(seenAt)}.`,
  ];
}
