// Where the kind that a field's name means would look for it. With one example, little else tells `1` bathroom from `1` bedroom.
import { agreementsOf, fieldNamed, isContent } from '@ternary/schemas';
import { once, spread } from '../collections.js';
import type { ParsedPage } from '../view/parsed-page.js';

/** So many pages without examples vote with the one that has them. */
const OTHER_PAGES = 3;
/** From this confidence on, a kind is right five times in six on sites that it has not seen. */
const SURE = 0.7;

/** Gives the tokens of one of the named fields on `page`. The pages are read once, when it is first asked. */
export function suggesterOn(
  page: ParsedPage,
  others: readonly ParsedPage[],
  names: readonly string[],
): (name: string) => readonly number[] {
  const fields = names.map((name) => fieldNamed(name)).filter((field) => field.kind && !isContent(field));
  const agreements = once(() => agreementsOf({ name: 'taught', fields }, [page, ...spread(others, OTHER_PAGES)]));
  return (name) => {
    const nth = fields.findIndex((field) => field.name === name);
    return nth >= 0 && agreements()[nth].confidence >= SURE ? (agreements()[nth].findings[0]?.at ?? []) : [];
  };
}
