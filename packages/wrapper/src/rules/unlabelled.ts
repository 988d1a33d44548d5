// What the regions that nobody labelled say of a rule: whether it holds on them, and in the place where the examples stood.
import { likenessTo, type Profile, profileOf, valueKey } from '@ternary/values';
import { maxBy, meanOf, spread, sumOf } from '../collections.js';
import type { Region } from '../view/parsed-page.js';
import { exposureOf } from '../view/prominence.js';
import type { CandidateRule } from './committee.js';
import { isAnothers, type Place, placeLikeness, placeOf } from './place.js';
import type { Sample } from './sample.js';

const REGIONS_TRIED = 24;
/** A rule's weight goes with the share of regions where it holds, to this power: a field may well be optional. */
const BY_SHARE = 0.3;
/** What a rule keeps of its weight if it always finds something in another place, unlike values, or the examples' own. */
const KEPT = { stray: 0.15, unlike: 0.5, constant: 0.6 };
/** What a find counts for that is the example again, in a menu or a sidebar: those are the same on every page. */
const FIXTURE = 0.3;
const OUTSIDE_HOLDER = 0.3;
const HARDLY_EVER = 0.1;
/** A find is in the examples' place from this likeness on. */
const IN_PLACE = 0.5;
/** Below this likeness, it is plainly another thing. */
const ELSEWHERE = 0.1;
/** A rule is kept from a committee if it strays on this share of the regions more than the best, or holds on less of the best's. */
const BESIDE_BEST = { strays: 0.15, holds: 1 / 3, kept: 0.3 };

/** A value, or an item of a list, that a rule found. Records have no text. */
export interface Sighting {
  readonly at: Region;
  readonly text?: string;
}

/** How a rule did on the unlabelled regions. */
export interface Showing {
  /** What its weight is multiplied by. */
  readonly factor: number;
  /** The regions where it found something in the examples' place. */
  readonly holds: ReadonlySet<Region>;
  /** The share of regions where it found something elsewhere. */
  readonly strays: number;
  /** The key of the first value that it found in each region. */
  readonly values: ReadonlyMap<Region, string>;
  /** The regions where what it found is plainly another thing. */
  readonly misled: readonly Region[];
  readonly isConstant: boolean;
}

interface Known {
  readonly examples: readonly { readonly region: Region }[];
  readonly lacking: readonly Region[];
}

const UNTRIED: Showing = { factor: 1, holds: new Set(), strays: 0, values: new Map(), misled: [], isConstant: false };

export class Unlabelled {
  readonly #sample: Sample;
  readonly #regions: readonly Region[];
  readonly #labelled: readonly Region[];
  readonly #values: ReadonlySet<string>;
  readonly #isList: boolean;
  readonly #holders: readonly string[];
  readonly #profile: Profile;
  readonly #likenesses = new Map<string, number>();
  readonly #places = new Map<Region, Map<string, Place>>();

  /** For a list, `holders` are the names of the elements that hold all its items in the examples. */
  constructor(sample: Sample, { examples, lacking }: Known, values: readonly string[], holders?: readonly string[]) {
    const labelled = examples.map(({ region }) => region);
    const known = new Set([...labelled, ...lacking]);
    this.#regions = spread(
      sample.regions.filter((region) => !known.has(region)),
      REGIONS_TRIED,
    );
    this.#sample = sample;
    this.#labelled = labelled;
    this.#isList = holders !== undefined;
    this.#holders = holders ?? [];
    this.#values = new Set(values.map(valueKey));
    this.#profile = profileOf(values);
  }

  get regions(): readonly Region[] {
    return this.#regions;
  }

  get count(): number {
    return this.#regions.length;
  }

  try(findIn: (region: Region) => readonly Sighting[]): Showing {
    const { length } = this.#regions;
    if (!length) return UNTRIED;
    const examples = this.#labelled.map((region) => ({ region, found: findIn(region) }));
    const places = [...new Set(spread(examples, 8).flatMap(({ region, found }) => this.#placesOf(region, found)))];
    const fitOf = (found: Place) => Math.max(0, ...places.map((place) => placeLikeness(place, found)));
    const sighted = this.#regions
      .map((region) => ({ region, found: findIn(region) }))
      .filter(({ found }) => found.length);
    // A menu's entry for the page's own section is the example again on some pages, but not on most.
    const mayBeFixed =
      meanOf(sighted, ({ found }) => this.#isFixture(found)) > 0.5 ||
      !examples.every(({ found }) => this.#isFixture(found));
    // Where a page lacks the field, a rule that counts elements finds the next one: a button, or a caption.
    const isFixed = (found: readonly Sighting[]) => found.every(({ at }) => this.#sample.isFixed(at));
    const isData = !examples.some(({ found }) => found.length > 0 && isFixed(found));
    // A menu is the same on every page, and still says which section each is in.
    const isSection = places.length > 0 && places.every((place) => place.isSection);
    const firsts = examples.flatMap(({ found }) => found.slice(0, 1).map(({ at }) => at));
    const finds = sighted.map(({ region, found }) => {
      const fit = this.#fitOf(region, found, fitOf);
      if (isSection) return { region, found, fit };
      const isOther = (isData && isFixed(found)) || isAnothers(this.#sample, found[0].at, firsts);
      return { region, found, fit: isOther ? 0 : fit * (mayBeFixed && this.#isFixture(found) ? FIXTURE : 1) };
    });
    const texts = finds.flatMap(({ found }) => found.flatMap(({ text }) => text ?? []));
    // A rule that finds nothing has shown no other value either.
    const isConstant =
      this.#values.size > 0 && meanOf(texts, (text) => !this.#values.has(valueKey(text))) <= HARDLY_EVER;
    const held = sumOf(finds, ({ fit }) => fit);
    const holds = new Set(finds.flatMap(({ region, fit }) => (fit >= IN_PLACE ? [region] : [])));
    return {
      factor:
        ((held + 1) / (length + 1)) ** BY_SHARE *
        KEPT.stray ** ((finds.length - held) / (length + 1)) *
        KEPT.unlike ** meanOf(texts, (text) => 1 - this.#likenessOf(text)) *
        (isConstant ? KEPT.constant ** (length / (length + 1)) : 1),
      holds,
      strays: (finds.length - holds.size) / length,
      values: new Map(finds.map(({ region, found: [{ text = '' }] }) => [region, valueKey(text)])),
      misled: finds.flatMap(({ region, fit }) => (fit < ELSEWHERE ? region : [])),
      isConstant,
    };
  }

  /** One item from outside the list's holder spoils a list, as one tag does a post's categories. */
  #fitOf(region: Region, found: readonly Sighting[], fitOf: (place: Place) => number): number {
    const places = this.#placesOf(region, found);
    const isHeld = ({ names }: Place) => names.some((own) => own.some((name) => this.#holders.includes(name)));
    return meanOf(places, fitOf) * (this.#holders.length && !places.every(isHeld) ? OUTSIDE_HOLDER : 1);
  }

  #isFixture(found: readonly Sighting[]): boolean {
    return found.every(({ at, text = '' }) => this.#values.has(valueKey(text)) && exposureOf(at.page, at.from) < 1);
  }

  #likenessOf(text: string): number {
    const likeness = this.#likenesses.get(text) ?? likenessTo(this.#profile, text);
    this.#likenesses.set(text, likeness);
    return likeness;
  }

  /** The items of a list are all under its label, and may be any number. */
  #placesOf(region: Region, found: readonly Sighting[]): Place[] {
    const places = found.map(({ at }) => this.#placeOf(region, at));
    if (!this.#isList || !places.length) return places;
    const [{ label, isLabelShared }] = places;
    return places.map((place) => ({
      ...place,
      label,
      isLabelShared,
      texts: 1,
      followsLike: false,
      precedesLike: false,
      isSection: false,
    }));
  }

  #placeOf(region: Region, at: Region): Place {
    const known = this.#places.get(region) ?? new Map<string, Place>();
    const isEmbedded = at.page !== region.page;
    const key = `${at.from} ${at.to} ${isEmbedded && at.page.tokens.length}`;
    const place = known.get(key) ?? placeOf(this.#sample, isEmbedded ? at.page.whole : region, at);
    this.#places.set(region, known.set(key, place));
    return place;
  }
}

/**
 * Sets each rule beside the best. One that does much worse on the unlabelled regions would outvote it there, together with its
 * like; and where one is silent though the best is not, its silence says little.
 */
export function besideBest<R>(candidates: readonly (CandidateRule<R> & { showing: Showing })[]): CandidateRule<R>[] {
  const best = maxBy(candidates, ({ weight }) => weight)?.showing;
  if (!best || best === UNTRIED) return [...candidates];
  return candidates.map(({ showing, ...candidate }) => {
    const holds = best.holds.size ? meanOf([...best.holds], (region) => showing.holds.has(region)) : 1;
    const isWorse =
      showing.strays > best.strays + BESIDE_BEST.strays ||
      showing.misled.some((region) => !best.misled.includes(region)) ||
      holds < BESIDE_BEST.holds ||
      (showing.isConstant && !best.isConstant);
    return { ...candidate, holds, weight: candidate.weight * (isWorse ? BESIDE_BEST.kept : 1) };
  });
}
