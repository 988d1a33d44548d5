import { groupByTemplate } from '@ternary/learner';
import { extract, type LearnOptions, learn, type Wrapper, WrapperError } from '@ternary/wrapper';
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

/**
 * Groups the pages by template and learns each group: from its examples if it has some, and then it comes first.
 * Every page ends in one template or one leftover.
 */
export function learnTemplates(
  collected: readonly CollectedPage[],
  options: LearnOptions,
  onProgress?: (progress: Progress) => void,
): { templates: Template[]; leftovers: Leftover[] } {
  const all = groupByTemplate(collected.map(({ fingerprint }) => fingerprint)).map((group) =>
    group.toSorted((a, b) => a - b).map((index) => collected[index].page),
  );
  const taught = bySameFields(all.filter((pages) => pages.some(hasExamples)));
  const groups = all.filter((pages) => !pages.some(hasExamples));
  // Among other pages, a lone one is a home or contact page whose "list" would be a menu.
  const worthLearning = (pages: readonly SourcedPage[]) => pages.length > 1 || collected.length === 1;
  const learnable = [...taught, ...groups.filter(worthLearning)];
  const templates: Template[] = [];
  const leftovers: Leftover[] = [];
  for (const [done, pages] of learnable.entries()) {
    onProgress?.({ stage: 'learn', done, total: learnable.length });
    const outcome = learnGroup(pages, options);
    if ('wrapper' in outcome) templates.push(outcome);
    else leftovers.push(outcome);
    // Tables of other pages would hide that the one that was asked for is missing.
    if (done === taught.length - 1 && templates.length === 0) throw noTablesError(collected.length, leftovers);
  }
  if (templates.length === 0) throw noTablesError(collected.length, leftovers);
  const lonePages = groups
    .filter((pages) => !worthLearning(pages))
    .flat()
    .filter((page) => {
      // Grouping is strict, and a taught wrapper that has no doubts about a page knows better.
      const home = templates.find(
        ({ wrapper, pages }) => pages.some(hasExamples) && extract(wrapper, page, options).status === 'ok',
      );
      if (home) home.pages = [...home.pages, page];
      return !home;
    });
  leftovers.push({ pages: lonePages, code: 'lone-page', message: 'No other page has the same template.' });
  return { templates, leftovers };
}

function hasExamples({ examples }: SourcedPage): boolean {
  return examples !== undefined;
}

/** Templates whose examples have the same fields are meant as one table. */
function bySameFields(groups: readonly SourcedPage[][]): SourcedPage[][] {
  const merged = new Map<string, SourcedPage[]>();
  for (const pages of groups) {
    const names = new Set(pages.flatMap(({ examples }) => Object.keys(examples ?? {})));
    const key = JSON.stringify([...names].sort());
    merged.set(key, [...(merged.get(key) ?? []), ...pages]);
  }
  return [...merged.values()];
}

function learnGroup(pages: readonly SourcedPage[], { onWarning, ...options }: LearnOptions): Template | Leftover {
  const labelled = pages.filter(hasExamples);
  const siblings = spread(
    pages.filter((page) => !hasExamples(page)),
    SAMPLE_PAGES,
  );
  try {
    // Without examples, whatever is wrong with a page shows in its result.
    const listening = labelled.length > 0 ? { ...options, onWarning } : options;
    return { wrapper: learn([...labelled, ...siblings], listening), pages };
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
