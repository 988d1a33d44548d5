/// <reference path="./libraries.d.ts" />
import snowball from 'snowball-stemmers';
import stopwords from 'stopword';
import { englishStemOf } from './english.js';
import { fold, type Word } from './words.js';

export interface Language {
  /** Of ISO 639-1; `und` for all that have no stemmer. */
  readonly code: string;
  /** Both take a folded word. */
  stem(word: string): string;
  isStop(word: string): boolean;
  /**
   * Snowball knows an ending such as `-ación` only with its accents, which people often leave out. So a word has the stem
   * of its folded form, and after it that of its accented form, where that is another.
   */
  stemsOf(word: Pick<Word, 'text' | 'accented'>): string[];
}

/** For each code, Snowball's name for it and that of its list of stop words. */
const KNOWN = new Map(
  `ar arabic ara, ca catalan cat, cs czech ces, da danish dan, de german deu, en english eng, es spanish spa,
  eu basque eus, fi finnish fin, fr french fra, ga irish gle, hu hungarian hun, hy armenian hye, it italian ita,
  nl dutch nld, no norwegian nob, pt portuguese por, ro romanian ron, ru russian rus, sl slovene slv, sv swedish swe,
  ta tamil tam, tr turkish tur`
    .split(/,\s+/)
    .map((row) => [row.slice(0, 2), row.split(' ').slice(1)]),
);

/** Data sets also write `German` and `deu` for `de`. */
const CODE_OF_NAME = new Map([...KNOWN].flatMap(([code, names]) => names.map((name) => [name, code] as const)));

/** Only words of grammar. The library's English list also has `make`, `see` and `way`, which people search for. */
const ENGLISH_STOP_WORDS =
  `a about above after again against all also am an and any are as at be because been before being
  below between both but by can could did do does doing during each few for from further had has have having he her here
  hers him his how i if im in into is it its itself me more most must my no nor not of on once only or other our ours
  over own same shall she should so some such than that the their theirs them then there these they this those through to
  too under until upon very was we were what when where whether which while who whom whose why will with would you
  your yours`.split(/\s+/);

/** Holds the working vocabulary of a large collection. Stemming a word takes a hundred times as long as looking it up. */
const MAX_STEMS = 200_000;

function create(code: string): Language {
  const [name, list = ''] = KNOWN.get(code) ?? [];
  const stemmer = name ? snowball.newStemmer(name) : undefined;
  const stops = new Set(code === 'en' ? ENGLISH_STOP_WORDS : (stopwords[list] ?? []).map(fold));
  const stems = new Map<string, string>();
  const stem = (word: string): string => {
    if (!stemmer || word.length < 3) return word;
    if (code === 'en' && /^[a-z]+$/.test(word)) return englishStemOf(word);
    let found = stems.get(word);
    if (found !== undefined) return found;
    found = /\d/.test(word) ? word : stemmer.stem(word) || word;
    if (stems.size >= MAX_STEMS) stems.clear();
    stems.set(word, found);
    return found;
  };
  return {
    code,
    isStop: (word) => stops.has(word),
    stem,
    stemsOf({ text, accented }) {
      const plain = stem(text);
      const other = accented && fold(stem(accented));
      return other && other !== plain ? [plain, other] : [plain];
    },
  };
}

const languages = new Map<string, Language>();

export function languageOf(tag: string | undefined): Language {
  const known = languages.get(tag || 'en');
  if (known) return known;
  const primary = (tag || 'en')
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^n[bn]$/, 'no');
  const code = KNOWN.has(primary) ? primary : (CODE_OF_NAME.get(primary) ?? 'und');
  const language = languages.get(code) ?? create(code);
  languages.set(code, language);
  return language;
}
