import type { Field } from '@ternary/wrapper';

/** A table whose first field is a list of records has those for its rows. This is that field's name. */
export function listOf(fields: readonly Field[]): string | undefined {
  return fields[0]?.type === 'records' ? fields[0].name : undefined;
}
