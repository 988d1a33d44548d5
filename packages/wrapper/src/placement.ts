// Changes to how a field is placed.
import { type Examples, isObject, itemsOf } from './examples.js';
import { type Field, isGuess, type RuledField, type Unplaced } from './format.js';

/** The field as it would be if nothing were noted of its placement. */
export function plain<F extends RuledField>({ placedBy, confidence, unplaced, ...field }: F): F {
  return field as F;
}

/** Each of the taught fields is placed by a person if the examples give it a value. To say where it is not lifts no doubt. */
export function asTaught(
  fields: readonly Field[],
  examples: readonly Examples[],
  before: readonly Field[] = [],
): Field[] {
  return fields.map((field) => {
    const old = before.find(({ name }) => name === field.name);
    const given = examples.flatMap((each) => (Object.hasOwn(each, field.name) ? itemsOf(each[field.name]) : []));
    const inner = 'fields' in field && {
      fields: asTaught(field.fields, given.filter(isObject), old && 'fields' in old ? old.fields : []),
    };
    if (field.type === 'group' || field.unplaced) return { ...field, ...inner } as Field;
    const { placedBy, confidence } = old && old.type !== 'group' ? old : field;
    const placement =
      given.length > 0 ? { placedBy: 'person' } : placedBy && { placedBy, ...(confidence && { confidence }) };
    return { ...plain(field), ...inner, ...placement } as Field;
  });
}

/** The field, and those in it, without the doubt of a guess. */
export function confirmed(field: Field): Field {
  const own = field.type !== 'group' && isGuess(field) ? { ...plain(field), placedBy: 'person' } : field;
  return ('fields' in field ? { ...own, fields: field.fields.map(confirmed) } : own) as Field;
}

export function unplaced(field: Field, why: Unplaced): Field {
  if (field.type !== 'group') return { ...plain(field), unplaced: why };
  // Only a field of the page can be left to an earlier layout.
  return { ...field, fields: field.fields.map((each) => unplaced(each, why === 'deferred' || why)) };
}

export const retired = (field: Field): Field => unplaced(field, 'retired');
