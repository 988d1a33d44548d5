// Currency codes and signs, from Intl. Each table is built when first needed: it takes a formatter for every currency.

/** Signs that many currencies share, and that stay as written until something tells which is meant. */
const SHARED = new Set(['$', '¥', 'kr', 'Kr', 'Rs', '₨', 'Fr', '元']);

/** What shops write, and Intl has in no locale or only in the currency's own. */
const CUSTOMARY = new Map(
  Object.entries({
    US$: 'USD',
    AU$: 'AUD',
    S$: 'SGD',
    円: 'JPY',
    원: 'KRW',
    руб: 'RUB',
    грн: 'UAH',
    лв: 'BGN',
    TL: 'TRY',
  }),
);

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

function codesFor(sign: string, locale: string, currencyDisplay: 'symbol' | 'narrowSymbol'): readonly string[] {
  const name = `${locale} ${currencyDisplay}`;
  let table = tables.get(name);
  if (!table) {
    const built = new Map<string, string[]>();
    for (const currency of codes()) {
      const parts = new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay }).formatToParts(1);
      const key = keyOf(parts.find(({ type }) => type === 'currency')?.value ?? currency);
      built.set(key, [...(built.get(key) ?? []), currency]);
    }
    if (tables.size >= MAX_CACHED_TABLES) tables.clear();
    tables.set(name, built);
    table = built;
  }
  return table.get(keyOf(sign)) ?? [];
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

/** The ISO 4217 code for a sign; the sign itself if it could be several; undefined if it is no currency. */
export function currencyOf(sign: string, locale: Intl.Locale | undefined): string | undefined {
  const key = sign.replace(/\.$/, '');
  if (isCode(key)) return key;
  if (/^(eur|euros?|usd|gbp|chf)$/i.test(key)) return key.slice(0, 3).toUpperCase();
  // One Latin letter is far more often a unit: `2 L`, `5 K`. The rand is the exception that shops use.
  if (/^[a-z]$/i.test(key)) return key === 'R' && locale?.region === 'ZA' ? 'ZAR' : undefined;
  const local = locale && speaksFor(locale, key) ? only(codesFor(key, locale.baseName, 'symbol')) : undefined;
  if (local) return local;
  if (key === '元' && locale?.maximize().region === 'CN') return 'CNY';
  if (SHARED.has(key)) return key;
  if (CUSTOMARY.has(key)) return CUSTOMARY.get(key);
  // Plain letters need their locale: `6 Ft` is forints only in Hungary.
  if (/^[a-z.]+$/i.test(key)) return undefined;
  const known = only(codesFor(key, 'en', 'symbol')) ?? (key === 'C$' ? key : only(codesFor(key, 'en', 'narrowSymbol')));
  return known ?? (/^[A-Z]{0,3}\p{Sc}[A-Z]{0,3}$/u.test(key) ? key : undefined);
}

/** Whether amounts are whole, as those in yen and won are. */
export function hasNoCents(currency: string): boolean {
  if (!isCode(currency)) return currency === '¥';
  return new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits === 0;
}
