// What the pages of one template say of each other's options.
import { looksLikeLabel } from '@ternary/page';
import { hashed } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { MAX_LABEL_LENGTH, type Reading } from '../reading/reading.js';
import type { Option } from './option.js';

/** A slot is known by this many elements above it. Further up, one page has a wrapper that another lacks. */
const LEVELS = 4;
const MOST = 0.75;

/** The classes and the short texts that most pages have. Any other is about one page's own subject. */
export function sharedBy(readings: readonly Reading[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { tokens, texts } of readings) {
    const labels = texts.at.map((at) => tokens.text(at)).filter(({ length }) => length <= MAX_LABEL_LENGTH);
    for (const name of new Set([...texts.elements.flatMap((at) => tokens.classes(at)), ...labels]))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return new Set([...counts].flatMap(([name, count]) => (count >= MOST * readings.length ? name : [])));
}

const wordsIn = (text = '') => fold(text.replace(/\d+/g, '')).replace(/s$/, '');

/** For each option, a name for its place that is the same on the other pages: its label, or else its elements. */
export function slotsOf(reading: Reading, options: readonly Option[], shared: ReadonlySet<string>): string[] {
  const { texts, tokens, page } = reading;
  const pathOf = (element: number, levels: number) => {
    let path = 0;
    for (let up = element, level = 0; up > 0 && level < levels; up = tokens.parents[up], level++)
      path = hashed(hashed(path, tokens.name(up)), tokens.classes(up).find((name) => shared.has(name)) ?? '');
    return path;
  };
  const counts = new Map<string, number>();
  return options.map(({ form, span, items, element, declared, before, evidence }) => {
    const first = span?.first ?? 0;
    const isLabel = first > 0 && shared.has(texts.text(first - 1)) && looksLikeLabel(page, texts.at[first - 1]);
    const follows = !evidence.includes('lead') && (isLabel || evidence.includes('previous:whole'));
    const labels = [
      follows && wordsIn(texts.text(first - 1)),
      evidence.includes('lead') ? 'lead' : form === 'labelled' && wordsIn(before),
      evidence.includes('labelled+next:tight'),
      evidence.includes('trail'),
    ];
    const own = items?.[0] ?? span;
    const path = pathOf(own?.holder ?? element ?? declared?.element ?? 0, labels.some(Boolean) ? 1 : LEVELS);
    const how = form === 'list' || form === 'match' ? 'whole' : form;
    const key = [path, own && own.outer < 0, declared?.source, declared?.key, how, ...labels].join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
}

/** What is the same on this many pages, and stands outside their content, is the site's: a cloud of tags, a motto. */
const LEAST_PAGES = 3;

export function isTheSites({ evidence }: Option, pages: number): boolean {
  const isOutside = evidence.some((name) => /region:(?:aside|navigation|footer)$/.test(name));
  return pages >= LEAST_PAGES && isOutside && evidence.includes('slotOn:all') && evidence.includes('slotSame:all');
}

/** Whether the other pages have each option's slot, and the same value in it or anywhere. */
export function noteTemplate(pages: readonly (readonly Option[])[], slots: readonly (readonly string[])[]): void {
  if (pages.length < 2) return;
  const bySlot = new Map<string, string[]>();
  const pagesWith = new Map<string, Set<number>>();
  for (const [page, options] of pages.entries()) {
    for (const [nth, { meaning }] of options.entries()) {
      bySlot.set(slots[page][nth], [...(bySlot.get(slots[page][nth]) ?? []), meaning]);
      pagesWith.set(meaning, (pagesWith.get(meaning) ?? new Set()).add(page));
    }
  }
  const shareOf = (count: number, of: number) => (count === of ? 'all' : count === 1 ? 'none' : 'some');
  for (const [page, options] of pages.entries()) {
    for (const [nth, { meaning, evidence }] of options.entries()) {
      const values = bySlot.get(slots[page][nth]) as string[];
      const same = values.filter((each) => each === meaning).length;
      evidence.push(
        `slotOn:${shareOf(values.length, pages.length)}`,
        `valueOn:${shareOf(pagesWith.get(meaning)?.size ?? 1, pages.length)}`,
        ...(values.length > 1 ? [`slotSame:${shareOf(same, values.length)}`] : []),
      );
    }
  }
}
