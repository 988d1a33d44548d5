// Learning, extracting and repairing on pages that come with the request. Nothing is stored.
import { typeTable } from '@ternary/export';
import { type Arrival, extractPages, fetchOnePage, learnWrapper, repairWrapper } from '@ternary/pipeline';
import { extract as extractFrom, type Repair } from '@ternary/wrapper';
import type { FieldShape, GivenPage, Notice, Result, Wrapper } from '../api/types.js';
import { Refusal, withFlagNames } from '../refusal.js';
import type { Context } from './context.js';
import { checkedWrapper, shapesOf } from './views.js';

/** Enough to see what the fields are. */
const PREVIEWED_PAGES = 3;

interface Given {
  readonly pages: readonly GivenPage[];
}

export interface Learnt {
  readonly wrapper: Wrapper;
  readonly fields: readonly FieldShape[];
  readonly warnings: readonly Notice[];
  readonly preview: readonly Result[];
}

/** One after another, so that a request cannot flood a site. */
function arrivalsOf({ pages }: Given, context: Context): Promise<Arrival[]> {
  const urls = pages.flatMap(({ content, url }) => (content === undefined && url ? url : []));
  return context.withFetcher(urls, false, async (fetcher) => {
    const arrivals: Arrival[] = [];
    for (const [nth, { content, url = '', source, examples }] of pages.entries()) {
      const arrival: Arrival =
        content === undefined
          ? await fetchOnePage(url, { fetcher })
          : { type: 'page', page: { content, url: url || undefined, source: url || `pages[${nth}]` } };
      if (arrival.type !== 'page' && arrival.reason === 'private-address')
        throw new Refusal(403, arrival.reason, arrival.message);
      arrivals.push(
        arrival.type === 'page'
          ? { ...arrival, page: { ...arrival.page, source: source ?? arrival.page.source, examples } }
          : { ...arrival, source: source ?? arrival.source },
      );
    }
    return arrivals;
  });
}

function noter(warnings: Notice[]): (warning: Notice) => void {
  return (warning) => warnings.push({ ...warning, message: withFlagNames(warning.message) });
}

export async function learn(
  request: Given & { addTo?: Wrapper; allColumns?: boolean },
  context: Context,
): Promise<Learnt> {
  const warnings: Notice[] = [];
  const { wrapper, pages } = await learnWrapper(await arrivalsOf(request, context), {
    ...context.limits,
    addTo: request.addTo && checkedWrapper(request.addTo),
    allColumns: request.allColumns,
    hasExamples: request.pages.some(({ examples }) => examples),
    onWarning: noter(warnings),
  }).catch((error) => {
    // An error has no place for warnings, and only they say why the pages were left out.
    const isUnexplained =
      error.code === 'no-pages' && warnings.length > 0 && !error.message.includes(warnings[0].message);
    throw isUnexplained ? new Refusal(422, error.code, `${error.message} ${warnings[0].message}`) : error;
  });
  const preview = pages.slice(0, PREVIEWED_PAGES).map((page) => extractFrom(wrapper, page, context.limits));
  return { wrapper, fields: shapesOf(wrapper.fields), warnings, preview };
}

export async function extract(
  request: Given & { wrapper: Wrapper; minConfidence?: number; typed?: boolean; locale?: string },
  context: Context,
): Promise<{ results: Result[] }> {
  const wrapper = checkedWrapper(request.wrapper);
  const options = { ...context.limits, minConfidence: request.minConfidence };
  const extractions = [];
  for await (const each of extractPages(wrapper, await arrivalsOf(request, context), options)) extractions.push(each);
  const results = extractions.map(({ result }) => ({
    ...result,
    warnings: result.warnings.map((warning) => ({ ...warning, message: withFlagNames(warning.message) })),
  }));
  const { locale, typed = locale !== undefined } = request;
  return { results: typed ? results.map(typeTable(wrapper, extractions, locale).type) : results };
}

export async function repair(
  request: Given & { wrapper: Wrapper },
  context: Context,
): Promise<Repair & { warnings: Notice[] }> {
  const warnings: Notice[] = [];
  const options = { ...context.limits, onWarning: noter(warnings) };
  return {
    ...(await repairWrapper(checkedWrapper(request.wrapper), await arrivalsOf(request, context), options)),
    warnings,
  };
}
