// A field that a person has retired stays an empty column when its table is learnt again.
import { type Field, isRetired, type Wrapper } from '@ternary/wrapper';

/** A list that is retired stands for its fields. */
export function retiredIn(fields: readonly Field[], prefix = ''): string[] {
  return fields.flatMap((field) =>
    isRetired(field)
      ? prefix + field.name
      : 'fields' in field
        ? retiredIn(field.fields, `${prefix}${field.name}.`)
        : [],
  );
}

function withRetired(
  fields: readonly Field[],
  former: readonly Field[],
  taught: readonly string[],
  prefix = '',
): Field[] {
  let all = [...fields];
  for (const [nth, old] of former.entries()) {
    const [path, at] = [prefix + old.name, all.findIndex(({ name }) => name === old.name)];
    const heir = all[at];
    if (isRetired(old) && !taught.includes(path)) all = heir ? all.with(at, old) : all.toSpliced(nth, 0, old);
    else if (heir && 'fields' in heir && 'fields' in old)
      all = all.with(at, { ...heir, fields: withRetired(heir.fields, old.fields, taught, `${path}.`) });
  }
  return all;
}

const isRead = (field: Field): boolean => !isRetired(field) && (!('fields' in field) || field.fields.some(isRead));

/** The new wrapper with the fields that the former one had retired, but for those that are being `taught` now. */
export function keepRetired(wrapper: Wrapper, former: Wrapper | undefined, taught: readonly string[] = []): Wrapper {
  const fields = withRetired(wrapper.fields, former?.fields ?? [], taught);
  return fields.some(isRead) ? { ...wrapper, fields } : wrapper;
}
