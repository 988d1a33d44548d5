import type { Encoder, Row, Shape } from '@ternary/export';
import { flatLayout } from '@ternary/export/internal';
import { localTime, widthOf } from '../terminal/messages.js';
import { drawRecord, drawTable, wrap } from '../terminal/table.js';
import { DOUBT_LEGEND, markedRows, recordsAsText } from './flat.js';

/** Draws at the end, when the widths are known. */
export function tableEncoder(shapes: readonly Shape[]): Encoder {
  const rows: Row[] = [];
  return {
    row(row) {
      rows.push(row);
      return '';
    },
    end: () => shapes.map((shape) => draw(shape, rows)).join('\n'),
  };
}

function draw({ fields, table }: Shape, allRows: readonly Row[]): string {
  const results = allRows.filter((row) => row.table === table);
  if (results.length === 0) return '';
  const layout = flatLayout(fields, ['source', 'status'], recordsAsText);
  // Room is scarce: the source shows only where it tells rows apart, and the status only where it is news.
  const origin: ('source' | 'status')[] = results.length > 1 ? ['source'] : [];
  if (results.some(({ status }) => status !== 'ok')) origin.push('status');
  const hasKept = results.some(({ lastSeen }) => lastSeen);
  const seen = ({ lastSeen }: Row) => (hasKept ? [lastSeen ? localTime(lastSeen) : ''] : []);
  const columns = [...origin, ...(hasKept ? ['last_seen'] : []), ...layout.columns];
  const rows = results.flatMap((result) =>
    markedRows(layout, result).map((cells) => [...origin.map((key) => result[key] ?? ''), ...seen(result), ...cells]),
  );
  const width = widthOf(process.stdout);
  const lines = rows.length === 1 ? drawRecord(columns, rows[0], width) : drawTable({ columns, rows }, width);
  if (results.some((result) => layout.doubtsOf(result).includes(true))) lines.push(...wrap(DOUBT_LEGEND, width));
  return `${[...(table === undefined ? [] : [table]), ...lines].join('\n')}\n`;
}
