import type { Site, StoredTable } from '@ternary/store';
import type { PastRecord } from '@ternary/store/internal';
import type { Data, Result, Value } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { type Lineage, lineagesOf } from './lineage.js';

/** A share of this many pages is right to about three points. */
const SAMPLE_PAGES = 1000;
/** A year of weekly runs, or two months of daily ones. */
const MAX_RUNS = 60;

export interface FieldHealth {
  /** The shares of the pages on which it has a value, and a warning. */
  readonly filled: number;
  readonly doubted: number;
  /** The mean. */
  readonly confidence: number;
}

export interface RunHealth {
  readonly run: number;
  readonly startedAt: string;
  /** That of the wrapper which gave these results. */
  readonly version: number;
  /** A run whose table was repaired is given twice: as it found the pages, and then with this. */
  readonly isRepaired?: true;
  /** Of a sample of up to 1,000. */
  readonly pages: number;
  readonly drifted: number;
  readonly unmatched: number;
  /** By today's names, such as `reviews.stars`. A field that the table did not have yet is left out. */
  readonly fields: Readonly<Record<string, FieldHealth>>;
}

/** A page that no longer fits its table has lost every field. */
const LOST: FieldHealth = { filled: 0, doubted: 1, confidence: 0 };

/** Each field by its path of today's names, followed by those in it. */
function pathsIn(lineage: Lineage | undefined, within: readonly string[] = []): string[][] {
  return [...(lineage ?? [])].flatMap(([name, { inner }]) => [[...within, name], ...pathsIn(inner, [...within, name])]);
}

function formerPath(lineage: Lineage | undefined, [name, ...rest]: readonly string[]): string[] | undefined {
  const former = lineage?.get(name);
  const inner = rest.length > 0 ? formerPath(former?.inner, rest) : [];
  return former && inner && [former.name, ...inner];
}

/** Undefined for a field of records on a page that has none. */
function healthIn({ data, confidence, warnings }: Result, path: readonly string[]): FieldHealth | undefined {
  let values: Value[] = [data];
  for (const step of path) values = values.flat().flatMap((holder) => (holder ? [(holder as Data)[step]] : []));
  if (values.length === 0) return undefined;
  const name = path.join('.');
  const isDoubted = warnings.some(({ field }) => field === name || field?.startsWith(`${name}.`));
  return {
    filled: values.filter(hasValue).length / values.length,
    doubted: Number(isDoubted),
    confidence: confidence[path[0]],
  };
}

function healthOver(
  records: readonly PastRecord[],
  lineages: Map<number, Lineage>,
  path: readonly string[],
): FieldHealth {
  const each = records.flatMap(({ result, wrapperId }) => {
    if (wrapperId === null) return [LOST];
    const former = formerPath(lineages.get(wrapperId), path);
    return (former && healthIn(result, former)) ?? [];
  });
  const mean = (key: keyof FieldHealth) =>
    Math.round((1000 * each.reduce((sum, health) => sum + health[key], 0)) / (each.length || 1)) / 1000;
  return { filled: mean('filled'), doubted: mean('doubted'), confidence: mean('confidence') };
}

/** How each of a table's fields fared in the site's latest runs, the oldest first. */
export async function fieldHistory(site: Site, table: StoredTable): Promise<RunHealth[]> {
  const [versions, history] = [await site.versions(table), await site.history(table, SAMPLE_PAGES)];
  const lineages = lineagesOf(versions);
  const runs = (await site.runs())
    .filter(({ stage, number }) => stage === 'finished' || history.some(({ fromRun }) => fromRun === number))
    .slice(0, MAX_RUNS);
  return runs.toReversed().flatMap(({ number: run, startedAt }): RunHealth | RunHealth[] => {
    const records = history.filter(({ fromRun, toRun }) => fromRun <= run && run < (toRun ?? Infinity));
    const version = versions.find(({ versionRun }) => versionRun <= run);
    if (!version || records.length === 0) return [];
    const paths = pathsIn(lineages.get(version.wrapperId));
    const count = (status: Result['status']) => records.filter(({ result }) => result.status === status).length;
    const health: RunHealth = {
      run,
      startedAt,
      version: version.version,
      pages: records.length,
      drifted: count('drifted'),
      unmatched: count('unmatched'),
      fields: Object.fromEntries(paths.map((path) => [path.join('.'), healthOver(records, lineages, path)])),
    };
    const found = versions.findLast(({ versionRun, healthBefore }) => versionRun === run && healthBefore)?.healthBefore;
    if (!found) return health;
    const before = found as RunHealth;
    const lineage = lineages.get(versions.find((each) => each.version === before.version)?.wrapperId ?? 0);
    const fields = pathsIn(lineage).map((path) => [
      path.join('.'),
      before.fields[formerPath(lineage, path)?.join('.') ?? ''],
    ]);
    return [
      { ...before, fields: Object.fromEntries(fields.filter(([, each]) => each)) },
      { ...health, isRepaired: true },
    ];
  });
}

/** How the table of this name fares in a run, as it stands. */
export async function healthInRun(site: Site, name: string, run: number): Promise<RunHealth | undefined> {
  const table = (await site.tables()).find((each) => each.name === name);
  return table && (await fieldHistory(site, table)).findLast((health) => health.run === run);
}
