// The rows of two files that are the same thing. A stored table can stand in for either.
import { match, nameColumnOf } from '@ternary/matching';
import type { Store } from '@ternary/store';
import { placeNamed, rowTableOf } from '../rows/tables.js';
import { matchable, rowsOnOffer } from './match-rows.js';
import type { RowFile } from './row-file.js';

export interface FilePair {
  readonly left: { readonly id: string; readonly name: string | null };
  readonly right: FilePair['left'];
  readonly confidence: number;
  readonly reasons: readonly string[];
}

export async function tableAsFile(store: Store, name: string): Promise<RowFile> {
  const place = await placeNamed(store, name);
  const table = await rowTableOf(store, place.site, place.table);
  const rows = rowsOnOffer(table);
  return { ids: rows.map(({ id }) => String(id)), rows: rows.map((row) => matchable(table, row)) };
}

export function matchFiles(one: RowFile, other: RowFile): FilePair[] {
  const [left, right] = [one, other].map(({ ids, rows }) => {
    const column = nameColumnOf(rows) ?? '';
    return (nth: number) => ({ id: ids[nth], name: rows[nth][column] ?? null });
  });
  return match(one.rows, other.rows).map((pair) => ({ ...pair, left: left(pair.left), right: right(pair.right) }));
}
