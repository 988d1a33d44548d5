/// <reference path="./libraries.d.ts" />
import snowball from 'snowball-stemmers';
import stopwords from 'stopword';
import { fold } from './words.js';

export interface Language {
  /** Of ISO 639-1; `und` for all that have no stemmer. */
  readonly code: string;
  /** Both take a folded word. */
  stem(word: string): string;
  isStop(word: string): boolean;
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
  return {
    code,
    isStop: (word) => stops.has(word),
    stem(word) {
      if (!stemmer || word.length < 3) return word;
      let stem = stems.get(word);
      if (stem !== undefined) return stem;
      stem = /\d/.test(word) ? word : stemmer.stem(word) || word;
      if (stems.size >= MAX_STEMS) stems.clear();
      stems.set(word, stem);
      return stem;
    },
  };
}

const languages = new Map<string, Language>();

export function languageOf(tag: string | undefined): Language {
  const primary = (tag || 'en')
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^n[bn]$/, 'no');
  const code = KNOWN.has(primary) ? primary : 'und';
  const language = languages.get(code) ?? create(code);
  languages.set(code, language);
  return language;
}
