import type { Field } from '../format.js';
import type { Region } from '../page/parsed-page.js';
import { findRecords, findValues } from './list.js';
import { findValue } from './value.js';
import type { Verdict } from './vote.js';

const USUAL = 0.8;
const LEAST_OF_USUAL = 0.4;

export type Value = string | null | Value[] | Data;

export interface Data {
  [field: string]: Value;
}

/** Told of each decision, with the field and the names that lead to it. */
export type VerdictListener = (field: Field, path: readonly string[], verdict: Verdict<unknown>) => void;

export function isEmpty(value: Value): boolean {
  if (value === null || typeof value === 'string') return value === null;
  return Array.isArray(value) ? value.length === 0 : Object.values(value).every(isEmpty);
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
function isRecord(fields: readonly Field[], record: Data): boolean {
  const usual = fields.filter(({ fill }) => fill >= USUAL);
  return !isEmpty(record) && usual.filter(({ name }) => !isEmpty(record[name])).length >= LEAST_OF_USUAL * usual.length;
}

function valueIn(field: Field, region: Region, listen: VerdictListener, path: readonly string[]): Value {
  const heard = <T>(verdict: Verdict<T>) => {
    listen(field, path, verdict);
    return verdict.found;
  };
  switch (field.type) {
    case 'value':
      return heard(findValue(field, region))?.text ?? null;
    case 'values':
      return heard(findValues(field.rules, region))?.map(({ text }) => text) ?? [];
    case 'records':
      return (heard(findRecords(field.rules, region)) ?? [])
        .map((record) => dataOf(field.fields, record, listen, path))
        .filter((record) => isRecord(field.fields, record));
    case 'group':
      return dataOf(field.fields, region, listen, path);
  }
}

/** Every field's value in a region. */
export function dataOf(
  fields: readonly Field[],
  region: Region,
  listen: VerdictListener = () => {},
  path: readonly string[] = [],
): Data {
  return Object.fromEntries(fields.map((field) => [field.name, valueIn(field, region, listen, [...path, field.name])]));
}
