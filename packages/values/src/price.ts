// Which amount of a text is its price, by the words beside it.
import { type Amount, settled, type Written, writtenIn } from './amount.js';
import { type Hinted, type Hints, hintedBy } from './locale.js';
import { DECIMAL_MARKS } from './quantity.js';

/** The words around an amount that is a saving, a former price, a charge or a rate. */
const BEFORE_ANOTHER =
  /(?:\b(?:save[sd]?|savings?|was|rrp|msrp|uvp|list price|statt|sparen?|spart|économisez|ahorra|antes|avant|shipping|delivery|over)\b[^\d\p{L}]*|[-−+])$/iu;
const AFTER_ANOTHER =
  /^\s*(?:off\b|savings?\b|gespart\b|(?:\/|per\b|pro\b) ?(?:\d+ ?)?(?:k?g|m?l|m|oz|lb|unit|mo|month)\b)/i;

/** The words that say of an amount no more than that it is the price. */
const OF_PRICE = new RegExp(
  `^(?:${[
    'price|now|only|just|from|to|for|our|your|you|pay|is|on|sale|special|offer|deal|new|current|final|reduced|discounted',
    'today|online|each|clearance|promo|incl?|including|excl?|excluding|ex|vat|tax|gst|jetzt|nur|ab|(?:sonder|angebots|aktions)?preis',
    'unser|neuer|inkl|mwst|prix|maintenant|dès|ttc|precio|ahora|solo|desde|oferta|iva|prezzo|ora|preço|agora|por|prijs',
    'nu|voor|btw|pris|cena|teraz|hinta|цена|価格|特価|税込|价格|现价|售价|판매가',
  ].join('|')})$`,
  'iu',
);

/** The whole of a text that says that there is nothing to pay, but for words such as `Price:`. */
const FREE =
  /^(?:free(?: of charge| entry| admission)?|(?:admission|entry) free|eintritt frei|entrée (?:libre|gratuite)|gr[aá]tis|gratuite?|gratuit[oa]|kostenlos|kostenfrei|zdarma|zadarmo|za darmo|bezpłatnie|ingyenes|ilmainen|ücretsiz|бесплатно|безкоштовно|無料|免费|免費|무료)$/iu;
const RANGE = /\d\s?(?:[-–—~〜]|to|bis|à|a|tot|do|до)\s?$/i;
const CHOICE = /\d\s?(?:[/x×]|or|oder|ou|o|of|nebo|lub|или)\s?$/i;
const WITH_CENTS = /\d[.,]\d\d$/;

export function isPriceWord(word: string): boolean {
  return OF_PRICE.test(word);
}

function withoutOthers<Each extends Written>(text: string, amounts: readonly Each[]): Each[] {
  return amounts.filter(({ start, end }, nth) => {
    const before = text.slice(amounts[nth - 1]?.end, start);
    const isRange = nth > 0 && /^\s*[-−]$/.test(before);
    return isRange || !(BEFORE_ANOTHER.test(before) || AFTER_ANOTHER.test(text.slice(end)));
  });
}

/** The amounts in a text that could be the price: not a saving, a former price or a price per kilo, by the words beside them. */
export function pricesIn(text: string, hints: Hints = {}): Amount[] {
  const hinted = hintedBy(hints);
  return withoutOthers(text, writtenIn(text, hinted)).map((each) => settled(each, hinted, hints));
}

/** In `20 to 50 €` the first number has the second's currency. `9 or 12 €` and `3 x 4 €` state no one price. */
function withRangeStart(text: string, prices: Written[], hinted: Hinted): Written[] {
  const [{ start, currency }] = prices;
  const lead = text.slice(0, start);
  const isChoice = CHOICE.test(lead);
  const low =
    isChoice || RANGE.test(lead) ? writtenIn(text, hinted, true).findLast(({ end }) => end <= start) : undefined;
  if (low?.currency !== null) return prices;
  return isChoice ? [] : [{ ...low, currency }, ...prices];
}

/** What could be the price in a text that is known to state one, the likeliest first. */
export function candidatesIn(text: string, hinted: Hinted): Written[] {
  const amounts = writtenIn(text, hinted);
  const prices = withoutOthers(text, amounts);
  if (amounts.length) return withRangeStart(text, prices.length ? prices : amounts, hinted);
  // With no currency, a number among other words needs cents: `Ships in 3 days` is no price.
  const numbers = writtenIn(text, hinted, true);
  const rest = text.replace(numbers[0]?.text ?? '', ' ');
  const otherWords = (rest.match(/\p{L}+/gu) ?? []).filter((word) => !isPriceWord(word));
  if (numbers.length) {
    const isAlone = numbers.length === 1 && !otherWords.length && !/\d/.test(rest);
    return isAlone ? numbers : numbers.filter((number) => WITH_CENTS.test(number.text));
  }
  if (!FREE.test(otherWords.join(' '))) return [];
  const readings = { rivals: DECIMAL_MARKS, under: new Map(DECIMAL_MARKS.map((mark) => [mark, 0])) };
  return [{ text, start: 0, end: text.length, currency: null, readings }];
}

/** The price in a text that is known to state one. It may be a bare number, or a word such as `Free`. Of several, the first. */
export function priceOf(text: string, hints: Hints = {}): Amount | undefined {
  const hinted = hintedBy(hints);
  const [price] = candidatesIn(text, hinted);
  return price && settled(price, hinted, hints);
}
