// A shop's own item numbers look like model numbers, and would speak against every pair.
import { codesIn, gtinOf } from './codes.js';
import type { Roles, Row } from './columns.js';

/** These are the maker's, even if the other table has none of them. */
const MAKERS = /model|mpn|part|gtin|ean|isbn|upc/i;

export interface Side {
  readonly rows: readonly Row[];
  readonly roles: Roles;
}

const codesOf = (text: string | null | undefined) => codesIn((text ?? '').toLowerCase());
const codesOfCell = (text: string | null | undefined) => codesOf(text?.replaceAll(' ', ''));

/** The roles of a table, without the columns of codes of which the other table has not one. */
export function withoutOwnNumbers({ rows, roles }: Side, other: Side): Roles {
  const isShared = (column: string) => {
    if (MAKERS.test(column) || column === roles.name) return true;
    const values = rows.flatMap((row) => row[column] || []);
    if (2 * values.filter(gtinOf).length > values.length) return true;
    const codes = new Set(values.flatMap(codesOfCell));
    return other.rows.some((row) =>
      [...codesOf(row[other.roles.name ?? '']), ...other.roles.codes.flatMap((each) => codesOfCell(row[each]))].some(
        (code) => codes.has(code),
      ),
    );
  };
  return { ...roles, codes: roles.codes.filter(isShared) };
}
