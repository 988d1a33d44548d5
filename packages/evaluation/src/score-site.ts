import type { Data } from '@ternary/wrapper';
import type { Extractor } from './algorithm.js';
import { EvaluationError } from './errors.js';
import { type FieldScore, scoreField } from './field-score.js';
import { exactKey, lenientKey, type Measures, meanOf } from './matching.js';
import { textsAt } from './paths.js';
import { type Method, planFor, type ScoreOptions, withoutLabels } from './plan.js';
import type { LabelledPage, LabelledSite } from './site.js';

export interface Problem {
  /** The error's own code, `too-few-pages`, `no-labels`, or `crashed` for an error that has none. */
  readonly code: string;
  readonly message: string;
  /** Set if only this page was lost. */
  readonly page?: string;
}

/** Its measures are the means over its fields. */
export interface SiteScore extends Measures {
  readonly site: string;
  /** A site that `failed` scores 0 on every field. One that is `skipped` has no fields, and so counts in no mean. */
  readonly status: 'scored' | 'failed' | 'skipped';
  readonly problems: readonly Problem[];
  /** What the labels' author should know, such as why a field is not scored. */
  readonly notes: readonly string[];
  readonly samplePages: number;
  readonly scoredPages: number;
  readonly learnMs: number;
  /** For all the scored pages, from their bytes. */
  readonly extractMs: number;
  readonly fields: readonly FieldScore[];
}

function problemOf(error: unknown): Problem {
  if (!(error instanceof Error)) return { code: 'crashed', message: String(error) };
  return { code: 'code' in error ? String(error.code) : 'crashed', message: error.message };
}

function skipped({ name }: LabelledSite, problem: Problem, notes: readonly string[] = []): SiteScore {
  const nothing = { samplePages: 0, scoredPages: 0, learnMs: 0, extractMs: 0, fields: [] };
  return { site: name, status: 'skipped', ...meanOf([]), problems: [problem], notes, ...nothing };
}

function timed<Outcome>(work: () => Outcome): [outcome: Outcome, ms: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** Scores one method on one site. Whatever the method throws becomes a problem of the site, or of one page. */
export function scoreSite(site: LabelledSite, method: Method, options: ScoreOptions = {}): SiteScore {
  if (options.samples !== undefined && !(Number.isInteger(options.samples) && options.samples > 0)) {
    throw new EvaluationError('invalid-argument', `samples is ${options.samples}, but must be a whole number above 0.`);
  }
  const plan = planFor(site, method, options);
  if (plan.shortage) return skipped(site, { code: 'too-few-pages', message: plan.shortage });

  const problems: Problem[] = [];
  const [extractor, learnMs] = timed((): Extractor | undefined => {
    try {
      return plan.learn();
    } catch (error) {
      problems.push(problemOf(error));
      return undefined;
    }
  });
  const read = (page: LabelledPage): Data => {
    try {
      return extractor?.(withoutLabels(page)) ?? {};
    } catch (error) {
      problems.push({ ...problemOf(error), page: page.source ?? page.url ?? 'a page' });
      return {};
    }
  };

  const keyOf = options.exact ? exactKey : lenientKey;
  const columns = plan.columns(read, keyOf);
  const [extracted, extractMs] = timed(() => plan.scored.map((page) => ({ page, data: read(page) })));
  const fields = plan.fields.flatMap((field) => {
    const score = scoreField(field.path, columns.get(field), extracted, keyOf);
    const labels = plan.scored.flatMap((page) => textsAt(page.labels, field.path));
    if (labels.some(keyOf)) return score;
    if (labels.some(exactKey)) {
      plan.notes.push(
        `"${score.field}" has no letters or digits, so it is scored only when punctuation counts (exact).`,
      );
      return [];
    }
    // With nothing to find, a field tells only if a finished wrapper makes up values for it.
    return typeof method === 'object' && score.wrong.length > 0 ? score : [];
  });
  if (fields.length === 0) {
    const message = 'The pages that are scored have no labelled value to compare with. Label their fields.';
    return skipped(site, { code: 'no-labels', message }, plan.notes);
  }
  return {
    site: site.name,
    status: extractor ? 'scored' : 'failed',
    ...meanOf(fields),
    problems,
    notes: plan.notes,
    samplePages: plan.samples.length,
    scoredPages: plan.scored.length,
    learnMs,
    extractMs,
    fields,
  };
}
