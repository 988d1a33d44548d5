// The fields of a sample of pages, or of the records of a list.

import { kindNamed } from '@ternary/schemas';
import type { Field } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { withAlternativesJoined } from './alternatives.js';
import { withBody } from './body.js';
import { type Candidate, present } from './candidate.js';
import type { Found } from './found.js';
import { bestNameOf, named, withDistinctNames, withNames } from './names.js';
import { inReadingOrder, inTableOrder } from './order.js';
import { candidatesIn } from './proposals.js';
import { type Chosen, everything, select, withSecondPlace } from './selection.js';
import { FITTED, isSubject, rated } from './worth.js';

/** A page, its records, and theirs. */
const MAX_DEPTH = 2;
/** Past this rank, fields are a page's trimmings, which come and go however many samples had them. */
const ESSENTIAL = 8;
const DESCRIPTION = /description|summary|synopsis/;

function foundOf(chosen: Chosen, name: string): Found {
  const { candidate, learnt } = chosen;
  const field = named(withSecondPlace(chosen), name);
  const { label, key, word, ownClass, nearClass, lead } = candidate.hints();
  const kind = candidate.kind?.isPart ? undefined : candidate.kind?.name;
  const said = [label, key, word, ownClass, nearClass].filter((each) => each !== undefined);
  const places = present(learnt.cells).flatMap(({ items = [] }) => items.slice(0, 1));
  return {
    field,
    labelled: candidate.evidence.labelled > 0.5,
    isCalled:
      kind !== undefined &&
      (candidate.evidence.labelIsKind > 0.5 ||
        [label, key, word, ownClass, lead].some((each) => each && kindNamed(each) === kind)),
    isDescription:
      DESCRIPTION.test(name) && said.length > 0 && (kind !== undefined || said.some((each) => DESCRIPTION.test(each))),
    folded: learnt.folded,
    places: candidate.source ? [] : places,
  };
}

function fieldsIn(sample: Sample, all: boolean, depth: number, isAside: boolean): Found[] {
  const fieldsOf = (records: Sample, list: Candidate): Field[] =>
    withDistinctNames(fieldsIn(records, all, depth + 1, isAside || !isSubject(list)).map(({ field }) => field));
  const candidates = candidatesIn(sample, { all, fieldsOf: depth < MAX_DEPTH ? fieldsOf : undefined });
  // The replies to a comment are a tree, which no table holds.
  const flat = all || !isAside ? candidates : candidates.filter(({ type }) => type !== 'records');
  const ranked = rated(FITTED, flat, sample);
  const chosen = all ? everything(ranked) : select(ranked, { ofRecords: sample.ofRecords, isAside });
  const joined = sample.ofRecords && !all ? withAlternativesJoined(sample, chosen, bestNameOf) : chosen;
  const columns = withNames(joined, sample.ofRecords, all);
  return (sample.ofRecords ? inReadingOrder(columns) : inTableOrder(columns)).map((each) => foundOf(each, each.name));
}

/** The fields of a sample of pages, most useful first; with `all`, also those that a person would not keep. */
export function discoverFields(sample: Sample, all: boolean): Found[] {
  const found = withBody(sample, fieldsIn(sample, all, 0, false), all);
  const distinct = withDistinctNames(found.map(({ field }) => field));
  return found.map((each, nth) => {
    const optional = nth >= ESSENTIAL && distinct[nth].fill === 1;
    return { ...each, field: { ...distinct[nth], ...(optional && { optional }) } };
  });
}
