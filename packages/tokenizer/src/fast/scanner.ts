// The tokenization stage of the HTML standard, a whole tag or text at a time, in place of parse5's step for each
// character. https://html.spec.whatwg.org/multipage/parsing.html#tokenization
import { decodeHTML } from 'entities/decode';
import { InsertionMode, Token, type TokenHandler, Tokenizer, TokenizerMode } from 'parse5';
import { isSpace, rawTextEnd, scriptEnd } from './raw-text.js';
import { type AttributeSpans, ScannedTag, withLineFeeds } from './scanned-tag.js';
import { lowerCode, spells, tagNameAt } from './tag-names.js';
import { HAND_OVER, type TreeBuilder } from './tree.js';

const [BANG, QUOTE, APOSTROPHE, SLASH, EQUALS, GREATER, QUESTION] = [0x21, 0x22, 0x27, 0x2f, 0x3d, 0x3e, 0x3f];
const { CHARACTER, WHITESPACE_CHARACTER } = Token.TokenType;
const COMMENT: Token.CommentToken = { type: Token.TokenType.COMMENT, data: '', location: null };
const SPACE: Token.CharacterToken = { type: WHITESPACE_CHARACTER, chars: ' ', location: null };
const COMMENT_END = /--!?>/g;

/** These modes keep the white space of a text and drop the rest, so they need it word by word. */
const SIFTING_MODES: ReadonlySet<InsertionMode> = new Set([
  InsertionMode.IN_COLUMN_GROUP,
  InsertionMode.IN_FRAMESET,
  InsertionMode.AFTER_FRAMESET,
  InsertionMode.AFTER_AFTER_FRAMESET,
]);

const isLetter = (code: number) => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

export class Scanner {
  readonly #source: string;
  readonly #builder: TreeBuilder;
  readonly #xhtml: boolean;
  readonly #spans: AttributeSpans;
  /** The position of an `&` that no text so far has reached, so that each stretch is searched once. */
  #ampersand = -1;

  constructor(source: string, builder: TreeBuilder, xhtml: boolean) {
    this.#source = source;
    this.#builder = builder;
    this.#xhtml = xhtml;
    this.#spans = { source, offsets: [] };
  }

  scan(): void {
    const source = this.#source;
    const last = source.length - 1;
    let text = 0;
    for (let at = source.indexOf('<'); at >= 0 && at < last; ) {
      const next = source.charCodeAt(at + 1);
      const isStartTag = isLetter(next);
      if (!isStartTag && next !== BANG && next !== QUESTION && (next !== SLASH || at + 1 === last)) {
        at = source.indexOf('<', at + 1);
        continue;
      }
      if (text < at) this.#text(text, at);
      if (isStartTag) text = this.#tag(at + 1, false);
      else
        text = next === SLASH && isLetter(source.charCodeAt(at + 2)) ? this.#tag(at + 2, true) : this.#declaration(at);
      at = text < last && source.charCodeAt(text) === 0x3c ? text : source.indexOf('<', text);
    }
    if (text <= last) this.#text(text, source.length);
    this.#builder.onEof({ type: Token.TokenType.EOF, location: null });
  }

  /** Each of these methods returns the position after what it has read. A tag that is cut off is dropped. */
  #tag(from: number, isEnd: boolean): number {
    const source = this.#source;
    const { length } = source;
    const { offsets } = this.#spans;
    const firstOffset = offsets.length;
    let [at, hash, code] = [from, 0, 0];
    for (; at < length; at++) {
      code = source.charCodeAt(at);
      if (code <= GREATER && (code === GREATER || code === SLASH || isSpace(code))) break;
      hash = (hash * 41 + lowerCode(code)) & 0xfffff;
    }
    const name = tagNameAt(source, from, at, hash);
    let selfClosing = false;
    while (at < length) {
      code = source.charCodeAt(at);
      if (code === GREATER) break;
      selfClosing = code === SLASH;
      at = selfClosing || isSpace(code) ? at + 1 : this.#attribute(at);
    }
    if (at >= length) return length;

    const builder = this.#builder;
    const tag = new ScannedTag(isEnd, name, selfClosing, this.#spans, firstOffset);
    if (isEnd) builder.onEndTag(tag);
    else builder.onStartTag(tag);
    if (this.#xhtml && !isEnd && selfClosing && !tag.ackSelfClosing) {
      builder.tokenizer.state = TokenizerMode.DATA;
      builder.onEndTag(new ScannedTag(true, { name: tag.tagName, id: tag.tagID }, false, this.#spans, offsets.length));
    }
    return builder.tokenizer.state === TokenizerMode.DATA ? at + 1 : this.#rawText(at + 1, name.name);
  }

  #attribute(from: number): number {
    const source = this.#source;
    const { length } = source;
    let at = from + 1;
    for (; at < length; at++) {
      const code = source.charCodeAt(at);
      if (code <= GREATER && (code === EQUALS || code === GREATER || code === SLASH || isSpace(code))) break;
    }
    const nameEnd = at;
    while (at < length && isSpace(source.charCodeAt(at))) at++;
    if (at === length || source.charCodeAt(at) !== EQUALS) {
      this.#spans.offsets.push(from, nameEnd, nameEnd, nameEnd);
      return at;
    }
    do at++;
    while (at < length && isSpace(source.charCodeAt(at)));
    if (at === length) return length;
    const quote = source.charCodeAt(at);
    if (quote === QUOTE || quote === APOSTROPHE) {
      const end = quote === QUOTE ? source.indexOf('"', at + 1) : source.indexOf("'", at + 1);
      if (end < 0) return length;
      this.#spans.offsets.push(from, nameEnd, at + 1, end);
      return end + 1;
    }
    const start = at;
    while (at < length && source.charCodeAt(at) !== GREATER && !isSpace(source.charCodeAt(at))) at++;
    this.#spans.offsets.push(from, nameEnd, start, at);
    return at;
  }

  #rawText(from: number, name: string): number {
    const [source, builder] = [this.#source, this.#builder];
    const { state } = builder.tokenizer;
    if (state === TokenizerMode.PLAINTEXT) throw HAND_OVER;
    builder.tokenizer.state = TokenizerMode.DATA;
    const to = state === TokenizerMode.SCRIPT_DATA ? scriptEnd(source, from) : rawTextEnd(source, from, name);
    const text = source.slice(from, to);
    if (state === TokenizerMode.RCDATA) this.#characters(decodeHTML(withLineFeeds(text)));
    else if (text !== '') builder.onCharacter({ type: CHARACTER, chars: text, location: null });
    return to;
  }

  /** A comment, a doctype, CDATA, or what the standard reads as a comment for want of anything better. */
  #declaration(at: number): number {
    const [source, builder] = [this.#source, this.#builder];
    const after = (end: number, length: number) => (end < 0 ? source.length : end + length);
    if (source.startsWith('</>', at)) return at + 3;
    if (builder.tokenizer.inForeignNode && source.startsWith('<![CDATA[', at)) {
      const end = source.indexOf(']]>', at);
      this.#characters(withLineFeeds(source.slice(at + 9, after(end, 0))));
      return after(end, 3);
    }
    if (source.startsWith('<!--', at)) {
      builder.onComment(COMMENT);
      if (source.startsWith('>', at + 4)) return at + 5;
      if (source.startsWith('->', at + 4)) return at + 6;
      COMMENT_END.lastIndex = at + 4;
      return COMMENT_END.test(source) ? COMMENT_END.lastIndex : source.length;
    }
    const end = after(source.indexOf('>', at), 1);
    if (spells(source, at, '<!doctype')) {
      const handler = { onDoctype: (doctype: Token.DoctypeToken) => builder.onDoctype(doctype), onEof() {} };
      new Tokenizer({}, handler as unknown as TokenHandler).write(source.slice(at, end), true);
    } else builder.onComment(COMMENT);
    return end;
  }

  #text(from: number, to: number): void {
    const source = this.#source;
    const builder = this.#builder;
    let at = from;
    while (at < to && isSpace(source.charCodeAt(at))) at++;
    const isExact = builder.needsExactSpace;
    if (at === to && !isExact) {
      builder.onWhitespaceCharacter(SPACE);
      return;
    }
    if (this.#ampersand < from) this.#ampersand = (source.indexOf('&', from) + 1 || source.length + 1) - 1;
    const text = source.slice(from, to);
    const mode = builder.insertionMode;
    if (this.#ampersand < to) this.#characters(decodeHTML(withLineFeeds(text)));
    else if (isExact || (mode !== InsertionMode.IN_BODY && mode !== InsertionMode.IN_CELL))
      this.#characters(withLineFeeds(text));
    else builder.onCharacter({ type: CHARACTER, chars: text, location: null });
  }

  /** Leading white space decides how the tree is built, and goes as a token of its own. */
  #characters(text: string): void {
    const builder = this.#builder;
    let at = 0;
    while (at < text.length && isSpace(text.charCodeAt(at))) at++;
    if (at > 0) builder.onWhitespaceCharacter({ type: WHITESPACE_CHARACTER, chars: text.slice(0, at), location: null });
    if (at === text.length) return;
    if (SIFTING_MODES.has(builder.insertionMode)) throw HAND_OVER;
    builder.onCharacter({ type: CHARACTER, chars: text.slice(at), location: null });
  }
}
