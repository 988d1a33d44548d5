// The words of a language's dates, found by having Intl write dates in it.

/** Languages whose dates are known without a hint. Those of China, Japan and Korea number their months. */
export const LANGUAGES: readonly string[] =
  'en de fr es pt it nl sv da nb fi pl cs sk hr sl hu ro bg ru uk el tr id ca et lv lt hi ar he'.split(' ');

export interface DateWords {
  /** From 1 to 12. */
  readonly months: ReadonlyMap<string, number>;
  /** Weekdays, and what joins the parts: `de`, `at`, `г`. */
  readonly others: ReadonlySet<string>;
}

/** Ordinal endings and the like, which people write and Intl does not. */
const CUSTOMARY: Readonly<Record<string, string | undefined>> = {
  en: 'st nd rd th of the on tues thur thurs',
  de: 'uhr den',
  fr: 'er le',
  es: 'del º',
  pt: 'º',
  ru: 'года',
};

/** Keyed by the locales that the runtime supports. */
const known = new Map<string, DateWords>();

/** In lower case and without accents, which pages drop as they please. */
export function wordsIn(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFD');
  return plain.replace(/[\u0300-\u036f]/g, '').match(/[\p{L}\p{M}]+/gu) ?? [];
}

export function dateWordsOf(language: string): DateWords {
  const cached = known.get(language);
  if (cached) return cached;
  const months = new Map<string, number>(language === 'en' ? [['sept', 9]] : []);
  const others = new Set(wordsIn(CUSTOMARY[language] ?? ''));
  const styles: Intl.DateTimeFormatOptions[] = [
    { dateStyle: 'full', timeStyle: 'short', hourCycle: 'h23' },
    { dateStyle: 'long', timeStyle: 'short' },
    { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
    // On its own, a month has another case in many languages.
    { month: 'long' },
    { month: 'short' },
  ];
  for (const style of styles) {
    const format = new Intl.DateTimeFormat(language, { ...style, calendar: 'gregory', timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      // The first days of a year's months fall on all seven weekdays. The hour varies for `a la 1`, `a las 2`.
      for (const { type, value } of format.formatToParts(Date.UTC(2025, month - 1, 1, month))) {
        // A half of the day that went unread would leave the hour wrong.
        if (type === 'dayPeriod') continue;
        const words = wordsIn(value);
        const name = type === 'month' ? words.pop() : undefined;
        if (name) months.set(name, month);
        for (const word of words) others.add(word);
      }
    }
  }
  known.set(language, { months, others });
  return { months, others };
}
