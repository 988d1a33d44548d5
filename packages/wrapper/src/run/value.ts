import {
  canBeLabel,
  formerWordOf,
  gridOf,
  looksLikeLabel,
  opensPair,
  pricesBeside,
  replacementsOf,
  strikeOf,
  unseenNoteAround,
} from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { amountsIn, hasCurrency, valueKey } from '@ternary/values';
import { once } from '../collections.js';
import type { ValueField, ValueRule } from '../format.js';
import { figureBoxOf } from '../view/figures.js';
import { labelStem, labelStemAt, textBeforeIn } from '../view/labels.js';
import { COLUMN, HEADER } from '../view/page-token.js';
import { type Region, regionOf, sourceIn } from '../view/parsed-page.js';
import { type Located, readCurrent } from './current.js';
import { marksByName, nextLike } from './last-landmark.js';
import { locate } from './locate.js';
import { type Find, UNDER_OTHER_LABEL, type Verdict, vote } from './vote.js';

/** A field with this share of struck-out samples is the former price. */
const STRUCK_THROUGHOUT = 0.9;

export type Committee = Pick<ValueField, 'rules' | 'label'> &
  Partial<Pick<ValueField, 'name' | 'fill' | 'cues' | 'samples'>>;

/** Whether a field's name says that it is not the price to pay. */
export function namesFormerPrice({ name = '', label = '' }: Committee): boolean {
  return /(^|[_\s])(old|was|former|previous|original|compare|list|rrp|msrp|uvp)/i.test(`${name} ${label}`);
}

function mentions({ rules }: Committee, name: string): boolean {
  return rules.some(({ find }) => marksByName(find, name));
}

/** A rule of format 1, or one written by hand, has no `struck`. The rest of its field tells whether it is meant to read such. */
function meansStruck(field: Committee, { page }: Region, striker: number): boolean {
  return (
    (field.cues?.traits.struck ?? 0) >= STRUCK_THROUGHOUT ||
    namesFormerPrice(field) ||
    mentions(field, strikeOf(page.tokens, striker) ?? '') ||
    (field.samples ?? []).some((sample) => amountsIn(sample).length > 1)
  );
}

/** Whether the amount at a mark is called a former price, and has another beside it. */
function isReplaced({ page, from }: Region, mark: number): boolean {
  const text = page.textAfter(mark - 1);
  return formerWordOf(page.tokens, text, from) !== undefined && replacementsOf(page.tokens, mark, from).length > 0;
}

function fitOf({ label, cues }: Committee, region: Region, mark: number, text: string): number {
  if (label === undefined) return 1;
  const { page } = region;
  const before = textBeforeIn(region, mark);
  const figure = /^\d/.test(text) ? page.textAfter(mark - 1) : -1;
  if (figure >= 0 && figureBoxOf(page, figure) >= 0) {
    if (labelStemAt(page, page.textAfter(figure)) === labelStem(label)) return 1;
    // Unless the label stands before it, which that of the figure before does not, it is its own caption's.
    const earlier = before < 0 ? -1 : page.textBefore(before);
    if (
      before < 0 ||
      labelStemAt(page, before) !== labelStem(label) ||
      (earlier >= 0 && figureBoxOf(page, earlier) >= 0)
    )
      return UNDER_OTHER_LABEL;
  }
  if (before < 0) return 1;
  const stem = labelStemAt(page, before);
  // A label with nothing after it is followed by the next label.
  if (page.tokens.text(before) === label || stem === labelStem(label))
    return /[:：]$/.test(text) && canBeLabel(text) ? 0 : 1;
  if (!looksLikeLabel(page, before) && !opensPair(page, before)) return 1;
  if (cues?.neighbours.includes(stem)) return 0;
  return hasCurrency(text) && isReplaced(region, mark) ? 1 : UNDER_OTHER_LABEL;
}

const namesCell = byObject(({ find }: ValueRule) => find.includes(`[${COLUMN}=`) || find.includes(`[${HEADER}=`));

/** The same for rules that make the same of one mark. */
const readingOf = byObject(({ attribute, source, extent, until, after, before, pick, struck }: ValueRule) =>
  JSON.stringify([attribute, source, extent, until, after, before, pick, struck]),
);

/** A cell that spans rows belongs to the record of each. */
function cellsReachingInto({ page, from }: Region): Region[] {
  return (gridOf(page.tokens).inherited.get(from) ?? []).map((at) => regionOf(page, at));
}

/** Where the samples' values were in plain view, a mark that is not gives way to its like beside it. */
function markOf(field: Committee, rule: ValueRule, region: Region): number {
  const mark = locate(rule.find, region);
  if (mark < 0 || rule.source || rule.attribute || field.cues?.traits.exposure !== 1) return mark;
  const { page } = region;
  // Most marks have no like near them, and that is the quicker question.
  const note = nextLike(region, rule.find, mark) < 0 ? -1 : unseenNoteAround(page, mark);
  if (note < 0 || page.tokens.classes(note).some((name) => mentions(field, name) && /hid|sr-|screen|none/i.test(name)))
    return mark;
  let next = nextLike(region, rule.find, note);
  while (next >= 0 && unseenNoteAround(page, next) >= 0) next = nextLike(region, rule.find, next);
  return next < 0 ? mark : next;
}

/** A sale wraps the price in other markup, which some rules do not get past. */
function isOnSale({ text, at: { page, from } }: Located, region: Region): boolean {
  if (page !== region.page || !hasCurrency(text)) return false;
  const beside = pricesBeside(page.tokens, page.textAfter(from - 1), region.from);
  return beside.some(({ struck }) => struck) || isReplaced(region, from);
}

/** Columns move. Where a row has a cell under the field's header, even an empty one, the column's old number says nothing. */
function rulesFor(rules: readonly ValueRule[], region: Region): readonly ValueRule[] {
  if (region === region.page.whole) return rules;
  const headed = rules.find(({ find }) => find.includes(`[${HEADER}=`));
  return headed && locate(headed.find, region) >= 0
    ? rules.filter((rule) => rule === headed || !rule.find.includes(`[${COLUMN}=`))
    : rules;
}

const seatsOf = byObject((rules: readonly ValueRule[]) => {
  const voters = rules.filter(({ rival }) => !rival);
  return voters.length ? { voters, rival: rules.find(({ rival }) => rival) } : { voters: rules };
});

/** What a field's committee finds in a region. */
export function findValue(field: Committee, region: Region): Verdict<Located> {
  const isMeant = (striker: number) => meansStruck(field, region, striker);
  // A committee's rules mostly lead to one mark.
  let last: { where: Region; mark: number; reading: string; find: Find<Located> | null } | undefined;
  const apply = (rule: ValueRule) => {
    for (const where of [sourceIn(region, rule), ...(namesCell(rule) ? cellsReachingInto(region) : [])]) {
      const mark = markOf(field, rule, where);
      if (mark < 0) continue;
      const reading = readingOf(rule);
      if (last?.mark === mark && last.where === where && last.reading === reading) return last.find;
      const found = readCurrent(where, mark, rule, isMeant);
      const fit = !found.text ? 0 : rule.source || rule.attribute ? 1 : fitOf(field, where, mark, found.text);
      last = {
        where,
        mark,
        reading,
        find: fit ? { key: once(() => valueKey(found.text) || found.text), found, fit } : null,
      };
      return last.find;
    }
    return null;
  };
  const isPriceToPay = () => field.fill === 1 && !namesFormerPrice(field) && !field.rules.some(({ struck }) => struck);
  const { voters, rival } = seatsOf(field.rules);
  const verdict = vote(rulesFor(voters, region), apply, {
    excusesSilence: (found) => isPriceToPay() && isOnSale(found, region),
  });
  const { found } = verdict;
  const other = rival && found && !found.doubt ? apply(rival)?.found.text : undefined;
  return found && other !== undefined && valueKey(other) !== valueKey(found.text)
    ? { ...verdict, found: { ...found, doubt: 'two-places', other } }
    : verdict;
}
