// Where the values of a result stand on their page.

import { pageOf } from '../arguments.js';
import { type Field, type RecordsField, SOURCES, type Wrapper } from '../format.js';
import type { Data } from '../result.js';
import type { Located } from '../run/current.js';
import { layoutFor } from '../run/familiarity.js';
import { dataOf, isRecord } from '../run/fields.js';
import { findRecords, findValues } from '../run/list.js';
import { findValue } from '../run/value.js';
import { occurrencesOf } from '../teach/occurrences.js';
import { firstNumberOf } from '../view/numbering.js';
import { type PageInput, type PageLimits, type ParsedPage, parsePage, type Region } from '../view/parsed-page.js';
import { assertWrapper } from '../wrapper-file.js';

/** A value stands on the tokens from `from` up to, but not on, `to`. They are numbered as `tokenize` gives them. */
export interface Place {
  /** A nested field is named `reviews.stars`. */
  readonly field: string;
  /** Which item it is, or is in, of each list around it. */
  readonly items: readonly number[];
  readonly from: number;
  readonly to: number;
}

export interface PlaceOptions extends PageLimits {
  /** Also give the place of a value that is read from the head or from embedded data, numbered as `embeddedDataOf` says. */
  readonly unseen?: boolean;
}

/** Seeking a value by its text reads the whole region, and a page can have thousands of values. */
const MAX_SOUGHT = 200;

class Finder {
  readonly places: Place[] = [];
  readonly #page: ParsedPage;
  readonly #unseen: boolean;
  #sought = 0;
  /** Where the latest place ends, in each document. */
  readonly #ends = new Map<ParsedPage, number>();

  constructor(page: ParsedPage, unseen: boolean) {
    this.#page = page;
    this.#unseen = unseen;
  }

  inData(fields: readonly Field[], data: Data, region: Region, prefix: string, items: readonly number[]): void {
    for (const field of fields) {
      const value = Object.hasOwn(data, field.name) ? data[field.name] : null;
      const name = prefix + field.name;
      if (value === null) continue;
      if (field.type === 'group') this.inData(field.fields, value as Data, region, `${name}.`, items);
      else if (field.type === 'records') this.#inRecords(field, value as Data[], region, name, items);
      else if (field.type === 'value') this.#add(value as string, findValue(field, region).found, region, name, items);
      else this.#inValues(value as string[], findValues(field, region).found, region, name, items);
    }
  }

  #inValues(texts: string[], found: Located[] | null, region: Region, name: string, items: readonly number[]): void {
    for (const [nth, text] of texts.entries())
      this.#add(text, found?.[nth], nth ? this.#restOf(region) : region, name, [...items, nth]);
  }

  #inRecords(field: RecordsField, records: Data[], region: Region, name: string, items: readonly number[]): void {
    const all = findRecords(field.rules, region).found ?? [];
    const found =
      all.length === records.length ? all : all.filter((each) => isRecord(field.fields, dataOf(field.fields, each)));
    const areRuled = found.length === records.length;
    for (const [nth, record] of records.entries()) {
      if (areRuled) this.#place(name, [...items, nth], found[nth]);
      // A recovered list has no rule that says where its records are, but they come in order.
      const where = areRuled ? found[nth] : nth ? this.#restOf(region) : region;
      this.inData(field.fields, record, where, `${name}.`, [...items, nth]);
    }
  }

  #restOf(region: Region): Region {
    return { ...region, from: Math.min(region.to, Math.max(region.from, this.#ends.get(region.page) ?? 0)) };
  }

  #place(field: string, items: readonly number[], { page, from, to }: Region): void {
    const isEmbedded = this.#unseen && page !== this.#page;
    const source = isEmbedded ? SOURCES.find((each) => this.#page.embedded(each) === page) : undefined;
    const first = firstNumberOf(this.#page, source);
    this.places.push({ field, items, from: first + from, to: first + to });
    this.#ends.set(page, to);
  }

  /** A value that came from metadata or from recovery is placed where a reader would find it. */
  #add(text: string, ruled: Located | null | undefined, region: Region, field: string, items: readonly number[]): void {
    const { page } = region;
    const isInView = (at: number) =>
      page.tokens.syntax === 'xml' ||
      ![at, ...page.ancestors(at)].some((up) => /^(head|meta)$/.test(page.tokens.name(up)));
    const read = ruled?.text === text ? ruled.at : undefined;
    const isSeen = read?.page === page && isInView(read.from);
    if (read && (isSeen || this.#unseen)) this.#place(field, items, read);
    if (isSeen || this.#sought++ >= MAX_SOUGHT) return;
    const spot = occurrencesOf(region, text).find(({ source, first }) => !source && isInView(first));
    if (spot) this.#place(field, items, { page, from: spot.first, to: spot.last + 1 });
  }
}

/**
 * The places of the values, and of the records, in what `extract` gave for a page. A value that a reader cannot see has
 * none, unless `unseen` asks for it. A page that cannot be read throws a `TokenizerError`.
 */
export function placesOf(wrapper: Wrapper, page: PageInput, data: Data, options: PlaceOptions = {}): Place[] {
  const { unseen = false, ...limits } = options;
  assertWrapper(wrapper);
  const parsed = parsePage(pageOf(page), limits);
  const finder = new Finder(parsed, unseen);
  finder.inData(layoutFor(wrapper, parsed).layout.fields, data, parsed.whole, '', []);
  return finder.places;
}
