// Every candidate of a sample, from all sources, with what they say of each other.
import { groupBy, meanOf, sumOf } from '../collections.js';
import { type Field, type ListRule, SOURCES, type SourceName } from '../format.js';
import type { Sample } from '../rules/sample.js';
import type { Region } from '../view/parsed-page.js';
import { isByHeadline, sizeOf } from '../view/prominence.js';
import type { Spot } from '../view/spot.js';
import { type Candidate, type Cell, liesIn } from './candidate.js';
import type { Column } from './column.js';
import { isLabelled, scaled, timesLabelled } from './evidence.js';
import { Places } from './keyed-columns.js';
import { kindCandidates } from './kinds.js';
import { listCandidate, rulesOf, widened } from './list-fields.js';
import { listsOf } from './lists.js';
import { valueCandidates } from './values.js';
import type { List } from './weigh-list.js';

/** Learning a list's rules is costly, and a page has many readings of one list. */
const MAX_RETRIES = 4;
/** A page with fewer characters of its own than this is a shell, which its scripts fill in. */
const SHELL = 300;

export interface Search {
  /** Also what is no data, such as labels and menus. */
  readonly all: boolean;
  /** Discovers the fields of a list's records. Without it, no lists are sought. */
  readonly fieldsOf?: (records: Sample, list: Candidate) => Field[];
}

function inMarkup(sample: Sample, { all, fieldsOf }: Search): Candidate[] {
  const places = new Places(sample);
  const known = new Map<List, ListRule[]>();
  const rulesFor = (list: List) => known.get(list) ?? (known.set(list, rulesOf(sample, list)).get(list) as ListRule[]);
  let retries = MAX_RETRIES;
  // A main list that no rule finds gives way to another reading of its items.
  const aligned = fieldsOf
    ? listsOf(sample, places, (list) => !list.main || rulesFor(list).length > 0 || retries-- <= 0)
    : [];
  const lists = aligned.map((list) => {
    if (!list.main) return list;
    const wider = widened(sample, list, rulesFor(list));
    known.set(wider, rulesFor(list));
    return wider;
  });
  // A long list has thousands of columns, and its records have them all.
  const records = lists.filter((list) => list.records && list.sure && (!list.main || rulesFor(list).length > 0));
  const isInRecord = (region: Region, spot: Spot) => {
    const list = records.find((each) => liesIn(each.items.get(region), spot));
    if (!list || list.main) return list !== undefined;
    // The rows of a block of properties can look like records, but each has a label of its own.
    const items = list.items.get(region) as readonly Region[];
    const rows = { ...items[0], to: (items.at(-1) as Region).to };
    const isProperty = () => isLabelled(sample, region, spot) && timesLabelled(sample, region, spot, rows) <= 1;
    return !(isByHeadline(region.page, spot.first) || isProperty());
  };
  const isTaken = (column: Column) => [...column].every(([region, spot]) => isInRecord(region, spot));
  const values = valueCandidates(sample, places, isTaken, all);
  return [...(fieldsOf ? lists.map((list) => listCandidate(sample, list, rulesFor, fieldsOf)) : []), ...values];
}

function embedded(sample: Sample, source: SourceName, search: Search): Candidate[] {
  const from = (field: Field) =>
    'rules' in field ? ({ ...field, rules: field.rules.map((rule) => ({ ...rule, source })) } as Field) : field;
  return inMarkup(sample.embedded(source), search).map((candidate) => {
    const learn = () => {
      const learnt = candidate.learn();
      return learnt && { ...learnt, field: from(learnt.field) };
    };
    return { ...candidate, source, evidence: Object.assign(candidate.evidence, { [source]: 1 }), learn };
  });
}

function noteLists(candidates: readonly Candidate[]): void {
  const lists = candidates.filter(({ evidence }) => evidence.share);
  for (const candidate of candidates) {
    const { cells, evidence, type } = candidate;
    const holding = (list: Candidate, nth: number) => {
      const [{ region, spot }, theirs] = [cells[nth] as Cell, list.cells[nth]];
      return theirs?.region === region && liesIn(theirs.items, spot);
    };
    const own = [...cells.keys()].filter((nth) => cells[nth]);
    const shareIn = (some: readonly Candidate[]) => meanOf(own, (nth) => some.some((list) => holding(list, nth)));
    const others = lists.filter((list) => list !== candidate && (type === 'value' || list.type === 'records'));
    evidence.inList = shareIn(others);
    evidence.inRecords = evidence.inList && shareIn(others.filter((list) => list.type === 'records'));
  }
}

/** What a page says twice, or tells programs too, is what it is about. */
function noteCopies(candidates: readonly Candidate[]): void {
  const varying = candidates.filter(({ evidence }) => evidence.variety > 0);
  for (const twins of groupBy(varying, ({ folded }) => folded.join('\n')).values()) {
    for (const { evidence } of twins) {
      const others = twins.map((twin) => twin.evidence).filter((each) => each !== evidence);
      evidence.copies = scaled(others.length, 4);
      evidence.alsoShown = Number(others.some(({ unshown }) => !unshown));
      evidence.alsoDeclared = Number(others.some(({ unshown }) => unshown));
      evidence.alsoLabelled = Math.max(0, ...others.map(({ labelled = 0 }) => labelled));
    }
  }
}

/** A page that has details of its own outside a list is about them, however long the list is. */
function noteSurroundings(candidates: readonly Candidate[]): void {
  const outside = candidates.filter(
    ({ type, evidence }) => type !== 'records' && !evidence.inRecords && evidence.variety && evidence.fill > 0.5,
  );
  const shown = outside.filter(({ evidence }) => !evidence.unshown && !evidence.covered && !evidence.attribute);
  const most = (name: string, among = shown) => Math.max(0, ...among.map(({ evidence }) => evidence[name] ?? 0));
  const surroundings = {
    details: scaled(
      sumOf(shown, ({ evidence }) => evidence.labelled ?? 0),
      10,
    ),
    // A list page has a title too.
    kinds: scaled(
      sumOf(shown, ({ evidence }) => (evidence['kind:title'] ? 0 : (evidence.sureKind ?? 0))),
      10,
    ),
    onlyHeadline: Number(shown.every(({ evidence }) => evidence.headline > 0.5)),
    ownPrice: most('kind:price'),
    ownProse: most('long'),
    ownMarkup: Math.max(most('marked'), most('json-ld', outside)),
  };
  for (const { type, evidence } of candidates) {
    evidence.rivals = scaled(shown.length, 200);
    if (type === 'records') Object.assign(evidence, surroundings);
  }
}

/** Whether the pages show next to nothing. Only then is a framework's state, which is mostly bookkeeping, worth reading. */
const areShells = ({ regions }: Sample) => meanOf(regions, ({ page }) => sizeOf(page)) < SHELL;

export function candidatesIn(sample: Sample, search: Search): Candidate[] {
  const candidates = inMarkup(sample, search);
  if (!sample.ofRecords && sample.regions[0].page.tokens.syntax === 'html') {
    const isShell = areShells(sample) && candidates.every(({ type }) => type !== 'records');
    for (const source of SOURCES)
      if (source === 'json-ld' || isShell) candidates.push(...embedded(sample, source, search));
    if (sample.regions.length > 1) candidates.push(...kindCandidates(sample, candidates));
  }
  const { page } = sample.regions[0];
  // JSON-LD mostly repeats a page, but these are all the data that there is.
  const isDocument = ({ source, evidence }: Candidate) =>
    page.tokens.syntax === 'xml' || (source === 'state' && !evidence.kindAlone);
  for (const each of candidates) each.evidence.document = Number(isDocument(each));
  noteLists(candidates);
  noteCopies(candidates);
  noteSurroundings(candidates);
  return candidates;
}
