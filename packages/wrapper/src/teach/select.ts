// What the CSS selectors among examples find on one page.

import { visibleText } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { TokenKind } from '@ternary/tokenizer';
import { compile, selectAll } from 'css-select';
import { type AnyNode, Document, Element, type ParentNode, Text } from 'domhandler';
import { maxBy } from '../collections.js';
import { WrapperError } from '../errors.js';
import { type Examples, type ExampleValue, isObject } from '../examples.js';
import { readAttribute } from '../run/read.js';
import type { ParsedPage } from '../view/parsed-page.js';

const PREFIX = 'css:';
/** The endings that Scrapy has. */
const READING = /::(?:attr\(\s*["']?([^\s"')]+)["']?\s*\)|(text))$/;
/** What these elements show is an attribute. */
const SHOWN: Readonly<Record<string, string | undefined>> = { img: 'src', meta: 'content', link: 'href' };
/** The first records of a list show what the others are, and each costs a search of the page. */
const MAX_RECORDS = 20;
/** A text of several paragraphs that is longer than twice this is given by its first and last words, as a passage. */
const PASSAGE_END = 120;

export interface Selection {
  /** With null, or an empty list, where a selector finds nothing. */
  readonly examples: Examples;
  /** By path, for each selector that finds something. */
  readonly pointers: Record<string, number[]>;
  /** By path, each of the others. */
  readonly missed: ReadonlyMap<string, string>;
  /** Of those that stand for a single value and find any, the share that find several which differ. */
  readonly ambiguity: number;
}

/** The page, or one record: the tokens from..to-1 under a node. */
interface Scope {
  readonly node: ParentNode;
  readonly from: number;
  readonly to: number;
}

export const isSelector = (example: unknown): example is string =>
  typeof example === 'string' && example.startsWith(PREFIX);

function partsOf(selector: string): { query: string; attribute?: string; isOwnText: boolean } {
  const text = selector.slice(PREFIX.length).trim();
  const [ending = '', attribute, own] = READING.exec(text) ?? [];
  return {
    query: text.slice(0, text.length - ending.length).trim() || (ending && ':scope'),
    attribute,
    isOwnText: own !== undefined,
  };
}

/** `{"css:.review": {…}}` is a list of records, one for each element that the key finds. */
function listIn(example: ExampleValue): [selector: string, record: Examples] | undefined {
  const [item] = [example].flat() as ExampleValue[];
  const [[key, record] = [], ...more] = isObject(item) ? Object.entries(item) : [];
  return isSelector(key) && isObject(record) && more.length === 0 ? [key, record] : undefined;
}

function faultOf(query: string): string | undefined {
  if (query === '') return 'it is empty';
  if (/^\(?\.?\//.test(query)) return 'it is XPath';
  if (/[>+~]$/.test(query)) return 'it ends in a combinator';
  try {
    compile(query);
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/\.$/, '');
  }
}

export function checkSelectors(example: ExampleValue, path = ''): void {
  const refuse = (message: string) => new WrapperError('invalid-examples', message);
  if (isSelector(example)) {
    const fault = faultOf(partsOf(example).query);
    if (!fault) return;
    const advice = 'Write one such as css:h1.title, or css:a.next::attr(href) for an attribute.';
    throw refuse(`The selector of "${path}", ${JSON.stringify(example)}, is not valid CSS (${fault}). ${advice}`);
  }
  if (Array.isArray(example)) for (const item of example) checkSelectors(item, path);
  for (const [name, inner] of isObject(example) ? Object.entries(example) : []) {
    if (isSelector(name) && !(path && listIn(example)))
      throw refuse(
        `${JSON.stringify(name)} stands where a field's name should. For a list of records, write {"reviews": {"css:.review": {"stars": "css:.stars"}}}.`,
      );
    if (isSelector(name)) checkSelectors(name, path);
    checkSelectors(inner, isSelector(name) ? path : path ? `${path}.${name}` : name);
  }
}

/** The tree that the selector engine walks. Each node's `startIndex` is its token. */
function treeOf({ tokens }: ParsedPage): Document {
  const root = new Document([]);
  const elements = new Map<number, Element>();
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] === TokenKind.Close) continue;
    const attributes = () => Object.fromEntries(tokens.attributes(at).map(({ name, value }) => [name, value]));
    const node =
      tokens.kinds[at] === TokenKind.Text
        ? new Text(`${tokens.hasSpaceBefore(at) ? ' ' : ''}${tokens.text(at)}`)
        : new Element(tokens.name(at), attributes());
    if (node instanceof Element) elements.set(at, node);
    const parent = elements.get(tokens.parents[at]) ?? root;
    const prev = parent.children.at(-1) ?? null;
    if (prev) prev.next = node;
    parent.children.push(Object.assign(node, { parent, prev, startIndex: at }));
  }
  return root;
}

const tokenOf = (node: AnyNode) => node.startIndex as number;

class Selector {
  readonly pointers = new Map<string, number[]>();
  readonly tried = new Map<string, string>();
  /** By path, for each selector of a single value that finds any: whether it finds several that differ. */
  readonly findsSeveral = new Map<string, boolean>();
  readonly #page: ParsedPage;

  constructor(page: ParsedPage) {
    this.#page = page;
  }

  fields(examples: Examples, scope: Scope, prefix: string): Examples {
    return Object.fromEntries(
      Object.entries(examples).map(([name, example]) => [name, this.#value(example, scope, prefix + name)]),
    );
  }

  #value(example: ExampleValue, scope: Scope, path: string): ExampleValue {
    const list = listIn(example);
    if (list) {
      const elements = this.#elements(list[0], scope).slice(0, MAX_RECORDS);
      this.#note(path, list[0], elements.map(tokenOf));
      return elements.map((node) =>
        this.fields(list[1], { node, from: tokenOf(node), to: this.#endOf(node) }, `${path}.`),
      );
    }
    if (isObject(example)) return this.fields(example, scope, `${path}.`);
    if (Array.isArray(example)) return example.flatMap((item) => this.#items(item, scope, path));
    if (!this.#isMeant(example)) return example;
    const [first, ...more] = this.#found(example, scope);
    if (first) this.findsSeveral.set(path, this.findsSeveral.get(path) || more.some(({ text }) => text !== first.text));
    this.#note(path, example, first ? [first.at] : []);
    return first ? this.#asPassage(first) : null;
  }

  #items(item: ExampleValue, scope: Scope, path: string): ExampleValue[] {
    if (this.#isMeant(item)) {
      const found = this.#found(item, scope);
      this.#note(
        path,
        item,
        found.map(({ at }) => at),
      );
      return found.map(({ text }) => text);
    }
    const selectors = isObject(item) ? Object.values(item).filter((each) => this.#isMeant(each)) : [];
    if (!isObject(item) || selectors.length === 0) return [this.#value(item, scope, path)];
    const records = this.#recordsOf(selectors as string[], scope).slice(0, MAX_RECORDS);
    this.#note(
      path,
      selectors[0] as string,
      records.map(({ from }) => from),
    );
    return records.map((record) => this.fields(item, record, `${path}.`));
  }

  /** With no selector for the records, each starts with the widest element around one match of their commonest field. */
  #recordsOf(selectors: readonly string[], scope: Scope): Scope[] {
    const matches = selectors
      .map((selector) => this.#elements(selector, scope).map(tokenOf))
      .filter(({ length }) => length > 0);
    const anchors =
      maxBy(
        matches.sort(([a], [b]) => a - b),
        ({ length }) => length,
      ) ?? [];
    const { ends } = this.#page.tokens;
    const starts = anchors.map(
      (at) =>
        this.#page.ancestors(at, scope.from).findLast((up) => between(anchors, up, ends[up] + 1).length === 1) ?? at,
    );
    return starts.map((from, nth) => ({
      ...scope,
      from,
      to: Math.min(starts[nth + 1] ?? scope.to, this.#page.parentEnd(from)),
    }));
  }

  /** A text that starts like a selector and stands on the page is that text. */
  #isMeant(example: ExampleValue): example is string {
    return isSelector(example) && !this.#page.texts.some((at) => this.#page.tokens.text(at) === example);
  }

  #note(path: string, selector: string, tokens: readonly number[]): void {
    this.tried.set(path, selector);
    if (tokens.length > 0) this.pointers.set(path, [...(this.pointers.get(path) ?? []), ...tokens]);
  }

  #endOf(node: AnyNode): number {
    return this.#page.tokens.ends[tokenOf(node)] + 1;
  }

  #elements(selector: string, { node, from, to }: Scope): Element[] {
    const { query } = partsOf(selector);
    if (query === ':scope') return node instanceof Element ? [node] : [];
    // As in a browser, a selector may name elements around the record, unless it starts from that.
    const options = {
      xmlMode: this.#page.tokens.syntax === 'xml',
      context: node,
      relativeSelector: /^[>+~]/.test(query),
    };
    return selectAll<AnyNode, Element>(query, node, options).filter(
      (each) => from <= tokenOf(each) && tokenOf(each) < to,
    );
  }

  #found(selector: string, scope: Scope): { at: number; text: string }[] {
    const [page, { attribute, isOwnText }] = [this.#page, partsOf(selector)];
    const { tokens } = page;
    const all = this.#elements(selector, scope)
      .map(tokenOf)
      .flatMap((at) => {
        if (isOwnText) return page.children(at).map((child) => ({ at: child, text: tokens.text(child) }));
        const name =
          attribute ??
          (tokens.syntax === 'html' && Object.hasOwn(SHOWN, tokens.name(at)) ? SHOWN[tokens.name(at)] : undefined);
        return { at, text: name ? readAttribute(page, at, name) : visibleText(tokens, at) };
      });
    return all.filter(({ text }) => text !== '');
  }

  #asPassage({ at, text }: { at: number; text: string }): string {
    const texts = this.#page.textsIn(at);
    const hasBlocks = between(this.#page.breaks, texts[0] ?? 0, texts.at(-1) ?? 0).length > 0;
    if (!hasBlocks || text.length <= 2 * PASSAGE_END || text !== visibleText(this.#page.tokens, at)) return text;
    const plain = (words: string) => words.replace(/…|\.{2,}/g, ' ');
    return `${plain(text.slice(0, PASSAGE_END))} … ${plain(text.slice(-PASSAGE_END))}`;
  }
}

export function select(page: ParsedPage, given: Examples): Selection {
  const selector = new Selector(page);
  const examples = selector.fields(given, { node: treeOf(page), from: 0, to: page.tokens.length }, '');
  const { pointers, tried, findsSeveral } = selector;
  const missed = new Map([...tried].filter(([path]) => !pointers.has(path)));
  const ambiguity = [...findsSeveral.values()].filter(Boolean).length / Math.max(1, findsSeveral.size);
  return { examples, pointers: Object.fromEntries(pointers), missed, ambiguity };
}
