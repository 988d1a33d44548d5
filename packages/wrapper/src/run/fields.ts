import { type Field, isPlaced } from '../format.js';
import type { Data, Value } from '../result.js';
import type { Region } from '../view/parsed-page.js';
import { findRecords, findValues } from './list.js';
import { findValue } from './value.js';

const USUAL = 0.8;
const LEAST_OF_USUAL = 0.4;

export function isEmpty(value: Value): boolean {
  if (value === null || typeof value === 'string') return value === null;
  return Array.isArray(value) ? value.length === 0 : Object.values(value).every(isEmpty);
}

/** Any sale may end, so such a field is never due. */
export function isFormerPrice(field: Field): boolean {
  return field.type === 'value' && field.rules[0]?.struck === 'only';
}

/** What a region holds when it has none of the fields. */
export function emptyData(fields: readonly Field[]): Data {
  return Object.fromEntries(
    fields.map((field) => [
      field.name,
      field.type === 'group' ? emptyData(field.fields) : field.type === 'value' ? null : [],
    ]),
  );
}

/** An advert or a heading among records has few of the fields that nearly all records have. */
export function isRecord(fields: readonly Field[], record: Data): boolean {
  const usual = fields.filter((field) => field.fill >= USUAL && isPlaced(field));
  return !isEmpty(record) && usual.filter(({ name }) => !isEmpty(record[name])).length >= LEAST_OF_USUAL * usual.length;
}

function valueIn(field: Field, region: Region): Value {
  if (!isPlaced(field)) return emptyData([field])[field.name];
  switch (field.type) {
    case 'value':
      return findValue(field, region).found?.text ?? null;
    case 'values':
      return findValues(field, region).found?.map(({ text }) => text) ?? [];
    case 'records':
      return (findRecords(field.rules, region).found ?? [])
        .map((record) => dataOf(field.fields, record))
        .filter((record) => isRecord(field.fields, record));
    case 'group':
      return dataOf(field.fields, region);
  }
}

/** Every field's value in a region, by its trusted rules alone. */
export function dataOf(fields: readonly Field[], region: Region): Data {
  return Object.fromEntries(fields.map((field) => [field.name, valueIn(field, region)]));
}
