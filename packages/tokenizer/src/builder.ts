import { checkParts } from './allowance.js';
import { attributeIn, type Columns, type Details, Flag, NO_ATTRIBUTES, type Span } from './columns.js';
import { tooDeep } from './errors.js';
import { collapsed, isTidy, withoutInvisibles } from './tidy-text.js';
import { type Attribute, type Granularity, TokenKind } from './tokens.js';
import { Verbatim } from './verbatim.js';
import { splitWords } from './words.js';

export interface BuildOptions {
  readonly granularity: Granularity;
  readonly positions: boolean;
  readonly maxDepth: number;
  readonly maxParts: number;
}

class ListedDetails implements Details {
  readonly #strings: readonly string[];
  readonly #attributes: readonly (readonly Attribute[])[];
  readonly #rawTexts: ReadonlyMap<number, string>;

  constructor(strings: string[], attributes: (readonly Attribute[])[], rawTexts: Map<number, string>) {
    this.#strings = strings;
    this.#attributes = attributes;
    this.#rawTexts = rawTexts;
  }

  text(i: number): string {
    return this.#strings[i];
  }

  attribute(i: number, name: string): string | undefined {
    return attributeIn(this.#attributes[i], name);
  }

  attributes(i: number): readonly Attribute[] {
    return this.#attributes[i];
  }

  rawText(i: number): string {
    return this.#rawTexts.get(i) ?? '';
  }
}

/** Collects a document's elements and text, in order, into columns. Both syntaxes write through it. */
export class ColumnBuilder {
  readonly #source: string;
  readonly #options: BuildOptions;
  readonly #kinds: number[] = [];
  readonly #flags: number[] = [];
  readonly #parents: number[] = [];
  readonly #ends: number[] = [];
  readonly #strings: string[] = [];
  readonly #attributes: (readonly Attribute[])[] = [];
  readonly #rawTexts = new Map<number, string>();
  readonly #spans: number[] = [];
  /** One copy of each tag name, however often it occurs. */
  readonly #names = new Map<string, string>();
  readonly #verbatim = new Verbatim();
  #current = -1;
  #depth = 0;
  #spacePending = false;
  /** Text waits here for the next tag, so that a comment does not split it. */
  #text = '';
  #textStart = -1;
  #textEnd = -1;

  constructor(source: string, options: BuildOptions) {
    this.#source = source;
    this.#options = options;
  }

  /** Adds an element with no close token, and returns its index. */
  leaf(name: string, attributes: readonly Attribute[], flags: number, span?: Span | null): number {
    this.#flushText();
    let shared = this.#names.get(name);
    if (shared === undefined) {
      shared = name;
      this.#names.set(name, name);
    }
    const i = this.#push(TokenKind.Open, shared, flags, span?.startOffset, span?.endOffset);
    // The copy has no spare capacity, which is most of a short array's size.
    if (attributes.length > 0) this.#attributes[i] = attributes.slice();
    return i;
  }

  open(name: string, attributes: readonly Attribute[], flags: number, span?: Span | null): void {
    if (++this.#depth > this.#options.maxDepth) throw tooDeep(this.#options.maxDepth);
    this.#current = this.leaf(name, attributes, flags, span);
    if (name === 'pre') this.#verbatim.depth++;
  }

  close(span?: Span | null): void {
    this.#flushText();
    const open = this.#current;
    this.#current = this.#parents[open];
    this.#depth--;
    if (this.#strings[open] === 'pre') this.#verbatim.depth--;
    const flags = this.#flags[open] & Flag.Separates;
    this.#ends[open] = this.#push(TokenKind.Close, this.#strings[open], flags, span?.startOffset, span?.endOffset);
  }

  text(text: string, span?: Span | null): void {
    if (this.#options.granularity === 'tags') return;
    if (span) {
      if (this.#text === '') this.#textStart = span.startOffset;
      this.#textEnd = span.endOffset;
    }
    this.#text += text;
    if (this.#verbatim.depth > 0) this.#verbatim.add(text);
  }

  /** Sets the content of the script or style element that is open. */
  rawText(text: string): void {
    this.#rawTexts.set(this.#current, text);
  }

  finish(): Columns {
    this.#flushText();
    return {
      kinds: new Uint8Array(this.#kinds),
      flags: new Uint8Array(this.#flags),
      parents: new Int32Array(this.#parents),
      ends: new Int32Array(this.#ends),
      strings: this.#strings,
      details: new ListedDetails(this.#strings, this.#attributes, this.#rawTexts),
      verbatim: this.#verbatim.texts,
      spans: this.#options.positions ? new Int32Array(this.#spans) : null,
    };
  }

  #flushText(): void {
    if (this.#text === '') return;
    const isPlain = isTidy(this.#text);
    const visible = isPlain ? this.#text : withoutInvisibles(this.#text);
    this.#text = '';
    const trimmed = visible.trim();
    if (trimmed[0] !== visible[0]) this.#spacePending = true;
    if (trimmed === '') return;

    const text = isPlain ? trimmed : collapsed(trimmed);
    const written = this.#options.positions ? this.#source.slice(this.#textStart, this.#textEnd) : '';
    const start = this.#textStart + written.length - written.trimStart().length;
    if (this.#options.granularity === 'words') {
      for (const word of splitWords(text, written.trim())) {
        this.#spacePending ||= word.spaceBefore;
        this.#push(TokenKind.Text, word.text, 0, start + word.start, start + word.end);
      }
    } else {
      this.#push(TokenKind.Text, text, 0, start, start + written.trim().length);
    }
    this.#spacePending = trimmed[trimmed.length - 1] !== visible[visible.length - 1];
  }

  #push(kind: number, string: string, flags: number, start = -1, end = -1): number {
    if (kind !== TokenKind.Text) this.#verbatim.endAt(this.#kinds.length, this.#kinds);
    const i = this.#kinds.push(kind) - 1;
    checkParts(i + 1, this.#options.maxParts, 'tokens');
    this.#flags.push(this.#spacePending ? flags | Flag.SpaceBefore : flags);
    this.#spacePending = false;
    this.#parents.push(this.#current);
    this.#ends.push(i);
    this.#strings.push(string);
    this.#attributes.push(NO_ATTRIBUTES);
    if (this.#options.positions) this.#spans.push(start, end);
    return i;
  }
}
