// Matched rows, in each format.
import type { ExportTable, Row } from '@ternary/export';
import type { Format } from '../flags.js';
import { widthOf } from '../terminal/messages.js';
import { safeJson } from '../terminal/safe-text.js';
import { drawTable } from '../terminal/table.js';
import { encoded } from './encoders.js';
import { print, printLines } from './print.js';

export interface ShownPair {
  readonly left: { readonly id: string | number; readonly name: string | null };
  readonly right: ShownPair['left'];
  readonly confidence: number;
  readonly reasons: readonly string[];
}

const flat = ({ left, right, confidence, reasons }: ShownPair) => ({
  ...{ left: String(left.id), right: String(right.id), confidence, reasons: [...reasons] },
  ...{ left_name: left.name, right_name: right.name },
});

function asTable(pairs: readonly ShownPair[]): ExportTable {
  const value = (name: string) => ({ name, type: 'value' }) as const;
  async function* rows(): AsyncGenerator<Row> {
    for (const pair of pairs) yield { source: null, status: 'ok', data: flat(pair), confidence: {}, warnings: [] };
  }
  const fields: ExportTable['fields'] = [
    ...['left', 'right'].map(value),
    { ...value('confidence'), valueType: 'number' },
    { name: 'reasons', type: 'values' },
    ...['left_name', 'right_name'].map(value),
  ];
  return { name: 'pairs', fields, rows };
}

function drawn(pairs: readonly ShownPair[]): string[] {
  const rows = pairs.map(({ left, right, confidence, reasons }) => [
    ...[`${left.id}`, `${right.id}`, confidence.toFixed(2)],
    ...[left.name ?? '', right.name ?? '', reasons.join(', ')],
  ]);
  const columns = ['left', 'right', 'confidence', 'left_name', 'right_name', 'reasons'];
  return rows.length > 0 ? drawTable({ columns, rows }, widthOf(process.stdout), 3) : [];
}

export async function printPairs(pairs: readonly ShownPair[], format: Format): Promise<void> {
  if (format === 'table') await printLines(drawn(pairs));
  else if (format === 'jsonl') await printLines(pairs.map((pair) => safeJson(flat(pair))));
  else if (format === 'json') await printLines([safeJson(pairs.map(flat))]);
  else for await (const output of encoded([asTable(pairs)], format)) await print(output);
}
