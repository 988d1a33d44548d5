// Whether a site has brought back a field that a repair found gone. Nothing seeks such a field, so no page warns of it.
import type { Site, StoredTable } from '@ternary/store';
import { type Field, type Page, type PageLimits, repair, WrapperError } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { sureValuesOf } from './sure-values.js';

/** So many pages that once had a field are tried for it, of so many that are looked at. */
const PAGES = { ofField: 4, lookedAt: 200 };

function goneAmong(fields: readonly Field[]): string[] {
  return fields.flatMap((field) => {
    if (field.type !== 'group' && field.unplaced)
      return field.unplaced === 'gone' && field.rules.length > 0 ? field.name : [];
    return 'fields' in field ? goneAmong(field.fields).map((path) => `${field.name}.${path}`) : [];
  });
}

/** Pages with their last sure values of these fields alone, so that a repair spends nothing on the others. */
async function formerHolders(site: Site, table: StoredTable, names: readonly string[]): Promise<Page[]> {
  const wanted = new Map(names.map((name) => [name, PAGES.ofField]));
  const pages: Page[] = [];
  for (const kind of ['ok', 'doubted'] as const) {
    let lookedAt = 0;
    for await (const { pageId, data = {} } of sureValuesOf(site, table, kind)) {
      const had = [...wanted].filter(([name, count]) => count > 0 && hasValue(data[name] ?? null));
      const entry = had.length > 0 ? await site.entry(pageId) : undefined;
      if (entry) pages.push({ ...entry.page, examples: Object.fromEntries(had.map(([name]) => [name, data[name]])) });
      for (const [name, count] of had) wanted.set(name, count - 1);
      if (Math.max(...wanted.values()) === 0) return pages;
      if (++lookedAt === PAGES.lookedAt) break;
    }
  }
  return pages;
}

/** The fields that were gone, and that a repair would now place by the values that they had. */
export async function returnedFields(site: Site, table: StoredTable, limits: PageLimits = {}): Promise<string[]> {
  const gone = goneAmong(table.wrapper.fields);
  if (gone.length === 0 || table.rulesRun >= (await site.runs())[0].number) return [];
  const names = table.wrapper.fields.map(({ name }) => name);
  const pages = await formerHolders(
    site,
    table,
    names.filter((name) => gone.some((path) => `${path}.`.startsWith(`${name}.`))),
  );
  try {
    const { fields } = pages.length > 0 ? repair(table.wrapper, pages, limits) : { fields: [] };
    return fields.flatMap(({ name, placedBy }) => (placedBy && gone.includes(name) ? name : []));
  } catch (error) {
    if (error instanceof WrapperError) return [];
    throw error;
  }
}
