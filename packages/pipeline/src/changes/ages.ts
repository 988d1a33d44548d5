// Texts such as "3 hours ago", which change by themselves. Their wordings are those that Intl has for each language.

const UNIT_SECONDS = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
  month: 2_592_000,
  year: 31_536_000,
};
/** Between them, these have every plural form of the languages that Intl knows. */
const COUNTS = [1, 2, 3, 5, 11, 21, 100];
/** Tried where a page does not declare its language, and many that do show their ages in English. */
const COMMON_LANGUAGES = [
  'en',
  'de',
  'fr',
  'es',
  'it',
  'pt',
  'nl',
  'pl',
  'cs',
  'sv',
  'tr',
  'ru',
  'uk',
  'ja',
  'zh',
  'ko',
];
/** Libraries spell out a count of one, or of some. */
const COUNT = '(\\d+|a few|an?|one|ein(?:e[mr]?)?|une?|una|uma?|een)';
const ROUGHLY = '(?:(?:about|over|almost|less than) )?';
/** An age stands in a short text. In prose, "two years ago" is the author's. */
const MAX_TEXT_LENGTH = 200;

/** Stands in a text for an age. */
const AGE = '\0';

interface Wordings {
  readonly pattern: RegExp;
  /** Each wording has one group, for its count. These are the seconds of their units. */
  readonly seconds: readonly number[];
}

const known = new Map<string, Wordings>();

function wordingsIn(languages: readonly string[]): Wordings {
  const forms = new Map<string, number>([['just now()', 0]]);
  for (const language of languages) {
    for (const style of ['long', 'short', ...(language === 'en' ? (['narrow'] as const) : [])] as const) {
      for (const [unit, seconds] of Object.entries(UNIT_SECONDS) as [Intl.RelativeTimeFormatUnit, number][]) {
        const add = (numeric: 'always' | 'auto', count: number) => {
          const text = new Intl.RelativeTimeFormat(language, { style, numeric }).format(-count, unit);
          const source = text
            .replace(/[*+?()[\]{}|^$\\]/g, '\\$&')
            .replaceAll('.', '\\.?')
            .replace(/\s/g, '\\s?');
          if (/\d/.test(source))
            forms.set(source.replace(/(\\s\?)?\d+(\\s\?)?/, `\\s?${COUNT}\\s?`).replace(/^\\s\?/, ''), seconds);
          else forms.set(`${source}()`, seconds * count);
        };
        for (const count of COUNTS) add('always', count);
        for (const count of unit === 'day' ? [0, 1, 2] : unit === 'second' ? [] : [1]) add('auto', count);
      }
    }
  }
  const longestFirst = [...forms].sort(([a], [b]) => b.length - a.length);
  const edge = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\d]';
  const pattern = new RegExp(
    `(?<!${edge})${ROUGHLY}(?:${longestFirst.map(([form]) => form).join('|')})(?!${edge})`,
    'giu',
  );
  return { pattern, seconds: longestFirst.map(([, seconds]) => seconds) };
}

function wordingsFor(lang: string | undefined): Wordings {
  const language = /^[a-z]{2,3}(?![a-z])/i.exec(lang ?? '')?.[0] ?? '';
  const wordings = known.get(language) ?? wordingsIn(language ? [...new Set([language, 'en'])] : COMMON_LANGUAGES);
  known.set(language, wordings);
  return wordings;
}

/** The text with `AGE` in place of each age. Those are added to `ages`, in seconds. */
export function withoutAges(text: string, lang: string | undefined, ages: number[]): string {
  if (text.length > MAX_TEXT_LENGTH) return text;
  const { pattern, seconds } = wordingsFor(lang);
  return text.replace(pattern, (_, ...counts: (string | undefined)[]) => {
    const nth = counts.findIndex((count) => count !== undefined);
    ages.push(seconds[nth] * (Number(counts[nth]) || 1));
    return AGE;
  });
}
