import type { TypedValue } from '@ternary/wrapper';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import type { Encoder, EncoderOptions } from '../encoder.js';
import { ExportError } from '../errors.js';
import { keptColumns, layoutOf, namesInDoubt, ORIGIN_COLUMNS, wholeColumn } from '../layout.js';
import type { ExportField, Shape } from '../table.js';
import { type Misfit, type Node, nodeOf } from './schema.js';

/** A row group is held in memory until it has this much: enough to compress well, and a few tens of MB to encode. */
const GROUP = { rows: 20_000, characters: 4 * 2 ** 20 };

const originField = (name: string): ExportField => ({ name, type: name === 'in_doubt' ? 'values' : 'value' });
const UNTYPED: ExportField = {
  name: 'untyped',
  type: 'records',
  fields: ['field', 'text'].map((name) => ({ name, type: 'value' })),
};

function isTyped(field: ExportField): boolean {
  return 'fields' in field ? field.fields.some(isTyped) : (field.valueType ?? 'text') !== 'text';
}

/** A file that is written a row group at a time. The first group settles the schema. */
class ParquetFile {
  misfits = 0;
  readonly #bytes = new ByteWriter();
  readonly #writer: ParquetWriter;
  readonly #nodes: readonly Node[];
  readonly #names: readonly string[];
  /** The place of the column for misfits, if there is one. */
  readonly #untypedAt: number | undefined;

  /** The last `trailing` fields go after the column for misfits. */
  constructor(fields: readonly ExportField[], trailing: number, sample: readonly TypedValue[][]) {
    const sampleOf = (at: number) => sample.map((cells) => cells[at]);
    this.#nodes = fields.map((field, at) => nodeOf(field.name, field, sampleOf(at)));
    this.#untypedAt = fields.some(isTyped) ? fields.length - trailing : undefined;
    const all = this.#withUntyped(this.#nodes, nodeOf(UNTYPED.name, UNTYPED, []));
    this.#names = all.map(({ elements }) => elements[0].name);
    const schema = [{ name: 'root', num_children: all.length }, ...all.flatMap(({ elements }) => elements)];
    this.#writer = new ParquetWriter({ writer: this.#bytes, schema });
  }

  group(rows: readonly TypedValue[][]): Uint8Array {
    const converted = rows.map((cells) => {
      const misfits: Misfit[] = [];
      const values = this.#nodes.map((node, at) => node.convert(cells[at], node.elements[0].name, misfits));
      this.misfits += misfits.length;
      return this.#withUntyped(values, misfits);
    });
    const columnData = this.#names.map((name, at) => ({ name, data: converted.map((values) => values[at]) }));
    // With a `ByteWriter`, this and `finish` are synchronous.
    this.#writer.write({ columnData, rowGroupSize: GROUP.rows });
    return this.#drain();
  }

  footer(): Uint8Array {
    this.#writer.finish();
    return this.#drain();
  }

  #withUntyped<T>(columns: readonly T[], untyped: T): readonly T[] {
    return this.#untypedAt === undefined ? columns : columns.toSpliced(this.#untypedAt, 0, untyped);
  }

  #drain(): Uint8Array {
    const bytes = this.#bytes.getBytes().slice();
    this.#bytes.index = 0;
    return bytes;
  }
}

/** The rows are those of the CSV, but lists, records, groups, money and measures keep their structure. */
export function parquetEncoder(shapes: readonly Shape[], { onNote }: EncoderOptions): Encoder {
  if (shapes.length > 1) {
    const message = `A Parquet file holds one table, and there are ${shapes.length}. Write them to a folder, a file each.`;
    throw new ExportError('several-tables', message);
  }
  const kept = keptColumns(shapes[0]?.hasKept);
  const own = [...ORIGIN_COLUMNS, ...kept];
  const layout = layoutOf(shapes[0]?.fields ?? [], [...own, UNTYPED.name], wholeColumn);
  const names = layout.columns.map(({ name }) => name);
  const fields = [...layout.columns.map(({ name, field }) => ({ ...field, name })), ...own.map(originField)];
  let file: ParquetFile | undefined;
  const rows: TypedValue[][] = [];
  let characters = 0;
  const flush = () => {
    file ??= new ParquetFile(fields, kept.length, rows);
    characters = 0;
    return { file, bytes: file.group(rows.splice(0)) };
  };
  return {
    row(row) {
      const origin = [row.source, row.status, namesInDoubt(names, layout.doubtsOf(row)), row.lastSeen ?? null];
      const groups: Uint8Array[] = [];
      for (const cells of layout.rowsOf(row)) {
        rows.push([...cells, ...origin]);
        characters += JSON.stringify(cells).length;
        if (rows.length >= GROUP.rows || characters >= GROUP.characters) groups.push(flush().bytes);
      }
      return groups;
    },
    end() {
      const { file, bytes } = flush();
      if (file.misfits > 0) {
        const values = file.misfits === 1 ? '1 value is' : `${file.misfits.toLocaleString('en')} values are`;
        onNote?.(`${values} null for not being of the column's type. The text is in the column "${UNTYPED.name}".`);
      }
      return [bytes, file.footer()];
    },
  };
}
