import type { TokenTest } from '@ternary/expressions';
import { canBeLabel, canIntroduce, cellAround, isInSentence, looksLikeLabel, opensPair } from '@ternary/page';
import { between, byObject, byToken, countBetween } from '@ternary/page/internal';
import { countOf, groupBy } from '../collections.js';
import type { SourceName } from '../format.js';
import { labelStemAt, textBeforeIn } from '../view/labels.js';
import { type ParsedPage, type Region, textsOf } from '../view/parsed-page.js';
import { keyOf } from '../view/token-index.js';

/** A text that this share of the other regions have is the template's. */
export const OF_TEMPLATE = 0.5;
const MAX_ROW_TEXTS = 16;
/** Among fewer regions than this, a name that only one has may be that of an optional part. */
const ENOUGH_TO_SHARE = 5;

/** A text's place: the elements just around it, and around the next text. */
const placeOf = byToken((page, at) =>
  [at, page.textAfter(at)]
    .flatMap((text) => (text < 0 ? [] : page.ancestors(text).slice(0, 2)))
    .map((up) => `${page.tokens.name(up)}.${page.tokens.classes(up).length > 0}`)
    .join(),
);

/** A text with the tags around it, and the classes of the nearest. */
const settingOf = byToken((page, at) =>
  [
    page.tokens.text(at),
    ...page.ancestors(at).map((up, level) => page.tokens.name(up) + (level < 2 ? `.${page.tokens.classes(up)}` : '')),
  ].join(),
);

const stemsByPlace = byObject((region: Region) => {
  const places = groupBy(textsOf(region), (at) => placeOf(region.page, at));
  return new Map([...places].map(([place, texts]) => [place, texts.map((at) => labelStemAt(region.page, at))]));
});

/** The pages, or the records, that fields are learnt from, and what they have in common. */
export class Sample {
  readonly regions: readonly Region[];
  /** Whether the regions are the records of a list, and not whole pages. */
  readonly ofRecords: boolean;
  readonly #regionsWith: Map<string, number>;
  readonly #labels = new Map<Region, Map<number, number>>();
  readonly #shared = new Map<string, boolean>();
  readonly #fixed = new Map<string, boolean>();
  readonly #embedded: Partial<Record<SourceName, Sample>> = {};

  constructor(regions: readonly Region[]) {
    this.regions = regions;
    this.ofRecords = regions[0] !== regions[0].page.whole;
    this.#regionsWith = countOf(
      regions.flatMap((region) => [...new Set(textsOf(region).map((at) => labelStemAt(region.page, at)))]),
    );
  }

  /** The JSON in the pages' scripts; without a source, their markup. */
  embedded(source: SourceName | undefined): Sample {
    if (!source) return this;
    this.#embedded[source] ??= new Sample(this.regions.map(({ page }) => page.embedded(source).whole));
    return this.#embedded[source];
  }

  /** The share of the other regions that hold this text too: 0 for data, 1 for the template. */
  sharing(page: ParsedPage, at: number): number {
    const others = this.regions.length - 1;
    return others && Math.max(0, (this.#regionsWith.get(labelStemAt(page, at)) ?? 1) - 1) / others;
  }

  /** Whether every region has the texts of a stretch, in the same markup: a button or a caption, and no value. */
  isFixed(stretch: Region): boolean {
    const { page, from, to } = stretch;
    const count = countBetween(page.texts, from, to);
    if (this.regions.length < ENOUGH_TO_SHARE || count === 0 || count > MAX_ROW_TEXTS) return false;
    return textsOf(stretch).every((at) => {
      if (this.sharing(page, at) < 1) return false;
      const setting = settingOf(page, at);
      const isIn = (region: Region) =>
        between(region.page.index.positions({ text: page.tokens.text(at) }), region.from, region.to).some(
          (other) => settingOf(region.page, other) === setting,
        );
      if (!this.#fixed.has(setting)) this.#fixed.set(setting, this.regions.every(isIn));
      return this.#fixed.get(setting);
    });
  }

  /** Whether a name is the template's, and not one region's own, as an id that is made from a heading is. */
  isShared(test: TokenTest): boolean {
    const key = keyOf(test);
    let isShared = this.#shared.get(key);
    if (isShared === undefined) {
      const has = ({ page, from, to }: Region) => countBetween(page.index.positions(test), from, to) > 0;
      const first = this.regions.findIndex(has);
      isShared = this.regions.length < ENOUGH_TO_SHARE || this.regions.findLastIndex(has) > first;
      this.#shared.set(key, isShared);
    }
    return isShared;
  }

  /** Whether a text can name the value after it: it looks like a label, or is short and recurs. */
  isLabel(page: ParsedPage, at: number): boolean {
    // In XML, tags say what a value is, and the text before it is another value.
    if (page.tokens.syntax === 'xml') return false;
    const text = page.tokens.text(at);
    return (
      looksLikeLabel(page, at) ||
      (canBeLabel(text) &&
        /^\p{L}/u.test(text) &&
        this.sharing(page, at) >= OF_TEMPLATE &&
        !/^(a|option)$/.test(page.tokens.name(page.tokens.parents[at])) &&
        !page.ancestors(at).some((up) => /^[^#]/.test(page.tokens.attribute(up, 'href') ?? '')) &&
        !isInSentence(page, at) &&
        !this.#alternates(page, at))
    );
  }

  /** Whether a text is the label in a row of two plain cells: other pages have it too, or there are no others to tell. */
  labelsRow(page: ParsedPage, at: number): boolean {
    return !this.ofRecords && (this.regions.length === 1 || this.sharing(page, at) > 0) && opensPair(page, at);
  }

  /** Whether a line of its own has another text in its place in some region, as `In stock` has `Sold out`. */
  #alternates(page: ParsedPage, at: number): boolean {
    if (this.sharing(page, at) === 1 || page.lineEnd(at) > page.textAfter(at) || opensPair(page, at)) return false;
    if (page.ancestors(at).some((up) => /^h\d$/.test(page.tokens.name(up)))) return false;
    const [place, stem] = [placeOf(page, at), labelStemAt(page, at)];
    const stems = this.regions.map((region) => stemsByPlace(region).get(place) ?? []);
    return stems.every(({ length }) => length <= 1) && stems.some(([other]) => other !== undefined && other !== stem);
  }

  /** Whether the text that `labelBefore` gave is surely the value's name: it is written as a label, or opens a short row with it. */
  names(page: ParsedPage, label: number, value: number): boolean {
    if (looksLikeLabel(page, label)) return true;
    const row = page.ancestors(label).find((up) => page.tokens.ends[up] > value);
    if (row === undefined || page.textAfter(row) !== label || page.textCount(row) > MAX_ROW_TEXTS) return false;
    const inHeading = (at: number) => page.ancestors(at, row + 1).some((up) => /^h\d$/.test(page.tokens.name(up)));
    const isPair =
      page.lineEnd(label) > value || page.children(row).filter((child) => page.textCount(child)).length === 2;
    return isPair && page.tokens.text(label).split(' ').length <= 3 && !inHeading(label) && !inHeading(value);
  }

  /** The label just before a position, or -1. */
  labelBefore(region: Region, at: number): number {
    const known = this.#labels.get(region) ?? new Map<number, number>();
    let label = known.get(at);
    if (label === undefined) {
      label = this.#findLabel(region, at);
      this.#labels.set(region, known.set(at, label));
    }
    return label;
  }

  #findLabel(region: Region, at: number): number {
    // In a row of data, the cell before is another value.
    const cell = this.ofRecords ? cellAround(region.page.tokens, at) : undefined;
    const before = textBeforeIn(region, at);
    if (cell?.header && cell !== cellAround(region.page.tokens, before)) return -1;
    return before >= 0 && this.isLabel(region.page, before) && canIntroduce(region.page, before, at) ? before : -1;
  }
}
