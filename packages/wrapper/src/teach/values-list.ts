// From the typed items of a list of values to the items on the page.

import { looksLikeLabel } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { fold, sameValue, valueKey } from '@ternary/values';
import { groupBy, maxBy, sumOf, uniqueBy } from '../collections.js';
import { OPENING } from '../examples.js';
import type { SourceName } from '../format.js';
import type { Item, ListExample } from '../rules/list-scorer.js';
import type { Sample } from '../rules/sample.js';
import { termFolderOf } from '../rules/term-folder.js';
import { type Way, waysTo } from '../rules/ways.js';
import { valuesIn } from '../run/list.js';
import { stretch } from '../run/locate.js';
import { spotText } from '../run/read.js';
import { isInHeading, labelStem } from '../view/labels.js';
import { folderAround } from '../view/link-folder.js';
import { type ParsedPage, type Region, regionOf, sourceIn } from '../view/parsed-page.js';
import { commonAncestor, type Spot } from '../view/spot.js';
import { kinAfter } from './kinship.js';

const SEPARATORS = [';', '|', ' / ', '/', '·', '•', ',', '、'];
const OCCURRENCES_OF_ITEM = 30;
/** What an item counts for that stands before one typed earlier; and one that every page has there, as in a cloud of tags. */
const COPY = { outOfOrder: 0.6, onEveryPage: 0.4 };
/** A label that this share of the other pages have is the template's. */
const SHARED_LABEL = 1 / 3;

function itemAt(region: Region, ways: readonly Way[]): Item | undefined {
  const way = maxBy(ways, ({ merit }) => merit);
  return way && { at: stretch(region, way.mark, way.reading), ways };
}

/** Spots with equal signatures stand in like elements under like parents. */
function signatureOf(region: Region, spot: Spot): string {
  const { page } = region;
  const holder = commonAncestor(page, spot.first, spot.last);
  const around = [holder, ...page.ancestors(holder, region.from)].filter((at) => !page.isText(at));
  const outermost = Math.max(
    0,
    around.findLastIndex(
      (at) => page.textAfter(at - 1) === spot.first && page.textBefore(page.tokens.ends[at] + 1) === spot.last,
    ),
  );
  const steps = around
    .slice(outermost, outermost + 3)
    .map((at, level) => page.tokens.name(at) + (level ? (page.tokens.classes(at)[0] ?? '') : ''));
  return [around.length - outermost, ...steps, spot.attribute, JSON.stringify(spot.part)].join();
}

/** One occurrence of each item: the copy of the list that has most of them, best in the typed order, filled up with the nearest others. */
function arrange(sample: Sample, region: Region, occurrences: readonly (readonly Spot[])[]): Spot[] {
  const all = occurrences.flatMap((spots, item) => spots.slice(0, OCCURRENCES_OF_ITEM).map((spot) => ({ spot, item })));
  const copies = [...groupBy(all, ({ spot }) => signatureOf(region, spot)).values()].map((members) => {
    const chosen = new Map<number, Spot>();
    let end = -1;
    for (const [item, own] of groupBy(members, (member) => member.item)) {
      const spots = own.map(({ spot }) => spot).sort((a, b) => a.first - b.first);
      const next = spots.find(({ first }) => first > end);
      const spot = next ?? spots.findLast((each) => [...chosen.values()].every(({ first }) => first !== each.first));
      if (!spot) continue;
      const isFixed = sample.isFixed({ page: region.page, from: spot.first, to: spot.last + 1 });
      const merit = (spot.merit ?? 1) * (next ? 1 : COPY.outOfOrder) * (isFixed ? COPY.onEveryPage : 1);
      chosen.set(item, { ...spot, merit });
      end = next?.last ?? end;
    }
    return chosen;
  });
  const best = maxBy(copies, (copy) => sumOf(copy.values(), ({ merit = 1 }) => merit)) ?? new Map<number, Spot>();
  let near = best.values().next().value?.first ?? 0;
  return occurrences.flatMap((spots, item) => {
    const spot = best.get(item) ?? maxBy(spots, ({ first, merit = 1 }) => merit ** 4 / (20 + Math.abs(first - near)));
    near = spot?.last ?? near;
    return spot ?? [];
  });
}

/** The list as one text with a sign between its items, if it is that. */
function asOneText(region: Region, typed: readonly string[], firsts: readonly Spot[]): ListExample | undefined {
  for (const { first, last, attribute } of firsts.slice(0, OCCURRENCES_OF_ITEM)) {
    const whole = spotText(region.page, { first, last, attribute });
    const label = /^[^:：]{1,30}[:：]/.exec(whole)?.[0];
    for (const split of SEPARATORS.filter((each) => whole.includes(each))) {
      for (const part of label ? [{}, { after: [label] }] : [{}]) {
        const ways = waysTo(region, { first, last, attribute, part }).map((way) => ({
          ...way,
          reading: { ...way.reading, split },
        }));
        const item = itemAt(region, ways);
        const texts = item ? valuesIn(item.at, ways[0].reading).map(valueKey) : [];
        if (item && typed.every((text, nth) => fold(text) === fold(texts[nth] ?? '')))
          return { region, items: [item], texts };
      }
    }
  }
  return undefined;
}

const outermostOf = (page: ParsedPage, ways: readonly Way[]) =>
  maxBy(ways, ({ mark, reading }) => (reading.extent ? -1 : 1) * page.tokens.length - mark) as Way;

/** The items that follow the typed ones: like siblings, and like elements in like containers once it is plain that there are several. */
function following(sample: Sample, region: Region, items: readonly Item[]): Item[] {
  const { page } = region;
  const lastItems = items.slice(-OPENING);
  const outermost = lastItems.map(({ ways }) => outermostOf(page, ways));
  const { reading, mark: lastMark } = outermost.at(-1) as Way;
  const marks = outermost.map(({ mark }) => mark);
  const parent = page.tokens.parents[lastMark];
  // Items that each have a row of their own are in one column of those rows.
  const columnOf = (at: number) =>
    page
      .children(page.tokens.parents[at])
      .filter((each) => each < at && page.tokens.name(each) === page.tokens.name(at)).length;
  const inRows = marks.some((at) => page.tokens.parents[at] !== parent && columnOf(at) === columnOf(lastMark));
  const folder = termFolderOf(page, marks);
  const leadsAlike = (at: number) =>
    !folder || (folderAround(page.tokens, page.textAfter(at - 1)) ?? folder) === folder;
  const kin = kinAfter(region, marks).filter(
    (at) => leadsAlike(at) && (!inRows || columnOf(at) === columnOf(lastMark)),
  );
  const siblings = kin.filter((at) => page.tokens.parents[at] === parent);
  // Bare inline tags in other containers are other things, and so is whatever stands under another label.
  const wide =
    inRows ||
    ((siblings.length > 0 || items.length > 1) &&
      (page.tokens.classes(lastMark).length > 0 || /^(p|li|tr)$/.test(page.tokens.name(lastMark))));
  const label = between(page.texts, page.tokens.ends[lastMark], region.to).find(
    (at) => looksLikeLabel(page, at) && page.ancestors(at).every((up) => !kin.includes(up)),
  );
  const rows = commonAncestor(page, marks[0], lastMark);
  const isBeside = (at: number) => inRows && at < page.tokens.ends[rows];
  // A heading's section may hold labels of its own.
  const areHeadings = /^h\d$/.test(page.tokens.name(lastMark));
  // A heading of the template opens another list, as `Colour` does after the sizes. `For the sauce` is one page's own.
  const heading = between(page.texts, page.tokens.ends[lastMark], region.to).find(
    (at) =>
      sample.sharing(page, at) >= SHARED_LABEL &&
      isInHeading(page, at) &&
      page.ancestors(at).every((up) => !kin.includes(up)),
  );
  return (wide ? kin : siblings)
    .filter((at) => heading === undefined || areHeadings || at < heading || isBeside(at))
    .filter((at) => label === undefined || areHeadings || at < label || (wide && siblings.length > 0) || isBeside(at))
    .map((mark) => ({ at: stretch(region, mark, reading), ways: [{ mark, reading, merit: 1 }] }))
    .filter(({ at }) => valuesIn(at, reading).length);
}

/**
 * The items before and between the typed ones, where those are just some of a row: they are not in its order, or not neighbours,
 * or the others lead into their folder too.
 */
function passedOver(sample: Sample, region: Region, items: readonly Item[], isInOrder: boolean): Item[] {
  const { page } = region;
  const { tokens } = page;
  const ways = items.map(({ ways }) => outermostOf(page, ways));
  const [{ reading }, marks] = [ways[0], ways.map(({ mark }) => mark)];
  const kindOf = (at: number) =>
    [tokens.parents[at], tokens.name(at), tokens.classes(at)[0], folderAround(tokens, page.textAfter(at - 1))].join();
  if (marks.length < 2 || reading.extent || new Set(marks.map(kindOf)).size > 1) return [];
  const row = page.children(tokens.parents[marks[0]]).filter((at) => page.textCount(at) && at < Math.max(...marks));
  const run = row.slice(row.findLastIndex((at) => kindOf(at) !== kindOf(marks[0])) + 1);
  const others = run.filter((at) => !marks.includes(at) && !sample.isFixed(regionOf(page, at)));
  const isSome = !isInOrder || others.some((at) => at > marks[0]) || termFolderOf(page, marks) !== undefined;
  return isSome
    ? others.map((mark) => ({ at: stretch(region, mark, reading), ways: [{ mark, reading, merit: 1 }] }))
    : [];
}

/**
 * Where a typed list stands in the region's markup or, with `source`, in its scripts.
 * `opening` says that more items than the typed ones may belong to it.
 */
export function placeValues(
  sample: Sample,
  whole: Region,
  typed: readonly string[],
  occurrences: readonly (readonly Spot[])[],
  opening: boolean,
  source?: SourceName,
): ListExample | undefined {
  const region = sourceIn(whole, { source });
  const own = occurrences.map((spots) =>
    spots.filter((spot) => spot.source === source).map((spot) => ({ ...spot, source: undefined })),
  );
  const spots = arrange(sample, region, own);
  const separate = spots.filter((spot) => !spot.part).length === typed.length;
  const joined = separate ? undefined : asOneText(region, typed, own[0]);
  if (joined) return joined;

  const headings = typed.some((text) => /[:：]$/.test(text));
  const waysOf = (spot: Spot) =>
    waysTo(region, { ...spot, merit: 1 }).map((way) =>
      headings ? { ...way, reading: { ...way.reading, headings } } : way,
    );
  const items = uniqueBy(
    spots.flatMap((spot) => itemAt(region, waysOf(spot)) ?? []),
    ({ at }) => at.from,
  ).sort((a, b) => a.at.from - b.at.from);
  if (!items.length) return undefined;
  const more =
    opening && !items.every(({ at }) => sample.labelBefore(region, at.from) >= 0 && items.length > 1)
      ? following(sample, region, items)
      : [];
  const found = occurrences.flatMap((each, nth) => (each.length ? [typed[nth]] : []));
  // An example may be typed with other marks than the page has, as `1.5 l` is for `1,5 l`.
  const shown = spots.map((spot) => spotText(region.page, spot));
  const asOnPage = (text: string) =>
    shown.find((each) => sameValue(each, text)) ?? shown.find((each) => fold(each) === fold(text)) ?? text;
  const isInOrder = spots.every(({ first }, nth) => nth === 0 || spots[nth - 1].first <= first);
  const skipped = opening ? passedOver(sample, region, items, isInOrder) : [];
  const all = [...skipped, ...items, ...more].sort((a, b) => a.at.from - b.at.from);
  const textsOf = (some: readonly Item[]) => some.flatMap(({ at, ways }) => valuesIn(at, ways[0].reading));
  const isOpening = opening && isInOrder && skipped.length === 0;
  const texts = [...(opening ? shown : found.map(asOnPage)), ...textsOf([...more, ...skipped])];
  const keys = texts.map((text) => valueKey(text) || text);
  return { region, items: all, texts: keys, ...(isOpening && { opening: shown.length }) };
}

/** The label before the first item of every example, if it is the template's. `For the sauce:` is one recipe's own. */
export function labelOfList(sample: Sample, lists: readonly { region: Region; first?: Region }[]): string | undefined {
  const labels = lists.map(({ region, first }) => {
    const { page } = region;
    const at = first?.page === page ? sample.labelBefore(region, first.from) : -1;
    const sharing = at < 0 ? 0 : sample.sharing(page, at);
    // A heading that comes and goes does so with its list.
    const isLabel = sharing >= SHARED_LABEL && (looksLikeLabel(page, at) || (sharing < 1 && isInHeading(page, at)));
    return isLabel ? page.tokens.text(at) : '';
  });
  return labels.every((label) => label && labelStem(label) === labelStem(labels[0])) ? labels[0] : undefined;
}
