// Analyses documents into one new segment.
import { type Language, languageOf } from '../analysis/language.js';
import { initialsOf, plainWordsOf } from '../analysis/words.js';
import { type FieldValue, fieldsOf, type SearchDocument, textOf } from '../document.js';
import type { BlobWriter } from '../storage.js';
import { ByteWriter, encodeJson, encodeText } from './bytes.js';
import { type Column, type Head, MAX_COLUMN_TEXT, PASSAGE_GAP, type SegmentEntry, term, uniqueName } from './format.js';
import { hashOf } from './hash.js';
import { Inversion } from './inversion.js';
import { Vocabulary } from './vocabulary.js';

/** A hit reads the one block that has its document. */
const DOCUMENT_BLOCK_LENGTH = 8192;
/** Nobody types a longer title whole. */
export const MAX_TITLE_WORDS = 16;

/** A field's own name and its aliases, of which none displaces a name that the document has itself. */
function namesOf({ aliases = {}, fields = {}, tags = {} }: SearchDocument, field: string): string[] {
  const isFree = (name: string) => name !== 'title' && !Object.hasOwn(fields, name) && !Object.hasOwn(tags, name);
  return [field, ...Object.keys(aliases).filter((alias) => aliases[alias] === field && isFree(alias))];
}

export class SegmentBuilder {
  readonly ids: string[] = [];
  readonly #inversion = new Inversion();
  readonly #vocabularies = new Map<Language, Vocabulary>();
  readonly #languages: Record<string, number> = {};
  readonly #columns = new Map<string, Column>();
  readonly #tags = new Set<string>();
  readonly #sizes = new ByteWriter();
  readonly #titleEnds: number[] = [];
  readonly #ranks: number[] = [];
  readonly #blocks: Uint8Array[] = [];
  readonly #firstDocuments: number[] = [];
  #block = '';

  get occurrences(): number {
    return this.#inversion.occurrences;
  }

  add(document: SearchDocument, rank = 1): void {
    const number = this.ids.length;
    const language = languageOf(document.lang);
    const mark = (name: string, position: number) => this.#inversion.add(this.#inversion.idOf(name), number, position);
    const vocabulary = this.#vocabularies.get(language) ?? new Vocabulary(language, this.#inversion);
    this.#vocabularies.set(language, vocabulary);
    const cursor = { document: number, position: 0, length: 0 };
    const headings = document.headings?.length ? new Set(document.headings) : undefined;
    const addPassage = (text: string) => {
      for (const line of headings ? text.split('\n') : [text]) {
        if (headings?.has(line)) mark(term.headings, cursor.position);
        vocabulary.add(line, cursor);
        if (headings?.has(line)) mark(term.headings, cursor.position);
      }
    };
    mark(term.id(document.id), 0);
    if (document.parent !== undefined) {
      for (const name of [term.rows, term.parent(document.parent)]) mark(name, 0);
    }

    const { title = '' } = document;
    vocabulary.add(title, cursor);
    const [titleEnd, titleLength] = [cursor.position, cursor.length];
    if (titleEnd > 0 && titleEnd <= MAX_TITLE_WORDS) {
      mark(term.title(plainWordsOf(title)), 0);
      for (const letters of initialsOf(title)) mark(term.initials(letters), 0);
    }
    // A column, so that hits can be sorted by title.
    if (title && document.fields?.title === undefined) this.#addValue('title', title);
    for (const [own, values] of fieldsOf(document)) {
      const names = namesOf(document, own);
      for (const value of values) {
        cursor.position += PASSAGE_GAP;
        for (const name of names) mark(term.field(name), cursor.position);
        addPassage(textOf(value));
        for (const name of names) {
          mark(term.field(name), cursor.position);
          this.#addValue(name, value);
        }
      }
    }
    cursor.position += PASSAGE_GAP;
    addPassage(document.text ?? '');
    for (const [name, tag] of Object.entries(document.tags ?? {})) {
      this.#tags.add(name);
      this.#addValue(name, tag, tag.length);
    }

    for (const size of [cursor.length, titleLength, titleEnd, hashOf(document.id)]) this.#sizes.number(size);
    this.#titleEnds.push(titleEnd);
    this.#ranks.push(rank);
    this.#languages[language.code] = (this.#languages[language.code] ?? 0) + 1;
    this.#store(document);
    this.ids.push(document.id);
  }

  #addValue(name: string, value: FieldValue, maxLength = MAX_COLUMN_TEXT): void {
    const column: Column = this.#columns.get(name) ?? { documents: [], texts: [], values: [] };
    this.#columns.set(name, column);
    const isDate = typeof value === 'string' && /^\d{4}-\d\d-\d\d(T|$)/.test(value);
    column.documents.push(this.ids.length);
    if (typeof value === 'object' && value.quantity) {
      column.quantities ??= [];
      column.quantities[column.texts.length] = { amount: value.quantity.amount, unit: value.quantity.unit };
    }
    column.texts.push(textOf(value).slice(0, maxLength));
    column.values.push(
      typeof value === 'object' ? value.value : typeof value === 'number' || isDate ? (value as number | string) : null,
    );
  }

  #store(document: SearchDocument): void {
    if (this.#block === '') this.#firstDocuments.push(this.ids.length);
    this.#block += `${JSON.stringify(document)}\n`;
    if (this.#block.length >= DOCUMENT_BLOCK_LENGTH) this.#endBlock();
  }

  #endBlock(): void {
    if (this.#block !== '') this.#blocks.push(encodeText(this.#block));
    this.#block = '';
  }

  #wordCounts(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const vocabulary of this.#vocabularies.values()) vocabulary.countWords(counts);
    return counts;
  }

  async write(blobs: BlobWriter): Promise<SegmentEntry> {
    const name = uniqueName();
    const { blocks, firstTerms } = this.#inversion.dictionary(this.#titleEnds, this.#wordCounts());
    this.#endBlock();
    for (const [nth, block] of blocks.entries()) await blobs.put(`${name}/terms/${nth}`, block);
    for (const [nth, block] of this.#blocks.entries()) await blobs.put(`${name}/documents/${nth}`, block, true);
    for (const [nth, column] of [...this.#columns.values()].entries())
      await blobs.put(`${name}/columns/${nth}`, encodeJson(column), true);
    const head: Head = {
      firstTerms,
      firstDocuments: this.#firstDocuments,
      columns: [...this.#columns.keys()],
      tags: [...this.#tags],
      units: [...this.#columns].flatMap(([name, { quantities }]) =>
        quantities ? [[name, [...new Set(quantities.flatMap((each) => each?.unit ?? []))]] as const] : [],
      ),
      hasRows: this.#inversion.has(term.rows),
      hasHeadings: this.#inversion.has(term.headings),
      // These terms sort before all others.
      hasInitials: firstTerms[0].startsWith(term.initials('')),
      languages: this.#languages,
    };
    await blobs.put(`${name}/head`, encodeJson(head));
    await blobs.put(`${name}/ids`, encodeJson(this.ids), true);
    await blobs.put(`${name}/sizes`, this.#sizes.take());
    const ranks = this.#ranks.some((rank) => rank !== 1) ? uniqueName() : undefined;
    if (ranks) await blobs.put(`${name}/ranks/${ranks}`, encodeJson(this.#ranks), true);
    return { name, documents: this.ids.length, live: this.ids.length, occurrences: this.#inversion.occurrences, ranks };
  }
}
