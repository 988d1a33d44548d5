import { type Measures, meanOf, sum } from './matching.js';
import type { SiteScore } from './score-site.js';

/** One method over all sites. Its measures are the means over every field of every site, and its times are totals. */
export interface Summary extends Measures {
  readonly name: string;
  readonly learnMs: number;
  readonly extractMs: number;
  readonly sites: readonly SiteScore[];
}

export function summarize(name: string, sites: readonly SiteScore[]): Summary {
  return {
    name,
    ...meanOf(sites.flatMap(({ fields }) => fields)),
    learnMs: sum(sites.map(({ learnMs }) => learnMs)),
    extractMs: sum(sites.map(({ extractMs }) => extractMs)),
    sites,
  };
}

/** One site across methods. Each list of scores has an entry for each method, empty where that did not score it. */
export interface SiteComparison {
  readonly site: string;
  readonly scores: readonly (SiteScore | undefined)[];
  readonly fields: readonly { readonly field: string; readonly scores: readonly (Measures | undefined)[] }[];
}

export function sideBySide(summaries: readonly Summary[]): SiteComparison[] {
  const byName = summaries.map(
    ({ sites }) => new Map(sites.filter(({ status }) => status !== 'skipped').map((score) => [score.site, score])),
  );
  return [...new Set(byName.flatMap((sites) => [...sites.keys()]))].map((site) => {
    const scores = byName.map((sites) => sites.get(site));
    const names = new Set(scores.flatMap((score) => score?.fields.map(({ field }) => field) ?? []));
    const fields = [...names].map((field) => ({
      field,
      scores: scores.map((score) => score?.fields.find((each) => each.field === field)),
    }));
    return { site, scores, fields };
  });
}
