// Digits that follow digits across a tag: the cents of a price, an exponent, or more of the same number.
import { type Tokens, wordsOf } from '@ternary/tokenizer';
import { hasCurrency } from '@ternary/values';

/** A price's currency or label stands within this many tokens of its cents. */
const NEAR = 10;
/** And the element that calls it a price within this many levels. */
const LEVELS = 4;
/** A longer text beside a number is prose, whose other words say nothing of it. */
const CONTEXT_LENGTH = 16;

const CENTS = /^\d\d(?![\d.,]?\d)/;
const CENTS_NAME = /^(cents?|decimals?|fraction(al)?|frac|minor|penny|pence|mantissa|centimes|centavos)$/;
const PRICE_NAME = /price|amount|cost|money|preis|prix|precio|prezzo|prijs|pre[cç]o|\bcena/i;

function isPrice(tokens: Tokens, digits: number, cents: number): boolean {
  for (let at = Math.max(0, digits - NEAR); at < Math.min(tokens.length, cents + NEAR); at++) {
    const text = at <= digits ? tokens.text(at).slice(-CONTEXT_LENGTH) : tokens.text(at).slice(0, CONTEXT_LENGTH);
    // A currency beside another number is that number's.
    const isOfAnother = at !== digits && at !== cents && /\d/.test(text);
    if (!isOfAnother && (hasCurrency(text) || (at <= digits && PRICE_NAME.test(text)))) return true;
  }
  for (let up = tokens.parents[cents], level = 0; up >= 0 && level < LEVELS; up = tokens.parents[up], level++) {
    const names = `${tokens.attribute(up, 'class') ?? ''} ${tokens.attribute(up, 'itemprop') ?? ''}`;
    if (up > digits ? wordsOf(names).some((word) => CENTS_NAME.test(word)) : PRICE_NAME.test(names)) return true;
  }
  return false;
}

/**
 * What to write between two texts that touch, where the first ends in a digit: a space before cents, as in `$24 95`,
 * a caret before an exponent, and else nothing.
 */
export function jointOf(tokens: Tokens, before: number, after: number): string {
  const text = tokens.text(after);
  if (!/^[-−+]?\d/.test(text)) return '';
  let raised = false;
  for (let up = tokens.parents[after]; up > before; up = tokens.parents[up]) raised ||= tokens.name(up) === 'sup';
  if (CENTS.test(text) && !/[.,]\d\d?$/.test(tokens.text(before).slice(-3)) && isPrice(tokens, before, after))
    return ' ';
  if (!raised) return '';
  const isNumerator = after + 2 < tokens.length && /^[/⁄]/.test(tokens.text(after + 2));
  return isNumerator ? ' ' : '^';
}
