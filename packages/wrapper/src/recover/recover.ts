// Finds a field by what it is like, where its rules cannot be trusted.
import { groupBy, maxBy, spread, sumOf } from '../collections.js';
import type { Field } from '../format.js';
import type { Region } from '../page/parsed-page.js';
import { isLayoutClass } from '../rules/tests.js';
import type { Candidate } from './candidates.js';
import { listCandidates, valueCandidates } from './candidates.js';
import { choose, type Rated, rate } from './choose.js';
import { Contest, type Sought } from './contest.js';
import { WEIGHTS } from './weights.js';

/** The place of a field in a list's records is decided on a spread of this many. */
const RECORDS_CONSULTED = 10;

/** `taken` tells the candidates that another field is known to own. */
export function ratedIn(contest: Contest, field: Sought, taken: (candidate: Candidate) => boolean): Rated[] {
  const entries = contest.entriesFor(field).filter(({ candidate }) => !taken(candidate));
  return rate(entries, field.type === 'value' ? WEIGHTS.value : WEIGHTS.list);
}

export function recover(contest: Contest, field: Sought, taken: (candidate: Candidate) => boolean): Rated | undefined {
  return choose(ratedIn(contest, field, taken));
}

/** Equal for candidates that stand in the same place of their records. */
function placeIn({ page, from }: Region, { pieces: [{ at, opening }], cut }: Candidate): string {
  const { tokens } = page;
  const around = at ? page.ancestors(at.from, from + 1).filter((up) => tokens.ends[up] >= at.to - 1) : [];
  const steps = around.map(
    (up) => `${tokens.name(up)}.${tokens.classes(up).find((name) => !isLayoutClass(name)) ?? ''}`,
  );
  return `${steps.filter((step) => !/^(b|strong|em|mark)\.$/.test(step)).join('<')} ${cut ? `cut ${opening}` : ''}`;
}

/** A record's candidates by their place, the first of equal places first. */
function byPlace(record: Region, candidates: readonly Candidate[]): Map<string, Candidate> {
  const places = new Map<string, Candidate>();
  for (const [place, same] of groupBy(candidates, (candidate) => placeIn(record, candidate))) {
    for (const [nth, candidate] of same.entries()) places.set(`${place}#${nth}`, candidate);
  }
  return places;
}

/** Recovers the fields of one list's records. All records vote on where a field stands, so that none takes a neighbour's value. */
export class RecordsRecovery {
  readonly #records: readonly Region[];
  readonly #contests: readonly (readonly [Region, Contest])[];

  constructor(records: readonly Region[], fields: readonly Field[], familiarity: number) {
    this.#records = records;
    this.#contests = spread(records, RECORDS_CONSULTED).map((record) => [
      record,
      new Contest(record, fields, familiarity),
    ]);
  }

  /** The field in each record, and the probability that this is its place. */
  recover(
    field: Sought,
    taken: (candidate: Candidate) => boolean,
  ): { found: (Candidate | undefined)[]; probability: number } {
    const votes = this.#contests.flatMap(([record, contest]) => {
      const rated = ratedIn(contest, field, taken);
      const probabilities = new Map<Candidate, number>(
        rated.map(({ candidate, probability }) => [candidate, probability]),
      );
      const places = byPlace(
        record,
        rated.map(({ candidate }) => candidate),
      );
      return [...places].map(([place, candidate]) => ({ place, probability: probabilities.get(candidate) ?? 0 }));
    });
    const support = (same: typeof votes) => sumOf(same, ({ probability }) => probability);
    const [place, same = []] =
      maxBy(
        groupBy(votes, (vote) => vote.place),
        ([, each]) => support(each),
      ) ?? [];
    const found = this.#records.map((record) => {
      const candidates =
        field.type === 'value'
          ? valueCandidates(record)
          : listCandidates(record).filter(({ items }) => items || field.type !== 'records');
      return place === undefined
        ? undefined
        : byPlace(
            record,
            candidates.filter((candidate) => !taken(candidate)),
          ).get(place);
    });
    // An optional field is judged on the records that have it.
    return { found, probability: support(same) / Math.max(1, same.length, this.#contests.length * field.fill) };
  }
}
