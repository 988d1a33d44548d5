import type { Chain } from '@ternary/expressions';
import type { ItemReading, ListRule, Reach } from '../format.js';
import { gridOf } from '../page/grid.js';
import { type Region, sourceIn } from '../page/parsed-page.js';
import { fold, hasWord } from '../page/words.js';
import { locate, stretch } from './locate.js';
import { read } from './read.js';
import type { Located } from './value.js';
import { type Verdict, vote } from './vote.js';

/** The items that start where `each` marks, one after another. An item that spans siblings ends where the next starts. */
export function itemsIn(scope: Region, each: string | Chain, reach: Reach, except?: string | Chain): Region[] {
  const { page, to } = scope;
  const { headerRows } = gridOf(page.tokens);
  const items: Region[] = [];
  for (let mark = locate(each, scope); mark >= 0; ) {
    const whole = stretch(scope, mark, reach);
    const next = locate(each, { page, from: reach.extent === 'line' ? whole.to : page.tokens.ends[mark] + 1, to });
    const item = next >= 0 && next < whole.to ? { page, from: mark, to: next } : whole;
    if (!headerRows.has(mark) && !(except && locate(except, item) >= 0)) items.push(item);
    mark = next;
  }
  return items;
}

/** The values of one item: one, unless the rule splits its text. */
export function valuesIn(item: Region, reading: ItemReading): string[] {
  const text = read(item, item.from, reading);
  return (reading.split === undefined ? [text] : text.split(reading.split).map((part) => part.trim())).filter(hasWord);
}

function itemsOf(rule: ListRule, region: Region): Region[] {
  const source = sourceIn(region, rule);
  const mark = rule.scope ? locate(rule.scope.find, source) : source.from;
  return mark < 0 ? [] : itemsIn(rule.scope ? stretch(source, mark, rule.scope) : source, rule.each, rule, rule.except);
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
    const values = itemsOf(rule, region).flatMap((at) => valuesIn(at, rule).map((text) => ({ at, text })));
    return values.length ? { key: values.map(({ text }) => fold(text)).join(), found: values, fit: 1 } : null;
  });
}
