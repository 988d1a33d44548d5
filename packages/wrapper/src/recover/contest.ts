// The candidates of a region, with the evidence for each being one field's value.
import { findRecords, findValues } from '../apply/list.js';
import { findValue } from '../apply/value.js';
import { countOf, groupBy, sumOf } from '../collections.js';
import type { Cues, Field, ListRule, ValueRule } from '../format.js';
import type { Region } from '../page/parsed-page.js';
import { fold } from '../page/words.js';
import { spotOf, spotText } from '../rules/spot.js';
import { type Candidate, listCandidates, valueCandidates } from './candidates.js';
import { affinity, type Described, type Evidence, evidenceFor } from './evidence.js';
import { describe, type Piece } from './finding.js';

export type Sought = Extract<Field, { rules: unknown }> & { readonly cues: Cues };

export interface Entry {
  readonly candidate: Described;
  readonly evidence: Evidence;
}

export const isSought = (field: Field): field is Sought => 'cues' in field && field.cues !== undefined;

export const keyOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => fold(text) || text).join('\n');

/** What some of a field's rules find in a region. */
export function findingOf(
  field: Extract<Field, { rules: unknown }>,
  rules: readonly (ValueRule | ListRule)[],
  region: Region,
): Candidate | undefined {
  const pieceOf = (text: string, at: Region): Piece => {
    const spot = at.page === region.page ? spotOf(at) : undefined;
    const shown = spot && at.page.ancestors(at.from).every((up) => at.page.tokens.name(up) !== 'head');
    return shown ? { text, at: { page: at.page, from: spot.first, to: spot.last + 1 } } : { text };
  };
  if (field.type === 'value') {
    const { found } = findValue({ ...field, rules: rules as ValueRule[] }, region);
    return found ? { pieces: [pieceOf(found.text, found.at)] } : undefined;
  }
  if (field.type === 'values') {
    const { found } = findValues(rules as ListRule[], region);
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

/** One region's candidates, described once for all the fields that are sought in it. */
export class Contest {
  readonly #region: Region;
  readonly #fields: readonly Sought[];
  readonly #familiarity: number;
  readonly #candidates: { value?: Described[]; list?: Described[] } = {};
  readonly #affinities = new Map<Described, number[]>();

  constructor(region: Region, fields: readonly Field[], familiarity: number) {
    this.#region = region;
    this.#fields = fields.filter(isSought);
    this.#familiarity = familiarity;
  }

  entriesFor(field: Sought): Entry[] {
    const rules = [...field.rules, ...(field.reserve ?? [])];
    const finds = rules.flatMap((rule, nth) => {
      const candidate = findingOf(field, [rule], this.#region);
      return candidate
        ? [
            {
              candidate,
              key: keyOf(candidate.pieces),
              trust: nth < field.rules.length ? rule.weight : 0,
              resilience: rule.resilience ?? 0,
            },
          ]
        : [];
    });
    const byKey = groupBy(finds, ({ key }) => key);
    const own = this.#candidatesOf(field.type === 'value' ? 'value' : 'list').filter(
      ({ items }) => items || field.type !== 'records',
    );
    const known = new Set(own.map(({ key }) => key));
    const added = [...byKey].flatMap(([key, [{ candidate }]]) => (known.has(key) ? [] : this.#described([candidate])));
    const [trust, resilience] = [
      sumOf(rules.slice(0, field.rules.length), (rule) => rule.weight),
      sumOf(rules, (rule) => rule.resilience ?? 0),
    ];
    return [...own, ...added].map((candidate) => {
      const agreeing = byKey.get(candidate.key) ?? [];
      const votes = {
        trusted: Math.sqrt(sumOf(agreeing, (find) => find.trust) / trust),
        resilient: Math.sqrt(sumOf(agreeing, (find) => find.resilience) / Math.max(1, resilience)),
        familiarity: this.#familiarity,
      };
      return {
        candidate,
        evidence: evidenceFor(field.cues, this.#region, candidate, votes, this.#rival(field, candidate)),
      };
    });
  }

  #candidatesOf(kind: 'value' | 'list'): Described[] {
    this.#candidates[kind] ??= this.#described(
      kind === 'value' ? valueCandidates(this.#region) : listCandidates(this.#region),
    );
    return this.#candidates[kind];
  }

  #described(candidates: readonly Candidate[]): Described[] {
    const keys = candidates.map(({ pieces }) => keyOf(pieces));
    const copies = countOf(keys);
    return candidates.map((candidate, nth) => ({
      ...candidate,
      key: keys[nth],
      copies: copies.get(keys[nth]) ?? 1,
      description: describe(this.#region, candidate.pieces),
    }));
  }

  #rival(field: Sought, candidate: Described): number {
    const all =
      this.#affinities.get(candidate) ?? this.#fields.map(({ cues }) => affinity(cues, this.#region, candidate));
    this.#affinities.set(candidate, all);
    return Math.max(0, ...all.filter((_, nth) => this.#fields[nth] !== field));
  }
}
