import { ColumnBuilder } from './builder.js';
import { Flag, NO_ATTRIBUTES } from './columns.js';
import { Page } from './page.js';
import { SymbolTable } from './symbols.js';
import type { Attribute, Tokens } from './tokens.js';

export interface TokenWriter {
  open(name: string, attributes?: readonly Attribute[]): void;
  text(text: string): void;
  /** Closes the element that was opened last. */
  close(): void;
}

/**
 * The tokens of an XML document that a program writes, without the way through its text. Each element must be closed,
 * and holds either a text or elements. No limit applies.
 */
export function writeTokens(write: (writer: TokenWriter) => void): Tokens {
  const unlimited = Number.POSITIVE_INFINITY;
  const granularity = 'text';
  const builder = new ColumnBuilder('', { granularity, positions: false, maxDepth: unlimited, maxParts: unlimited });
  write({
    open: (name, attributes = NO_ATTRIBUTES) => builder.open(name, attributes, Flag.Separates),
    text: (text) => builder.text(text),
    close: () => builder.close(),
  });
  const facts = { syntax: 'xml', encoding: null, granularity, symbolTable: new SymbolTable(), lineStarts: [] } as const;
  return new Page(builder.finish(), facts);
}
