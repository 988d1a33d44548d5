// Reading JSON. A key is there or it is not, so nothing is guessed.
import { between } from '@ternary/page/internal';
import { type Field, isPlaced, type Layout, type Wrapper } from '../format.js';
import type { Data, Result, Value, Warning } from '../result.js';
import { rowListOf } from '../rows.js';
import { FAMILIAR } from '../run/familiarity.js';
import { dataOf, emptyData, isEmpty } from '../run/fields.js';
import { cut } from '../run/read.js';
import { type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
import { elementsByPath, holdsAt, isContainer, pathOf, textAt } from './paths.js';

/** With no more than this share of the keys that every sample had, a document is of another kind. */
const LEAST_FAMILIAR = 0.3;
const SURE = 0.99;

function valueIn(field: Field, region: Region): Value {
  const [{ page, from, to }, path] = [region, pathOf(field)];
  if (field.type === 'group') return dataIn(field.fields, region);
  if (path === undefined || !isPlaced(field)) return dataOf([field], region)[field.name];
  const elements = between(elementsByPath(page).get(path) ?? [], from, to);
  if (field.type === 'records')
    return elements.filter((at) => holdsAt(page, at) !== 'null').map((at) => dataIn(field.fields, regionOf(page, at)));
  const [rule] = field.rules;
  const texts = elements.map((at) => {
    const text = textAt(page, at);
    return text && (rule.after || rule.before || rule.pick) ? cut(text, rule) || null : text;
  });
  return field.type === 'value' ? (texts[0] ?? null) : texts.filter((text) => text !== null);
}

function dataIn(fields: readonly Field[], region: Region): Data {
  return Object.fromEntries(fields.map((field) => [field.name, valueIn(field, region)]));
}

/** Of keys that every sample had and no record has now, and of values that have turned into something else. */
function doubtsAbout(fields: readonly Field[], page: ParsedPage, prefix = ''): Warning[] {
  return fields.flatMap((field): Warning[] => {
    const [name, path] = [prefix + field.name, pathOf(field)];
    if (field.type === 'group') return doubtsAbout(field.fields, page, `${name}.`);
    if (field.unplaced === true)
      return [{ field: name, code: 'not-placed', message: 'It has no rule. Teach it, or retire it.' }];
    if (path === undefined || field.unplaced) return [];
    const key = field.type === 'value' ? path : path.replace(/\[\]$/, '');
    const holds = new Set((elementsByPath(page).get(key) ?? []).map((at) => holdsAt(page, at)));
    if (holds.size === 0 && field.fill === 1 && !field.optional)
      return [{ field: name, code: 'lost', message: `Every sample had the key ${key}, and nothing here has.` }];
    const isExpected = (type: string) =>
      field.type === 'value' ? !(field.isTypeStated && isContainer(type)) : key === path || type === 'list';
    const odd = [...holds].find((type) => type !== 'null' && !isExpected(type));
    if (odd)
      return [
        {
          field: name,
          code: 'unusual-value',
          message: `The key ${key} now holds ${odd === 'object' ? 'an' : 'a'} ${odd}.`,
        },
      ];
    return field.type === 'records' && elementsByPath(page).has(path)
      ? doubtsAbout(field.fields, page, `${name}.`)
      : [];
  });
}

/** What a document holds, or why it is not of the layout's kind. */
export function readJson(
  wrapper: Pick<Wrapper, 'fields'>,
  { fields }: Layout,
  familiarity: number,
  page: ParsedPage,
): Omit<Result, 'source'> | string {
  const found = dataIn(fields, page.whole);
  const list = rowListOf(fields);
  const listPath = list && pathOf(list)?.replace(/\[\]$/, '');
  const [at] = (listPath !== undefined && elementsByPath(page).get(listPath)) || [];
  const isEmptyList = at !== undefined && holdsAt(page, at) === 'list' && page.tokens.ends[at] === at + 1;
  if (!isEmptyList && (familiarity <= LEAST_FAMILIAR || isEmpty(found)))
    return 'It is JSON, with other keys than those that the wrapper was learnt from.';
  const warnings = doubtsAbout(fields, page);
  if (!isEmptyList && familiarity < FAMILIAR)
    warnings.push({ field: null, code: 'template-changed', message: 'Many of the keys have changed.' });
  const empty = emptyData(wrapper.fields);
  const isDoubted = (name: string) =>
    !fields.some((field) => field.name === name && isPlaced(field)) || warnings.some(({ field }) => field === name);
  return {
    status: warnings.length > 0 ? 'drifted' : 'ok',
    data: Object.fromEntries(
      wrapper.fields.map(({ name }) => [name, (Object.hasOwn(found, name) ? found : empty)[name]]),
    ),
    confidence: Object.fromEntries(wrapper.fields.map(({ name }) => [name, isDoubted(name) ? 0 : SURE])),
    warnings,
  };
}
