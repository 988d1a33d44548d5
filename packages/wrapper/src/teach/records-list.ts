// From the typed records of a list to the records on the page.
import { maxBy, sumOf } from '../collections.js';
import type { Reach } from '../format.js';
import { gridOf } from '../page/grid.js';
import { type Region, regionOf } from '../page/parsed-page.js';
import { between } from '../page/sorted.js';
import type { ListExample } from '../rules/list-rules.js';
import { childHolding, commonAncestor, type Spot, spotOf } from '../rules/spot.js';
import { commonPath, kinAfter } from './kinship.js';

/** How many places of a record's most telling value are tried. */
const ANCHORS = 8;

/** For each typed value of a record, where it stands. */
export type Whereabouts = readonly (readonly Spot[])[];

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
function clustersOf(values: Whereabouts): Cluster[] {
  const found = values.filter((spots) => spots.length);
  const telling = maxBy(found, (spots) => (spots[0].merit ?? 1) - spots.length / 100) ?? [];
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

/** The marks of the records, from the outermost wrappers that hold one record each to the innermost that hold all its values. */
function levelsOf(
  region: Region,
  clusters: readonly Cluster[],
  values: readonly Whereabouts[],
): { marks: number[][]; reach: Reach } {
  const { page } = region;
  const { parents, ends } = page.tokens;
  const { inherited } = gridOf(page.tokens);
  const holds = (at: number, nth: number) => {
    const ranges = [at, ...(inherited.get(at) ?? [])];
    return values[nth].every(
      (spots) =>
        !spots.length || spots.some(({ first, last }) => ranges.some((from) => from <= first && last <= ends[from])),
    );
  };
  const own = clusters.map(({ anchor }, nth) => {
    const others = clusters.filter((_, other) => other !== nth).map((cluster) => cluster.anchor.first);
    const around = [anchor.first, ...page.ancestors(anchor.first, region.from + 1)].filter((at) => !page.isText(at));
    return around.filter((at) => others.every((other) => other < at || other > ends[at]) && holds(at, nth));
  });
  if (own.every((levels) => levels.length)) {
    // A lone record gives no bound: it ends at the first wrapper that has kin.
    const height =
      clusters.length > 1
        ? Math.min(...own.map((levels) => levels.length))
        : 1 +
          Math.max(
            0,
            own[0].findIndex((at) => kinAfter(region, [at]).some((kin) => parents[kin] === parents[at])),
          );
    const marks = Array.from({ length: height }, (_, level) => own.map((levels) => levels[level]));
    return { marks: marks.reverse(), reach: {} };
  }
  const container = commonAncestor(page, clusters[0].first, (clusters.at(-1) as Cluster).last);
  if (page.isText(container) || container < region.from) return { marks: [], reach: {} };
  return { marks: [clusters.map(({ first }) => childHolding(page, container, first))], reach: { extent: 'siblings' } };
}

/** Where typed records stand in a region, followed by the further records like them. */
export function placeRecords(region: Region, records: readonly Whereabouts[]): PlacedRecords | undefined {
  const { page } = region;
  const arranged = arrange(region, records.map(clustersOf));
  const clusters = arranged.filter((cluster) => cluster !== undefined);
  if (!clusters.length) return undefined;
  const { marks, reach } = levelsOf(
    region,
    clusters,
    records.filter((_, nth) => arranged[nth]),
  );
  // The outermost wrappers that are of one kind are the records.
  const level = Math.max(
    0,
    marks.findIndex((each) => commonPath(page, each, each)),
  );
  const starts = marks[level];
  if (!starts) return undefined;

  const inner = commonPath(
    page,
    clusters.map(({ anchor }) =>
      anchor.attribute ? anchor.first : page.tokens.parents[commonAncestor(page, anchor.first, anchor.last)],
    ),
    starts,
  );
  const regionsAt = (all: readonly number[]) =>
    all.map((from, nth) =>
      reach.extent
        ? { page, from, to: Math.min(all[nth + 1] ?? region.to, page.parentEnd(from)) }
        : regionOf(page, from),
    );
  const isRecord = (item: Region) =>
    spotOf(item) && (!inner || reach.extent || between(page.index.positions(inner), item.from, item.to).length);
  const all = regionsAt([...starts, ...kinAfter(region, starts)]);
  const kept = all.filter((item, nth) => nth < starts.length || isRecord(item));
  const items = kept.map((at, nth) => ({
    at,
    ways: (nth < starts.length ? marks.slice(level).map((each) => each[nth]) : [at.from]).map((mark) => ({
      mark,
      reading: reach,
      merit: 1,
    })),
  }));
  let next = 0;
  return { example: { region, items }, given: arranged.map((cluster) => cluster && all[next++]) };
}
