// What the rows of a wrapper's table are: its pages, or the records of one list.
import { type Field, type Layout, VERSION, type Wrapper } from './format.js';

interface MaybeList {
  readonly type: Field['type'];
  readonly rows?: boolean;
}

/** The list whose records are the rows, or undefined if the pages are. Format 1 did not say, and meant a list that came first. */
export function rowListOf<Each extends MaybeList>(
  fields: readonly Each[],
): (Each & { readonly type: 'records' }) | undefined {
  const said = fields.find(({ rows }) => rows) ?? (fields[0]?.rows === undefined ? fields[0] : undefined);
  return said?.type === 'records' ? (said as Each & { readonly type: 'records' }) : undefined;
}

/** The wrapper in the current format, with `change` made to the fields of every layout. */
export function withFields(wrapper: Wrapper, change: (fields: readonly Field[]) => Field[]): Wrapper {
  const changed = <Each extends Layout>(layout: Each): Each => ({ ...layout, fields: change(layout.fields) });
  return { ...changed(wrapper), version: VERSION, ...(wrapper.earlier && { earlier: wrapper.earlier.map(changed) }) };
}

/** Each list says whether it is the one, so that no later change of order means anything. */
export function withRows(wrapper: Wrapper, list: string | undefined): Wrapper {
  return withFields(wrapper, (fields) =>
    fields.map((field) => (field.type === 'records' ? { ...field, rows: field.name === list } : field)),
  );
}
