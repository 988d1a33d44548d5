// How likely each option is. A piece of evidence weighs the sum of its weights in a few scopes: all fields, a shape, a kind.
import { parseWeights } from '@ternary/page/internal';
import type { Sought } from '../candidates/candidate.js';
import type { Option } from './option.js';
import { PAGES } from './page-weights.js';
import { PRESENCE } from './presence-weights.js';
import { FIELDS } from './weights.js';

/** The evidence of there being no value. */
export const NONE = 'none';

/** What the names of a field's weights start with. */
export function scopesOf({ shape, field: { kind } }: Sought): string[] {
  return ['', `${shape}/`, ...(kind ? [`${kind}#`] : [])];
}

type Picks = readonly (Option | null | undefined)[];

export interface Model {
  /** Each option's probability, and last that of none. */
  chancesOf(scopes: readonly string[], options: readonly Pick<Option, 'evidence'>[]): number[];
  /** How often a choice with this chance was right on other sites. */
  calibrated(chance: number, picks: Picks): number;
}

export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}

/** What a choice's log odds are a sum of, by the names of their weights. */
export function groundsOf(chance: number, picks: Picks): [name: string, value: number][] {
  const bounded = Math.min(0.999, Math.max(0.001, chance));
  return [
    ['sure!base', 1],
    ['sure!odds', Math.log(bounded / (1 - bounded))],
    ['sure!unnamed', Number(picks.every((pick) => !pick || pick.isUnnamed))],
    ['sure!voted', Number(picks.filter(Boolean).length > 1)],
  ];
}

export function modelOf(source: string): Model {
  const weights = parseWeights(source);
  const byScope = new Map<string, [string, number][]>();
  for (const [name, weight] of weights) {
    const scope = /^\w+[/#]/.exec(name)?.[0] ?? '';
    if (!byScope.has(scope)) byScope.set(scope, []);
    byScope.get(scope)?.push([name.slice(scope.length), weight]);
  }
  const known = new Map<string, Map<string, number>>();
  const summed = (scopes: readonly string[]) => {
    const sums = known.get(scopes.join()) ?? new Map<string, number>();
    if (sums.size === 0)
      for (const [name, weight] of scopes.flatMap((scope) => byScope.get(scope) ?? []))
        sums.set(name, (sums.get(name) ?? 0) + weight);
    known.set(scopes.join(), sums);
    return sums;
  };
  return {
    chancesOf(scopes, options) {
      const sums = summed(scopes);
      const scores = [...options, { evidence: [NONE] }].map(({ evidence }) => {
        let score = 0;
        for (let nth = 0; nth < evidence.length; nth++) score += sums.get(evidence[nth]) ?? 0;
        return score;
      });
      return softmax(scores);
    },
    calibrated(chance, picks) {
      const odds = groundsOf(chance, picks).reduce((sum, [name, value]) => sum + (weights.get(name) ?? 0) * value, 0);
      return softmax([odds, 0])[0];
    },
  };
}

function lazily(source: string): () => Model {
  let model: Model | undefined;
  return () => {
    model ??= modelOf(source);
    return model;
  };
}

/** Which option is a field's value. */
export const fieldModel: () => Model = lazily(FIELDS);
/** Whether a page is of a schema's kind. */
export const pageModel: () => Model = lazily(PAGES);
/** Whether pages have a kind that nobody asked for. */
export const presenceModel: () => Model = lazily(PRESENCE);
