// Which of the candidates make the table. Rules are learnt for those alone.
import { sumOf, uniqueBy } from '../collections.js';
import type { Field } from '../format.js';
import type { Candidate, Learnt } from './candidate.js';
import { spotKey } from './column.js';
import { isInside, isOfAnItem, MANY_PAGES } from './others.js';
import { isPieceOf, isRedundant, type Placed } from './redundancy.js';
import { unlabelledIn } from './unlabelled.js';
import { isSubject, type Rated } from './worth.js';

/**
 * The least chance that earns a column. People label a few of a page's fields and would keep more, so the chances are low; and a
 * column that is missing costs more than one too many. The trainer shows what these give.
 */
export const LEAST_CHANCE = { page: 0.13, labelled: 0.04, nameless: 0.2, record: 0.04, aside: 0.3, disputed: 0.5 };
/** Past this many columns, those of its records included, nobody reads a table. The page's subject is never cut. */
const MAX_COLUMNS = 26;
/** Rules are learnt for this many candidates at most; a big page has thousands. */
const MAX_LEARNT = { chosen: 100, all: 1000 };
/** What the rule of a field's twin counts for in its committee, and how large that may grow. */
const SECOND_PLACE = 0.8;
const MAX_RULES = 8;

export interface Chosen extends Rated {
  readonly learnt: Learnt;
}

export interface Table {
  readonly ofRecords: boolean;
  /** Whether they are the records of a list beside the page's subject, such as its comments. */
  readonly isAside: boolean;
}

function widthOf(field: Field): number {
  return 'fields' in field ? sumOf(field.fields, widthOf) : 1;
}

/** Of a line such as `Kettle — boils in a minute`, one part of which is a column already, the other parts are the news. */
function newsIn(line: Rated, ranked: readonly Rated[], chosen: readonly Rated[]): readonly Rated[] {
  const { evidence, cells, source } = line.candidate;
  if (
    !evidence.divisible ||
    evidence.headline > 0.5 ||
    evidence.sureKind > 0.5 ||
    (evidence.labelled > 0.5 && evidence.wordless !== 1)
  )
    return [line];
  const isPart = ({ candidate }: Rated) =>
    candidate.evidence.part &&
    candidate.source === source &&
    candidate.cells.every((cell, nth) => !cell || spotKey(cell.spot) === spotKey(cells[nth]?.spot));
  const parts = ranked.filter(isPart);
  const isKnown = (part: Rated) =>
    chosen.some(({ candidate }) => candidate === part.candidate || part.twins.includes(candidate));
  return parts.some(isKnown) ? parts.map((part) => ({ ...part, chance: line.chance })) : [line];
}

/** A link that is now and then one of several, as a post's category is, is the list of them. */
function listOpenedBy(value: Rated, ranked: readonly Rated[]): Rated | undefined {
  const { type, evidence, cells, source } = value.candidate;
  if (type !== 'value' || !(evidence.inLink > 0.9) || evidence.attribute || evidence.part) return undefined;
  const list = ranked.find(
    ({ candidate: other, chance }) =>
      chance > 0 &&
      other.type === 'values' &&
      other.source === source &&
      other.evidence.linkedItems === 1 &&
      (other.evidence.labelled > 0.5 || other.evidence.near > 0.9 || !other.evidence.near) &&
      cells.every(
        (cell, nth) =>
          !cell || (cell.spot.first === other.cells[nth]?.spot.first && cell.texts[0] === other.cells[nth].texts[0]),
      ),
  );
  if (list) list.candidate.kind ??= value.candidate.kind;
  return list && { ...list, chance: value.chance };
}

/** Whether records are just the boxes around a list that is known for what it is, such as the categories and the tags of a post. */
function onlyGroups(records: Candidate, list: Placed): boolean {
  return (
    records.type === 'records' && list.type === 'values' && list.evidence.sureKind > 0.5 && isInside(list, records)
  );
}

/** The kinds know few of the labels of a subject that they were not fitted on. */
const isProperty = ({ evidence: { labelled, fill, part, covered = 0, inRecords, constantOn } }: Candidate) =>
  labelled > 0.7 && fill >= 0.5 && !part && covered <= 0.5 && !inRecords && constantOn < MANY_PAGES;

/** The candidates that a person would keep, the likeliest first. */
export function select(ranked: readonly Rated[], table: Table): Chosen[] {
  const subject = ranked.find(({ candidate }) => isSubject(candidate))?.candidate;
  const hasSubject = subject !== undefined;
  const least = LEAST_CHANCE[table.ofRecords ? (table.isAside ? 'aside' : 'record') : hasSubject ? 'aside' : 'page'];
  const isOfPage = !table.ofRecords && !hasSubject;
  const kept = new Map<Chosen, Placed>();
  let room = table.ofRecords ? Number.POSITIVE_INFINITY : MAX_COLUMNS;
  let tries = MAX_LEARNT.chosen;
  const consider = (each: Rated) => {
    const { candidate } = each;
    if (subject && candidate !== subject && isInside(candidate, subject)) return;
    if (candidate !== subject && [...kept.values()].some((field) => onlyGroups(candidate, field))) return;
    const isNew = (placed: Placed) => !isRedundant(placed, [...kept.values()], table.ofRecords);
    const learnt = isNew(candidate) && tries-- > 0 ? candidate.learn() : undefined;
    // A column that would put the very samples in doubt must be worth it.
    const isDisputed = learnt?.cells.some((cell) => cell?.isDisputed) && !table.ofRecords;
    if (!learnt || (isDisputed && each.chance < LEAST_CHANCE.disputed)) return;
    const placed = candidate.type === 'records' ? candidate : { ...candidate, ...learnt };
    const width = isSubject(candidate) ? 0 : widthOf(learnt.field);
    if (width > room || !isNew(placed)) return;
    for (const [chosen, piece] of candidate.evidence.passage ? kept : [])
      if (isPieceOf(piece, placed)) kept.delete(chosen);
    room -= width;
    kept.set({ ...each, learnt }, placed);
  };
  // A record's line of several values is wanted only for what they leave of it.
  const isLine = ({ candidate }: Rated) =>
    table.ofRecords && candidate.evidence.composite === 1 && !(candidate.evidence.sentence > 0.5);
  const likely = ranked
    .filter(({ chance, candidate }) => chance >= (isOfPage && isProperty(candidate) ? LEAST_CHANCE.labelled : least))
    .sort((a, b) => Number(isLine(a)) - Number(isLine(b)));
  for (const each of likely)
    if (room > 0)
      for (const reading of [listOpenedBy(each, ranked) ?? [], newsIn(each, ranked, [...kept.keys()])].flat())
        consider(reading);
  if (![...kept.keys()].some(({ candidate }) => isSubject(candidate) || !candidate.evidence.constant)) return [];
  room = Number.POSITIVE_INFINITY;
  if (!hasSubject) for (const each of unlabelledIn(ranked, table.ofRecords, table.isAside)) consider(each);
  const all = [...kept.keys()];
  return all.filter(({ candidate }) => !all.some((list) => isOfAnItem(candidate, list.candidate)));
}

/** Each place once, with each way to cut its text. */
export function everything(ranked: readonly Rated[]): Chosen[] {
  const learnt = ranked.slice(0, MAX_LEARNT.all).flatMap((each) => {
    const own = each.candidate.learn();
    return own ? { ...each, learnt: own } : [];
  });
  const keyOf = ({ candidate, learnt: { type, cells } }: Chosen) =>
    `${type} ${candidate.source} ${cells.map((cell) => `${spotKey(cell?.spot)} ${cell?.texts}`)}`;
  return uniqueBy(learnt, keyOf);
}

/** The field with a rule that finds the same values in another place, which a redesign may spare. */
export function withSecondPlace({ candidate, learnt: { field, folded }, twins }: Chosen): Field {
  if (field.type !== 'value' || field.rules.length >= MAX_RULES || new Set(folded).size <= 2) return field;
  const isElsewhere = ({ source, cells }: Candidate) =>
    source !== candidate.source || cells.some((cell, nth) => cell?.spot.first !== candidate.cells[nth]?.spot.first);
  const twin = twins.find(isElsewhere)?.learn();
  if (twin?.field.type !== 'value' || twin.folded.some((value, nth) => value !== folded[nth])) return field;
  const [rule] = twin.field.rules;
  const weight = Math.round(100 * SECOND_PLACE * Math.min(rule.weight, field.rules[0].weight)) / 100;
  return field.rules.some(({ find }) => find === rule.find)
    ? field
    : { ...field, rules: [...field.rules, { ...rule, weight }] };
}
