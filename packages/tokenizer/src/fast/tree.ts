// parse5's tree construction on the least tree that it can work with: linked nodes of one shape, and no comments.
import { html, InsertionMode, Parser, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { NO_ATTRIBUTES } from '../columns.js';
import { ELEMENT_COST, repairBudgetOf } from '../html-parser.js';
import { ScannedTag } from './scanned-tag.js';

/** Thrown where the fast path is not sure to do as parse5 does. */
export const HAND_OVER: unique symbol = Symbol('hand over');

const NONE = NO_ATTRIBUTES as Token.Attribute[];
/** Each further <html> or <body> copies the first one's attributes, which with no cap would take quadratic time. */
const MAX_ATTRIBUTES_COPIED = 64;

/** An element or, with no name, a text. A template's content is its children. */
export class Node {
  readonly name: string;
  readonly namespace: html.NS;
  /** An element's attributes, or a text's characters. */
  data: ScannedTag | Token.Attribute[] | string;
  /** Stands for a text of white space after it, which a third of all nodes would otherwise be. */
  hasSpaceAfter = false;
  parent: Node | null = null;
  first: Node | null = null;
  last: Node | null = null;
  previous: Node | null = null;
  next: Node | null = null;

  constructor(name: string, namespace: html.NS, data: Node['data']) {
    this.name = name;
    this.namespace = namespace;
    this.data = data;
  }
}

export function attributesOf({ data }: Node): Token.Attribute[] {
  return data instanceof ScannedTag ? data.attrs : (data as Token.Attribute[]);
}

function appendChild(parent: Node, node: Node): void {
  node.parent = parent;
  node.previous = parent.last;
  if (parent.last) parent.last.next = node;
  else parent.first = node;
  parent.last = node;
}

function insertBefore(parent: Node, node: Node, next: Node): void {
  node.parent = parent;
  node.previous = next.previous;
  node.next = next;
  if (next.previous) next.previous.next = node;
  else parent.first = node;
  next.previous = node;
}

/** Before a node is moved, the space after it becomes a node again. */
function withOwnSpace(node: Node): void {
  if (!node.hasSpaceAfter || !node.parent) return;
  node.hasSpaceAfter = false;
  if (node.next) insertBefore(node.parent, textOf(' '), node.next);
  else appendChild(node.parent, textOf(' '));
}

function detachNode(node: Node): void {
  withOwnSpace(node);
  const { parent, previous, next } = node;
  if (!parent) return;
  if (previous) previous.next = next;
  else parent.first = next;
  if (next) next.previous = previous;
  else parent.last = previous;
  node.parent = node.previous = node.next = null;
}

function getChildNodes({ first }: Node): Node[] {
  const children: Node[] = [];
  for (let child = first; child; child = child.next) {
    withOwnSpace(child);
    children.push(child);
  }
  return children;
}

type Types = TreeAdapterTypeMap<Node, Node, Node, Node, Node, Node, Node, Node, Node, Node>;

const textOf = (text: string) => new Node('', html.NS.HTML, text);
const root = () => new Node('#root', html.NS.HTML, html.DOCUMENT_MODE.NO_QUIRKS);
const ignore = () => {};

/** All that the parser calls when it keeps no source positions. */
const adapter = {
  appendChild,
  insertBefore,
  detachNode,
  getChildNodes,
  createDocument: root,
  createDocumentFragment: root,
  createElement: (name, namespace, attributes) => new Node(name, namespace, attributes),
  insertText: (parent, text) => appendChild(parent, textOf(text)),
  insertTextBefore: (parent, text, next) => insertBefore(parent, textOf(text), next),
  adoptAttributes(element, more) {
    const own = attributesOf(element);
    if (own.length > MAX_ATTRIBUTES_COPIED) throw HAND_OVER;
    const names = new Set(own.map(({ name }) => name));
    element.data = [...own, ...more.filter(({ name }) => !names.has(name))];
  },
  getAttrList: attributesOf,
  getFirstChild: (node) => node.first,
  getParentNode: (node) => node.parent,
  getTagName: (element) => element.name,
  getNamespaceURI: (element) => element.namespace,
  getTemplateContent: (template) => template,
  setTemplateContent: ignore,
  setDocumentType: ignore,
  getDocumentMode: ({ data }) => data as html.DOCUMENT_MODE,
  setDocumentMode(document, mode) {
    document.data = mode;
  },
} satisfies Partial<TreeAdapter<Types>> as unknown as TreeAdapter<Types>;

/** It overrides internal methods, which is why parse5's version is pinned. */
export class TreeBuilder extends Parser<Types> {
  #maxDepth = Number.POSITIVE_INFINITY;
  #budget = Number.POSITIVE_INFINITY;

  /** A fallback is the content of <noscript> and its kin. */
  static for(source: string, maxDepth: number, isFallback: boolean): TreeBuilder {
    const builder = isFallback
      ? (TreeBuilder.getFragmentParser<Types>(null, { treeAdapter: adapter, scriptingEnabled: false }) as TreeBuilder)
      : new TreeBuilder({ treeAdapter: adapter });
    builder.#maxDepth = maxDepth;
    builder.#budget = repairBudgetOf(source, isFallback);
    return builder;
  }

  /** Which white space comes next matters only after <pre>, and in the scripts and styles of SVG. */
  get needsExactSpace(): boolean {
    return this.skipNextNewLine || this.currentNotInHTML;
  }

  /** Adds a text where the parser would do no more than that, which is nearly everywhere. Returns whether it did. */
  addPlainly(text: string): boolean {
    const mode = this.insertionMode;
    if (mode !== InsertionMode.IN_BODY && mode !== InsertionMode.IN_CELL) return false;
    if (this.activeFormattingElements.newest) this._reconstructActiveFormattingElements();
    const parent = this.openElements.current as Node;
    if (text === ' ' && parent.last) parent.last.hasSpaceAfter = true;
    else appendChild(parent, textOf(text));
    return true;
  }

  /** A page that is near a limit goes to the reference, which says whether it is past it. */
  override onItemPush(node: Node, tagId: number, isTop: boolean): void {
    const { data } = node;
    this.#budget -= ELEMENT_COST;
    if (data instanceof ScannedTag) this.#budget -= data.size;
    else for (const { name, value } of data as Token.Attribute[]) this.#budget -= name.length + value.length;
    if (this.#budget < 0 || this.openElements.stackTop >= this.#maxDepth) throw HAND_OVER;
    if (isTop && this.openElements.stackTop > 0) this._setContextModes(node, tagId);
  }

  override _appendElement(token: Token.TagToken, namespace: html.NS): void {
    this.#attach(token as ScannedTag, namespace);
  }

  override _insertElement(token: Token.TagToken, namespace: html.NS): void {
    this.openElements.push(this.#attach(token as ScannedTag, namespace), token.tagID);
  }

  override _appendCommentNode(): void {}

  /** parse5's own way reads the attributes, which would decode them all. Those of SVG and MathML it has renamed. */
  #attach(tag: ScannedTag, namespace: html.NS): Node {
    const element = new Node(
      tag.tagName,
      namespace,
      !tag.hasAttributes ? NONE : namespace === html.NS.HTML ? tag : tag.attrs,
    );
    if (this.fosterParentingEnabled) this._attachElementToTree(element, null, this._getInsertionLocation());
    else appendChild(this.openElements.current ?? this.document, element);
    return element;
  }
}
