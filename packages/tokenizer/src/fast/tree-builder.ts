// parse5's tree construction, with short cuts for the tokens that most of a page is made of.
import { html, InsertionMode, Parser, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { ELEMENT_COST, repairBudgetOf } from '../html-parser.js';
import type { ScannedTag } from './scanned-tag.js';
import { Ending, Opening, type TagName, tagNamed } from './tag-names.js';
import { Form, HAND_OVER, type Tree } from './tree.js';

type Types = TreeAdapterTypeMap<number, number, number, number, number, number, number, number, number, number>;

/** A set of modes, as bits. */
const bitsOf = (...modes: InsertionMode[]) => modes.reduce((bits, mode) => bits | (1 << mode), 0);
const FLOWING = bitsOf(InsertionMode.IN_BODY, InsertionMode.IN_CELL);
const IN_HEAD = bitsOf(InsertionMode.IN_HEAD);
const BETWEEN_CELLS = bitsOf(InsertionMode.IN_TABLE, InsertionMode.IN_TABLE_BODY, InsertionMode.IN_ROW);
const { A, NOBR, OL, P, PRE, TABLE, TBODY, TD, TH, TR, UL } = html.TAG_ID;

/** It overrides internal methods, which is why parse5's version is pinned. */
export class TreeBuilder extends Parser<Types> {
  #maxDepth = Number.POSITIVE_INFINITY;
  #budget = Number.POSITIVE_INFINITY;
  #openParagraphs = 0;
  #openPres = 0;

  /** A fallback is the content of <noscript> and its kin. */
  static for(tree: Tree, length: number, maxDepth: number, isFallback: boolean): TreeBuilder {
    const treeAdapter = tree as unknown as TreeAdapter<Types>;
    const builder = isFallback
      ? (TreeBuilder.getFragmentParser<Types>(null, { treeAdapter, scriptingEnabled: false }) as TreeBuilder)
      : new TreeBuilder({ treeAdapter });
    builder.#maxDepth = maxDepth;
    // It may be inside one.
    builder.#openPres = Number(isFallback);
    builder.#budget = repairBudgetOf(length, isFallback);
    return builder;
  }

  get tree(): Tree {
    return this.treeAdapter as unknown as Tree;
  }

  /** Which white space comes next matters only after <pre>, and in the scripts and styles of SVG. */
  get needsExactSpace(): boolean {
    return this.skipNextNewLine || this.currentNotInHTML;
  }

  /** Whether texts go into the tree with all their white space. */
  get keepsSpace(): boolean {
    return this.#openPres > 0 || this.needsExactSpace;
  }

  /** Whether the parser would only append a text to the current element. If so, it has done what goes before that. */
  takesText(): boolean {
    return !this.framesetOk && this.#flows();
  }

  /** The same for a text that is all white space. */
  takesSpace(): boolean {
    const mode = 1 << this.insertionMode;
    if (!(mode & BETWEEN_CELLS)) return this.#flows() || (mode & IN_HEAD) !== 0;
    const id = this.openElements.currentTagId;
    return id === TR || id === TBODY || id === TABLE;
  }

  addText(from: number, to: number): void {
    const { tree } = this;
    tree.appendChild(this.openElements.current as number, tree.add(Form.Text, from, to));
  }

  addSpace(): void {
    this.tree.appendSpace(this.openElements.current as number);
  }

  /** Handles a start tag that closes nothing, and whose attributes start at an offset. Returns whether it was one. */
  openPlainly(name: TagName, from: number): boolean {
    const { opening } = name;
    const { openElements, tree } = this;
    if (opening === Opening.Special || this.framesetOk || this.needsExactSpace) return false;
    if (opening === Opening.Inline || opening === Opening.Void) {
      if (!this.#flows()) return false;
    } else if (!((1 << this.insertionMode) & FLOWING) || this.#openParagraphs > 0) return false;
    if (opening === Opening.Item && openElements.currentTagId !== UL && openElements.currentTagId !== OL) return false;
    const element = tree.addElement(Form.Html, from, tree.spans.length, name);
    tree.appendChild(openElements.current as number, element);
    if (opening !== Opening.Void) openElements.push(element, name.id);
    return true;
  }

  /** Handles the start of a link or the like that repairs nothing, and that of a cell in a row. Returns whether it was one. */
  openUsually(tag: ScannedTag): boolean {
    const { id, ending } = tag.name;
    const { openElements, activeFormattingElements } = this;
    if (this.needsExactSpace) return false;
    if (id === TD || id === TH) {
      if (this.insertionMode !== InsertionMode.IN_ROW || openElements.currentTagId !== TR) return false;
      this._insertElement(tag, html.NS.HTML);
      this.insertionMode = InsertionMode.IN_CELL;
      activeFormattingElements.insertMarker();
      return true;
    }
    if (ending !== Ending.Formatting || id === NOBR) return false;
    if ((id === A && activeFormattingElements.getElementEntryInScopeWithTagName('a')) || !this.#flows()) return false;
    this._insertElement(tag, html.NS.HTML);
    activeFormattingElements.pushElement(openElements.current as number, tag);
    return true;
  }

  /** Handles an end tag that only closes the current element. Returns whether it was one. */
  closePlainly(name: TagName): boolean {
    const { openElements, activeFormattingElements } = this;
    const current = openElements.current as number;
    if (!((1 << this.insertionMode) & FLOWING) || this.needsExactSpace) return false;
    if (this.tree.nameOf(current) !== name) return false;
    if (name.ending === Ending.Special) {
      if ((name.id !== TD && name.id !== TH) || this.insertionMode !== InsertionMode.IN_CELL) return false;
      activeFormattingElements.clearToLastMarker();
      this.insertionMode = InsertionMode.IN_ROW;
    } else if (name.ending === Ending.Formatting) {
      const { newest } = activeFormattingElements;
      if (!newest || !('element' in newest) || newest.element !== current) return false;
      activeFormattingElements.removeEntry(newest);
    }
    openElements.pop();
    return true;
  }

  /** A page that is near a limit goes to the reference, which says whether it is past it. */
  override onItemPush(node: number, tagId: number, isTop: boolean): void {
    this.#budget -= ELEMENT_COST + this.tree.sizeOf(node);
    if (this.#budget < 0 || this.openElements.stackTop >= this.#maxDepth) throw HAND_OVER;
    if (tagId === P) this.#openParagraphs++;
    else if (tagId === PRE) this.#openPres++;
    if (isTop && this.openElements.stackTop > 0 && (this.currentNotInHTML || this.tree.isForeign(node)))
      this._setContextModes(node, tagId);
  }

  override onItemPop(node: number, isTop: boolean): void {
    const { tree } = this;
    const { id } = tree.nameOf(node);
    if (id === P) this.#openParagraphs--;
    else if (id === PRE) this.#openPres--;
    // The parser has something to do only at the borders of SVG and MathML.
    if (this.currentNotInHTML || tree.isForeign(node) || tree.isForeign(this.openElements.current ?? 0))
      super.onItemPop(node, isTop);
  }

  override _appendElement(token: Token.TagToken, namespace: html.NS): void {
    this.#attach(token as ScannedTag, namespace);
  }

  override _insertElement(token: Token.TagToken, namespace: html.NS): void {
    this.openElements.push(this.#attach(token as ScannedTag, namespace), token.tagID);
  }

  override _appendCommentNode(): void {}

  #flows(): boolean {
    if (!((1 << this.insertionMode) & FLOWING)) return false;
    const { newest } = this.activeFormattingElements;
    if (newest && 'element' in newest && newest.element !== this.openElements.current)
      this._reconstructActiveFormattingElements();
    return true;
  }

  /** parse5's own way reads the attributes, which would decode them all. */
  #attach(tag: ScannedTag, namespace: html.NS): number {
    const { tree } = this;
    const form = namespace === html.NS.HTML ? Form.Html : namespace === html.NS.SVG ? Form.Svg : Form.MathMl;
    const element = tree.addElement(
      form,
      tag.from,
      tag.to,
      tag.tagName === tag.name.name ? tag.name : tagNamed(tag.tagName),
    );
    if (this.fosterParentingEnabled) this._attachElementToTree(element, null, this._getInsertionLocation());
    else tree.appendChild(this.openElements.current ?? this.document, element);
    return element;
  }
}
