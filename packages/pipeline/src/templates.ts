import { groupByTemplate } from '@ternary/learner';
import { learn, type PageLimits, type Wrapper, WrapperError } from '@ternary/wrapper';
import type { Progress, SourcedPage } from './arrival.js';
import type { CollectedPage } from './collect.js';
import { PipelineError } from './error.js';

/** The wrapper learns from no more pages than this, so handing it more would only tokenize them again. */
const SAMPLE_PAGES = 24;

export interface Template {
  wrapper: Wrapper;
  pages: readonly SourcedPage[];
}

/** Pages for which there is no wrapper, and why. */
export interface Leftover {
  pages: readonly SourcedPage[];
  code: string;
  message: string;
}

/** Groups the pages by template and learns each group. Every page ends in one template or one leftover. */
export function learnTemplates(
  collected: readonly CollectedPage[],
  limits: PageLimits,
  onProgress?: (progress: Progress) => void,
): { templates: Template[]; leftovers: Leftover[] } {
  const groups = groupByTemplate(collected.map(({ fingerprint }) => fingerprint)).map((group) =>
    group.toSorted((a, b) => a - b).map((index) => collected[index].page),
  );
  // Among other pages, a lone one is a home or contact page whose "list" would be a menu.
  const worthLearning = (pages: readonly SourcedPage[]) => pages.length > 1 || collected.length === 1;
  const learnable = groups.filter(worthLearning);
  const templates: Template[] = [];
  const leftovers: Leftover[] = [];
  for (const [done, pages] of learnable.entries()) {
    onProgress?.({ stage: 'learn', done, total: learnable.length });
    const outcome = learnGroup(pages, limits);
    if ('wrapper' in outcome) templates.push(outcome);
    else leftovers.push(outcome);
  }
  if (templates.length === 0) throw noTablesError(collected.length, leftovers);
  const lonePages = groups.filter((pages) => !worthLearning(pages)).flat();
  leftovers.push({ pages: lonePages, code: 'lone-page', message: 'No other page has the same template.' });
  return { templates, leftovers };
}

function learnGroup(pages: readonly SourcedPage[], limits: PageLimits): Template | Leftover {
  try {
    return { wrapper: learn(spread(pages, SAMPLE_PAGES), limits), pages };
  } catch (error) {
    if (!(error instanceof WrapperError)) throw error;
    return { pages, code: error.code, message: error.message };
  }
}

/** At most `count` items at even steps, since neighbours in a site tend to be alike. */
function spread<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, step) => items[Math.floor((step * items.length) / count)]);
}

function noTablesError(pageCount: number, leftovers: readonly Leftover[]): PipelineError {
  const unrelated =
    `The ${pageCount} pages are unrelated: no two share a template, so there is nothing to compare. ` +
    'Give two or more pages of one kind, or a single page with a list on it.';
  return new PipelineError('no-tables', leftovers[0]?.message ?? unrelated);
}
