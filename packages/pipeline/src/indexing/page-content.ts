// What a page gives to the index. It needs no database, and so can be done on any core.
import { mainContentOf, plainTextOf, usualContentOf } from '@ternary/page';
import type { SearchDocument } from '@ternary/search';
import type { StoredPage, StoredRecord } from '@ternary/store';
import type { PageLimits } from '@ternary/wrapper';
import { readTokens } from '../page-tokens.js';
import { type DocumentMaker, documentMakerOf, type TableModel } from './documents.js';
import { headingsAmong, linksOf, titlesOf } from './page-text.js';
import type { Template } from './templates.js';

export interface PageToIndex {
  /** A page that is gone has neither. */
  readonly page?: StoredPage;
  readonly record?: StoredRecord;
  /** Its links are relative to this. */
  readonly identity: string;
  readonly hasLinks: boolean;
}

interface IndexedPage {
  readonly documents: SearchDocument[];
  /** Of those as JSON. */
  readonly characters: number;
  /** Unless they are stored already. */
  readonly links: string[] | undefined;
}

export interface IndexerSetup {
  readonly limits: PageLimits;
  /** By the table's id, and null for unmatched pages. A function puts off reading one until a page needs it. */
  readonly models: ReadonlyMap<number | null, TableModel> | ((tableId: number | null) => Promise<TableModel>);
}

/** Undefined for a page that is gone or cannot be read. A worker gives `no-model` if the page's table is newer than its setup. */
export type Indexed = IndexedPage | 'no-model' | undefined;

export function indexerOf({ limits, models }: IndexerSetup): (input: PageToIndex) => Promise<Indexed> {
  const known = new Map<number | null, { template: Template; make: DocumentMaker }>();
  async function tableOf(id: number | null) {
    const model = typeof models === 'function' ? await models(id) : models.get(id);
    return model && { template: model.template, make: documentMakerOf(model) };
  }
  return async ({ page, record, identity, hasLinks }) => {
    if (!page || !record) return undefined;
    const table = known.get(record.tableId) ?? (await tableOf(record.tableId));
    if (!table) return 'no-model';
    known.set(record.tableId, table);
    const [tokens, { content }] = [readTokens(page, limits), table.template];
    if (tokens instanceof Error) return undefined;
    const ranges = usualContentOf(tokens, content) ?? mainContentOf(tokens, content).ranges;
    const lines = plainTextOf(tokens, ranges).split(/[\n\t]+/);
    const text = { ...titlesOf(tokens), lines };
    const documents = table.make(page, { text, headings: headingsAmong(tokens, lines) }, identity, record);
    return {
      documents,
      characters: documents.reduce((sum, each) => sum + JSON.stringify(each).length, 0),
      links: hasLinks ? undefined : linksOf(tokens, identity),
    };
  };
}
