import type { Chain, Landmark } from '@ternary/expressions';
import { itemsIn } from '../apply/list.js';
import { locate, printChain, stretch } from '../apply/locate.js';
import { meanOf, spread, uniqueBy } from '../collections.js';
import type { ListRule, Reach } from '../format.js';
import type { Region } from '../page/parsed-page.js';
import { keyOf } from '../page/token-index.js';
import { leadsTo, priorOf } from './chains.js';
import { type Candidate, committeeOf } from './committee.js';
import type { Sample } from './sample.js';
import { childHolding, commonAncestor, holdersOf, type Spot, spotOf, stopsAfter } from './spot.js';
import { testsOf } from './tests.js';
import { chainKey } from './value-rules.js';

const SEEDS = 2;
/** How many elements around a list are tried as its scope, and how many chains to each. */
const SCOPES = { levels: 4, chains: 5 };
/** Raising a rule's F1 on the examples to this power lets accuracy outweigh any prior. */
const ACCURACY = 6;
/** The F1 from which a rule counts as getting an example right. */
const RIGHT = 0.9;

/** A region and the items of the list in it. */
export interface ListExample {
  readonly region: Region;
  readonly items: readonly Region[];
}

export interface ListLesson {
  readonly examples: readonly ListExample[];
  readonly lacking: readonly Region[];
  /** How far an item reaches from its mark. */
  readonly reach: Reach;
}

interface ScopeLead {
  readonly chain?: Chain;
  readonly reach: Reach;
  readonly prior: number;
  readonly family: string;
}

interface ItemLead {
  readonly landmark: Landmark;
  readonly strength: number;
  readonly family: string;
}

const ANYWHERE: ScopeLead = { reach: {}, prior: 1, family: '' };

/** Items that hold the same texts are the same item, whichever of their wrappers is marked. */
function itemKey(item: Region): string | undefined {
  const spot = spotOf(item);
  return spot && `${spot.first}-${spot.last}`;
}

function scopeLeads(sample: Sample, { region, items }: ListExample): ScopeLead[] {
  const { page } = region;
  const [first, last] = [items[0].from, (items.at(-1) as Region).to - 1];
  const container = items.length > 1 ? commonAncestor(page, first, last) : page.tokens.parents[first];
  if (container < region.from) return [];
  const best = (mark: number, reach: Reach, merit: number): ScopeLead[] => {
    const leads = leadsTo(sample, region, mark).map((lead) => ({
      ...lead,
      reach,
      prior: merit * priorOf(lead, sample.regions),
    }));
    return uniqueBy(
      leads.sort((a, b) => b.prior - a.prior),
      ({ family }) => family,
    ).slice(0, SCOPES.chains);
  };
  const around = [container, ...page.ancestors(container, region.from)].slice(0, SCOPES.levels);
  const start = childHolding(page, container, first);
  const stops = stopsAfter(region, start, page.textBefore(last + 1), page.parentEnd(start));
  return [
    ...around.flatMap((mark, level) => best(mark, {}, 0.97 ** level)),
    ...stops.flatMap((stop) => best(start, { extent: 'siblings', ...stop }, 0.9)),
  ];
}

function itemLeads({ region, items }: ListExample, reach: Reach): ItemLead[] {
  const { page } = region;
  const marks = spread(items, 3).flatMap((item) =>
    reach.extent
      ? [item.from]
      : [item.from, ...holdersOf(region, spotOf(item) as Spot).filter((at) => !page.isText(at))],
  );
  const traits = [...new Set(marks)].flatMap((mark) => testsOf(page, mark, region.from));
  return traits.map(({ test, strength, family }) => ({ landmark: [test], strength, family }));
}

function f1(found: readonly Region[], wanted: ReadonlySet<string | undefined>): number {
  const keys = found.map(itemKey).filter((key) => key !== undefined);
  return (2 * keys.filter((key) => wanted.has(key)).length) / (keys.length + wanted.size);
}

/** A committee that finds the examples' items, or no rules if nothing leads to them. */
export function learnList(sample: Sample, { examples, lacking, reach }: ListLesson): ListRule[] {
  const seeds = spread(examples, SEEDS);
  const scopes = uniqueBy(
    [ANYWHERE, ...seeds.flatMap((seed) => scopeLeads(sample, seed))],
    (scope) => scope.chain && chainKey(scope.chain) + JSON.stringify(scope.reach),
  );
  const starts = uniqueBy(
    seeds.flatMap((seed) => itemLeads(seed, reach)),
    ({ landmark }) => landmark.map(keyOf).join('|'),
  );
  const wanted = examples.map(({ items }) => new Set(items.map(itemKey)));
  const regions = [...examples.map(({ region }) => region), ...lacking];
  const candidates: Candidate<Omit<ListRule, 'weight'>>[] = [];

  for (const start of starts) {
    const each: Chain = { from: 'start', landmarks: [start.landmark] };
    const scored = regions.map(() => new Map<string, number>());
    for (const scope of scopes) {
      // For an example, its F1; for a region that lacks the list, 1 if nothing is found.
      const scores = regions.map((region, nth) => {
        const mark = scope.chain ? locate(scope.chain, region) : region.from;
        if (mark < 0) return Number(nth >= examples.length);
        const within = scope.chain ? stretch(region, mark, scope.reach) : region;
        const key = `${within.from}-${within.to}`;
        const score =
          scored[nth].get(key) ??
          (nth < examples.length ? f1(itemsIn(within, each, reach), wanted[nth]) : Number(locate(each, within) < 0));
        scored[nth].set(key, score);
        return score;
      });
      const [present, absent] = [scores.slice(0, examples.length), scores.slice(examples.length)];
      const intrusions = absent.filter((score) => !score).length;
      const prior = scope.chain ? scope.prior * (0.85 + 0.15 * start.strength) : start.strength;
      candidates.push({
        rule: () => ({
          ...(scope.chain && { scope: { find: printChain(scope.chain), ...scope.reach } }),
          each: printChain(each),
          ...reach,
        }),
        family: scope.chain ? scope.family : start.family,
        weight:
          (prior * meanOf(present, (score) => score ** ACCURACY) * examples.length) /
          (examples.length + intrusions / 2),
        right: new Set([...present.keys()].filter((nth) => present[nth] >= RIGHT)),
      });
    }
  }
  return committeeOf(candidates, examples.length, false);
}
