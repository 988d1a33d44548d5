import { decodeHTML } from 'entities/decode';
import { foreignContent, type Token } from 'parse5';
import { attributeIn, type Details } from '../columns.js';
import { qualified } from '../elements.js';
import { tidied } from '../tidy-text.js';
import type { Attribute } from '../tokens.js';
import type { AttributeSpans } from './attribute-spans.js';
import { Cell, Form, type Literal } from './tree.js';

/** A token's place is the first three cells of its node. A close token's is that of a script's or style's content. */
export const PLACE_SIZE = 3;

/** What keeps a piece of the source from being its own text. */
const UNPLAIN = /[^ -%'-~]| {2}/;

/** Decodes the texts and attributes of the fast path's tokens. */
export class ScannedDetails implements Details {
  readonly #spans: AttributeSpans;
  readonly #literals: readonly Literal[];
  readonly #places: Int32Array;
  readonly #ends: Int32Array;
  #listed: (readonly Attribute[] | undefined)[] | undefined;

  constructor(spans: AttributeSpans, literals: readonly Literal[], places: Int32Array, ends: Int32Array) {
    this.#spans = spans;
    this.#literals = literals;
    this.#places = places;
    this.#ends = ends;
  }

  text(i: number): string {
    const at = i * PLACE_SIZE;
    const from = this.#places[at + Cell.From];
    if (this.#places[at] === Form.Decoded) return tidied(this.#literals[from] as string);
    const to = this.#places[at + Cell.To];
    const piece = this.#spans.text.slice(from, to);
    return UNPLAIN.test(piece) ? tidied(decodeHTML(this.#spans.characters(from, to))) : piece;
  }

  initial(i: number): number | undefined {
    const at = i * PLACE_SIZE;
    if (this.#places[at] !== Form.Text) return undefined;
    // The scanner leaves a text undecoded only if it starts with a character that is itself.
    return this.#spans.text.charCodeAt(this.#places[at + Cell.From]);
  }

  attribute(i: number, name: string): string | undefined {
    const places = this.#places;
    const at = i * PLACE_SIZE;
    // SVG and MathML rename some attributes, but not these, which are the ones most asked for.
    if (places[at] === Form.Html || (places[at] !== Form.Listed && (name === 'class' || name === 'id')))
      return this.#spans.value(places[at + Cell.From], places[at + Cell.To], name);
    return attributeIn(this.attributes(i), name);
  }

  mayHave(i: number, name: string, value: string): boolean {
    const places = this.#places;
    const at = i * PLACE_SIZE;
    return places[at] !== Form.Html || this.#spans.mayHave(places[at + Cell.From], places[at + Cell.To], name, value);
  }

  attributes(i: number): readonly Attribute[] {
    this.#listed ??= new Array(this.#ends.length);
    this.#listed[i] ??= this.#list(i * PLACE_SIZE);
    return this.#listed[i];
  }

  rawText(i: number, maxLength: number): string {
    const at = this.#ends[i] * PLACE_SIZE;
    const from = this.#places[at + Cell.From];
    if (this.#places[at] === Form.Decoded) return this.#literals[from] as string;
    const to = this.#places[at + Cell.To];
    return this.#places[at] === Form.Text && to - from <= maxLength ? this.#spans.characters(from, to) : '';
  }

  #list(at: number): readonly Attribute[] {
    const form = this.#places[at];
    const from = this.#places[at + Cell.From];
    if (form === Form.Listed) return this.#literals[from] as readonly Attribute[];
    const attrs = this.#spans.list(from, this.#places[at + Cell.To]);
    if (form === Form.Html) return attrs;
    const tag = { attrs } as Token.TagToken;
    if (form === Form.Svg) foreignContent.adjustTokenSVGAttrs(tag);
    else foreignContent.adjustTokenMathMLAttrs(tag);
    foreignContent.adjustTokenXMLAttrs(tag);
    return attrs.map(qualified);
  }
}
