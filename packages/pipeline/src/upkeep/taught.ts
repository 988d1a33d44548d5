// What people have taught a table, read against today's fields and today's pages.
import type { PageMarks, Site, StoredPage, StoredTable, WrapperVersion } from '@ternary/store';
import { TokenizerError } from '@ternary/tokenizer';
import {
  compareExamples,
  type Data,
  type Examples,
  type ExampleValue,
  extract,
  type Page,
  type PageLimits,
  placesOf,
  type Value,
  type Wrapper,
} from '@ternary/wrapper';
import { hasValue, isObject } from '../examples/tree.js';
import { fits } from '../placement/placer.js';
import { type Lineage, lineagesOf, underTodaysNames } from './lineage.js';
import { anchored, merged } from './marks.js';

/** What was said of one field on one page, under today's names. */
export interface KeptMark {
  readonly field: string;
  /** Null if the page lacks the field. */
  readonly value: ExampleValue;
  readonly version: number;
  readonly file?: string;
  /** The site has changed the value since. */
  readonly isOutdated: boolean;
  /** Its text is still on the page, which has changed so that the rules that gave it find nothing. */
  readonly isLost?: boolean;
  /** What to learn from: the value or, if that is outdated, what rules that knew it are sure of now. */
  readonly example: ExampleValue;
  /** What the rules gave when it was made. */
  readonly ruled: Value;
  readonly pointers: NonNullable<Page['pointers']>;
}

export interface TaughtPage extends StoredPage {
  /** Under today's names. Null says that the page lacks a field. Empty for a page that was only moved into the table. */
  readonly examples: Examples;
  readonly pointers: NonNullable<Page['pointers']>;
  readonly marks: readonly KeptMark[];
  /** It was put in the table although the wrapper took it for a page of another template. */
  readonly isOdd: boolean;
}

export function isWithin(path: string | null | undefined, field: string): boolean {
  return path === field || (path?.startsWith(`${field}.`) ?? false);
}

/** Each field's path of today, with its former one. */
function pathsIn(lineage: Lineage | undefined): [today: string, former: string][] {
  return [...(lineage ?? [])].flatMap(([today, { name, inner }]) => [
    [today, name],
    ...pathsIn(inner).map(([path, former]): [string, string] => [`${today}.${path}`, `${name}.${former}`]),
  ]);
}

/** Whether nothing was found for an example, or for one of its fields. */
function hasGap(example: ExampleValue, found: ExampleValue): boolean {
  if (!hasValue(found)) return hasValue(example);
  if (Array.isArray(example) && Array.isArray(found))
    return example.some((item, nth) => nth < found.length && hasGap(item, found[nth]));
  return (
    isObject(example) && isObject(found) && Object.keys(example).some((name) => hasGap(example[name], found[name]))
  );
}

/** A wrapper's reading of a changed page. */
interface Reading {
  readonly data: Data;
  readonly pointers: TaughtPage['pointers'];
  doubtsOf(field: string): string[];
}

function readingOf(wrapper: Wrapper, lineage: Lineage, page: Page, limits: PageLimits): Reading | undefined {
  const result = extract(wrapper, page, limits);
  if (!fits(result)) return undefined;
  const places = placesOf(wrapper, page, result.data, limits);
  const tokensOf = (path: string) => places.flatMap(({ field, from }) => (field === path ? from : []));
  return {
    data: underTodaysNames(result.data, lineage),
    pointers: Object.fromEntries(pathsIn(lineage).map(([today, former]) => [today, tokensOf(former)])),
    doubtsOf: (today) =>
      result.warnings.flatMap(({ field, code }) => (isWithin(field, lineage.get(today)?.name ?? today) ? code : [])),
  };
}

/** The marks of one table. */
export class Taught {
  readonly all: readonly PageMarks[];
  /** Those that say that their page is not of the table. */
  readonly excluded: readonly PageMarks[];
  readonly #versions: readonly WrapperVersion[];
  readonly #lineages: Map<number, Lineage>;
  readonly #byPage = new Map<number, PageMarks[]>();

  /** `versions` has the latest first. */
  constructor(all: readonly PageMarks[], versions: readonly WrapperVersion[]) {
    this.all = all;
    this.#versions = versions;
    this.#lineages = all.length > 0 ? lineagesOf(versions) : new Map();
    this.excluded = all.filter(({ isExcluded }) => isExcluded);
    for (const marks of all.filter(({ isExcluded }) => !isExcluded))
      if (!this.#byPage.get(marks.page)?.push(marks)) this.#byPage.set(marks.page, [marks]);
  }

  static async of(from: Pick<Site, 'marks' | 'versions'>, table: StoredTable): Promise<Taught> {
    const all = await from.marks(table);
    return new Taught(all, all.length > 0 ? await from.versions(table) : []);
  }

  get pageIds(): number[] {
    return [...this.#byPage.keys()];
  }

  /** Those of today's fields that have marks: on one page, or on any. */
  fieldsOn(page?: number): Set<string> {
    const all = page === undefined ? this.all : (this.#byPage.get(page) ?? []);
    return new Set(all.flatMap((marks) => Object.keys(underTodaysNames(marks.examples, this.lineageOf(marks)))));
  }

  isOdd(page: number): boolean {
    return this.#byPage.get(page)?.some(({ isOdd }) => isOdd) ?? false;
  }

  versionOf({ version }: Pick<PageMarks, 'version'>): WrapperVersion {
    return this.#versions.find((each) => each.version === version) as WrapperVersion;
  }

  /** By today's name, what each field was called when these marks were made. */
  lineageOf(marks: Pick<PageMarks, 'version'>): Lineage {
    return this.#lineages.get(this.versionOf(marks).wrapperId) as Lineage;
  }

  /** The page with all that was said of it. A later mark replaces an earlier one; that of a dropped or retired field is left out. */
  on(page: StoredPage, limits: PageLimits): TaughtPage {
    const byField = new Map<string, KeptMark>();
    for (const mark of (this.#byPage.get(page.id) ?? []).flatMap((marks) => this.#today(marks, page, limits))) {
      const earlier = byField.get(mark.field);
      if (!earlier || earlier.isOutdated || mark.isOutdated) byField.set(mark.field, mark);
      else {
        const value = merged(earlier.value, mark.value);
        byField.set(mark.field, {
          ...mark,
          value,
          example: value,
          pointers: { ...earlier.pointers, ...mark.pointers },
        });
      }
    }
    const inUse = this.#versions[0]?.wrapper.fields.filter(
      (field) => field.type === 'group' || field.unplaced !== 'retired',
    );
    const marks = inUse?.flatMap(({ name }) => byField.get(name) ?? []) ?? [];
    const usable = marks.filter(({ example }) => example !== undefined);
    return {
      ...page,
      marks,
      isOdd: this.isOdd(page.id),
      examples: Object.fromEntries(usable.map(({ field, example, ruled }) => [field, anchored(example, ruled)])),
      pointers: Object.assign({}, ...usable.map(({ pointers }) => pointers)),
    };
  }

  #today(marks: PageMarks, page: StoredPage, limits: PageLimits): KeptMark[] {
    const { version, file, digest, pointers: pointed = {} } = marks;
    const lineage = this.lineageOf(marks);
    const [examples, ruled] = [underTodaysNames(marks.examples, lineage), underTodaysNames(marks.ruled, lineage)];
    const pointers = pathsIn(lineage).flatMap(([today, former]) =>
      Object.hasOwn(pointed, former) ? [[today, pointed[former]] as const] : [],
    );
    const kept = Object.entries(examples).map(([field, value]) => ({
      ...{ field, value, version, file, isOutdated: false, example: value, ruled: ruled[field] ?? null },
      pointers: Object.fromEntries(pointers.filter(([path]) => isWithin(path, field))),
    }));
    if (digest === page.digest || kept.length === 0) return kept;
    try {
      return this.#afterChange(kept, marks, { ...page, examples }, limits);
    } catch (error) {
      if (!(error instanceof TokenizerError)) throw error;
      return kept.map((mark) => ({ ...mark, isOutdated: true, example: undefined }));
    }
  }

  /**
   * Most changes of a page are to a clock or an advert. The rules that were saved with a mark tell whether its own value
   * is among them. After a redesign today's rules do, once they know it; until then a mark holds while its text is there.
   */
  #afterChange(kept: readonly KeptMark[], marks: PageMarks, page: Page, limits: PageLimits): KeptMark[] {
    const [today] = this.#versions;
    const own = readingOf(this.versionOf(marks).wrapper, this.lineageOf(marks), page, limits);
    const reading = own ?? readingOf(today.wrapper, this.lineageOf(today), page, limits);
    const comparisons = compareExamples(page, reading?.data ?? {}, limits);
    return kept.map((mark) => {
      const { agrees = false, isOnPage = false } = comparisons.get(mark.field) ?? {};
      const [now, doubts] = [reading?.data[mark.field], reading?.doubtsOf(mark.field) ?? []];
      const places = Object.entries(reading?.pointers ?? {}).filter(([path]) => isWithin(path, mark.field));
      const pointers = Object.fromEntries(places);
      if (reading && agrees) return { ...mark, pointers };
      const isAsBefore = JSON.stringify(now) === JSON.stringify(mark.ruled);
      // Only the rules that knew the page to lack a field can show that it has got it. A repair's may be wrong.
      const isGuess = mark.value === null && (!own || doubts.includes('recovered'));
      if (isOnPage && (!reading || isAsBefore || isGuess)) return { ...mark, pointers: {} };
      // Rules that find nothing do not show that a value is gone while its text is there.
      if (isOnPage && hasGap(mark.value, now)) return { ...mark, isLost: true, pointers: {} };
      // Rules that were wrong before, and say the same now, are no witness.
      const example = doubts.length === 0 && !isAsBefore ? now : undefined;
      return { ...mark, isOutdated: true, example, pointers };
    });
  }
}

/** The stored pages of a table that a person has marked or moved into it, each with its examples. */
export async function taughtPages(
  site: Site,
  table: StoredTable,
  limits: PageLimits = {},
  only?: number,
): Promise<TaughtPage[]> {
  const taught = await Taught.of(site, table);
  const pages: TaughtPage[] = [];
  for (const id of taught.pageIds.filter((each) => each === (only ?? each))) {
    const entry = await site.entry(id);
    if (entry?.lastTableId === table.id) pages.push(taught.on(entry.page, limits));
  }
  return pages;
}
