// The evidence that a candidate has whatever field it is for: its text, its markup and its place.
import { formerWordOf, looksLikeLabel, metaOf, regionKindAt, struckAround } from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { wordsOf } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { isTerm } from '../reading/mentions.js';
import { otherAround, othersStartOn, twinsOn } from '../reading/others.js';
import { MAX_LABEL_LENGTH, type Reading, stepOf } from '../reading/reading.js';
import type { Span } from '../reading/texts.js';
import type { Option } from './option.js';

/** The classes of this many elements around a value say what it is. */
const NAMING_LEVELS = 3;
const MAX_CLASSES = 4;
/** In a folded text, only digits have so low a code. */
const LAST_DIGIT = 0x39;
const TAGS = /^(?:h[1-6]|a|b|strong|em|p|li|ol|td|th|dd|dt|time|label|button|option|address|small|figcaption|sup|ins)$/;

interface Survey {
  /** What the page calls itself and its site, folded. */
  readonly titles: readonly string[];
  readonly titleWords: ReadonlySet<string>;
  readonly address: string;
  readonly site: string;
  readonly summary: string;
  readonly headline: string;
  readonly byText: Map<string, readonly string[]>;
  readonly bySpan: Map<number, readonly string[]>;
}

const surveyOf: (reading: Reading) => Survey = byObject((reading: Reading): Survey => {
  const { texts, tokens, titles, headline, source } = reading;
  const address = reading.canonical ?? source.url ?? '';
  return {
    titles: titles.map(fold),
    titleWords: new Set(titles.flatMap(wordsOf)),
    address: fold(address.replace(/^\w+:\/\/[^/]+/, '')),
    site: fold(metaOf(tokens, 'og:site_name') ?? /\/\/(?:www\.)?([^./]+)/.exec(address)?.[1] ?? ''),
    summary: fold(metaOf(tokens, 'description', 'og:description')?.slice(0, 400) ?? ''),
    headline: headline ? fold(texts.written(headline)) : '',
    byText: new Map(),
    bySpan: new Map(),
  };
});

const inSteps = (share: number, steps: number) => Math.round(steps * share);

function ofText(reading: Reading, text: string): readonly string[] {
  const { titles, titleWords, address, site, summary, headline, byText } = surveyOf(reading);
  const known = byText.get(text);
  if (known) return known;
  const evidence: string[] = [];
  byText.set(text, evidence);
  const opening = text.slice(0, 200);
  const key = fold(opening);
  const words = opening.split(' ');
  let digits = 0;
  for (let at = 0; at < key.length; at++) if (key.charCodeAt(at) <= LAST_DIGIT) digits++;
  evidence.push(`length:${stepOf(text.length >> 1, 10)}`, `words:${stepOf(words.length, 5)}`);
  evidence.push(`digits:${digits && Math.ceil((3 * digits) / key.length)}`);
  if (/^\p{Ll}/u.test(text)) evidence.push('lower');
  else if (words.every((word) => /^(?:\p{Lu}|\p{Ll}{1,3}$|&$)/u.test(word))) evidence.push('capitals');
  if (/[:：]/.test(opening)) evidence.push(/[:：]$/.test(text) ? 'colonAtEnd' : 'colon');
  if (/[.!?]["”’)]?$/.test(text)) evidence.push('sentence');
  if (/…$|\.\.\.$/.test(text)) evidence.push('cutShort');
  if (opening.includes(',')) evidence.push('comma');
  if (/\s[-–—|·•»/]\s/.test(opening)) evidence.push('divided');
  if (/\p{Sc}/u.test(opening)) evidence.push('sign');
  if (/^\D*0+(?:[.,]0+)?\D*$/.test(opening)) evidence.push('zero');
  if (text.length <= MAX_LABEL_LENGTH && (digits === 0 || words.length > 1) && isTerm(reading.phraseOf(text)))
    evidence.push('term');
  if (words.length <= 4 && digits === 0) for (const word of wordsOf(text)) evidence.push(`has:${word}`);
  if (key.length < 2) return evidence;
  for (const [nth, title] of titles.entries())
    if (title.includes(key))
      evidence.push(
        `inTitle${nth}`,
        `inTitle${nth}:${inSteps(key.length / title.length, 3)}`,
        ...(title.startsWith(key) ? [`opensTitle${nth}`] : []),
      );
  if (words.length > 1) {
    const own = wordsOf(opening);
    evidence.push(`likeTitle:${inSteps(own.filter((word) => titleWords.has(word)).length / (own.length || 1), 3)}`);
  }
  if (headline.includes(key)) evidence.push(key === headline ? 'asHeadline' : 'inHeadline');
  if (key.length > 3 && address.includes(key)) evidence.push('inAddress');
  if (key.length > 3 && summary.includes(key.slice(0, 40))) evidence.push('inSummary');
  if (site && key.includes(site)) evidence.push(key === site ? 'isSite' : 'hasSite');
  return evidence;
}

const wordsOfClasses = byObject((classes: readonly string[]) => {
  const names: string[] = [];
  for (const name of classes.slice(0, MAX_CLASSES))
    for (const word of wordsOf(name)) if (word.length > 2) names.push(`in:${word}`);
  return names;
});

/** Where an element, or the texts `first` to `last` in it, stand. */
function ofPlace(reading: Reading, element: number, first: number, last: number): string[] {
  const { texts, tokens, headline } = reading;
  const region = regionKindAt(tokens, element);
  // A class can make a region of all the content.
  const evidence = [`region:${headline && region === regionKindAt(tokens, headline.holder) ? 'own' : region}`];
  if (headline && first < texts.length) {
    const away = first > headline.last ? first - headline.last : last < headline.first ? last - headline.first : 0;
    const shared = texts.around(Math.min(first, headline.first), Math.max(first, headline.first));
    evidence.push(`fromHeadline:${stepOf(away, 9)}`, `withHeadline:${stepOf(texts.countIn(shared), 9)}`);
    if (texts.countIn(shared) > 0.8 * texts.length) evidence.push('apart');
  }
  const twins = twinsOn(reading).get(texts.paths[element]) ?? [];
  evidence.push(`twins:${stepOf(twins.length - 1, 4)}`);
  if (twins.length > 1 && twins[0] === element) evidence.push('firstTwin');
  const other = otherAround(reading, element);
  if (other) evidence.push('inOther', `inOther:${other}`);
  if (first > othersStartOn(reading)) evidence.push('pastOthers');
  for (let up = element, level = 0; up > 0 && level < NAMING_LEVELS; up = tokens.parents[up], level++)
    for (const name of wordsOfClasses(tokens.classes(up))) if (!evidence.includes(name)) evidence.push(name);
  return evidence;
}

/** A longer span is a list or a passage, and is costly to write out. */
const MAX_PRICE_TEXTS = 12;

function ofSpan(reading: Reading, span: Span): readonly string[] {
  const { texts, tokens, page } = reading;
  const { first, last, holder, outer } = span;
  const { bySpan } = surveyOf(reading);
  const known = bySpan.get(first * texts.length + last);
  if (known) return known;
  const evidence = ofPlace(reading, holder, first, last);
  const [opens, closes] = [texts.lines[first - 1] !== texts.lines[first], texts.lines[last + 1] !== texts.lines[last]];
  evidence.push(
    `seen:${texts.seen[first]}`,
    `texts:${stepOf(last - first, 4)}`,
    `lines:${texts.lines[last] > texts.lines[first]}`,
    `line:${opens}:${closes}`,
    outer < 0 ? 'bare' : 'element',
  );
  const own = reading.tagsAround(span, 0);
  for (const tag of new Set(reading.tagsAround(span)))
    if (TAGS.test(tag)) evidence.push(outer >= 0 && own.includes(tag) ? `tag:${tag}` : `within:${tag}`);
  if (last > first && tokens.name(tokens.parents[texts.at[first]]) === 'a') evidence.push('opensWithLink');
  const mayGoOn = /\d[.,]?$/.test(texts.text(last)) && /^[.,]?\d\d(?!\d)/.test(texts.text(last + 1));
  if (mayGoOn && (!closes || (/\d[.,]$/.test(texts.text(last)) && texts.text(last + 1).length === 2)))
    evidence.push('goesOn');
  if (reading.isOfAnotherPage(first)) evidence.push('inTeaser');
  if (looksLikeLabel(page, texts.at[first])) evidence.push(last > first ? 'opensWithLabel' : 'label');
  if (last > first && looksLikeLabel(page, texts.at[last])) evidence.push('endsInLabel');
  const digits = /\d/.test(texts.text(first)) || last === first ? texts.at[first] : texts.at[first + 1];
  if (struckAround(tokens, digits) >= 0) evidence.push('struck');
  else if (
    last - first < MAX_PRICE_TEXTS &&
    /\p{Sc}|\d[.,]\d\d/u.test(texts.written(span).slice(0, 40)) &&
    formerWordOf(tokens, digits)
  )
    evidence.push('former');
  bySpan.set(first * texts.length + last, evidence);
  return evidence;
}

function noteList(reading: Reading, { texts: items, items: spans, span, evidence }: Option): void {
  const shareOf = (name: string, test: (text: string, nth: number) => boolean) =>
    evidence.push(`${name}:${inSteps(items.filter(test).length / items.length, 2)}`);
  const size = items.reduce((sum, { length }) => sum + length, 0);
  evidence.push(`items:${stepOf(items.length, 5)}`, `itemLength:${stepOf(size / items.length / 4)}`);
  shareOf('counted', (text) => /^[\d¼-¾⅐-⅞]/.test(text));
  shareOf('withDigit', (text) => /\d/.test(text));
  shareOf('sentences', (text) => /[.!?]["”’)]?$/.test(text));
  shareOf('labels', (text) => /[:：]$/.test(text));
  shareOf('repeated', (text, nth) => items.indexOf(text) < nth);
  if (!spans || !span) return;
  shareOf('linked', (_, nth) => reading.tagsAround(spans[nth], 1).includes('a'));
  shareOf('unseen', (_, nth) => reading.texts.seen[spans[nth].first] > 1);
  const covered = spans.reduce((sum, item) => sum + reading.texts.sizeOf(item), 0) / reading.texts.sizeOf(span);
  evidence.push(`covers:${covered === 1 ? 'all' : inSteps(covered, 4)}`);
  for (const tag of new Set(reading.tagsAround(spans[0], 1))) if (TAGS.test(tag)) evidence.push(`item:${tag}`);
}

export function noteTraits(reading: Reading, option: Option, isList: boolean): void {
  const { form, texts, span, element, declared, before, after, evidence } = option;
  evidence.push(`form:${form}`);
  if (isList) noteList(reading, option);
  if (element === undefined) evidence.push(...ofText(reading, texts[0]));
  if (span) evidence.push(...ofSpan(reading, span));
  else evidence.push(`source:${declared?.source ?? form}`);
  const at = element ?? declared?.element;
  if (at !== undefined) evidence.push(...ofPlace(reading, at, reading.texts.next[at], reading.texts.next[at]));
  if (element !== undefined) {
    const alt = fold(reading.tokens.attribute(element, 'alt')?.slice(0, 200) ?? '');
    const { headline } = surveyOf(reading);
    if (alt.length > 3 && (alt.includes(headline) || headline.includes(alt))) evidence.push('altOfHeadline');
    evidence.push(`width:${stepOf(Number.parseInt(reading.tokens.attribute(element, 'width') ?? '', 10) >> 4)}`);
    evidence.push(`file:${/\.(\w{3,4})(?:\?|$)/.exec(texts[0])?.[1]}`);
  }
  if (declared) {
    const { source, depth, nth, isOfOther } = declared;
    evidence.push(`${source}:depth:${stepOf(depth, 3)}`, `${source}:nth:${Math.min(2, nth)}`);
    for (const word of wordsOf(declared.key)) evidence.push(`in:${source}:${word}`);
    if (isOfOther) evidence.push('ofOther');
  }
  if (before !== undefined && after !== undefined) {
    evidence.push(`before:${stepOf(before.length >> 2, 4)}`, `after:${stepOf(after.length >> 2, 4)}`);
    if (/\d/.test(before)) evidence.push('afterNumber');
    if (/^ [\dA-Z]+\b/.test(after) || /\b[\dA-Z]+ $/.test(before)) evidence.push('besideCapitals');
    const [lead, trail] = [/(\p{L}+|\S)\s*$/u.exec(before.slice(-20))?.[1], /^\s*(\p{L}+|\S)/u.exec(after)?.[1]];
    evidence.push(`follows:${lead?.toLowerCase()}`, `precedes:${trail?.toLowerCase()}`);
  }
}
