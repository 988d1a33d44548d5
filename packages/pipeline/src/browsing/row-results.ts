// A page's result as the rows of its table.
import { type Data, type Field, type Result, rowListOf } from '@ternary/wrapper';
import { emptyData } from '../arrival.js';

/**
 * The result itself; or, where the records of a list are the rows, one for each of those, with the page's other fields
 * and all its doubts. As in a file, a page whose list is empty still has a row, and its `title` is `page.title` if the
 * list has one too.
 */
export function rowResultsOf(fields: readonly Field[], result: Result): Result[] {
  const list = rowListOf(fields);
  if (!list) return [result];
  const own = list.fields.map(({ name }) => name);
  const nameOf = (name: string) => (own.includes(name) ? `page.${name}` : name);
  const ofPage = <Each>(values: Record<string, Each>) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) => (name === list.name ? [] : [[nameOf(name), value]])),
    );
  const confidence = {
    ...Object.fromEntries(own.map((name) => [name, result.confidence[list.name]])),
    ...ofPage(result.confidence),
  };
  const warnings = result.warnings.map(({ field, ...warning }) => ({
    field: field?.startsWith(`${list.name}.`)
      ? field.slice(list.name.length + 1)
      : field === null || field === list.name
        ? null
        : nameOf(field),
    ...warning,
  }));
  const [items, shared, empty] = [result.data[list.name] as Data[], ofPage(result.data), emptyData(list.fields)];
  return (items.length > 0 ? items : [empty]).map((item) => ({
    ...result,
    ...{ data: { ...empty, ...item, ...shared }, confidence, warnings },
  }));
}
