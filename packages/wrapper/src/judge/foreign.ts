// Whether a page is of another kind altogether, and not a later design of the samples.
import { meanOf } from '../collections.js';
import { isPlaced, type Layout } from '../format.js';
import type { Data } from '../result.js';
import { rowListOf } from '../rows.js';
import { chromeOn, FAMILIAR } from '../run/familiarity.js';
import { isEmpty } from '../run/fields.js';
import { listsSubjects } from '../run/subject.js';
import { isListing } from '../view/listing.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { sizeOf } from '../view/prominence.js';

/** An unfamiliar page with less than this share of the samples' text is an error page; with a password field, more may be there. */
const TOO_SHORT = { any: 0.04, withPassword: 0.5 };
/** This many characters are more than an error page or a log-in wall has, however long the samples were. */
const ENOUGH_TEXT = 1000;
/**
 * The mean confidence that a page needs. A redesign changes a site's header and footer too; where those are as before,
 * the page is likelier one of its other templates. And a page that lists many things has one of everything somewhere.
 */
const NEEDED = { familiar: 0.1, redesigned: 0.2, sameChrome: 0.45, listing: 0.7 };
const SAME_CHROME = 0.5;

/** Why a page can be neither of the samples' template nor a redesign of it, judging by the page alone. */
export function whyForeign(
  { fields, template: { size = 0, subject } }: Layout,
  page: ParsedPage,
  familiar: boolean,
): string | undefined {
  if (familiar)
    return subject && listsSubjects(page, subject, fields)
      ? 'The page lists several things, and the wrapper reads pages about one.'
      : undefined;
  const password = page.index.positions({ attributes: [['type', 'password']] }).length > 0;
  if (sizeOf(page) >= Math.min(ENOUGH_TEXT, size * (password ? TOO_SHORT.withPassword : TOO_SHORT.any)))
    return undefined;
  return password
    ? 'The page asks for a password.'
    : 'The page has next to no text. It may be an error page, or filled in by a script.';
}

/** Whether what was found on a page is too little, or too unsure, for it to be of the layout's kind. */
export function isForeign(
  { fields: all, template }: Layout,
  page: ParsedPage,
  familiarity: number,
  found: Data,
  surenessOf: (field: string) => number,
): boolean {
  const fields = all.filter(isPlaced);
  const familiar = familiarity >= FAMILIAR;
  const always = fields.filter(({ fill }) => fill === 1);
  const list = rowListOf(fields);
  const ofListing = list !== undefined || fields.every(({ type }) => type === 'values');
  const telling = list && !familiar ? [list] : always.length ? always : fields;
  const sureness = telling.map(({ name }) => (isEmpty(found[name]) ? 0 : surenessOf(name))).sort((a, b) => b - a);
  if (familiar) return meanOf(sureness, Number) < NEEDED.familiar;
  // Any page has a heading that passes for a title, so among several fields the surest says nothing.
  const assurance = meanOf(sureness.slice(sureness.length > 2 ? 1 : 0), Number);
  if (assurance < (chromeOn(template, page) < SAME_CHROME ? NEEDED.redesigned : NEEDED.sameChrome)) return true;
  return assurance < NEEDED.listing && (ofListing ? list !== undefined && !isListing(page) : isListing(page));
}
