// The values that tell their kind by themselves: `Hardcover` is a format and `1h 42min` a duration, with no label.
import { remembering } from '@ternary/tokenizer';
import { localeOf } from '@ternary/values';
import { plainWordsOf, termOf } from './terms.js';

/** `|` divides them. */
const TYPICAL_WORDS: Readonly<Record<string, string>> = {
  genre: `action|adventure|animation|biography|comedy|crime|documentary|drama|family|fantasy|history|horror|musical|mystery
    romance|sci-fi|science fiction|thriller|war|western|fiction|nonfiction|poetry|rpg|role-playing|strategy|simulation|puzzle
    racing|shooter|platformer|indie|casual|arcade|sports|rock|pop|jazz|metal|punk|folk|blues|soul|hip hop|rap|electronic
    techno|classical|reggae|abenteuer|komödie|krimi|dokumentarfilm|strategie|rollenspiel|aventure|comédie|policier|drame
    documentaire|fantastique|horreur|stratégie|acción|aventura|comedia|terror|suspense|documental|ciencia ficción|fantasía
    estrategia|animación|ação|animação|documentário|ficção científica|simulação|corrida|azione|avventura|commedia
    drammatico|fantascienza|actie|avontuur|komedie|misdaad|akční|dobrodružný|horor|romantický|animovaný|dokumentární|akcja
    dramat|komedia|przygodowy|боевик|драма|комедия|триллер|ужасы|фантастика|приключения|детектив|мелодрама`,
  format: `hardcover|hardback|paperback|softcover|trade paperback|mass market paperback|e-book|kindle edition|audiobook|board book
    spiral-bound|cd|vinyl|lp|cassette|dvd|blu-ray|taschenbuch|gebunden|gebundenes buch|gebundene ausgabe|kartoniert|broschiert
    hörbuch|broché|relié|poche|cartonné|tapa dura|tapa blanda|rústica|cartoné|brochura|capa dura|capa comum|capa mole
    brossura|rilegato|copertina flessibile|copertina rigida|gebonden|harde kaft|zachte kaft|luisterboek|twarda|miękka|vázaná
    brožovaná|pevná vazba|inbunden|häftad|твердый переплет|мягкая обложка|文庫|単行本|平装|精装`,
  platform: `pc|windows|mac|macos|mac os x|linux|android|ios|html5|steam|playstation|playstation 3|playstation 4|playstation 5|ps3
    ps4|ps5|ps vita|xbox|xbox 360|xbox one|xbox series x|switch|nintendo switch|wii|wii u|3ds|nintendo 3ds`,
  employment_type: `full-time|part-time|permanent|temporary|internship|freelance|fixed term|apprenticeship|vollzeit|teilzeit
    festanstellung|praktikum|befristet|unbefristet|cdi|cdd|intérim|alternance|temps plein|temps partiel|jornada completa
    media jornada|indefinido|tempo integral|efetivo|clt|estágio|tempo pieno|tempo indeterminato|pełny etat|plný úvazek|heltid
    deltid|полная занятость|正社員`,
  transmission: `automatic|manual|cvt|automatik|schaltgetriebe|automatique|manuelle|automático|automática|automatico|manuale
    automaat|handgeschakeld|automatyczna|manualna|автомат|механика`,
};

const SHAPES: Readonly<Record<string, RegExp>> = {
  certificate:
    /^(?:G|PG|PG-13|R|NC-17|TV-(?:Y7?|G|PG|14|MA)|Not Rated|1[25]A|(?:FSK|USK|PEGI) ?(?:ab )?\d\d?|\d\d?\+)$/,
  duration: /^(?:\d+ ?(?:h|hrs?|hours?|std)\.?(?: ?\d\d? ?(?:m|min\p{L}*)?)?|\d+ ?(?:min\p{L}*|мин|分))\.?$/iu,
  area: /^\d[\d.,]* ?(?:[mм][²2]|qm|mq|sq\.? ?(?:ft|m)\.?|ft²)$/i,
  height: /^(?:[12][.,]\d\d ?m|\d{2,3} ?cm|\d ?(?:['′]|ft) ?\d\d? ?(?:["″]|in)?)$/,
  weight: /^\d[\d.,]* ?(?:k?g|lbs?|oz|pounds)$/i,
  // A street, a postal code before its town, or a town before its state.
  location:
    /^(?:rua|av|avenida|rue|calle|via|ul)\.? \p{L}|\p{L}(?:stra(?:ß|ss)e|str\.|straat|weg|gatan) \d|^\d+ [\p{L} ]+ (?:St|Street|Ave|Avenue|Rd|Road)\b|(?:^|, )\d{5} \p{Lu}\p{Ll}|\p{Ll}(?:, | ?[-/] ?)[A-Z]{2}(?: \d{5})?$/u,
};

const NAMED_BY_INTL: Readonly<Record<string, 'region' | 'language'>> = { country: 'region', language: 'language' };
const LANGUAGES =
  'ar bg ca cs da de el en es fa fi fr he hi hr hu id it ja ko la nl no pl pt ro ru sk sv th tr uk vi zh'.split(' ');
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const USUAL_COUNTRIES = ['USA', 'UK', 'EUA', 'United States of America'];

/** The usual values of a kind, in English and in a page's language. */
export function typicalValuesOf(kind: string, lang = 'en'): string[] {
  if (!Object.hasOwn(NAMED_BY_INTL, kind))
    return Object.hasOwn(TYPICAL_WORDS, kind) ? TYPICAL_WORDS[kind].split(/\||\n */) : [];
  const type = NAMED_BY_INTL[kind];
  const codes = type === 'language' ? LANGUAGES : LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const names = [...new Set(['en', lang])].flatMap((locale) => {
    const display = new Intl.DisplayNames([locale, 'en'], { type, fallback: 'none' });
    return codes.flatMap((code) => display.of(code) ?? []);
  });
  return type === 'region' ? [...names, ...USUAL_COUNTRIES] : names;
}

/** A longer text is no such value. */
const MAX_LENGTH = { word: 32, shape: 120 };
const SETS_KEPT = 64;

const termsOf = remembering((kindAndLanguage) => {
  const [kind, lang] = kindAndLanguage.split(' ');
  return new Set(typicalValuesOf(kind, lang).map((value) => termOf(plainWordsOf(value))));
}, SETS_KEPT);

/** The test of a text's being a usual value of a kind. Undefined for a kind whose values are too many to know. */
export function typicalityOf(kind = '', lang?: string): ((text: string) => boolean) | undefined {
  const own = kind === 'address' ? 'location' : kind;
  if (Object.hasOwn(SHAPES, own)) return (text) => text.length <= MAX_LENGTH.shape && SHAPES[own].test(text);
  const isByIntl = Object.hasOwn(NAMED_BY_INTL, kind);
  if (!isByIntl && !Object.hasOwn(TYPICAL_WORDS, kind)) return undefined;
  const terms = termsOf(`${kind} ${(isByIntl && lang && localeOf(lang)?.language) || 'en'}`);
  return (text) => text.length <= MAX_LENGTH.word && terms.has(termOf(plainWordsOf(text)));
}
