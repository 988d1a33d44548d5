// Which of the candidates make the table. Rules are learnt for those alone.
import { isHiddenAddress } from '@ternary/page';
import { meanOf, sumOf, uniqueBy } from '../collections.js';
import type { Field } from '../format.js';
import type { Candidate, Learnt } from './candidate.js';
import { spotKey } from './column.js';
import { borrowsLabel, dividesList, isInside, isOfAnItem, isWrittenIn, MANY_PAGES } from './others.js';
import { isAmountOf, isPieceOf, isRedundant, isShortOf, isTextOf, isTitle, type Placed } from './redundancy.js';
import { unlabelledIn } from './unlabelled.js';
import { isSubject, type Rated } from './worth.js';

/**
 * The least chance that earns a column. People label a few of a page's fields and would keep more, so the chances are low; and a
 * column that is missing costs more than one too many. The trainer shows what these give.
 */
export const LEAST_CHANCE = {
  page: 0.13,
  /** Where the model knows too little: of few pages, or of a label that is no kind's. */
  unsure: 0.04,
  /** What many pages all have tells no row from another. */
  fixed: 0.6,
  record: 0.04,
  aside: 0.3,
  nameless: 0.1,
  /** With no label, and no name but another column's. */
  twin: 0.5,
  inPassage: 0.2,
  disputed: 0.5,
  inItem: 0.5,
};
/** As many as a person saves by hand. They leave it unsure what varies and what is the site's. */
const FEW_PAGES = 5;
/** Past this many columns, those of its records included, nobody reads a table. The page's subject is never cut. */
const MAX_COLUMNS = 32;
/** How steeply the chance that a column needs rises to 1 as the table fills. */
const CROWDING = 4;
/** A page may give two things one label, as a brand and its maker. */
const MAX_NAMESAKES = 2;
/** Rules are learnt for this many candidates at most; a big page has thousands. */
const MAX_LEARNT = { chosen: 100, all: 1000 };
/** What the rule of a field's twin counts for in its committee, and how large that may grow. */
const SECOND_PLACE = 0.8;
const MAX_RULES = 8;
/** A paragraph is the first of a passage if it is so in this share of its cells: a few passages open with a heading or a short line. */
const OPENS = 0.8;
/** A label that so many pages have is the template's, however many lack it. */
const PAGES_OF_PROPERTY = 3;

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
  const { evidence, cells, source, kind } = line.candidate;
  if (
    !evidence.divisible ||
    evidence.headline > 0.5 ||
    // Any line under the headline looks like a description.
    (evidence.sureKind > 0.5 && kind?.name !== 'description') ||
    isTitle(line.candidate) ||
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
  // Bars and dots stand between values.
  const isDivided = evidence.divided === 1 && !evidence.unshown && parts.length > 1;
  // The title comes from its own place, even if the line ranks before it.
  const news = parts.filter(({ twins }) => !twins.some(isTitle));
  const isCut = isDivided || news.length < parts.length || parts.some(isKnown);
  return isCut ? news.map((part) => ({ ...part, chance: line.chance })) : [line];
}

/** A link that is now and then one of several, as a post's category is, is the list of them. */
function listOpenedBy(value: Rated, ranked: readonly Rated[]): Rated | undefined {
  const { type, evidence, cells, source } = value.candidate;
  if (type !== 'value' || !(evidence.inLink > 0.9) || evidence.attribute || evidence.part) return undefined;
  const isOfItsKind = (other: Candidate) =>
    other.kind !== undefined && other.kind.name === value.candidate.kind?.name && !other.evidence.fixedCount;
  const list = ranked.find(
    ({ candidate: other, chance }) =>
      chance > 0 &&
      other.type === 'values' &&
      other.source === source &&
      other.evidence.linkedItems === 1 &&
      !(other.evidence.fixedCount && cells.length > FEW_PAGES) &&
      (other.evidence.labelled > 0.5 || other.evidence.near > 0.9 || !other.evidence.near || isOfItsKind(other)) &&
      cells.every(
        (cell, nth) =>
          !cell || (cell.spot.first === other.cells[nth]?.spot.first && cell.texts[0] === other.cells[nth].texts[0]),
      ),
  );
  if (list && (!list.candidate.kind || isOfItsKind(list.candidate))) list.candidate.kind = value.candidate.kind;
  return list && { ...list, chance: value.chance };
}

/** The first piece of a label's value stands for all of it, unless a kind says that the piece is the value. */
function cellOpenedBy({ candidate: piece, chance }: Rated, ranked: readonly Rated[]): Rated | undefined {
  if (piece.type !== 'value' || piece.source || piece.evidence.wholeCell || (piece.kind && !piece.kind.isPart))
    return undefined;
  const opens = ({ cells }: Candidate) =>
    piece.cells.every((cell, nth) => !cell || (!cell.spot.attribute && cell.spot.first === cells[nth]?.spot.first));
  const cell = ranked.find(({ candidate }) => candidate.evidence.wholeCell && opens(candidate));
  return cell && { ...cell, chance };
}

/** The first paragraph of a passage stands for all of it, and so does what opens a run of sentences. */
function passageOpenedBy({ candidate: piece, chance }: Rated, ranked: readonly Rated[]): Rated | undefined {
  const { passage, attribute, part, length, paragraphs } = piece.evidence;
  if (piece.type === 'records' || piece.source || passage || attribute || part || !(length > 0.75 || paragraphs > 0.5))
    return undefined;
  const isWhole = ({ evidence }: Candidate) =>
    evidence.passage || (evidence.composite && evidence.sentence > 0.5 && !evidence.part);
  const own = [...piece.cells.keys()].filter((nth) => piece.cells[nth]);
  const opens = ({ cells }: Candidate) =>
    meanOf(own, (nth) => cells[nth]?.spot.first === piece.cells[nth]?.spot.first) >= OPENS;
  const whole = ranked.find(
    ({ candidate, chance }) => chance > 0 && candidate !== piece && isWhole(candidate) && opens(candidate),
  );
  return whole && { ...whole, chance };
}

/** A kind says which value is meant, but another candidate may have it more whole, or on more pages. */
function fullerThan({ candidate: found, chance }: Rated, ranked: readonly Rated[]): Rated | undefined {
  if (!found.kind) return undefined;
  const showsAmount = (other: Candidate) =>
    Boolean(found.evidence.unshown || found.evidence.attribute) &&
    !found.evidence.money &&
    !other.evidence.unshown &&
    other.evidence.money === 1 &&
    isAmountOf(found, other);
  const fuller = ranked.find(
    ({ candidate }) =>
      !candidate.evidence.noData &&
      (isTextOf(found, candidate) || isShortOf(found, candidate) || showsAmount(candidate)),
  );
  if (fuller && (!fuller.candidate.kind || fuller.candidate.kind.isPart)) fuller.candidate.kind = found.kind;
  return fuller && { ...fuller, chance };
}

/** Whether the table has its label or its class often enough, so that the rest are the rows of a list. */
function hasNamesakes(candidate: Candidate, kept: readonly Placed[]): boolean {
  const nameOf = ({ hints, kind }: Placed) => hints().label ?? (kind && !kind.isPart ? undefined : hints().ownClass);
  const isOfItsText = ({ cells }: Placed) =>
    cells.every((cell, nth) => spotKey(cell?.spot) === spotKey(candidate.cells[nth]?.spot));
  const name = nameOf(candidate);
  return (
    name !== undefined && sumOf(kept, (other) => Number(nameOf(other) === name && !isOfItsText(other))) >= MAX_NAMESAKES
  );
}

/** Whether records are just the boxes around a list that is known for what it is, such as the categories and the tags of a post. */
function onlyGroups(records: Candidate, list: Placed): boolean {
  const isKnown =
    list.evidence.sureKind > 0.5 || (list.evidence.folderIsKind === 1 && records.evidence.folderIsKind === 1);
  return records.type === 'records' && list.type === 'values' && isKnown && isInside(list, records);
}

const isProse = ({ evidence }: Placed) => evidence.length > 0.75 || evidence.paragraphs > 0.5;

/** The kinds know few of the labels of a subject that they were not fitted on. */
const isProperty = ({
  evidence: { labelled, fill, part, covered = 0, inRecords, inCode, constantOn },
  cells,
}: Candidate) =>
  labelled > 0.7 &&
  fill >= Math.min(0.5, PAGES_OF_PROPERTY / cells.length) &&
  !part &&
  covered <= 0.5 &&
  !inRecords &&
  !inCode &&
  constantOn < MANY_PAGES;

/** The chance that a candidate needs for a table with no other columns. */
function leastChanceOf(candidate: Candidate, { ofRecords, isAside }: Table, hasSubject: boolean): number {
  if (ofRecords || hasSubject) return LEAST_CHANCE[ofRecords && !isAside ? 'record' : 'aside'];
  // Addresses that are hidden only look the same.
  const isHidden = () => candidate.cells.some((cell) => cell && isHiddenAddress(cell.texts[0] ?? ''));
  if (candidate.evidence.constantOn > MANY_PAGES && !isHidden()) return LEAST_CHANCE.fixed;
  const isUnsure = isProperty(candidate) || (candidate.cells.length <= FEW_PAGES && !candidate.evidence.constant);
  return LEAST_CHANCE[isUnsure ? 'unsure' : 'page'];
}

/** The chance that a candidate needs to make a page's table this wide. The more columns there are, the less one more is read. */
const chanceFor = (width: number) => (width / MAX_COLUMNS) ** CROWDING;

/** The candidates that a person would keep, the likeliest first. */
export function select(ranked: readonly Rated[], table: Table): Chosen[] {
  const subject = ranked.find(({ candidate }) => isSubject(candidate))?.candidate;
  const hasSubject = subject !== undefined;
  const kept = new Map<Chosen, Placed>();
  let tries = MAX_LEARNT.chosen;
  const consider = (each: Rated, mustFit: boolean) => {
    const { candidate, chance } = each;
    const fits = (width: number) => {
      const others = [...kept.keys()].filter((other) => other.candidate !== subject);
      return !mustFit || chance >= chanceFor(width + sumOf(others, ({ learnt }) => widthOf(learnt.field)));
    };
    if (!fits(1) || (mustFit && hasNamesakes(candidate, [...kept.values()]))) return;
    if (subject && candidate !== subject && (isInside(candidate, subject) || dividesList(candidate, subject))) return;
    if (candidate !== subject && [...kept.values()].some((field) => onlyGroups(candidate, field))) return;
    const isNew = (placed: Placed) => !isRedundant(placed, [...kept.values()], table.ofRecords);
    const learnt = isNew(candidate) && tries-- > 0 ? candidate.learn() : undefined;
    // A column that would put the very samples in doubt must be worth it.
    const isDisputed = learnt?.cells.some((cell) => cell?.isDisputed) && !table.ofRecords;
    if (!learnt || (isDisputed && chance < LEAST_CHANCE.disputed)) return;
    const placed = candidate.type === 'records' ? candidate : { ...candidate, ...learnt };
    if (!fits(widthOf(learnt.field)) || !isNew(placed)) return;
    for (const [chosen, piece] of candidate.evidence.passage ? kept : [])
      if (isPieceOf(piece, placed) && (isProse(piece) || chosen.chance < LEAST_CHANCE.inPassage)) kept.delete(chosen);
    kept.set({ ...each, learnt }, placed);
  };
  // A record's line of several values is wanted only for what they leave of it, and a list of other things only if there is room.
  const comesLast = ({ candidate }: Rated) =>
    table.ofRecords
      ? candidate.evidence.composite === 1 && !(candidate.evidence.sentence > 0.5)
      : candidate.type === 'records' && candidate !== subject && !candidate.evidence.terms;
  const likely = ranked
    .filter(({ chance, candidate }) => chance >= leastChanceOf(candidate, table, hasSubject))
    .sort((a, b) => Number(comesLast(a)) - Number(comesLast(b)));
  for (const each of likely) {
    const better =
      listOpenedBy(each, ranked) ??
      cellOpenedBy(each, ranked) ??
      passageOpenedBy(each, ranked) ??
      fullerThan(each, ranked) ??
      [];
    for (const reading of [better, newsIn(each, ranked, [...kept.keys()])].flat())
      consider(reading, !table.ofRecords && reading.candidate !== subject);
  }
  if (![...kept.keys()].some(({ candidate }) => isSubject(candidate) || !candidate.evidence.constant)) return [];
  if (!hasSubject) for (const each of unlabelledIn(ranked, table.ofRecords, table.isAside)) consider(each, false);
  const all = [...kept.keys()];
  return all.filter(({ candidate, chance }) =>
    all.every(
      (list) =>
        !isWrittenIn(candidate, list.candidate) &&
        !borrowsLabel(candidate, list.candidate) &&
        (chance >= LEAST_CHANCE.inItem || !isOfAnItem(candidate, list.candidate)),
    ),
  );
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
