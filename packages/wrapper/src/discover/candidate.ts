// A would-be field, before it is chosen and before its rules are learnt.
import { valueKey } from '@ternary/values';
import type { Field, SourceName } from '../format.js';
import { findRecords, findValues } from '../run/list.js';
import { findValue } from '../run/value.js';
import type { Region } from '../view/parsed-page.js';
import { type Spot, shownSpotOf } from '../view/spot.js';
import type { NameHints } from './name-hints.js';

const AGREED = 0.65;

/** What is true of a candidate, mostly as the share of its cells of which it is. The models have a weight for each name. */
export type Evidence = Record<string, number>;

/** What a candidate has in one page or record. */
export interface Cell {
  readonly region: Region;
  /** Of a list, from its first item to its last. */
  readonly spot: Spot;
  readonly texts: readonly string[];
  /** The items of a list; and of a value that rules have found, its stretch. */
  readonly items?: readonly Region[];
  /** The rules that found it were so divided that it would get a warning. */
  readonly isDisputed?: boolean;
}

/** One for each region of the sample. */
export type Cells = readonly (Cell | undefined)[];

/** Where a candidate stands, and the key of its value in each region: empty where it has none. */
export interface Stand {
  readonly type: 'value' | 'values' | 'records';
  readonly cells: Cells;
  readonly folded: readonly string[];
}

export interface Learnt extends Stand {
  /** It has no name yet. */
  readonly field: Field;
}

export interface Candidate extends Stand {
  /** Without one, it is in the markup. */
  readonly source?: SourceName;
  readonly evidence: Evidence;
  /** The kind of field that has the same values, or a part of them. */
  kind?: {
    readonly name: string;
    readonly confidence: number;
    readonly isPart?: boolean;
    /** It is less likely than another, but the page has its word. */
    readonly isCalled?: boolean;
  };
  hints(): NameHints;
  /** Undefined if no rule finds it again. */
  learn(): Learnt | undefined;
}

/** Equal for values that say the same. Links to one page differ in how they track the click, and one image in its size. */
export function comparable(value: string): string {
  const path = /^((?:https?:\/\/[^/\s]+)?\/[^\s?#]*\/[^\s?#]{8,})[?#]/.exec(value)?.[1];
  return valueKey(path && /\d|-/.test(path.slice(path.indexOf('/', 8))) ? path : value) || value;
}

export const present = (cells: Cells): Cell[] => cells.filter((cell) => cell !== undefined);

export const liesIn = (items: readonly Region[] | undefined, { first }: Spot): boolean =>
  items?.some(({ from, to }) => from <= first && first < to) ?? false;

export function standOf(type: Stand['type'], cells: Cells): Stand {
  return { type, cells, folded: cells.map((cell) => cell?.texts.map(comparable).join('') ?? '') };
}

export function listCell(items: readonly Region[], texts: readonly string[], region: Region): Cell | undefined {
  const spot = items.length ? shownSpotOf({ ...items[0], to: (items.at(-1) as Region).to }) : undefined;
  return spot && { region, spot, texts, items };
}

/** What a field's rules find in a region. In a page's JSON, the cell's region is that. */
export function cellOf(field: Field, region: Region): Cell | undefined {
  const within = ({ page }: Region) => (page === region.page ? region : page.whole);
  if (field.type === 'group') return undefined;
  if (field.type === 'value') {
    const { found, share } = findValue(field, region);
    if (!found) return undefined;
    const { attribute } = field.rules[0];
    const own = { first: found.at.from, last: found.at.from, attribute };
    return {
      region: within(found.at),
      spot: (!attribute && shownSpotOf(found.at)) || own,
      texts: [found.text],
      items: [found.at],
      isDisputed: share < AGREED,
    };
  }
  const values = field.type === 'values' ? (findValues(field, region).found ?? []) : [];
  const items = field.type === 'values' ? values.map(({ at }) => at) : (findRecords(field.rules, region).found ?? []);
  const texts = values.map(({ text }) => text);
  return items.length ? listCell(items, texts, within(items[0])) : undefined;
}
