// A row is its page's subject. What the page says of other things, and what the site says on every page, is no column of it.
import { meanOf } from '../collections.js';
import { type Candidate, type Cell, liesIn, type Stand } from './candidate.js';

const MOSTLY = 0.75;
/** More than twice, as `labelRepeats` has it. */
const THRICE = 0.4;
/** Some twenty texts after the headline, as `distance` has it. */
const FAR = 0.55;
/** Six, as `constantOn` has it. */
export const MANY_PAGES = 0.6;

/** By what is around it: it is on a card that leads to another page, in a comment, or in the site's menus and margins. */
export function isOfOthers({ type, evidence }: Pick<Candidate, 'type' | 'evidence'>): boolean {
  const { sureKind = 0, kindAlone, headline = 0, labelled = 0, inCards, covered, template, sharedItems } = evidence;
  if (type === 'value' && kindAlone && evidence.inRecords >= MOSTLY && evidence.inItem >= MOSTLY && !labelled)
    return true;
  // A property has its label once. One that each record has is theirs.
  if (type === 'value' && evidence.inRecords >= MOSTLY && evidence.labelRepeats > THRICE) return true;
  if (evidence.section > 0.5 && evidence.variety > 0) return false;
  // Beside a list, what every page has is the site's. So is what never changes in a margin or far from the headline, whatever its label.
  const isFixed =
    evidence.constant &&
    (evidence.besideSubject ||
      (evidence.constantOn > MANY_PAGES &&
        (covered >= 0.5 || evidence.apart > MOSTLY || (evidence.distance > FAR && !evidence.inRows))));
  const isPageNumber = evidence['region:navigation'] >= MOSTLY && evidence.wordless >= MOSTLY && !labelled;
  if (isFixed || isPageNumber || (evidence.besideSubject && covered >= 0.5)) return true;
  if ((headline > 0.5 && !(covered >= 0.5)) || (sureKind > 0.5 && !kindAlone && !evidence.image)) return false;
  const isInComment = evidence['region:comments'] >= MOSTLY && (evidence.inItem > 0 || evidence.inList > 0);
  const isInMargin = covered >= 0.5 && !evidence.inBreadcrumbs;
  // The cart has a label too, and so has a table of contents.
  const isMenuItem =
    isInMargin && evidence.inLink >= MOSTLY && evidence.inItem >= MOSTLY && evidence.beforeHeadline > 0;
  const isWayOn =
    isInMargin && evidence['region:navigation'] >= MOSTLY && evidence.inLink >= MOSTLY && !evidence.folderIsKind;
  if (isMenuItem || isWayOn) return true;
  if (type === 'value' && labelled > 0.5) return isInComment || (isInMargin && inCards >= MOSTLY);
  return (
    (type !== 'records' && (isInComment || inCards >= MOSTLY)) ||
    (isInMargin && (type === 'value' ? template : sharedItems) >= MOSTLY)
  );
}

type Sourced = Stand & Pick<Candidate, 'source'>;

/** Whether it starts in one of a list's items. */
export function isInside(inner: Sourced, list: Sourced): boolean {
  const own = [...inner.cells.keys()].filter((nth) => inner.cells[nth]);
  const isInItem = (nth: number) => liesIn(list.cells[nth]?.items, (inner.cells[nth] as Cell).spot);
  return inner.source === list.source && meanOf(own, isInItem) >= 0.5;
}

/** Whether a value is only that of whichever record comes first, as the date of a review is; or a list only a column of theirs. */
export function isOfAnItem(value: Candidate, list: Candidate): boolean {
  const { labelled, headline, byline, inTitle } = value.evidence;
  const varies =
    list.type === 'records' && !list.evidence.fixedCount && !list.evidence.beforeHeadline && !list.evidence.headline;
  const isLoose = value.type === 'value' || (value.type === 'values' && !value.evidence.kind);
  return isLoose && varies && !labelled && !headline && !byline && !inTitle && isInside(value, list);
}

/** Whether a value's label is the heading of the list that it opens: the first stars under `Reviews` are no number of reviews. */
export function borrowsLabel(value: Candidate, list: Candidate): boolean {
  if (value.type !== 'value' || list.type !== 'records' || list.evidence.fixedCount) return false;
  const { lead, label = lead } = value.hints();
  return label !== undefined && label === list.hints().label && isInside(value, list);
}

/** Whether a value is a heading, a list or a table that an author now and then puts in a passage. */
export function isWrittenIn(value: Candidate, passage: Candidate): boolean {
  const { passage: isPassage, fill } = passage.evidence;
  if (!isPassage || value === passage || value.evidence.fill > fill / 2 || value.source !== passage.source)
    return false;
  const own = [...value.cells.keys()].filter((nth) => value.cells[nth]);
  const isIn = (nth: number) => {
    const [{ first }, outer] = [(value.cells[nth] as Cell).spot, passage.cells[nth]?.spot];
    return outer !== undefined && outer.first <= first && first <= outer.last;
  };
  return !(value.evidence.labelled && value.evidence.inRows) && meanOf(own, isIn) >= MOSTLY;
}

/** Whether it stands between a list's items, or is the first of such, as the years of an archive do. */
export function dividesList({ cells, evidence }: Candidate, list: Candidate): boolean {
  const isAmong = (cell: Cell | undefined, nth: number) => {
    const items = list.cells[nth]?.spot;
    return cell && items && cell.spot.last > items.first && cell.spot.first < items.last;
  };
  return !evidence.headline && (cells.some(isAmong) || (evidence.inList > 0 && evidence.wordless === 1));
}
