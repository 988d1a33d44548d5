// Fields by the names that users know them by, such as `reviews.stars`.
import leven from 'leven';
import { WrapperError } from './errors.js';
import { type Field, isGuess, type Layout } from './format.js';
import type { Data, Value } from './result.js';

/** A name is taken for a slip of the fingers while no more than this share of its letters differ. */
const MAX_SLIP = 0.4;
/** More names than this are no longer read. */
const MAX_LISTED = 12;

export interface NamedField {
  readonly path: string;
  readonly field: Field;
  readonly parent?: NamedField;
}

/** Every field, each followed by its own. */
export function namedFields(fields: readonly Field[], parent?: NamedField): NamedField[] {
  return fields.flatMap((field) => {
    const named = { path: parent ? `${parent.path}.${field.name}` : field.name, field, parent };
    return [named, ...('fields' in field ? namedFields(field.fields, named) : [])];
  });
}

/** The fields that a repair has left to a person: those to confirm, those to teach or retire, and those still to repair. */
export function openFieldsOf({
  fields,
}: Pick<Layout, 'fields'>): Record<'unconfirmed' | 'unplaced' | 'deferred', string[]> {
  const all = namedFields(fields).flatMap(({ path, field }) =>
    // An incidental field that the site never had leaves nothing to do.
    field.type === 'group' || (field.unplaced === 'gone' && field.rules.length === 0) ? [] : { path, ...field },
  );
  const pathsOf = (some: typeof all) => some.map(({ path }) => path);
  return {
    unconfirmed: pathsOf(all.filter(isGuess)),
    unplaced: pathsOf(
      all.filter(({ unplaced, optional, fill }) =>
        unplaced ? unplaced === true || unplaced === 'gone' : optional && !fill,
      ),
    ),
    deferred: pathsOf(all.filter(({ unplaced }) => unplaced === 'deferred')),
  };
}

/** A field's value in a page's data, or one for each record of the lists around it. */
export function valuesAt({ field, parent }: NamedField, data: Data): Value[] {
  const holders = (parent ? valuesAt(parent, data).flat() : [data]) as (Data | null)[];
  return holders.map((holder) => (holder && Object.hasOwn(holder, field.name) ? holder[field.name] : null));
}

/** The field with this name. If there is none, the error suggests one. */
export function fieldAt(all: readonly NamedField[], path: string): NamedField {
  const found = all.find((named) => named.path === path);
  if (found) return found;
  const slip = (name: string) => leven(name.toLowerCase(), path.toLowerCase()) / Math.max(name.length, path.length);
  const [nearest] = all
    .map((named) => ({ path: named.path, slip: Math.min(slip(named.path), slip(named.field.name)) }))
    .sort((a, b) => a.slip - b.slip);
  const listed =
    all
      .slice(0, MAX_LISTED)
      .map((named) => named.path)
      .join(', ') + (all.length > MAX_LISTED ? ', …' : '.');
  const advice = nearest.slip <= MAX_SLIP ? `Did you mean "${nearest.path}"?` : `It has ${listed}`;
  throw new WrapperError('invalid-argument', `The wrapper has no field "${path}". ${advice}`);
}
