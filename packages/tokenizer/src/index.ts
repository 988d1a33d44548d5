export { baseUrl } from './base-url.js';
export { isBlock } from './elements.js';
export { decode } from './encoding.js';
export { TokenizerError, type TokenizerErrorCode } from './errors.js';
export { readText } from './read-text.js';
export { stableName } from './stable-name.js';
export { SymbolTable } from './symbols.js';
export { type TokenizeOptions, tokenize } from './tokenize.js';
export { type Granularity, TokenKind, type Tokens } from './tokens.js';
