// Snowball's English stemmer, "Porter2". The generated code for it takes six times as long, and gives the same stems.

const pairsOf = (text: string) => text.split(/\s+/).map((pair) => pair.split(':') as [string, string?]);

const EXCEPTIONS = new Map(
  pairsOf(`skis:ski skies:sky dying:die lying:lie tying:tie idly:idl gently:gentl ugly:ugli early:earli only:onli
    singly:singl sky news howe atlas cosmos bias andes`).map(([word, stem = word]) => [word, stem]),
);
const KEPT_AFTER_PLURAL = new Set('inning outing canning herring earring proceed exceed succeed'.split(' '));

type Endings = ReadonlyMap<string, readonly (readonly [ending: string, replacement: string])[]>;

/** By their last letter, the longest first. */
function endingsOf(text: string): Endings {
  const endings = new Map<string, [string, string][]>();
  for (const [ending, replacement = ''] of pairsOf(text).sort(([a], [b]) => b.length - a.length))
    endings.set(ending.slice(-1), [...(endings.get(ending.slice(-1)) ?? []), [ending, replacement]]);
  return endings;
}

const INFLECTIONS = endingsOf('eed:ee eedly:ee ed edly ing ingly');
const DERIVATIONS = endingsOf(`tional:tion enci:ence anci:ance abli:able entli:ent izer:ize ization:ize ational:ate
  ation:ate ator:ate alism:al aliti:al alli:al fulness:ful ousli:ous ousness:ous iveness:ive iviti:ive biliti:ble bli:ble
  ogi:og fulli:ful lessli:less li`);
const QUALITIES = endingsOf('tional:tion ational:ate alize:al icate:ic iciti:ic ical:ic ful ness ative');
const SUFFIXES = endingsOf('al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize ion');

const VOWEL = /[aeiouy]/;
const SHORT_SYLLABLE = /(?:[^aeiouy][aeiouy][^aeiouywxY]|^[aeiouy][^aeiouy])$/;

const isVowel = (letter: string) => 'aeiouy'.includes(letter);

/** Where the region starts that follows the first consonant after a vowel. */
function regionFrom(word: string, from: number): number {
  for (let at = from + 1; at < word.length; at++) if (isVowel(word[at - 1]) && !isVowel(word[at])) return at + 1;
  return word.length;
}

function endingIn(word: string, endings: Endings): readonly [string, string] | undefined {
  return endings.get(word[word.length - 1])?.find((each) => word.endsWith(each[0]));
}

function withoutPlural(word: string): string {
  if (word.endsWith('sses')) return word.slice(0, -2);
  if (word.endsWith('ied') || word.endsWith('ies')) return word.slice(0, word.length > 4 ? -2 : -1);
  const isPlural = word.endsWith('s') && !word.endsWith('us') && !word.endsWith('ss') && VOWEL.test(word.slice(0, -2));
  return isPlural ? word.slice(0, -1) : word;
}

function withoutInflection(word: string, first: number): string {
  const found = endingIn(word, INFLECTIONS);
  if (!found) return word;
  const rest = word.slice(0, -found[0].length);
  if (found[1]) return rest.length >= first ? rest + found[1] : word;
  if (!VOWEL.test(rest)) return word;
  if (/(?:at|bl|iz)$/.test(rest)) return `${rest}e`;
  if (/([bdfgmnprt])\1$/.test(rest)) return rest.slice(0, -1);
  return rest.length === first && SHORT_SYLLABLE.test(rest) ? `${rest}e` : rest;
}

/** What must stand before these endings. */
const BEFORE = new Map([
  ['ogi', /l$/],
  ['li', /[cdeghkmnrt]$/],
  ['ion', /[st]$/],
]);

/** Only the longest ending counts, even if it does not lie in its region. */
function replaced(word: string, endings: Endings, region: number, second: number): string {
  const found = endingIn(word, endings);
  if (!found) return word;
  const rest = word.slice(0, -found[0].length);
  const isWithin = rest.length >= (found[0] === 'ative' ? second : region);
  return isWithin && (BEFORE.get(found[0])?.test(rest) ?? true) ? rest + found[1] : word;
}

/** Of a word of three or more letters, all from `a` to `z`. */
export function englishStemOf(written: string): string {
  const exception = EXCEPTIONS.get(written);
  if (exception) return exception;
  // `Y` is a `y` that is a consonant.
  const hasY = written.includes('y');
  let word = hasY ? written.replace(/^y/, 'Y').replace(/([aeiouy])y/g, '$1Y') : written;
  const first = /^(?:gener|commun|arsen)/.exec(word)?.[0].length ?? regionFrom(word, 0);
  const second = regionFrom(word, first);
  word = withoutPlural(word);
  if (KEPT_AFTER_PLURAL.has(word)) return word;
  word = withoutInflection(word, first);
  if (hasY) word = word.replace(/(?<=.[^aeiouy])[yY]$/, 'i');
  word = replaced(word, DERIVATIONS, first, second);
  word = replaced(word, QUALITIES, first, second);
  word = replaced(word, SUFFIXES, second, second);
  const last = word.length - 1;
  const isSilent =
    word[last] === 'e'
      ? last >= second || (last >= first && !SHORT_SYLLABLE.test(word.slice(0, last)))
      : last >= second && word.endsWith('ll');
  if (isSilent) word = word.slice(0, last);
  return hasY ? word.replaceAll('Y', 'y') : word;
}
