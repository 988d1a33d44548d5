import type { PastRecord, Site, StoredTable } from '@ternary/store';
import type { Result, Value } from '@ternary/wrapper';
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
  /** That of the wrapper after this run. */
  readonly version: number;
  /** Of a sample of up to 1,000. */
  readonly pages: number;
  readonly drifted: number;
  readonly unmatched: number;
  /** By today's names. A field that the table did not have yet is left out. */
  readonly fields: Readonly<Record<string, FieldHealth>>;
}

/** A page that no longer fits its table has lost every field. */
const LOST: FieldHealth = { filled: 0, doubted: 1, confidence: 0 };

function isFilled(value: Value | undefined): boolean {
  return typeof value === 'string' || Object.values(value ?? {}).some(isFilled);
}

function healthIn({ data, confidence, warnings }: Result, name: string): FieldHealth {
  const isDoubted = warnings.some(({ field }) => field === name || field?.startsWith(`${name}.`));
  return { filled: Number(isFilled(data[name])), doubted: Number(isDoubted), confidence: confidence[name] };
}

function healthOver(records: readonly PastRecord[], lineages: Map<number, Lineage>, field: string): FieldHealth {
  const each = records.flatMap(({ result, wrapperId }) => {
    if (wrapperId === null) return [LOST];
    const name = lineages.get(wrapperId)?.get(field)?.name;
    return name === undefined ? [] : [healthIn(result, name)];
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
  return runs.toReversed().flatMap(({ number: run, startedAt }) => {
    const records = history.filter(({ fromRun, toRun }) => fromRun <= run && run < (toRun ?? Infinity));
    const version = versions.find(({ versionRun }) => versionRun <= run);
    if (!version || records.length === 0) return [];
    const names = [...(lineages.get(version.wrapperId)?.keys() ?? [])];
    const count = (status: Result['status']) => records.filter(({ result }) => result.status === status).length;
    return {
      run,
      startedAt,
      version: version.version,
      pages: records.length,
      drifted: count('drifted'),
      unmatched: count('unmatched'),
      fields: Object.fromEntries(names.map((name) => [name, healthOver(records, lineages, name)])),
    };
  });
}
