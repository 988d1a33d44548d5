// Examples go out of date: prices change. A table that is taught again must not lose a field for that.
import {
  extract,
  type LearnOptions,
  type LearnWarning,
  learn,
  type Page,
  type Result,
  type Value,
  type Wrapper,
  WrapperError,
} from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';

/** What a result has for a field, unless that is nothing or is in doubt. */
export function sureValue({ data, warnings }: Result, field: string): Value | undefined {
  const value = Object.hasOwn(data, field) ? data[field] : null;
  const isDoubted = warnings.some((warning) => (warning.field?.split('.')[0] ?? field) === field);
  return hasValue(value) && !isDoubted ? value : undefined;
}

/** As `learn`. But where no example of a field is on its page, what an `earlier` wrapper finds there stands in. */
export function learnAgain(pages: readonly Page[], earlier: readonly Wrapper[], options: LearnOptions): Wrapper {
  const warnings: LearnWarning[] = [];
  let outcome: Wrapper | WrapperError;
  try {
    outcome = learn(pages, { ...options, onWarning: (warning) => warnings.push(warning) });
  } catch (error) {
    if (!(error instanceof WrapperError)) throw error;
    outcome = error;
  }
  const fieldsWith = (wanted: string) => warnings.flatMap(({ code, field }) => (code === wanted && field) || []);
  const missed = fieldsWith('example-not-found').map((field) => field.split('.')[0]);
  const stale = fieldsWith('field-not-learnt').filter((field) => missed.includes(field));
  const notes: LearnWarning[] = [];
  const renewed = pages.map((page) => {
    let { examples } = page;
    for (const field of stale) {
      const value =
        examples?.[field] == null
          ? undefined
          : earlier.map((wrapper) => sureValue(extract(wrapper, page, options), field)).find(Boolean);
      if (value === undefined) continue;
      examples = { ...examples, [field]: value };
      const message = `The example of "${field}" is not on the page, so the field is learnt from what the stored wrapper finds there. Bring the example up to date.`;
      notes.push({ code: 'example-not-found', message, field, source: page.source });
    }
    return { ...page, examples };
  });
  for (const warning of notes.length > 0 ? notes : warnings) options.onWarning?.(warning);
  if (notes.length > 0) return learn(renewed, options);
  if (outcome instanceof WrapperError) throw outcome;
  return outcome;
}
