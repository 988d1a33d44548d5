// What a page plainly says of its product's stock and variants. Too few labelled pages say it for weights to know.
import { buyControlsOn } from '../reading/buying.js';
import type { Reading } from '../reading/reading.js';
import { noteNamed, type Option } from './option.js';

/** In texts after the headline, and in characters. Further on or longer, a statement may be about anything. */
const STATEMENT = { reach: 30, length: 48 };
/** One of several sizes that is sold out says nothing of the product. */
const OF_ANOTHER =
  /^(?:inTeaser|seen:[1-3]|(?:tag|within):(?:option|label|li|a)|region:(?:navigation|footer|aside|dialog|related|promotion))$/;
/** Links lead to other pages, and a choice far from the headline is one of sorting or filtering. */
const ELSEWHERE = /^(?:linked:2|fromHeadline:(?:[7-9]|-[5-9])|region:(?:comments|navigation|footer))$/;
const OF_CHOICES = /^(?:previous|named|inNamed|tier:|region:|fromHeadline:|inTeaser)/;

/** Themes keep these in every page, and a style sheet shows them when their time has come. */
function isInWaiting({ tokens }: Reading, { span, meaning, texts: [text] }: Option): boolean {
  if (!span || meaning !== 'OutOfStock') return false;
  const names = [span.holder, tokens.parents[span.holder]].flatMap((at) => (at > 0 ? tokens.classes(at) : []));
  return /\b(?:when|once|notify)\b/i.test(text) || names.some((name) => /badge/i.test(name));
}

/** The first statement of stock that is shown by the headline overrules what is embedded, and what goes without saying. */
export function weighStock(reading: Reading, all: readonly Option[]): Option[] {
  const { texts, headline } = reading;
  const declared = all.flatMap(({ declared, meaning }) => (declared?.source === 'linked' ? meaning : []));
  const control = buyControlsOn(reading).find(({ nth }) => nth > (headline?.first ?? 0));
  const isOnSale = declared.length > 0 ? declared.includes('InStock') : control?.isEnabled;
  const options = all.filter((option) => !(isOnSale && isInWaiting(reading, option)));
  const statement = options.find(({ span, declared, texts: [text], evidence }) => {
    const isButton = declared?.key === 'stock' && declared.element !== undefined;
    const away = (span?.first ?? (isButton ? texts.next[declared.element] : -1)) - (headline?.first ?? 0);
    const isOneOfMany = evidence.some((name) => /^twins:[2-4]$/.test(name)) && !evidence.includes('tag:p');
    return (
      !isOneOfMany &&
      away > 0 &&
      away <= STATEMENT.reach &&
      text.length <= STATEMENT.length &&
      !evidence.some((name) => OF_ANOTHER.test(name))
    );
  });
  if (!statement) return options;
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
