// The tokenization stage of the HTML standard, a whole tag or text at a time, in place of parse5's step for each
// character. https://html.spec.whatwg.org/multipage/parsing.html#tokenization
import { decodeHTML } from 'entities/decode';
import { type html, InsertionMode, Token, type TokenHandler, Tokenizer, TokenizerMode } from 'parse5';
import { kindOf } from '../elements.js';
import { charactersOf, type Source } from '../source.js';
import { isSpace, rawTextEnd, scriptEnd } from './raw-text.js';
import { AttributeSpans, ScannedTag, withLineFeeds } from './scanned-tag.js';
import { lowerCode, spells, tagNameAt } from './tag-names.js';
import { HAND_OVER, type TreeBuilder } from './tree.js';

/** The bundler puts the numbers of an enum in place, and not those of constants. */
enum Code {
  Bang = 0x21,
  Quote = 0x22,
  Apostrophe = 0x27,
  Slash = 0x2f,
  Less = 0x3c,
  Equals = 0x3d,
  Greater = 0x3e,
  Question = 0x3f,
  LastAscii = 0x7f,
}

const { CHARACTER, WHITESPACE_CHARACTER } = Token.TokenType;
const COMMENT: Token.CommentToken = { type: Token.TokenType.COMMENT, data: '', location: null };
const SPACE: Token.CharacterToken = { type: WHITESPACE_CHARACTER, chars: ' ', location: null };
/** The parser keeps no end tag, so one object serves for all. */
const END_TAG: Token.TagToken = {
  type: Token.TokenType.END_TAG,
  tagName: '',
  tagID: 0,
  selfClosing: false,
  ackSelfClosing: false,
  attrs: [],
  location: null,
};
const UNPLAIN = /[&\u0080-\uffff]/;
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

  constructor(source: Source, builder: TreeBuilder, xhtml: boolean) {
    this.#source = source.text;
    this.#builder = builder;
    this.#xhtml = xhtml;
    this.#spans = new AttributeSpans(source);
  }

  scan(): void {
    const source = this.#source;
    const last = source.length - 1;
    let text = 0;
    for (let at = source.indexOf('<'); at >= 0 && at < last; ) {
      const next = source.charCodeAt(at + 1);
      const isStartTag = isLetter(next);
      if (!isStartTag && next !== Code.Bang && next !== Code.Question && (next !== Code.Slash || at + 1 === last)) {
        at = source.indexOf('<', at + 1);
        continue;
      }
      if (text < at) this.#text(text, at);
      if (isStartTag) text = this.#tag(at + 1, false);
      else
        text =
          next === Code.Slash && isLetter(source.charCodeAt(at + 2)) ? this.#tag(at + 2, true) : this.#declaration(at);
      at = text < last && source.charCodeAt(text) === Code.Less ? text : source.indexOf('<', text);
    }
    if (text <= last) this.#text(text, source.length);
    this.#builder.onEof({ type: Token.TokenType.EOF, location: null });
  }

  /** Each of these methods returns the position after what it has read. A tag that is cut off is dropped. */
  #tag(from: number, isEnd: boolean): number {
    const source = this.#source;
    const { length } = source;
    const firstOffset = this.#spans.length;
    let at = from;
    let hash = 0;
    let code = 0;
    for (; at < length; at++) {
      code = source.charCodeAt(at);
      if (code <= Code.Greater && (code === Code.Greater || code === Code.Slash || isSpace(code))) break;
      hash = (hash * 41 + lowerCode(code)) & 0xfffff;
    }
    const name = tagNameAt(this.#spans, from, at, hash);
    let selfClosing = false;
    while (at < length) {
      code = source.charCodeAt(at);
      if (code === Code.Greater) break;
      selfClosing = code === Code.Slash;
      at = selfClosing || isSpace(code) ? at + 1 : this.#attribute(at);
    }
    if (at >= length) return length;

    if (isEnd) {
      this.#endTag(name.name, name.id);
      return at + 1;
    }
    const builder = this.#builder;
    const tag = new ScannedTag(name, selfClosing, this.#spans, firstOffset);
    builder.onStartTag(tag);
    if (this.#xhtml && selfClosing && !tag.ackSelfClosing) {
      builder.tokenizer.state = TokenizerMode.DATA;
      this.#endTag(tag.tagName, tag.tagID);
    }
    return builder.tokenizer.state === TokenizerMode.DATA ? at + 1 : this.#rawText(at + 1, name.name);
  }

  #endTag(name: string, id: html.TAG_ID): void {
    END_TAG.tagName = name;
    END_TAG.tagID = id;
    this.#builder.onEndTag(END_TAG);
  }

  #attribute(from: number): number {
    const source = this.#source;
    const { length } = source;
    let at = from + 1;
    let bits = source.charCodeAt(from);
    for (; at < length; at++) {
      const code = source.charCodeAt(at);
      bits |= code;
      if (
        code <= Code.Greater &&
        (code === Code.Equals || code === Code.Greater || code === Code.Slash || isSpace(code))
      )
        break;
    }
    const nameEnd = at;
    if (bits > Code.LastAscii) this.#spans.hasOddNames = true;
    while (at < length && isSpace(source.charCodeAt(at))) at++;
    if (at === length || source.charCodeAt(at) !== Code.Equals) {
      this.#spans.add(from, nameEnd, nameEnd, nameEnd);
      return at;
    }
    do at++;
    while (at < length && isSpace(source.charCodeAt(at)));
    if (at === length) return length;
    const quote = source.charCodeAt(at);
    if (quote === Code.Quote || quote === Code.Apostrophe) {
      const end = quote === Code.Quote ? source.indexOf('"', at + 1) : source.indexOf("'", at + 1);
      if (end < 0) return length;
      this.#spans.add(from, nameEnd, at + 1, end);
      return end + 1;
    }
    const start = at;
    while (at < length && source.charCodeAt(at) !== Code.Greater && !isSpace(source.charCodeAt(at))) at++;
    this.#spans.add(from, nameEnd, start, at);
    return at;
  }

  /** What does not become a text token goes into the tree undecoded. */
  #rawText(from: number, name: string): number {
    const [source, builder] = [this.#source, this.#builder];
    const { state } = builder.tokenizer;
    if (state === TokenizerMode.PLAINTEXT) throw HAND_OVER;
    builder.tokenizer.state = TokenizerMode.DATA;
    const to = state === TokenizerMode.SCRIPT_DATA ? scriptEnd(source, from) : rawTextEnd(source, from, name);
    const text = source.slice(from, to);
    if (state === TokenizerMode.RCDATA) this.#characters(decodeHTML(this.#decoded(text)));
    else if (text !== '') {
      const { content } = kindOf(name);
      const isShown = content === 'plain' || (content === 'fallback' && builder.fragmentContext !== null);
      builder.onCharacter({ type: CHARACTER, chars: isShown ? this.#decoded(text) : text, location: null });
    }
    return to;
  }

  /** A comment, a doctype, CDATA, or what the standard reads as a comment for want of anything better. */
  #declaration(at: number): number {
    const [source, builder] = [this.#source, this.#builder];
    const after = (end: number, length: number) => (end < 0 ? source.length : end + length);
    if (source.startsWith('</>', at)) return at + 3;
    if (builder.tokenizer.inForeignNode && source.startsWith('<![CDATA[', at)) {
      const end = source.indexOf(']]>', at);
      this.#characters(this.#decoded(source.slice(at + 9, after(end, 0))));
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
      if (!builder.addPlainly(' ')) builder.onWhitespaceCharacter(SPACE);
      return;
    }
    const text = source.slice(isExact || at === from ? from : at - 1, to);
    const characters = isExact || UNPLAIN.test(text) ? decodeHTML(this.#decoded(text)) : text;
    if (builder.framesetOk || isExact || !builder.addPlainly(characters)) this.#characters(characters);
  }

  #decoded(piece: string): string {
    return withLineFeeds(charactersOf(piece, this.#spans.isUtf8));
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
