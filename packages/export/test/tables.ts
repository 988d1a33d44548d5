import type { ColumnType } from '@ternary/values';
import { chunksOf, createEncoder, type ExportField, type ExportFormat, type Row, type Shape } from '../src/index.js';

export function value(name: string, valueType?: ColumnType): ExportField {
  return { name, type: 'value', valueType };
}

export function records(name: string, ...fields: ExportField[]): ExportField {
  return { name, type: 'records', fields };
}

export function row(data: Row['data'], rest: Partial<Row> = {}): Row {
  return { source: 'a.html', status: 'ok', data, confidence: {}, warnings: [], ...rest };
}

export async function encode(
  format: ExportFormat,
  shapes: readonly Shape[],
  rows: Iterable<Row>,
): Promise<{ bytes: Buffer; notes: string[] }> {
  const notes: string[] = [];
  const encoder = await createEncoder(format, shapes, { onNote: (note) => notes.push(note) });
  const chunks: (string | Uint8Array)[] = [];
  for (const each of rows) chunks.push(...chunksOf(encoder.row(each)));
  chunks.push(...chunksOf(encoder.end()));
  return { bytes: Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))), notes };
}
