// Amounts of money inside a longer text. This only finds them: `columnOf` says what they are worth.

/** An amount is sought this far into a text. Megabytes would overflow the matcher's stack. */
const MAX_SEARCHED_LENGTH = 100_000;

const CODES = 'USD|EUR|GBP|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|BRL|MXN|INR|JPY|CNY|RUB|TRY|ZAR|AED';
const WORDS = 'kr|Kr|Rs|Fr|zł|Kč|Ft|lei|TL|руб|грн|лв|[Ee]uros?';
const NAMED = String.raw`(?<!\p{L})(?:${CODES}|${WORDS})(?!\p{L})|[円元원]`;
const CURRENCY = new RegExp(String.raw`\p{Sc}|${NAMED}`, 'u');
/** Bounded, since the search starts anew at each group of a long number. */
const DIGITS = String.raw`\d{1,20}(?:[.,'’]\d{1,20}| \d{3}(?!\d)){0,6}(?: \d\d(?![\d%.,]))?`;
const AMOUNTS = new RegExp(
  String.raw`(?:\p{Sc}|${NAMED})\.? ?${DIGITS}|(?<!\d)${DIGITS}(?:[.,]-)? ?(?:\p{Sc}|${NAMED})`,
  'gu',
);
/** Where it is the only number, any three capitals pass for a currency's code. */
const SOLE_AMOUNT =
  /^\D*?((?:[-−](?=\p{Sc}))?(?:[A-Z]{0,2}\p{Sc}|\b[A-Z]{3}) ?\d(?:[\d., ]*\d)?|(?:(?<!\S)[-−])?\d(?:[\d., ]*\d)? ?(?:\p{Sc}|[A-Z]{3}\b))\D*$/u;

/** Whether a text has a currency's sign, or one of the usual codes and abbreviations. */
export function hasCurrency(text: string): boolean {
  return CURRENCY.test(text);
}

/** Each number of a text that has a currency beside it, with that currency. */
export function amountsIn(text: string): string[] {
  return (text.length <= MAX_SEARCHED_LENGTH && hasCurrency(text) && text.match(AMOUNTS)) || [];
}

/** A text's amount of money with its currency, if it has one and no other number. */
export function amountIn(text: string): string | undefined {
  return text.length > MAX_SEARCHED_LENGTH ? undefined : SOLE_AMOUNT.exec(text)?.[1];
}
