// From the columns of a sample to candidates with one value each.

import { kindNamed } from '@ternary/schemas';
import { amountIn, amountsIn } from '@ternary/values';
import { groupBy, once, prevailing, uniqueBy } from '../collections.js';
import type { Part } from '../format.js';
import { captionOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { fillOf, samplesOf } from '../rules/summary.js';
import { learnValue } from '../rules/value-rules.js';
import { strikerOf } from '../run/current.js';
import { cut, spotText } from '../run/read.js';
import { labelStem } from '../view/labels.js';
import type { Region } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import { partOfAttribute } from './attributes.js';
import { type Candidate, type Cell, type Cells, cellOf, type Evidence, present, standOf } from './candidate.js';
import { cellsOpenedBy } from './cells.js';
import { type Column, columnKey } from './column.js';
import { evidenceOf, isUnderHeader } from './evidence.js';
import { keyedColumns, type Places } from './keyed-columns.js';
import { hintsOfColumn, hintsOfPart } from './name-hints.js';
import { mayBeData } from './no-data.js';
import { nameAndRest, partsOf, trimsTemplate, xmlPartsOf } from './parts.js';
import { passageColumns } from './passages.js';
import { type ProposedColumn, wholeValues } from './prose.js';
import { pageSignOf } from './signs.js';
import { treeColumns } from './tree-columns.js';

/** When even its best rule is this weak, a column is a chance alignment. */
const MIN_WEIGHT = 0.15;
/** What is trimmed off this share of a column's values is the template's. */
const SAME_REST = 0.6;

type Proposal = ProposedColumn & { readonly blocks?: true; readonly isCell?: true };

interface Cut {
  readonly part: Part;
  readonly around?: Part;
  readonly evidence: Evidence;
}

/** The `The` that some titles share is theirs, and so are the `FC` of some clubs and the surname of some authors. `By` and `ISBN` are not. */
function isOwnWord({ after = [] }: Part): boolean {
  const word = after.at(-1) ?? '';
  if (/^\p{Lu}{2,3}$/u.test(word)) return word !== 'BY' && !kindNamed(word);
  return (
    /^\p{Lu}\p{Ll}*\.?$/u.test(word) &&
    !/^(date|updated)$/.test(kindNamed(word) ?? '') &&
    !/^(By|From|Von|Par|Por|Door|Di|De|Av|Af)$/.test(word)
  );
}

/** The `kr` that all values open with is their currency, and no word of the template. */
function withCurrency(part: Part, [text]: readonly string[]): Part {
  const { after = [], before } = part;
  const sign = amountsIn(text)[0]?.text.replace(/\s?\d.*/, '');
  if (!sign || !after.at(-1)?.endsWith(sign)) return part;
  const words = [...after.slice(0, -1), (after.at(-1) as string).slice(0, -sign.length).trim()].filter(Boolean);
  return { ...(words.length > 0 && { after: words }), ...(before && { before }) };
}

/** What is left of values that vary in one part: they lose a label before them and a site's name after them, but keep their unit. */
function trimmed(part: Part, texts: readonly string[]): Part {
  const { after, before = '', pick } = part;
  const opens = after && (/[:：]$/.test(after.at(-1) as string) || (!isOwnWord(part) && trimsTemplate(part, texts)));
  const closes = /^[-–—|·•)]( |$)/u.test(before);
  return { ...(opens && { after }), ...(closes && { before }), ...(opens && !before && pick && { pick }) };
}

/** Whether what a part leaves out differs from value to value, as no label and no site's name does. */
function losesData(part: Part, texts: readonly string[]): boolean {
  const rests = texts.flatMap((text) => (cut(text, part) ? labelStem(text.replace(cut(text, part), '')) : []));
  return prevailing(rests, SAME_REST) === undefined;
}

/**
 * Whether parts leave nothing of some record's value, as `Ships in` does of `Back in 2 weeks`. A text under another label
 * is another field's, though, unless a header says that it is this one's.
 */
function emptiesRecord(sample: Sample, cells: readonly Cell[], parts: readonly Part[]): boolean {
  const isLabelled = /[:：]$/.test(parts[0]?.after?.[0] ?? '');
  return (
    sample.ofRecords &&
    cells.some(
      (cell) =>
        /[\p{L}\p{N}]/u.test(cell.texts[0]) &&
        parts.every((part) => !cut(cell.texts[0], part)) &&
        (!isLabelled || isUnderHeader(cell)),
    )
  );
}

/** The ways to read a column: whole, and if its values vary in several parts, each of those. */
function cutsOf(sample: Sample, cells: readonly Cell[], composite: boolean): Cut[] {
  const [{ region, spot }] = cells;
  const texts = cells.map(({ texts }) => texts[0]);
  const ofAttribute = region.page.isXmlDocument ? undefined : partOfAttribute(spot.attribute, texts);
  if (ofAttribute) return [{ part: ofAttribute, evidence: {} }];
  // Words beside a price, such as `Sale` or `from`, come and go.
  if (texts.every((text) => amountIn(text) === text)) return [{ part: { pick: 'price' }, evidence: {} }];
  const named = region.page.tokens.syntax === 'html' && !spot.attribute ? nameAndRest(texts) : undefined;
  if (named) return named.map((part) => ({ part, evidence: { part: 1 } }));
  const divide = region.page.tokens.syntax === 'xml' ? xmlPartsOf : partsOf;
  const shared = composite || spot.attribute ? [] : divide(texts);
  const parts = emptiesRecord(sample, cells, shared) ? [] : shared;
  // Commas may divide the one value that a label opens.
  const [label] = parts[0]?.after ?? [];
  const isOneValue =
    /[:：]$/.test(label ?? '') && parts.length > 1 && parts.slice(0, -1).every(({ before }) => before === ',');
  if (isOneValue) return [{ part: { after: [label] }, around: { after: [label] }, evidence: { trimmed: 1 } }];
  const whole = { part: {}, evidence: { composite: Number(composite), divisible: Number(parts.length > 0) } };
  const divided = [whole, ...parts.map((part) => ({ part, evidence: { part: 1 } }))];
  if (parts.length !== 1) return divided;
  const isAmount = parts[0].pick === 'number' && texts.every((text) => amountIn(text) !== undefined);
  const part: Part = isAmount ? { pick: 'amount' } : trimmed(withCurrency(parts[0], texts), texts);
  if (!isAmount && losesData(part, texts)) return divided;
  const isPhrase = !Object.keys(part).length && !trimsTemplate(parts[0], texts);
  // The words that are left out, or kept, may name it.
  return [{ part, around: parts[0], evidence: { trimmed: Number('after' in part), phrase: Number(isPhrase) } }];
}

function cutCells(cells: Cells, part: Part): Cells {
  return cells.map((cell) => {
    const text = cell && cut(cell.texts[0], part);
    return cell && text ? { ...cell, texts: [text] } : undefined;
  });
}

function candidatesOf(sample: Sample, { column, composite, blocks, isCell }: Proposal, all: boolean): Candidate[] {
  const whole = sample.regions.map((region) => {
    const spot = column.get(region);
    const text = spot && spotText(region.page, spot);
    return spot && text ? { region, spot, texts: [text] } : undefined;
  });
  const isData = present(whole).length > 0 && mayBeData(sample, present(whole));
  if (!isData && !(all && present(whole).length)) return [];
  let committee: ReturnType<typeof learnValue> | undefined;
  const cuts: Cut[] = blocks ? [{ part: {}, evidence: { passage: 1 } }] : cutsOf(sample, present(whole), composite);
  return cuts.flatMap(({ part, around, evidence }): Candidate[] => {
    const cells = cutCells(whole, part);
    if (!present(cells).length) return [];
    const learn = () => {
      committee ??= learnValue(sample, {
        examples: [...column].map(([region, spot]) => ({ region, spots: [spot] })),
        lacking: sample.regions.filter((region) => !column.has(region)),
        // A page without a value's caption or icon has no such value, and another in its place.
        certain: [...column].every(
          ([{ page }, { first }]) => captionOf(sample, page, first) >= 0 || pageSignOf(sample, page, first),
        ),
      });
      if (!(committee.rules[0]?.weight >= MIN_WEIGHT)) return undefined;
      const rules = committee.rules.map((rule) => ({ ...rule, ...part }));
      const bare = {
        name: '',
        type: 'value',
        fill: 0,
        ...(blocks && { blocks }),
        ...committee,
        samples: [],
        rules,
      } as const;
      // Where the rules find it is what counts: the alignment only suggested them.
      const found = sample.regions.map((region) => cellOf(bare, region));
      const texts = present(found).map(({ texts }) => texts[0]);
      const field = { ...bare, fill: fillOf(texts.length, found.length), samples: samplesOf(texts) };
      return texts.length ? { ...standOf('value', found), field } : undefined;
    };
    const hints = once(() => {
      const own = hintsOfColumn(sample, present(cells));
      return around || evidence.part ? hintsOfPart(own, around ?? part, present(cells), !evidence.part) : own;
    });
    const seen: Evidence = isData
      ? { ...evidenceOf(sample, cells), ...evidence, wholeCell: Number(Boolean(isCell) && !evidence.part) }
      : { noData: 1 };
    return [{ ...standOf('value', cells), evidence: seen, hints, learn }];
  });
}

/** A price and one that is struck out are two fields, even where they take each other's place. */
function byStrike(column: Column): Column[] {
  const kinds = groupBy(column, ([{ page }, { first }]) => strikerOf(page, first) >= 0);
  return kinds.size > 1 ? [...kinds.values()].map((cells) => new Map(cells)) : [column];
}

/** Where a row has no value, the label of the next stands in its place. */
function withoutLabels(sample: Sample, column: Column): Column {
  const isLabel = ([{ page }, { first, attribute }]: readonly [Region, Spot]) =>
    !attribute && /[:：]$/.test(page.tokens.text(first)) && sample.sharing(page, first) > 0;
  const values = [...column].filter((cell) => !isLabel(cell));
  return 2 * values.length > column.size ? new Map(values) : column;
}

/** A candidate for each column of the sample that may hold data, or with `all` for each, unless it `isTaken`. */
export function valueCandidates(
  sample: Sample,
  places: Places,
  isTaken: (column: Column) => boolean,
  all: boolean,
): Candidate[] {
  const { regions } = sample;
  const aligned = [...(regions.length > 1 ? treeColumns(regions) : []), ...keyedColumns(sample, places)];
  const proposals = uniqueBy(aligned.map((column) => withoutLabels(sample, column)).flatMap(byStrike), (column) =>
    columnKey(column, regions),
  )
    .filter((column) => !isTaken(column))
    .flatMap((column): Proposal[] => {
      const cells = cellsOpenedBy(sample, column);
      // A run that is the same stretch comes first, and says whether it has several values.
      return [
        ...wholeValues(sample, column),
        ...(cells ? [{ column: cells, composite: false, isCell: true } as const] : []),
      ];
    });
  const passages = passageColumns(sample, places).filter((column) => !isTaken(column));
  const prose = passages.map((column): Proposal => ({ column, composite: false, blocks: true }));
  return uniqueBy([...prose, ...proposals], ({ column }) => columnKey(column, regions)).flatMap((proposal) =>
    candidatesOf(sample, proposal, all),
  );
}
