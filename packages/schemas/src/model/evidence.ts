// A field's candidates on a page, each with all its evidence.
import { looksLikeLabel } from '@ternary/page';
import { byString } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { candidatesOf } from '../candidates/all.js';
import type { Candidate, Sought } from '../candidates/candidate.js';
import { hasLongItems } from '../candidates/lists.js';
import { PATTERNS } from '../kinds/shapes.js';
import { type Reading, stepOf } from '../reading/reading.js';
import { Cues } from './cues.js';
import { meaningOf } from './meaning.js';
import { traitsOf } from './traits.js';

export interface Option extends Candidate {
  /** The same for the candidates that give one value. */
  readonly meaning: string;
  /** The names of what is true of it. Each has a weight. */
  readonly evidence: string[];
}

const isShown = ({ span, element }: Candidate) => span !== undefined || element !== undefined;

/** Which embedded data says the same under a key of the field, and how often the page shows it. */
function noteEchoes(options: readonly Option[], meaningsOf: (option: Option) => readonly string[]): void {
  const sources = new Map<string, Set<string>>();
  const shown = new Map<string, number>();
  for (const option of options) {
    const { declared, meaning } = option;
    if (isShown(option)) shown.set(meaning, (shown.get(meaning) ?? 0) + 1);
    if (!declared) continue;
    const source = declared.isOfOther || declared.nth > 0 ? 'later' : declared.source;
    for (const each of meaningsOf(option)) sources.set(each, (sources.get(each) ?? new Set()).add(source));
  }
  const isLinked = [...sources.values()].some((own) => own.has('linked'));
  for (const option of options) {
    const { evidence, declared } = option;
    const echoes = meaningsOf(option).map((each) => sources.get(each));
    const own = new Set(echoes.filter(Boolean).length * 2 > echoes.length ? echoes.find(Boolean) : []);
    for (const source of own) if (source !== declared?.source) evidence.push(`echo:${source}`);
    if (isLinked && !own.has('linked')) evidence.push('againstLinked');
    evidence.push(`${isShown(option) ? 'shown' : 'alsoShown'}:${stepOf(shown.get(option.meaning) ?? 0, 3)}`);
  }
}

/** Of the amounts that stand together, the price is mostly the lowest and the former price the highest. */
function noteAmounts(options: readonly Option[]): void {
  const amounts = options.filter(({ span, meaning }) => span && Number(meaning) > 0);
  for (const { span, meaning, evidence } of amounts) {
    const beside = amounts.filter((other) => Math.abs((other.span?.first ?? 0) - (span?.first ?? 0)) <= 4);
    const ratios = beside.map((other) => Number(other.meaning) / Number(meaning));
    if (ratios.some((ratio) => ratio > 1 && ratio < 3)) evidence.push('belowNeighbour');
    if (ratios.some((ratio) => ratio >= 3)) evidence.push('farBelowNeighbour');
    if (ratios.some((ratio) => ratio < 1 && ratio > 1 / 3)) evidence.push('aboveNeighbour');
    if (beside.some((other) => other.meaning !== meaning && other.evidence.includes('struck')))
      evidence.push('besideStruck');
  }
}

function noteContent({ content, texts }: Reading, options: readonly Option[]): void {
  const before = new Float64Array(texts.length + 1);
  for (const { from, to } of content.ranges)
    for (let nth = texts.next[from]; nth < texts.next[to + 1]; nth++) before[nth + 1] = texts.text(nth).length;
  for (let nth = 0; nth < texts.length; nth++) before[nth + 1] += before[nth];
  for (const { span, items, evidence } of options) {
    const spans = items ?? (span ? [span] : []);
    const size = spans.reduce((sum, each) => sum + texts.sizeOf(each), 0);
    const within = spans.reduce((sum, { first, last }) => sum + before[last + 1] - before[first], 0);
    if (size > 0)
      evidence.push(
        `inContent:${Math.round((3 * within) / size)}`,
        `ofContent:${Math.round((6 * within) / (before[texts.length] || 1))}`,
      );
  }
}

export function optionsOf(reading: Reading, sought: Sought): Option[] {
  const { shape, field } = sought;
  const cues = new Cues(reading, sought);
  const meaningIn = byString((text) => meaningOf(text, shape, reading.lang));
  const isList = Boolean(field.many) || hasLongItems(sought);
  const pattern = PATTERNS[shape];
  const options = candidatesOf(reading, sought).map((candidate): Option => {
    const { texts, form } = candidate;
    const evidence = [...traitsOf(reading, candidate, isList && shape !== 'image'), ...cues.of(candidate)];
    if (pattern && form !== 'unsaid') {
      const matches = form === 'match' ? [{ start: 0, end: texts[0].length }] : pattern(texts[0]);
      const size = matches.length === 1 ? (matches[0].end - matches[0].start) / texts[0].length : 0;
      evidence.push(`fits:${matches.length === 1 ? Math.floor(3 * size) : `times${Math.min(2, matches.length)}`}`);
    }
    const ends = texts.length > 1 && shape !== 'image' ? ` ${texts.length} ${meaningIn(texts[texts.length - 1])}` : '';
    const meaning = meaningIn(texts[0]) + ends;
    if (shape === 'stock') evidence.push(`says:${meaning}`);
    return { ...candidate, meaning, evidence };
  });
  noteEchoes(options, ({ texts }) => (shape === 'image' ? texts.slice(0, 1) : texts).map(meaningIn));
  const seen = new Set<string>();
  for (const { span, meaning, evidence } of options) {
    if (!span || !pattern || span.first < (reading.headline?.first ?? 0)) continue;
    evidence.push(`order:${stepOf([...seen.add(meaning)].indexOf(meaning), 3)}`);
  }
  if (shape === 'money') noteAmounts(options);
  if (shape === 'passages') noteContent(reading, options);
  return options;
}

/** For each option, a name for its place that is the same on other pages of the template. */
export function slotsOf({ texts, page }: Reading, options: readonly Option[]): string[] {
  const counts = new Map<string, number>();
  const wordsIn = (text = '') => fold(text.replace(/\d+/g, '')).replace(/s$/, '');
  return options.map(({ form, span, items, element, declared, before, after, evidence }) => {
    const first = span?.first ?? 0;
    const isLabelled = first > 0 && (evidence.includes('previous') || looksLikeLabel(page, texts.at[first - 1]));
    const label = [
      isLabelled && wordsIn(texts.text(first - 1)),
      evidence.includes('next:tight') && 'next',
      evidence.includes('lead') ? 'lead' : form === 'labelled' && wordsIn(before),
      evidence.includes('trail') && after !== undefined,
    ];
    const own = items?.[0] ?? span;
    const path = texts.paths[own?.holder ?? element ?? declared?.element ?? 0];
    const key = [
      path,
      own && own.outer < 0,
      declared?.source,
      declared?.key,
      form === 'list' ? 'whole' : form,
      ...label,
    ].join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
}

/** What the other pages of a template say of each option: whether they have its slot, and the same value in it. */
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
      evidence.push(`slotOn:${shareOf(values.length, pages.length)}`);
      evidence.push(`valueOn:${shareOf(pagesWith.get(meaning)?.size ?? 1, pages.length)}`);
      if (values.length > 1)
        evidence.push(`slotSame:${shareOf(values.filter((each) => each === meaning).length, values.length)}`);
    }
  }
}
