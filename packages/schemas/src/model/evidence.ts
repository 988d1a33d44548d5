// A field's candidates on a page, each with all its evidence.
import { byString, summer } from '@ternary/page/internal';
import { candidatesOf } from '../candidates/all.js';
import type { Sought } from '../candidates/candidate.js';
import { hasLongItems } from '../candidates/lists.js';
import { PATTERNS } from '../kinds/shapes.js';
import { typicalityOf } from '../kinds/typical.js';
import { type Reading, stepOf } from '../reading/reading.js';
import { weighAmounts } from './amounts.js';
import { Cues } from './cues.js';
import { isMaker, weighMakers } from './makers.js';
import { meaningOf } from './meaning.js';
import { weighStock, weighVariants } from './offers.js';
import { isShown, noteLabelled, type Option } from './option.js';
import { weighRatings, weighReviewCounts } from './ratings.js';
import { noteStandIns, noteStandings } from './standing.js';
import { noteTraits } from './traits.js';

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

function noteDays(options: readonly Option[]): void {
  const days = options
    .map(({ meaning }) => meaning)
    .filter((meaning) => /^\d{4}-/.test(meaning))
    .sort();
  for (const { meaning, evidence } of options) {
    if (meaning === days[0]) evidence.push('earliest');
    if (meaning === days.at(-1)) evidence.push('latest');
    if (days.includes(meaning)) evidence.push('day');
  }
}

function noteContent({ content, texts }: Reading, options: readonly Option[]): void {
  const isContent = new Uint8Array(texts.length);
  for (const { from, to } of content.ranges) isContent.fill(1, texts.next[from], texts.next[to + 1] ?? 0);
  const contentIn = summer(texts.length, (nth) => isContent[nth] * texts.text(nth).length);
  for (const { span, items, evidence } of options) {
    const spans = items ?? (span ? [span] : []);
    const size = spans.reduce((sum, each) => sum + texts.sizeOf(each), 0);
    const within = spans.reduce((sum, { first, last }) => sum + contentIn(first, last + 1), 0);
    if (size > 0)
      evidence.push(
        `inContent:${Math.round((3 * within) / size)}`,
        `ofContent:${Math.round((6 * within) / (contentIn(0, texts.length) || 1))}`,
      );
  }
}

const COUPON = /\b(?:use|with|enter|apply|promo|coupon|discount|voucher|off)\b.{0,30}\bcode\W*$/i;

function weighed(reading: Reading, all: Option[], sought: Sought): Option[] {
  if (sought.shape === 'money') return weighAmounts(reading, all, sought);
  if (sought.shape === 'stock') return weighStock(reading, all);
  if (sought.shape === 'code') return all.filter(({ before = '' }) => !COUPON.test(before));
  if (sought.field.kind === 'rating') return weighRatings(reading, all);
  if (sought.field.kind === 'review_count') return weighReviewCounts(reading, all);
  if (isMaker(sought)) return weighMakers(reading, all);
  return sought.shape === 'options' ? weighVariants(all) : all;
}

export function optionsOf(reading: Reading, sought: Sought): Option[] {
  const { shape, field } = sought;
  const candidates = candidatesOf(reading, sought);
  if (candidates.length === 0) return [];
  const cues = new Cues(reading, sought);
  const meaningIn = byString((text) => meaningOf(text, shape, reading.lang));
  const isList = Boolean(field.many) || hasLongItems(sought);
  const pattern = PATTERNS[shape];
  const isTypical = typicalityOf(field.kind, reading.lang);
  const all = candidates.map((candidate): Option => {
    const { form, texts, span, before, after, items, element, declared } = candidate;
    const ends = texts.length > 1 && shape !== 'image' ? ` ${texts.length} ${meaningIn(texts[texts.length - 1])}` : '';
    const meaning = meaningIn(texts[0]) + ends;
    const evidence: string[] = [];
    // With the same properties in the same order, all options are quick to read.
    const option = {
      form,
      texts,
      span,
      before,
      after,
      items,
      element,
      declared,
      meaning,
      evidence,
      isUnnamed: true,
      isAmongOthers: false,
    };
    if (form === 'unsaid') return { ...option, evidence: [form] };
    noteTraits(reading, option, (isList || texts.length > 1) && shape !== 'image');
    option.isAmongOthers = evidence.includes('inOther') && !evidence.includes('inOther:entry');
    cues.note(option);
    if (isTypical) {
      const count = texts.filter(isTypical).length;
      if (2 * count >= texts.length) evidence.push('typical');
      evidence.push(`typical:${count === texts.length ? 'all' : count > 0 ? 'some' : 'none'}`);
    }
    // What is declared has no currency or unit to fit.
    if (pattern && !(declared && shape === 'money')) {
      const matches = form === 'match' ? [{ start: 0, end: texts[0].length }] : pattern(texts[0]);
      const size = matches.length === 1 ? (matches[0].end - matches[0].start) / texts[0].length : 0;
      evidence.push(`fits:${matches.length === 1 ? Math.floor(3 * size) : `times${Math.min(2, matches.length)}`}`);
    }
    if (shape === 'date' && /^\d{4}$/.test(texts[0])) evidence.push('year');
    if (items && evidence.includes('linked:2') && evidence.includes('link:whole')) noteLabelled(option);
    if (shape === 'measure' && evidence.includes('self:whole')) evidence.push('unit');
    return option;
  });
  const options = weighed(reading, all, sought);
  noteEchoes(options, ({ texts }) => (shape === 'image' ? texts.slice(0, 1) : texts).map(meaningIn));
  const seen = new Set<string>();
  for (const { span, meaning, evidence } of options) {
    if (!span || !pattern || span.first < (reading.headline?.first ?? 0)) continue;
    evidence.push(`order:${stepOf([...seen.add(meaning)].indexOf(meaning), 3)}`);
  }
  if (pattern) for (const { evidence } of options) evidence.push(`rivals:${stepOf(seen.size, 4)}`);
  if (shape === 'passages') noteContent(reading, options);
  if (shape === 'date') noteDays(options);
  if (!field.isIncidental) noteStandIns(options);
  noteStandings(options);
  // A site's footer has dates and amounts of its own.
  return options.filter(
    ({ isUnnamed, evidence }) =>
      (shape !== 'date' && shape !== 'money') || !isUnnamed || !evidence.includes('region:footer'),
  );
}
