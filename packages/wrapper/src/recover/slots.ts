// In a list, all records vote on where a field stands, so that none takes a neighbour's value.

import { groupBy, spread, sumOf } from '../collections.js';
import type { Field } from '../format.js';
import type { TemplateMatch } from '../run/familiarity.js';
import type { Region } from '../view/parsed-page.js';
import { isLayoutClass } from '../view/words.js';
import type { Candidate } from './candidates.js';
import { addressOf, CandidateScorer, candidatesIn, type Sought } from './scorer.js';

/** The slot of a field is decided on a spread of this many records, among this many slots. */
export const CONSULTED = { records: 10, slots: 6 } as const;

/** What a field may be, in each of the regions that it is sought in. */
export interface Option {
  readonly found: readonly (Candidate | undefined)[];
  readonly probability: number;
}

/** Equal for candidates that stand in the same slot of their records. */
function slotIn({ page, from }: Region, { pieces: [{ at, opening }], cut }: Candidate): string {
  const { tokens } = page;
  const around = at ? page.ancestors(at.from, from + 1).filter((up) => tokens.ends[up] >= at.to - 1) : [];
  const steps = around.map(
    (up) => `${tokens.name(up)}.${tokens.classes(up).find((name) => !isLayoutClass(name)) ?? ''}`,
  );
  return `${steps.filter((step) => !/^(em|mark)\.$/.test(step)).join('<')} ${cut ? `cut ${opening}` : ''}`;
}

/** A record's candidates by their slot; those in equal slots are counted. */
function bySlot<C extends Candidate>(record: Region, candidates: readonly C[]): Map<string, C> {
  const groups = groupBy(candidates, (candidate) => slotIn(record, candidate));
  return new Map(
    [...groups].flatMap(([slot, same]) => same.map((candidate, nth) => [`${slot}#${nth}`, candidate] as const)),
  );
}

/** Gives the likeliest slots of each field in the records. */
export function slotsIn(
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
      return [...bySlot(record, rated)].map(([slot, { probability }]) => ({ slot, probability }));
    });
    const slots = [...groupBy(votes, ({ slot }) => slot)].map(([slot, same]) => ({
      slot,
      // An optional field is judged on the records that have it.
      probability: sumOf(same, (vote) => vote.probability) / Math.max(same.length, scorers.length * field.fill),
    }));
    const kind = field.type === 'value' ? (addressOf(field) ?? 'values') : 'lists';
    const own = records.map((record) =>
      bySlot(
        record,
        candidatesIn(record, kind).filter(({ items }) => items || field.type !== 'records'),
      ),
    );
    slots.sort((a, b) => b.probability - a.probability);
    return slots
      .slice(0, CONSULTED.slots)
      .map(({ slot, probability }) => ({ found: own.map((each) => each.get(slot)), probability }));
  };
}
