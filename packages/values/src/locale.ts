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

/** The conventions, as `Readings` names them, that a locale allows. */
export function conventionsOf(locale: Intl.Locale): string[] {
  return [...decimalMarksOf(locale), ...dateOrdersOf(locale), locale.language, locale.baseName];
}
