// From what the packages give to what the API does.
import { siteStatus, type TableStatus } from '@ternary/pipeline';
import type { Site as StoredSite } from '@ternary/store';
import { type Field, parseWrapper, type Wrapper } from '@ternary/wrapper';
import type { FieldShape, Site, TableSummary } from '../api/types.js';

export function shapesOf(fields: readonly Field[]): FieldShape[] {
  return fields.map((field) => ({
    name: field.name,
    type: field.type,
    ...('fields' in field && { fields: shapesOf(field.fields) }),
  }));
}

function summaryOf({ name, version, origin, pages, drifted, changed, needsRepair }: TableStatus): TableSummary {
  return { name, version, origin, pages, drifted, changed, needsRepair };
}

/** The start URLs of a site. Undefined for one that the command line read from files, or with a list or terms. */
export function seedsOf({ address }: StoredSite): string[] | undefined {
  const seeds = address.split(' ');
  return seeds.every((seed) => /^https?:\/\//.test(seed)) ? seeds : undefined;
}

/** The site must have had a run. */
export async function siteView(site: StoredSite): Promise<Site> {
  const status = await siteStatus(site);
  return { id: site.id, isOnWeb: seedsOf(site) !== undefined, ...status, tables: status.tables.map(summaryOf) };
}

/** A wrapper from a request gets every check that one from a file does. */
export function checkedWrapper(wrapper: Wrapper): Wrapper {
  return parseWrapper(JSON.stringify(wrapper));
}
