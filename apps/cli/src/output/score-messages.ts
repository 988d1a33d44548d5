// What an evaluation has to say beside its figures.

import type { SiteScore, Summary } from '@ternary/evaluation';
import { count } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';

/** A mean of several ratios can fall a rounding error short of a bound that it meets. */
const ROUNDING = 1e-9;

export interface Bounds {
  minF1?: number;
  minFieldF1?: number;
}

/** The limit behind a problem's code. */
const OPTIONS: Readonly<Record<string, string | undefined>> = {
  'over-budget': 'maxSteps',
  'too-many-steps': 'maxSteps',
  'page-too-large': 'maxBytes',
  'too-deep': 'maxDepth',
};

export function withEvalFlags(score: SiteScore): SiteScore {
  const problems = score.problems.map((each) => ({
    ...each,
    message: worded({ option: OPTIONS[each.code], ...each }),
  }));
  return { ...score, problems };
}

/** A line for each site that failed, was skipped or lost pages. What several methods share is said once. */
export function problemLines(summaries: readonly Summary[]): string[] {
  const methodsBy = new Map<string, string[]>();
  for (const { name, sites } of summaries) {
    for (const { site, status, problems } of sites.filter((each) => each.problems.length > 0)) {
      const [{ page, message }] = problems;
      const what = page ? `lost ${count(problems.length, 'page')} of ${site}, such as ${page}` : undefined;
      const line = `${what ?? (status === 'failed' ? `failed on ${site}` : `skipped ${site}`)}: ${message}`;
      methodsBy.set(line, [...(methodsBy.get(line) ?? []), name]);
    }
  }
  return [...methodsBy].map(([line, names]) => `${names.join(', ')} ${line}`);
}

export function noteLines(summaries: readonly Summary[]): string[] {
  const sites = summaries.flatMap((summary) => summary.sites);
  const notes = sites.flatMap(({ site, notes }) => notes.map((note) => `${site}: ${note}`));
  // An examples file may stop after two items of a list, and is easily taken for labels.
  const cut = sites.flatMap(({ site, fields }) =>
    fields
      .filter(
        ({ recall, wrong, cells }) => recall === 1 && wrong.length === cells && wrong.every(({ right }) => right === 2),
      )
      .map(({ field }) => `${site}: "${field}" has more items than the two in its labels. Label lists in full.`),
  );
  return [...new Set([...notes, ...cut])];
}

export function shortfalls(summaries: readonly Summary[], { minF1 = 0, minFieldF1 = 0 }: Bounds): string[] {
  // Rounded down, so that a figure never seems to meet the bound that it misses.
  const figure = (f1: number) => (Math.floor((f1 + ROUNDING) * 1000) / 1000).toFixed(3);
  return summaries.flatMap(({ name, f1, sites }) => [
    ...(f1 + ROUNDING < minF1 ? [`${name}: the mean F1 is ${figure(f1)}, under --min-f1 ${minF1}.`] : []),
    ...sites.flatMap(({ site, fields }) =>
      fields
        .filter((each) => each.f1 + ROUNDING < minFieldF1)
        .map(
          (each) =>
            `${name}: "${each.field}" of ${site} has F1 ${figure(each.f1)}, under --min-field-f1 ${minFieldF1}.`,
        ),
    ),
  ]);
}
