import { type PageSource, PageText } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { baseUrl, readText, TokenizerError, type Tokens, tokenize } from '@ternary/tokenizer';
import { WrapperError } from '../errors.js';
import type { Examples } from '../examples.js';
import type { Source, SourceName } from '../format.js';
import { embeddedTokens } from './embedded.js';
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
  /** For learning: by field, such as `reviews.stars`, the tokens that its examples were taken from. They tell equal texts apart. Those of embedded data are numbered as `embeddedDataOf` says. */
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
  return /\.xml$/i.test(source)
    ? 'application/xml'
    : /\.(jsonl?|ndjson)$/i.test(source)
      ? 'application/json'
      : undefined;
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
export class ParsedPage extends PageText {
  readonly index: TokenIndex;
  readonly whole: Region;
  /** Whether it came as XML. The JSON in a page's scripts is only read as if it had. */
  readonly isXmlDocument: boolean;
  /** The pages that it is learnt from together with, itself among them; none for a page that is read alone. */
  readonly peers: () => readonly ParsedPage[];
  readonly source: PageSource;
  readonly #embedded: Partial<Record<SourceName, ParsedPage>> = {};
  #base: { url: string | undefined } | undefined;

  constructor(
    tokens: Tokens,
    source: PageSource = {},
    peers: () => readonly ParsedPage[] = () => [],
    isEmbedded = false,
  ) {
    super(tokens);
    this.peers = peers;
    this.index = new TokenIndex(tokens);
    this.source = source;
    this.whole = { page: this, from: 0, to: tokens.length };
    this.isXmlDocument = tokens.syntax === 'xml' && !isEmbedded;
  }

  get base(): string | undefined {
    this.#base ??= { url: baseUrl(this.tokens, this.source.url) };
    return this.#base.url;
  }

  get title(): string {
    const [at] = this.index.positions({ name: 'title' });
    return at === undefined ? '' : readText(this.tokens, at);
  }

  /** The JSON in the page's scripts, as a page of its own. */
  embedded(source: SourceName): ParsedPage {
    this.#embedded[source] ??= new ParsedPage(
      embeddedTokens(this.tokens, source),
      { url: this.base },
      () => this.peers().map((peer) => peer.embedded(source)),
      true,
    );
    return this.#embedded[source];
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
  return new ParsedPage(tokensOf(page, limits), page);
}

/** How pages without examples are made to fit in memory together. */
export interface Economy {
  shorten(tokens: Tokens): Tokens;
  /** Once two pages or more have this many tokens in all, no further one is taken. */
  readonly maxTokens: number;
}

/** Pages of one template, each of which is read in the light of the others. With `economy`, the last may be left out. */
export function parseTogether(pages: readonly Page[], limits: PageLimits, economy?: Economy): Map<ParsedPage, Page> {
  const [parsed, peers] = [new Map<ParsedPage, Page>(), [] as ParsedPage[]];
  let held = 0;
  for (const page of pages) {
    const own = page.examples ? undefined : economy;
    if (own && peers.length >= 2 && held >= own.maxTokens) continue;
    const whole = tokensOf(page, limits);
    const peer = new ParsedPage(own?.shorten(whole) ?? whole, page, () => peers);
    held += peer.tokens.length;
    peers.push(peer);
    parsed.set(peer, page);
  }
  return parsed;
}
