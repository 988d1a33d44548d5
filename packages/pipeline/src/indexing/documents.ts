// From a site's stored pages and records to search documents: their data, without their template.
import type { FieldValue, SearchDocument } from '@ternary/search';
import type { StoredPage, StoredRecord } from '@ternary/store';
import {
  type Data,
  type Field,
  type Result,
  rowListOf,
  type Typing,
  typeResults,
  type Wrapper,
} from '@ternary/wrapper';
import { languageOf } from '../language.js';
import { ownTitleOf } from './boilerplate.js';
import { addressesIn, fieldsByKind, type SearchFields, searchFieldsOf, stockTagsOf, type TypedData } from './fields.js';
import type { PageText } from './page-text.js';
import { madeOf } from './row-lines.js';
import { subjectsOf, subjectsOfRows, type Thing } from './subjects.js';
import type { Template } from './templates.js';

const TITLE_FIELD = /^(title|name|headline)$/i;
/** A row has its page's fields too, as in the table, but not prose, by which every row would be found. */
const MAX_INHERITED_LENGTH = 60;
/** A row with no name goes by the start of its first text. */
const MAX_ROW_TITLE_LENGTH = 100;
const ROW_ID = /#row-\d+$/;

/** The id of the page that a document is, or is a row of. */
export const pageIdOf = (id: string): string => id.replace(ROW_ID, '');

const textOf = (value: FieldValue) => (typeof value === 'object' ? value.text : String(value));
const textsOf = (fields: SearchFields) => Object.values(fields).flatMap((values) => values.map(textOf));

/** What a page or a row says in its fields. */
interface Said extends Thing {
  readonly data: Data;
  readonly fields: SearchFields;
  readonly tags: Record<string, string>;
  readonly kinds: ReadonlyMap<string, string>;
}

type Reader = (data: Data, typed: TypedData) => Said;

function readerOf(own: readonly Field[], typing: Typing): Reader {
  const kinds = fieldsByKind(own);
  const names = [...own.map(({ name }) => name).filter((name) => TITLE_FIELD.test(name)), kinds.get('title') ?? ''];
  return (data, typed) => {
    const fields = searchFieldsOf(own, data, typed, typing);
    const price = fields[kinds.get('price') ?? '']?.[0];
    return {
      title: names.map((name) => data[name]).find((value) => typeof value === 'string'),
      price: typeof price === 'object' ? price.value : price?.toString(),
      addresses: addressesIn(own, data),
      tags: stockTagsOf(own, typed),
      ...{ data, fields, kinds },
    };
  };
}

/** A field that is named like a tag is set apart from it. */
function labelled({ fields, tags: own, kinds }: Said, common: Record<string, string>): Partial<SearchDocument> {
  const tags = { ...own, ...common };
  const apart = (name: string) => (Object.hasOwn(tags, name) ? `page.${name}` : name);
  const aliases = [...kinds].filter(([kind, name]) => kind !== name && kind !== 'title' && Object.hasOwn(fields, name));
  return {
    fields: Object.fromEntries(Object.entries(fields).map(([name, values]) => [apart(name), values])),
    tags,
    aliases: aliases.length > 0 ? Object.fromEntries(aliases.map(([kind, name]) => [kind, apart(name)])) : undefined,
  };
}

function withInherited(row: Said, page: Said): Said {
  const isShort = (values: FieldValue[]) => values.map(textOf).join(' ').length <= MAX_INHERITED_LENGTH;
  const inherited = Object.entries(page.fields)
    .filter(([, values]) => isShort(values))
    .map(([name, values]) => [
      Object.hasOwn(row.fields, name) || TITLE_FIELD.test(name) ? `page_${name}` : name,
      values,
    ]);
  return { ...row, fields: { ...row.fields, ...Object.fromEntries(inherited), ...row.fields } };
}

function rowTitleOf({ title, fields }: Said): string {
  const values = Object.values(fields).flat();
  const having = (pattern: RegExp) => values.find((value) => typeof value === 'string' && pattern.test(value));
  // A word says more than a code such as `P7103`.
  const first = having(/\p{L}{3}|\p{Lo}/u) ?? having(/\p{L}/u) ?? values[0] ?? '';
  const [line] = textOf(first).split('\n');
  if (title !== undefined || line.length <= MAX_ROW_TITLE_LENGTH) return title ?? line;
  return `${line.slice(0, MAX_ROW_TITLE_LENGTH).replace(/ \S*$|[\ud800-\udbff]$/, '')}…`;
}

/** All that the documents of a table's pages depend on, besides each page and its record. It survives a structured clone. */
export interface TableModel {
  /** The site's. */
  readonly address: string;
  readonly template: Template;
  /** Undefined for unmatched pages. Its first records settle how its values are written. */
  readonly table?: {
    readonly name: string;
    readonly wrapper: Wrapper;
    readonly results: readonly Result[];
    readonly lang: string | undefined;
  };
}

interface PageContent {
  /** Its lines are those of the main content. */
  readonly text: PageText;
  readonly headings: string[];
}

/** One for the page, and where the table's rows are the records of a list, one for each of those. */
export type DocumentMaker = (
  page: StoredPage,
  content: PageContent,
  id: string,
  record: StoredRecord,
) => SearchDocument[];

function recordReaderOf({ table }: TableModel): (result: Result) => { own: Said; rows: Said[] } {
  if (!table) return () => ({ own: { data: {}, addresses: [], fields: {}, tags: {}, kinds: new Map() }, rows: [] });
  const { wrapper, results, lang } = table;
  const typing = { ...typeResults(wrapper, results, { lang }), results: [] };
  const list = rowListOf(wrapper.fields);
  const own = wrapper.fields.filter((field) => field !== list);
  const [readPage, readRow] = [readerOf(own, typing), readerOf(list?.fields ?? [], typing)];
  return (result) => {
    const typed = typing.typeNext(result).data;
    const records = list && result.data[list.name];
    const rows =
      list && Array.isArray(records)
        ? records.map((data, nth) => readRow(data as Data, (typed[list.name] as TypedData[])[nth]))
        : [];
    return { own: readPage(result.data, typed), rows: rows.filter(({ fields }) => Object.keys(fields).length > 0) };
  };
}

export function documentMakerOf(model: TableModel): DocumentMaker {
  const [read, { address }, { boilerplate }] = [recordReaderOf(model), model, model.template];
  const table = model.table?.name ?? 'unmatched';
  return (page, { text, headings }, id, record) => {
    const { own, rows } = read(record.result);
    const title = own.title ?? ownTitleOf(text, boilerplate);
    const site = page.url && URL.canParse(page.url) ? new URL(page.url).host : address;
    const tags = { site, table };
    const common = { url: page.url ?? page.source, lang: record.lang ?? languageOf(page.content) };

    const inFields = new Set(textsOf(own.fields).flatMap((value) => value.split('\n')));
    const isRow = rows.length > 0 ? madeOf(rows.flatMap(({ fields }) => textsOf(fields))) : () => false;
    const isOwn = (line: string) => line !== title && !boilerplate.has(line) && !isRow(line);
    const lines = text.lines.filter((line) => !inFields.has(line) && isOwn(line));
    const ownHeadings = headings.filter(isOwn);
    const place = { site, url: common.url };
    const subjects = subjectsOf({ ...own, title, addresses: [common.url, ...own.addresses] }, place);
    const ofPage = { id, ...common, title, text: lines.join('\n'), subjects, ...labelled(own, tags) };
    const rowSubjects = subjectsOfRows(rows, place);
    const ofRows = rows.map((row, nth) => ({
      id: `${id}#row-${nth + 1}`,
      parent: id,
      ...common,
      title: rowTitleOf(row),
      subjects: rowSubjects[nth],
      ...labelled(withInherited(row, own), tags),
    }));
    // JSON has no title, and nothing to say besides its values.
    if (ofRows.length > 0 && !text.title && !text.heading && Object.keys(own.fields).length === 0 && lines.length === 0)
      return ofRows;
    return [ownHeadings.length > 0 ? { ...ofPage, headings: ownHeadings } : ofPage, ...ofRows];
  };
}
