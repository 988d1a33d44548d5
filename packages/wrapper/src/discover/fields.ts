// The fields of a sample of pages, or of the records of a list.

import { countBetween } from '@ternary/page/internal';
import type { ListRule } from '../format.js';
import type { Sample } from '../rules/sample.js';
import type { Region } from '../view/parsed-page.js';
import { isByHeadline } from '../view/prominence.js';
import { withBody } from './body.js';
import { embeddedFields } from './embedded-fields.js';
import type { Found } from './found.js';
import { Places } from './keyed-columns.js';
import { listField, rulesOf } from './list-fields.js';
import { listsOf } from './lists.js';
import { withDistinctNames } from './names.js';
import { select } from './selection.js';
import { isLabelled } from './usefulness.js';
import { type Discount, discoverValues } from './values.js';
import type { List } from './weigh-list.js';

/** A page, its records, and theirs. */
const MAX_DEPTH = 2;
/** Learning a list's rules is costly, and a page has many readings of one list. */
const MAX_RETRIES = 4;
/** What a value keeps of its usefulness inside a list that may be none. */
const IN_DOUBTFUL_LIST = 0.5;

/** Past this rank, fields are a page's trimmings, which come and go however many samples had them. */
const ESSENTIAL = 8;

/** A page with this many labelled values of this usefulness is about one thing, however long its lists are. */
const DETAILS = 4;
const TELLING = 0.8;

/** A value in a list is no field of its own, unless it has a label that nothing else has. */
function discountFor(sample: Sample, lists: readonly List[]): Discount {
  return (region, spot) => {
    const { page } = region;
    const holding = lists.find(({ items }) =>
      items.get(region)?.some(({ from, to }) => from <= spot.first && spot.last < to),
    );
    // Like elements all over a page, such as prices, include the page's own.
    if (!holding || (holding.scattered && !holding.records && !sample.ofRecords && isByHeadline(page, spot.first)))
      return 1;
    const heads = holding.sure && !holding.records && (holding.items.get(region) as Region[])[0].to > spot.first;
    if (
      !heads &&
      isLabelled(sample, region, spot) &&
      (!holding.records || sample.sharing(page, page.textBefore(spot.first)) > 0)
    ) {
      const label = { text: page.tokens.text(page.textBefore(spot.first)) };
      if (sample.regions.every((each) => countBetween(each.page.index.positions(label), each.from, each.to) <= 1))
        return 1;
    }
    return holding.sure || sample.ofRecords ? 0 : IN_DOUBTFUL_LIST;
  };
}

/** The sample's lists with their rules. A main list that no rule finds gives way to another reading of its items. */
function ruledLists(sample: Sample, places: Places, all: boolean): { list: List; rules: ListRule[] }[] {
  const lists: { list: List; rules: ListRule[] }[] = [];
  let retries = MAX_RETRIES;
  listsOf(sample, places, (list) => {
    const rules = rulesOf(sample, list, all);
    if (list.main && !rules.length && retries-- > 0) return false;
    lists.push({ list, rules });
    return true;
  });
  return lists;
}

function fieldsIn(sample: Sample, all: boolean, depth: number): Found[] {
  const places = new Places(sample);
  const lists = depth < MAX_DEPTH ? ruledLists(sample, places, all) : [];
  // The items of a list that is not worth having, such as a menu, are not worth having one by one either.
  const holding = lists.flatMap(({ list, rules }) => (rules.length || (list.sure && !all) ? [list] : []));
  const values = discoverValues(sample, places, discountFor(sample, holding), all);
  const detailed =
    values.filter((found) => found.labelled && !found.constant && found.usefulness >= TELLING).length >= DETAILS;
  const fields = lists.flatMap(({ list, rules }) => {
    const dominant = list.dominant && !(detailed && (sample.regions.length > 1 || list.share < 0.8));
    const found = rules.length
      ? listField(sample, { ...list, dominant }, rules, all, (records) => fieldsIn(records, all, depth + 1))
      : undefined;
    return found ? [{ found, dominant }] : [];
  });
  const shown = [...fields.map(({ found }) => found), ...values];
  const isPage = !sample.ofRecords && sample.regions[0].page.tokens.syntax === 'html';
  const found = [...shown, ...(isPage ? embeddedFields(sample, shown, (data) => fieldsIn(data, all, 0)) : [])];
  const ranked = found.sort((a, b) => b.usefulness - a.usefulness);
  const besideMainList = fields.some(({ dominant }) => dominant);
  return all ? ranked : select(ranked, sample.ofRecords, besideMainList);
}

/** The fields of a sample of pages, most useful first; with `all`, also those that a person would not keep. */
export function discoverFields(sample: Sample, all: boolean): Found[] {
  const found = withBody(sample, fieldsIn(sample, all, 0), all);
  const named = withDistinctNames(found.map(({ field }) => field));
  return found.map((each, nth) => {
    const optional = nth >= ESSENTIAL && named[nth].fill === 1;
    return { ...each, field: { ...named[nth], ...(optional && { optional }) } };
  });
}
