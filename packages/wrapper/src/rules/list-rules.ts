import type { Chain, Landmark, TokenTest } from '@ternary/expressions';
import { valueKey } from '@ternary/values';
import { maxBy, meanOf, spread, uniqueBy } from '../collections.js';
import type { ItemReading, ListRule, Reach } from '../format.js';
import { itemsIn, valuesIn } from '../run/list.js';
import { locate, printChain, stretch } from '../run/locate.js';
import { elementsOf, type ParsedPage, type Region } from '../view/parsed-page.js';
import { childHolding, commonAncestor, spotOf } from '../view/spot.js';
import { keyOf } from '../view/token-index.js';
import { chainKey, leadsTo, priorOf } from './chains.js';
import { type CandidateRule, committeeOf, ROUNDING, WEAKEST } from './committee.js';
import type { Sample } from './sample.js';
import { ownTests, testsOf } from './tests.js';
import { besideBest, type Showing, Unlabelled } from './unlabelled.js';
import { stopsAfter, type Way } from './ways.js';

const SEEDS = 3;
/** How many elements around a list are tried as its scope, and how many chains to each. */
const SCOPES = { levels: 4, chains: 5 };
/** Raising a rule's F1 on the examples to this power lets accuracy outweigh any prior. */
const ACCURACY = 6;
/** The F1 from which a rule counts as getting an example right. */
const RIGHT = 0.9;
/** How many of the best inexact rules are refined, by how many steps, trying how many tests at each. */
const REFINED = { rules: 4, steps: 4, tests: 40 };
/** What each added or excepted test costs a rule: it may only fit these examples. */
const PER_REFINEMENT = 0.98;

/** At most so many rules, the best on the examples, are tried on the unlabelled regions. */
const TRIED_UNLABELLED = 300;

/** On another page, the items of one `ul` may come in several, under headings. So the element around it is the better scope. */
const ONE_GROUP = 0.85;

/** Labels say much, but another page may have one that the examples lack. */
const BY_LABELS = 0.6;

/** An item of a list, and the marks and readings that give it. */
export interface Item {
  readonly at: Region;
  readonly ways: readonly Way[];
}

/** A region and the items of the list in it. */
export interface ListExample {
  readonly region: Region;
  readonly items: readonly Item[];
  /** For a list of values, their folded texts. Records are told apart by where they stand. */
  readonly texts?: readonly string[];
}

export interface ListTrainingSet {
  readonly examples: readonly ListExample[];
  readonly lacking: readonly Region[];
  /** Whether a person gave the examples, so that every item counts and rules are refined to fit them. */
  readonly certain: boolean;
}

interface ScopeLead {
  readonly chain?: Chain;
  readonly reach: Reach;
  readonly prior: number;
  readonly family: string;
}

interface ItemLead {
  readonly landmark: Landmark;
  /** The labels, one of which stands before each item. */
  readonly via?: Landmark;
  readonly except?: Landmark;
  readonly reading: ItemReading;
  readonly strength: number;
  readonly family: string;
  readonly merit: number;
}

interface Trial {
  readonly scope: ScopeLead;
  readonly start: ItemLead;
  readonly scores: readonly number[];
  readonly weight: number;
}

/** What an item is known by: a text, or a number for where it stands. */
type Key = string | number;

const ANYWHERE: ScopeLead = { reach: {}, prior: 1, family: '' };
const first = (landmark: Landmark): Chain => ({ from: 'start', landmarks: [landmark] });

function scopeLeads(sample: Sample, { region, items }: ListExample): ScopeLead[] {
  const { page } = region;
  const [from, last] = [items[0].at.from, (items.at(-1) as Item).at.to - 1];
  const container = items.length > 1 ? commonAncestor(page, from, last) : page.tokens.parents[from];
  if (container < region.from) return [];
  const best = (mark: number, reach: Reach, merit: number): ScopeLead[] => {
    const leads = Array.from(leadsTo(sample, region, mark), (lead) => ({
      chain: lead.chain,
      reach,
      prior: merit * priorOf(lead, sample.regions),
      family: lead.family,
    }));
    leads.sort((a, b) => b.prior - a.prior);
    return uniqueBy(leads, ({ family }) => family).slice(0, SCOPES.chains);
  };
  const around = [container, ...page.ancestors(container, region.from)].slice(0, SCOPES.levels);
  const isOneGroup = (mark: number) => mark === container && /^[uo]l$/.test(page.tokens.name(mark));
  const scopes = around.flatMap((mark, level) => best(mark, {}, isOneGroup(mark) ? ONE_GROUP : 0.97 ** level));
  if (container === from) return scopes;
  const start = childHolding(page, container, from);
  // What follows a value inside the last item, such as a note, can follow it in any item.
  const end = Math.max(last, page.tokens.ends[childHolding(page, container, last)]);
  const stops = stopsAfter(region, start, page.textBefore(end + 1), page.parentEnd(start));
  return [...scopes, ...stops.flatMap((stop) => best(start, { extent: 'siblings', ...stop }, 0.9))];
}

function itemLeads(region: Region, items: readonly Item[]): ItemLead[] {
  return items
    .flatMap(({ ways }) => ways)
    .flatMap(({ mark, reading, merit }) =>
      testsOf(region.page, mark, region.from).map(({ test, strength, family }) => ({
        strength,
        family,
        landmark: [test],
        reading,
        merit,
      })),
    );
}

/** Items that each have a label are found by those, wherever they stand. */
function labelledLeads(sample: Sample, examples: readonly ListExample[]): ItemLead[] {
  const labels = examples.flatMap(({ region, items }) =>
    items.map(({ at }) => {
      const label = sample.labelBefore(region, at.from);
      return label < 0 ? undefined : { text: region.page.tokens.text(label) };
    }),
  );
  if (!labels.every((label) => label !== undefined)) return [];
  const via = uniqueBy(labels, keyOf);
  const [{ region, items }] = examples;
  return items[0].ways.flatMap(({ mark, reading, merit }) =>
    ownTests(region.page, mark).map(({ test }) => ({
      via,
      landmark: [test],
      reading,
      merit,
      strength: BY_LABELS,
      family: 'labels',
    })),
  );
}

const eachOf = ({ via, landmark }: ItemLead): Chain => ({
  from: 'start',
  landmarks: via ? [via, landmark] : [landmark],
});

const spanKey = ({ tokens }: ParsedPage, from: number, to: number) => from * (tokens.length + 1) + to;

/** Tries rules on a training set. */
class ListScorer {
  readonly #training: ListTrainingSet;
  readonly #wanted: Set<Key>[];
  /** Whether each example's items have nothing but attributes, so that only their places tell them apart. */
  readonly #textless: boolean[];
  readonly #scores = new Map<ItemLead, Map<Region | undefined, number>[]>();
  /** Many chains lead to few stretches. Each is kept as one object, by which its scores are known. */
  readonly #scopes = new Map<Region, { byLead: Map<ScopeLead, Region | undefined>; byKey: Map<number, Region> }>();
  readonly #keys = new Map<string, string[]>();

  constructor(training: ListTrainingSet) {
    this.#training = training;
    this.#textless = training.examples.map(({ items }) => !items.some(({ at }) => spotOf(at)));
    this.#wanted = training.examples.map(
      ({ items, texts }, nth) => new Set<Key>(texts ?? items.flatMap(({ at }) => this.keysOf(nth, at, {}))),
    );
  }

  /** What an item is known by. Records that hold the same texts are one, whichever of their wrappers is marked. */
  keysOf(nth: number, item: Region, reading: ItemReading): Key[] {
    if (!this.#training.examples[nth].texts) {
      const spot = spotOf(item);
      if (spot) return [spanKey(item.page, spot.first, spot.last)];
      return this.#textless[nth] ? [-1 - item.from] : [];
    }
    const id = `${nth} ${item.from} ${item.to} ${JSON.stringify(reading)}`;
    const keys = this.#keys.get(id) ?? valuesIn(item, reading).map((text) => valueKey(text) || text);
    this.#keys.set(id, keys);
    return keys;
  }

  wants(nth: number, key: Key): boolean {
    return this.#wanted[nth].has(key);
  }

  itemsOf(scope: ScopeLead, start: ItemLead, region: Region): Region[] {
    const within = this.#scopeIn(scope, region);
    return within ? itemsIn(within, eachOf(start), start.reading, start.except && first(start.except)) : [];
  }

  try(scope: ScopeLead, start: ItemLead): Trial {
    const { examples, lacking, certain } = this.#training;
    const scores = examples.map((_, nth) => this.#scoreOn(nth, scope, start));
    const intrusions =
      lacking.filter((region) => this.itemsOf(scope, start, region).length).length * (certain ? 2 : 0.5);
    const prior = priorOfTrial(scope, start);
    const accuracy = meanOf(scores, (score) => score ** ACCURACY) * (certain ? meanOf(scores, Number) : 1);
    return { scope, start, scores, weight: (prior * accuracy * examples.length) / (examples.length + intrusions) };
  }

  /** Whether a rule may weigh `least`. Most rules show on their first example that they cannot. */
  mayReach(least: number, scope: ScopeLead, start: ItemLead): boolean {
    const { length } = this.#training.examples;
    const prior = priorOfTrial(scope, start);
    let loss = 0;
    for (let nth = 0; nth < length; nth++) {
      loss += (1 - this.#scoreOn(nth, scope, start) ** ACCURACY) / length;
      if (prior * (1 - loss) + ROUNDING < least) return false;
    }
    return true;
  }

  #scoreOn(nth: number, scope: ScopeLead, start: ItemLead): number {
    const { examples } = this.#training;
    let known = this.#scores.get(start);
    if (!known) {
      known = examples.map(() => new Map());
      this.#scores.set(start, known);
    }
    const { region } = examples[nth];
    const within = this.#scopeIn(scope, region);
    let score = known[nth].get(within);
    if (score === undefined) {
      score = this.#f1(nth, this.itemsOf(scope, start, region), start.reading);
      known[nth].set(within, score);
    }
    return score;
  }

  #scopeIn(scope: ScopeLead, region: Region): Region | undefined {
    if (!scope.chain) return region;
    let known = this.#scopes.get(region);
    if (!known) {
      known = { byLead: new Map(), byKey: new Map() };
      this.#scopes.set(region, known);
    }
    const { byLead, byKey } = known;
    let within = byLead.get(scope);
    if (within || byLead.has(scope)) return within;
    const mark = locate(scope.chain, region);
    if (mark >= 0) {
      const found = stretch(region, mark, scope.reach);
      const key = spanKey(region.page, found.from, found.to);
      within = byKey.get(key) ?? found;
      byKey.set(key, within);
    }
    byLead.set(scope, within);
    return within;
  }

  #f1(nth: number, items: readonly Region[], reading: ItemReading): number {
    const found = new Set<Key>();
    let keys = 0;
    for (const item of items) {
      for (const key of this.keysOf(nth, item, reading)) {
        keys++;
        if (this.wants(nth, key)) found.add(key);
      }
    }
    const hits = found.size;
    const given = this.#training.examples[nth].texts?.length ?? 0;
    // A second copy of the list counts against a rule; equal items in the example do not.
    return (2 * hits) / (Math.max(hits, keys - Math.max(0, given - this.#wanted[nth].size)) + this.#wanted[nth].size);
  }
}

/** The rules that take one more kind of item, leave one kind out, or end each item before a note that some have. */
function refinements(scorer: ListScorer, { examples }: ListTrainingSet, { scope, start }: Trial): ItemLead[] {
  const added: TokenTest[] = [];
  const excepted: TokenTest[] = [];
  const notes: TokenTest[] = [];
  for (const [nth, { region, items }] of examples.entries()) {
    const found = scorer.itemsOf(scope, start, region);
    const keys = new Set(found.flatMap((item) => scorer.keysOf(nth, item, start.reading)));
    const missed = items.filter(({ at }) => scorer.keysOf(nth, at, start.reading).some((key) => !keys.has(key)));
    added.push(
      ...itemLeads(region, spread(missed, 2)).flatMap(({ landmark, reading }) =>
        reading.extent === start.reading.extent ? landmark : [],
      ),
    );
    const strays = found.filter((item) =>
      scorer.keysOf(nth, item, start.reading).some((key) => !scorer.wants(nth, key)),
    );
    for (const stray of spread(strays, 3)) {
      const { page, from } = stray;
      const inner = examples[nth].texts && !start.reading.until ? elementsOf(stray) : [];
      const late = inner.filter((at) => at > page.textAfter(from - 1));
      notes.push(...late.flatMap((at) => ownTests(page, at).flatMap(({ test }) => (test.classes ? [test] : []))));
      excepted.push(
        ...testsOf(page, from, region.from).flatMap(({ test, strength }) => (strength > 0.5 ? [test] : [])),
      );
    }
  }
  const some = (tests: TokenTest[]) => spread(uniqueBy(tests, keyOf), REFINED.tests * examples.length);
  const merit = start.merit * PER_REFINEMENT;
  return [
    ...some(added).map((test) => ({ ...start, merit, landmark: [...start.landmark, test] })),
    ...some(excepted).map((test) => ({ ...start, merit, except: [...(start.except ?? []), test] })),
    ...some(notes).map((test) => ({
      ...start,
      merit,
      reading: { ...start.reading, until: printChain(first([test])) },
    })),
  ];
}

function refined(scorer: ListScorer, training: ListTrainingSet, trial: Trial): Trial {
  let best = trial;
  for (let step = 0; step < REFINED.steps && best.scores.some((score) => score < 1); step++) {
    const { scope } = best;
    const next = maxBy(
      refinements(scorer, training, best).map((start) => scorer.try(scope, start)),
      ({ weight }) => weight,
    );
    if (!next || next.weight <= best.weight) break;
    best = next;
  }
  return best;
}

function candidateOf(trial: Trial, fits: (trial: Trial) => boolean): CandidateRule<Omit<ListRule, 'weight'>> {
  const { scope, start, scores, weight } = trial;
  const right = new Set<number>();
  const least = RIGHT * Math.max(RIGHT / 2, ...scores);
  for (let nth = 0; nth < scores.length; nth++) if (scores[nth] >= least) right.add(nth);
  return {
    rule: () => ({
      ...(scope.chain && { scope: { find: printChain(scope.chain), ...scope.reach } }),
      each: printChain(eachOf(start)),
      ...(start.except && { except: printChain(first(start.except)) }),
      ...start.reading,
    }),
    family: scope.chain ? scope.family : start.family,
    leansOn: keyOf(start.landmark[0]),
    weight,
    right,
    isEligible: () => fits(trial),
  };
}

function priorOfTrial(scope: ScopeLead, start: ItemLead): number {
  return start.merit * (scope.chain ? scope.prior * (0.85 + 0.15 * start.strength) : start.strength);
}

/** The heaviest first. A weak rule can be refined from a person's examples; without those, one that cannot get a seat is not tried. */
function trialsOf(
  scorer: ListScorer,
  starts: readonly ItemLead[],
  scopes: readonly ScopeLead[],
  certain: boolean,
): Trial[] {
  const pairs: { scope: ScopeLead; start: ItemLead; prior: number; trial?: Trial }[] = [];
  for (const start of starts)
    for (const scope of scopes) pairs.push({ scope, start, prior: priorOfTrial(scope, start), trial: undefined });
  let best = 0;
  for (const pair of pairs.toSorted((a, b) => b.prior - a.prior)) {
    if (!certain && pair.prior < best * WEAKEST) break;
    if (!certain && !scorer.mayReach(best * WEAKEST, pair.scope, pair.start)) continue;
    pair.trial = scorer.try(pair.scope, pair.start);
    best = Math.max(best, pair.trial.weight);
  }
  return pairs
    .map(({ trial }) => trial)
    .filter((trial) => trial !== undefined)
    .sort((a, b) => b.weight - a.weight);
}

/** The trials that may get a seat, each weighed by how it does on the unlabelled regions too. */
function tested(
  sample: Sample,
  scorer: ListScorer,
  training: ListTrainingSet,
  trials: readonly Trial[],
): (Trial & { showing: Showing })[] {
  const { examples } = training;
  const sightingsOf = (items: readonly Region[], reading: ItemReading) =>
    items.flatMap((at) => (examples[0].texts ? valuesIn(at, reading).map((text) => ({ at, text })) : [{ at }]));
  const values = examples.flatMap(({ items, texts }) =>
    (texts ? items : []).flatMap(({ at, ways }) => valuesIn(at, ways[0].reading)),
  );
  const unlabelled = new Unlabelled(sample, training, values, true);
  const done = [];
  let best = 0;
  for (const trial of trials.toSorted((a, b) => b.weight - a.weight)) {
    if (trial.weight * 3 <= best || (done.length === TRIED_UNLABELLED && unlabelled.count > 0)) break;
    const { scope, start } = trial;
    const showing = unlabelled.try((region) =>
      sightingsOf(spread(scorer.itemsOf(scope, start, region), 4), start.reading),
    );
    done.push({ ...trial, weight: trial.weight * showing.factor, showing });
    best = Math.max(best, trial.weight * showing.factor);
  }
  return done;
}

/** A committee that finds the examples' items, or no rules if nothing leads to them. */
export function learnList(sample: Sample, training: ListTrainingSet): ListRule[] {
  const seeds = spread(
    training.examples.filter(({ items }) => items.length),
    SEEDS,
  );
  const scopes = uniqueBy(
    [ANYWHERE, ...seeds.flatMap((seed) => scopeLeads(sample, seed))],
    (scope) => scope.chain && chainKey(scope.chain) + JSON.stringify(scope.reach),
  );
  const starts = uniqueBy(
    seeds.flatMap(({ region, items }) => itemLeads(region, spread(items, 3))),
    ({ landmark, reading }) => keyOf(landmark[0]) + JSON.stringify(reading),
  );
  if (training.certain && seeds[0].texts) starts.push(...labelledLeads(sample, seeds));
  const scorer = new ListScorer(training);
  const trials = trialsOf(scorer, starts, scopes, training.certain);
  if (training.certain) {
    const best = uniqueBy(trials, ({ scope, start }) => scope.family || start.family).slice(0, REFINED.rules);
    trials.push(...best.map((trial) => refined(scorer, training, trial)));
  }
  // The fields of records are learnt within one wrapper of each, so every member must mark that one.
  const [{ region, texts }] = seeds;
  const markOf = ({ scope, start }: Trial) => scorer.itemsOf(scope, start, region).map(({ from }) => from);
  const rivals = tested(sample, scorer, training, trials);
  const leader = maxBy(rivals, ({ weight }) => weight);
  const marks = new Set(leader && markOf(leader));
  const fits = (trial: Trial) => Boolean(texts) || !marks.size || markOf(trial).some((mark) => marks.has(mark));
  return committeeOf(
    besideBest(rivals.map((trial) => ({ ...candidateOf(trial, fits), showing: trial.showing }))),
    training.examples.length,
    training.certain,
  );
}
