import { NO_CLASSES, stableClassesOf } from './classes.js';
import { type Columns, Flag, NO_ATTRIBUTES } from './columns.js';
import { type SymbolTable, symbolName } from './symbols.js';
import { type Attribute, type Granularity, type Position, type Syntax, TokenKind, type Tokens } from './tokens.js';

interface PageFacts {
  readonly syntax: Syntax;
  readonly isJson?: boolean;
  readonly encoding: string | null;
  readonly granularity: Granularity;
  readonly symbolTable: SymbolTable;
  /** The offset at which each line starts; empty without positions. */
  readonly lineStarts: readonly number[];
}

/** The one implementation of `Tokens`. It holds no tree. */
export class Page implements Tokens {
  readonly length: number;
  readonly syntax: Syntax;
  readonly isJson: boolean;
  readonly encoding: string | null;
  readonly kinds: Uint8Array;
  readonly parents: Int32Array;
  readonly ends: Int32Array;
  readonly flags: Uint8Array;
  readonly #columns: Columns;
  readonly #facts: PageFacts;
  #classes: (readonly string[] | undefined)[] | undefined;
  #symbols: Int32Array | undefined;

  constructor(columns: Columns, facts: PageFacts) {
    this.length = columns.kinds.length;
    this.syntax = facts.syntax;
    this.isJson = facts.isJson ?? false;
    this.encoding = facts.encoding;
    this.kinds = columns.kinds;
    this.parents = columns.parents;
    this.ends = columns.ends;
    this.flags = columns.flags;
    this.#columns = columns;
    this.#facts = facts;
  }

  get symbols(): Int32Array {
    return this.#symbols ?? this.#internSymbols();
  }

  get symbolTable(): SymbolTable {
    if (!this.#symbols) this.#internSymbols();
    return this.#facts.symbolTable;
  }

  position(i: number): Position | null {
    const { spans } = this.#columns;
    const start = spans?.[2 * i] ?? -1;
    if (!spans || start < 0) return null;
    const { lineStarts } = this.#facts;
    let low = 0;
    let high = lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (lineStarts[middle] <= start) low = middle;
      else high = middle - 1;
    }
    return { start, end: spans[2 * i + 1], line: low + 1, column: start - lineStarts[low] + 1 };
  }

  name(i: number): string {
    return this.kinds[i] < TokenKind.Text ? this.#columns.strings[i] : '';
  }

  text(i: number): string {
    if (this.kinds[i] !== TokenKind.Text) return '';
    const { strings } = this.#columns;
    if (this.flags[i] & Flag.Unread) {
      strings[i] = this.#columns.details.text(i);
      this.flags[i] &= ~Flag.Unread;
    }
    return strings[i];
  }

  initial(i: number): number {
    const unread = this.flags[i] & Flag.Unread ? this.#columns.details.initial?.(i) : undefined;
    return unread ?? this.text(i).charCodeAt(0);
  }

  nextElement(name: string, from: number): number {
    const { strings } = this.#columns;
    let at = strings.indexOf(name, Math.max(0, from));
    while (at >= 0 && this.kinds[at] !== TokenKind.Open) at = strings.indexOf(name, at + 1);
    return at;
  }

  attribute(i: number, name: string): string | undefined {
    return this.kinds[i] === TokenKind.Open ? this.#columns.details.attribute(i, name) : undefined;
  }

  hasAttribute(i: number, name: string, value: string): boolean {
    if (this.kinds[i] !== TokenKind.Open) return false;
    const { details } = this.#columns;
    return details.mayHave?.(i, name, value) !== false && details.attribute(i, name) === value;
  }

  attributes(i: number): readonly Attribute[] {
    return this.kinds[i] === TokenKind.Open ? this.#columns.details.attributes(i) : NO_ATTRIBUTES;
  }

  classes(i: number): readonly string[] {
    if (this.kinds[i] !== TokenKind.Open) return NO_CLASSES;
    this.#classes ??= new Array(this.length).fill(undefined);
    this.#classes[i] ??= stableClassesOf(this.attribute(i, 'class'));
    return this.#classes[i];
  }

  rawText(i: number, maxLength: number = Number.POSITIVE_INFINITY): string {
    const text = this.kinds[i] === TokenKind.Open ? this.#columns.details.rawText(i, maxLength) : '';
    return text.length > maxLength ? '' : text;
  }

  verbatim(i: number): string {
    return this.#columns.verbatim.get(i) ?? '';
  }

  isHidden(i: number): boolean {
    return (this.flags[i] & Flag.Hidden) !== 0;
  }

  hasSpaceBefore(i: number): boolean {
    return (this.flags[i] & Flag.SpaceBefore) !== 0;
  }

  #internSymbols(): Int32Array {
    const { symbolTable, granularity } = this.#facts;
    const symbols = new Int32Array(this.length);
    for (let i = 0; i < this.length; i++) symbols[i] = symbolTable.intern(symbolName(this, i, granularity));
    this.#symbols = symbols;
    return symbols;
  }
}

export function findLineStarts(source: string): number[] {
  const starts = [0];
  for (const match of source.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
  return starts;
}
