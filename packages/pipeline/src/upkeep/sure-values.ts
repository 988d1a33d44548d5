// The values that a table's pages were last sure of, field by field. No later scrape takes them away.
import type { Site, StoredTable } from '@ternary/store';
import type { PageHistory, PageKind } from '@ternary/store/internal';
import type { Data, Value, Warning } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { type Lineage, lineagesOf, underTodaysNames } from './lineage.js';

/** So many pages must have lost a field, among so many of which none has it now. */
const EMPTIED = { pages: 3, among: 200 };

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

/** The doubts that a repair or a schema leaves for a person are no sign of a change in the page. */
export const isStanding = ({ code }: Warning): boolean => /^(unconfirmed|not-placed|uncertain|not-found)$/.test(code);

/**
 * A change of design can empty a field with no warning, or mislead one while it warns of another. So a value goes before
 * a later blank, and one of a page that had not drifted before a later one of a page that had.
 */
function latestOf({ sure }: PageHistory, lineages: ReadonlyMap<number, Lineage>): Data | undefined {
  const entries = sure.flatMap(({ data, confidence, warnings, wrapperId }) => {
    // A field that is not placed is empty with no confidence, which says nothing of the page.
    const unread = Object.keys(confidence).filter((name) => confidence[name] === 0);
    const lineage = lineages.get(wrapperId);
    const own = withoutFields(data, [...unread, ...warnings.map(({ field }) => field)]);
    return Object.entries(lineage ? underTodaysNames(own, lineage) : {}).map(([name, value]) => ({
      entry: [name, value] as const,
      rank: Number(warnings.every(isStanding)) + 2 * Number(hasValue(value)),
    }));
  });
  const ranked = entries.reverse().sort((a, b) => a.rank - b.rank);
  return ranked.length > 0 ? Object.fromEntries(ranked.map(({ entry }) => entry)) : undefined;
}

/** Any start of them is a fair sample. */
export async function* sureValuesOf(site: Site, table: StoredTable, kind: PageKind): AsyncGenerator<SureValues> {
  const lineages = lineagesOf(await site.versions(table));
  for await (const page of site.pageHistories(table, kind))
    yield { pageId: page.pageId, source: page.source, data: latestOf(page, lineages) };
}

/** Whether a field has left every page that had it. If some pages lack it anyway, none of them has a warning. */
export async function hasEmptied(site: Site, table: StoredTable): Promise<boolean> {
  if (table.rulesRun >= (await site.runs())[0].number) return false;
  const lineages = lineagesOf(await site.versions(table));
  const sought = table.wrapper.fields.filter((field) => field.fill > 0 && !('unplaced' in field));
  const losses = new Map(sought.map(({ name }) => [name, 0]));
  let pages = 0;
  for await (const page of site.pageHistories(table, 'ok')) {
    const [{ data: now }, before] = [page.sure[0], latestOf(page, lineages) ?? {}];
    for (const [name, count] of losses) {
      if (hasValue(now[name])) losses.delete(name);
      else losses.set(name, count + Number(hasValue(before[name])));
    }
    if (losses.size === 0 || ++pages === EMPTIED.among) break;
  }
  return [...losses.values()].some((count) => count >= EMPTIED.pages);
}
