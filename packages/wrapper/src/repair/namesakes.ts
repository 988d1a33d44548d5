// Pairing a wrapper's fields with those that were relearnt.
import type { Field } from '../format.js';

export const namesakeIn = (fields: readonly Field[], { name, type }: Field): Field | undefined =>
  fields.find((field) => field.name === name && field.type === type);

export const within = (field: Field | undefined): readonly Field[] => (field && 'fields' in field ? field.fields : []);

/** A field as the first layout that has rules for it has it. Each template of a table may have fields that the others lack, in its lists too. */
export function ruledNamesake(layouts: readonly (readonly Field[])[], field: Field): Field | undefined {
  const namesakes = layouts.map((fields) => namesakeIn(fields, field));
  const found = namesakes.find((each) => each && !('rules' in each && each.rules.length === 0)) ?? namesakes[0];
  if (found?.type !== 'records') return found;
  const inner = [found, ...namesakes].map(within);
  return { ...found, fields: found.fields.map((each) => ruledNamesake(inner, each) ?? each) };
}
