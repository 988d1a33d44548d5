// Which pages of a site are learnt from, and which are scored.
import { columnsIn } from './paths.js';
import type { LabelledPage, LabelledSite } from './site.js';

/** About what a user would collect, or type in. A page that is a list shows its template many times over. */
const SAMPLES = {
  details: { unlabelled: 5, taught: 3 },
  lists: { unlabelled: 3, taught: 1 },
} as const;

/** The records that a user would type in, of a page that is a list. */
const TAUGHT_RECORDS = 2;

export interface Split {
  /** For teaching, their labels are cut to what is taught. */
  readonly samples: readonly LabelledPage[];
  readonly scored: readonly LabelledPage[];
  /** Why the site cannot be scored. */
  readonly shortage?: string;
}

function withFirstRecords(page: LabelledPage): LabelledPage {
  const lists = Object.entries(page.labels).map(([name, records]) => [
    name,
    Array.isArray(records) ? records.slice(0, TAUGHT_RECORDS) : records,
  ]);
  return { ...page, labels: Object.fromEntries(lists) };
}

export function splitSite(
  { pages, redesigned }: LabelledSite,
  learning: 'unlabelled' | 'taught',
  most?: number,
): Split {
  const fields = columnsIn(pages.map(({ labels }) => labels));
  const isList = fields.length > 0 && fields.every(({ inRecords, path }) => inRecords && path[0] === fields[0].path[0]);
  const count = redesigned
    ? (most ?? pages.length)
    : Math.min(most ?? SAMPLES[isList ? 'lists' : 'details'][learning], pages.length - 1);
  const samples = pages.slice(0, count);
  const scored = redesigned ?? pages.slice(count);
  const least = learning === 'unlabelled' && !isList ? 2 : 1;

  if (redesigned?.length === 0) return { samples, scored, shortage: 'It has no page of the later design to score.' };
  if (samples.length < least) {
    const needs = `Learning needs ${least === 1 ? 'a labelled page' : `${least} labelled pages`}, and scoring one more`;
    const advice = most !== undefined && most < least ? 'Raise the limit (samples).' : 'Label more pages.';
    return { samples, scored, shortage: `${needs}; that leaves ${samples.length} to learn from. ${advice}` };
  }
  return { samples: learning === 'taught' && isList ? samples.map(withFirstRecords) : samples, scored };
}
