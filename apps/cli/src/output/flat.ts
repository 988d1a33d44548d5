// Flat rows for the eye.
import type { Row } from '@ternary/export';
import { type FlatLayout, LIST_SEPARATOR } from '@ternary/export/internal';
import type { TypedValue } from '@ternary/wrapper';

export const DOUBT_LEGEND = '? marks a value in doubt, or one that may be missing.';

/** Rows for the eye. The mark goes first, so that it stays when a cell is cut. */
export function markedRows(layout: FlatLayout, result: Row): string[][] {
  const doubts = layout.doubtsOf(result);
  return layout.rowsOf(result).map((cells) => cells.map((cell, at) => (doubts[at] ? `? ${cell}`.trimEnd() : cell)));
}

/** Records for the eye: their values alone, as the names and braces of JSON would fill a narrow cell. */
export function recordsAsText(value: TypedValue): string {
  if (value === null || typeof value !== 'object') return String(value ?? '');
  return Object.values(value)
    .map(recordsAsText)
    .filter(Boolean)
    .join(Array.isArray(value) ? LIST_SEPARATOR : ', ');
}
