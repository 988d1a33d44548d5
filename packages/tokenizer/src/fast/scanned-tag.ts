import { html, Token } from 'parse5';
import { NO_ATTRIBUTES } from '../columns.js';
import type { AttributeSpans } from './attribute-spans.js';
import type { TagName } from './tag-names.js';

/**
 * A start tag as parse5's tree construction takes it. Its attributes stay in the source. The fields are only declared,
 * because defining them first would take as long as the rest of making a tag.
 */
export class ScannedTag implements Token.TagToken {
  declare tagName: string;
  declare tagID: html.TAG_ID;
  declare selfClosing: boolean;
  declare ackSelfClosing: boolean;
  declare readonly name: TagName;
  declare readonly spans: AttributeSpans;
  /** Its attributes are those of `spans` from this offset on, and before `to`. */
  declare readonly from: number;
  declare readonly to: number;
  declare private listed: Token.Attribute[] | undefined;

  constructor(name: TagName, selfClosing: boolean, spans: AttributeSpans, from: number) {
    this.tagName = name.name;
    this.tagID = name.id;
    this.selfClosing = selfClosing;
    this.ackSelfClosing = false;
    this.name = name;
    this.spans = spans;
    this.from = from;
    this.to = spans.length;
    this.listed = undefined;
  }

  get type(): Token.TagToken['type'] {
    return Token.TokenType.START_TAG;
  }

  get location(): null {
    return null;
  }

  /** The parser goes through those of every tag in SVG, but only to rename them, which can wait. */
  get attrs(): Token.Attribute[] {
    if (!this.name.showsAttributes) return NO_ATTRIBUTES as Token.Attribute[];
    // Of an input it asks only whether that is hidden, and its value may be kilobytes of a form's state.
    if (this.tagID === html.TAG_ID.INPUT)
      return [{ name: 'type', value: this.spans.value(this.from, this.to, 'type') ?? '' }];
    this.listed ??= this.spans.list(this.from, this.to);
    return this.listed;
  }
}
