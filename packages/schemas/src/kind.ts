// A kind of field, and how the best of its candidates on a page is chosen.
import { parseWeights } from '@ternary/page/internal';
import type { Reading } from './reading.js';

export interface Finding {
  readonly value: string;
  /** From 0 to 1. */
  readonly confidence: number;
}

/** Undefined if the page has none. */
export type Kind = (reading: Reading) => Finding | undefined;

export interface Candidate {
  readonly value: string;
  /** The names of what is true of it. Each has a weight. */
  readonly evidence: Set<string>;
}

/** The weight of there being no value. */
export const NONE = 'none';
/** A page may have any number of dates or headings, and the wanted one is among its first. */
const MAX_CANDIDATES = 60;
/** A less likely candidate is not given at all. */
const LEAST_CONFIDENCE = 0.1;

/** A value that is found in several places is one candidate, with the evidence of them all. */
export class Candidates {
  readonly #byKey = new Map<string, Candidate>();

  get isFull(): boolean {
    return this.#byKey.size >= MAX_CANDIDATES;
  }

  get all(): Candidate[] {
    return [...this.#byKey.values()];
  }

  /** Where the page declares a value by this evidence, each other candidate has that against it. */
  markRivalsOf(declared: string): void {
    const { all } = this;
    if (all.some(({ evidence }) => evidence.has(declared)))
      for (const { evidence } of all) if (!evidence.has(declared)) evidence.add(`rivalOf:${declared}`);
  }

  /** The first spelling stays, unless it is one word, as a handle is. `place` counts only for the first that has one, or a value in every card would have all places. */
  add(key: string, value: string, evidence: readonly string[], place: readonly string[] = []): void {
    if (!key || (this.isFull && !this.#byKey.has(key))) return;
    const known = this.#byKey.get(key) ?? { value, evidence: new Set() };
    const candidate = value.includes(' ') && !known.value.includes(' ') ? { ...known, value } : known;
    this.#byKey.set(key, candidate);
    const placed = place.length === 0 ? [] : candidate.evidence.has('placed') ? ['placedAgain'] : ['placed', ...place];
    for (const name of [...evidence, ...placed]) candidate.evidence.add(name);
  }
}

/** Each candidate's probability, and last that of none. */
export function chancesOf(candidates: readonly Candidate[], weights: ReadonlyMap<string, number>): number[] {
  const scores = [...candidates.map(({ evidence }) => evidence), [NONE]].map((evidence) => {
    let score = 0;
    for (const name of evidence) score += weights.get(name) ?? 0;
    return score;
  });
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}

export function bestOf(candidates: readonly Candidate[], weights: ReadonlyMap<string, number>): Finding | undefined {
  const chances = chancesOf(candidates, weights).slice(0, -1);
  const confidence = Math.max(...chances);
  return confidence >= LEAST_CONFIDENCE
    ? { value: candidates[chances.indexOf(confidence)].value, confidence }
    : undefined;
}

/** `source` has the weights as the trainer writes them. */
export function trainedKind(candidatesOf: (reading: Reading) => Candidate[], source: string): Kind {
  let weights: Map<string, number> | undefined;
  return (reading) => {
    weights ??= parseWeights(source);
    return bestOf(candidatesOf(reading), weights);
  };
}
