// The fields of a sample of pages, or of the records of a list.
import { countBetween } from '../page/sorted.js';
import type { Sample } from '../rules/sample.js';
import type { Found } from './found.js';
import { Places } from './keyed-columns.js';
import { learnListField } from './list-fields.js';
import { type List, listsOf } from './lists.js';
import { withDistinctNames } from './names.js';
import { select } from './selection.js';
import { isLabelled } from './usefulness.js';
import { type Discount, discoverValues } from './values.js';

/** A page, its records, and theirs. */
const MAX_DEPTH = 2;
/** What a value keeps of its usefulness inside a list that may be none. */
const IN_DOUBTFUL_LIST = 0.5;

/** A value in a list is no field of its own, unless it has a label that nothing else has. */
function discountFor(sample: Sample, lists: readonly List[]): Discount {
  return (region, spot) => {
    const { page } = region;
    const holding = lists.find(({ items }) =>
      items.get(region)?.some(({ from, to }) => from <= spot.first && spot.last < to),
    );
    if (!holding) return 1;
    if (isLabelled(sample, region, spot) && (holding.records || !holding.sure)) {
      const likeIt = page.index.positions({ text: page.tokens.text(page.textBefore(spot.first)) });
      if (!holding.main && countBetween(likeIt, region.from, region.to) === 1) return 1;
    }
    return holding.sure || sample.ofRecords ? 0 : IN_DOUBTFUL_LIST;
  };
}

/** The sample's fields, most useful first. */
export function discoverFields(sample: Sample, depth = 0): Found[] {
  const places = new Places(sample);
  const lists = depth < MAX_DEPTH ? listsOf(sample, places) : [];
  const learnt = lists.map((list) => learnListField(sample, list, (records) => discoverFields(records, depth + 1)));
  // The items of a list that is not worth having, such as a menu, are not worth having one by one either.
  const discount = discountFor(
    sample,
    lists.filter((list, nth) => learnt[nth] || list.sure),
  );
  const all = [...learnt.filter((found) => found !== undefined), ...discoverValues(sample, places, discount)];
  const kept = select(
    all,
    sample.ofRecords,
    lists.some((list, nth) => list.main && learnt[nth]),
  );
  const named = withDistinctNames(kept.map(({ field }) => field));
  return kept.map((found, nth) => ({ ...found, field: named[nth] }));
}
