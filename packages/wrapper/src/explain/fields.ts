// What each field is, and what each of its rules finds on a page.
import { visibleText } from '@ternary/page';
import { type ColumnType, fold, valueKey } from '@ternary/values';
import { leavesOf } from '../examples.js';
import { type NamedField, valuesAt } from '../field-names.js';
import type { Field, ListRule, ValueRule } from '../format.js';
import type { Result, Value } from '../result.js';
import { dataOf, isEmpty } from '../run/fields.js';
import { findRecords } from '../run/list.js';
import type { Region } from '../view/parsed-page.js';
import { ruleWords } from './rule-words.js';

/** A text; or the texts of a list's values or records; or null for nothing. */
type Finding = string | readonly string[] | null;
type Rule = ValueRule | ListRule;

export interface RuleExplanation {
  readonly words: string;
  /** By the key that holds each in the wrapper file: `find`, `each`, `scope`, `scope.until`, `until` and `except`. */
  readonly expressions: Readonly<Record<string, string>>;
  readonly weight: number;
  /** The share of imitated redesigns after which it still found the value, if that was measured. */
  readonly resilience?: number;
  /** It is one of the field's reserve, and not of its committee. */
  readonly reserve: boolean;
  /** With a page: what this rule alone finds. */
  readonly found?: Finding;
  /** With a page: whether that is what the field came out as. */
  readonly won?: boolean;
}

export interface FieldExplanation {
  /** A nested field is named `reviews.stars`. */
  readonly name: string;
  readonly type: Field['type'];
  readonly valueType?: ColumnType;
  /** Of a list of records: they are the table's rows. */
  readonly rows?: true;
  readonly fill: number;
  readonly samples: readonly string[];
  readonly rules: readonly RuleExplanation[];
  /** With a page: what `extract` gives. A record is its values, with commas between them. */
  readonly found?: Finding;
  /** With a page: whether `found` came from recovery, by its likeness to the samples, and not from the rules' vote. */
  readonly recovered?: boolean;
  /** With a page, for a field in a list: the record, counted from 1, that `found` is about. */
  readonly record?: number;
}

function expressionsOf(rule: Rule): Record<string, string> {
  const { scope, each, except, find, until } = rule as Partial<ListRule & ValueRule>;
  const all = { scope: scope?.find, 'scope.until': scope?.until, find, each, until, except };
  return Object.fromEntries(Object.entries(all).filter((pair): pair is [string, string] => pair[1] !== undefined));
}

function findingIn(field: Field, region: Region | undefined): Finding {
  if (!region || field.type === 'group') return null;
  if (field.type === 'records') {
    const { found } = findRecords(field.rules, region);
    return found?.map(({ page, from, to }) => visibleText(page.tokens, from, to - 1)) ?? null;
  }
  const value = dataOf([field], region)[field.name];
  return isEmpty(value) ? null : (value as Finding);
}

/** Where a field is sought: on the page, or in each record of the lists around it. */
function regionsOf({ parent }: NamedField, page: Region): Region[] {
  if (!parent) return [page];
  const { field } = parent;
  return regionsOf(parent, page).flatMap((region) =>
    field.type === 'records' ? (findRecords(field.rules, region).found ?? []) : region,
  );
}

/** Finds agree as they do in a vote, whatever their case and spacing. */
const keyOf = (finding: Finding) => JSON.stringify(finding && [finding].flat().map((text) => valueKey(text) || text));

function findingOf({ type }: Field, value: Value): Finding {
  if (isEmpty(value)) return null;
  return type === 'records' ? (value as Value[]).map((record) => leavesOf(record).join(', ')) : (value as Finding);
}

/** Whether what rules found is this value. Records are known by their texts, as a result does not say where they stood. */
function accountsFor({ type }: Field, finding: Finding, value: Value): boolean {
  if (isEmpty(value) || finding === null) return isEmpty(value) && finding === null;
  if (type !== 'records') return keyOf(finding) === keyOf(value as Finding);
  const texts = [finding].flat().map(fold);
  let next = 0;
  return (value as Value[]).every((record) => {
    const leaves = leavesOf(record).map(fold);
    // A record of links and images alone has no text to be known by.
    while (next < texts.length && texts[next] && !leaves.some((leaf) => texts[next].includes(leaf))) next++;
    return next++ < texts.length;
  });
}

/** A page, and what `extract` says of it. */
interface Reading {
  readonly page: Region;
  readonly result: Result;
  readonly record?: number;
}

export function explainField(named: NamedField, reading?: Reading): FieldExplanation {
  const { path: name, field } = named;
  const { rules = [], reserve = [], samples = [] } = field as { rules?: Rule[]; reserve?: Rule[]; samples?: string[] };
  const all = [...rules, ...reserve];
  const explained = all.map((rule, at) => ({
    words: ruleWords(rule),
    expressions: expressionsOf(rule),
    weight: rule.weight,
    ...(rule.resilience !== undefined && { resilience: rule.resilience }),
    reserve: at >= rules.length,
  }));
  const typed = 'valueType' in field && { valueType: field.valueType };
  const head = { name, type: field.type, ...typed, fill: field.fill, samples };
  if (!reading || field.type === 'group') return { ...head, rules: explained };

  const { page, result, record } = reading;
  const values = valuesAt(named, result.data);
  const isAsked = record !== undefined && record >= 1 && record <= values.length;
  const nth = isAsked
    ? record - 1
    : Math.max(
        0,
        values.findIndex((each) => !isEmpty(each)),
      );
  const value = values.at(nth) ?? null;
  const regions = regionsOf(named, page);
  // The result leaves out adverts and headings among the records, so the two counts can differ.
  const region =
    regions.length === values.length
      ? regions.at(nth)
      : regions.find((each) => accountsFor(field, findingIn(field, each), value));
  const voted = findingIn(field, region);
  const isVoted = accountsFor(field, voted, value);
  const warned = result.warnings.some((warning) => warning.field === name && warning.code === 'recovered');
  return {
    ...head,
    found: findingOf(field, value),
    recovered: !isEmpty(value) && (warned || !isVoted),
    ...(values.length > 0 && regions[0] !== page && { record: nth + 1 }),
    rules: all.map((rule, at) => {
      const alone: object = { rules: [rule], reserve: undefined };
      const own = findingIn({ ...field, ...alone }, region);
      const won = isVoted && field.type === 'records' ? keyOf(own) === keyOf(voted) : accountsFor(field, own, value);
      return { ...explained[at], found: own, won };
    }),
  };
}
