import type { Encoder } from './encoder.js';
import { safeJson } from './safe-text.js';
import type { ExportField, Row, Shape } from './table.js';

const innerOf = (field: ExportField | undefined) => (field && 'fields' in field ? field.fields : undefined);
const hasNumberForName = (field: ExportField): boolean =>
  /^\d+$/.test(field.name) || (innerOf(field)?.some(hasNumberForName) ?? false);

/** An object lists a key such as `2024` first, whenever it was added. A view of it can list the keys as the fields are. */
function inOrder(value: unknown, fields: readonly ExportField[] | undefined): unknown {
  if (!fields || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((record) => inOrder(record, fields));
  const entries = Object.entries(value).map(([name, inner]) => [
    name,
    inOrder(inner, innerOf(fields.find((field) => field.name === name))),
  ]);
  const names = [...new Set([...fields.map(({ name }) => name), ...Object.keys(value)])];
  return new Proxy(Object.fromEntries(entries), { ownKeys: () => names });
}

function writerOf(shapes: readonly Shape[]): (row: Row) => string {
  if (!shapes.some(({ fields }) => fields.some(hasNumberForName))) return safeJson;
  return (row) => {
    const { fields } = shapes.find(({ table }) => table === undefined || table === row.table) ?? {};
    return safeJson({ ...row, data: inOrder(row.data, fields), confidence: inOrder(row.confidence, fields) });
  };
}

export function jsonLinesEncoder(shapes: readonly Shape[]): Encoder {
  const written = writerOf(shapes);
  return { row: (row) => `${written(row)}\n`, end: () => '' };
}

export function jsonEncoder(shapes: readonly Shape[]): Encoder {
  const written = writerOf(shapes);
  let rows = 0;
  return {
    row: (row) => `${rows++ === 0 ? '[' : ','}\n${written(row)}`,
    end: () => (rows === 0 ? '[]\n' : '\n]\n'),
  };
}
