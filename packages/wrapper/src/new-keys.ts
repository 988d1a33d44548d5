// A key that no sample had gets its column when it comes.
import type { Schema } from '@ternary/schemas';
import { TokenizerError } from '@ternary/tokenizer';
import { decided } from './decide.js';
import { type Field, FORMAT, type Layout, VERSION, type Wrapper } from './format.js';
import { columnsAsked } from './json/asked.js';
import { fieldsAt, MAX_KEYS } from './json/discover.js';
import { elementsByPath, pathOf } from './json/paths.js';
import { rowListOf, withFields } from './rows.js';
import { type Page, type PageLimits, type ParsedPage, parsePage } from './view/parsed-page.js';

/** The paths that have been looked at are remembered up to this many. Documents with more are looked at again. */
const MAX_PATHS_SEEN = 100_000;

export interface NewKeyOptions extends PageLimits {
  /** The wrapper's earlier versions. A key that one of them had was dropped on purpose. */
  readonly versions?: readonly Wrapper[];
  /** The fields that were asked for. Only those that have no key yet get one, and no column is added. */
  readonly schema?: Schema;
}

const layoutsOf = (wrapper: Wrapper): Layout[] => [wrapper, ...(wrapper.earlier ?? [])];

function pathsIn(fields: readonly Field[]): string[] {
  return fields.flatMap((field) => [pathOf(field) ?? [], 'fields' in field ? pathsIn(field.fields) : []].flat());
}

/** A key is the same one whether it holds a value, a list or an object. */
const keyOf = (path: string) => path.replace(/\[\]$/, '');

/** The found field without what is known, and as one that a record may lack. */
function unknownPartOf(field: Field, known: ReadonlySet<string>): Field[] {
  const path = pathOf(field);
  if (path !== undefined && known.has(keyOf(path))) return [];
  // A key that is only null so far does not show its shape or its type.
  if (!('fields' in field)) return field.fill > 0 ? [{ ...field, fill: 0 }] : [];
  const fields = field.fields.flatMap((inner) => unknownPartOf(inner, known));
  // A column that was null in every sample gives the whole object as its text.
  const isRead = pathsIn(fields).some((inner) => known.has(keyOf(inner).replace(/\.[^.]*$/, '')));
  return fields.length === 0 || (field.type === 'group' && isRead) ? [] : [{ ...field, fill: 0, fields }];
}

function withAdded(own: readonly Field[], found: readonly Field[], known: ReadonlySet<string>): Field[] {
  const all = [...own];
  for (const field of found) {
    const paths = new Set(pathsIn([field]));
    const at = all.findIndex((each) => each.type === field.type && pathsIn([each]).some((path) => paths.has(path)));
    const twin = all[at];
    if (twin && 'fields' in twin && 'fields' in field)
      all[at] = { ...twin, fields: withAdded(twin.fields, field.fields, known) };
    for (const added of twin || all.length >= MAX_KEYS ? [] : unknownPartOf(field, known)) {
      let { name } = added;
      while (all.some((each) => each.name === name)) name += '_';
      all.push({ ...added, name });
    }
  }
  return all;
}

function withPlaced(own: readonly Field[], found: readonly Field[], schema: Schema): Field[] {
  const [asked, used] = [columnsAsked(found, schema), new Set(pathsIn(own))];
  return own.map((field) => {
    const column = asked.find(({ name }) => name === field.name);
    const path = column?.type === field.type ? pathOf(column) : undefined;
    const isOpen = field.type !== 'group' && field.rules.length === 0 && field.unplaced && field.unplaced !== 'retired';
    return isOpen && column && path !== undefined && !used.has(path) ? { ...column, fill: 0 } : field;
  });
}

/** The keys of the document's records, or of the document if it is one, each with its type. */
function keysIn(page: ParsedPage, path: string): readonly Field[] {
  const fields = fieldsAt(page, path);
  const bare: Wrapper = { format: FORMAT, version: VERSION, fields, template: { pages: 1, landmarks: [] } };
  return (fields.length > 0 ? decided(bare, [page]).fields : []).map((field) => {
    if (field.type !== 'records') return field;
    const { rows, ...list } = field;
    return path === '' ? { ...list, rows: false } : list;
  });
}

/** Gives a wrapper of JSON the keys of further documents, one at a time. */
export class NewKeys {
  #wrapper: Wrapper;
  readonly #options: NewKeyOptions;
  readonly #seen = new Set<string>();

  constructor(wrapper: Wrapper, options: NewKeyOptions = {}) {
    this.#wrapper = wrapper;
    this.#options = options;
  }

  /** Whether the wrapper reads JSON by its keys. No other can get any. */
  get readsJson(): boolean {
    return layoutsOf(this.#wrapper).some(({ fields }) => pathsIn(fields).length > 0);
  }

  /** The one that was given, unless a document had a new key. */
  get wrapper(): Wrapper {
    return this.#wrapper;
  }

  add(document: Page): void {
    try {
      const page = parsePage(document, this.#options);
      const hasValue = (at: number) => page.tokens.ends[at] > at + 1;
      const unseen = [...(page.tokens.isJson ? elementsByPath(page) : [])].flatMap(([path, elements]) =>
        !this.#seen.has(path) && elements.some(hasValue) ? path : [],
      );
      for (const path of unseen) if (this.#seen.size < MAX_PATHS_SEEN) this.#seen.add(path);
      if (unseen.length > 0) this.#learnFrom(page);
    } catch (error) {
      // Its result says why it cannot be read.
      if (!(error instanceof TokenizerError)) throw error;
    }
  }

  #learnFrom(page: ParsedPage): void {
    const { versions = [], schema } = this.#options;
    const layouts = [this.#wrapper, ...versions].flatMap(layoutsOf);
    const known = new Set(layouts.flatMap(({ fields }) => pathsIn(fields).map(keyOf)));
    const widened = (own: readonly Field[], path: string | undefined): Field[] => {
      const found = path === undefined || pathsIn(own).length === 0 ? [] : keysIn(page, path);
      return schema ? withPlaced(own, found, schema) : withAdded(own, found, known);
    };
    const next = withFields(this.#wrapper, (fields) => {
      const list = rowListOf(fields);
      if (!list) return widened(fields, '');
      return fields.map((field) => (field === list ? { ...list, fields: widened(list.fields, pathOf(list)) } : field));
    });
    const countOf = (wrapper: Wrapper) => layoutsOf(wrapper).flatMap(({ fields }) => pathsIn(fields)).length;
    if (countOf(next) > countOf(this.#wrapper)) this.#wrapper = next;
  }
}
