import type { Encoder, EncoderOptions } from './encoder.js';
import { jsonEncoder, jsonLinesEncoder } from './json.js';
import type { Shape } from './table.js';

export type ExportFormat = 'jsonl' | 'json' | 'csv' | 'xlsx' | 'parquet';

/** A format's code and libraries are loaded when it is first asked for. */
export async function createEncoder(
  format: ExportFormat,
  shapes: readonly Shape[],
  options: EncoderOptions = {},
): Promise<Encoder> {
  switch (format) {
    case 'jsonl':
      return jsonLinesEncoder(shapes);
    case 'json':
      return jsonEncoder(shapes);
    case 'csv':
      return (await import('./csv.js')).csvEncoder(shapes, options);
    case 'xlsx':
      return (await import('./xlsx/encoder.js')).xlsxEncoder(shapes, options);
    case 'parquet':
      return (await import('./parquet/encoder.js')).parquetEncoder(shapes, options);
  }
}
