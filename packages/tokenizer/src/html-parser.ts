import { type DefaultTreeAdapterMap, type DefaultTreeAdapterTypes, Parser, Token, TokenizerMode } from 'parse5';
import { TokenizerError, tooDeep } from './errors.js';

export interface HtmlOptions {
  readonly positions: boolean;
  readonly maxDepth: number;
  /** Whether `<a/>` is an empty element, as in XHTML, rather than an open tag. */
  readonly xhtml: boolean;
}

/**
 * Repair reopens every unclosed formatting element in each later paragraph, so a small page can ask for a quadratic
 * number of elements. Written tags take at least three characters each; this allows one element for every two, and
 * some to spare for the tags that a tiny page implies.
 */
const ELEMENTS_PER_CHARACTER = 0.5;
const SPARE_ELEMENTS = 1000;

/** parse5's parser with limits. It overrides internal methods, which is why parse5's version is pinned. */
class LimitedParser extends Parser<DefaultTreeAdapterMap> {
  #maxDepth = Number.POSITIVE_INFINITY;
  #elementsLeft = Number.POSITIVE_INFINITY;
  #xhtml = false;

  run(source: string, options: HtmlOptions): void {
    this.#maxDepth = options.maxDepth;
    this.#elementsLeft = source.length * ELEMENTS_PER_CHARACTER + SPARE_ELEMENTS;
    this.#xhtml = options.xhtml;
    this.tokenizer.write(source, true);
  }

  override onItemPush(node: DefaultTreeAdapterTypes.ParentNode, tagId: number, isTop: boolean): void {
    // Checked while parsing, because the parser's work for each tag can grow with the depth.
    if (this.openElements.stackTop >= this.#maxDepth) throw tooDeep(this.#maxDepth);
    if (--this.#elementsLeft < 0) {
      throw new TokenizerError(
        'page-too-large',
        'Repairing this page would multiply its size. Close its formatting tags, such as <b> and <font>.',
      );
    }
    super.onItemPush(node, tagId, isTop);
  }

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
