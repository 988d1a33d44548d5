import { stringify } from 'csv-stringify/sync';
import type { Encoder, EncoderOptions } from './encoder.js';
import { flatLayout, LIST_SEPARATOR } from './flat.js';
import { withoutFormula } from './formula.js';
import { keptColumns, namesInDoubt, ORIGIN_COLUMNS } from './layout.js';
import { safeText } from './safe-text.js';
import type { Shape } from './table.js';

function encode(rows: readonly string[][], bom = false): string {
  return stringify(
    rows.map((row) => row.map((cell) => withoutFormula(safeText(cell)))),
    { bom },
  );
}

/** A CSV has one header, so several tables share the union of their columns and are told apart by `table`. */
export function csvEncoder(shapes: readonly Shape[], { byteOrderMark }: EncoderOptions): Encoder {
  const hasTable = shapes.some(({ table }) => table !== undefined);
  const hasKept = shapes.some((shape) => shape.hasKept);
  const origin = [...ORIGIN_COLUMNS, ...(hasTable ? ['table'] : []), ...keptColumns(hasKept)];
  const layouts = new Map(shapes.map(({ table, fields }) => [table, flatLayout(fields, origin)]));
  const columns = [...new Set([...layouts.values()].flatMap((layout) => layout.columns)), ...origin];
  let header = encode([columns], byteOrderMark);
  const afterHeader = (text: string) => {
    const whole = header + text;
    header = '';
    return whole;
  };
  return {
    row(row) {
      const layout = layouts.get(row.table ?? undefined) ?? flatLayout([]);
      const names = [...layout.columns, ...origin];
      const places = columns.map((column) => names.indexOf(column));
      const inDoubt = namesInDoubt(layout.columns, layout.doubtsOf(row)).join(LIST_SEPARATOR);
      const own = [row.source ?? '', row.status, inDoubt, ...(hasTable ? [row.table ?? ''] : []), row.lastSeen ?? ''];
      const rows = layout.rowsOf(row).map((cells) => [...cells, ...own]);
      return afterHeader(encode(rows.map((cells) => places.map((place) => cells[place] ?? ''))));
    },
    end: () => afterHeader(''),
  };
}
