import type { Chain } from '@ternary/expressions';
import type { ListRule, Reach } from '../format.js';
import { gridOf } from '../page/grid.js';
import type { Region } from '../page/parsed-page.js';
import { hasWord } from '../page/words.js';
import { locate, stretch } from './locate.js';
import { read } from './read.js';
import type { Located } from './value.js';
import { type Verdict, vote } from './vote.js';

/** The items that start where `each` marks, one after another. An item that spans siblings ends where the next starts. */
export function itemsIn(scope: Region, each: string | Chain, reach: Reach): Region[] {
  const { page, to } = scope;
  const { headerRows } = gridOf(page.tokens);
  const items: Region[] = [];
  for (let mark = locate(each, scope); mark >= 0; ) {
    const item = stretch(scope, mark, reach);
    const next = locate(each, { page, from: reach.extent === 'line' ? item.to : page.tokens.ends[mark] + 1, to });
    if (!headerRows.has(mark)) items.push(next >= 0 && next < item.to ? { page, from: mark, to: next } : item);
    mark = next;
  }
  return items;
}

function itemsOf(rule: ListRule, region: Region): Region[] {
  if (!rule.scope) return itemsIn(region, rule.each, rule);
  const mark = locate(rule.scope.find, region);
  return mark < 0 ? [] : itemsIn(stretch(region, mark, rule.scope), rule.each, rule);
}

/** The records that a list's committee finds in a region. */
export function findRecords(rules: readonly ListRule[], region: Region): Verdict<Region[]> {
  return vote(rules, (rule) => {
    const items = itemsOf(rule, region);
    return items.length ? { key: items.map((item) => item.from).join(), found: items, fit: 1 } : null;
  });
}

/** The values that a list's committee finds in a region. */
export function findValues(rules: readonly ListRule[], region: Region): Verdict<Located[]> {
  return vote(rules, (rule) => {
    const values = itemsOf(rule, region)
      .map((at) => ({ at, text: read(at, at.from, rule) }))
      .filter(({ text }) => hasWord(text));
    return values.length ? { key: values.map(({ text }) => text).join('\n'), found: values, fit: 1 } : null;
  });
}
