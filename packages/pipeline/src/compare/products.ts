// From the pairs of rows of each two shops to products, which have a row in any number of them.
import type { RowVerdict } from '@ternary/store/internal';
import type { CurrentRow, RowTable } from '../rows/tables.js';
import { pairsBetween, rowsOnOffer } from './match-rows.js';

export interface Member {
  readonly shop: number;
  readonly row: CurrentRow;
  confidence: number;
  group: Member[];
}

/** Joins the surest pairs first. No product has two rows of one shop, nor two that a person has told apart. */
export function productsIn(tables: readonly RowTable[], verdicts: readonly RowVerdict[]): Member[][] {
  const members = tables.map((table, shop) =>
    rowsOnOffer(table).map((row): Member => ({ shop, row, confidence: 1, group: [] })),
  );
  for (const member of members.flat()) member.group = [member];
  const links = tables.flatMap((one, a) =>
    tables.flatMap((other, b) =>
      b > a
        ? pairsBetween(one, other, verdicts).map(({ left, right, confidence }) => ({
            ends: [members[a][left], members[b][right]],
            confidence,
          }))
        : [],
    ),
  );
  const apart = new Set(verdicts.flatMap(({ ids, isSame }) => (isSame ? [] : [String(ids), String(ids.toReversed())])));
  for (const { ends, confidence } of links.sort((a, b) => b.confidence - a.confidence)) {
    const [larger, smaller] = ends.map(({ group }) => group).sort((a, b) => b.length - a.length);
    if (
      larger.some((one) =>
        smaller.some((other) => one.shop === other.shop || apart.has(`${one.row.id},${other.row.id}`)),
      )
    )
      continue;
    // Of two rows alone, neither is the surer.
    for (const member of larger.length === 1 ? [...larger, ...smaller] : smaller)
      member.confidence = Math.min(member.confidence, confidence);
    for (const member of smaller) member.group = larger;
    larger.push(...smaller);
  }
  return [...new Set(members.flat().map(({ group }) => group))].map((group) => group.sort((a, b) => a.shop - b.shop));
}
