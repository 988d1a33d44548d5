// The tokenization stage of the HTML standard, a whole tag or text at a time, in place of parse5's step for each
// character. https://html.spec.whatwg.org/multipage/parsing.html#tokenization
import { decodeHTML } from 'entities/decode';
import { type html, Token, type TokenHandler, Tokenizer, TokenizerMode } from 'parse5';
import { SIFTING_MODES } from '../run-tokenizer.js';
import type { AttributeSpans } from './attribute-spans.js';
import { isSpace, rawTextEnd, scriptEnd } from './raw-text.js';
import { ScannedTag } from './scanned-tag.js';
import { spells, type TagName, tagNameAt } from './tag-names.js';
import { HAND_OVER } from './tree.js';
import type { TreeBuilder } from './tree-builder.js';

/** The bundler puts the numbers of an enum in place, and not those of constants. */
enum Code {
  Space = 0x20,
  Bang = 0x21,
  Quote = 0x22,
  Hash = 0x23,
  Ampersand = 0x26,
  Apostrophe = 0x27,
  Slash = 0x2f,
  Semicolon = 0x3b,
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
const COMMENT_END = /--!?>/g;

const isLetter = (code: number) => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

const isInReference = (code: number) => isLetter(code) || (code >= 0x30 && code <= 0x39) || code === Code.Hash;
const isVisible = (code: number) => code > Code.Space && code < Code.LastAscii;

/** Whether a text is sure to start and end with a character that shows, however it is decoded. */
function hasPlainEnds(codes: Uint8Array, from: number, to: number): boolean {
  const first = codes[from];
  const last = codes[to - 1];
  if (!isVisible(first) || first === Code.Ampersand || !isVisible(last) || last === Code.Semicolon) return false;
  let at = to - 1;
  while (at > from && isInReference(codes[at])) at--;
  return codes[at] !== Code.Ampersand;
}

/** A site's pages have one doctype, and parse5 reads it a character at a time. */
let lastDoctype: { readonly text: string; readonly token: Token.DoctypeToken } | undefined;

function doctypeOf(written: string): Token.DoctypeToken {
  if (lastDoctype?.text === written) return lastDoctype.token;
  // A substring would hold its whole page in memory.
  const text = ` ${written}`.slice(1);
  const tokens: Token.DoctypeToken[] = [];
  const handler = { onDoctype: (token: Token.DoctypeToken) => tokens.push(token), onEof() {} };
  new Tokenizer({}, handler as unknown as TokenHandler).write(text, true);
  lastDoctype = { text, token: tokens[0] };
  return tokens[0];
}

export class Scanner {
  /** The page, up to the end of what is to be scanned. */
  readonly #source: string;
  readonly #codes: Uint8Array;
  readonly #builder: TreeBuilder;
  readonly #xhtml: boolean;
  readonly #spans: AttributeSpans;

  constructor(spans: AttributeSpans, codes: Uint8Array, builder: TreeBuilder, xhtml: boolean) {
    this.#source = spans.text.slice(0, codes.length);
    this.#codes = codes;
    this.#builder = builder;
    this.#xhtml = xhtml;
    this.#spans = spans;
  }

  scan(start: number): void {
    const source = this.#source;
    const codes = this.#codes;
    const last = codes.length - 1;
    let text = start;
    /** Up to here, the text is known to be white space. */
    let shown = start;
    for (let at = source.indexOf('<', start); at >= 0 && at < last; ) {
      const next = codes[at + 1];
      const isStartTag = isLetter(next);
      if (!isStartTag && next !== Code.Bang && next !== Code.Question && (next !== Code.Slash || at + 1 === last)) {
        at = source.indexOf('<', at + 1);
        continue;
      }
      if (text < at) this.#text(text, shown, at);
      if (isStartTag) text = this.#tag(at + 1, false);
      else text = next === Code.Slash && isLetter(codes[at + 2]) ? this.#tag(at + 2, true) : this.#declaration(at);
      // Most tags follow one another with only white space between them.
      for (at = text; at < last && isSpace(codes[at]); ) at++;
      shown = at;
      if (codes[Math.min(at, last)] !== Code.Less) at = source.indexOf('<', at);
    }
    if (text <= last) this.#text(text, shown, codes.length);
    this.#builder.onEof({ type: Token.TokenType.EOF, location: null });
  }

  /** Each of these methods returns the position after what it has read. A tag that is cut off is dropped. */
  #tag(from: number, isEnd: boolean): number {
    const codes = this.#codes;
    const { length } = codes;
    const firstOffset = this.#spans.length;
    let at = from + 1;
    for (; at < length; at++) {
      const code = codes[at];
      if (code <= Code.Greater && (code === Code.Greater || code === Code.Slash || isSpace(code))) break;
    }
    const name = tagNameAt(this.#spans, codes, from, at);
    let selfClosing = false;
    while (at < length) {
      const code = codes[at];
      if (code === Code.Greater) break;
      selfClosing = code === Code.Slash;
      at = selfClosing || isSpace(code) ? at + 1 : this.#attribute(at);
    }
    if (at >= length) return length;

    if (isEnd) {
      if (!this.#builder.closePlainly(name)) this.#endTag(name.name, name.id);
      return at + 1;
    }
    const builder = this.#builder;
    if (!(this.#xhtml && selfClosing) && builder.openPlainly(name, firstOffset)) return at + 1;
    const tag = new ScannedTag(name, selfClosing, this.#spans, firstOffset);
    if (!(this.#xhtml && selfClosing) && builder.openUsually(tag)) return at + 1;
    builder.onStartTag(tag);
    if (this.#xhtml && selfClosing && !tag.ackSelfClosing) {
      builder.tokenizer.state = TokenizerMode.DATA;
      this.#endTag(tag.tagName, tag.tagID);
    }
    return builder.tokenizer.state === TokenizerMode.DATA ? at + 1 : this.#rawText(at + 1, name);
  }

  #endTag(name: string, id: html.TAG_ID): void {
    END_TAG.tagName = name;
    END_TAG.tagID = id;
    this.#builder.onEndTag(END_TAG);
  }

  #attribute(from: number): number {
    const source = this.#source;
    const codes = this.#codes;
    const { length } = codes;
    let at = from + 1;
    let bits = codes[from];
    for (; at < length; at++) {
      const code = codes[at];
      bits |= code;
      if (
        code <= Code.Greater &&
        (code === Code.Equals || code === Code.Greater || code === Code.Slash || isSpace(code))
      )
        break;
    }
    const nameEnd = at;
    if (bits > Code.LastAscii) this.#spans.hasOddNames = true;
    while (at < length && isSpace(codes[at])) at++;
    if (at === length || codes[at] !== Code.Equals) {
      this.#spans.add(from, nameEnd, nameEnd, nameEnd);
      return at;
    }
    do at++;
    while (at < length && isSpace(codes[at]));
    if (at === length) return length;
    const quote = codes[at];
    if (quote === Code.Quote || quote === Code.Apostrophe) {
      const end = quote === Code.Quote ? source.indexOf('"', at + 1) : source.indexOf("'", at + 1);
      if (end < 0) return length;
      this.#spans.add(from, nameEnd, at + 1, end);
      return end + 1;
    }
    const start = at;
    while (at < length && codes[at] !== Code.Greater && !isSpace(codes[at])) at++;
    this.#spans.add(from, nameEnd, start, at);
    return at;
  }

  /** What does not become a text token goes into the tree undecoded. */
  #rawText(from: number, { name, kind: { content } }: TagName): number {
    const source = this.#source;
    const builder = this.#builder;
    const { state } = builder.tokenizer;
    if (state === TokenizerMode.PLAINTEXT) throw HAND_OVER;
    builder.tokenizer.state = TokenizerMode.DATA;
    const to =
      state === TokenizerMode.SCRIPT_DATA
        ? scriptEnd(source, this.#codes, from)
        : rawTextEnd(source, this.#codes, from, name);
    if (to === from) return to;
    if (state === TokenizerMode.RCDATA) this.#characters(decodeHTML(this.#spans.characters(from, to)));
    else if (content === 'plain' || (content === 'fallback' && builder.fragmentContext !== null))
      builder.onCharacter({ type: CHARACTER, chars: this.#spans.characters(from, to), location: null });
    else builder.addText(from, to);
    return to;
  }

  /** A comment, a doctype, CDATA, or what the standard reads as a comment for want of anything better. */
  #declaration(at: number): number {
    const source = this.#source;
    const builder = this.#builder;
    const after = (end: number, length: number) => (end < 0 ? source.length : end + length);
    if (source.startsWith('</>', at)) return at + 3;
    if (builder.tokenizer.inForeignNode && source.startsWith('<![CDATA[', at)) {
      const end = source.indexOf(']]>', at);
      this.#characters(this.#spans.characters(at + 9, after(end, 0)));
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
    if (spells(this.#codes, at, '<!doctype')) builder.onDoctype(doctypeOf(source.slice(at, end)));
    else builder.onComment(COMMENT);
    return end;
  }

  #text(from: number, shown: number, to: number): void {
    const codes = this.#codes;
    const builder = this.#builder;
    if (builder.keepsSpace) {
      this.#characters(decodeHTML(this.#spans.characters(from, to)));
      return;
    }
    let start = shown;
    while (start < to && isSpace(codes[start])) start++;
    if (start === to) {
      // `</>` is no token, so the text goes on after it.
      const isWhole = to + 2 >= codes.length || codes[to + 2] !== Code.Greater || codes[to + 1] !== Code.Slash;
      if (isWhole && builder.takesSpace()) builder.addSpace();
      else builder.onWhitespaceCharacter(SPACE);
      return;
    }
    let end = to;
    while (isSpace(codes[end - 1])) end--;
    if (hasPlainEnds(codes, start, end) && builder.takesText()) {
      if (start > from) builder.addSpace();
      builder.addText(start, end);
      if (end < to) builder.addSpace();
    } else this.#characters(decodeHTML(this.#spans.characters(Math.max(from, start - 1), Math.min(to, end + 1))));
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
