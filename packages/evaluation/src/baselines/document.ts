// A page as the baselines see it: tag names and texts, without what no reader sees.
import { readText, TokenKind, type Tokens, tokenize } from '@ternary/tokenizer';
import type { Page, PageLimits } from '@ternary/wrapper';

/** These differ from page to page in number and order, and hold no value. */
const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'svg', 'iframe', 'meta', 'link']);
/** The baselines recurse. Deeper elements are read as their text. */
const MAX_DEPTH = 100;

export const TEXT = '#text';

export interface DomNode {
  /** `TEXT` for a text. */
  readonly name: string;
  readonly text: string;
  readonly children: readonly DomNode[];
  /** The nodes in it, itself too. */
  readonly size: number;
}

/** A token with the names of the elements around it, which tell apart the roles of equal tokens. */
export const keyOf = {
  open: (path: string): string => `${path}>`,
  close: (path: string): string => `${path}<`,
  text: (path: string, text: string): string => `${path} ${text}`,
  inside: (path: string, name: string): string => `${path}/${name}`,
} as const;

export const isText = (key: string): boolean => key.includes(' ');

export class Document {
  /** Those of its tokens, in order. Every element has a close token. */
  readonly keys: string[] = [];
  readonly root: DomNode;
  readonly #tokens: Tokens;
  readonly #positions: number[] = [];

  constructor({ content, contentType }: Page, { maxBytes, maxDepth }: PageLimits) {
    this.#tokens = tokenize(content, { contentType, maxBytes, maxDepth });
    this.root = this.#read(0, '', 0);
  }

  /** What a reader sees between two of its tokens. */
  textBetween(before: number, after: number): string {
    const texts = this.#positions.slice(before + 1, after).filter((at) => this.#tokens.kinds[at] === TokenKind.Text);
    return texts.length > 0 ? readText(this.#tokens, texts[0], texts[texts.length - 1]) : '';
  }

  #read(at: number, outer: string, depth: number): DomNode {
    const tokens = this.#tokens;
    if (tokens.kinds[at] === TokenKind.Text) {
      this.#add(keyOf.text(outer, tokens.text(at)), at);
      return { name: TEXT, text: tokens.text(at), children: [], size: 1 };
    }
    const path = keyOf.inside(outer, tokens.name(at));
    const children: DomNode[] = [];
    this.#add(keyOf.open(path), at);
    for (let child = at + 1; child < tokens.ends[at]; child++) {
      const isUnseen = tokens.syntax === 'html' && UNSEEN.has(tokens.name(child));
      if (depth >= MAX_DEPTH && !isUnseen && tokens.kinds[child] !== TokenKind.Text) continue;
      if (!isUnseen) children.push(this.#read(child, path, depth + 1));
      child = tokens.ends[child];
    }
    this.#add(keyOf.close(path), tokens.ends[at]);
    return { name: tokens.name(at), text: '', children, size: children.reduce((sum, { size }) => sum + size, 1) };
  }

  #add(key: string, at: number): void {
    this.keys.push(key);
    this.#positions.push(at);
  }
}
