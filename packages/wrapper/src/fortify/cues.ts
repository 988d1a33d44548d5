// What a field's values were like in the samples, for recognising them where its rules fail.

import { looksLikeLabel, opensPair } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { profileOf } from '@ternary/values';
import { countOf, groupBy, meanOf, spread } from '../collections.js';
import { type Cues, TRAITS } from '../format.js';
import type { Candidate } from '../recover/candidates.js';
import { contextOf, describe, lettersOf } from '../recover/finding.js';
import { namesAround, namesOf, statisticsOf } from '../recover/page-statistics.js';
import { labelStemAt } from '../view/labels.js';
import { type Region, textsOf } from '../view/parsed-page.js';

/** How many words of each kind are kept. */
const KEPT = { names: 10, labels: 6, neighbours: 16, words: 60 };
/** A word that names this much more than the value is about something else. */
const LEAST_WEIGHT = 0.12;
/** The heading over a value, and a text before it that is not written as a label, say less than a label does. */
const LABEL_WEIGHT = { label: 1, heading: 0.8, text: 0.6 };
const NAME_OF_IMAGE = 0.7;
const MAX_CONSTANT_LENGTH = 80;

/** What a field's rules found in one region, and other places where the same text stands. */
export interface Seen {
  readonly region: Region;
  readonly finding: Candidate;
  readonly copies: readonly Region[];
}

const rounded = (number: number) => Math.round(number * 100) / 100;

/** The words with the highest mean weight over the samples. */
function best(weights: readonly (readonly [string, number])[][], limit: number): Record<string, number> {
  const perSample = weights.flatMap((each) =>
    [...groupBy(each, ([word]) => word)].map(
      ([word, uses]) => [word, Math.max(...uses.map(([, weight]) => weight))] as const,
    ),
  );
  const means = [...groupBy(perSample, ([word]) => word)].map(
    ([word, uses]) => [word, rounded((meanOf(uses, ([, weight]) => weight) * uses.length) / weights.length)] as const,
  );
  return Object.fromEntries(
    means
      .filter(([, weight]) => weight >= LEAST_WEIGHT)
      .sort((a, b) => b[1] - a[1])
      .slice(0, limit),
  );
}

/** The words that the markup names a finding by, each weighted by how little else it names. */
function namesIn({ region, finding, copies }: Seen): [string, number][] {
  const { page } = region;
  const statistics = statisticsOf(page);
  const own = finding.pieces.flatMap(({ at }) => at ?? []);
  if (finding.pieces[0].attribute && !statistics.size(own[0].from, own[0].to))
    return namesAround(region, own[0].from).map((word) => [word, NAME_OF_IMAGE]);
  const places = [own, ...copies.map((copy) => [copy])].filter((stretches) => stretches.length);
  const all = places.flat();
  const words = new Set(
    spread(all, 12).flatMap(({ from }) => page.ancestors(from, region.from).flatMap((up) => namesOf(page, up))),
  );
  const inRecord = region !== page.whole;
  return [...words].map((word) => {
    const named = statistics.namedBy(word);
    const closeness = Math.max(...places.map(([{ from, to }]) => statistics.closeness(named, from, to)));
    const share = statistics.shareOfNamed(named, all);
    return [
      word,
      Math.sqrt(inRecord ? closeness : own.length > 1 ? share : Math.sqrt(share * Math.max(share, closeness))),
    ];
  });
}

function neighboursOf(seen: readonly Seen[]): string[] {
  const own = new Set<string>();
  const labels = seen.flatMap(({ region, finding: { pieces }, copies }) => {
    const { page } = region;
    const stretches = [...pieces.flatMap(({ at }) => at ?? []), ...copies];
    const stemAt = (at: number) => labelStemAt(page, at);
    for (const { from, to } of stretches)
      for (const at of between(page.texts, page.textBefore(from), to)) own.add(stemAt(at));
    const label = stretches.length ? page.textBefore(stretches[0].from) : -1;
    const isInPairs = label >= 0 && opensPair(page, label);
    const distance = (at: number) => Math.abs(at - (stretches[0]?.from ?? 0));
    return textsOf(region)
      .filter((at) => looksLikeLabel(page, at) || (isInPairs && opensPair(page, at)))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, KEPT.neighbours)
      .map(stemAt);
  });
  return [...new Set(labels)].filter((label) => !own.has(label)).slice(0, KEPT.neighbours);
}

export function cuesOf(seen: readonly Seen[]): Cues {
  const described = seen.map(({ region, finding }) => describe(region, finding.pieces));
  const labels = seen.map(({ region, finding, copies }, nth) =>
    [described[nth], ...copies.map((at) => contextOf(region, { ...finding.pieces[0], at }))].flatMap(
      ({ label, heading, labelled }, copy) => [
        ...label.map(
          (word) =>
            [
              word,
              (labelled ? LABEL_WEIGHT.label : LABEL_WEIGHT.text) / Math.sqrt(label.length) / (copy ? 1.5 : 1),
            ] as const,
        ),
        ...(copy ? [] : heading.map((word) => [word, LABEL_WEIGHT.heading / Math.sqrt(heading.length)] as const)),
      ],
    ),
  );
  const words = countOf(
    described.flatMap(({ vocabulary }) => [...vocabulary].flatMap(([word, times]) => Array<string>(times).fill(word))),
  );
  const keys = new Set(seen.map(({ finding }) => lettersOf(finding.pieces)));
  const [key] = keys;
  const traits = TRAITS.map((trait) => [trait, rounded(meanOf(described, (each) => each.traits[trait]))] as const);
  return {
    profile: profileOf(seen.flatMap(({ finding }) => finding.pieces.map(({ text }) => text))),
    traits: Object.fromEntries(traits.filter(([, amount]) => amount !== 0)),
    names: best(seen.map(namesIn), KEPT.names),
    labels: best(labels, KEPT.labels),
    neighbours: neighboursOf(seen),
    echoes: [...countOf(described.flatMap(({ echoes }) => echoes))].flatMap(([word, times]) =>
      times * 2 >= seen.length ? [word] : [],
    ),
    words: [...words]
      .sort((a, b) => b[1] - a[1])
      .slice(0, KEPT.words)
      .map(([word]) => word),
    ...(keys.size === 1 && key.length <= MAX_CONSTANT_LENGTH && { constant: key }),
  };
}
