// Gives pages the values that they had in an earlier run. Unlike examples, those never bring in pages of their own:
// the files that they name are of the old design.
import type { Data, Examples, ExampleValue, Field, Page, PageLimits } from '@ternary/wrapper';
import { withoutFields } from '../upkeep/sure-values.js';
import type { PageExamples } from './entry.js';
import { examplesFor } from './joined-lists.js';
import { type Location, spelling } from './keys.js';
import { isObject } from './tree.js';

/** A path or an address as a whole, and then its endings down to the file name. */
function endingsOf(name: string): string[] {
  const segments = spelling(name).split('/');
  return [`\0${segments.join('/')}`, ...segments.map((_, at) => segments.slice(at).join('/'))];
}

/** What each ending belongs to; null where it belongs to several. */
function byEnding<Owner>(owners: Iterable<Owner>, endings: (owner: Owner) => string[]): Map<string, Owner | null> {
  const index = new Map<string, Owner | null>();
  for (const owner of owners) {
    for (const ending of new Set(endings(owner))) index.set(ending, index.has(ending) ? null : owner);
  }
  return index;
}

/** The values that have their field's shape. Money from `--typed`, for one, has not. */
function conforming(fields: readonly Field[], data: Examples): Examples {
  const conformed = (field: Field, value: ExampleValue): ExampleValue => {
    const items: ExampleValue[] = Array.isArray(value) ? value : [value];
    const kept =
      'fields' in field
        ? items.filter(isObject).map((item) => conforming(field.fields, item))
        : items.filter((item) => typeof item === 'string');
    if (kept.length === 0) return items.every((item) => item === null) ? null : undefined;
    if (field.type === 'value') return kept.join('; ');
    return field.type === 'group' ? kept[0] : kept;
  };
  return Object.fromEntries(
    fields.flatMap((field) => {
      const value = Object.hasOwn(data, field.name) ? conformed(field, data[field.name]) : undefined;
      return value === undefined ? [] : [[field.name, value]];
    }),
  );
}

/**
 * The same locations, each with the entry that has its URL or path, or else the longest ending that only they share.
 * A value in doubt is no knowledge: it may be the very guess that a repair is to replace.
 */
export function withKnownValues<Each extends Location>(
  locations: readonly Each[],
  entries: readonly PageExamples[],
  fields: readonly Field[],
  limits: PageLimits,
): (Each & { examplesFor?(page: Page): Examples })[] {
  const sure = entries.filter(
    ({ drifted, doubted = [] }) => !drifted || (doubted.length > 0 && !doubted.includes(null)),
  );
  const latest = new Map(sure.map((entry) => [spelling(entry.key), entry]));
  const endings = ({ source, url }: Location) => [...(url ? endingsOf(url) : []), ...endingsOf(source)];
  const entryAt = byEnding(latest.values(), ({ key }) => endingsOf(key));
  const pageAt = byEnding(new Map(locations.map((each) => [each.source, each])).values(), endings);
  return locations.map((location) => {
    const shared = endings(location).find((ending) => entryAt.get(ending) && pageAt.get(ending));
    const entry = shared === undefined ? undefined : entryAt.get(shared);
    if (!entry) return location;
    const known = (page: Page) => conforming(fields, examplesFor(entry, page, limits)) as Data;
    return { ...location, examplesFor: (page: Page) => withoutFields(known(page), entry.doubted ?? []) };
  });
}
