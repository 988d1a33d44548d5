// Results with only some of their fields.
import { type Data, editFields, type Field, type Result, type Value, type Wrapper } from '@ternary/wrapper';

/** The wrapper format bounds the recursion. */
function dataOf(fields: readonly Field[], data: Data): Data {
  const narrowed = (field: Field, value: Value): Value => {
    if (!('fields' in field) || value === null || typeof value === 'string') return value;
    return Array.isArray(value) ? value.map((item) => narrowed(field, item)) : dataOf(field.fields, value);
  };
  const present = fields.filter(({ name }) => Object.hasOwn(data, name));
  return Object.fromEntries(present.map((field) => [field.name, narrowed(field, data[field.name])]));
}

/** Fails if the wrapper lacks one of the names. A result keeps all its warnings, since they explain its status. */
export function narrowerTo(wrapper: Wrapper, names: readonly string[]): (result: Result) => Result {
  const { fields } = editFields(wrapper, { keep: names });
  return (result) => ({
    ...result,
    data: dataOf(fields, result.data),
    confidence: Object.fromEntries(fields.map(({ name }) => [name, result.confidence[name] ?? 0])),
  });
}
