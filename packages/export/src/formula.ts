/**
 * Puts an apostrophe before text that a spreadsheet would run as a formula.
 * A signed number is left alone: it calls nothing, and should stay a number.
 */
export function withoutFormula(cell: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^[+-]\d[\d.,]*%?$/.test(cell) ? `'${cell}` : cell;
}
