import type { FieldRepair, openFieldsOf } from '@ternary/wrapper';
import { commandLine } from '../terminal/command-line.js';
import { drawTable } from '../terminal/table.js';

const BASES = { 'known-values': 'known values', person: 'a person', rules: 'own rules', likeness: 'likeness' } as const;
const UNPLACED = {
  lost: '(not placed)',
  gone: '(not placed: gone)',
  retired: '(retired)',
  deferred: '(guessed on each page)',
} as const;
/** Below this the four columns do not fit, and the basis gives way to the values. */
const ROOMY_WIDTH = 80;

/** Old values beside new, for each field. */
export function drawRepair(fields: readonly FieldRepair[], width: number): string[] {
  const rows = fields.map(({ name, placedBy, unplaced = 'lost', confidence, before, after }) => [
    name,
    before.join(' | '),
    placedBy ? (placedBy === 'likeness' ? '? ' : '') + after.join(' | ') : UNPLACED[unplaced],
    placedBy ? `${BASES[placedBy]} ${confidence.toFixed(2)}` : '',
  ]);
  const columns = ['field', 'before', 'after', ...(width >= ROOMY_WIDTH ? ['placed by'] : [])];
  return drawTable({ columns, rows }, width, 1);
}

export const namesOf = (fields: readonly FieldRepair[], isMeant: (field: FieldRepair) => boolean): string[] =>
  fields.filter(isMeant).map(({ name }) => name);

/** `command` takes `--confirm`. */
export function adviceOnGuesses(names: readonly string[], command: readonly string[]): string {
  const confirm = commandLine([...command, '--confirm', names.join()]);
  return `What was guessed stays in doubt. Check it, and confirm what is right:\n  ${confirm}`;
}

/** What a repair has left to a person. `command` takes `--confirm` and `--retire`. */
export function adviceOnTable(
  { unconfirmed, unplaced }: ReturnType<typeof openFieldsOf>,
  command: readonly string[],
): string[] {
  const retire = commandLine([...command, '--retire', unplaced.join()]);
  const onUnplaced = `Teach what is not placed, with --examples. Retire what the site no longer has:\n  ${retire}`;
  return [
    ...(unconfirmed.length > 0 ? [adviceOnGuesses(unconfirmed, command)] : []),
    ...(unplaced.length > 0 ? [onUnplaced] : []),
  ];
}
