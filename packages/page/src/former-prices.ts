// What calls an amount the price before a sale, where nothing strikes it out.
import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { amountsIn } from '@ternary/values';
import { byObject } from './memo.js';
import { visibleText } from './text.js';
import { unseenAround } from './visibility.js';

/** An element of more tokens than this names more than one amount, and a label further away is another's. */
const NEAR = 16;
const MAX_LABEL_LENGTH = 40;

const RECOMMENDED = 'rrp|msrp|srp|uvp|pvp';
const USUAL = 'list|regular|retail|normal|standard|full|old|original|previous|former';
/** Over the words of one class. */
const NAME = new RegExp(`\\b(${RECOMMENDED})\\b|\\b(${USUAL}) ?(?:price|amount)$|\\bprice (?:item )?(${USUAL})$`);
const ABOUT_ANOTHER = /^(?:has|with|no|not|show)\b/;
const LABEL = new RegExp(
  `(?:^|[^\\p{L} ] ?)(?:(${RECOMMENDED}|was|previously|originally|list|reg|statt|vorher|avant|antes|prima)|` +
    `(${USUAL}) price(?: was)?|(compare) at)[^\\p{L}\\d]*$`,
  'iu',
);

const wordOf = (match: RegExpExecArray | null) => match?.slice(1).find(Boolean)?.toLowerCase();

const wordAmong = byObject((classes: readonly string[]) =>
  classes
    .map((name) => wordsOf(name).join(' '))
    .map((words) => (ABOUT_ANOTHER.test(words) ? undefined : wordOf(NAME.exec(words))))
    .find(Boolean),
);

function byName(tokens: Tokens, text: number, from: number): string | undefined {
  const { parents, ends } = tokens;
  for (let up = parents[text]; up >= from && ends[up] - up <= NEAR; up = parents[up]) {
    const word = wordAmong(tokens.classes(up));
    if (word) return amountsIn(visibleText(tokens, up)).length === 1 ? word : undefined;
  }
  return undefined;
}

function byLabel(tokens: Tokens, text: number, from: number): string | undefined {
  let lead = tokens.text(text).slice(0, Math.max(0, tokens.text(text).search(/\d/)));
  for (let at = text - 1; !/\p{L}|\d/u.test(lead) && at >= Math.max(from, text - NEAR); at--)
    if (tokens.kinds[at] === TokenKind.Text && unseenAround(tokens, at, tokens.parents[at]) < 0)
      lead = `${tokens.text(at)} ${lead}`;
  return wordOf(LABEL.exec(lead.slice(-MAX_LABEL_LENGTH)));
}

/**
 * The word by which a class or a label calls the first amount in a text a former price, such as `list` or `was`. A shop
 * may call its only price so too. Nothing before `from` is looked at.
 */
export function formerWordOf(tokens: Tokens, text: number, from = 0): string | undefined {
  return byName(tokens, text, from) ?? byLabel(tokens, text, from);
}
