import { baseUrl, readText, TokenizerError, TokenKind, type Tokens, tokenize } from '@ternary/tokenizer';
import { WrapperError } from '../errors.js';
import type { Source, SourceName } from '../format.js';
import type { Examples } from '../teach/shape.js';
import { type Content, contentOf, isBreak, isWordedText, nearest } from './content.js';
import { embeddedTokens } from './embedded.js';
import type { TokenMemo } from './memo.js';
import { between, countBelow, countBetween } from './sorted.js';
import { TokenIndex } from './token-index.js';

/** A page with what is known about where it came from. */
export interface Page {
  readonly content: string | Uint8Array;
  /** Names the page in results and warnings. */
  readonly source?: string;
  /** Links and images are made absolute against it. */
  readonly url?: string;
  /** The Content-Type header, which may name the encoding. */
  readonly contentType?: string;
  /** For learning: what `data` should be for this page. */
  readonly examples?: Examples;
  /** For learning: by field, such as `reviews.stars`, the tokens that its examples were taken from. They tell equal texts apart. */
  readonly pointers?: Readonly<Record<string, readonly number[]>>;
}

export type PageInput = string | Uint8Array | Page;

export interface PageLimits {
  readonly maxBytes?: number;
  readonly maxDepth?: number;
}

/** The tokens from..to-1 of a page: all of it, or one record. */
export interface Region {
  readonly page: ParsedPage;
  readonly from: number;
  readonly to: number;
}

/** XML need not declare itself, and a saved file has no header. Read as HTML, its empty elements would nest. */
function typeByName({ source = '' }: Page): string | undefined {
  return /\.xml$/i.test(source) ? 'application/xml' : undefined;
}

/** The tokens of a page as a wrapper reads it, which `pointers` and places count. */
export function tokensOf(page: Page, limits: PageLimits = {}): Tokens {
  const { maxBytes, maxDepth } = limits;
  try {
    return tokenize(page.content, { contentType: page.contentType ?? typeByName(page), maxBytes, maxDepth });
  } catch (error) {
    // That is the caller's fault, and must not pass for the page's.
    const isWrongLimit = error instanceof TokenizerError && error.code === 'invalid-option';
    throw isWrongLimit ? new WrapperError('invalid-argument', error.message, error) : error;
  }
}

/** A tokenized page, with the views of it that rules and learning need. */
export class ParsedPage {
  readonly tokens: Tokens;
  readonly index: TokenIndex;
  readonly whole: Region;
  /** Whether it came as XML. The JSON in a page's scripts is only read as if it had. */
  readonly isXmlDocument: boolean;
  /** What each function made by `byToken` has worked out for this page. */
  readonly memos: (TokenMemo | undefined)[] = [];
  readonly #url: string | undefined;
  readonly #embedded: Partial<Record<SourceName, ParsedPage>> = {};
  #base: { url: string | undefined } | undefined;
  /** Extraction from a familiar page seldom needs this, and looks around the values instead. */
  #listed: Content | undefined;

  constructor(tokens: Tokens, url?: string, isEmbedded = false) {
    this.tokens = tokens;
    this.index = new TokenIndex(tokens);
    this.#url = url;
    this.whole = { page: this, from: 0, to: tokens.length };
    this.isXmlDocument = tokens.syntax === 'xml' && !isEmbedded;
  }

  get base(): string | undefined {
    this.#base ??= { url: baseUrl(this.tokens, this.#url) };
    return this.#base.url;
  }

  /** The text tokens that are content and hold a word, ascending. */
  get texts(): readonly number[] {
    return (this.#listed ?? this.#list()).texts;
  }

  /** The open tokens that are content, ascending. */
  get elements(): readonly number[] {
    return (this.#listed ?? this.#list()).elements;
  }

  /** The tags that end a line, ascending. */
  get breaks(): readonly number[] {
    return (this.#listed ?? this.#list()).breaks;
  }

  #list(): Content {
    this.#listed = contentOf(this.tokens);
    return this.#listed;
  }

  get title(): string {
    const [at] = this.index.positions({ name: 'title' });
    return at === undefined ? '' : readText(this.tokens, at);
  }

  /** The JSON in the page's scripts, as a page of its own. */
  embedded(source: SourceName): ParsedPage {
    this.#embedded[source] ??= new ParsedPage(
      embeddedTokens(this.tokens, this.index.positions({ name: 'script' }), source),
      this.base,
      true,
    );
    return this.#embedded[source];
  }

  isText(at: number): boolean {
    return this.tokens.kinds[at] === TokenKind.Text;
  }

  /** The texts in an element; of a text, itself. */
  textsIn(at: number): number[] {
    return between(this.texts, at, this.tokens.ends[at] + 1);
  }

  textCount(at: number): number {
    return countBetween(this.texts, at, this.tokens.ends[at] + 1);
  }

  /** The nearest text before a position, or -1. */
  textBefore(at: number): number {
    const near = this.#listed ? undefined : nearest(this.tokens, at, -1, isWordedText);
    return near ?? this.texts[countBelow(this.texts, at) - 1] ?? -1;
  }

  /** The nearest text after a position, or -1. */
  textAfter(at: number): number {
    const near = this.#listed ? undefined : nearest(this.tokens, at, 1, isWordedText);
    return near ?? this.texts[countBelow(this.texts, at + 1)] ?? -1;
  }

  /** The position of the tag that ends the line on which `at` stands. */
  lineEnd(at: number): number {
    const near = this.#listed ? undefined : nearest(this.tokens, at, 1, isBreak);
    return near ?? this.breaks[countBelow(this.breaks, at + 1)] ?? this.tokens.length;
  }

  /** The position after the tag that ends the line before. */
  lineStart(at: number): number {
    return (this.breaks[countBelow(this.breaks, at) - 1] ?? -1) + 1;
  }

  /** The elements around a token, nearest first, that start at `from` or later. */
  ancestors(at: number, from = 0): number[] {
    const found: number[] = [];
    for (let up = this.tokens.parents[at]; up >= from; up = this.tokens.parents[up]) found.push(up);
    return found;
  }

  /** The elements and texts directly in an element. */
  children(at: number): number[] {
    const { ends } = this.tokens;
    const found: number[] = [];
    for (let child = at + 1; child < ends[at]; child = ends[child] + 1) found.push(child);
    return found;
  }

  /** The position of the tag that closes a token's parent. */
  parentEnd(at: number): number {
    const parent = this.tokens.parents[at];
    return parent < 0 ? this.tokens.length : this.tokens.ends[parent];
  }
}

export function textsOf(region: Region): number[] {
  return between(region.page.texts, region.from, region.to);
}

export function elementsOf(region: Region): number[] {
  return between(region.page.elements, region.from, region.to);
}

/** The region of one element or text. */
export function regionOf(page: ParsedPage, at: number): Region {
  return { page, from: at, to: page.tokens.ends[at] + 1 };
}

/** The region that a rule runs on. */
export function sourceIn(region: Region, { source }: Source): Region {
  return source ? region.page.embedded(source).whole : region;
}

export function parsePage(page: Page, limits: PageLimits): ParsedPage {
  return new ParsedPage(tokensOf(page, limits), page.url);
}
