// Making a wrapper follow marks, and saying where it does not.
import {
  compareExamples,
  type Data,
  extract,
  type Field,
  type LearnWarning,
  learn,
  type Page,
  type PageLimits,
  unfollowed,
  type Wrapper,
} from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { isMakeshift, type Sides } from './makeshift.js';
import type { TaughtPage } from './taught.js';

interface Attempt {
  readonly wrapper: Wrapper;
  readonly warnings: LearnWarning[];
  readonly missed: readonly { page: Page; field: string }[];
}

const namesOf = ({ examples = {} }: Page) => Object.keys(examples);

/** The page without its marks of these fields. */
export function withoutFields<Each extends Page>(page: Each, fields: readonly string[]): Each {
  const examples = Object.entries(page.examples ?? {}).filter(([name]) => !fields.includes(name));
  return { ...page, examples: Object.fromEntries(examples) };
}

/** Each field of which `dataOf` follows a marked value on one page, and goes against the mark on another. */
function disputesIn<Each extends Page>(
  pages: readonly Each[],
  dataOf: (page: Each) => Data,
  limits: PageLimits,
): Map<string, Sides> {
  const judged = pages.map((page) => ({ page, marks: compareExamples(page, dataOf(page), limits) }));
  const disputes = new Map<string, Sides>();
  for (const field of new Set(pages.flatMap(namesOf))) {
    const [followed, against] = [true, false].map((agrees) =>
      judged.flatMap(({ page, marks }) =>
        marks.get(field)?.isOnPage && marks.get(field)?.agrees === agrees ? page : [],
      ),
    );
    if (against.length > 0 && followed.some(({ examples }) => hasValue(examples?.[field])))
      disputes.set(field, { followed, against });
  }
  return disputes;
}

/**
 * By page, the fields whose marks hold there alone, because the rules follow others: the rules of the mark's own time
 * or, if it is given, today's wrapper. New rules are not to be learnt from those in the first place.
 */
export function exceptionsIn(
  pages: readonly (Page & Pick<TaughtPage, 'id'> & Partial<Pick<TaughtPage, 'marks'>>)[],
  limits: PageLimits,
  today?: Wrapper,
): (id: number) => string[] {
  const ruledOn = ({ marks = [], examples }: (typeof pages)[number]) => {
    const ruled = marks.flatMap(({ field, ruled, isOutdated }) => (isOutdated ? [] : [[field, ruled]]));
    return { ...examples, ...Object.fromEntries(ruled) };
  };
  const disputes = new Map([
    ...disputesIn(pages, ruledOn, limits),
    ...(today ? disputesIn(pages, (page) => extract(today, page, limits).data, limits) : []),
  ]);
  return (id) => {
    const page = pages.find((each) => each.id === id);
    return [...disputes].flatMap(([field, { against }]) => (page && against.includes(page) ? field : []));
  };
}

/** Learns from `used`, and is judged by `all`. */
function attempt(
  wrapper: Wrapper,
  all: readonly Page[],
  used: readonly Page[],
  others: readonly Page[],
  limits: PageLimits,
): Attempt {
  const warnings: LearnWarning[] = [];
  // The table knows its marks better than the wrapper does: which were removed, and which are out of date.
  const isTaught = ({ name }: Field) => all.some((page) => namesOf(page).includes(name));
  const fields = wrapper.fields.map((field) => (isTaught(field) ? { ...field, taughtOn: undefined } : field));
  const taught = learn([...used.filter((page) => namesOf(page).length > 0), ...others], {
    ...limits,
    addTo: { ...wrapper, fields },
    // What the new rules alone miss, they may find together with the old; so that is checked afterwards.
    onWarning: (warning) =>
      ['other-template', 'example-not-reproduced'].includes(warning.code) || warnings.push(warning),
  });
  const missed = all.flatMap((page) =>
    unfollowed(page, extract(taught, page, limits).data, limits).flatMap((field) =>
      taught.fields.some(({ name }) => name === field) ? { page, field } : [],
    ),
  );
  return { wrapper: taught, warnings, missed };
}

/**
 * The wrapper with the examples of the `marked` pages added. `others` are of the same table, and choose among rules. Where no
 * sound rules follow all of a field's marks, it keeps its rules, unless more marks go against those than with them.
 */
export function addMarks(
  wrapper: Wrapper,
  marked: readonly Page[],
  others: readonly Page[],
  { maxBytes, maxDepth }: PageLimits,
): { wrapper: Wrapper; warnings: LearnWarning[] } {
  const [all, limits] = [marked.filter((page) => namesOf(page).length > 0), { maxBytes, maxDepth }];
  if (all.length === 0) return { wrapper, warnings: [] };
  const disputes = disputesIn(all, (page) => extract(wrapper, page, limits).data, limits);
  let [used, best] = [all, attempt(wrapper, all, all, others, limits)];
  const winners = new Map<string, readonly Page[]>();
  for (const [field, sides] of disputes) {
    const missesOf = ({ missed }: Attempt) => missed.filter((each) => each.field === field).length;
    const isUnsound = isMakeshift(field, [wrapper, best.wrapper], sides, others, limits);
    if (!isUnsound && missesOf(best) === 0) continue;
    const { followed, against } = sides;
    const [winning, losing] = against.length > followed.length ? [against, followed] : [followed, against];
    const fewer = used.map((page, nth) => (losing.includes(all[nth]) ? withoutFields(page, [field]) : page));
    const second = attempt(wrapper, all, fewer, others, limits);
    if (!isUnsound && missesOf(second) > missesOf(best)) continue;
    [used, best] = [fewer, second];
    winners.set(field, winning);
  }
  const warnings = best.missed.map(({ page: { source }, field }): LearnWarning => {
    const rival = winners.get(field)?.find(({ examples }) => hasValue(examples?.[field]))?.source;
    const message = rival
      ? `No rule follows the mark of "${field}" here and that on ${rival} too, so it holds on this page alone. If it is meant for the whole column, remove the other marks and teach it again.`
      : `No rule follows the mark of "${field}" on this page and all its other marks, so pages like it may be wrong. Correct or remove a mark that means something else.`;
    return { code: 'example-not-reproduced', message, field, source };
  });
  return { wrapper: best.wrapper, warnings: [...best.warnings, ...warnings] };
}
