import stringWidth from 'string-width';
import { count } from './messages.js';
import { safeLine } from './safe-text.js';

const GAP = '  ';
/** A column cut narrower than this tells nothing, so it is left out instead. */
const MIN_COLUMN_WIDTH = 18;
/** One long text should not take the room of several short ones. */
const MAX_COLUMN_WIDTH = 60;
/** Field names beside a single row take no more than this share of the width. */
const LABEL_SHARE = 1 / 3;
/** Naming more columns than this would outweigh the table. */
const MAX_NAMED_COLUMNS = 12;
/** No character needs more code units a column than this in real text, so the rest need not be measured. */
const MAX_UNITS_PER_COLUMN = 16;

const graphemes = new Intl.Segmenter();

interface Grid {
  columns: readonly string[];
  rows: readonly (readonly string[])[];
}

/** One line of at most `width` columns. An address keeps its end, where it differs from its neighbours. */
export function fit(text: string, width: number): string {
  const keepEnd = /^\S*\/\S*$/.test(text);
  const units = width * MAX_UNITS_PER_COLUMN;
  const line = safeLine(keepEnd ? text.slice(-units) : text.slice(0, units));
  if (text.length <= units && stringWidth(line) <= width) return line;
  const segments = Array.from(graphemes.segment(line), ({ segment }) => segment);
  let kept = '';
  let room = width - 1;
  for (const segment of keepEnd ? segments.reverse() : segments) {
    room -= stringWidth(segment);
    if (room < 0) break;
    kept = keepEnd ? segment + kept : kept + segment;
  }
  return keepEnd ? `…${kept}` : `${kept.trimEnd()}…`;
}

/** Breaks prose at spaces. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of safeLine(text).split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(fit(word, width));
  }
  return lines;
}

/** The leading columns that fit in `width`, and then the names of those that do not. The first `whole` are served first. */
export function drawTable({ columns, rows }: Grid, width: number, whole = 0): string[] {
  const wanted = columns.map((name, column) =>
    rows.reduce((widest, row) => Math.max(widest, measure(row[column])), Math.max(1, measure(name))),
  );
  const widths = shareWidth(wanted, width, whole);
  const lines = [columns, widths.map((each) => '─'.repeat(each)), ...rows].map((cells) => drawRow(cells, widths));
  const leftOut = columns.slice(widths.length);
  if (leftOut.length === 0) return lines;
  const names = leftOut.slice(0, MAX_NAMED_COLUMNS).join(', ') + (leftOut.length > MAX_NAMED_COLUMNS ? ', …' : '');
  return [...lines, ...wrap(`${count(leftOut.length, 'more column')}: ${names}`, width)];
}

/** One row turned on its side, so that every column shows. */
export function drawRecord(columns: readonly string[], row: readonly string[], width: number): string[] {
  const labelWidth = Math.min(Math.max(...columns.map(measure)), Math.ceil(width * LABEL_SHARE));
  const widths = [labelWidth, Math.max(1, width - labelWidth - GAP.length)];
  return columns.map((name, column) => drawRow([name, row[column]], widths));
}

function measure(text: string): number {
  return Math.min(MAX_COLUMN_WIDTH, stringWidth(safeLine(text.slice(0, MAX_COLUMN_WIDTH * 2))));
}

/** Takes columns from the left while each can have its minimum, then deals out what is left. */
function shareWidth(wanted: readonly number[], width: number, whole: number): number[] {
  const widths: number[] = [];
  let spare = width + GAP.length;
  for (const each of wanted) {
    const least = Math.min(each, widths.length < whole ? each : MIN_COLUMN_WIDTH, width);
    if (least + GAP.length > spare) break;
    widths.push(least);
    spare -= least + GAP.length;
  }
  for (let round = 0; round < MAX_COLUMN_WIDTH; round++) {
    for (const column of widths.keys()) {
      if (spare === 0 || widths[column] === wanted[column]) continue;
      widths[column]++;
      spare--;
    }
  }
  return widths;
}

function drawRow(cells: readonly string[], widths: readonly number[]): string {
  const padded = widths.map((width, column) => {
    const cell = fit(cells[column], width);
    return cell + ' '.repeat(Math.max(0, width - stringWidth(cell)));
  });
  return padded.join(GAP).trimEnd();
}
