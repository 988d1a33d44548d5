// Decides once, when fields are learnt, taught or repaired, what their values are and what the table's rows are.
import { fieldNamed, fieldOfKind } from '@ternary/schemas';
import type { ColumnType } from '@ternary/values';
import { spread } from './collections.js';
import { type NamedField, namedFields, valuesAt } from './field-names.js';
import type { Meaning, Wrapper } from './format.js';
import { statedTypeOf, withPaths } from './json/taught.js';
import { columnFor, type Leaf, mapLeaves, withMeaning } from './meaning.js';
import { rowListOf, withFields, withRows } from './rows.js';
import { layoutFor } from './run/familiarity.js';
import { dataOf } from './run/fields.js';
import { NESTED } from './run/sought.js';
import type { ParsedPage } from './view/parsed-page.js';

/** More values than this show nothing new of a type. */
const MAX_VALUES = 1000;
/** Fewer values than this may all be numbers by chance, as the title `1984` is. */
const ENOUGH_VALUES = 3;
/** These kinds change how a value is read, so only a schema gives them. */
const ASKED_KINDS = new Set(['text', 'markdown']);

function fits(field: Leaf, texts: readonly string[], type: ColumnType): boolean {
  const column = columnFor(field, texts, { type });
  return texts.filter((text) => column.read(text).warning?.code !== 'odd-value').length >= texts.length / 2;
}

/** What the values show, helped by the kind that the field's name means, unless they speak against that. */
function guessOf(field: Leaf, texts: readonly string[]): Meaning {
  const { kind, valueType: ofKind } = fieldNamed(field.name);
  // The kind tells identifiers in any language.
  const shown = columnFor(field, texts, { name: `${field.name} ${kind ?? ''}` }).type;
  const named = ofKind ?? shown;
  const isChance =
    new Set(texts).size < ENOUGH_VALUES && (kind === 'title' || shown === 'number' || shown === 'boolean');
  const isNamed = named === 'text' ? isChance : shown === 'text' && texts.length > 0 && fits(field, texts, named);
  const valueType = isNamed ? named : shown;
  const agrees = valueType === named || named === 'measure' || (named === 'money' && valueType === 'number');
  return { valueType, kind: agrees && !ASKED_KINDS.has(kind ?? '') ? kind : undefined };
}

/** Whether a lesson has moved a field to values of another sort, where neither a person nor a schema chose its type. */
function isOutgrown(old: Leaf, field: Leaf, texts: readonly string[]): boolean {
  const { name, kind, valueType: type, samples } = old;
  if (texts.length === 0 || !type || old.isTypeChosen || columnFor(old, [], {}).type !== type) return false;
  if (kind && fieldOfKind(name, kind).valueType === type) return false;
  return type === 'text' ? !texts.some((text) => samples.includes(text)) : !fits(field, texts, type);
}

function meaningOf(field: Leaf, texts: readonly string[], before: Leaf | undefined, isTaught: boolean): Meaning {
  const { kind, valueType, isTypeChosen } = before ?? field;
  if (texts.length + field.samples.length === 0) return { kind, valueType, isTypeChosen };
  const isSettled = before && (before.valueType || before.samples.length > 0);
  const old = isSettled && !(isTaught && isOutgrown(before, field, texts)) ? before : undefined;
  const given = old || !before ? valueType : undefined;
  const guess = given || old ? {} : guessOf(field, texts);
  const type = given ?? guess.valueType;
  // Only a field of format 1 has no type by now. It keeps the one that it got whenever it was read.
  const column = columnFor(field, texts, { type, strict: !type });
  const { decimalMark = old?.decimalMark, dateOrder = old?.dateOrder } = column;
  return {
    kind: (kind === NESTED ? undefined : kind) ?? guess.kind,
    valueType: column.type,
    isTypeChosen,
    decimalMark,
    dateOrder,
  };
}

/**
 * The wrapper with its rows, and with each field's type as its values on the pages show it. What was decided `before`
 * stays, unless it was `taught` anew.
 */
export function decided(given: Wrapper, pages: readonly ParsedPage[], before?: Wrapper, taught = false): Wrapper {
  const wrapper = pages.some(({ tokens }) => tokens.isJson) ? withPaths(given, pages) : given;
  const found = pages.map((page) => dataOf(layoutFor(wrapper, page).layout.fields, page.whole));
  const textsOf = (named: NamedField) =>
    spread(
      found.flatMap((data) => valuesAt(named, data).flat()).filter((value) => typeof value === 'string'),
      MAX_VALUES,
    );
  const olds = new Map(namedFields(before?.fields ?? []).map(({ path, field }) => [path, field]));
  const meanings = new Map<string, Meaning>();
  for (const named of namedFields(wrapper.fields)) {
    const [{ field, path }, old] = [named, olds.get(named.path)];
    if ('fields' in field) continue;
    const meaning = meaningOf(field, textsOf(named), old && 'samples' in old ? old : undefined, taught);
    const stated = meaning.isTypeChosen || field.valueType === 'stock' ? undefined : statedTypeOf(field, pages);
    meanings.set(path, stated ? { kind: meaning.kind, valueType: stated, isTypeStated: true } : meaning);
  }
  const typed = withFields(wrapper, (fields) =>
    mapLeaves(fields, (field, path) => withMeaning(field, meanings.get(path) ?? {})),
  );
  return withRows(typed, rowListOf((before ?? wrapper).fields)?.name);
}
