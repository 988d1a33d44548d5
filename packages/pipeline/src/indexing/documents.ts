// From a site's stored pages and records to search documents: their data, without their template.
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { SearchDocument } from '@ternary/search';
import type { Site, StoredPage, StoredRecord, StoredTable } from '@ternary/store';
import { rowListOf, type Typing, typeResults } from '@ternary/wrapper';
import { languageOf } from '../language.js';
import { ownTitleOf } from './boilerplate.js';
import { searchFieldsOf, stockTagsOf } from './fields.js';
import type { PageContent } from './page-content.js';
import type { Templates } from './templates.js';

const TITLE_FIELD = /^(title|name|headline)$/i;

export class DocumentMaker {
  readonly #site: Site;
  readonly #tables: ReadonlyMap<number | null, StoredTable>;
  readonly #templates: Templates;
  readonly #typings = new Map<StoredTable, Typing>();

  constructor(site: Site, tables: readonly StoredTable[], templates: Templates) {
    this.#site = site;
    this.#tables = new Map(tables.map((table) => [table.id, table]));
    this.#templates = templates;
  }

  async make(
    page: StoredPage,
    { text, links }: PageContent,
    identity: string,
    record: StoredRecord,
  ): Promise<{ document: SearchDocument; links: string[] }> {
    const table = this.#tables.get(record.tableId);
    const typing = table && (await this.#typingOf(table));
    const { data } = record.result;
    const typed = typing?.typeNext(record.result).data ?? {};
    const fields = table && typing ? searchFieldsOf(table.wrapper.fields, data, typed, typing) : {};
    // The fields of a list page are its columns, and only its text still has the rows.
    const isList = table && rowListOf(table.wrapper.fields);
    const inFields = new Set(
      Object.values(isList ? {} : fields).flatMap((values) =>
        values.map((value) => (typeof value === 'object' ? value.text : value)),
      ),
    );

    const { boilerplate } = await this.#templates.of(table?.id ?? null);
    const named = Object.entries(data).find(([name, value]) => TITLE_FIELD.test(name) && typeof value === 'string');
    const title = (named?.[1] as string | undefined) ?? ownTitleOf(text, boilerplate);
    const site = page.url && URL.canParse(page.url) ? new URL(page.url).host : this.#site.address;
    const tags = { ...stockTagsOf(table?.wrapper.fields ?? [], typed), site, table: table?.name ?? 'unmatched' };
    const apart = (name: string) => (Object.hasOwn(tags, name) ? `page.${name}` : name);
    const document = {
      id: identity,
      url: page.url ?? page.source,
      title,
      text: text.lines.filter((line) => line !== title && !boilerplate.has(line) && !inFields.has(line)).join('\n'),
      lang: record.lang ?? languageOf(page.content),
      fields: Object.fromEntries(Object.entries(fields).map(([name, values]) => [apart(name), values])),
      tags,
    };
    return { document, links };
  }

  async #typingOf(table: StoredTable): Promise<Typing> {
    const known = this.#typings.get(table);
    if (known) return known;
    const records: StoredRecord[] = [];
    for await (const record of this.#site.records({ table })) if (records.push(record) >= LOOK_AHEAD) break;
    const langs = new Set(records.map(({ lang }) => lang));
    const typing = typeResults(
      table.wrapper,
      records.map(({ result }) => result),
      { lang: langs.size === 1 ? records[0].lang : undefined },
    );
    this.#typings.set(table, { ...typing, results: [] });
    return typing;
  }
}
