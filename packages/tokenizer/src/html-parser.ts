import {
  type DefaultTreeAdapterMap,
  type DefaultTreeAdapterTypes,
  type html,
  Parser,
  Token,
  TokenizerMode,
} from 'parse5';
import type { Allowance } from './allowance.js';
import { TokenizerError, tooDeep } from './errors.js';
import { RunTokenizer } from './run-tokenizer.js';

export interface HtmlOptions {
  readonly positions: boolean;
  readonly maxDepth: number;
  /** A page and its fallbacks share one. */
  readonly allowance: Allowance;
  /** Whether `<a/>` is an empty element, as in XHTML, rather than an open tag. */
  readonly xhtml: boolean;
}

/**
 * Repair reopens every unclosed formatting element in each later paragraph, so a small page can ask for a quadratic
 * amount of markup. Each element is charged its attributes' characters and a flat cost, against a multiple of the
 * source's length. A page of nothing but `<p>` stays inside that, and the spare covers what a tiny page implies.
 */
export const ELEMENT_COST = 16;
const BUDGET_PER_CHARACTER = 8;
/** A page may have any number of fallbacks, such as <noscript>, so each gets little. */
const SPARE_BUDGET = { page: 100_000, fallback: 1000 };

export function repairBudgetOf(length: number, isFallback: boolean): number {
  return length * BUDGET_PER_CHARACTER + (isFallback ? SPARE_BUDGET.fallback : SPARE_BUDGET.page);
}

/** parse5's parser with limits. It overrides internal methods, which is why parse5's version is pinned. */
class LimitedParser extends Parser<DefaultTreeAdapterMap> {
  #maxDepth = Number.POSITIVE_INFINITY;
  #budget = Number.POSITIVE_INFINITY;
  #xhtml = false;
  #allowance: Allowance | undefined;

  run(source: string, options: HtmlOptions): void {
    this.#maxDepth = options.maxDepth;
    this.#budget = repairBudgetOf(source.length, this.fragmentContext !== null);
    this.#xhtml = options.xhtml;
    this.#allowance = options.allowance;
    this.tokenizer = new RunTokenizer(this.options, this, options.allowance);
    this.tokenizer.write(source, true);
  }

  override onItemPush(node: DefaultTreeAdapterTypes.ParentNode, tagId: number, isTop: boolean): void {
    // Checked while parsing, because the parser's work for each tag can grow with the depth.
    if (this.openElements.stackTop >= this.#maxDepth) throw tooDeep(this.#maxDepth);
    this.#allowance?.addTokens(2);
    this.#budget -= ELEMENT_COST;
    if ('attrs' in node) for (const { name, value } of node.attrs) this.#budget -= name.length + value.length;
    if (this.#budget < 0) {
      throw new TokenizerError(
        'page-too-large',
        'Repairing this page would multiply its size. Close its formatting tags, such as <b> and <font>.',
      );
    }
    super.onItemPush(node, tagId, isTop);
  }

  override _appendElement(token: Token.TagToken, namespace: html.NS): void {
    this.#allowance?.addTokens(1);
    super._appendElement(token, namespace);
  }

  /** Comments are no tokens, and no limit counts them. */
  override _appendCommentNode(): void {}

  override onStartTag(token: Token.TagToken): void {
    super.onStartTag(token);
    if (!this.#xhtml || !token.selfClosing || token.ackSelfClosing) return;
    // After <title/> or <script/> the tokenizer would read the rest of the page as that element's text.
    this.tokenizer.state = TokenizerMode.DATA;
    this.onEndTag({ ...token, type: Token.TokenType.END_TAG, attrs: [], selfClosing: false, location: null });
  }
}

/** Parses as a browser that runs scripts, so nothing inside <noscript> can disturb the tree around it. */
export function parseDocument(source: string, options: HtmlOptions): DefaultTreeAdapterTypes.Document {
  const parser = new LimitedParser({ sourceCodeLocationInfo: options.positions });
  parser.run(source, options);
  return parser.document;
}

/** Parses the content of <noscript> and its kin, which `parseDocument` leaves as text. */
export function parseFallback(source: string, options: HtmlOptions): DefaultTreeAdapterTypes.DocumentFragment {
  const parser = LimitedParser.getFragmentParser<DefaultTreeAdapterMap>(null, {
    sourceCodeLocationInfo: options.positions,
    scriptingEnabled: false,
  }) as LimitedParser;
  parser.run(source, options);
  return parser.getFragment();
}
