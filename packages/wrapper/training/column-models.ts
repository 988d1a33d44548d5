// Fits the models that choose columns, and says what tables they give.
import { FOLDS } from '../../page/training/examples.js';
import { groupBy, maxBy, meanOf, sumOf } from '../src/collections.js';
import type { Candidate, Evidence } from '../src/discover/candidate.js';
import { withNames } from '../src/discover/names.js';
import { inTableOrder } from '../src/discover/order.js';
import { isOfOthers } from '../src/discover/others.js';
import { select } from '../src/discover/selection.js';
import { isSubject, type Models, rated, withCrosses } from '../src/discover/worth.js';
import type { Field } from '../src/format.js';
import type { Case, Judged } from './column-cases.js';
import { fitLogistic, type Row } from './logistic.js';

const SHRINKAGE = { page: 2, record: 1, subject: 0.1 };
/** What a value that is only near the true one counts for. */
const NEAR = 0.6;
/** List pages are few, so that model is told only of a list's size and items, and of what else the page has. */
const OF_SUBJECT =
  /^(share.*|wherever|fill|items|\w+Items|tabular|likeness|details|kinds|own(Price|Prose|Markup)|rivals|covered|unshown|apart|distance)$/;
/** People label a few of a page's properties, so one that they did not counts only this much against its like. */
const UNLABELLED = 0.08;
/** From this confidence on, a kind is mostly right, whether or not it was labelled. */
const LIKELY_KIND = 0.7;
const FULLY_LABELLED = 7;
/** The kinds have the words of these sites, even where they were not fitted on them. So this share of each row is shown without them. */
const KIND_UNKNOWN = 0.25;
const OF_KINDS = /^(kinds?|standardKind|sureKind|namedKind|overlapsKind|kind:.*)$/;
/** List pages are rarer among the labelled sites than in use. */
const LIST_PAGE = 2;
const COLUMNS_SEEN = 12;

const gainOf = ({ matches, evidence }: Judged) =>
  Math.max(
    0,
    ...Object.values(matches).map(({ exact, near }) => Math.max(exact, evidence.passage ? near : NEAR * near)),
  ) ** 2;

function subjectOf({ isList, candidates }: Case): Judged | undefined {
  const holding = ({ matches }: Judged) => sumOf(Object.values(matches), ({ near }) => near);
  const best = maxBy(
    candidates.filter(({ type, source }) => type === 'records' && !source),
    holding,
  );
  return isList && best && holding(best) >= 0.5 ? best : undefined;
}

const only = (evidence: Evidence, keeps: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(evidence).filter(([name]) => keeps(name)));

function withKindsUnknown(row: Row): Row[] {
  const isOfKinds = (name: string) => OF_KINDS.test(name) && row.evidence[name] > 0;
  if (!Object.keys(row.evidence).some(isOfKinds)) return [row];
  return [
    { ...row, weight: row.weight * (1 - KIND_UNKNOWN) },
    { ...row, evidence: only(row.evidence, (name) => !isOfKinds(name)), weight: row.weight * KIND_UNKNOWN },
  ];
}

export function fitModels(cases: readonly Case[]): Models {
  // The templates of one program teach less than as many sites do.
  const sizes = groupBy(cases, ({ group, ofRecords }) => `${group} ${ofRecords}`);
  const weightOf = (each: Case) => (sizes.get(`${each.group} ${each.ofRecords}`) as Case[]).length ** -0.5;
  const subjects = new Map(cases.map((each) => [each, each.ofRecords ? undefined : subjectOf(each)]));
  const pages = cases.filter((each) => !each.ofRecords && (!each.isList || subjects.get(each)));

  const worthRows = (each: Case) =>
    each.candidates.flatMap((candidate): Row[] => {
      if (!each.ofRecords && isOfOthers(candidate)) return [];
      // The subject is chosen apart, and a twin that is shown stands for one that is not.
      if (candidate === subjects.get(each) || (candidate.evidence.unshown && candidate.evidence.alsoShown)) return [];
      const besideSubject = Number(each.isList && !each.ofRecords);
      const evidence = withCrosses({ ...candidate.evidence, subject: 0, besideSubject, document: 0 });
      const label = gainOf(candidate);
      const isNamed = evidence.property > 0.5 || evidence.kind > LIKELY_KIND || evidence.underHeader > 0.5;
      const mayBeWanted = evidence.constant ? evidence.property > 0.5 && evidence.labelIsKind > 0.5 : isNamed;
      const doubt = label < 0.1 && mayBeWanted ? UNLABELLED : 1;
      // A site on which few fields are labelled says less of what is not wanted.
      const weight = weightOf(each) * doubt * (label < 0.1 ? Math.min(1, each.fields.length / FULLY_LABELLED) ** 2 : 1);
      return withKindsUnknown({ group: each.group, evidence, label, weight });
    });
  const subjectRows = (each: Case) =>
    each.candidates
      .filter(({ type }) => type === 'records')
      .flatMap((candidate) =>
        withKindsUnknown({
          group: each.group,
          evidence: only(candidate.evidence, (name) => OF_SUBJECT.test(name)),
          label: Number(candidate === subjects.get(each)),
          weight: weightOf(each) * (each.isList ? LIST_PAGE : 1),
        }),
      );
  return {
    page: fitLogistic(pages.flatMap(worthRows), SHRINKAGE.page),
    record: fitLogistic(cases.filter(({ ofRecords }) => ofRecords).flatMap(worthRows), SHRINKAGE.record),
    subject: fitLogistic(pages.flatMap(subjectRows), SHRINKAGE.subject),
  };
}

export interface Outcome {
  readonly of: Case;
  readonly columns: readonly (Judged & { readonly name: string; readonly chance: number })[];
  readonly hasSubject: boolean;
}

/** The table that the models give, if every candidate's rules find it where it was proposed. */
export function outcomeOf(models: Models, each: Case): Outcome {
  const candidates = each.candidates.map((judged): Candidate => {
    const learnt = { type: judged.type, cells: judged.cells, folded: judged.folded, field: { type: 'value' } as Field };
    return { ...judged, hints: () => judged.hints, learn: () => learnt };
  });
  const chosen = select(rated(models, candidates, each), { ofRecords: each.ofRecords, isAside: !each.isList });
  const columns = inTableOrder(withNames(chosen, each.ofRecords)).map(({ candidate, name, chance }) => ({
    ...each.candidates[candidates.indexOf(candidate)],
    name,
    chance,
  }));
  return { of: each, columns, hasSubject: candidates.some(isSubject) };
}

/** Each case's table by models that were fitted without its group. */
export function heldOut(cases: readonly Case[]): Outcome[] {
  const models = Array.from({ length: FOLDS }, (_, fold) => fitModels(cases.filter((each) => each.fold !== fold)));
  return cases.map((each) => outcomeOf(models[each.fold], each));
}

/** By set, and apart for records. The records of a list page hold its fields, so there only the choice of the list counts. */
export function figuresOf(outcomes: readonly Outcome[]): Record<string, Record<string, number>> {
  const rounded = (value: number) => Math.round(1000 * value) / 1000;
  const sets = groupBy(outcomes, ({ of }) => `${of.set}${of.ofRecords ? ', records' : ''}`);
  return Object.fromEntries(
    [...sets].map(([set, all]) => {
      const tables = all.filter(({ of }) => of.isList === of.ofRecords);
      const bestOf = (columnsOf: (outcome: Outcome) => readonly Judged[], how: 'exact' | 'near') =>
        meanOf(
          tables.flatMap((each) =>
            each.of.fields.map((field) =>
              Math.max(0, ...columnsOf(each).map(({ matches }) => matches[field]?.[how] ?? 0)),
            ),
          ),
          Number,
        );
      const figures = {
        proposed: bestOf(({ of }) => of.candidates, 'exact'),
        kept: bestOf(({ columns }) => columns, 'exact'),
        near: bestOf(({ columns }) => columns, 'near'),
        first12: bestOf(({ columns }) => columns.slice(0, COLUMNS_SEEN), 'near'),
        columns: meanOf(tables, ({ columns }) => columns.length),
        rowsRight: meanOf(all, ({ of, hasSubject }) => of.ofRecords || hasSubject === of.isList),
      };
      return [set, Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, rounded(value)]))];
    }),
  );
}
