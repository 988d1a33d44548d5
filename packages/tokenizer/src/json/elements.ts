// JSON as elements, so that what reads pages reads it too. `{"items": [{"price": 9}]}` is
//
//   <json path="" holds="object">
//     <items path="items" holds="list" records="usual">
//       <item path="items[]" holds="object"><price path="items[].price" holds="number">9</price></item>
import { type BuildOptions, ColumnBuilder } from '../builder.js';
import { type Columns, Flag } from '../columns.js';
import type { Attribute } from '../tokens.js';
import { recordsIn } from './records.js';
import { isJsonObject, type Json, WrittenNumber } from './values.js';

function holdsOf(value: Json): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : value instanceof WrittenNumber ? 'number' : typeof value;
}

export function readJson(document: Json, options: BuildOptions): Columns {
  const builder = new ColumnBuilder('', { ...options, positions: false });
  const main = recordsIn(document);
  // Records repeat their keys, and each path is kept once.
  const paths = new Map<string, Attribute>();
  const pathOf = (value: string) =>
    paths.get(value) ?? (paths.set(value, { name: 'path', value }).get(value) as Attribute);
  const pending: ([name: string, path: string, value: Json] | 'close')[] = [['json', '', document]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next === 'close') {
      builder.close();
      continue;
    }
    const [name, path, value] = next;
    const attributes = [pathOf(path), { name: 'holds', value: holdsOf(value) }];
    if (value === main?.list) attributes.push({ name: 'records', value: main.isUsual ? 'usual' : 'largest' });
    builder.open(name, attributes, Flag.Separates);
    pending.push('close');
    if (Array.isArray(value)) {
      const inner = `${path}[]`;
      for (const item of value.toReversed()) pending.push(['item', inner, item]);
    } else if (isJsonObject(value)) {
      const made = new Set<string>();
      for (const [written, its = null] of Object.entries(value).reverse()) {
        let key = written.replace(/[.[\]]/g, '_') || '_';
        while (key !== written && (Object.hasOwn(value, key) || made.has(key))) key += '_';
        if (key !== written) made.add(key);
        pending.push([key, path ? `${path}.${key}` : key, its]);
      }
    } else if (value !== null) {
      builder.rawText(String(value));
      builder.text(String(value));
    }
  }
  return builder.finish();
}
