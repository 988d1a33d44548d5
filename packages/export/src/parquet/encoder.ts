import type { TypedValue } from '@ternary/wrapper';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import type { Encoder, EncoderOptions } from '../encoder.js';
import { ExportError } from '../errors.js';
import { layoutOf, namesInDoubt, ORIGIN_COLUMNS, wholeColumn } from '../layout.js';
import type { ExportField, Shape } from '../table.js';
import { type Misfit, type Node, nodeOf } from './schema.js';

/** A row group is held in memory until it has this much: enough to compress well, and a few tens of MB to encode. */
const GROUP = { rows: 20_000, characters: 4 * 2 ** 20 };

const ORIGIN: readonly ExportField[] = ORIGIN_COLUMNS.map((name) => ({
  name,
  type: name === 'in_doubt' ? 'values' : 'value',
}));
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
  readonly #hasUntyped: boolean;

  constructor(fields: readonly ExportField[], sample: readonly TypedValue[][]) {
    const sampleOf = (at: number) => sample.map((cells) => cells[at]);
    this.#nodes = fields.map((field, at) => nodeOf(field.name, field, sampleOf(at)));
    this.#hasUntyped = fields.some(isTyped);
    const all = [...this.#nodes, ...(this.#hasUntyped ? [nodeOf(UNTYPED.name, UNTYPED, [])] : [])];
    this.#names = all.map(({ elements }) => elements[0].name);
    const schema = [{ name: 'root', num_children: all.length }, ...all.flatMap(({ elements }) => elements)];
    this.#writer = new ParquetWriter({ writer: this.#bytes, schema });
  }

  group(rows: readonly TypedValue[][]): Uint8Array {
    const converted = rows.map((cells) => {
      const misfits: Misfit[] = [];
      const values = this.#nodes.map((node, at) => node.convert(cells[at], this.#names[at], misfits));
      this.misfits += misfits.length;
      return this.#hasUntyped ? [...values, misfits] : values;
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

  #drain(): Uint8Array {
    const bytes = this.#bytes.getBytes().slice();
    this.#bytes.index = 0;
    return bytes;
  }
}

/** The rows are those of the CSV, but lists, records, groups and money keep their structure. */
export function parquetEncoder(shapes: readonly Shape[], { onNote }: EncoderOptions): Encoder {
  if (shapes.length > 1) {
    const message = `A Parquet file holds one table, and there are ${shapes.length}. Write them to a folder, a file each.`;
    throw new ExportError('several-tables', message);
  }
  const layout = layoutOf(shapes[0]?.fields ?? [], [...ORIGIN_COLUMNS, UNTYPED.name], wholeColumn);
  const names = layout.columns.map(({ name }) => name);
  const fields = [...layout.columns.map(({ name, field }) => ({ ...field, name })), ...ORIGIN];
  let file: ParquetFile | undefined;
  const rows: TypedValue[][] = [];
  let characters = 0;
  const flush = () => {
    file ??= new ParquetFile(fields, rows);
    characters = 0;
    return { file, bytes: file.group(rows.splice(0)) };
  };
  return {
    row(row) {
      const origin = [row.source, row.status, namesInDoubt(names, layout.doubtsOf(row))];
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
