import type { Anchor } from './anchors.js';
import { checkOption, LearnerError } from './errors.js';
import { type Fragment, isFilled, sizeOf, type TernaryNode } from './node.js';
import { corpusOf } from './pattern-index.js';
import { findSplit, type SearchRules, type Split, splitAtAnchors } from './split.js';

export interface TreeOptions {
  /** The fewest symbols in a shared pattern. Default 1. */
  min?: number;
  /** The most symbols in a shared pattern. Default: no bound. */
  max?: number;
  /** The share of a node's non-empty fragments (at least two) that a pattern may split on its own. Default 1. */
  quorum?: number;
  /** Try patterns that occur once in each fragment, in the same order in all, before longer ones. Default false. */
  uniqueFirst?: boolean;
  /** The most symbols in all texts together. Default 10,000,000. */
  maxTokens?: number;
  /** The most symbols searched, summed over all nodes. Default 200,000,000. */
  maxSteps?: number;
}

/** Bounds memory: over 300 pages of 30,000 tokens, where a few pages are enough to learn from. */
const MAX_TOKENS = 10_000_000;
/** Bounds time on texts whose patterns can only be peeled off one by one. */
const MAX_STEPS = 200_000_000;
/**
 * In a chain such as `1 . 2 . 1 . 3 . 2 . 4 . 3`, only the end is unique, and cutting it off makes the next link
 * unique. Below this many nested searches the longest pattern is taken, which halves the text instead.
 */
const MAX_UNIQUE_DEPTH = 64;

type Draft = { -readonly [Key in keyof TernaryNode]: TernaryNode[Key] };

/** Builds the ternary tree of texts that one template produced. A text is a sequence of interned symbols. */
export function buildTree(texts: readonly ArrayLike<number>[], options: TreeOptions = {}): TernaryNode {
  const rules = rulesOf(options);
  const { maxTokens = MAX_TOKENS, maxSteps = MAX_STEPS } = options;
  checkOption('maxTokens', maxTokens, maxTokens >= 0, 'at least 0');
  checkOption('maxSteps', maxSteps, maxSteps >= 0, 'at least 0');
  const root = draftOf(texts.map((symbols, text) => ({ text, from: 0, to: symbols.length })));
  const tokens = totalSize(root.fragments);
  if (tokens > maxTokens) {
    throw new LearnerError(
      'too-many-tokens',
      `The texts have ${tokens} tokens, and the limit is ${maxTokens}. Learn from fewer pages, or raise maxTokens.`,
    );
  }

  const corpus = corpusOf(texts);
  let steps = 0;
  const pending: [node: Draft, anchors: readonly Anchor[], searchesAbove: number][] = [[root, [], 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, anchors, searchesAbove] = next;
    const depth = searchesAbove + (anchors.length > 0 ? 0 : 1);
    const filled = node.fragments.filter(isFilled);
    let split: Split | null = null;
    if (anchors.length > 0) {
      split = splitAtAnchors(anchors);
    } else if (filled.length > 1) {
      steps += totalSize(filled);
      if (steps > maxSteps) {
        throw new LearnerError(
          'too-many-steps',
          `Aligning the texts takes over ${maxSteps} steps. Learn from fewer pages, or raise min or maxSteps.`,
        );
      }
      split = findSplit(corpus, filled, depth > MAX_UNIQUE_DEPTH ? { ...rules, uniqueFirst: false } : rules);
    }
    if (split === null) {
      node.constant = constantOf(texts, filled);
      continue;
    }
    const parts = partition(filled, split);
    node.occurrences = parts.occurrences;
    node.pattern = symbolsOf(texts, parts.occurrences[0]);
    node.repeatable = parts.separators.length > 0;
    node.prefixes = draftOf(parts.prefixes);
    node.separators = draftOf(parts.separators);
    node.suffixes = draftOf(parts.suffixes);
    pending.push(
      [node.prefixes, split.before, depth],
      [node.separators, [], depth],
      [node.suffixes, split.after, depth],
    );
    if (parts.others.length > 0) {
      node.others = draftOf(parts.others);
      pending.push([node.others, [], depth]);
    }
  }
  return root;
}

function rulesOf({ min = 1, max = Infinity, quorum = 1, uniqueFirst = false }: TreeOptions): SearchRules {
  checkOption('min', min, Number.isInteger(min) && min >= 1, 'a whole number of at least 1');
  checkOption('max', max, Math.floor(max) === max && max >= min, `a whole number of at least min (${min})`);
  checkOption('quorum', quorum, quorum > 0 && quorum <= 1, 'above 0 and at most 1');
  return { min, max, quorum, uniqueFirst };
}

function draftOf(fragments: readonly Fragment[]): Draft {
  return {
    fragments,
    pattern: null,
    occurrences: [],
    prefixes: null,
    separators: null,
    suffixes: null,
    others: null,
    constant: null,
    optional: fragments.some(isFilled) && !fragments.every(isFilled),
    repeatable: false,
  };
}

function partition(fragments: readonly Fragment[], { length, positions }: Split) {
  const occurrences: Fragment[] = [];
  const prefixes: Fragment[] = [];
  const separators: Fragment[] = [];
  const suffixes: Fragment[] = [];
  const others: Fragment[] = [];
  fragments.forEach((fragment, i) => {
    const { text } = fragment;
    let { from } = fragment;
    positions[i].forEach((position, nth) => {
      (nth === 0 ? prefixes : separators).push({ text, from, to: position });
      from = position + length;
      occurrences.push({ text, from: position, to: from });
    });
    (positions[i].length > 0 ? suffixes : others).push({ text, from, to: fragment.to });
  });
  return { occurrences, prefixes, separators, suffixes, others };
}

/** A lone fragment counts as variable: nothing shows that it belongs to the template. */
function constantOf(texts: readonly ArrayLike<number>[], filled: readonly Fragment[]): number[] | null {
  if (filled.length === 0) return [];
  if (filled.length === 1 || filled.some((fragment) => sizeOf(fragment) !== sizeOf(filled[0]))) return null;
  const symbols = symbolsOf(texts, filled[0]);
  const agree = filled.every(({ text, from }) => symbols.every((symbol, i) => texts[text][from + i] === symbol));
  return agree ? symbols : null;
}

function symbolsOf(texts: readonly ArrayLike<number>[], { text, from, to }: Fragment): number[] {
  const symbols: number[] = [];
  for (let i = from; i < to; i++) symbols.push(texts[text][i]);
  return symbols;
}

function totalSize(fragments: readonly Fragment[]): number {
  return fragments.reduce((sum, fragment) => sum + sizeOf(fragment), 0);
}
