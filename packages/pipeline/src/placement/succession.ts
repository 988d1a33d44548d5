// What a page's next record takes over from the one before it.

import type { StoredTable } from '@ternary/store';
import type { Draft, NewRecord, PageState, PublishedRecord } from '@ternary/store/internal';
import { rowListOf } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { fieldsChanged } from '../changes/same-value.js';
import { type Lineage, lineagesOf, underTodaysNames } from '../upkeep/lineage.js';
import { isStanding } from '../upkeep/sure-values.js';

/** Whether two records are of one body of their page, so that any difference between them is our doing. */
export function areOfOneBody(one: Pick<PublishedRecord, 'digest' | 'basis'>, other: typeof one): boolean {
  return one.basis === other.basis || (one.digest !== null && one.digest === other.digest);
}

export function successorOf(
  draft: Draft,
  tables: readonly StoredTable[],
): (record: NewRecord, state: PageState) => Promise<NewRecord> {
  const lineages = new Map<StoredTable, Map<number, Lineage>>();
  async function valuesToday(table: StoredTable, { result, table: then }: PublishedRecord) {
    if (!lineages.has(table)) lineages.set(table, lineagesOf(await draft.versions(table)));
    const lineage = lineages.get(table)?.get(then?.wrapperId ?? 0);
    return lineage ? underTodaysNames(result.data, lineage) : {};
  }

  return async (record, state) => {
    const earlier = state.basis === null ? undefined : await draft.published(state.id);
    if (!earlier) return record;
    const { result } = record;
    const own = tables.find(({ id }) => id === earlier.table?.id);
    const values = own ? await valuesToday(own, earlier) : {};
    const isOurs = areOfOneBody(earlier, record);
    const isAlike =
      own === (record.table ?? undefined) &&
      result.status === earlier.result.status &&
      // A page that has a guess is `drifted` before a redesign too.
      result.warnings.every(isStanding) === earlier.result.warnings.every(isStanding) &&
      fieldsChanged(values, result.data, { fields: own?.wrapper.fields ?? [], lang: record.lang }).length === 0;
    const changedRun = isOurs || isAlike ? earlier.changedRun : undefined;
    const list = own === record.table ? rowListOf(own.wrapper.fields)?.name : undefined;
    const fits = record.table && !(list && result.status !== 'ok' && !result.data[list]?.length);
    if (fits || !own || (isOurs && earlier.result.status !== 'unmatched'))
      return {
        ...record,
        changedRun,
        result: draft.isEdit ? { ...result, lastSeen: earlier.result.lastSeen } : result,
      };

    // The site has changed the page past the wrapper's knowing. That is no evidence that its row is gone.
    const empty = unmatchedResult(state.source, '', '', own.wrapper.fields);
    const kept = { ...empty, data: { ...empty.data, ...values }, warnings: result.warnings, lastSeen: earlier.seenAt };
    return { ...record, table: own, result: kept, lang: earlier.lang, changedRun };
  };
}
