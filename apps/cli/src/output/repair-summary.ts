import type { FieldRepair } from '@ternary/wrapper';
import { drawTable } from '../terminal/table.js';

const BASES = { 'known-values': 'known values', likeness: 'likeness' } as const;
/** Below this the four columns do not fit, and the basis gives way to the values. */
const ROOMY_WIDTH = 80;

/** Old values beside new, for each field. */
export function drawRepair(fields: readonly FieldRepair[], width: number): string[] {
  const rows = fields.map(({ name, placedBy, confidence, before, after }) => [
    name,
    before.join(' | '),
    placedBy ? after.join(' | ') : '(not placed)',
    placedBy ? `${BASES[placedBy]} ${confidence.toFixed(2)}` : '',
  ]);
  const columns = ['field', 'before', 'after', ...(width >= ROOMY_WIDTH ? ['placed by'] : [])];
  return drawTable({ columns, rows }, width, 1);
}
