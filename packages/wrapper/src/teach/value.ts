// A committee for one value that a person gave, checked against every example.

import { sameValue } from '@ternary/values';
import { uniqueBy } from '../collections.js';
import type { ValueField } from '../format.js';
import { mergedExpression } from '../rules/fallback.js';
import type { Sample } from '../rules/sample.js';
import { type Example, learnValue } from '../rules/value-rules.js';
import { waysToValue } from '../rules/ways.js';
import { spotText } from '../run/read.js';
import { findValue } from '../run/value.js';
import { type Region, sourceIn } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import { keptToRow } from './fellows.js';

/** Rules are proposed from this many places of one example, and this many readings of those. */
const PLACES = { spots: 8, readings: 16 };
/** A merged expression fits the examples by construction, which says little about other pages. */
const MERGED_WEIGHT = 0.5;

type Committee = Pick<ValueField, 'rules' | 'label'>;

function likeliest(spots: readonly Spot[]): Spot[] {
  const placeOf = ({ first, source }: Spot) => `${source}${first}`;
  const places = new Set(uniqueBy(spots, placeOf).slice(0, PLACES.spots).map(placeOf));
  return spots.filter((spot) => places.has(placeOf(spot))).slice(0, PLACES.readings);
}

/** The regions in which a committee finds another value than it was told to, or none. */
function misses(committee: Committee, examples: readonly Example[], lacking: readonly Region[]): Region[] {
  const wrong = examples.filter(({ region, spots }) => {
    const { found } = findValue(committee, region);
    return !found || !spots.some((spot) => sameValue(spotText(sourceIn(region, spot).page, spot), found.text));
  });
  return [...wrong.map(({ region }) => region), ...lacking.filter((region) => findValue(committee, region).found)];
}

function merged(
  sample: Sample,
  examples: readonly Example[],
  chains: Committee,
  missed: readonly Region[],
): Committee | undefined {
  const ways = examples.map(({ region, spots }) =>
    spots.flatMap((spot) => (spot.source ? [] : waysToValue(region, spot))),
  );
  const kindOf = (nth: number, { mark, reading }: (typeof ways)[0][0]) =>
    examples[nth].region.page.index.tokens.at(mark).name + JSON.stringify(reading);
  const common = ways[0].find((way) =>
    ways.every((own, nth) => own.some((each) => kindOf(nth, each) === kindOf(0, way))),
  );
  if (!common) return undefined;
  const marked = examples.map(({ region }, nth) => ({
    region,
    mark: ways[nth].find((way) => kindOf(nth, way) === kindOf(0, common))?.mark as number,
  }));
  const wrong = missed.flatMap((region) => {
    const { found } = findValue(chains, region);
    return found && found.at.page === region.page ? [{ region, mark: found.at.from }] : [];
  });
  const find = mergedExpression(sample, marked, wrong);
  return find === undefined ? undefined : { ...chains, rules: [{ find, ...common.reading, weight: MERGED_WEIGHT }] };
}

/** The committee, and the regions that it still gets wrong. */
export function teachCommittee(
  sample: Sample,
  given: readonly Example[],
  lacking: readonly Region[],
  { mayErr, isQuick, mayBeSection }: { mayErr?: boolean; isQuick?: boolean; mayBeSection?: boolean } = {},
): { committee: Committee; missed: Region[] } {
  const examples = given.map(({ region, spots }) => ({ region, spots: likeliest(spots) }));
  const training = { examples, lacking, certain: !isQuick, mayBeSection };
  const learnt = learnValue(sample, training);
  const inRow = keptToRow(learnt, sample, training);
  const missedFirst = misses(learnt, given, lacking);
  const missedInRow = inRow === learnt ? missedFirst : misses(inRow, given, lacking);
  const [committee, missed] = missedInRow.length <= missedFirst.length ? [inRow, missedInRow] : [learnt, missedFirst];
  const fallback = missed.length && !mayErr ? merged(sample, examples, committee, missed) : undefined;
  return fallback && !misses(fallback, given, lacking).length
    ? { committee: fallback, missed: [] }
    : { committee, missed };
}
