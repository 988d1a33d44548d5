// How the rules for a list do on the regions that nobody labelled.
import { maxBy, spread } from '../collections.js';
import type { ItemReading } from '../format.js';
import { valuesIn } from '../run/list.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { childHolding, commonAncestor } from '../view/spot.js';
import type { Item, ListExample, ListScorer, ListTrainingSet, Trial } from './list-scorer.js';
import type { Sample } from './sample.js';
import { ownTests } from './tests.js';
import { type Showing, Unlabelled } from './unlabelled.js';

/** At most so many rules, the best on the examples, are tried on the unlabelled regions. */
const TRIED_UNLABELLED = 300;

/** What is left of the weight of a rule that leaves out rows of a list. */
const PARTIAL = 0.3;

/** From this strength on, a name says what an element holds, and not how it is laid out. */
const TELLING = 0.75;

type Shown = Trial & { showing: Showing };

const containerOf = ({ region, items }: ListExample) =>
  commonAncestor(region.page, items[0].at.from, (items.at(-1) as Item).at.from);

/** The best name of the nearest named element around each typed list of values. */
function holdersOf(sample: Sample, { examples, certain }: ListTrainingSet): string[] {
  const names = examples.map((example) => {
    const { page, from } = example.region;
    if (!certain || !example.texts || example.items.length < 2) return undefined;
    const container = containerOf(example);
    const around = container < from ? [] : [container, ...page.ancestors(container, from)];
    const tests = around.flatMap((at) => ownTests(page, at));
    return tests.find(({ test, strength }) => strength >= TELLING && sample.isShared(test))?.family;
  });
  return names.every((name) => name !== undefined) ? names : [];
}

/**
 * In a list of rows, a class may tell a row's state, as `added` and `changed` do in a list of files. A rule that rests on it
 * yields to one that is as right on the examples, and finds the like in further rows of the other regions.
 */
function withAllRows(
  scorer: ListScorer,
  { examples, certain }: ListTrainingSet,
  unlabelled: Unlabelled,
  trials: Shown[],
): Shown[] {
  const leader = maxBy(trials, ({ weight }) => weight);
  const [example] = examples;
  const { page } = example.region;
  if (!leader || !certain || !example.texts || example.items.length < 2) return trials;
  const container = containerOf(example);
  const [{ at }] = example.items;
  if (container < 0 || page.textCount(childHolding(page, container, at.from)) <= page.textCount(at.from)) return trials;

  const pathOf = ({ page, from }: Region) => page.ancestors(page.textAfter(from - 1));
  const tagsOf = (item: Region) =>
    pathOf(item)
      .map((up) => item.page.tokens.name(up))
      .join();
  const [tags, depth] = [tagsOf(at), page.ancestors(container).length];
  const kindOf = ({ tokens }: ParsedPage, element: number) => `${tokens.name(element)}.${tokens.classes(element)}`;
  /** How many items a rule finds; 0 unless each is like the example's, in a row of its own in one such container. */
  const rowsFound = ({ scope, start }: Trial) => {
    let count = 0;
    for (const region of unlabelled.regions) {
      const items = scorer.itemsOf(scope, start, region);
      if (!items.length) continue;
      if (items.some((item) => tagsOf(item) !== tags)) return 0;
      const [holders, rows] = [1, 2].map(
        (below) => new Set(items.map((item) => pathOf(item).at(-depth - below) as number)),
      );
      if (
        holders.size > 1 ||
        rows.size < items.length ||
        kindOf(region.page, [...holders][0]) !== kindOf(page, container)
      )
        return 0;
      count += items.length;
    }
    return count;
  };
  const counts = trials.map((trial) =>
    trial.scores.every((score, nth) => score >= leader.scores[nth]) ? rowsFound(trial) : 0,
  );
  const most = Math.max(...counts);
  const own = counts[trials.indexOf(leader)];
  if (own === 0 || own === most) return trials;
  return trials.map((trial, nth) => (counts[nth] === most ? trial : { ...trial, weight: trial.weight * PARTIAL }));
}

/** The trials that may get a seat, each weighed by how it does on the unlabelled regions too. */
export function tested(
  sample: Sample,
  scorer: ListScorer,
  training: ListTrainingSet,
  trials: readonly Trial[],
): Shown[] {
  const { examples } = training;
  const sightingsOf = (items: readonly Region[], reading: ItemReading) =>
    items.flatMap((at) => (examples[0].texts ? valuesIn(at, reading).map((text) => ({ at, text })) : [{ at }]));
  const values = examples.flatMap(({ items, texts }) =>
    (texts ? items : []).flatMap(({ at, ways }) => valuesIn(at, ways[0].reading)),
  );
  const unlabelled = new Unlabelled(sample, training, values, holdersOf(sample, training));
  const done: Shown[] = [];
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
  return withAllRows(scorer, training, unlabelled, done);
}
