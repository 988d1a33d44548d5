// The values that a table's pages were last sure of, field by field. No later scrape takes them away.
import type { Site, StoredTable } from '@ternary/store';
import type { PageHistory, PageKind } from '@ternary/store/internal';
import type { Data, Value } from '@ternary/wrapper';
import { type Lineage, lineagesOf, underTodaysNames } from './lineage.js';

export interface SureValues extends Omit<PageHistory, 'sure'> {
  /** Under today's names. Undefined if the page never had any. */
  readonly data: Data | undefined;
}

/** The data without these fields, such as `reviews.stars`. */
export function withoutFields(data: Data, paths: readonly (string | null)[], prefix = ''): Data {
  const within = (value: Value, path: string): Value => {
    if (Array.isArray(value)) return value.map((item) => within(item, path));
    return typeof value === 'object' && value !== null ? withoutFields(value, paths, `${path}.`) : value;
  };
  const kept = Object.entries(data).filter(([name]) => !paths.includes(prefix + name));
  return Object.fromEntries(kept.map(([name, value]) => [name, within(value, prefix + name)]));
}

function latestOf({ sure }: PageHistory, lineages: ReadonlyMap<number, Lineage>): Data | undefined {
  const entries = sure.toReversed().flatMap(({ data, confidence, warnings, wrapperId }) => {
    // A field that is not placed is empty with no confidence, which says nothing of the page.
    const unread = Object.keys(confidence).filter((name) => confidence[name] === 0);
    const lineage = lineages.get(wrapperId);
    const own = withoutFields(data, [...unread, ...warnings.map(({ field }) => field)]);
    return lineage ? Object.entries(underTodaysNames(own, lineage)) : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Any start of them is a fair sample. */
export async function* sureValuesOf(site: Site, table: StoredTable, kind: PageKind): AsyncGenerator<SureValues> {
  const lineages = lineagesOf(await site.versions(table));
  for await (const page of site.pageHistories(table, kind))
    yield { pageId: page.pageId, source: page.source, data: latestOf(page, lineages) };
}
