import { type FieldRepair, openFieldsOf, type Wrapper } from '@ternary/wrapper';
import { commandLine } from '../terminal/command-line.js';
import { drawTable } from '../terminal/table.js';
import { adviceOnGuesses } from './drift-report.js';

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

/** The fields that are without rules, by why. `fields` are those of the repair, of which `wrapper` may have only some. */
export function leftOpenBy(
  fields: readonly FieldRepair[],
  wrapper: Wrapper,
): Record<'unconfirmed' | 'unplaced' | 'deferred' | 'unaccepted', string[]> {
  const { unconfirmed, unplaced, deferred } = openFieldsOf(wrapper);
  const wasPlaced = (name: string) => fields.some((field) => field.name === name && field.placedBy);
  return {
    unconfirmed,
    unplaced: unplaced.filter((name) => !wasPlaced(name)),
    deferred: deferred.filter((name) => !wasPlaced(name)),
    unaccepted: [...deferred, ...unplaced].filter(wasPlaced),
  };
}

/** What a repair has left to a person. `command` takes `--accept`, `--confirm` and `--retire`. */
export function adviceOnTable(fields: readonly FieldRepair[], wrapper: Wrapper, command: readonly string[]): string[] {
  const { unconfirmed, unplaced, deferred, unaccepted } = leftOpenBy(fields, wrapper);
  const run = (flag: string, names: readonly string[]) => `\n  ${commandLine([...command, flag, names.join()])}`;
  return [
    unconfirmed.length > 0 && adviceOnGuesses(unconfirmed, command),
    unaccepted.length > 0 &&
      `What was not accepted has no rules for the new design. To accept it too:${run('--accept', unaccepted)}`,
    deferred.length > 0 && `Still guessed on each page: ${deferred.join(', ')}. Repair or teach it.`,
    unplaced.length > 0 &&
      `Teach what is not placed, with --examples. Retire what the site no longer has:${run('--retire', unplaced)}`,
  ].filter((advice) => advice !== false);
}
