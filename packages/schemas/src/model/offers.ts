// What a page plainly says of its product's stock and variants. Too few labelled pages say it for weights to know.
import { buyControlsOn } from '../reading/buying.js';
import type { Reading } from '../reading/reading.js';
import { Seen } from '../reading/texts.js';
import { noteNamed, type Option } from './option.js';

/** In texts from the headline, and in characters. Further on or longer, a statement may be about anything. */
const STATEMENT = { before: 3, after: 30, length: 60 };
const SIZE = /^(?:X*[SML]|\d\d)(?: |$)(?!in |left|avail)/;
/** One of several sizes that is sold out says nothing of the product. */
const OF_ANOTHER =
  /^(?:inTeaser|inOther|pastOthers|seen:[1-3]|(?:tag|within):(?:option|label|li)|region:(?:navigation|footer|aside|dialog|related|promotion))$/;
/** Links lead to other pages, and a choice far from the headline is one of sorting or filtering. */
const ELSEWHERE = /^(?:linked:2|fromHeadline:(?:[7-9]|-[5-9])|region:(?:comments|navigation|footer))$/;
const OF_CHOICES = /^(?:previous|named|inNamed|tier:|region:|fromHeadline:|inTeaser)/;

/** Themes keep these in every page, and a style sheet shows them when their time has come. */
function isInWaiting({ tokens }: Reading, { span, meaning, texts: [text] }: Option): boolean {
  if (!span || meaning !== 'OutOfStock') return false;
  const names = [span.holder, tokens.parents[span.holder]].flatMap((at) => (at > 0 ? tokens.classes(at) : []));
  return /\b(?:when|once|notify|avise)\b|^unavailable$/i.test(text) || names.some((name) => /badge/i.test(name));
}

/** A thing can be bought if one of its offers can. */
function declaredStockOf(options: readonly Option[]): string | undefined {
  const own = options.filter(({ declared }) => declared?.source === 'linked' || declared?.source === 'meta');
  return (own.find(({ meaning }) => meaning === 'InStock') ?? own[0])?.meaning;
}

/** Where nothing can be bought, a link or a badge before the headline says why. */
function isStatement({ texts, headline }: Reading, option: Option, canBuy: boolean): boolean {
  const { span, form, declared, evidence } = option;
  const at = span?.first ?? (form === 'caption' ? texts.next[declared?.element ?? 0] : undefined);
  if (at === undefined || option.texts[0].length > STATEMENT.length) return false;
  const has = (pattern: RegExp) => evidence.some((name) => pattern.test(name));
  const away = at - (headline?.first ?? 0);
  const isOneOfMany = has(/^twins:[2-4]$/) && !has(/^tag:p$/);
  const isOfSize = SIZE.test(texts.lines[at - 1] === texts.lines[at] ? texts.text(at - 1) : option.texts[0]);
  const isPlaced = canBuy ? away > 0 && !has(/^(?:tag|within):a$/) : away >= -STATEMENT.before;
  const isRun = has(/^lines:true$/) && !has(/^opensWithLabel$/);
  return isPlaced && away <= STATEMENT.after && !isOneOfMany && !isOfSize && !isRun && !has(OF_ANOTHER);
}

/**
 * What is plainly stated by the headline overrules what is embedded, which overrules what goes without saying. Statements that
 * contradict each other are a template's alternatives, or are about several stores, and are left to the weights.
 */
export function weighStock(reading: Reading, all: readonly Option[]): Option[] {
  const control = buyControlsOn(reading).find(({ nth }) => nth > (reading.headline?.first ?? 0));
  const declared = declaredStockOf(all);
  const isOnSale = declared ? declared === 'InStock' : control?.isEnabled;
  const isSaidGone = all.some(
    ({ span, meaning }) => span && reading.texts.seen[span.first] === Seen.Shown && meaning === 'OutOfStock',
  );
  // Some shops declare the stock of one size or one warehouse, and go on selling.
  const isRefuted = declared === 'OutOfStock' && control?.isEnabled && !isSaidGone;
  const isOverruled = ({ form, span, meaning }: Option) =>
    declared !== undefined &&
    (form === 'unsaid' ? !isRefuted : !span && form !== 'caption' && (isRefuted || meaning !== declared));
  const options = all.filter((option) => !isOverruled(option) && !(isOnSale && isInWaiting(reading, option)));
  for (const { meaning, evidence, span } of options)
    evidence.push(
      `${meaning}+buying:${control?.isEnabled}`,
      `${meaning}+seen:${span && reading.texts.seen[span.first]}`,
    );
  const [statement, ...others] = options.filter((option) =>
    isStatement(reading, option, Boolean(isOnSale || control?.isEnabled)),
  );
  if (!statement || others.some(({ meaning }) => meaning !== statement.meaning)) return options;
  noteNamed(statement);
  statement.evidence.push('stated');
  return options.filter(({ meaning, form }) => meaning === statement.meaning && form !== 'unsaid');
}

/** Lists of choices that a label or a name calls variants. Being one of several like things is no fault in them. */
export function weighVariants(options: readonly Option[]): Option[] {
  const choices = options.filter(
    ({ evidence, texts, items }) =>
      items !== undefined &&
      evidence.some((name) => name.startsWith('tier:')) &&
      evidence.includes('covers:all') &&
      !evidence.some((name) => ELSEWHERE.test(name)) &&
      new Set(texts).size === texts.length,
  );
  for (const option of choices) {
    option.evidence.splice(0, option.evidence.length, ...option.evidence.filter((name) => OF_CHOICES.test(name)));
    noteNamed(option);
  }
  return choices;
}
