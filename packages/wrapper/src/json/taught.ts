// What a lesson or a repair has placed in JSON, said by its paths.
import type { ColumnType } from '@ternary/values';
import { type Field, isPlaced, type Wrapper } from '../format.js';
import { findRecords, findValues } from '../run/list.js';
import { findValue } from '../run/value.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { landmarksOf } from './discover.js';
import { elementsByPath, expressionFor, holdsAt, pathOf } from './paths.js';

function findsOf(field: Exclude<Field, { type: 'group' }>, region: Region): Region[] {
  if (field.type === 'records') return findRecords(field.rules, region).found ?? [];
  const { found } = field.type === 'value' ? findValue(field, region) : findValues(field, region);
  return [found ?? []].flat().map(({ at }) => at);
}

/** The path of the element that a stretch is, or is the text of. */
function pathAt({ page, from, to }: Region): string | undefined {
  const at = page.isText(from) ? page.tokens.parents[from] : from;
  return to <= page.tokens.ends[at] + 1 ? page.tokens.attribute(at, 'path') : undefined;
}

function byPaths(field: Field, regions: readonly Region[]): Field {
  if (field.type === 'group') return { ...field, fields: field.fields.map((inner) => byPaths(inner, regions)) };
  if (!isPlaced(field)) return field;
  const finds = regions.flatMap((region) => findsOf(field, region));
  const whole =
    field.type === 'records' ? { ...field, fields: field.fields.map((inner) => byPaths(inner, finds)) } : field;
  // The rules may stray where the key is null, but most of what they find is what was meant.
  const paths = finds.map(pathAt).sort();
  const path = paths[paths.length >> 1];
  const [{ after, before, pick, attribute, ...rest }] = field.rules;
  if (path === undefined || pathOf(field) !== undefined || attribute || 'split' in rest || 'except' in rest)
    return whole;
  // One item of a list, such as the second, is no path's.
  const isFirst = ({ page, from }: Region, region: Region) =>
    (elementsByPath(page)
      .get(path)
      ?.find((at) => at >= region.from) ?? 0) >=
    from - 1;
  if (
    field.type === 'value' &&
    !regions.every((region) => findsOf(field, region).every((find) => isFirst(find, region)))
  )
    return whole;
  const { reserve, cues, ...plain } = whole;
  const rule = { [field.type === 'value' ? 'find' : 'each']: expressionFor(path), after, before, pick, weight: 1 };
  return { ...plain, rules: [JSON.parse(JSON.stringify(rule))] } as Field;
}

/** The wrapper with one rule for each field that stands at one path of these documents. */
export function withPaths(wrapper: Wrapper, pages: readonly ParsedPage[]): Wrapper {
  const documents = pages.flatMap(({ tokens, whole }) => (tokens.isJson ? whole : []));
  const fields = wrapper.fields.map((field) => byPaths(field, documents));
  if (documents.length < pages.length || wrapper.template.schema !== undefined) return { ...wrapper, fields };
  return { ...wrapper, fields, template: { pages: wrapper.template.pages, landmarks: landmarksOf(fields) } };
}

/** The type that JSON gives all of a field's values, unless that is text. Long integers are text, to keep their digits. */
export function statedTypeOf(field: Field, pages: readonly ParsedPage[]): ColumnType | undefined {
  const path = pathOf(field);
  const types = new Set<string>();
  if (path === undefined || field.type === 'group' || field.rules[0].after || field.rules[0].before) return undefined;
  for (const page of pages) {
    for (const at of elementsByPath(page).get(path) ?? []) {
      const isLong = /^-?\d{16,}$/.test(page.tokens.rawText(at)) && !Number.isSafeInteger(+page.tokens.rawText(at));
      if (holdsAt(page, at) !== 'null') types.add(isLong ? 'string' : holdsAt(page, at));
    }
  }
  const [type] = types;
  return types.size === 1 && (type === 'number' || type === 'boolean') ? type : undefined;
}
