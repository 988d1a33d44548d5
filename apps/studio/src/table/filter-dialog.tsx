import type { Column } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../ui/form-dialog.js';
import { focusOnMount } from '../ui/forms.js';

/** The last two take no value. */
const TESTS = [
  ['~', 'has'],
  ['!~', 'does not have'],
  ['=', 'is'],
  ['!=', 'is not'],
  ['<', 'is under'],
  ['<=', 'is at most'],
  ['>', 'is over'],
  ['>=', 'is at least'],
  ['=', 'is empty'],
  ['!=', 'is not empty'],
] as const;
const FOR_DATES: Readonly<Record<string, string>> = {
  '<': 'is before',
  '<=': 'is up to',
  '>': 'is after',
  '>=': 'is from',
};
const EXAMPLES: Readonly<Record<string, string>> = {
  number: '10',
  percent: '15%',
  money: '49.90',
  measure: '500 g',
  date: '2025-03-14, or 2025-03',
};

const wordsOf = ([sign, words]: (typeof TESTS)[number], column?: Column) =>
  (column?.valueType === 'date' && FOR_DATES[sign]) || words;

/** `price<50` as "price is under 50". */
export function filterInWords(filter: string, columns: readonly Column[]): string {
  const column = columns
    .filter(({ name }) => filter.startsWith(name) && /^!?[~=<>]/.test(filter.slice(name.length)))
    .sort((a, b) => b.name.length - a.name.length)
    .at(0);
  const [, sign, value] = /^(!~|!=|<=|>=|[~=<>])\s*(.*)$/s.exec(filter.slice(column?.name.length)) ?? [];
  const test = value ? TESTS.find(([each]) => each === sign) : TESTS.findLast(([each]) => each === sign);
  return column && test ? `${column.name} ${wordsOf(test, column)} ${value}`.trim() : filter;
}

interface FilterProps {
  readonly columns: readonly Column[];
  readonly first: Column;
  /** Rejects if the filter cannot be used. */
  readonly onAdd: (filter: string) => Promise<void>;
  readonly onClose: () => void;
}

export function FilterDialog({ columns, first, onAdd, onClose }: FilterProps): VNode {
  const [column, setColumn] = useState(first);
  const [chosen, setChosen] = useState<number>();
  const [value, setValue] = useState('');
  const example = EXAMPLES[column.valueType ?? ''];
  const nth = chosen ?? TESTS.findIndex(([sign]) => sign === (example ? '<' : '~'));
  const takesValue = nth < TESTS.length - 2;
  // The space keeps a value that starts with a sign apart from the test's.
  const add = () => onAdd(`${column.name}${TESTS[nth][0]}${takesValue ? value.trim().replace(/^=/, ' =') : ''}`);
  return (
    <FormDialog title="Filter the rows" verb="Filter" onConfirm={add} onClose={onClose}>
      <div class="row wraps fields">
        <label class="labelled">
          Column
          <select value={column.name} onChange={({ currentTarget }) => setColumn(columns[currentTarget.selectedIndex])}>
            {columns.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="labelled">
          Test
          <select value={nth} onChange={({ currentTarget }) => setChosen(currentTarget.selectedIndex)}>
            {TESTS.map((test, at) => (
              <option key={test} value={at}>
                {wordsOf(test, column)}
              </option>
            ))}
          </select>
        </label>
        <label class="labelled">
          Value
          <input
            ref={focusOnMount}
            required
            disabled={!takesValue}
            placeholder={example}
            value={value}
            onInput={({ currentTarget }) => setValue(currentTarget.value)}
          />
        </label>
      </div>
    </FormDialog>
  );
}
