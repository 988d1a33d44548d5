import { maxPartsFor } from './allowance.js';
import { sourceOf } from './encoding.js';
import { TokenizerError } from './errors.js';
import { readHtmlFast } from './fast/read.js';
import { readHtml } from './html.js';
import { parseDocument } from './json/document.js';
import { readJson } from './json/elements.js';
import { findLineStarts, Page } from './page.js';
import { refuseBinary, sniffSyntax, startsAsJson } from './sniff.js';
import { charactersOf } from './source.js';
import { SymbolTable } from './symbols.js';
import type { Granularity, Syntax, Tokens } from './tokens.js';
import { readXml } from './xml.js';

export interface TokenizeOptions {
  /** The Content-Type header, for its charset and to tell XML and JSON from HTML. */
  contentType?: string;
  /** Default: detected from the content type and the start of the input. */
  syntax?: Syntax;
  /** Default: `text`. */
  granularity?: Granularity;
  /** A table shared with other pages. Default: a new one. */
  symbols?: SymbolTable;
  /** Whether to record where each token is in the source. Default: false. */
  positions?: boolean;
  /**
   * The longest input, in bytes, or in UTF-16 code units for a string. Default: 64 MiB. It also allows one token and one
   * attribute for every 16 bytes, and at least 2,097,152 of each.
   */
  maxBytes?: number;
  /** The deepest nesting of elements. Default: 2048. */
  maxDepth?: number;
}

/** Above the 50 MiB that a sitemap may have. */
const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
/** Four times the depth at which Chromium stops nesting. Old pages get far by never closing a tag in a list. */
const DEFAULT_MAX_DEPTH = 2048;

/** Decodes and repairs a page as a browser would, and returns it as flat arrays of tokens. */
export function tokenize(input: string | Uint8Array, options: TokenizeOptions = {}): Tokens {
  const {
    granularity = 'text',
    positions = false,
    maxBytes = DEFAULT_MAX_BYTES,
    maxDepth = DEFAULT_MAX_DEPTH,
  } = options;
  checkChoice('granularity', granularity, ['tags', 'text', 'words']);
  checkChoice('syntax', options.syntax ?? 'html', ['html', 'xml']);
  checkLimit('maxBytes', maxBytes);
  checkLimit('maxDepth', maxDepth);
  if (input.length > maxBytes) {
    throw new TokenizerError(
      'page-too-large',
      `The page has ${input.length} bytes, over the limit of ${maxBytes}. Raise the size limit to read it.`,
      { option: 'maxBytes' },
    );
  }

  const source =
    typeof input === 'string'
      ? { text: input.replace(/^\ufeff/, ''), isUtf8: false, encoding: null }
      : sourceOf(input, options.contentType);
  refuseBinary(input, source.text);
  const sniffed = sniffSyntax(source.text, options.contentType);
  const mayBeJson = options.syntax === undefined && startsAsJson(source.text);
  const json = mayBeJson ? parseDocument(charactersOf(source.text, source.isUtf8), options.contentType) : undefined;
  const syntax = json ? 'xml' : (options.syntax ?? sniffed.syntax);
  const settings = { granularity, positions, maxDepth, maxParts: maxPartsFor(maxBytes), xhtml: sniffed.xhtml };
  const fast = syntax === 'html' && granularity === 'text' && !positions ? readHtmlFast(source, settings) : undefined;
  const text = fast || json ? '' : charactersOf(source.text, source.isUtf8);
  const columns = json ? readJson(json, settings) : syntax === 'xml' ? readXml(text, settings) : fast;
  return new Page(columns ?? readHtml(text, settings), {
    syntax,
    isJson: json !== undefined,
    encoding: source.encoding,
    granularity,
    symbolTable: options.symbols ?? new SymbolTable(),
    lineStarts: positions ? findLineStarts(text) : [],
  });
}

function checkChoice(option: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new TokenizerError('invalid-option', `${option} must be one of ${choices.join(', ')}, not ${value}.`, {
    option,
  });
}

/** NaN would pass every comparison with a limit, and so switch it off. */
function checkLimit(option: string, value: number): void {
  if (!(value > 0))
    throw new TokenizerError('invalid-option', `${option} must be a positive number, not ${value}.`, { option });
}
