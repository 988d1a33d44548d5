// Renames, drops, reorders, types, confirms and retires a wrapper's fields. Whatever else a field holds goes along untouched.
import { COLUMN_TYPES, type ColumnType } from '@ternary/values';
import { WrapperError } from './errors.js';
import { fieldAt, type NamedField, namedFields } from './field-names.js';
import { type Field, isGuess, isPlaced, type Wrapper } from './format.js';
import { mapLeaves, withMeaning } from './meaning.js';
import { confirmed, retired } from './placement.js';
import { rowListOf, withFields, withRows } from './rows.js';
import { assertWrapper } from './wrapper-file.js';

/** Fields are named as the wrapper has them before any edit; a nested one as `reviews.stars`. */
export interface FieldEdits {
  /** By field, its new name. */
  readonly rename?: Readonly<Record<string, string>>;
  readonly drop?: readonly string[];
  /** Only these stay, in this order. A list stays whole, unless some of its own fields are named. */
  readonly keep?: readonly string[];
  /** By field, the type of its values. */
  readonly types?: Readonly<Record<string, ColumnType>>;
  /** The list whose records are to be the table's rows, or `pages`. */
  readonly rows?: string;
  /** A person has seen that these, which are guesses, are right. They lose their doubt. */
  readonly confirm?: readonly string[];
  /** The site no longer has these. They stay as empty columns, with no warning, and no repair seeks them. */
  readonly retire?: readonly string[];
}

const invalid = (message: string) => new WrapperError('invalid-argument', message);

function newNames(all: readonly NamedField[], rename: FieldEdits['rename'] = {}): Map<NamedField, string> {
  const names = new Map<NamedField, string>();
  for (const [from, to] of Object.entries(rename)) {
    names.set(fieldAt(all, from), to.trim());
  }
  for (const [named, to] of names) {
    const { parent, path } = named;
    // Both `reviews.stars=rating` and `reviews.stars=reviews.rating` are natural.
    const prefixes = parent ? [`${parent.path}.`, `${names.get(parent) ?? parent.field.name}.`] : [];
    const name = to.slice(prefixes.find((prefix) => to.startsWith(prefix))?.length);
    if (!name) throw invalid(`The new name of "${path}" is empty. Give it one.`);
    if (name.includes('.'))
      throw invalid(
        `"${path}" cannot become "${to}": a dot means a nested field, and a field cannot move. Choose a name without one.`,
      );
    names.set(named, name);
  }
  return names;
}

function withTypes(wrapper: Wrapper, types: FieldEdits['types'] = {}): Wrapper {
  const all = namedFields(wrapper.fields);
  for (const [path, type] of Object.entries(types)) {
    const { field } = fieldAt(all, path);
    if ('fields' in field)
      throw invalid(
        `"${path}" holds other fields, and has no type. Name one of them, such as ${path}.${field.fields[0].name}.`,
      );
    if (!COLUMN_TYPES.includes(type)) throw invalid(`"${type}" is no type. Choose one of ${COLUMN_TYPES.join(', ')}.`);
  }
  return withFields(wrapper, (fields) =>
    mapLeaves(fields, (field, path) => {
      if (!Object.hasOwn(types, path)) return field;
      const chosen = { valueType: types[path], isTypeChosen: true } as const;
      return types[path] === field.valueType
        ? { ...field, ...chosen }
        : withMeaning(field, { kind: field.kind, ...chosen });
    }),
  );
}

function listNamed({ fields }: Wrapper, rows: string | undefined): string | undefined {
  if (rows === undefined) return rowListOf(fields)?.name;
  const lists = fields.flatMap(({ name, type }) => (type === 'records' ? name : []));
  if (lists.includes(rows)) return rows;
  if (rows === 'pages') return undefined;
  throw invalid(`"${rows}" is no list of records of the page. The rows can be ${['pages', ...lists].join(' or ')}.`);
}

/** A verdict is on what the site has today, so it leaves alone the layouts that place the field with no doubt. */
function withVerdicts(wrapper: Wrapper, { confirm = [], retire = [] }: FieldEdits): Wrapper {
  if (confirm.length + retire.length === 0) return wrapper;
  const layouts = [wrapper, ...(wrapper.earlier ?? [])];
  const all = namedFields(wrapper.fields);
  for (const path of [...confirm, ...retire]) fieldAt(all, path);
  for (const path of confirm) {
    if (retire.includes(path)) throw invalid(`"${path}" is both confirmed and retired. Choose one.`);
    if (!isPlaced(fieldAt(all, path).field))
      throw invalid(`"${path}" is not placed in this design, so there is nothing to confirm. Teach it.`);
  }
  const judged = (fields: readonly Field[], isLatest: boolean, prefix = ''): Field[] =>
    fields.map((field) => {
      const path = prefix + field.name;
      const isOpen = isLatest || 'sought' in field || !isPlaced(field) || ('placedBy' in field && isGuess(field));
      if (isOpen && retire.includes(path)) return retired(field);
      if (confirm.includes(path)) return confirmed(field);
      return 'fields' in field ? { ...field, fields: judged(field.fields, isLatest, `${path}.`) } : field;
    });
  const [{ fields }, ...earlier] = layouts.map((each, nth) => ({ ...each, fields: judged(each.fields, nth === 0) }));
  if (!fields.some(isPlaced)) throw invalid('No field would be left to read. Retire fewer, or teach another first.');
  return { ...wrapper, fields, ...(earlier.length > 0 && { earlier }) };
}

/** A copy of the wrapper with the edits made in every layout. Throws a `WrapperError` rather than return one that is not valid. */
export function editFields(given: Wrapper, { rename, drop = [], keep, types, rows, ...verdicts }: FieldEdits): Wrapper {
  assertWrapper(given);
  const wrapper = withVerdicts(withTypes(withRows(given, listNamed(given, rows)), types), verdicts);
  const all = namedFields(wrapper.fields);
  const names = newNames(all, rename);
  const renamed = new Map(
    Array.from(names, ([named, name]) => [named.parent ? `${named.parent.path}.${name}` : name, named]),
  );
  // A new name is understood too, where no field had it before.
  const find = (path: string) => all.find((named) => named.path === path) ?? renamed.get(path) ?? fieldAt(all, path);
  const dropped = new Set(drop.map(find));
  const kept = new Set<NamedField>();
  for (const path of keep ?? []) {
    for (let named: NamedField | undefined = find(path); named; named = named.parent) {
      if (dropped.has(named)) throw invalid(`"${path}" is both kept and dropped. Choose one.`);
      kept.add(named);
    }
  }

  /** `own` are one layout's fields under `parent`. An earlier layout may lack some of the wrapper's. */
  function edited(own: readonly Field[], parent?: NamedField): Field[] {
    const chosen = [...kept].filter((named) => named.parent === parent);
    const staying = chosen.length > 0 || (keep && !parent) ? chosen : all.filter((named) => named.parent === parent);
    const fields = staying.flatMap((named): Field[] => {
      const namesake = own.find(({ name }) => name === named.field.name);
      if (!namesake || dropped.has(named)) return [];
      const field = { ...namesake, name: names.get(named) ?? named.field.name };
      if (!('fields' in field)) return [field];
      const inner = edited(field.fields, named);
      return inner.length > 0 ? [{ ...field, fields: inner }] : [];
    });
    const twice = fields.find(({ name }, at) => fields.findIndex((field) => field.name === name) < at);
    if (twice) {
      throw invalid(
        `Two fields would be called "${parent ? `${parent.path}.` : ''}${twice.name}". Rename or drop the other one too.`,
      );
    }
    return fields;
  }

  const { earlier: before = [], ...latest } = wrapper;
  const earlier = before
    .map((layout) => ({ ...layout, fields: edited(layout.fields) }))
    .filter(({ fields }) => fields.length > 0);
  const result = { ...latest, fields: edited(wrapper.fields), ...(earlier.length > 0 && { earlier }) };
  if (result.fields.length === 0) throw invalid('No field would be left. Keep at least one.');
  assertWrapper(result);
  return result;
}
