// Tells the items of a list from siblings that only share a tag: a record's fields, label–value rows, a layout's parts.
import { labelKey } from '@ternary/expressions';
import { cellAround, inlineLabel, looksLikeLabel } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { countOf, meanOf, sumOf } from '../collections.js';
import { captionOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { isInHeading } from '../view/labels.js';
import { type Region, textsOf } from '../view/parsed-page.js';
import { isLayoutClass } from '../view/words.js';
import { runAround } from './prose.js';
import { pageSignOf } from './signs.js';

/** An item with more values than this is compared on its first ones. */
const MAX_SLOTS = 100;
/** A slot that two thirds of the other items have counts in full: records have optional fields. */
const OPTIONAL_ALLOWANCE = 1.5;
/** A longer text that opens with `Word:` is a sentence. */
const MAX_LABELLED_TEXT = 80;

function meaningfulClass({ page }: Region, at: number): string | undefined {
  return (
    page.tokens
      .classes(at)
      .filter((name) => !isLayoutClass(name))
      .slice(0, 2)
      .join('.')
      .replace(/\d+/g, '') || undefined
  );
}

/** The places in an item that hold a value, each named by its class or its tags. */
export function slotsOf(sample: Sample, item: Region): string[] {
  const { page } = item;
  const { tokens } = page;
  const slots: string[] = [];
  for (let at = page.textAfter(item.from - 1); at >= 0 && at < item.to && slots.length < MAX_SLOTS; ) {
    const run = runAround(sample, item, at);
    const holders = page.ancestors(run.first, item.from + 1).filter((up) => tokens.ends[up] > run.last);
    const tags = holders.map((up) => tokens.name(up)).filter((name) => !/^(b|i|em|strong)$/.test(name));
    const cell = tokens.name(item.from) === 'tr' ? cellAround(tokens, run.first) : undefined;
    slots.push(
      cell?.column.toString() ?? holders.map((up) => meaningfulClass(item, up)).find(Boolean) ?? tags.join('<'),
    );
    at = page.textAfter(run.last);
  }
  // An item that is one value has nothing inside to be compared by.
  return slots.length === 1 && !slots[0] ? [`.${meaningfulClass(item, item.from)?.split('.')[0] ?? ''}`] : slots;
}

/** How like the other items of its list each is inside, from 0 to 1. */
export function likenessesOf(slots: readonly (readonly string[])[]): number[] {
  const sets = slots.map((each) => new Set(each));
  const counts = countOf(sets.flatMap((set) => [...set]));
  const inOthers = (slot: string) => ((counts.get(slot) as number) - 1) / (sets.length - 1);
  return sets.map((set) => meanOf([...set], (slot) => Math.min(1, OPTIONAL_ALLOWANCE * inOthers(slot))));
}

/** The label that an item opens with or stands under. */
function labelOf(sample: Sample, item: Region, previous: Region | undefined): string | undefined {
  const { page } = item;
  const [first, ...rest] = textsOf(item);
  if (cellAround(page.tokens, first)?.header && page.tokens.name(item.from) === 'tr') return undefined;
  const text = page.tokens.text(first);
  // A card may open with a text that other pages have too, but a row of properties has no heading after its label.
  if (rest.some((at) => isInHeading(page, at)) && !looksLikeLabel(page, first)) return undefined;
  const isLabel = (at: number) =>
    sample.regions.length > 1
      ? sample.isLabel(page, at) && sample.sharing(page, at) > 0
      : looksLikeLabel(page, at) && (rest.length <= 1 || /[:：]$/.test(page.tokens.text(at)));
  if (isLabel(first)) return labelKey(text);
  if (captionOf(sample, page, first) >= 0) return labelKey(page.tokens.text(rest[0]));
  const sign = page.tokens.name(item.from) === 'tr' ? undefined : pageSignOf(sample, page, first);
  if (sign) return sign;
  const before = page.textBefore(item.from);
  const apart = before >= (previous?.to ?? 0);
  if (before >= 0 && isLabel(before) && (apart || looksLikeLabel(page, before)))
    return labelKey(page.tokens.text(before));
  return !rest.length && text.length < MAX_LABELLED_TEXT ? inlineLabel(text) : undefined;
}

/** The share of a list's items that have a label of their own, as the rows of a label–value block do. */
export function labelledShare(sample: Sample, items: readonly Region[]): number {
  const labels = items.flatMap((item, nth) => labelOf(sample, item, items[nth - 1]) ?? []);
  // One label over the whole list, or the same one in each item, does not tell the items apart.
  const distinct = new Set(labels).size;
  // Labels are no items.
  if (
    meanOf(
      items,
      (item) =>
        /[:：]$/.test(item.page.tokens.text(item.page.textBefore(item.to))) &&
        textsOf(item).length === 1 &&
        sample.sharing(item.page, textsOf(item)[0]) > 0,
    ) > 0.2
  )
    return 1;
  return distinct > 1 ? distinct / items.length : 0;
}

/** How much of the running text around its first item a list makes up: little, for the links in a paragraph. */
export function shareOfRun(sample: Sample, items: readonly Region[]): number {
  const { page } = items[0];
  const run = runAround(sample, page.whole, page.textAfter(items[0].from - 1));
  const texts = between(page.texts, run.first, run.last + 1);
  const lengthOf = (at: number) => page.tokens.text(at).length;
  const inItems = texts.filter((at) => items.some(({ from, to }) => from <= at && at < to));
  // A label and commas are no sentence.
  const written = texts.filter((at) => inItems.includes(at) || sample.sharing(page, at) < 0.5);
  return sumOf(inItems, lengthOf) / sumOf(written, lengthOf);
}

/** Whether each of an item's texts has an element of its own, as in `<li><b>Mug</b><span>€9</span></li>`. */
export function isAllMarked(item: Region): boolean {
  const holders = textsOf(item).map((at) => item.page.tokens.parents[at]);
  return holders.length > 1 && !holders.includes(item.from) && new Set(holders).size === holders.length;
}

/** Whether an item of one run still has several values: marked pieces, or a link and what is said about it. */
export function hasPieces(item: Region): boolean {
  const { page, from, to } = item;
  const texts = textsOf(item);
  if (texts.length < 2 || page.tokens.name(from) === 'p') return false;
  const link = page.index.seek([{ name: 'a' }], from + 1, to, false);
  return link >= 0 && texts.indexOf(page.textAfter(link)) <= 1;
}
