import type { FieldShape } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../api/use-action.js';
import { isWithin, type NamedField, namedFields } from '../fields.js';
import { Dialog } from '../ui/dialog.js';
import { focusOnMount, submitting } from '../ui/forms.js';
import { Failure } from '../ui/states.js';
import { count } from '../wording.js';
import { changeFields, mainList, type OpenTable } from './open-table.js';

interface ColumnsProps {
  readonly open: OpenTable;
  readonly sampleOf: (path: string) => string | undefined;
  /** The field whose name is selected at first. */
  readonly renaming?: string;
  readonly onClose: () => void;
}

type ValueType = NonNullable<FieldShape['valueType']>;

const TYPES: Record<ValueType, string> = {
  text: 'Text',
  number: 'Number',
  percent: 'Percentage',
  money: 'Money',
  measure: 'Measure',
  date: 'Date',
  boolean: 'Yes or no',
  stock: 'Stock',
};

/** Renames, types and drops any number of fields as one change. */
export function ColumnsDialog({ open, sampleOf, renaming, onClose }: ColumnsProps): VNode {
  const fields = namedFields(open.table.fields);
  const [names, setNames] = useState<ReadonlyMap<string, string>>(new Map());
  const [types, setTypes] = useState<ReadonlyMap<string, ValueType>>(new Map());
  const savedRows = mainList(open.table.fields) ?? 'pages';
  const [rows, setRows] = useState(savedRows);
  const [unticked, setUnticked] = useState<readonly string[]>([]);
  const { run, isBusy, error } = useAction();
  const [stop] = useState(() => new AbortController());
  const cancel = () => {
    stop.abort();
    onClose();
  };
  const isOrphan = ({ path }: NamedField) => unticked.some((other) => other !== path && isWithin(path, other));
  const isKept = (field: NamedField) => !unticked.includes(field.path) && !isOrphan(field);
  const nameOf = ({ path, name }: NamedField) => names.get(path) ?? name;
  const drop = fields.filter((field) => !isKept(field) && !isOrphan(field)).map(({ path }) => path);
  const renamed = fields.filter((field) => isKept(field) && nameOf(field).trim() !== field.name);
  const typeOf = ({ path, valueType }: NamedField) => types.get(path) ?? valueType;
  const retyped = fields.filter((field) => isKept(field) && typeOf(field) !== field.valueType);
  const lists = fields.filter(({ type, depth }) => type === 'records' && depth === 0);
  const summary = [
    renamed.length > 0 && `${count(renamed.length, 'column')} renamed`,
    retyped.length > 0 && `${count(retyped.length, 'type')} changed`,
    rows !== savedRows && `${rows} as rows`,
    drop.length > 0 && `${count(drop.length, 'column')} dropped`,
  ]
    .filter(Boolean)
    .join(', ');

  async function apply() {
    const rename = Object.fromEntries(renamed.map((field) => [field.path, nameOf(field).trim()]));
    const chosen = Object.fromEntries(retyped.map((field) => [field.path, typeOf(field) as ValueType]));
    await changeFields(open, { rename, drop, types: chosen, rows }, stop.signal);
    onClose();
    open.onChanged(`${summary}.`);
  }
  const toggle = (path: string) =>
    setUnticked(unticked.includes(path) ? unticked.filter((other) => other !== path) : [...unticked, path]);

  return (
    <Dialog title="Columns" onClose={cancel}>
      <form class="stack" onSubmit={submitting(() => run(apply))}>
        <div class="row">
          <p class="quiet grow">Rename a column, change its type, or untick it to drop it. The old version is kept.</p>
          <button
            type="button"
            class="link"
            onClick={() => setUnticked(drop.length > 0 ? [] : open.table.fields.map(({ name }) => name))}
          >
            {drop.length > 0 ? 'All' : 'None'}
          </button>
        </div>
        <ul class="column-list">
          {fields.map((field) => (
            <li key={field.path} class="row" style={{ '--depth': String(field.depth) }}>
              <input
                type="checkbox"
                aria-label={`Keep ${field.path}`}
                checked={isKept(field)}
                disabled={isOrphan(field)}
                onChange={() => toggle(field.path)}
              />
              <input
                ref={field.path === renaming ? focusOnMount : undefined}
                class="name"
                aria-label={`Name of ${field.path}`}
                required
                spellcheck={false}
                disabled={!isKept(field)}
                value={nameOf(field)}
                onInput={({ currentTarget }) => setNames(new Map(names).set(field.path, currentTarget.value))}
              />
              {!field.fields && (
                <select
                  aria-label={`Type of ${field.path}`}
                  disabled={!isKept(field)}
                  value={typeOf(field) ?? ''}
                  onChange={({ currentTarget }) =>
                    setTypes(new Map(types).set(field.path, currentTarget.value as ValueType))
                  }
                >
                  {!typeOf(field) && <option value="">Guessed</option>}
                  {Object.entries(TYPES).map(([type, words]) => (
                    <option key={type} value={type}>
                      {words}
                    </option>
                  ))}
                </select>
              )}
              <span class="quiet line grow">
                {field.fields ? count(field.fields.length, 'field') : sampleOf(field.path)}
              </span>
            </li>
          ))}
        </ul>
        {lists.length > 0 && (
          <label class="row">
            A row is
            <select value={rows} onChange={({ currentTarget }) => setRows(currentTarget.value)}>
              <option value="pages">a page</option>
              {lists.map((list) => (
                <option key={list.path} value={list.path}>
                  a record of {nameOf(list)}
                </option>
              ))}
            </select>
          </label>
        )}
        <Failure error={error} />
        <footer class="row">
          <span class="quiet grow">{summary}</span>
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
          <button type="submit" class="button primary" disabled={isBusy || !summary || !fields.some(isKept)}>
            {isBusy ? 'Applying…' : 'Apply'}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
