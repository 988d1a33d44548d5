import type { Chain } from '@ternary/expressions';
import { canBeLabel, gridOf, hasWord, isPrompt, looksLikeLabel } from '@ternary/page';
import { valueKey } from '@ternary/values';
import { once } from '../collections.js';
import type { ItemReading, ListRule, Reach, ValuesField } from '../format.js';
import { isInHeading, labelStem, labelStemAt, textBeforeIn } from '../view/labels.js';
import { type Region, sourceIn } from '../view/parsed-page.js';
import type { Located } from './current.js';
import { locate, stretch } from './locate.js';
import { read } from './read.js';
import { UNDER_OTHER_LABEL, type Verdict, vote } from './vote.js';

/** Two readings of a long list that share this much of it differ by a stray item, which tells of no drift. */
const NEARLY = 0.95;

/** The items that start where `each` marks, one after another. An item that spans siblings ends where the next starts. */
export function itemsIn(scope: Region, each: string | Chain, reach: Reach, except?: string | Chain): Region[] {
  const { page, to } = scope;
  const isHeader = (at: number) => page.tokens.name(at) === 'tr' && gridOf(page.tokens).headerRows.has(at);
  const items: Region[] = [];
  for (let mark = locate(each, scope); mark >= 0; ) {
    const whole = stretch(scope, mark, reach);
    const next = locate(each, { page, from: reach.extent === 'line' ? whole.to : page.tokens.ends[mark] + 1, to });
    const item = next >= 0 && next < whole.to ? { page, from: mark, to: next } : whole;
    if (!isHeader(mark) && !(except && locate(except, item) >= 0)) items.push(item);
    mark = next;
  }
  return items;
}

/** An item such as `For the sauce:` heads those after it, as a header row does in a table. */
function isListHeading({ page, from }: Region, text: string): boolean {
  if (!/[:：]$/.test(text) || !canBeLabel(text)) return false;
  return [from, ...page.ancestors(from).slice(0, 2)].some((at) => page.tokens.name(at) === 'li');
}

/** The values of one item: one, unless the rule splits its text. */
export function valuesIn(item: Region, reading: ItemReading): string[] {
  const text = read(item, item.from, reading);
  if (isPrompt(item.page.tokens, item.from) || (!reading.headings && isListHeading(item, text))) return [];
  return (reading.split === undefined ? [text] : text.split(reading.split).map((part) => part.trim())).filter(hasWord);
}

function itemsOf(rule: ListRule, region: Region): Region[] {
  const source = sourceIn(region, rule);
  const mark = rule.scope ? locate(rule.scope.find, source) : source.from;
  return mark < 0 ? [] : itemsIn(rule.scope ? stretch(source, mark, rule.scope) : source, rule.each, rule, rule.except);
}

/** Records are known by their first texts, whichever wrapper of those a rule marks. */
function startsOf(items: readonly Region[]): number[] {
  const texts = items.flatMap(({ page, from, to }) => {
    const text = page.textAfter(from - 1);
    return text >= 0 && text < to ? [text] : [];
  });
  return texts.length ? texts : items.map(({ from }) => from);
}

function nearlyEqual(one: readonly Region[], other: readonly Region[]): boolean {
  const [ours, theirs] = [new Set(startsOf(one)), startsOf(other)];
  return theirs.filter((at) => ours.has(at)).length >= NEARLY * Math.max(ours.size, theirs.length);
}

/** The records that a list's committee finds in a region. */
export function findRecords(rules: readonly ListRule[], region: Region): Verdict<Region[]> {
  const apply = (rule: ListRule) => {
    const items = itemsOf(rule, region);
    return items.length ? { key: once(() => startsOf(items).join()), found: items, fit: 1 } : null;
  };
  return vote(rules, apply, { near: nearlyEqual });
}

function isUnderOther(label: string, region: Region, { page, from }: Region): boolean {
  const before = page.tokens.syntax === 'html' ? textBeforeIn(region, from) : -1;
  if (before < 0 || labelStemAt(page, before) === labelStem(label)) return false;
  // Where the page has the label too, a heading may be that of a part of the list.
  return looksLikeLabel(page, before) || (isInHeading(page, before) && !page.index.positions({ text: label }).length);
}

/** The values that a list's committee finds in a region. */
export function findValues({ rules, label }: Pick<ValuesField, 'rules' | 'label'>, region: Region): Verdict<Located[]> {
  const keys = new Map<string, string>();
  const keyOf = (values: readonly Located[]) =>
    values.map(({ text }) => keys.get(text) ?? keys.set(text, valueKey(text)).get(text)).join();
  return vote(rules, (rule) => {
    const values = itemsOf(rule, region).flatMap((at) => valuesIn(at, rule).map((text) => ({ at, text })));
    if (!values.length) return null;
    const fit =
      label !== undefined && isUnderOther(label, sourceIn(region, rule), values[0].at) ? UNDER_OTHER_LABEL : 1;
    return { key: once(() => keyOf(values)), found: values, fit };
  });
}
