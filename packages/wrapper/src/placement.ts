// Changes to how a field is placed.
import type { Field, PlacedBy, RuledField, Unplaced } from './format.js';

/** The field as it would be if nothing were noted of its placement. */
export function plain<F extends RuledField>({ placedBy, confidence, unplaced, ...field }: F): F {
  return field as F;
}

/** The field, and all in it, as placed by something. */
export function placed(field: Field, placedBy: Exclude<PlacedBy, 'likeness'>): Field {
  const inner = 'fields' in field && { fields: field.fields.map((each) => placed(each, placedBy)) };
  return (field.type === 'group' ? { ...field, ...inner } : { ...plain(field), ...inner, placedBy }) as Field;
}

/** The field, and those in it, without the doubt of a guess. */
export function confirmed(field: Field): Field {
  const own = field.type !== 'group' && field.placedBy === 'likeness' ? { ...plain(field), placedBy: 'person' } : field;
  return ('fields' in field ? { ...own, fields: field.fields.map(confirmed) } : own) as Field;
}

export function unplaced(field: Field, why: Unplaced): Field {
  if (field.type !== 'group') return { ...plain(field), unplaced: why };
  // Only a field of the page can be left to an earlier layout.
  return { ...field, fields: field.fields.map((each) => unplaced(each, why === 'deferred' || why)) };
}

export const retired = (field: Field): Field => unplaced(field, 'retired');
