// Currency codes and signs. The usual signs are listed; the rest come from Intl, whose tables take a formatter for every currency.

const listed = (rows: Record<string, string>) =>
  new Map(Object.entries(rows).flatMap(([value, keys]) => keys.split(' ').map((key) => [key, value] as const)));

/** Signs that many currencies share, and that stay as written until something tells which is meant. */
const SHARED = listed({
  'USD CAD AUD NZD MXN SGD HKD TWD ARS CLP COP UYU CUP DOP JMD TTD BBD BSD BZD BMD BND FJD GYD KYD LRD NAD SBD SRD XCD':
    '$',
  'JPY CNY': '¥',
  'SEK NOK DKK ISK': 'kr Kr',
  'INR PKR LKR NPR MUR SCR': 'Rs ₨',
  CHF: 'Fr',
  'CNY TWD': '元',
});

/** Signs that tell their currency anywhere. Those of letters are in lower case, and stand for any case. */
const CUSTOMARY = listed({
  EUR: '€ eur euro euros евро',
  GBP: '£ gbp',
  USD: 'US$ U$S usd 美元',
  CHF: 'chf',
  AUD: 'AU$ A$',
  CAD: 'CA$ CDN$',
  NZD: 'NZ$',
  HKD: 'HK$',
  TWD: 'NT$',
  MXN: 'MX$',
  SGD: 'S$',
  BRL: 'R$',
  INR: '₹',
  JPY: '円',
  KRW: '원 ₩',
  RUB: '₽ руб рубль рубля рублей',
  UAH: '₴ грн',
  BGN: 'лв',
  KZT: '₸ тг тенге',
  TRY: '₺ TL',
  PLN: 'zł',
  CZK: 'kč',
  ILS: '₪',
  VND: '₫ đ vnđ',
  THB: '฿ บาท',
});

/** Letters that are a currency beside a price, and may be a unit or a word elsewhere: `6 Ft`, `1990 р.` Several share some. */
const IN_PRICES = listed({
  HUF: 'Ft',
  RON: 'lei Lei LEI',
  PLN: 'pln zl',
  CZK: 'czk Kc',
  RUB: 'р Р rub',
  IDR: 'Rp',
  MYR: 'RM',
  KES: 'KSh Ksh',
  BDT: 'Tk',
  RSD: 'din Din dinara Dinara дин',
  HRK: 'kn',
  CHF: 'SFr sFr',
  CNY: 'RMB',
  '': 'dollar dollars Dollars pesos تومان ریال ريال',
});

/** Where prices are whole, though ISO 4217 may give the currency cents. */
const WHOLE_PRICES = new Set('¥ JPY KRW VND IDR HUF ISK CLP COP PYG تومان'.split(' '));

/** Codes that are also words or names: `TOP 10`, `2 CUP`, `PHP 8`. */
const ALSO_WORDS = new Set(['ALL', 'AMD', 'BOB', 'CUP', 'GEL', 'MAD', 'MOP', 'PEN', 'PHP', 'SOS', 'TOP']);

/** Locales whose signs are kept. Pages can declare any number of them; a run seldom meets more than a few. */
const MAX_CACHED_TABLES = 64;

type SignTable = ReadonlyMap<string, readonly string[]>;
const tables = new Map<string, SignTable>();
let allCodes: ReadonlySet<string> | undefined;

function codes(): ReadonlySet<string> {
  allCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return allCodes;
}

const keyOf = (sign: string) => sign.normalize('NFKC').replace(/[\s\p{Cf}]|\.\p{Cf}*$/gu, '');

type Display = 'symbol' | 'narrowSymbol';

function signOf(currency: string, locale: string, currencyDisplay: Display): string {
  const parts = new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay }).formatToParts(1);
  return keyOf(parts.find(({ type }) => type === 'currency')?.value ?? currency);
}

function codesFor(sign: string, locale: string, currencyDisplay: Display): readonly string[] {
  const name = `${locale} ${currencyDisplay}`;
  let table = tables.get(name);
  if (!table) {
    const built = new Map<string, string[]>();
    for (const currency of codes()) {
      const key = signOf(currency, locale, currencyDisplay);
      built.set(key, [...(built.get(key) ?? []), currency]);
    }
    if (tables.size >= MAX_CACHED_TABLES) tables.clear();
    tables.set(name, built);
    table = built;
  }
  return table.get(keyOf(sign)) ?? [];
}

const sharers = new Map<string, string | undefined>();

/** Which of the currencies that share a sign the locale writes with it. */
function sharerOf(sign: string, { baseName }: Intl.Locale): string | undefined {
  const name = `${baseName} ${sign}`;
  if (!sharers.has(name)) {
    if (sharers.size >= MAX_CACHED_TABLES * SHARED.size) sharers.clear();
    const candidates = (SHARED.get(sign) ?? '').split(' ');
    sharers.set(name, only(candidates.filter((currency) => signOf(currency, baseName, 'symbol') === sign)));
  }
  return sharers.get(name);
}

const only = (candidates: readonly string[]) => (candidates.length === 1 ? candidates[0] : undefined);

export function isCode(currency: string): boolean {
  return codes().has(currency);
}

export function isAlsoWord(sign: string): boolean {
  return ALSO_WORDS.has(sign);
}

/** A language alone does not say whose dollar it is, and English says nothing of any sign. */
function speaksFor(locale: Intl.Locale, sign: string): boolean {
  return sign === '$' ? locale.region !== undefined : locale.language !== 'en' || !SHARED.has(sign);
}

const customaryOf = (key: string) => CUSTOMARY.get(key) ?? CUSTOMARY.get(key.toLowerCase());

/** The ISO 4217 code for a sign; the sign itself if it could be several; undefined if it is no currency. */
export function currencyOf(sign: string, locale: Intl.Locale | undefined): string | undefined {
  const key = sign.replace(/\.$/, '');
  const customary = customaryOf(key);
  if (customary) return customary;
  if (SHARED.has(key)) {
    const local = locale && speaksFor(locale, key) ? sharerOf(key, locale) : undefined;
    return local ?? (key === '元' && locale?.maximize().region === 'CN' ? 'CNY' : key);
  }
  if (isCode(key)) return key;
  // One Latin letter is far more often a unit: `2 L`, `5 K`. The rand is the exception that shops use.
  if (/^[a-z]$/i.test(key)) return key === 'R' && locale?.region === 'ZA' ? 'ZAR' : undefined;
  const local = locale && only(codesFor(key, locale.baseName, 'symbol'));
  if (local) return local;
  // Plain letters need their locale: `6 Ft` is forints only in Hungary.
  if (/^[a-z.]+$/i.test(key)) return undefined;
  const known = only(codesFor(key, 'en', 'symbol')) ?? (key === 'C$' ? key : only(codesFor(key, 'en', 'narrowSymbol')));
  return known ?? (/^[A-Z]{0,3}\p{Sc}[A-Z]{0,3}$/u.test(key) ? key : undefined);
}

/** The currency of one of the `SIGNS` that stands beside a price. */
export function currencyBeside(sign: string, locale: Intl.Locale | undefined): string {
  if (IN_PRICES.has(sign)) return IN_PRICES.get(sign) || sign;
  if (sign === 'C$') return sign;
  const plain = sign.normalize('NFKC');
  return currencyOf(plain, locale) ?? plain;
}

/** Whether amounts are whole, as those in yen and won are. */
export function hasNoCents(currency: string): boolean {
  if (!isCode(currency)) return currency === '¥';
  return new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits === 0;
}

export function hasWholePrices(currency: string): boolean {
  return WHOLE_PRICES.has(currency);
}

/** The codes that shops write. Many of the rest are words or abbreviations too. */
const USUAL_CODES =
  'USD EUR GBP CHF CAD AUD NZD SEK NOK DKK ISK PLN CZK HUF RON BGN HRK RSD UAH RUB BYN KZT TRY ILS AED SAR QAR KWD BHD OMR ' +
  'JOD EGP ZAR NGN KES INR PKR BDT LKR JPY CNY RMB HKD TWD KRW SGD MYR THB VND IDR BRL MXN ARS CLP COP';
const capitalized = (word: string) => word[0].toUpperCase() + word.slice(1);
const WORDS = [
  ...USUAL_CODES.split(' '),
  ...[...SHARED.keys(), ...IN_PRICES.keys()],
  ...[...CUSTOMARY.keys()].flatMap((word) => [word, capitalized(word), word.toUpperCase()]),
].filter((word) => /^[\p{L}\p{M}]+$/u.test(word));
/** These scripts put no space between words. */
const isUnspaced = (word: string) => /[\p{sc=Han}\p{sc=Hangul}\p{sc=Thai}]/u.test(word);
const anyOf = (words: string[]) => [...new Set(words)].sort((a, b) => b.length - a.length).join('|');
/** One letter is a currency only after a number, and four digits with `р.` are a year in Ukrainian. */
const isLetter = (word: string) => word.length === 1 && !isUnspaced(word);

/** The source of a pattern for a currency's sign, code or abbreviation. */
export const SIGNS: string = [
  String.raw`U\$S|(?:(?<!\p{L})(?:US|AU?|CA?|CDN|NZ|HK|NT|MX|S|R)(?=\$))?\p{Sc}`,
  String.raw`(?<!\p{L})(?:${anyOf(WORDS.filter((word) => !isUnspaced(word) && !isLetter(word)))})(?!\p{L})`,
  String.raw`(?<=\d\s?)(?:${anyOf(WORDS.filter(isLetter))})(?<!(?<![\d.,])(?:19|20)\d\d\sр)(?![\p{L}\d])`,
  anyOf(WORDS.filter(isUnspaced)),
].join('|');

const ANY_SIGN = new RegExp(SIGNS, 'u');

/** Whether a text has a currency's sign, or one of the usual codes and abbreviations. */
export function hasCurrency(text: string): boolean {
  return ANY_SIGN.test(text);
}

/** Whether two codes or signs may be of one currency, as `$` and `USD` may. */
export function mayBeOneCurrency(one: string, other: string): boolean {
  const standsFor = (sign: string, code: string) => SHARED.get(sign)?.split(' ').includes(code) ?? false;
  return one === other || standsFor(one, other) || standsFor(other, one);
}
