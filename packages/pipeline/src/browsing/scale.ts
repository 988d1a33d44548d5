// The order of a column's values. Numbers, money, measures and dates go by their size, and not by their letters.
import type { TableTyping } from '@ternary/export';
import type { SkimmedRecord } from '@ternary/store';
import { amountAs, type ColumnType, type Measure } from '@ternary/values';
import type { Result, TypedValue, Value } from '@ternary/wrapper';
import { cellOf, dataWith, type Sheet, type SheetColumn, sheetOf, textsIn } from './sheet.js';

/** Only ranks of one `kind` can be compared: a weight is neither more nor less than a length. */
export interface Rank {
  readonly kind: number;
  readonly size: number | string;
}

/** Texts come after all quantities, as "on request" does after prices. */
export const TEXT_KIND: number = Number.MAX_SAFE_INTEGER;

const BLANK: Omit<Result, 'source' | 'data'> = { status: 'ok', confidence: {}, warnings: [] };
const letters = new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });

export function compareSizes(a: Rank['size'], b: Rank['size']): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : letters.compare(String(a), String(b));
}

export type PageOfCell = Pick<SkimmedRecord, 'source' | 'lang'>;

export class Scale {
  readonly column: SheetColumn;
  readonly type: ColumnType | undefined;
  readonly #sheet: Sheet;
  readonly #typing: TableTyping;
  /** The first unit of each dimension that was met. Its place is the dimension's `kind`, less one. */
  readonly #units: string[] = [];

  constructor(sheet: Sheet, column: SheetColumn, typing: TableTyping) {
    const typed = sheetOf(typing.fields, sheet.list ?? '.').columns.find(({ name }) => name === column.name)?.field;
    this.column = column;
    this.type = typed && 'valueType' in typed ? typed.valueType : undefined;
    this.#sheet = sheet;
    this.#typing = typing;
  }

  /** Each of a cell's values as `--typed` has it. A list of records stands for their number. */
  valuesOf(cell: Value, { source, lang }: PageOfCell): TypedValue[] {
    if (this.column.field.type === 'records') return [Array.isArray(cell) ? cell.length : 0];
    if (cell === null || this.type === 'text' || this.type === undefined) return textsIn(cell);
    const { data } = this.#typing.type({ ...BLANK, source, data: dataWith(this.#sheet, this.column, cell) }, lang);
    return [cellOf(this.#sheet, this.column, data, 0)].flat();
  }

  rankOf(value: TypedValue): Rank {
    if (typeof value === 'number' || typeof value === 'boolean') return { kind: 0, size: Number(value) };
    if (typeof value === 'string') {
      const time = this.type === 'date' && /^\d{4}-\d\d/.test(value) ? Date.parse(value) : Number.NaN;
      return Number.isNaN(time) ? { kind: TEXT_KIND, size: value } : { kind: 0, size: time };
    }
    const measure = value as Measure;
    if (measure.unit === undefined) return { kind: 0, size: measure.amount };
    const known = this.#units.findIndex((unit) => unit === measure.unit || amountAs(measure, unit) !== undefined);
    const nth = known >= 0 ? known : this.#units.push(measure.unit) - 1;
    return { kind: nth + 1, size: amountAs(measure, this.#units[nth]) ?? measure.amount };
  }
}
