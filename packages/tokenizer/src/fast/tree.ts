// The least tree that parse5's tree construction can work with. A node is a number: where its cells start in one array.
import { html, type Token } from 'parse5';
import { checkParts } from '../allowance.js';
import { NO_ATTRIBUTES } from '../columns.js';
import type { Attribute } from '../tokens.js';
import type { AttributeSpans } from './attribute-spans.js';
import { type TagName, tagNamed } from './tag-names.js';

/** Thrown where the fast path is not sure to do as parse5 does. */
export const HAND_OVER: unique symbol = Symbol('hand over');

/** What a node's `From` and `To` are. There are no comments, and a template's content is its children. */
export enum Form {
  /** An element in one of three namespaces, with a range of attribute offsets. */
  Html,
  Svg,
  MathMl,
  /** An HTML element whose attributes are the literal `From`. */
  Listed,
  /** A range of the source that is still to be decoded. */
  Text,
  /** A text whose characters are the literal `From`. */
  Decoded,
  /** A text of white space. */
  Space,
}

/** The cells of a node. The last five are nodes, or 0 for none. */
export enum Cell {
  Form,
  From,
  To,
  Parent,
  First,
  Last,
  Previous,
  Next,
}

const NODE_BITS = 3;
const NODE_SIZE = 1 << NODE_BITS;
const SPARE_NODES = 2 ** 15;
/** White space may be a node, and is no token. */
const NODES_PER_TOKEN = 2;
/** Each further <html> or <body> copies the first one's attributes, which with no cap would take quadratic time. */
const MAX_ATTRIBUTES_COPIED = 64;

/** Every tree is built here, since it is garbage once it is flattened. One that outgrows it moves out. */
const spare = new Int32Array(NODE_SIZE * SPARE_NODES);
const spareSpaces = new Uint8Array(SPARE_NODES);
const ROOT = tagNamed('#root');
const spareNames = new Array<TagName>(SPARE_NODES).fill(ROOT);

export type Literal = string | readonly Attribute[];

/** From `appendChild` on, its methods are those of parse5's `TreeAdapter`: all that it calls when it keeps no positions. */
export class Tree {
  cells: Int32Array = spare;
  readonly spans: AttributeSpans;
  readonly literals: Literal[] = [];
  #names = spareNames;
  /** For each node, whether white space follows it. */
  #spaces: Uint8Array = spareSpaces;
  /** Node 0 stands for none. */
  #count = 1;
  readonly #modes = new Map<number, html.DOCUMENT_MODE>();

  constructor(spans: AttributeSpans) {
    this.spans = spans;
  }

  add(form: Form, from: number, to: number): number {
    const node = this.#count++ << NODE_BITS;
    if (node === this.cells.length) this.#grow();
    const { cells } = this;
    cells[node + Cell.Form] = form;
    cells[node + Cell.From] = from;
    cells[node + Cell.To] = to;
    cells[node + Cell.Parent] = 0;
    cells[node + Cell.First] = 0;
    cells[node + Cell.Last] = 0;
    cells[node + Cell.Previous] = 0;
    cells[node + Cell.Next] = 0;
    this.#spaces[node >> NODE_BITS] = 0;
    return node;
  }

  /** After a child, white space needs no node: that child is closed, and only ever moves together with its siblings. */
  appendSpace(parent: number): void {
    const last = this.cells[parent + Cell.Last];
    if (last) this.#spaces[last >> NODE_BITS] = 1;
    else this.appendChild(parent, this.add(Form.Space, 0, 0));
  }

  hasSpaceAfter(node: number): boolean {
    return this.#spaces[node >> NODE_BITS] === 1;
  }

  addElement(form: Form, from: number, to: number, name: TagName): number {
    const element = this.add(form, from, to);
    this.#names[element >> NODE_BITS] = name;
    return element;
  }

  nameOf(node: number): TagName {
    return this.#names[node >> NODE_BITS];
  }

  isForeign(node: number): boolean {
    return this.cells[node] === Form.Svg || this.cells[node] === Form.MathMl;
  }

  /** No less than the characters of an element's attributes. */
  sizeOf(node: number): number {
    const { cells } = this;
    if (cells[node] !== Form.Listed) return this.spans.size(cells[node + Cell.From], cells[node + Cell.To]);
    return this.#attributesOf(node).reduce((size, { name, value }) => size + name.length + value.length, 0);
  }

  appendChild(parent: number, node: number): void {
    const { cells } = this;
    const last = cells[parent + Cell.Last];
    cells[node + Cell.Parent] = parent;
    cells[node + Cell.Previous] = last;
    cells[last ? last + Cell.Next : parent + Cell.First] = node;
    cells[parent + Cell.Last] = node;
  }

  insertBefore(parent: number, node: number, next: number): void {
    const { cells } = this;
    const previous = cells[next + Cell.Previous];
    cells[node + Cell.Parent] = parent;
    cells[node + Cell.Previous] = previous;
    cells[node + Cell.Next] = next;
    cells[previous ? previous + Cell.Next : parent + Cell.First] = node;
    cells[next + Cell.Previous] = node;
  }

  detachNode(node: number): void {
    const { cells } = this;
    const parent = cells[node + Cell.Parent];
    if (!parent) return;
    const previous = cells[node + Cell.Previous];
    const next = cells[node + Cell.Next];
    cells[previous ? previous + Cell.Next : parent + Cell.First] = next;
    cells[next ? next + Cell.Previous : parent + Cell.Last] = previous;
    cells[node + Cell.Parent] = cells[node + Cell.Previous] = cells[node + Cell.Next] = 0;
  }

  getChildNodes(parent: number): number[] {
    const children: number[] = [];
    for (let child = this.cells[parent + Cell.First]; child; child = this.cells[child + Cell.Next])
      children.push(child);
    return children;
  }

  createDocument(): number {
    return this.addElement(Form.Html, 0, 0, ROOT);
  }

  createDocumentFragment(): number {
    return this.addElement(Form.Html, 0, 0, ROOT);
  }

  /** The parser itself makes only HTML elements: implied ones, templates, and copies of formatting elements. */
  createElement(name: string, _: html.NS, attributes: Token.Attribute[]): number {
    if (attributes.length === 0) return this.addElement(Form.Html, 0, 0, tagNamed(name));
    return this.addElement(Form.Listed, this.literals.push(attributes) - 1, 0, tagNamed(name));
  }

  insertText(parent: number, text: string): void {
    this.appendChild(parent, this.#textOf(text));
  }

  insertTextBefore(parent: number, text: string, next: number): void {
    this.insertBefore(parent, this.#textOf(text), next);
  }

  adoptAttributes(element: number, more: Token.Attribute[]): void {
    const own = this.#attributesOf(element);
    if (own.length > MAX_ATTRIBUTES_COPIED) throw HAND_OVER;
    const names = new Set(own.map(({ name }) => name));
    this.cells[element + Cell.Form] = Form.Listed;
    this.cells[element + Cell.From] = this.literals.push([...own, ...more.filter(({ name }) => !names.has(name))]) - 1;
  }

  getAttrList(element: number): readonly Attribute[] {
    return this.nameOf(element).id === html.TAG_ID.ANNOTATION_XML ? this.#attributesOf(element) : NO_ATTRIBUTES;
  }

  getFirstChild(node: number): number | null {
    return this.cells[node + Cell.First] || null;
  }

  getParentNode(node: number): number | null {
    return this.cells[node + Cell.Parent] || null;
  }

  getTagName(element: number): string {
    return this.nameOf(element).name;
  }

  getNamespaceURI(element: number): html.NS {
    const form = this.cells[element];
    return form === Form.Svg ? html.NS.SVG : form === Form.MathMl ? html.NS.MATHML : html.NS.HTML;
  }

  getTemplateContent(template: number): number {
    return template;
  }

  setTemplateContent(): void {}

  setDocumentType(): void {}

  getDocumentMode(document: number): html.DOCUMENT_MODE {
    return this.#modes.get(document) ?? html.DOCUMENT_MODE.NO_QUIRKS;
  }

  setDocumentMode(document: number, mode: html.DOCUMENT_MODE): void {
    this.#modes.set(document, mode);
  }

  #grow(): void {
    checkParts(this.#count / NODES_PER_TOKEN, this.spans.maxParts, 'tokens');
    const longer = new Int32Array(2 * this.cells.length);
    longer.set(this.cells);
    this.cells = longer;
    this.#names = this.#names.concat(this.#names);
    const spaces = new Uint8Array(this.#names.length);
    spaces.set(this.#spaces);
    this.#spaces = spaces;
  }

  #textOf(text: string): number {
    return this.add(Form.Decoded, this.literals.push(text) - 1, 0);
  }

  #attributesOf(element: number): readonly Attribute[] {
    const from = this.cells[element + Cell.From];
    if (this.cells[element] === Form.Listed) return this.literals[from] as readonly Attribute[];
    return this.spans.list(from, this.cells[element + Cell.To]);
  }
}
