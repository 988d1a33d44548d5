// An algorithm that learns without labels does not know the fields' names, so each field takes the column that fits it
// best. Only the sample pages have a say: choosing on the scored pages would reward many columns for their luck.
import type { Data } from '@ternary/wrapper';
import { type Cell, cellOf, type KeyOf, measure, sum } from './matching.js';
import { type Column, columnsIn, mentions, type Path, textsAt } from './paths.js';
import type { LabelledPage } from './site.js';

/** About as many as a user reads through. */
const RANKED_COLUMNS = 40;

const EMPTY: Cell = new Map();

interface Choice {
  readonly path: Path;
  readonly f1: number;
}

/** The first of the best. */
function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.length === 0 ? undefined : items.reduce((most, item) => (worth(item) > worth(most) ? item : most));
}

/** Of the algorithm's top-level fields, the one whose columns best serve all these labelled fields together. */
function withinOneList(ofFields: readonly (readonly Choice[])[]): (Choice | undefined)[] {
  const lists = [...new Set(ofFields[0].map(({ path }) => path[0]))];
  const candidates = lists.map((list) =>
    ofFields.map((choices) =>
      best(
        choices.filter(({ path }) => path[0] === list),
        ({ f1 }) => f1,
      ),
    ),
  );
  return best(candidates, (chosen) => sum(chosen.map((choice) => choice?.f1 ?? 0))) ?? [];
}

/**
 * `outputs` are what the algorithm gives for `samples`. One that is `ranked` claims to put useful columns first and to
 * keep a record's fields together, and is held to both.
 */
export function chooseColumns(
  fields: readonly Column[],
  samples: readonly LabelledPage[],
  outputs: readonly Data[],
  { ranked, keyOf }: { ranked: boolean; keyOf: KeyOf },
): Map<Column, Path | undefined> {
  const columns = columnsIn(outputs)
    .slice(0, ranked ? RANKED_COLUMNS : undefined)
    .map(({ path, texts }) => ({ path, cells: new Map([...texts].map(([page, all]) => [page, cellOf(all, keyOf)])) }));

  const choicesFor = (field: Column): Choice[] => {
    const expected = samples.flatMap(({ labels }, page) =>
      mentions(labels, field.path) ? [{ page, cell: cellOf(textsAt(labels, field.path), keyOf) }] : [],
    );
    return columns.map(({ path, cells }) => ({
      path,
      f1: measure(expected.map(({ page, cell }) => [cells.get(page) ?? EMPTY, cell])).f1,
    }));
  };

  const chosen = new Map<Column, Path | undefined>();
  for (const field of fields) {
    if (chosen.has(field)) continue;
    if (ranked && field.inRecords) {
      const siblings = fields.filter(({ path }) => path[0] === field.path[0]);
      const choices = withinOneList(siblings.map(choicesFor));
      for (const [at, sibling] of siblings.entries()) chosen.set(sibling, choices[at]?.path);
    } else {
      chosen.set(field, best(choicesFor(field), ({ f1 }) => f1)?.path);
    }
  }
  return chosen;
}
