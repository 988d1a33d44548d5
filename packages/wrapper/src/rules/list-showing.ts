// How the rules for a list do on the regions that nobody labelled.
import { spread } from '../collections.js';
import type { ItemReading } from '../format.js';
import { valuesIn } from '../run/list.js';
import type { Region } from '../view/parsed-page.js';
import type { ListScorer, ListTrainingSet, Trial } from './list-scorer.js';
import type { Sample } from './sample.js';
import { type Showing, Unlabelled } from './unlabelled.js';

/** At most so many rules, the best on the examples, are tried on the unlabelled regions. */
const TRIED_UNLABELLED = 300;

/** The trials that may get a seat, each weighed by how it does on the unlabelled regions too. */
export function tested(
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

