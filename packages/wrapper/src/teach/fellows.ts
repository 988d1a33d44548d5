// A link in a row of like links, as a post's second category is, has no label: the link before it is another value.

import { asChain, parseExpression } from '@ternary/expressions';
import type { ValueField } from '../format.js';
import type { Example } from '../rules/value-rules.js';
import { findValue } from '../run/value.js';
import type { Region } from '../view/parsed-page.js';

type Committee = Pick<ValueField, 'rules' | 'label'>;

/** The text of the link that comes just before the one at this token, if the two are alike. */
function fellowBefore({ page }: Region, at: number): string | undefined {
  const { tokens } = page;
  const linkAround = (inner: number) => [inner, ...page.ancestors(inner)].find((up) => tokens.name(up) === 'a');
  const kindOf = (link: number) => `${page.ancestors(link).length} ${tokens.classes(link)}`;
  const own = linkAround(page.textAfter(at - 1));
  if (own === undefined) return undefined;
  const before = page.textBefore(own);
  const fellow = before < 0 ? undefined : linkAround(before);
  return fellow !== undefined && kindOf(fellow) === kindOf(own) ? tokens.text(before) : undefined;
}

/**
 * The committee without the rules that take an example's fellow for a landmark, if the others show that it varies. The
 * `Home` before every page's second crumb does not.
 */
export function withoutFellows(
  committee: Committee,
  examples: readonly Example[],
  regions: readonly Region[],
): Committee {
  const fellows = examples.flatMap(({ region, spots: [{ source, first }] }) =>
    source ? [] : (fellowBefore(region, first) ?? []),
  );
  if (fellows.length === 0) return committee;
  const restedOn = committee.rules.map(({ find }) => {
    const tests = asChain(parseExpression(find))?.landmarks.flat() ?? [];
    return fellows.filter((fellow) => tests.some(({ text }) => text === fellow));
  });
  const rules = committee.rules.filter((_, nth) => restedOn[nth].length === 0);
  if (rules.length === committee.rules.length) return committee;
  const varies = (region: Region) => {
    const { found } = findValue({ rules }, region);
    const fellow = found?.at.page === region.page ? fellowBefore(region, found.at.from) : undefined;
    return fellow !== undefined && restedOn.some((texts) => texts.length > 0 && !texts.includes(fellow));
  };
  if (!regions.some(varies)) return committee;
  const { label } = committee;
  return { ...(label !== undefined && !fellows.includes(label) && { label }), rules };
}
