// From the typed records of a list to the records on the page.

import { gridOf } from '@ternary/page';
import { countBetween } from '@ternary/page/internal';
import { maxBy, meanOf, sumOf } from '../collections.js';
import type { ListExample } from '../rules/list-scorer.js';
import { waysToItem } from '../rules/ways.js';
import { type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
import { childHolding, commonAncestor, isFormatting, type Spot, spotOf } from '../view/spot.js';
import { commonPath, kinAfter, namesakesAfter } from './kinship.js';

/** How many places of a record's most telling value are tried. */
const ANCHORS = 12;
/** Wrappers are sections, not records, when more than this share of them hold several records' anchors. */
const CROWDED = 0.25;
/** A place of less merit may be a chance match, as of a number inside another text. */
const CLEAR = 0.6;
const ABOUT_ALL = 0.85;

/** Where each typed value of a record stands. */
export interface RecordSpots {
  /** Those that the record has one of. */
  readonly single: readonly (readonly Spot[])[];
  /** Those in its lists. */
  readonly nested: readonly (readonly Spot[])[];
}

export interface PlacedRecords {
  readonly example: ListExample;
  /** The region of each typed record, if it was found. */
  readonly given: readonly (Region | undefined)[];
}

interface Cluster {
  readonly anchor: Spot;
  readonly first: number;
  readonly last: number;
  readonly score: number;
}

/** The places where a record's values stand close together. */
function clustersOf({ single, nested }: RecordSpots): Cluster[] {
  const found = [...single, ...nested].filter((spots) => spots.length);
  const own = single.filter((spots) => spots.length);
  const telling = maxBy(own.length ? own : found, (spots) => (spots[0].merit ?? 1) - spots.length / 100) ?? [];
  return telling.slice(0, ANCHORS).map((anchor) => {
    const pull = (spot: Spot) => (spot.merit ?? 1) ** 2 / (1 + Math.abs(spot.first - anchor.first) / 60);
    const chosen = found.map((spots) => (spots === telling ? anchor : (maxBy(spots, pull) as Spot)));
    const [first, last] = [Math.min(...chosen.map((spot) => spot.first)), Math.max(...chosen.map((spot) => spot.last))];
    return { anchor, first, last, score: sumOf(chosen, pull) / chosen.length };
  });
}

/** One cluster for each record: in order, in like places, and near each other. */
function arrange(region: Region, records: readonly Cluster[][]): (Cluster | undefined)[] {
  const depthOf = ({ anchor }: Cluster) => region.page.ancestors(anchor.first).length;
  const chains = (records.find((clusters) => clusters.length) ?? []).map((start) => {
    let previous: Cluster | undefined;
    let score = 0;
    const chain = records.map((clusters) => {
      const fit = (cluster: Cluster) => {
        if (!previous) return cluster === start ? cluster.score : 0;
        const alike =
          cluster.anchor.attribute === previous.anchor.attribute && Math.abs(depthOf(cluster) - depthOf(previous)) <= 1;
        return cluster.anchor.first > previous.anchor.last
          ? (cluster.score * (alike ? 1 : 0.6)) / (1 + (cluster.anchor.first - previous.anchor.last) / 2000)
          : 0;
      };
      const next = maxBy(clusters, fit);
      if (!next || !fit(next)) return undefined;
      score += fit(next);
      previous = next;
      return next;
    });
    return { chain, score };
  });
  return maxBy(chains, ({ score }) => score)?.chain ?? [];
}

/** For each record, the elements around its anchor that hold its values and no other record; innermost first. */
function wrappersOf(region: Region, clusters: readonly Cluster[], records: readonly RecordSpots[]): number[][] {
  const { page } = region;
  const { ends } = page.tokens;
  const { inherited } = gridOf(page.tokens);
  return clusters.map(({ anchor }, nth) => {
    const others = clusters.filter((_, other) => other !== nth).map((cluster) => cluster.anchor.first);
    // A value that is nowhere near the record says nothing about where the record ends.
    const [low, high] = [clusters[nth - 1]?.anchor.last ?? region.from, clusters[nth + 1]?.anchor.first ?? region.to];
    const values = [...records[nth].single, ...records[nth].nested].filter((spots) =>
      spots.some(({ first, merit = 1 }) => first > low && first < high && merit >= CLEAR),
    );
    const holds = (at: number) =>
      values.every((spots) =>
        spots.some(({ first, last }) =>
          [at, ...(inherited.get(at) ?? [])].some((from) => from <= first && last <= ends[from]),
        ),
      );
    return [anchor.first, ...page.ancestors(anchor.first, region.from + 1)].filter(
      (at) => !page.isText(at) && others.every((other) => other < at || other > ends[at]) && holds(at),
    );
  });
}

const markOf = (page: ParsedPage, { first, last, attribute }: Spot) => {
  const holder = commonAncestor(page, first, last);
  return attribute || !page.isText(holder) ? holder : page.tokens.parents[holder];
};

/** The typed records as these elements, followed by the elements like them. Undefined if those hold several records each. */
function asElements(region: Region, starts: readonly number[], clusters: readonly Cluster[]): Region[] | undefined {
  const { page } = region;
  const anchors = clusters.map(
    ({ anchor }) =>
      page.ancestors(anchor.first + 1).find((at) => !isFormatting(page, at) && at <= markOf(page, anchor)) ??
      anchor.first,
  );
  const inner = commonPath(page, anchors, starts);
  const anchorsIn = (at: number) =>
    inner ? countBetween(page.index.positions(inner), at, page.tokens.ends[at] + 1) : 1;
  if (!commonPath(page, starts, starts)) return undefined;
  const further = [...new Set([...kinAfter(region, starts), ...namesakesAfter(region, starts)])]
    .sort((a, b) => a - b)
    .filter(anchorsIn);
  const usual = Math.min(...starts.map(anchorsIn));
  if (meanOf([...starts, ...further], (at) => anchorsIn(at) > usual) > CROWDED) return undefined;
  const records = [...starts, ...further].map((at) => regionOf(page, at));
  // Among records with text, an element without is a spacer. Some lists have all their values in attributes.
  return records.some(spotOf) ? records.filter(spotOf) : records;
}

/** The typed records as runs of siblings, followed by the runs that start alike. */
function asRuns(region: Region, clusters: readonly Cluster[]): Region[] {
  const { page } = region;
  const container = commonAncestor(page, clusters[0].first, (clusters.at(-1) as Cluster).last);
  // A first record that is the container holds the others, and is no sibling of theirs.
  if (container < region.from || container === clusters[0].first) return [];
  const starts = clusters.map(({ first }) => childHolding(page, container, first));
  const all = [...starts, ...kinAfter(region, starts)];
  return all.map((from, nth) => ({ page, from, to: Math.min(all[nth + 1] ?? region.to, page.parentEnd(from)) }));
}

/** Where typed records stand in a region, followed by the further records like them. */
export function placeRecords(region: Region, records: readonly RecordSpots[]): PlacedRecords | undefined {
  const arranged = arrange(region, records.map(clustersOf));
  const clusters = arranged.filter((cluster) => cluster !== undefined);
  if (!clusters.length) return undefined;
  const wrappers = wrappersOf(
    region,
    clusters,
    records.filter((_, nth) => arranged[nth]),
  );
  const height = Math.min(...wrappers.map((levels) => levels.length));
  // Counted from the outside, records that sit in one container line up; from the inside, those that do not.
  const levels = [-1, 1].flatMap((side) =>
    Array.from({ length: height }, (_, level) =>
      wrappers.map((each) => each.at(side < 0 ? -1 - level : height - 1 - level) as number),
    ),
  );
  const lists = levels.map((starts) => asElements(region, starts, clusters) ?? []);
  // The outermost wrappers that give about as many records as any.
  const most = Math.max(0, ...lists.map((list) => list.length));
  const elements = lists.find((list) => list.length && list.length >= ABOUT_ALL * most);
  const [all, reading] = elements ? [elements, {}] : [asRuns(region, clusters), { extent: 'siblings' } as const];
  const items = all.map((at) => ({ at, ways: waysToItem(region, at, reading) }));
  let next = 0;
  return all.length
    ? { example: { region, items }, given: arranged.map((cluster) => cluster && all[next++]) }
    : undefined;
}
