import { readText, type TokenizeOptions, TokenKind, type Tokens, tokenize } from '../src/index.js';

/** The tokens as bare markup, with each text in brackets. */
export function spell(tokens: Tokens): string {
  const spellings = Array.from(tokens.kinds, (kind, i) => {
    if (kind === TokenKind.Text) return `[${tokens.text(i)}]`;
    return kind === TokenKind.Open ? `<${tokens.name(i)}>` : `</${tokens.name(i)}>`;
  });
  return spellings.join('').replace(/^<html><head><\/head><body>(.*)<\/body><\/html>$/s, '$1');
}

export function find(tokens: Tokens, name: string): number {
  return tokens.kinds.findIndex((_, i) => tokens.name(i) === name);
}

export function textOf(input: string | Uint8Array, options?: TokenizeOptions): string {
  return readText(tokenize(input, options), 0);
}

/** Each character as one byte. */
export function bytes(text: string): Uint8Array {
  return Buffer.from(text, 'latin1');
}
