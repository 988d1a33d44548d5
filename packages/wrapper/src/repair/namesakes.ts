// Pairing a wrapper's fields with those that were relearnt.
import type { Field } from '../format.js';

export const namesakeIn = (fields: readonly Field[], { name, type }: Field): Field | undefined =>
  fields.find((field) => field.name === name && field.type === type);

export const within = (field: Field | undefined): readonly Field[] => (field && 'fields' in field ? field.fields : []);
