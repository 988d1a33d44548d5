// A link in a row of like links, as a post's second category is. The link before it, its fellow, is another value and no
// landmark; and where the row is shorter, the next link on the page is not the field.

import { asChain, parseExpression } from '@ternary/expressions';
import { between } from '@ternary/page/internal';
import type { ValueField } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { learnValue, type TrainingSet } from '../rules/value-rules.js';
import { printChain } from '../run/locate.js';
import { findValue } from '../run/value.js';
import { elementsOf, type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
import { commonAncestor } from '../view/spot.js';

type Committee = Pick<ValueField, 'rules' | 'label'>;

interface Row {
  readonly fellow: string;
  /** What the element that holds the row is like. */
  readonly kind: string;
  /** How many links of the row come before. */
  readonly nth: number;
}

/** A class with a number in it tends to be one element's own. */
const kindOf = (page: ParsedPage, at: number) =>
  [
    page.tokens.name(at),
    ...page.tokens.classes(at).filter((name) => !/\d/.test(name)),
    page.ancestors(at).length,
  ].join();

const linksIn = (region: Region) => between(region.page.index.positions({ name: 'a' }), region.from, region.to);

/** The row in which the value at this token is a link, though not the first. */
function rowAt(page: ParsedPage, at: number): Row | undefined {
  const { tokens } = page;
  const linkAround = (text: number) =>
    text < 0 ? undefined : page.ancestors(text).find((up) => tokens.name(up) === 'a');
  const own = linkAround(page.textAfter(at - 1));
  if (own === undefined || at > tokens.ends[own] || own > tokens.ends[at]) return undefined;
  const before = page.textBefore(own);
  const fellow = linkAround(before);
  if (fellow === undefined || kindOf(page, fellow) !== kindOf(page, own)) return undefined;
  const holder = commonAncestor(page, fellow, own);
  return {
    fellow: tokens.text(before),
    kind: kindOf(page, holder),
    nth: linksIn({ page, from: holder, to: own }).length,
  };
}

/** The elements of a region that are like the one that holds the row. */
const holdersIn = (region: Region, { kind }: Row) =>
  elementsOf(region).filter((at) => kindOf(region.page, at) === kind);

/** Whether another link stands in the fellow's place elsewhere. The `Home` before every page's second crumb is a landmark. */
function varies(row: Row, region: Region): boolean {
  const { page } = region;
  const texts = holdersIn(region, row).flatMap((holder) => {
    const link = linksIn(regionOf(page, holder)).at(row.nth - 1);
    return link === undefined ? [] : page.tokens.text(page.textBefore(page.tokens.ends[link]));
  });
  return texts.length > 0 && !texts.includes(row.fellow);
}

/** Without the rules that take a fellow for a landmark. If all do, they count links instead. */
function withoutFellows(committee: Committee, rows: readonly Row[]): Committee {
  const counting = committee.rules.map((rule) => {
    const chain = asChain(parseExpression(rule.find));
    const row = rows.find(({ fellow }) => chain?.landmarks.flat().some(({ text }) => text === fellow));
    if (!chain || !row) return undefined;
    const landmarks = chain.landmarks.flatMap((tests) =>
      tests.some(({ text }) => text === row.fellow) ? Array(row.nth).fill(chain.landmarks.at(-1)) : [tests],
    );
    return { ...rule, find: printChain({ ...chain, landmarks }) };
  });
  if (!counting.some(Boolean)) return committee;
  const free = committee.rules.filter((_, nth) => !counting[nth]);
  return { rules: free.length > 0 ? free : counting.flatMap((rule) => rule ?? []) };
}

/** For examples that stand in such a row: the committee as the other regions show that it should be. Check it on the examples. */
export function keptToRow(committee: Committee, sample: Sample, training: TrainingSet): Committee {
  const { examples, lacking, certain } = training;
  const rows = (certain ? examples : []).flatMap(({ region }) => {
    // Of the example's places, the one that counts is the one that the other regions made the committee choose.
    const { at } = findValue(committee, region).found ?? {};
    const row = at?.page === region.page ? rowAt(region.page, at.from) : undefined;
    // Among many such rows, as in a table of facts, the first link of each is its label.
    return row && holdersIn(region, row).length === 1 ? row : [];
  });
  const [row] = rows;
  if (!row || rows.length < examples.length || rows.some(({ kind }) => kind !== row.kind)) return committee;
  const varying = rows.filter((each) => sample.regions.some((region) => varies(each, region)));
  const finds = (rules: Committee) =>
    sample.regions.flatMap((region) => {
      const { at } = findValue(rules, region).found ?? {};
      if (at?.page !== region.page) return [];
      const holders = holdersIn(region, row);
      const isInRow = at.page.ancestors(at.from).some((up) => holders.includes(up));
      return holders.length > 0 ? { region, isInRow } : [];
    });

  const first = withoutFellows(committee, varying);
  const found = finds(first);
  const strays = found.flatMap(({ region, isInRow }) =>
    isInRow || lacking.includes(region) || examples.some((example) => example.region === region) ? [] : region,
  );
  if (strays.length === 0) return first;
  const again = withoutFellows(learnValue(sample, { ...training, lacking: [...lacking, ...strays] }), varying);
  const inRow = (some: typeof found) => some.filter(({ isInRow }) => isInRow).length;
  return inRow(finds(again)) >= inRow(found) ? again : committee;
}
