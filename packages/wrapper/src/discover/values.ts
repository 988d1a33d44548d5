// From the columns of a sample to fields with one value each.
import { cut } from '../apply/read.js';
import { findValue } from '../apply/value.js';
import { meanOf, uniqueBy } from '../collections.js';
import type { Part, ValueField } from '../format.js';
import type { Region } from '../page/parsed-page.js';
import { fold } from '../page/words.js';
import type { Sample } from '../rules/sample.js';
import { type Spot, spotOf } from '../rules/spot.js';
import { learnValue } from '../rules/value-rules.js';
import { type Column, columnKey } from './column.js';
import { type Found, fillOf, samplesOf } from './found.js';
import { keyedColumns, type Places } from './keyed-columns.js';
import { nameColumn, namePart } from './names.js';
import { partsOf } from './parts.js';
import { wholeValues } from './prose.js';
import { treeColumns } from './tree-columns.js';
import { usefulnessOf } from './usefulness.js';

/** Rules are learnt for this many of the most promising columns; a big page has thousands. */
const COLUMNS_LEARNT = 90;
/** When even its best rule is this weak, a column is a chance alignment. */
const MIN_WEIGHT = 0.22;
const MOSTLY_IN_A_LIST = 0.4;
/** A whole text ranks this far below the part of it that varies. */
const WHOLE_TEXT = 0.85;
/** Several parts of one text rank this far below it. */
const ONE_OF_SEVERAL_PARTS = 0.7;

/** How much of its usefulness a value keeps for standing where it does; 0 inside a list, which has it already. */
export type Discount = (region: Region, spot: Spot) => number;

function cellsOf(sample: Sample, field: Pick<ValueField, 'rules' | 'label'>) {
  return sample.regions.flatMap((region) => {
    const { found } = findValue(field, region);
    return found ? [{ region, ...found }] : [];
  });
}

function learnColumn(
  sample: Sample,
  column: Column,
  worth: (column: Column) => number,
): { found: Found[]; stands: Column } | undefined {
  const examples = [...column].map(([region, spot]) => ({ region, spots: [spot] }));
  const committee = learnValue(sample, {
    examples,
    lacking: sample.regions.filter((region) => !column.has(region)),
    certain: false,
  });
  const cells = cellsOf(sample, committee);
  // The rules, not the alignment that suggested them, say where the field stands.
  const attribute = committee.rules[0]?.attribute;
  const stands = new Map(
    cells.flatMap(({ region, at }) => {
      const spot = attribute ? { first: at.from, last: at.from, attribute } : spotOf(at);
      return spot ? [[region, spot] as const] : [];
    }),
  );
  if (!stands.size || committee.rules[0].weight < MIN_WEIGHT) return undefined;

  const usefulness = worth(stands) * committee.rules[0].weight ** 0.7;
  const name = nameColumn(sample, stands);
  const texts = new Map(cells.map(({ region, text }) => [region, text]));
  const foundOf = (fieldName: string, part: Part, factor: number): Found => {
    const values = sample.regions.map((region) => cut(texts.get(region) ?? '', part));
    const present = values.filter(Boolean);
    const rules = committee.rules.map((rule) => ({ ...rule, ...part }));
    return {
      field: {
        name: fieldName,
        type: 'value',
        fill: fillOf(present.length, values.length),
        ...committee,
        samples: samplesOf(present),
        rules,
      },
      usefulness: usefulness * factor,
      folded: values.map((value) => fold(value) || value),
      places: cells.map(({ at }) => at),
    };
  };
  const parts = attribute === 'href' || attribute === 'src' ? [] : partsOf([...texts.values()]);
  const only = parts.length === 1;
  const partNames = parts.map((part) =>
    namePart(
      name,
      part,
      [...texts.values()].map((text) => cut(text, part)),
      only,
    ),
  );
  const found = [
    only ? foundOf(`${partNames[0]}_text`, {}, WHOLE_TEXT) : foundOf(name, {}, 1),
    ...parts.map((part, nth) => foundOf(partNames[nth], part, only ? 1 : ONE_OF_SEVERAL_PARTS)),
  ];
  return { found, stands };
}

/** A field for each column of the sample that holds data. */
export function discoverValues(sample: Sample, places: Places, discount: Discount): Found[] {
  const { regions } = sample;
  const distinct = (columns: Column[]) => uniqueBy(columns, (column) => columnKey(column, regions));
  const worth = (column: Column) => {
    const kept = meanOf([...column], ([region, spot]) => discount(region, spot));
    return kept > MOSTLY_IN_A_LIST ? kept * usefulnessOf(sample, column) : 0;
  };
  const aligned = distinct([...(regions.length > 1 ? treeColumns(regions) : []), ...keyedColumns(sample, places)]);
  const ranked = distinct(aligned.filter((column) => column.size).flatMap((column) => wholeValues(sample, column)))
    .map((column) => ({ column, usefulness: worth(column) }))
    .filter(({ usefulness }) => usefulness > 0)
    .sort((a, b) => b.usefulness - a.usefulness);

  const taken = new Map(regions.map((region) => [region, new Set<string>()]));
  const spotKey = ({ first, last, attribute }: Spot) => `${first}-${last}${attribute ?? ''}`;
  const found: Found[] = [];
  let learnt = 0;
  for (const { column } of ranked) {
    if ([...column].every(([region, spot]) => taken.get(region)?.has(spotKey(spot)))) continue;
    const result = learnColumn(sample, column, worth);
    found.push(...(result?.found ?? []));
    for (const [region, spot] of result?.stands ?? []) taken.get(region)?.add(spotKey(spot));
    if (++learnt === COLUMNS_LEARNT) break;
  }
  return found;
}
