// From the words of one query to their postings.
import { chunksOf, plainWordsOf, wordsOf } from '../analysis/words.js';
import { term } from '../segments/format.js';
import type { Postings } from '../segments/postings.js';
import type { Snapshot } from '../segments/snapshot.js';
import { anyOf, following, inTitle, within } from './combine.js';
import type { TextTerm } from './terms.js';

/** A prefix stands for this many of its commonest words at most, since a short one would read much of the index. */
const MAX_EXPANSIONS = 500;
/** With fewer letters in common, words are alike by chance. A family is cut to those nearest in length, to bound the reading. */
const KIN = { shortest: 5, shared: 6, most: 12 };

type Phrase = Pick<TextTerm, 'text'> & Partial<TextTerm>;
type Found = { postings: Postings; stems: string[] };

async function remembered<T>(known: Map<string, T>, key: string, find: () => Promise<T>): Promise<T> {
  const found = known.get(key) ?? (await find());
  known.set(key, found);
  return found;
}

/** What a query repeats is looked up once. */
export class Lookup {
  readonly snapshot: Snapshot;
  readonly #titleEnds: Int32Array;
  readonly #stems = new Map<string, Postings>();
  readonly #words = new Map<string, Postings>();
  readonly #stemmed = new Map<string, readonly string[]>();
  readonly #spellings = new Map<string, string>();
  readonly #options = new Map<string, Postings>();
  readonly #phrases = new Map<string, Found>();
  /** How the query spells its folded words. */
  readonly #accented = new Map<string, string>();

  constructor(snapshot: Snapshot, query: string) {
    this.snapshot = snapshot;
    this.#titleEnds = snapshot.sizes.titleEnds;
    const words = /[^ -~]/.test(query) ? chunksOf(query).flatMap(wordsOf) : [];
    for (const { text, accented } of words) if (accented) this.#accented.set(text, accented);
  }

  /** A query's language is not known, so a word stands for its stem in each language of the index. */
  stemsOf(text: string): readonly string[] {
    const known = this.#stemmed.get(text);
    if (known) return known;
    const [word, { languages }] = [{ text, accented: this.#accented.get(text) }, this.snapshot];
    const stems =
      languages.length === 1
        ? languages[0].stemsOf(word)
        : [...new Set(languages.flatMap((each) => each.stemsOf(word)))];
    this.#stemmed.set(text, stems);
    return stems;
  }

  isStop(word: string): boolean {
    return this.snapshot.languages[0].isStop(word);
  }

  async stems(stems: Iterable<string>): Promise<Postings> {
    const all: Postings[] = [];
    for (const stem of new Set(stems))
      all.push(await remembered(this.#stems, stem, () => this.snapshot.postings(term.stem(stem))));
    return all.length === 1 ? all[0] : anyOf(all, this.#titleEnds);
  }

  word(word: string): Promise<Postings> {
    return remembered(this.#words, word, () => this.stems(this.stemsOf(word)));
  }

  /** The other stems that start with the same six letters; and where either has only five, with those. */
  async kinOf(stem: string): Promise<string[]> {
    if (stem.length < KIN.shortest || !/^\p{L}+$/u.test(stem)) return [];
    const others = await this.snapshot.stems(stem.slice(0, KIN.shared));
    if (stem.length > KIN.shortest) others.add(stem.slice(0, KIN.shortest));
    others.delete(stem);
    const distanceOf = (other: string) => Math.abs(other.length - stem.length);
    return [...others].sort((a, b) => distanceOf(a) - distanceOf(b) || (a < b ? -1 : 1)).slice(0, KIN.most);
  }

  /** The commonest word that has this stem. A stemmer may have changed its last letter. */
  wordOf(stem: string): Promise<string> {
    return remembered(this.#spellings, stem, async () => {
      const words = await this.snapshot.words(stem.slice(0, -1), (word) => this.stemsOf(word).includes(stem));
      return [...words].sort(([, a], [, b]) => b - a)[0]?.[0] ?? stem;
    });
  }

  /** Where a chunk is written as an option of a command. */
  option(chunk: string): Promise<Postings> {
    const name = term.option(plainWordsOf(chunk));
    return remembered(this.#options, name, () => this.snapshot.postings(name));
  }

  async #stemsFrom(prefix: string): Promise<string[]> {
    const words = [...(await this.snapshot.words(prefix))].sort(
      ([a, first], [b, second]) => second - first || (a < b ? -1 : 1),
    );
    return words.slice(0, MAX_EXPANSIONS).flatMap(([word]) => this.stemsOf(word));
  }

  /** The words of a text in a row, and the stems that they stand for. An identifier also matches when written as one word. */
  phrase(phrase: Phrase): Promise<Found> {
    const key = JSON.stringify([phrase.text, phrase.isPrefix === true, phrase.field]);
    return remembered(this.#phrases, key, () => this.#phrase(phrase));
  }

  async #phrase({ text, isPrefix, field }: Phrase): Promise<Found> {
    const words = plainWordsOf(text);
    const stems: string[] = [];
    let postings = await this.stems([]);
    for (const [nth, word] of words.entries()) {
      const own = isPrefix && nth === words.length - 1 ? await this.#stemsFrom(word) : this.stemsOf(word);
      const next = await this.stems(own);
      postings = nth === 0 ? next : following(postings, next, 1, this.#titleEnds);
      stems.push(...own);
    }
    const chunks = chunksOf(text);
    const [whole] = chunks.length === 1 ? wordsOf(chunks[0]) : [];
    if (whole?.kind === 'compound' && whole.end === chunks[0].length && !isPrefix) {
      const joined = await this.word(whole.text);
      // Where the parts are written together, both forms match, and would count twice.
      const hasOthers = joined.documents.some((document, nth) => postings.documents[nth] !== document);
      if (hasOthers) postings = anyOf([postings, joined], this.#titleEnds);
      stems.push(...this.stemsOf(whole.text));
    }
    if (field === undefined) return { postings, stems };
    const inField = within(postings, await this.snapshot.postings(term.field(field)), this.#titleEnds);
    const places = field === 'title' ? [inField, inTitle(postings, this.#titleEnds)] : [inField];
    return { postings: anyOf(places, this.#titleEnds), stems };
  }
}
