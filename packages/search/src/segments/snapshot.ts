// An index as one manifest describes it. It holds 22 bytes a document; all else is read when a query needs it.
import { type Language, languageOf } from '../analysis/language.js';
import type { Quantity, SearchDocument } from '../document.js';
import { lowerBound } from './bytes.js';
import type { BlobCache } from './cache.js';
import { type Manifest, type Sizes, SUBJECTS, term } from './format.js';
import { decodePostings, type Part, type Postings } from './postings.js';
import { Repeats } from './repeats.js';
import { Segment } from './segment.js';

export type ValueVisitor = (document: number, text: string, value: number | string | null, quantity?: Quantity) => void;

export class Snapshot {
  /** How many document numbers there are, and how many documents are not deleted. */
  readonly size: number;
  readonly live: number;
  readonly sizes: Sizes;
  readonly deleted: Uint8Array;
  /** 1 is that of an average page. */
  readonly ranks: Float32Array;
  readonly hasRanks: boolean;
  readonly hasInitials: boolean;
  /** The commonest first. */
  readonly languages: readonly Language[];
  readonly tags: ReadonlySet<string>;
  /** For each field that has quantities, their units. */
  readonly units: Map<string, Set<string>> = new Map();
  /** 1 for each document that has a parent, if any has. */
  rows: Uint8Array | undefined;
  meanLength = 1;
  meanTitleLength = 1;
  readonly #segments: readonly Segment[];
  readonly #bases: number[] = [];
  #columns: Promise<Set<string>> | undefined;
  #headings: Promise<Postings> | undefined;
  #repeats: Promise<Repeats> | undefined;

  private constructor(segments: readonly Segment[]) {
    this.#segments = segments;
    const counts = new Map<string, number>();
    let size = 0;
    for (const { entry, head } of segments) {
      this.#bases.push(size);
      size += entry.documents;
      for (const [name, units] of head.units ?? [])
        this.units.set(name, new Set([...(this.units.get(name) ?? []), ...units]));
      for (const [code, count] of Object.entries(head.languages)) counts.set(code, (counts.get(code) ?? 0) + count);
    }
    this.size = size;
    this.live = segments.reduce((sum, { entry }) => sum + entry.live, 0);
    const numbers = () => new Int32Array(size);
    this.sizes = { lengths: numbers(), titleLengths: numbers(), titleEnds: numbers(), hashes: numbers() };
    this.deleted = new Uint8Array(size);
    this.ranks = new Float32Array(size).fill(1);
    this.hasRanks = segments.some(({ entry }) => entry.ranks);
    this.hasInitials = segments.some(({ head }) => head.hasInitials);
    const codes = [...counts]
      .sort(([a, first], [b, second]) => second - first || a.localeCompare(b))
      .map(([code]) => code);
    this.languages = (codes.length > 0 ? codes : ['en']).map(languageOf);
    this.tags = new Set(segments.flatMap(({ head }) => head.tags));
  }

  static async open({ segments: entries }: Manifest, cache: BlobCache): Promise<Snapshot> {
    const segments: Segment[] = [];
    for (const entry of entries) segments.push(await Segment.open(entry, cache));
    const snapshot = new Snapshot(segments);
    await snapshot.#load();
    return snapshot;
  }

  async #load(): Promise<void> {
    const { lengths, titleLengths, titleEnds, hashes } = this.sizes;
    let [words, titleWords] = [0, 0];
    for (const [nth, segment] of this.#segments.entries()) {
      const base = this.#bases[nth];
      this.deleted.set(await segment.deleted(), base);
      if (segment.entry.ranks) this.ranks.set(await segment.ranks(), base);
      const reader = await segment.sizes();
      for (let document = base; document < base + segment.entry.documents; document++) {
        lengths[document] = reader.number();
        titleLengths[document] = reader.number();
        titleEnds[document] = reader.number();
        hashes[document] = reader.number();
        if (this.deleted[document]) continue;
        words += lengths[document];
        titleWords += titleLengths[document];
      }
    }
    this.meanLength = words / this.live || 1;
    this.meanTitleLength = titleWords / this.live || 1;
    if (!this.#segments.some(({ head }) => head.hasRows)) return;
    this.#addRows((await this.postings(term.rows)).documents, words);
  }

  /** A row counts as longer by an average page, or else a site's many short rows would make each of its pages seem endless. */
  #addRows(rows: Int32Array, words: number): void {
    const { lengths } = this.sizes;
    const inRows = rows.reduce((sum, document) => sum + lengths[document], 0);
    const padding = Math.round((words - inRows) / (this.live - rows.length)) || 0;
    this.rows = new Uint8Array(this.size);
    for (const document of rows) {
      this.rows[document] = 1;
      lengths[document] += padding;
    }
    this.meanLength = (words + padding * rows.length) / this.live || 1;
  }

  /** The names of fields and tags, without those that only deleted documents have, such as a column's former name. */
  columns(): Promise<ReadonlySet<string>> {
    this.#columns ??= this.#liveColumns();
    return this.#columns;
  }

  async #liveColumns(): Promise<Set<string>> {
    const names = new Set(this.#segments.flatMap(({ entry, head }) => (entry.deleted ? [] : head.columns)));
    for (const [nth, segment] of this.#segments.entries()) {
      for (const name of segment.head.columns.filter((each) => !names.has(each))) {
        const { documents = [] } = (await segment.column(name)) ?? {};
        if (documents.some((document) => !this.deleted[this.#bases[nth] + document])) names.add(name);
      }
    }
    names.delete(SUBJECTS);
    return names;
  }

  /** Undefined unless some of these documents are rows, which spares other queries the reading of the subjects. */
  repeatsFor(documents: Int32Array): Promise<Repeats> | undefined {
    const { rows } = this;
    if (!rows || !documents.some((document) => rows[document])) return undefined;
    this.#repeats ??= Repeats.among(rows, (visit) => this.eachValue(SUBJECTS, visit));
    return this.#repeats;
  }

  /** Where each heading starts and ends, if there are any. */
  headings(): Promise<Postings> | undefined {
    if (this.#segments.some(({ head }) => head.hasHeadings)) this.#headings ??= this.postings(term.headings);
    return this.#headings;
  }

  async postings(name: string): Promise<Postings> {
    const parts: Part[] = [];
    for (let nth = 0; nth < this.#segments.length; nth++) {
      const pending = this.#segments[nth].payloadOf(name);
      const payload = pending instanceof Promise ? await pending : pending;
      if (payload) parts.push({ payload, base: this.#bases[nth] });
    }
    return decodePostings(parts, this.deleted);
  }

  /** The words that start with a prefix and pass a test, with how often each was written, also in deleted documents. */
  async words(prefix: string, isWanted: (word: string) => boolean = () => true): Promise<Map<string, number>> {
    const words = new Map<string, number>();
    for (const segment of this.#segments) {
      await segment.eachTerm(term.word(prefix), (word, count) => {
        if (isWanted(word)) words.set(word, (words.get(word) ?? 0) + count());
      });
    }
    return words;
  }

  /** The stems that start with a prefix, also in deleted documents. */
  async stems(prefix: string): Promise<Set<string>> {
    const stems = new Set<string>();
    for (const segment of this.#segments) await segment.eachTerm(term.stem(prefix), (stem) => stems.add(stem));
    return stems;
  }

  document(number: number): Promise<SearchDocument> {
    const nth = lowerBound(this.#bases, number + 1) - 1;
    return this.#segments[nth].document(number - this.#bases[nth]);
  }

  /** Calls back with each value of a field or a tag, in the order of the documents. */
  async eachValue(name: string, visit: ValueVisitor): Promise<void> {
    for (const [nth, segment] of this.#segments.entries()) {
      const { documents = [], texts = [], values = [], quantities } = (await segment.column(name)) ?? {};
      for (let at = 0; at < documents.length; at++) {
        const document = this.#bases[nth] + documents[at];
        if (!this.deleted[document]) visit(document, texts[at], values[at], quantities?.[at] ?? undefined);
      }
    }
  }
}
