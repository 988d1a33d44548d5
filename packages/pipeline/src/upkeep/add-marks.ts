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
  type Wrapper,
} from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';

/** The fields whose marks on a page are not in `data`, though their texts are there. */
export function unfollowed(page: Page, data: Data, limits: PageLimits): string[] {
  const comparisons = compareExamples(page, data, limits);
  return [...comparisons].flatMap(([field, { agrees, isOnPage }]) => (agrees || !isOnPage ? [] : field));
}

export interface MarkedPage extends Page {
  /** By field, the version that its mark came with. One that has none is new. */
  readonly versions?: ReadonlyMap<string, number>;
}

interface Attempt {
  readonly wrapper: Wrapper;
  readonly warnings: LearnWarning[];
  readonly missed: readonly { page: MarkedPage; field: string }[];
}

const namesOf = ({ examples = {} }: Page) => Object.keys(examples);

/** Learns from `used`, and is judged by `all`. */
function attempt(
  wrapper: Wrapper,
  all: readonly MarkedPage[],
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
 * rules follow all of a field's marks, its latest are followed, unless that goes against more of them.
 */
export function addMarks(
  wrapper: Wrapper,
  marked: readonly MarkedPage[],
  others: readonly Page[],
  { maxBytes, maxDepth }: PageLimits,
): { wrapper: Wrapper; warnings: LearnWarning[] } {
  const [all, limits] = [marked.filter((page) => namesOf(page).length > 0), { maxBytes, maxDepth }];
  if (all.length === 0) return { wrapper, warnings: [] };
  const ageOf = (page: MarkedPage, field: string) => page.versions?.get(field) ?? Number.POSITIVE_INFINITY;
  const isLatest = (page: MarkedPage, field: string) =>
    all.every((other) => !namesOf(other).includes(field) || ageOf(other, field) <= ageOf(page, field));
  let best = attempt(wrapper, all, all, others, limits);
  const disputed = best.missed.flatMap(({ page, field }) =>
    isLatest(page, field) && hasValue(page.examples?.[field]) ? field : [],
  );
  if (disputed.some((field) => all.some((page) => namesOf(page).includes(field) && !isLatest(page, field)))) {
    const latest = all.map((page) => {
      const examples = Object.entries(page.examples ?? {}).filter(
        ([field]) => !disputed.includes(field) || isLatest(page, field),
      );
      return { ...page, examples: Object.fromEntries(examples) };
    });
    const second = attempt(wrapper, all, latest, others, limits);
    if (second.missed.length <= best.missed.length) best = second;
  }
  const warnings = best.missed.map(({ page: { source }, field }): LearnWarning => {
    const message = `No rule follows the mark of "${field}" on this page and all its other marks, so pages like it may be wrong. Correct or remove a mark that means something else.`;
    return { code: 'example-not-reproduced', message, field, source };
  });
  return { wrapper: best.wrapper, warnings: [...best.warnings, ...warnings] };
}
