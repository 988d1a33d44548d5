// The candidates of a region, with the evidence for each being one field's value.

import { byObject, countBelow } from '@ternary/page/internal';
import { valueKey } from '@ternary/values';
import { countOf, groupBy, sumOf } from '../collections.js';
import type { Cues, Field, ListRule, ValueRule } from '../format.js';
import { FAMILIAR, type TemplateMatch } from '../run/familiarity.js';
import { findRecords, findValues } from '../run/list.js';
import { spotText } from '../run/read.js';
import { findValue } from '../run/value.js';
import { labelStem, labelStemAt } from '../view/labels.js';
import type { Region } from '../view/parsed-page.js';
import { spotOf } from '../view/spot.js';
import { BackdropIndex } from './backdrop.js';
import { type KindRater, kindRatersIn } from './by-kind.js';
import {
  addressCandidates,
  asList,
  type Candidate,
  type IsNear,
  listCandidates,
  valueCandidates,
} from './candidates.js';
import { type Entry, type Rated, rank, rate, type Weights } from './choose.js';
import {
  affinity,
  type Described,
  evidenceAmong,
  evidenceFor,
  evidenceOf,
  type Keyed,
  quickFeaturesOf,
  quickScoreOf,
  stretchesOf,
  type Target,
  targetOf,
} from './evidence.js';
import { describe, type Piece } from './finding.js';
import { WEIGHTS } from './weights.js';

export type Sought = Extract<Field, { rules: unknown }> & { readonly cues: Cues };

type Kind = 'values' | 'lists' | 'phrases' | 'href' | 'src';

/** A list that had fewer items than e to this power may also stand as one value, or in one phrase. */
const SHORT_LIST = 1.2;

/** In texts, on each side of a field. Where a page has all of its template, a value has not gone far. */
const VICINITY = { usual: 60, intact: 15 };

/** A page has thousands of candidates. So many are weighed in full for each field. */
const SHORTLIST = 100;
/** So is any with this chance by the model of the field's kind. */
const LIKELY_OF_KIND = 0.3;

const weightsFor = ({ type }: Field): Weights => (type === 'value' ? WEIGHTS.value : WEIGHTS.list);

/** The attribute that a field of links or images is. */
export function addressOf({ rules: [{ attribute }] }: Extract<Field, { rules: unknown }>): 'href' | 'src' | undefined {
  return attribute === 'href' || attribute === 'src' ? attribute : undefined;
}

export function candidatesIn(region: Region, kind: Exclude<Kind, 'phrases'>, isNear: IsNear = () => true): Candidate[] {
  return kind === 'values'
    ? valueCandidates(region, isNear)
    : kind === 'lists'
      ? listCandidates(region, isNear)
      : addressCandidates(region, kind);
}

export const isSought = (field: Field): field is Sought => 'cues' in field && field.cues !== undefined;

const keyOfPiece = byObject(({ text }: Piece) => valueKey(text) || text);

export const keyOf = (pieces: readonly Piece[]): string =>
  pieces.length === 1 ? keyOfPiece(pieces[0]) : pieces.map(keyOfPiece).join('\n');

/** What some of a field's rules find in a region. */
export function findingOf(
  field: Extract<Field, { rules: unknown }>,
  rules: readonly (ValueRule | ListRule)[],
  region: Region,
): Candidate | undefined {
  const pieceOf = (text: string, at: Region): Piece => {
    const attribute = addressOf(field);
    if (attribute && at.page === region.page) return { text, at, attribute };
    const spot = at.page === region.page ? spotOf(at) : undefined;
    const shown = spot && at.page.ancestors(at.from).every((up) => at.page.tokens.name(up) !== 'head');
    return shown ? { text, at: { page: at.page, from: spot.first, to: spot.last + 1 } } : { text };
  };
  if (field.type === 'value') {
    const { found } = findValue({ ...field, rules: rules as ValueRule[] }, region);
    return found ? { pieces: [pieceOf(found.text, found.at)] } : undefined;
  }
  if (field.type === 'values') {
    const { found } = findValues({ ...field, rules: rules as ListRule[] }, region);
    return found ? { pieces: found.map(({ text, at }) => pieceOf(text, at)) } : undefined;
  }
  const items = findRecords(rules as ListRule[], region).found?.filter(spotOf) ?? [];
  return items.length
    ? {
        items,
        pieces: items.map((at) => pieceOf(spotText(at.page, spotOf(at) ?? { first: at.from, last: at.from }), at)),
      }
    : undefined;
}

/** Whether a candidate is one of the template's other labels, or is a short text right under one. */
function isNeighbours({ neighbours }: Cues, { pieces: [{ at, text }], description }: Described): boolean {
  if (!at || !neighbours.length) return false;
  const before = at.page.textBefore(at.from);
  const under = description.labelled && before >= 0 && text.length < 80;
  return neighbours.includes(labelStem(text)) || (under && neighbours.includes(labelStemAt(at.page, before)));
}

function keyed(candidates: readonly Candidate[]): Keyed[] {
  const keys = candidates.map(({ pieces }) => keyOf(pieces));
  const copies = countOf(keys);
  return candidates.map(({ pieces, cut, items }, nth) => ({
    pieces,
    cut,
    items,
    key: keys[nth],
    copies: copies.get(keys[nth]) ?? 1,
    stretches: stretchesOf(pieces),
    quick: undefined,
  }));
}

/** Where another field is thought to stand. */
interface Neighbour {
  readonly field: Sought;
  readonly stretches: readonly Region[];
  readonly probability: number;
}

/** One region's candidates, described once for all the fields that are sought in it. */
export class CandidateScorer {
  readonly #region: Region;
  readonly #fields: readonly Sought[];
  readonly #familiarity: number;
  readonly #backdrop: BackdropIndex;
  readonly #kindRaterOf: (field: Field) => KindRater;
  readonly #candidates: Partial<Record<Kind, Keyed[]>> = {};
  readonly #descriptions = new Map<Keyed, Described>();
  readonly #affinities = new Map<Described, number[]>();
  readonly #alone = new Map<Sought, Entry[]>();
  readonly #targets = new Map<Sought, Target>();
  #neighbours: Neighbour[] | undefined;

  constructor(region: Region, fields: readonly Field[], { template, familiarity }: TemplateMatch) {
    this.#region = region;
    this.#backdrop = new BackdropIndex(region.page, template.backdrop);
    this.#fields = fields.filter(isSought);
    this.#familiarity = familiarity;
    // In a design that has not changed, another date is not the date that is gone.
    this.#kindRaterOf = kindRatersIn(region, familiarity < FAMILIAR ? this.#fields : []);
  }

  rated(field: Sought): Rated[] {
    return rate(this.entriesFor(field), weightsFor(field));
  }

  /** Each field is first sought alone, and then again by where the others came out. */
  entriesFor(field: Sought): Entry[] {
    this.#neighbours ??= this.#fields.map((each) => this.#neighbour(each));
    const others = this.#neighbours.filter((other) => other.field !== field && other.stretches.length);
    const found = others.map(({ field: { cues }, stretches, probability }) => ({ cues, stretches, probability }));
    return this.#entriesAlone(field).map(({ candidate, evidence }) => ({
      candidate,
      evidence: Object.assign(evidence, evidenceAmong(field.cues, candidate, found)),
    }));
  }

  #neighbour(field: Sought): Neighbour {
    const best =
      this.#familiarity >= FAMILIAR
        ? { candidate: findingOf(field, field.rules, this.#region), probability: this.#familiarity }
        : rank(rate(this.#entriesAlone(field), weightsFor(field))).at(0);
    return {
      field,
      stretches: best?.candidate?.pieces.flatMap(({ at, attribute }) => (attribute ? [] : (at ?? []))) ?? [],
      probability: best?.probability ?? 0,
    };
  }

  #entriesAlone(field: Sought): Entry[] {
    const known = this.#alone.get(field);
    if (known) return known;
    const rules = [...field.rules, ...(field.reserve ?? [])];
    const finds = rules.flatMap((rule, nth) => {
      const candidate = findingOf(field, [rule], this.#region);
      const trust = nth < field.rules.length ? rule.weight : 0;
      return candidate ? [{ candidate, key: keyOf(candidate.pieces), trust, resilience: rule.resilience ?? 0 }] : [];
    });
    const byKey = groupBy(finds, ({ key }) => key);
    const byKind = this.#kindRaterOf(field);
    const own = this.#shortlist(field, (key) => byKey.has(key) || byKind(key).ofKind >= LIKELY_OF_KIND);
    const keys = new Set(own.map(({ key }) => key));
    const added = keyed([...byKey].flatMap(([key, [{ candidate }]]) => (keys.has(key) ? [] : [candidate])));
    const trust = sumOf(rules.slice(0, field.rules.length), (rule) => rule.weight);
    const resilience = Math.max(
      1,
      sumOf(rules, (rule) => rule.resilience ?? 0),
    );
    const all = [...own, ...added]
      .map((each) => this.#described(each))
      .filter((candidate) => field.type === 'records' || !isNeighbours(field.cues, candidate));
    const entries = all.map((candidate) => {
      const agreeing = byKey.get(candidate.key) ?? [];
      const votes = {
        trusted: Math.sqrt(sumOf(agreeing, (find) => find.trust) / trust),
        resilient: Math.sqrt(sumOf(agreeing, (find) => find.resilience) / resilience),
        familiarity: this.#familiarity,
        byKind: byKind(candidate.key),
      };
      return {
        candidate,
        evidence: evidenceFor(this.#targetOf(field), candidate, votes, this.#rival(field, candidate)),
      };
    });
    this.#alone.set(field, entries);
    return entries;
  }

  /** The most promising candidates and those that are vouched for, in the order of the page. */
  #shortlist(field: Sought, isVouchedFor: (key: string) => boolean): Keyed[] {
    const all = this.#candidatesFor(field);
    if (all.length <= SHORTLIST) return all;
    const weights = weightsFor(field);
    const target = this.#targetOf(field);
    const scores = new Float64Array(all.map((each) => quickScoreOf(target, this.#region, each, weights)));
    const least = scores.toSorted()[all.length - SHORTLIST];
    return all.filter(({ key }, nth) => scores[nth] >= least || isVouchedFor(key));
  }

  #candidatesFor(field: Sought): Keyed[] {
    const { type, cues } = field;
    if (type === 'value') return this.#candidatesOf(addressOf(field) ?? 'values');
    const lists = this.#candidatesOf('lists');
    if (type === 'records') return lists.filter(({ items }) => items);
    return (cues.traits.count ?? 0) > SHORT_LIST
      ? lists
      : [...lists, ...this.#candidatesOf('values'), ...this.#candidatesOf('phrases')];
  }

  #candidatesOf(kind: Kind): Keyed[] {
    const region = this.#region;
    this.#candidates[kind] ??= keyed(
      kind === 'phrases'
        ? this.#candidatesOf('values').flatMap(asList)
        : candidatesIn(region, kind, this.#vicinity(kind)),
    );
    return this.#candidates[kind];
  }

  /** A page that is still familiar has kept its layout, so a field is near the others, if it is there at all. */
  #vicinity(kind: Kind): IsNear | undefined {
    const { page } = this.#region;
    if (this.#familiarity < FAMILIAR || this.#region !== page.whole) return undefined;
    const anchors = (this.#neighbours ?? []).flatMap(({ stretches }) => stretches);
    if (anchors.length === 0) return undefined;
    const reach = this.#familiarity === 1 && kind !== 'lists' ? VICINITY.intact : VICINITY.usual;
    const near = new Uint8Array(page.tokens.length);
    for (const { from, to } of anchors) {
      const [first, last] = [countBelow(page.texts, from) - reach, countBelow(page.texts, to) + reach];
      near.fill(1, page.texts[first] ?? 0, page.texts[last] ?? near.length);
    }
    return (at) => near[at] === 1;
  }

  #targetOf(field: Sought): Target {
    const target = this.#targets.get(field) ?? targetOf(field.name, field.cues, this.#region);
    this.#targets.set(field, target);
    return target;
  }

  #described(candidate: Keyed): Described {
    const known = this.#descriptions.get(candidate);
    if (known) return known;
    const { pieces, cut, items, key, copies, stretches } = candidate;
    const quick = quickFeaturesOf(this.#region, candidate);
    const description = describe(this.#region, pieces, quick);
    const plain = evidenceOf(this.#region, candidate, this.#backdrop);
    const described = { pieces, cut, items, key, copies, stretches, quick, description, plain };
    this.#descriptions.set(candidate, described);
    return described;
  }

  #rival(field: Sought, candidate: Described): number {
    const all =
      this.#affinities.get(candidate) ?? this.#fields.map((each) => affinity(this.#targetOf(each), candidate));
    this.#affinities.set(candidate, all);
    return all.reduce((highest, each, nth) => (this.#fields[nth] === field ? highest : Math.max(highest, each)), 0);
  }
}
