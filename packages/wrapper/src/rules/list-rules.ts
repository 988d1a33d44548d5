import type { TokenTest } from '@ternary/expressions';
import { between } from '@ternary/page/internal';
import { maxBy, meanOf, spread, uniqueBy } from '../collections.js';
import type { ListRule, Reach } from '../format.js';
import { printChain } from '../run/locate.js';
import { linkFolderOf } from '../view/link-folder.js';
import { elementsOf, type Region } from '../view/parsed-page.js';
import { childHolding, commonAncestor } from '../view/spot.js';
import { keyOf } from '../view/token-index.js';
import { chainKey, leadsTo, priorOf } from './chains.js';
import { type CandidateRule, committeeOf, WEAKEST } from './committee.js';
import {
  eachOf,
  first,
  type Item,
  type ItemLead,
  type ListExample,
  ListScorer,
  type ListTrainingSet,
  priorOfTrial,
  type ScopeLead,
  type Trial,
} from './list-scorer.js';
import { tested } from './list-showing.js';
import type { Sample } from './sample.js';
import { termFolderOf } from './term-folder.js';
import { ownTests, testsFolder, testsOf } from './tests.js';
import { besideBest } from './unlabelled.js';
import { stopsAfter } from './ways.js';

const SEEDS = 3;
/** How many elements around a list are tried as its scope, and how many chains to each. */
const SCOPES = { levels: 4, chains: 5 };
/** The F1 from which a rule counts as getting an example right. */
const RIGHT = 0.9;
/** How many of the best inexact rules are refined, by how many steps, trying how many tests at each. */
const REFINED = { rules: 4, steps: 4, tests: 40 };
/** What each added or excepted test costs a rule: it may only fit these examples. */
const PER_REFINEMENT = 0.98;

/** On another page, the items of one `ul` may come in several, under headings. So the element around it is the better scope. */
const ONE_GROUP = 0.85;

/** Labels say much, but another page may have one that the examples lack. */
const BY_LABELS = 0.6;
/** Beside links into other folders, a rule for any link takes those on a page that has none of its own. */
const ANY_FOLDER = 0.5;
/** A row without the item would give the next row's. */
const BY_ROWS = 0.85;

const ANYWHERE: ScopeLead = { reach: {}, prior: 1, family: '' };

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
  const next = page.textAfter(end);
  // What only this page has after its list may be a further item, and ends no other page's.
  const isOwn = sample.regions.length > 1 && next >= 0 && next < page.parentEnd(start) && !sample.sharing(page, next);
  const stops = stopsAfter(region, start, end, page.parentEnd(start), !isOwn);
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

/** Whether all items are links into one folder, and links into others stand beside them, as a post's categories do by its tags. */
function isToldByFolder({ region, items }: ListExample): boolean {
  const { page } = region;
  const folder = termFolderOf(
    page,
    items.map(({ at }) => at.from),
  );
  if (folder === undefined) return false;
  const container = commonAncestor(page, items[0].at.from - 1, (items.at(-1) as Item).at.to);
  const around = page.ancestors(container, region.from)[0] ?? container;
  const links = around < 0 ? [] : between(page.index.withSymbol('a'), around, page.tokens.ends[around]);
  return [...links].some((at) => (linkFolderOf(page.tokens, at) ?? folder) !== folder);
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

/** Items that each have a row of their own, with others of their like in it, are found as the first of each row. */
function rowLeads({ region, items }: ListExample): ItemLead[] {
  const { page } = region;
  if (items.length < 2) return [];
  const container = commonAncestor(page, items[0].at.from, items[1].at.from);
  const row = childHolding(page, container, items[0].at.from);
  if (container < region.from || page.textCount(row) <= page.textCount(items[0].at.from)) return [];
  const via = [{ name: page.tokens.name(row), parent: ownTests(page, container)[0].test }];
  return itemLeads(region, items.slice(0, 1)).map((lead) => ({ ...lead, via, merit: lead.merit * BY_ROWS }));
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
  const leads = uniqueBy(
    seeds.flatMap(({ region, items }) => itemLeads(region, spread(items, 3))),
    ({ landmark, reading }) => keyOf(landmark[0]) + JSON.stringify(reading),
  );
  const goesByFolder =
    seeds[0].texts && leads.some(({ landmark }) => testsFolder(landmark)) && seeds.every(isToldByFolder);
  const starts = goesByFolder
    ? leads.map((lead) => (testsFolder(lead.landmark) ? lead : { ...lead, merit: lead.merit * ANY_FOLDER }))
    : leads.filter((lead) => !testsFolder(lead.landmark));
  if (training.certain && seeds[0].texts) starts.push(...labelledLeads(sample, seeds), ...rowLeads(seeds[0]));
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
  // Where the list was not given whole, the leader says how it goes on.
  const keysOf = ({ scope, start }: Trial, nth: number) =>
    scorer
      .itemsOf(scope, start, training.examples[nth].region)
      .flatMap((item) => scorer.keysOf(nth, item, start.reading))
      .join();
  const goesOnAlike = (trial: Trial) =>
    training.examples.every(
      ({ opening }, nth) =>
        opening === undefined ||
        !leader ||
        Math.min(leader.scores[nth], trial.scores[nth]) < RIGHT ||
        keysOf(trial, nth) === keysOf(leader, nth),
    );
  // One that finds other records than the leader on most samples would put every page in doubt.
  const mostlyAgrees = ({ scores }: Trial) =>
    training.certain || !leader || meanOf([...scores.keys()], (nth) => scores[nth] >= leader.scores[nth]) >= 0.5;
  const fits = (trial: Trial) =>
    texts ? goesOnAlike(trial) : mostlyAgrees(trial) && (!marks.size || markOf(trial).some((mark) => marks.has(mark)));
  return committeeOf(
    besideBest(rivals.map((trial) => ({ ...candidateOf(trial, fits), showing: trial.showing }))),
    training.examples.length,
    training.certain,
  );
}
