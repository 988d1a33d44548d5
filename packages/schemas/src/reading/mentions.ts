// Where a label, a class or a key speaks of a field.
import { KINDS } from '../kinds/catalogue.js';
import { indexOfTerms, plainWordsOf, termOf } from '../kinds/terms.js';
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
}

export const SILENT: Phrase = { length: 0, mentions: [] };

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
  readonly #kind: string;
  readonly #akin: readonly string[];

  constructor({ name, kind = '', hints = [] }: SchemaField) {
    this.#kind = kind;
    this.#akin = Object.hasOwn(KINDS, kind) ? KINDS[kind].akin : [];
    const phrases = [name, ...hints].map(plainWordsOf);
    for (const word of phrases.flat())
      if (word.length >= LEAST_WORD_LENGTH || UNSPACED.test(word)) this.own.set(termOf([word]), 0);
    for (const words of phrases) if (words.length <= MAX_TERM_WORDS) this.own.set(termOf(words), TIERS.length - 1);
  }

  #tierOf(term: string): number {
    const own = this.own.get(term) ?? -1;
    if (own > 0) return own;
    const { named, labelled } = indexOfTerms();
    const [names, labels] = [named.get(term), labelled.get(term)];
    if (names?.includes(this.#kind)) return 3;
    if (labels?.includes(this.#kind)) return 2;
    return this.#akin.some((kind) => names?.includes(kind) || labels?.includes(kind)) ? 1 : own;
  }

  /** The best that a phrase says of the field. */
  in({ length, mentions }: Phrase): Match | undefined {
    let best: Match | undefined;
    for (const { term, from, to } of mentions) {
      const tier = this.#tierOf(term);
      if (tier < 0) continue;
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

/** Finds the terms of all kinds in a text, and these further ones. Numbers are no words of a phrase. */
export function phraseOf(text: string, further: ReadonlySet<string>): Phrase {
  const { named, labelled, openings } = indexOfTerms();
  const isUnspaced = UNSPACED.test(text);
  const all = plainWordsOf(text).flatMap((word) => {
    const bare = word.charCodeAt(0) <= 57 ? word.replace(/^\d+/, '') : word;
    return bare ? (isUnspaced && UNSPACED.test(bare) ? [...bare] : bare) : [];
  });
  const mentions: Mention[] = [];
  const reach = isUnspaced ? MAX_TERM_LETTERS : MAX_TERM_WORDS;
  for (let from = 0; from < all.length; from++) {
    let joined = '';
    for (let to = from + 1; to <= Math.min(all.length, from + reach); to++) {
      joined += all[to - 1];
      const term = termOf([joined]);
      if (labelled.has(term) || named.has(term) || further.has(term)) mentions.push({ term, from, to });
      if (!isUnspaced && !openings.has(joined) && !further.has(`${joined}-`)) break;
    }
  }
  return mentions.length > 0 ? { length: all.length, mentions } : SILENT;
}

/** What `phraseOf` must know of some fields: their terms, and with a dash each opening of one. */
export function furtherTermsOf(fields: readonly SchemaField[]): Set<string> {
  const terms = fields.flatMap((field) => [...new Terms(field).own.keys()]);
  return new Set(terms.flatMap((term) => [term, ...[...term].map((_, nth) => `${term.slice(0, nth + 1)}-`)]));
}

/** Whether all of a phrase is a term of some kind. */
export const isTerm = ({ length, mentions }: Phrase): boolean =>
  mentions.some(({ from, to }) => from === 0 && to === length);
