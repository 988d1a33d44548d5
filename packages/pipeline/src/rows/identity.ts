// Which of a table's known rows each of today's rows is.
import { match } from '@ternary/matching';
import { valueKey } from '@ternary/values';
import { keyOfValue } from '../changes/same-value.js';
import { type Cells, type Roles, textIn } from './cells.js';

/** A row that has lost all its keys, as in a redesign, is known again by its texts from this confidence on. */
const SAME_ROW = 0.9;

export interface Keyed {
  readonly source: string;
  readonly cells: Cells;
}

type Key = (row: Keyed) => string | undefined;

/** The best first. */
function keysOf(
  roles: Roles,
  isList: boolean,
): Record<'page' | 'own' | 'linkedName' | 'link' | 'whole' | 'unpriced' | 'name', Key> {
  const of =
    (column: string | undefined): Key =>
    ({ cells }) => {
      const text = textIn(cells, column);
      return (
        text && (column === roles.url ? keyOfValue(text, '', { fields: [], lang: undefined }) : valueKey(text) || text)
      );
    };
  const [link, name] = [of(roles.url), of(roles.name)];
  const all =
    (...left: (string | undefined)[]): Key =>
    ({ cells }) =>
      JSON.stringify(
        Object.entries(cells).flatMap(([column, cell]) =>
          left.includes(column) || !cell?.text ? [] : [column, cell.text],
        ),
      );
  return {
    page: ({ source }) => (isList ? undefined : source),
    own: (row) => of(roles.id)(row) ?? of(roles.gtin)(row) ?? of(roles.sku)(row),
    linkedName: (row) => link(row) && `${link(row)} ${name(row)}`,
    link,
    whole: all(),
    unpriced: all(roles.price, roles.availability),
    name,
  };
}

/** A product may be on several of a site's lists. Of its rows, the first stays. */
export function distinct<Row extends Keyed>(rows: readonly Row[], roles: Roles): Row[] {
  const { own, linkedName, whole } = keysOf(roles, true);
  const sources = new Map<string | undefined, string>();
  return rows.filter((row) => {
    const key = own(row) ? `${own(row)} ${textIn(row.cells, roles.name)}` : (linkedName(row) ?? whole(row));
    if (!sources.has(key)) sources.set(key, row.source);
    // Two sizes of it on one page may differ in nothing else but the price.
    return sources.get(key) === row.source;
  });
}

/** For each of `rows`, its known row, if it has one. Each key in turn pairs those that it singles out on both sides; equal rows pair in order. */
export function identified<Known extends Keyed, Row extends Keyed>(
  known: readonly Known[],
  rows: readonly Row[],
  roles: Roles,
  isList: boolean,
): Map<Row, Known> {
  const [pairs, free] = [new Map<Row, Known>(), new Set(known)];
  const open = () => rows.filter((row) => !pairs.has(row));
  const keys = keysOf(roles, isList);
  // Rows with other numbers of their own are other things, whatever they are called.
  const mayBe = (row: Row, old: Known) => !keys.own(row) || !keys.own(old) || keys.own(row) === keys.own(old);
  const wordsOf = ({ cells }: Keyed): string[] =>
    textIn(cells, roles.name)
      ?.toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  // A shop may give a link to another product.
  const isOtherThing = (row: Row, old: Known, [now, then] = [row, old].map(wordsOf)) =>
    now.length > 1 && then.length > 1 && !now.some((word) => then.includes(word));
  for (const [name, keyOf] of Object.entries(keys)) {
    const groups = new Map<string | undefined, [Known[], Row[]]>();
    const groupOf = (row: Keyed) =>
      groups.get(keyOf(row)) ?? (groups.set(keyOf(row), [[], []]).get(keyOf(row)) as [Known[], Row[]]);
    for (const old of free) groupOf(old)[0].push(old);
    for (const row of open()) groupOf(row)[1].push(row);
    groups.delete(undefined);
    for (const [olds, news] of groups.values()) {
      if (
        name !== 'whole' &&
        name !== 'page' &&
        (olds.length > 1 || news.length > 1) &&
        !(name === 'unpriced' && olds.length === news.length)
      )
        continue;
      if (name === 'link' && olds[0] && news[0] && isOtherThing(news[0], olds[0])) continue;
      for (const [nth, row] of news.entries())
        if (olds[nth] && (name === 'page' || mayBe(row, olds[nth])) && free.delete(olds[nth]))
          pairs.set(row, olds[nth]);
    }
  }
  return pairs;
}

/** The same by likeness, for rows that are left over when a site has changed its design. */
export function recognised<Known extends Keyed, Row extends Keyed>(
  known: readonly Known[],
  rows: readonly Row[],
): Map<Row, Known> {
  const [left, right] = [rows, known].map((side) => side.map(({ cells }) => textsOf(cells)));
  const pairs = match(left, right).filter(({ confidence }) => confidence >= SAME_ROW);
  return new Map(pairs.map((pair) => [rows[pair.left], known[pair.right]]));
}

export function textsOf(cells: Cells): Record<string, string | null> {
  return Object.fromEntries(Object.entries(cells).map(([column, cell]) => [column, cell?.text ?? null]));
}
