// Whether a page is about one thing of a template's kind, or lists several in the same markup, as a blog's front page does.
import { fold } from '@ternary/values';
import { meanOf } from '../collections.js';
import type { Field } from '../format.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { locate } from './locate.js';
import { findValue } from './value.js';

/** A page that goes on with the next article is still named after its first. */
function isNamedAfter(page: ParsedPage, element: number): boolean {
  const { headline, title } = prominenceOf(page);
  return element < headline && headline < page.tokens.ends[element] && title.includes(fold(page.tokens.text(headline)));
}

/** Related items may be marked up as the subject is, but they stand elsewhere, and the fields are not found in them. */
export function listsSubjects(page: ParsedPage, subject: string, fields: readonly Field[]): boolean {
  const { tokens } = page;
  const first = locate(subject, page.whole);
  const second = first < 0 ? -1 : locate(subject, { ...page.whole, from: tokens.ends[first] + 1 });
  const pathOf = (at: number) => page.ancestors(at).map((up) => `${tokens.name(up)}.${tokens.classes(up)[0]}`);
  if (second < 0 || pathOf(first).join() !== pathOf(second).join() || isNamedAfter(page, first)) return false;
  const places = fields.flatMap((field) => (field.type === 'value' && findValue(field, page.whole).found?.at) || []);
  const shown = places.filter((at) => at.page === page && at.from >= page.index.withSymbol('body')[0]);
  return meanOf(shown, ({ from }) => first <= from && from < tokens.ends[first]) >= 0.5;
}
