import { ValuesError } from './errors.js';

/** Undefined for a tag that is malformed or that the runtime has no data for, where Intl would use the system's. */
export function localeOf(tag: string): Intl.Locale | undefined {
  try {
    // POSIX writes de_DE.UTF-8.
    const locale = new Intl.Locale(tag.trim().replace(/\..*/s, '').replaceAll('_', '-'));
    return Intl.NumberFormat.supportedLocalesOf(locale.baseName).length ? new Intl.Locale(locale.baseName) : undefined;
  } catch {
    return undefined;
  }
}

function decimalMarksOf({ baseName }: Intl.Locale): string[] {
  // Spain writes 1,5 and Mexico 1.5.
  if (baseName === 'es') return ['.', ','];
  return [new Intl.NumberFormat(baseName, { numberingSystem: 'latn' }).format(1.5)[1]];
}

function dateOrdersOf({ baseName }: Intl.Locale): string[] {
  // Intl takes plain English for American; the pages that declare it are from anywhere.
  if (baseName === 'en') return ['dmy', 'mdy'];
  const parts = new Intl.DateTimeFormat(baseName, { calendar: 'gregory' }).formatToParts(0);
  return [parts.flatMap(({ type }) => (['day', 'month', 'year'].includes(type) ? type[0] : [])).join('')];
}

/** The conventions of dates, as `Readings` names them, that a locale allows. */
export function dateConventionsOf(locale: Intl.Locale): string[] {
  return [...dateOrdersOf(locale), locale.language, locale.baseName];
}

export interface Hints {
  /** A BCP 47 tag such as `de-CH`. It settles only what the values leave open. */
  readonly locale?: string;
  /** The language that the pages declare. It stands in for `locale`, and is ignored if it is no known tag. */
  readonly lang?: string;
  /** The values were written for programs, as those of JSON-LD are: in any locale, `1.759` is less than two. */
  readonly forPrograms?: boolean;
}

export interface Hinted {
  readonly locale?: Intl.Locale;
  readonly decimalMarks: readonly string[];
}

/** Pages can declare any number of languages; a run seldom meets more than a few. */
const MAX_CACHED_TAGS = 256;
const byTag = new Map<string, Hinted>();
const UNHINTED: Hinted = { decimalMarks: [] };

export function hintedBy({ locale: given, lang, forPrograms }: Hints): Hinted {
  const tag = given ?? lang;
  let hinted = tag === undefined ? UNHINTED : byTag.get(tag);
  if (!hinted) {
    const locale = localeOf(tag as string);
    hinted = locale ? { locale, decimalMarks: decimalMarksOf(locale) } : UNHINTED;
    if (byTag.size >= MAX_CACHED_TAGS) byTag.clear();
    byTag.set(tag as string, hinted);
  }
  if (given !== undefined && !hinted.locale) {
    throw new ValuesError('invalid-locale', `"${given}" is no known locale. Give a tag such as de, en-GB or pt-BR.`, {
      option: 'locale',
    });
  }
  return forPrograms ? { ...hinted, decimalMarks: ['.'] } : hinted;
}
