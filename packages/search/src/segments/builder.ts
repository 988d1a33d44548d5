// Analyses documents into one new segment.
import { type Language, languageOf } from '../analysis/language.js';
import { initialsOf, plainWordsOf } from '../analysis/words.js';
import { type FieldValue, fieldsOf, type SearchDocument, textOf } from '../document.js';
import type { BlobWriter } from '../storage.js';
import { ByteWriter, encodeJson } from './bytes.js';
import {
  type Column,
  type Head,
  LINE_FEED,
  MAX_COLUMN_TEXT,
  PASSAGE_GAP,
  type SegmentEntry,
  SUBJECTS,
  term,
  uniqueName,
} from './format.js';
import { hashOf } from './hash.js';
import { invert } from './inversion.js';
import { Occurrences } from './occurrences.js';

/** A hit reads the one block that has its document. */
const DOCUMENT_BLOCK_BYTES = 8192;
/** Nobody types a longer title whole. */
export const MAX_TITLE_WORDS = 16;

/** A field's own name and its aliases, of which none displaces a name that the document has itself. */
function namesOf({ aliases = {}, fields = {}, tags = {} }: SearchDocument, field: string): string[] {
  const isFree = (name: string) => name !== 'title' && !Object.hasOwn(fields, name) && !Object.hasOwn(tags, name);
  return [field, ...Object.keys(aliases).filter((alias) => aliases[alias] === field && isFree(alias))];
}

export class SegmentBuilder {
  readonly ids: string[] = [];
  readonly #occurrences = new Occurrences();
  readonly #languages: Record<string, number> = {};
  readonly #columns = new Map<string, Column>();
  readonly #tags = new Set<string>();
  readonly #sizes = new ByteWriter();
  readonly #titleEnds: number[] = [];
  readonly #ranks: number[] = [];
  readonly #blocks: Uint8Array[] = [];
  readonly #firstDocuments: number[] = [];
  readonly #block = new ByteWriter();

  get occurrences(): number {
    return this.#occurrences.size;
  }

  add(document: SearchDocument, rank = 1): void {
    const occurrences = this.#occurrences;
    const language = languageOf(document.lang);
    const { id, title = '', parent } = document;
    const titleWords = plainWordsOf(title);
    occurrences.startDocument();
    occurrences.mark(term.id(id));
    if (parent !== undefined) for (const name of [term.rows, term.parent(parent)]) occurrences.mark(name);
    if (titleWords.length > 0 && titleWords.length <= MAX_TITLE_WORDS) {
      occurrences.mark(term.title(titleWords));
      for (const letters of initialsOf(title)) occurrences.mark(term.initials(letters));
    }
    occurrences.addText(title, language);
    const { position: titleEnd, length: titleLength } = occurrences;
    // A column, so that hits can be sorted by title.
    if (title && document.fields?.title === undefined) this.#addValue('title', title);

    const headings = document.headings?.length ? new Set(document.headings) : undefined;
    for (const [own, values] of fieldsOf(document)) {
      const names = namesOf(document, own);
      const bounds = names.map(term.field);
      for (const value of values) {
        occurrences.position += PASSAGE_GAP;
        for (const bound of bounds) occurrences.mark(bound);
        this.#addPassage(textOf(value), language, headings);
        for (const bound of bounds) occurrences.mark(bound);
        for (const name of names) this.#addValue(name, value);
      }
    }
    occurrences.position += PASSAGE_GAP;
    this.#addPassage(document.text ?? '', language, headings);
    for (const [name, tag] of Object.entries(document.tags ?? {})) {
      this.#tags.add(name);
      this.#addValue(name, tag, tag.length);
    }
    for (const subject of document.subjects ?? []) this.#addValue(SUBJECTS, subject, subject.length);

    for (const size of [occurrences.length, titleLength, titleEnd, hashOf(document.id)]) this.#sizes.number(size);
    this.#titleEnds.push(titleEnd);
    this.#ranks.push(rank);
    this.#languages[language.code] = (this.#languages[language.code] ?? 0) + 1;
    this.#store(document);
    this.ids.push(document.id);
  }

  #addPassage(text: string, language: Language, headings: ReadonlySet<string> | undefined): void {
    for (const line of headings ? text.split('\n') : [text]) {
      const isHeading = headings?.has(line);
      if (isHeading) this.#occurrences.mark(term.headings);
      this.#occurrences.addText(line, language);
      if (isHeading) this.#occurrences.mark(term.headings);
    }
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
    if (this.#block.length === 0) this.#firstDocuments.push(this.ids.length);
    this.#block.text(JSON.stringify(document));
    this.#block.number(LINE_FEED);
    if (this.#block.length >= DOCUMENT_BLOCK_BYTES) this.#endBlock();
  }

  #endBlock(): void {
    if (this.#block.length > 0) this.#blocks.push(this.#block.take());
  }

  async write(blobs: BlobWriter): Promise<SegmentEntry> {
    const name = uniqueName();
    const { blocks, firstTerms } = invert(this.#occurrences, this.#titleEnds);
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
      hasRows: this.#occurrences.marks.has(term.rows),
      hasHeadings: this.#occurrences.marks.has(term.headings),
      // These terms sort before all others.
      hasInitials: firstTerms[0].startsWith(term.initials('')),
      languages: this.#languages,
    };
    await blobs.put(`${name}/head`, encodeJson(head));
    await blobs.put(`${name}/ids`, encodeJson(this.ids), true);
    await blobs.put(`${name}/sizes`, this.#sizes.take());
    const ranks = this.#ranks.some((rank) => rank !== 1) ? uniqueName() : undefined;
    if (ranks) await blobs.put(`${name}/ranks/${ranks}`, encodeJson(this.#ranks), true);
    return { name, documents: this.ids.length, live: this.ids.length, occurrences: this.occurrences, ranks };
  }
}
