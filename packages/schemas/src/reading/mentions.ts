// Where a label, a class or a key speaks of a field.
import { byObject } from '@ternary/page/internal';
import { remembering } from '@ternary/tokenizer';
import { KINDS } from '../kinds/catalogue.js';
import { indexOfTerms, plainWordsOf, synonymsOf, termOf } from '../kinds/terms.js';
import type { SchemaField } from '../schemas.js';

const MAX_TERM_WORDS = 4;
/** Chinese, Japanese and Korean labels are sought letter by letter, up to this many. */
const MAX_TERM_LETTERS = 7;
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
/** Of a name or a hint of several words, a shorter one says nothing alone. */
const LEAST_WORD_LENGTH = 4;

/** A known term, from one word of a phrase up to another. */
interface Mention {
  readonly term: string;
  readonly from: number;
  readonly to: number;
}

export interface Phrase {
  readonly length: number;
  readonly mentions: readonly Mention[];
  /** The fields are read one after another, and each asks about a phrase many times. */
  askedBy?: Terms;
  answer?: Match;
}

export const SILENT: Phrase = { length: 0, mentions: [], askedBy: undefined, answer: undefined };

/**
 * How a term stands for a field, the best last: it is a word of its name or hints, a term of a kind like it, a label
 * of its kind, a name of its kind, or its own name.
 */
export const TIERS = ['word', 'akin', 'label', 'name', 'own'] as const;

/** `rival` is a phrase that has a term of the field only as a part of another kind's: `list price` for `price`. */
export interface Match {
  readonly tier: (typeof TIERS)[number] | 'rival';
  readonly place: 'whole' | 'end' | 'start' | 'inside';
  readonly strength: number;
}

const PLACES = ['inside', 'start', 'end', 'whole'] as const;

/** The terms of one field. */
export class Terms {
  /** Those that the field brings itself, with their tiers. */
  readonly own: Map<string, number> = new Map();
  readonly #tiers = new Map<string, number>();

  constructor({ name, kind = '', hints = [] }: SchemaField) {
    const phrases = [name, ...hints].map(plainWordsOf);
    for (const word of phrases.flat())
      if (word.length >= LEAST_WORD_LENGTH || UNSPACED.test(word)) this.own.set(termOf([word]), 0);
    // `lvl` for `level`.
    for (const word of plainWordsOf(name))
      if (/^(?:[aeiou]*[^aeiou\W]){3}/.test(word)) this.own.set(word.replace(/(?<!^)[aeiou]/g, ''), 0);
    for (const term of kind ? [] : phrases.map(termOf).flatMap(synonymsOf)) this.own.set(term, TIERS.indexOf('label'));
    for (const words of phrases) if (words.length <= MAX_TERM_WORDS) this.own.set(termOf(words), TIERS.length - 1);
    const { namesOf, labelsOf } = indexOfTerms();
    const akin = Object.hasOwn(KINDS, kind) ? KINDS[kind].akin : [];
    const byTier = [[], akin.flatMap((each) => [...namesOf(each), ...labelsOf(each)]), labelsOf(kind), namesOf(kind)];
    for (const [tier, terms] of byTier.entries()) for (const term of terms) this.#tiers.set(term, tier);
    for (const [term, tier] of this.own) this.#tiers.set(term, Math.max(tier, this.#tierOf(term)));
  }

  #tierOf(term: string): number {
    return this.#tiers.get(term) ?? -1;
  }

  /** The best that a phrase says of the field. */
  in(phrase: Phrase): Match | undefined {
    if (phrase.length === 0) return undefined;
    if (phrase.askedBy !== this) {
      phrase.askedBy = this;
      phrase.answer = this.#bestIn(phrase);
    }
    return phrase.answer;
  }

  #bestIn({ length, mentions }: Phrase): Match | undefined {
    let best: Match | undefined;
    for (let nth = 0; nth < mentions.length; nth++) {
      const tier = this.#tierOf(mentions[nth].term);
      if (tier < 0) continue;
      const { from, to } = mentions[nth];
      const isCovered = mentions.some(
        (other) =>
          other.from <= from && to <= other.to && other.to - other.from > to - from && this.#tierOf(other.term) < 1,
      );
      const place = Number(from === 0) + 2 * Number(to === length);
      const strength = isCovered ? 0 : 1 + tier + 2 * place;
      if (!best || strength > best.strength)
        best = { tier: isCovered ? 'rival' : TIERS[tier], place: PLACES[place], strength };
    }
    return best;
  }
}

/** What `phraseOf` looks for: each term, and the first words of each that has more. */
export type Lexicon = ReadonlyMap<string, { readonly term?: string; readonly opens?: boolean }>;

/** Each has all terms of all kinds, and recovery asks for the same few on page after page. */
const LEXICONS_KEPT = 8;

const lexiconWith = remembering((json): Lexicon => {
  const { named, labelled, openings } = indexOfTerms();
  const own: string[] = JSON.parse(json);
  const lexicon = new Map<string, { term?: string; opens?: boolean }>();
  for (const term of [...named.keys(), ...labelled.keys(), ...own])
    for (const spelling of [term, `${term}s`]) if (termOf([spelling]) === term) lexicon.set(spelling, { term });
  for (const opening of [...openings, ...own.flatMap((term) => [...term].map((_, nth) => term.slice(0, nth)))])
    lexicon.set(opening, { ...lexicon.get(opening), opens: true });
  return lexicon;
}, LEXICONS_KEPT);

/** The terms of all kinds, and those that some fields bring. */
export const lexiconOf: (fields: readonly SchemaField[]) => Lexicon = byObject((fields: readonly SchemaField[]) =>
  lexiconWith(JSON.stringify(fields.flatMap((field) => [...termsOf(field).own.keys()]))),
);

export const termsOf: (field: SchemaField) => Terms = byObject((field: SchemaField) => new Terms(field));

/** The last part of a compound says what it is: `Erscheinungs-datum`, `our-price`. A shorter one ends other words by chance. */
const COMPOUND = { first: 3, last: 5, most: 28 };

/** Few words end as a term does, which their last letters tell at once. */
const endingsOf = byObject((lexicon: Lexicon) => {
  const terms = [...lexicon].filter(([, { term = '' }]) => term.length >= COMPOUND.last);
  return new Set(terms.map(([spelling]) => spelling.slice(-COMPOUND.last)));
});

/** Where the last part of a word starts. */
function seamOf(word: string, lexicon: Lexicon): number {
  if (word.length < COMPOUND.first + COMPOUND.last || word.length > COMPOUND.most) return 0;
  if (!endingsOf(lexicon).has(word.slice(-COMPOUND.last)) || lexicon.has(word)) return 0;
  for (let at = COMPOUND.first; at <= word.length - COMPOUND.last; at++)
    if ((lexicon.get(word.slice(at))?.term?.length ?? 0) >= COMPOUND.last) return at;
  return 0;
}

/** Numbers are no words of a phrase. */
export function phraseOf(text: string, lexicon: Lexicon): Phrase {
  const isUnspaced = UNSPACED.test(text);
  const all: string[] = [];
  for (const word of plainWordsOf(text)) {
    const bare = word.charCodeAt(0) <= 57 ? word.replace(/^\d+/, '') : word;
    if (isUnspaced && UNSPACED.test(bare)) all.push(...bare);
    else if (bare) {
      const seam = seamOf(bare, lexicon);
      if (seam) all.push(bare.slice(0, seam));
      all.push(bare.slice(seam));
    }
  }
  const mentions: Mention[] = [];
  const reach = isUnspaced ? MAX_TERM_LETTERS : MAX_TERM_WORDS;
  for (let from = 0; from < all.length; from++) {
    let joined = '';
    for (let to = from + 1; to <= Math.min(all.length, from + reach); to++) {
      joined += all[to - 1];
      const known = lexicon.get(joined);
      if (known?.term) mentions.push({ term: known.term, from, to });
      if (!isUnspaced && !known?.opens) break;
    }
  }
  return mentions.length > 0 ? { length: all.length, mentions, askedBy: undefined, answer: undefined } : SILENT;
}

/** Whether all of a phrase is a term of some kind. */
export const isTerm = ({ length, mentions }: Phrase): boolean =>
  mentions.some(({ from, to }) => from === 0 && to === length);
