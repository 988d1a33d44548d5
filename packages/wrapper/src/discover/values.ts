// From the columns of a sample to fields with one value each.

import { amountIn, valueKey } from '@ternary/values';
import { groupBy, meanOf, uniqueBy } from '../collections.js';
import type { Part } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { fillOf, samplesOf } from '../rules/summary.js';
import { learnValue } from '../rules/value-rules.js';
import { strikerOf } from '../run/current.js';
import { cut } from '../run/read.js';
import { findValue } from '../run/value.js';
import type { Region } from '../view/parsed-page.js';
import { type Spot, shownSpotOf } from '../view/spot.js';
import { partOfAttribute } from './attributes.js';
import { type Column, columnKey, spotKey } from './column.js';
import type { Found } from './found.js';
import { keyedColumns, type Places } from './keyed-columns.js';
import { nameColumn, namePart } from './names.js';
import { isSentence, partsOf, trimsTemplate, xmlPartsOf } from './parts.js';
import { type ProposedColumn, wholeValues } from './prose.js';
import { treeColumns } from './tree-columns.js';
import { type Worth, worthOf } from './usefulness.js';

/** Rules are learnt for this many of the most promising columns; a big page has thousands. */
const COLUMNS_LEARNT = { page: 100, record: 1000 };
/** When even its best rule is this weak, a column is a chance alignment. */
const MIN_WEIGHT = 0.15;
const MOSTLY_IN_A_LIST = 0.4;

/** How far a column ranks below the one that it is cut from, or cut to. */
const DERIVED = {
  /** `215 lbs.` beside `215`. */
  withUnit: 0.85,
  /** `Weight: 215` beside `215`, or `Kettle | Shop` beside `Kettle`. */
  withLabel: 0.3,
  oneOfSeveralParts: 0.45,
  /** A line whose pieces are columns too. */
  composite: 0.4,
};

/** How much of its usefulness a value keeps for standing where it does; 0 inside a list, which has it already. */
export type Discount = (region: Region, spot: Spot) => number;

interface Learnt {
  /** Where the rules find it, which is what counts: the alignment only suggested them. */
  readonly stands: Column;
  readonly texts: readonly string[];
  readonly places: readonly Region[];
  readonly committee: ReturnType<typeof learnValue>;
}

function learnColumn(sample: Sample, column: Column): Learnt | undefined {
  const examples = [...column].map(([region, spot]) => ({ region, spots: [spot] }));
  const lacking = sample.regions.filter((region) => !column.has(region));
  const committee = learnValue(sample, { examples, lacking, certain: false });
  if (!(committee.rules[0]?.weight >= MIN_WEIGHT)) return undefined;
  const { attribute } = committee.rules[0];
  const cells = sample.regions.map((region) => findValue(committee, region).found);
  const stands = new Map<Region, Spot>();
  for (const [nth, cell] of cells.entries()) {
    const spot = cell && (attribute ? { first: cell.at.from, last: cell.at.from, attribute } : shownSpotOf(cell.at));
    if (spot) stands.set(sample.regions[nth], spot);
  }
  const places = cells.flatMap((cell) => cell?.at ?? []);
  return stands.size ? { stands, texts: cells.map((cell) => cell?.text ?? ''), places, committee } : undefined;
}

/** Equal for values that say the same. Links to one page differ in how they track the click, and one image in its size. */
function comparable(value: string): string {
  const path = /^((?:https?:\/\/[^/\s]+)?\/[^\s?#]*\/[^\s?#]{8,})[?#]/.exec(value)?.[1];
  return valueKey(path && /\d|-/.test(path.slice(path.indexOf('/', 8))) ? path : value) || value;
}

/** The `The` or `tea` that some titles share is theirs, and so is the surname of some authors. `By` before a name is not. */
function cutsName(column: string, { after, before = '' }: Part): boolean {
  const word = after?.at(-1) ?? before;
  if (column === 'title') return /^\p{L}+$/u.test(word);
  return (
    column === 'author' && /^\p{Lu}\p{Ll}+\.?$/u.test(word) && !/^(By|From|Von|Par|Por|Door|Di|De|Av|Af)$/.test(word)
  );
}

/** The column's field, and one for each part of its values that varies. */
function fieldsOf(
  sample: Sample,
  { stands, texts, places, committee }: Learnt,
  worth: Worth,
  divisible: boolean,
): Found[] {
  const foundOf = (name: string, part: Part, factor: number): Found => {
    const values = texts.map((text) => cut(text, part));
    const present = values.filter(Boolean);
    const [fill, samples] = [fillOf(present.length, values.length), samplesOf(present)];
    const rules = committee.rules.map((rule) => ({ ...rule, ...part }));
    const field = { name, type: 'value', fill, ...committee, samples, rules } as const;
    const usefulness = worth.usefulness * committee.rules[0].weight * factor;
    return {
      ...worth,
      wellNamed: telling,
      nameless: madeUp,
      field,
      usefulness,
      folded: values.map(comparable),
      places,
    };
  };
  const { name, telling, madeUp } = nameColumn(sample, stands);
  const present = texts.filter(Boolean);
  const ofAttribute = sample.regions[0].page.isXmlDocument
    ? undefined
    : partOfAttribute(committee.rules[0].attribute, present);
  if (ofAttribute) return [foundOf(name, ofAttribute, 1)];
  const divide = sample.regions[0].page.tokens.syntax === 'xml' ? xmlPartsOf : partsOf;
  const parts = divisible && committee.rules[0].attribute === undefined ? divide(present) : [];
  // Words beside a price, such as `Sale` or `from`, come and go.
  if (!parts.length && present.every((text) => amountIn(text) === text)) return [foundOf(name, { pick: 'amount' }, 1)];
  const names = parts.map((part) =>
    namePart(
      name,
      part,
      present.map((text) => cut(text, part)),
      parts.length === 1,
    ),
  );
  if (parts.length !== 1 || cutsName(name, parts[0]) || !trimsTemplate(parts[0], present)) {
    const whole = foundOf(name, {}, 1);
    const factor = parts.length === 1 && !present.every(isSentence) ? DERIVED.withUnit : DERIVED.oneOfSeveralParts;
    const partNames = names.map((each) => (each === name ? `${name}_part` : each));
    return [whole, ...parts.map((part, nth) => ({ ...foundOf(partNames[nth], part, factor), partOf: whole }))];
  }
  const trimmed = foundOf(names[0], parts[0], 1);
  const isUnit = !/[:：]$/.test(parts[0].after?.at(-1) ?? '') && !/^[-–—|·•] /u.test(parts[0].before ?? '');
  const factor = isUnit ? DERIVED.withUnit : DERIVED.withLabel;
  return [trimmed, { ...foundOf(`${names[0]}_text`, {}, factor), wholeOf: trimmed }];
}

/** A price and one that is struck out are two fields, even where they take each other's place. */
function byStrike(column: Column): Column[] {
  const kinds = groupBy(column, ([{ page }, { first }]) => strikerOf(page, first) >= 0);
  return kinds.size > 1 ? [...kinds.values()].map((cells) => new Map(cells)) : [column];
}

/** A field for each column of the sample that holds data. */
export function discoverValues(sample: Sample, places: Places, discount: Discount, all: boolean): Found[] {
  const { regions } = sample;
  const weigh = ({ column, composite }: ProposedColumn): Worth => {
    const kept = meanOf([...column], ([region, spot]) => discount(region, spot));
    const worth = worthOf(sample, kept > MOSTLY_IN_A_LIST ? column : new Map());
    return { ...worth, usefulness: worth.usefulness * kept * (composite ? DERIVED.composite : 1) };
  };
  const aligned = [...(regions.length > 1 ? treeColumns(regions) : []), ...keyedColumns(sample, places)].flatMap(
    byStrike,
  );
  const proposals = uniqueBy(aligned, (column) => columnKey(column, regions)).flatMap((column) =>
    wholeValues(sample, column),
  );
  const ranked = uniqueBy(proposals, ({ column }) => columnKey(column, regions))
    .map((proposal) => ({ ...proposal, ...weigh(proposal) }))
    .filter(
      ({ column, usefulness }) =>
        usefulness > 0 || (all && [...column].some(([region, spot]) => discount(region, spot) > 0)),
    )
    .sort((a, b) => b.usefulness - a.usefulness);

  const taken = new Map(regions.map((region) => [region, new Set<string>()]));
  const found: Found[] = [];
  let tried = 0;
  for (const { column, composite } of ranked) {
    if ([...column].every(([region, spot]) => taken.get(region)?.has(spotKey(spot)))) continue;
    if (++tried > (sample.ofRecords || all ? COLUMNS_LEARNT.record : COLUMNS_LEARNT.page)) break;
    const learnt = learnColumn(sample, column);
    if (!learnt) continue;
    found.push(...fieldsOf(sample, learnt, weigh({ column: learnt.stands, composite }), !composite));
    for (const [region, spot] of learnt.stands) taken.get(region)?.add(spotKey(spot));
  }
  return found;
}
