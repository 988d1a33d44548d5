// Finds what repeats: the would-be lists of a sample, before they are weighed against each other.

import { cellAround, gridOf, unseenNoteAround } from '@ternary/page';
import { countOf, groupBy, maxBy, meanOf, prevailing, sumOf } from '../collections.js';
import type { Reach } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { termFolderOf } from '../rules/term-folder.js';
import { ownTests } from '../rules/tests.js';
import { strikerOf } from '../run/current.js';
import { isInHeading, labelStemAt } from '../view/labels.js';
import { elementsOf, type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
import type { Places } from './keyed-columns.js';

/** A record that spans siblings has at most this many. */
const MAX_SPAN = 8;

/** Like items under like parents, in each region that has them. */
export interface Repeat {
  readonly items: ReadonlyMap<Region, readonly Region[]>;
  readonly reach: Reach;
  /** Whether several parents in a region have such items, and nearly all have equally many. */
  readonly even: boolean;
  /** Whether the items of a region have several parents. */
  readonly scattered: boolean;
  /** Whether the items share a class or an attribute, and not only a tag. */
  readonly named: boolean;
}

/** The children of one element that are of one kind. */
interface Run {
  readonly region: Region;
  readonly parent: number;
  readonly kind: string;
  readonly items: Region[];
  readonly spanning: boolean;
}

type Namer = (run: Run) => string | undefined;

const isInline = ({ kind }: Run) => /^(a|span)\b/.test(kind);

const differ = (runs: readonly Run[], nameOf: Namer) => new Set(runs.flatMap((run) => nameOf(run) ?? [])).size > 1;

/** The heading just before a run. */
const headingOf: Namer = ({ region: { page, from }, items }) => {
  const before = page.textBefore(items[0].from);
  return before >= from && isInHeading(page, before) ? labelStemAt(page, before) : undefined;
};

function kindsOf(page: ParsedPage, at: number): string[] {
  const name = page.tokens.name(at);
  const classes = page.tokens.classes(at);
  const kinds = classes.length ? [name] : [name, `${name}.`];
  for (const each of classes.slice(0, 4)) kinds.push(`${name}.${each}`);
  for (const { test, family, strength } of ownTests(page, at))
    if (test.name && test.attributes && strength >= 0.75) kinds.push(`${name}[${family}]`);
  const folder = termFolderOf(page, [at]);
  return folder ? [...kinds, `${name}[${folder}]`] : kinds;
}

/** Records that start at these children and run to the next, if siblings with text do follow them. */
function spanningItems(
  page: ParsedPage,
  children: readonly number[],
  starts: readonly number[],
  end: number,
): Region[] {
  const order = new Map(children.map((child, nth) => [child, nth]));
  const sizes = starts.map(
    (start, nth) => (order.get(starts[nth + 1]) ?? children.length) - (order.get(start) as number),
  );
  if (meanOf(sizes, (size) => size > 1) < 0.6 || meanOf(sizes, (size) => size > MAX_SPAN) > 0.2) return [];
  if ((order.get(starts[0]) as number) > MAX_SPAN || /^t[dh]$/.test(page.tokens.name(starts[0]))) return [];
  return starts.map((from, nth) => ({ page, from, to: starts[nth + 1] ?? end }));
}

function runsIn(region: Region): Run[] {
  const { page } = region;
  const grid = gridOf(page.tokens);
  const runs: Run[] = [];
  const hasText = (at: number) => {
    const text = page.textAfter(at - 1);
    // A former price, or a copy that nobody sees, is no further item of a list.
    const isApart = () => unseenNoteAround(page, at) >= 0 || (strikerOf(page, text) >= 0 && page.textCount(at) <= 2);
    // Nor is a choice of sizes, or its label.
    const isControl = [at, page.tokens.ends[at] + 1].some(
      (each) => each < region.to && page.tokens.name(each) === 'select' && page.tokens.ends[each] > each,
    );
    return text >= 0 && text <= page.tokens.ends[at] && !isControl && !isApart();
  };
  for (const [parent, all] of groupBy(elementsOf(region).filter(hasText), (at) => page.tokens.parents[at])) {
    if (parent < 0 || (all[0] === region.from && all.length === 1)) continue;
    const end = Math.min(page.tokens.ends[parent], region.to);
    const children =
      all.length > 2 ? page.children(parent).filter((at) => at >= region.from && at < end && hasText(at)) : [];
    const kinds = new Map<string, number[]>();
    for (const at of all) for (const kind of kindsOf(page, at)) if (!kinds.get(kind)?.push(at)) kinds.set(kind, [at]);
    for (const [kind, members] of kinds) {
      const starts = members.filter((at) => at !== region.from && !grid.headerRows.has(at));
      if (!starts.length) continue;
      runs.push({ region, parent, kind, items: starts.map((at) => regionOf(page, at)), spanning: false });
      const spanning = starts.length > 2 ? spanningItems(page, children, starts, end) : [];
      if (spanning.length) runs.push({ region, parent, kind, items: spanning, spanning: true });
    }
  }
  return runs;
}

function volumeOf(run: Run): number {
  return sumOf(run.items, ({ from, to }) => to - from);
}

/** Every set of like items that could be a list. */
export function repeatsOf(sample: Sample, places: Places): Repeat[] {
  const runs = sample.regions.flatMap(runsIn);
  const paths = new Map<Region, Map<number, string>>(sample.regions.map((region) => [region, new Map()]));
  const pathOf = ({ region, parent }: Run) => {
    const known = paths.get(region) as Map<number, string>;
    const { tokens } = region.page;
    // Sizes and colours are two lists, however alike their controls are.
    const control = tokens.name(parent) === 'select' ? tokens.attribute(parent, 'name') : undefined;
    // So are a table with headers and one without.
    const isHeaded = () =>
      tokens.name(parent) === 'tbody' &&
      cellAround(tokens, region.page.textBefore(tokens.ends[parent]))?.header !== undefined;
    if (!known.has(parent))
      known.set(parent, control ? `select ${control}` : `${places.pathOf(region, parent, 1)} ${isHeaded()}`);
    return known.get(parent);
  };
  const labelOf = ({ region, items }: Run) => {
    const at = sample.labelBefore(region, items[0].from);
    return at < 0 ? undefined : labelStemAt(region.page, at);
  };

  const repeats = new Map<string, Repeat>();
  const propose = (group: readonly Run[], choose: (runs: Run[]) => readonly Region[]) => {
    const items = new Map([...groupBy(group, ({ region }) => region)].map(([region, own]) => [region, choose(own)]));
    if (![...items.values()].some((list) => list.length > 1)) return;
    const key = sample.regions.map((region) => items.get(region)?.map(({ from, to }) => `${from}-${to}`)).join(';');
    const length =
      prevailing(
        group.map((run) => run.items.length),
        0.8,
      ) ?? 0;
    const [{ page, from }] = group[0].items;
    const even =
      (gridOf(page.tokens).cells.has(from) && group.some((run) => run.items.length > 1)) ||
      (length > 1 && group.length >= 3 * items.size);
    const scattered =
      meanOf([...items.values()], (list) => new Set(list.map((item) => item.page.tokens.parents[item.from])).size) > 2;
    const named = /[.[]./.test(group[0].kind) || (repeats.get(key)?.named ?? false);
    repeats.set(key, { items, reach: group[0].spanning ? { extent: 'siblings' } : {}, even, scattered, named });
  };
  const proposeByLabel = (group: readonly Run[], nameOf: Namer) => {
    for (const [label, labelled] of groupBy(group, nameOf))
      if (label !== undefined) propose(labelled, (own) => own[0].items);
  };
  const largest = (own: Run[]) => (maxBy(own, volumeOf) as Run).items;
  const merged = (own: Run[]) => {
    let end = 0;
    const ordered = own.flatMap(({ items }) => items).sort((a, b) => a.from - b.from);
    return ordered.filter((item) => {
      const outside = item.from >= end;
      if (outside) end = item.to;
      return outside;
    });
  };

  for (const group of groupBy(runs, (run) => `${pathOf(run)} ${run.kind} ${run.spanning}`).values()) {
    if (countOf(group.map(({ region }) => region)).size === sumOf(group, ({ items }) => items.length)) continue;
    // Links under several labels, such as genres and studios, are several lists.
    const byRegion = [...groupBy(group, ({ region }) => region).values()];
    const isMixed = differ(group, labelOf) || byRegion.some((own) => differ(own, headingOf));
    if (!isInline(group[0]) || !isMixed) {
      propose(group, largest);
      propose(group, merged);
    }
    if (!isInline(group[0])) proposeByLabel(group, labelOf);
  }
  // A row of links is known by its label, whatever classes its place among the rows gives it.
  for (const group of groupBy(runs.filter(isInline), ({ kind, spanning }) => `${kind} ${spanning}`).values())
    proposeByLabel(group, (run) => labelOf(run) ?? headingOf(run));
  return [...repeats.values()];
}
