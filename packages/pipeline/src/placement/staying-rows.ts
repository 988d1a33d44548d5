// A table that is asked for other fields keeps its rows, also those whose pages these fields alone would not have let in.
import type { StoredTable } from '@ternary/store';
import type { Draft, PageState } from '@ternary/store/internal';
import { type Result, schemaSoughtBy, type Warning } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { isSchemaTable, type Placed } from './placer.js';

const STAYS: Warning = {
  field: null,
  code: 'uncertain',
  message: 'The page is a row because it was one before these fields were asked for. It does not seem of their kind.',
};

function asRow(result: Result, { wrapper }: StoredTable): Result {
  const others = result.warnings.filter(({ code }) => code !== 'other-kind');
  const lacking = (schemaSoughtBy(wrapper)?.fields ?? []).filter(
    ({ name, isIncidental }) =>
      !isIncidental && !hasValue(result.data[name]) && others.every(({ field }) => field !== name),
  );
  const notFound = lacking.map(({ name }) => ({
    field: name,
    code: 'not-found',
    message: 'It was not found on the page.',
  }));
  return { ...result, status: 'drifted', warnings: [...notFound, ...others, STAYS] };
}

/** A page that has come to be of another kind by a change of its own is left as it was placed. */
export function stayerOf(
  draft: Draft,
  tables: readonly StoredTable[],
): (placed: Placed, state: PageState) => Promise<Placed> {
  const table = tables.find(isSchemaTable);
  return async (placed, { id, digest, lastTableId }) => {
    const { result } = placed;
    if (lastTableId !== table?.id || result?.status !== 'unmatched' || result.warnings[0].code !== 'other-kind')
      return placed;
    const earlier = await draft.published(id);
    if (earlier?.table?.id !== table.id || earlier.result.status === 'unmatched') return placed;
    const hasStayed = earlier.result.warnings.some(({ message }) => message === STAYS.message);
    const stays = earlier.digest === digest || hasStayed || table.learntRun >= draft.run.number;
    return stays ? { tableId: table.id, result: asRow(result, table), isFinal: true, lang: earlier.lang } : placed;
  };
}
