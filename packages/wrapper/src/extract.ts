import { TokenizerError, type TokenizerErrorCode } from '@ternary/tokenizer';
import { type Data, dataOf, emptyData, isEmpty } from './apply/fields.js';
import { locate } from './apply/locate.js';
import type { Verdict } from './apply/vote.js';
import { pageOf } from './arguments.js';
import type { Field, Wrapper } from './format.js';
import { type PageInput, type PageLimits, type ParsedPage, parsePage } from './page/parsed-page.js';

import { assertWrapper } from './wrapper-file.js';

/** With this share of the template's landmarks a page is familiar, and a field that it lacks is absent, not lost. */
const FAMILIAR = 0.6;
/** Below this share of both landmarks and expected fields, it is another kind of page. */
const FOREIGN = 0.4;
/** A value with less than this share of its committee's votes is in doubt. */
const WEAK_AGREEMENT = 0.45;

/** A field that this many sample pages all had is not optional. */
const ALWAYS = 10;

export interface Warning {
  /** Null when it is about the whole page. A field inside a list is named `reviews.stars`. */
  readonly field: string | null;
  /** Callers that fetch pages, and later releases, add codes of their own. */
  readonly code: 'weak-agreement' | 'lost' | 'template-changed' | 'other-template' | TokenizerErrorCode | (string & {});
  readonly message: string;
}

export interface Result {
  readonly source: string | null;
  readonly status: 'ok' | 'drifted' | 'unmatched';
  readonly data: Data;
  readonly confidence: Record<string, number>;
  readonly warnings: Warning[];
}

function unmatched({ fields }: Wrapper, source: string | null, code: Warning['code'], message: string): Result {
  const confidence = Object.fromEntries(fields.map((field) => [field.name, 0]));
  return {
    source,
    status: 'unmatched',
    data: emptyData(fields),
    confidence,
    warnings: [{ field: null, code, message }],
  };
}

function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.length ? items.filter(holds).length / items.length : 1;
}

/** A list can be empty, and a row can be left out together with its label. */
function isOptionalByNature(field: Field, page: ParsedPage): boolean {
  return field.type !== 'value' || (field.label !== undefined && !page.index.positions({ text: field.label }).length);
}

function extractFrom(wrapper: Wrapper, page: ParsedPage, source: string | null): Result {
  const verdicts = new Map<string, Verdict<unknown>[]>();
  const data = dataOf(wrapper.fields, page.whole, (_field, path, verdict) => {
    const name = path.join('.');
    if (!verdicts.get(name)?.push(verdict)) verdicts.set(name, [verdict]);
  });

  const expected = wrapper.fields.filter((field) => field.fill === 1);
  const filled = shareOf(expected.length ? expected : wrapper.fields, (field) => !isEmpty(data[field.name]));
  const { landmarks, pages } = wrapper.template;
  const familiarity = landmarks.length ? shareOf(landmarks, (landmark) => locate(landmark, page.whole) >= 0) : filled;
  if (filled === 0 || (familiarity < FAMILIAR && familiarity + filled < 2 * FOREIGN)) {
    const message = 'The page is not of the template that the wrapper was learnt from.';
    return unmatched(wrapper, source, 'other-template', message);
  }

  const warnings: Warning[] = [];
  for (const [field, all] of verdicts) {
    const weak = all.filter(({ found, share }) => found !== null && share < WEAK_AGREEMENT);
    if (weak.length * 2 < all.length) continue;
    warnings.push({ field, code: 'weak-agreement', message: `${weak[0].agreeing} of ${weak[0].rules} rules agree` });
  }
  const mayLack = (field: Field) => familiarity >= FAMILIAR && pages < ALWAYS && isOptionalByNature(field, page);
  const lost = expected.filter((field) => isEmpty(data[field.name]) && !mayLack(field));
  for (const { name } of lost) {
    warnings.push({ field: name, code: 'lost', message: 'Every sample page had it, and no rule finds it here.' });
  }
  if (familiarity < FAMILIAR) {
    const message = `The page has ${Math.round(familiarity * 100)}% of the template's landmarks.`;
    warnings.push({ field: null, code: 'template-changed', message });
  }

  const confidence = Object.fromEntries(
    wrapper.fields.map((field) => {
      const share = lost.includes(field) ? 0 : (verdicts.get(field.name)?.[0].share ?? 0);
      return [field.name, Math.round(share * (0.5 + familiarity / 2) * 100) / 100];
    }),
  );
  return { source, status: warnings.length ? 'drifted' : 'ok', data, confidence, warnings };
}

/** A page's values. A page that cannot be read, or is of another template, gives an `unmatched` result, not an error. */
export function extract(wrapper: Wrapper, page: PageInput, options: PageLimits = {}): Result {
  assertWrapper(wrapper);
  const given = pageOf(page);
  const source = given.source ?? given.url ?? null;
  try {
    return extractFrom(wrapper, parsePage(given, options), source);
  } catch (error) {
    if (!(error instanceof TokenizerError)) throw error;
    return unmatched(wrapper, source, error.code, error.message);
  }
}
