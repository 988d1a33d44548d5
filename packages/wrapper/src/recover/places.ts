// In a list, all records vote on where a field stands, so that none takes a neighbour's value.

import { groupBy, spread, sumOf } from '../collections.js';
import type { Field } from '../format.js';
import type { TemplateMatch } from '../run/familiarity.js';
import type { Region } from '../view/parsed-page.js';
import { isLayoutClass } from '../view/words.js';
import type { Candidate } from './candidates.js';
import { addressOf, CandidateScorer, candidatesIn, type Sought } from './scorer.js';

/** The place of a field is decided on a spread of this many records, among this many places. */
const CONSULTED = { records: 10, places: 6 };

/** What a field may be, in each of the regions that it is sought in. */
export interface Option {
  readonly found: readonly (Candidate | undefined)[];
  readonly probability: number;
}

/** Equal for candidates that stand in the same place of their records. */
function placeIn({ page, from }: Region, { pieces: [{ at, opening }], cut }: Candidate): string {
  const { tokens } = page;
  const around = at ? page.ancestors(at.from, from + 1).filter((up) => tokens.ends[up] >= at.to - 1) : [];
  const steps = around.map(
    (up) => `${tokens.name(up)}.${tokens.classes(up).find((name) => !isLayoutClass(name)) ?? ''}`,
  );
  return `${steps.filter((step) => !/^(em|mark)\.$/.test(step)).join('<')} ${cut ? `cut ${opening}` : ''}`;
}

/** A record's candidates by their place; those in equal places are counted. */
function byPlace<C extends Candidate>(record: Region, candidates: readonly C[]): Map<string, C> {
  const groups = groupBy(candidates, (candidate) => placeIn(record, candidate));
  return new Map(
    [...groups].flatMap(([place, same]) => same.map((candidate, nth) => [`${place}#${nth}`, candidate] as const)),
  );
}

/** Gives the likeliest places of each field in the records. */
export function placesIn(
  records: readonly Region[],
  fields: readonly Field[],
  templateMatch: TemplateMatch,
): (field: Sought) => Option[] {
  const scorers = spread(records, CONSULTED.records).map((record) => ({
    record,
    scorer: new CandidateScorer(record, fields, templateMatch),
  }));
  return (field) => {
    const votes = scorers.flatMap(({ record, scorer }) => {
      const rated = scorer.rated(field).map(({ candidate, probability }) => ({ ...candidate, probability }));
      return [...byPlace(record, rated)].map(([place, { probability }]) => ({ place, probability }));
    });
    const places = [...groupBy(votes, ({ place }) => place)].map(([place, same]) => ({
      place,
      // An optional field is judged on the records that have it.
      probability: sumOf(same, (vote) => vote.probability) / Math.max(same.length, scorers.length * field.fill),
    }));
    const kind = field.type === 'value' ? (addressOf(field) ?? 'values') : 'lists';
    const own = records.map((record) =>
      byPlace(
        record,
        candidatesIn(record, kind).filter(({ items }) => items || field.type !== 'records'),
      ),
    );
    places.sort((a, b) => b.probability - a.probability);
    return places
      .slice(0, CONSULTED.places)
      .map(({ place, probability }) => ({ found: own.map((each) => each.get(place)), probability }));
  };
}
