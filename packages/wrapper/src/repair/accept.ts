// Takes a repair for some fields, and leaves the others as they were.
import { WrapperError } from '../errors.js';
import { fieldAt, namedFields } from '../field-names.js';
import { type Field, isPlaced, type Layout, type Wrapper } from '../format.js';
import { unplaced } from '../placement.js';
import { assertWrapper } from '../wrapper-file.js';
import { namesakeIn, within } from './namesakes.js';

const invalid = (message: string) => new WrapperError('invalid-argument', message);

const layoutsOf = ({ fields, template, earlier = [] }: Wrapper): Layout[] => [{ fields, template }, ...earlier];

/**
 * What `repair` made of a wrapper, for the named fields alone. Any other field of the page is read as it was before the
 * repair. Any other field of an accepted list is not placed, since it had no rules for the list's new records.
 */
export function acceptRepair(wrapper: Wrapper, repaired: Wrapper, names: readonly string[]): Wrapper {
  for (const each of [wrapper, repaired]) assertWrapper(each);
  const [before, after] = [layoutsOf(wrapper), layoutsOf(repaired)];
  const [all, added] = [namedFields(wrapper.fields), after.length - before.length];
  const pathsOf = ({ fields }: Layout) => namedFields(fields).map(({ path, field }) => `${path} ${field.type}`);
  if (added < 0 || pathsOf(wrapper).join() !== pathsOf(repaired).join())
    throw invalid('This is no repair of that wrapper: their fields differ. Repair it again.');
  for (const name of names) fieldAt(all, name);

  function chosen(fields: readonly Field[], old: readonly Field[], isNew: boolean, prefix = ''): Field[] {
    return fields.map((field) => {
      const [path, was] = [prefix + field.name, namesakeIn(old, field) ?? field];
      if (names.includes(path)) return field;
      if ('fields' in field && names.some((name) => name.startsWith(`${path}.`)))
        return { ...field, fields: chosen(field.fields, within(was), isNew, `${path}.`) };
      return isNew && isPlaced(was) ? unplaced(was, prefix ? true : 'deferred') : was;
    });
  }
  const [latest, ...earlier] = after.map((layout, nth) => ({
    ...layout,
    fields: chosen(layout.fields, before[Math.max(0, nth - added)].fields, nth < added),
  }));
  if (!latest.fields.some(isPlaced))
    throw invalid('The repair places none of those fields. Accept one that it does place.');
  const usable = earlier.filter(({ fields }) => fields.some(isPlaced));
  return { ...repaired, ...latest, ...(usable.length > 0 && { earlier: usable }) };
}
