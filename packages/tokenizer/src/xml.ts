import { decodeHTMLStrict } from 'entities/decode';
import { Allowance } from './allowance.js';
import { type BuildOptions, ColumnBuilder } from './builder.js';
import { type Columns, Flag, type Span } from './columns.js';
import { TokenizerError } from './errors.js';
import { asRead } from './feed-text.js';
import { type Attribute, TokenKind } from './tokens.js';

// A conforming XML parser must stop at the first error, and real feeds and sitemaps are full of them. This scanner
// reads well-formed XML as such a parser does, short of the DTD, and goes on past errors.

const MARKUP = /<(?:!--|!\[CDATA\[|[!?]|(\/?)([A-Za-z_:\u00c0-\ufffd][^\s<>/]*))/g;
const ATTRIBUTE = /[\s/=]*(?:([^\s<>/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*(?<!\/(?=>)))))?)?/y;
/** A declaration up to its end, or up to the bracket that opens a DTD's internal subset. */
const DECLARATION = /(?:[^"'>[]+|"[^"]*"|'[^']*'){0,64}[>[]?/y;

export function readXml(source: string, options: BuildOptions): Columns {
  const columns = new XmlScanner(source, new ColumnBuilder(source, options), new Allowance(options.maxParts)).scan();
  if (columns.kinds.length === 0) {
    throw new TokenizerError('malformed-xml', 'The input has no XML element. Check that it is XML, and complete.');
  }
  joinMixedContent(columns);
  return columns;
}

class XmlScanner {
  readonly #source: string;
  readonly #builder: ColumnBuilder;
  readonly #allowance: Allowance;
  readonly #open: string[] = [];
  /** How often each name is in `#open`, so that a stray end tag costs no search. */
  readonly #openCounts = new Map<string, number>();

  constructor(source: string, builder: ColumnBuilder, allowance: Allowance) {
    this.#allowance = allowance;
    this.#source = source;
    this.#builder = builder;
  }

  scan(): Columns {
    const source = this.#source;
    for (let at = 0; at < source.length; ) {
      MARKUP.lastIndex = at;
      const match = MARKUP.exec(source);
      const start = match?.index ?? source.length;
      if (start > at) this.#text(decodeHTMLStrict(source.slice(at, start)), at, start);
      at = match ? this.#markup(match) : start;
    }
    while (this.#open.length > 0) this.#close();
    return this.#builder.finish();
  }

  /** Reads one piece of markup, and returns the offset after it. */
  #markup({ 0: opener, 1: slash, 2: name, index: start }: RegExpExecArray): number {
    const from = start + opener.length;
    if (name) return slash ? this.#endTag(name, start, from) : this.#startTag(name, start, from);
    if (opener === '<!--') return this.#find('-->', from) + '-->'.length;
    if (opener === '<?') return this.#find('?>', from) + '?>'.length;
    if (opener === '<!') {
      DECLARATION.lastIndex = from;
      DECLARATION.test(this.#source);
      return DECLARATION.lastIndex;
    }
    const end = this.#find(']]>', from);
    this.#text(this.#source.slice(from, end), from, end);
    return end + ']]>'.length;
  }

  #startTag(name: string, start: number, from: number): number {
    const attributes = new Map<string, Attribute>();
    ATTRIBUTE.lastIndex = from;
    for (let match = ATTRIBUTE.exec(this.#source); match?.[1]; match = ATTRIBUTE.exec(this.#source)) {
      this.#allowance.addAttribute();
      // https://www.w3.org/TR/xml/#AVNormalize
      const value = decodeHTMLStrict((match[2] ?? match[3] ?? match[4] ?? '').replace(/\r\n|[\t\n\r]/g, ' '));
      if (!attributes.has(match[1])) attributes.set(match[1], { name: match[1], value });
    }
    const end = this.#afterBracket(ATTRIBUTE.lastIndex);
    this.#builder.open(name, [...attributes.values()], Flag.Separates, { startOffset: start, endOffset: end });
    this.#open.push(name);
    this.#openCounts.set(name, (this.#openCounts.get(name) ?? 0) + 1);
    if (this.#source.endsWith('/>', end)) this.#close();
    return end;
  }

  /** Closes the innermost element of that name and any left open inside it. With none, the tag is ignored. */
  #endTag(name: string, start: number, from: number): number {
    let at = from;
    while (this.#source[at]?.trim() === '') at++;
    const end = this.#afterBracket(at);
    if (this.#openCounts.get(name)) {
      while (this.#open.at(-1) !== name) this.#close();
      this.#close({ startOffset: start, endOffset: end });
    }
    return end;
  }

  #close(span?: Span): void {
    const name = this.#open.pop() as string;
    this.#openCounts.set(name, (this.#openCounts.get(name) as number) - 1);
    this.#builder.close(span);
  }

  #text(text: string, startOffset: number, endOffset: number): void {
    if (this.#open.length > 0) this.#builder.text(asRead(text, this.#open), { startOffset, endOffset });
  }

  #afterBracket(at: number): number {
    return this.#source[at] === '>' ? at + 1 : at;
  }

  #find(terminator: string, from: number): number {
    const at = this.#source.indexOf(terminator, from);
    return at < 0 ? this.#source.length : at;
  }
}

/** XML has no list of inline elements, so those that sit among text, however deep, are taken to be inline. */
function joinMixedContent({ kinds, parents, flags }: Columns): void {
  const mixed = new Uint8Array(kinds.length);
  for (let i = 0; i < kinds.length; i++) if (kinds[i] === TokenKind.Text) mixed[parents[i]] = 1;
  for (let i = 0; i < kinds.length; i++) {
    if (parents[i] < 0 || !mixed[parents[i]]) continue;
    mixed[i] = 1;
    flags[i] &= ~Flag.Separates;
  }
}
