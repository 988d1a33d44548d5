// The blocks of a page and the tree of elements around them, with what the model reads of each.
import { remembering, type Tokens, wordsOf } from '@ternary/tokenizer';
import { byObject } from '../memo.js';
import { type Block, blocksOf } from './blocks.js';

/** An element with text in it. It holds the blocks from `first` up to, but not including, `end`. */
export interface Box {
  readonly element: number;
  readonly tag: string;
  readonly parent: Box | undefined;
  /** Its place in `Layout.boxes`, where parents come first. */
  readonly index: number;
  readonly depth: number;
  /** Its tag in angle brackets, and the words of its classes, id and role. */
  readonly names: readonly string[];
  /** A hash of the tags and classes down to it, which the items of a list share, and the pages of a template. */
  readonly path: number;
  readonly first: number;
  end: number;
}

export interface Layout {
  readonly tokens: Tokens;
  readonly blocks: readonly Block[];
  readonly boxes: readonly Box[];
  /** These three have an entry for each block. */
  readonly boxOf: readonly Box[];
  readonly wordCounts: Float64Array;
  /** The first words, in lower case. */
  readonly openings: readonly (readonly string[])[];
}

/** Utility classes run to hundreds of words, and the telling ones come first. */
const MAX_NAME_LENGTH = 160;
/** What kind of text a block is shows in its start. */
const OPENING_LENGTH = 100;
const NAMING_ATTRIBUTES = ['id', 'role', 'itemprop', 'data-testid', 'aria-label'];
const WORD = /[\p{L}\p{N}]+|[©$€£%?:|@»›→…★]/gu;
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]/g;
/** Of Chinese, Japanese and Thai, about this many characters say as much as an English word. */
const CHARACTERS_A_WORD = 2;

function wordCountOf(text: string): number {
  let count = 1;
  for (let at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) count++;
  return count + Math.floor((text.match(UNSPACED)?.length ?? 0) / CHARACTERS_A_WORD);
}

/** FNV-1a, continued from `hash`. */
export function hashed(hash: number, text: string): number {
  let result = hash;
  for (let at = 0; at < text.length; at++) result = Math.imul(result ^ text.charCodeAt(at), 0x01000193);
  return result;
}

const firstClassOf = remembering((classes) => /[^\s\d]+/.exec(classes)?.[0] ?? '');

/** The classes of the outermost elements tell of the whole page's state, such as `has-sidebar`. */
const isRoot = (tag: string): boolean => tag === 'html' || tag === 'body';
const classesOf = (tokens: Tokens, element: number, tag: string): string =>
  isRoot(tag) ? '' : (tokens.attribute(element, 'class') ?? '').slice(0, MAX_NAME_LENGTH);

/** `Box.path`, from that of the element's parent. */
export function pathOf(tokens: Tokens, element: number, parentPath: number): number {
  const tag = tokens.name(element);
  const classes = classesOf(tokens, element, tag);
  return hashed(hashed(hashed(hashed(parentPath, '/'), tag), '.'), classes && firstClassOf(classes));
}

function namerOf(tokens: Tokens): (element: number, tag: string) => string[] {
  const known = new Map<string, string[]>();
  return (element, tag) => {
    let written = classesOf(tokens, element, tag);
    for (const name of isRoot(tag) ? [] : NAMING_ATTRIBUTES) {
      const value = tokens.attribute(element, name);
      if (value) written += ` ${value.slice(0, MAX_NAME_LENGTH)}`;
    }
    const key = `${tag} ${written}`;
    let names = known.get(key);
    if (!names) {
      names = [`<${tag}>`, ...new Set(wordsOf(written.replace(/\d+/g, ' ')).filter((word) => word.length > 1))];
      known.set(key, names);
    }
    return names;
  };
}

export const layoutOf: (tokens: Tokens) => Layout = byObject(laidOut);

function laidOut(tokens: Tokens): Layout {
  const blocks = blocksOf(tokens);
  const boxes: Box[] = [];
  const byElement = new Map<number, Box>();
  const nameOf = namerOf(tokens);
  const boxOf = blocks.map((block, nth) => {
    const unmet: number[] = [];
    let at = block.element;
    for (; at >= 0 && !byElement.has(at); at = tokens.parents[at]) unmet.push(at);
    let box = byElement.get(at);
    for (const element of unmet.reverse()) {
      const tag = tokens.name(element);
      const names = nameOf(element, tag);
      const [depth, path] = [(box?.depth ?? 0) + 1, pathOf(tokens, element, box?.path ?? 0)];
      box = { element, tag, parent: box, index: boxes.length, depth, names, path, first: nth, end: nth };
      boxes.push(box);
      byElement.set(element, box);
    }
    (box as Box).end = nth + 1;
    return box as Box;
  });
  for (const { parent, end } of boxes.toReversed()) if (parent) parent.end = Math.max(parent.end, end);
  let openings: Layout['openings'] | undefined;
  return {
    tokens,
    blocks,
    boxes,
    boxOf,
    wordCounts: Float64Array.from(blocks, ({ text }) => wordCountOf(text)),
    // Only the model reads them, and it is not asked about the largest pages.
    get openings() {
      openings ??= blocks.map(
        ({ text }) => text.slice(0, OPENING_LENGTH).toLowerCase().replace(/\d+/g, '0').match(WORD) ?? [],
      );
      return openings;
    },
  };
}

/** The sum of a value over the blocks from `first` up to `end`, in constant time. */
export function summer(length: number, valueAt: (nth: number) => number): (first: number, end: number) => number {
  const before = new Float64Array(length + 1);
  for (let nth = 0; nth < length; nth++) before[nth + 1] = before[nth] + valueAt(nth);
  return (first, end) => before[Math.min(Math.max(end, 0), length)] - before[Math.min(Math.max(first, 0), length)];
}
