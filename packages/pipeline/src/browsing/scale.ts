// The order of a column's values. Numbers, money, measures and dates go by their size, and not by their letters.
import { type TableTyping, typeTable } from '@ternary/export';
import type { SkimmedRecord } from '@ternary/store';
import { amountAs, type ColumnType, type Measure } from '@ternary/values';
import type { Result, TypedValue, Value, Wrapper } from '@ternary/wrapper';
import { cellOf, dataWith, rowCountOf, type Sheet, type SheetColumn, sheetOf, textsIn } from './sheet.js';

/** Only ranks of one `kind` can be compared: a weight is neither more nor less than a length. */
export interface Rank {
  readonly kind: number;
  readonly size: number | string;
}

/** Texts come after all quantities, as "on request" does after prices. */
export const TEXT_KIND: number = Number.MAX_SAFE_INTEGER;

/** A megabyte or two. */
const MAX_KNOWN = 4000;
const ORIGIN = /^https?:\/\/[^/]+/;
let letters: Intl.Collator | undefined;

export function compareSizes(a: Rank['size'], b: Rank['size']): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  letters ??= new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });
  return letters.compare(String(a), String(b));
}

export type PageOfCell = Pick<SkimmedRecord, 'source' | 'lang'>;

export class Scale {
  readonly column: SheetColumn;
  readonly type: ColumnType | undefined;
  /** The column's first cells, which settle how its values are written. */
  readonly samples: readonly (PageOfCell & { readonly cell: Value })[];
  readonly #sheet: Sheet;
  readonly #typing: TableTyping;
  /** The first unit of each dimension that was met. Its place is the dimension's `kind`, less one. */
  readonly #units: string[] = [];
  /** Prices and dates repeat, and reading one costs more than all else that is done with its row. */
  readonly #known = new Map<string, TypedValue[]>();

  constructor(wrapper: Wrapper, sheet: Sheet, column: SheetColumn, first: readonly SkimmedRecord[]) {
    this.column = column;
    this.#sheet = sheet;
    this.samples = first.flatMap(({ source, lang, data }) =>
      Array.from({ length: rowCountOf(sheet, data) }, (_, nth) => ({
        source,
        lang,
        cell: cellOf(sheet, column, data, nth),
      })),
    );
    this.#typing = typeTable(
      wrapper,
      this.samples.map(({ source, lang, cell }) => ({ result: this.#resultOf(cell, source), lang })),
    );
    const typed = sheetOf(this.#typing.fields, sheet.list ?? '.').columns.find(
      ({ name }) => name === column.name,
    )?.field;
    this.type = typed && 'valueType' in typed ? typed.valueType : undefined;
  }

  #resultOf(cell: Value, source: string): Result {
    return { source, status: 'ok', data: dataWith(this.#sheet, this.column, cell), confidence: {}, warnings: [] };
  }

  /** Each of a cell's values as `--typed` has it. A list of records stands for their number. */
  valuesOf(cell: Value, { source, lang }: PageOfCell): TypedValue[] {
    if (this.column.field.type === 'records') return [Array.isArray(cell) ? cell.length : 0];
    if (cell === null || this.type === 'text' || this.type === undefined) return textsIn(cell);
    // In a table of many sites, each has its own way to write a value.
    const key = JSON.stringify([ORIGIN.exec(source)?.[0], lang, cell]);
    let values = this.#known.get(key);
    if (!values) {
      values = [cellOf(this.#sheet, this.column, this.#typing.type(this.#resultOf(cell, source), lang).data, 0)].flat();
      if (this.#known.size < MAX_KNOWN) this.#known.set(key, values);
    }
    return values;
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
