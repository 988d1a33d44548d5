// Applies a template to a page. The baselines were made to read the pages that they learnt from. Here they read others,
// so one token out of place must not cost them the page: they get its nearest parse.
import type { Data, Value } from '@ternary/wrapper';
import type { Algorithm } from '../algorithm.js';
import { EvaluationError } from '../errors.js';
import { aligner, type Match, type Slot } from './alignment.js';
import { Budget } from './budget.js';
import { Document } from './document.js';
import type { Part } from './template.js';

/** The names of the lists around something, outermost first. */
type Lists = readonly string[];

interface Column {
  readonly name: string;
  readonly lists: Lists;
}

interface Layout {
  readonly slots: (Slot & { readonly lists: Lists })[];
  /** By the slot that each comes before. */
  readonly columns: Map<number, Column[]>;
}

function layoutOf(template: readonly Part[]): Layout {
  const layout: Layout = { slots: [], columns: new Map() };
  let count = 0;
  const add = (parts: readonly Part[], lists: Lists, isOptional: boolean, loopStart?: number): void => {
    for (const part of parts) {
      const next = layout.slots.length;
      if (part.type === 'token') layout.slots.push({ key: part.key, lists, isOptional, loopStart });
      else if (part.type === 'field')
        layout.columns.set(next, [...(layout.columns.get(next) ?? []), { name: `field_${++count}`, lists }]);
      else if (part.type === 'optional') add(part.parts, lists, true, loopStart);
      else add(part.parts, [...lists, `list_${++count}`], isOptional, loopStart ?? next);
    }
  };
  add(template, [], false);
  return layout;
}

function sharedDepth(one: Lists, other: Lists): number {
  const depth = one.findIndex((name, at) => name !== other[at]);
  return depth < 0 ? one.length : depth;
}

function dataOf({ slots, columns }: Layout, matches: readonly Match[], page: Document): Data {
  /** The page's data, and the record that is being filled of each list in it. */
  const records: Data[] = [{}];
  let last: Match | undefined;
  const isOpen = ({ lists }: Column, { slot }: Match) => sharedDepth(lists, slots[slot].lists) === lists.length;
  for (const match of matches) {
    const { lists } = slots[match.slot];
    // A text belongs to the field after the token before it or, failing that, to the field before the token after it.
    const text = last ? page.textBetween(last.at, match.at) : '';
    const following = last && columns.get(last.slot + 1)?.find((column) => isOpen(column, last as Match));
    if (text && following) records[following.lists.length][following.name] ??= text;

    const shared = last ? sharedDepth(lists, slots[last.slot].lists) : 0;
    records.length = last && match.slot <= last.slot ? shared : shared + 1;
    for (const name of lists.slice(records.length - 1)) {
      const [holder, record] = [records[records.length - 1], {}];
      holder[name] ??= [];
      (holder[name] as Data[]).push(record);
      records.push(record);
    }
    const preceding = columns.get(match.slot)?.findLast((column) => isOpen(column, match));
    if (text && !following && preceding) records[preceding.lists.length][preceding.name] ??= text;
    last = match;
  }
  return withoutEmpty(records[0]);
}

function withoutEmpty(record: Data): Data {
  return Object.fromEntries(
    Object.entries(record).flatMap(([name, value]): [string, Value][] => {
      if (!Array.isArray(value)) return [[name, value]];
      const items = (value as Data[]).map(withoutEmpty).filter((item) => Object.keys(item).length > 0);
      return items.length > 0 ? [[name, items]] : [];
    }),
  );
}

export function baseline(
  name: string,
  learn: (pages: readonly Document[], budget: Budget) => readonly Part[],
): Algorithm {
  return (pages, options = {}) => {
    const samples = pages.map((page) => new Document(page, options));
    const layout = layoutOf(samples.length > 0 ? learn(samples, new Budget(name, options)) : []);
    if (layout.columns.size === 0) throw new EvaluationError('no-template', `${name} finds no data in these pages.`);
    const align = aligner(layout.slots);
    return (page) => {
      const document = new Document(page, options);
      return dataOf(layout, align(document.keys, new Budget(name, options)), document);
    };
  };
}
