// Everything in a region that could be a value, or a list of values.

import { hasWord, inlineLabel, looksLikeLabel, visibleText } from '@ternary/page';
import { between, byObject, byToken, countBetween } from '@ternary/page/internal';
import { amountIn } from '@ternary/values';
import { groupBy, uniqueBy } from '../collections.js';
import { cut, readAttribute } from '../run/read.js';
import { elementsOf, type ParsedPage, type Region, regionOf, textsOf } from '../view/parsed-page.js';
import { spotOf } from '../view/spot.js';
import { isLayoutClass } from '../view/words.js';
import type { Piece } from './finding.js';
import { type PageStatistics, statisticsOf } from './page-statistics.js';

/** Longer than this, an element is a part of the page and no value. */
const MAX_VALUE_LENGTH = 3000;
/** Values are cut out of lines up to this length. */
const MAX_LINE_LENGTH = 140;
/** Like elements are grouped by each of this many ancestors. */
const GROUPING_LEVELS = 5;
const PARTINGS = ['h2', 'h3', 'h4', 'hr'].map((name) => ({ name }));
const CONJUNCTION = /\s*[,;/&、]\s*(?:\p{Ll}{1,3} )?|(?<=\p{Lu}\S+) \p{Ll}{1,3} (?=\p{Lu}\S+ \p{Lu})/u;
const DIVIDER = /\s[-–—|·•/]\s|\s*[|·•]\s*/;

/** The word before an author's name, in the languages where it is short enough to pass for a first name. */
export const BYLINE: RegExp = /^(?:by|von|par|por|door|av|af)(?= \p{L})/iu;

/** The words at the start of a text that are plainly no part of the value after them. */
export const labelIn = (text: string): string | undefined => inlineLabel(text) ?? BYLINE.exec(text)?.[0];

/** The distinct stretches of text of a region, each by its innermost element. */
class Pieces {
  readonly #page: ParsedPage;
  readonly #statistics: PageStatistics;
  readonly #byPosition = new Map<number, Piece>();
  readonly #known = new Map<number, Piece | undefined>();

  constructor(page: ParsedPage) {
    this.#page = page;
    this.#statistics = statisticsOf(page);
  }

  of(at: Region): Piece | undefined {
    const size = this.#statistics.size(at.from, at.to);
    const spot = size > 0 && size <= MAX_VALUE_LENGTH ? spotOf(at) : undefined;
    if (!spot) return undefined;
    const key = spot.first * this.#page.tokens.length + spot.last;
    if (!this.#known.has(key)) {
      const text = cut(visibleText(this.#page.tokens, at.from, at.to - 1), {});
      this.#known.set(
        key,
        hasWord(text) ? { text, at: { page: at.page, from: spot.first, to: spot.last + 1 } } : undefined,
      );
    }
    return this.#known.get(key);
  }

  at(position: number): Piece | undefined {
    const known = this.#byPosition.get(position);
    if (known) return known;
    const piece = this.of(regionOf(this.#page, position));
    if (piece) this.#byPosition.set(position, piece);
    return piece;
  }

  /** The lines of an element that has breaks. */
  linesOf(element: number): Piece[] {
    const page = this.#page;
    const lines = groupBy(page.textsIn(element), (text) => page.lineStart(text));
    return [...lines.values()].flatMap(
      (texts) => this.of({ page, from: texts[0], to: (texts.at(-1) as number) + 1 }) ?? [],
    );
  }
}

/** What can be cut out of a short text: its parts between dividers, what follows its label or first word, its amount. */
function cutsOf({ text, at }: Piece): Piece[] {
  if (text.length > MAX_LINE_LENGTH) return [];
  const parts = text.split(DIVIDER).filter(hasWord);
  const cuts = parts.flatMap((part): Piece[] => {
    const opening = labelIn(part) ?? /^(?:\p{L}+ )?\p{Ll}{2,4}(?= \p{Lu})|^\p{L}{2,4}(?= \p{Lu})|^©/u.exec(part)?.[0];
    const amount = amountIn(part);
    return [
      { text: part, at },
      ...(opening ? [{ text: part.slice(opening.length).trim(), at, opening }] : []),
      ...(amount ? [{ text: amount, at }] : []),
    ];
  });
  return cuts.filter((piece) => piece.text !== text && hasWord(piece.text));
}

export interface Candidate {
  readonly pieces: readonly Piece[];
  /** Whether it is only a part of the text where it stands. */
  readonly cut?: boolean;
  /** For a list, its items with the markup around their texts. */
  readonly items?: readonly Region[];
}

/** Whether a candidate may start at a token. */
export type IsNear = (at: number) => boolean;

export function valueCandidates(region: Region, isNear: IsNear): Candidate[] {
  const { page } = region;
  const pieces = new Pieces(page);
  const heads = page.index.positions({ name: 'head' });
  const inBody = (at: number) => isNear(at) && heads.every((head) => at <= head || at > page.tokens.ends[head]);
  const texts = textsOf(region).filter(inBody);
  const afterLabels = texts.flatMap((at) =>
    looksLikeLabel(page, at) ? [{ page, from: at + 1, to: Math.min(region.to, page.lineEnd(at)) }] : [],
  );
  const shown = [...elementsOf(region).filter(inBody), ...texts].map((at) => pieces.at(at));
  const metadata =
    region === page.whole
      ? uniqueBy(statisticsOf(page).metadata, ({ text }) => text).map(({ text }) => ({ text }))
      : [];
  const whole = [...new Set([...shown, ...afterLabels.map((at) => pieces.of(at))]), ...metadata].filter(
    (piece) => piece !== undefined,
  );
  return [
    ...whole.map((piece) => ({ pieces: [piece] })),
    ...whole.flatMap(cutsOf).map((piece) => ({ pieces: [piece], cut: true })),
  ];
}

const kindAmong = byObject(
  (classes: readonly string[]) => classes.find((name) => !isLayoutClass(name))?.replace(/\d+/g, '') ?? '',
);
const kindOf = byToken(({ tokens }, at) => `${tokens.name(at)}.${kindAmong(tokens.classes(at))}`);

/** An element's ancestors, outermost first. */
const lineOf = (page: ParsedPage, at: number) => lineInto(page, page.tokens.parents[at]);
const lineInto = byToken((page, parent) => (parent < 0 ? [] : [parent, ...page.ancestors(parent)].reverse()));

/** Runs of items that no heading, rule or bold line interrupts. */
function sectionsOf(page: ParsedPage, items: readonly number[]): number[][] {
  const sections: number[][] = [[]];
  for (const [nth, at] of items.entries()) {
    const texts = page.textsIn(at);
    const heads =
      texts.length === 1 &&
      page.tokens.text(texts[0]).length < 40 &&
      (looksLikeLabel(page, texts[0]) || /^(b|strong)$/.test(page.tokens.name(page.tokens.parents[texts[0]])));
    const parted = nth > 0 && page.index.seek(PARTINGS, page.tokens.ends[items[nth - 1]], at, false) >= 0;
    if (heads || parted) sections.push([]);
    if (!heads) sections.at(-1)?.push(at);
  }
  return sections.length > 1 ? sections : [];
}

/** The first of each lot of equal lists. */
function distinct(lists: readonly number[][]): number[][] {
  const byFirst = new Map<number, number[][]>();
  return lists.filter((list) => {
    const others = byFirst.get(list[0]) ?? [];
    if (others.some((other) => other.length === list.length && other.every((at, nth) => at === list[nth])))
      return false;
    others.push(list);
    byFirst.set(list[0], others);
    return true;
  });
}

/** A family of like elements, and those of its parts that stand under one ancestor. */
function groupsIn(page: ParsedPage, family: number[]): number[][] {
  if (family.length === 2) return [family];
  const lines = family.map((at) => lineOf(page, at));
  const depths = new Set<number>();
  for (const { length } of lines) for (let level = 1; level <= GROUPING_LEVELS; level++) depths.add(length - level);
  const groups = [family];
  for (const depth of depths) {
    if (depth < 0) continue;
    // The elements are in the page's order, so those under one ancestor follow each other.
    for (let start = 0, end = 1; start < family.length; start = end++) {
      if (depth >= lines[start].length) continue;
      while (end < family.length && lines[end][depth] === lines[start][depth]) end++;
      if (end - start > 1 && end - start < family.length) groups.push(family.slice(start, end));
    }
  }
  return uniqueBy(groups, (group) => group[0] * (family.length + 1) + group.length);
}

/** Sets of like elements: of one kind or one tag, under one ancestor, under one heading; and the lines of one element. */
export function listCandidates(region: Region, isNear: IsNear): Candidate[] {
  const { page } = region;
  const { tokens } = page;
  const pieces = new Pieces(page);
  const elements = elementsOf(region).filter((at) => at > region.from && isNear(at) && pieces.at(at));
  const holds = (at: number, ...names: string[]) =>
    names.some((name) => countBetween(page.index.withSymbol(name), at + 1, tokens.ends[at]) > 0);
  const isLeaf = (at: number) => !holds(at, tokens.name(at));
  const pathOf = (at: number) => `${kindOf(page, at)} ${tokens.name(tokens.parents[at])} ${lineOf(page, at).length}`;
  const families = [
    ...groupBy(elements, pathOf).values(),
    ...groupBy(
      elements.filter((at) => !kindOf(page, at).endsWith('.') && isLeaf(at)),
      (at) => kindOf(page, at),
    ).values(),
    ...groupBy(
      elements.filter((at) => /^(p|li|tr)$/.test(tokens.name(at)) && isLeaf(at)),
      (at) => tokens.name(at),
    ).values(),
    ...groupBy(elements, (at) => `${tokens.name(at)} ${tokens.parents[at]}`).values(),
    elements.filter((at) => /^(p|li)$/.test(tokens.name(at)) && !holds(at, 'p', 'li')),
  ].filter((family) => family.length > 1);

  const sets = distinct(families).flatMap((family) => {
    const groups = groupsIn(page, family);
    return groups.concat(groups.flatMap((group) => (tokens.name(group[0]) === 'p' ? sectionsOf(page, group) : [])));
  });
  const candidates: Candidate[] = [
    ...distinct(sets).map((set) => ({
      pieces: set.map((at) => pieces.at(at) as Piece),
      items: set.map((at) => regionOf(page, at)),
    })),
    ...[
      ...new Set(between(page.index.positions({ name: 'br' }), region.from, region.to).map((at) => tokens.parents[at])),
    ]
      .filter((at) => at >= region.from && at < region.to && isNear(at))
      .map((at) => ({ pieces: pieces.linesOf(at) })),
  ];
  const lists = candidates.filter((candidate) => candidate.pieces.length > 1);
  // A list may also have a single item, which nothing marks as one.
  const lone = elements.filter(
    (at) =>
      /^(p|li|figure|article)$/.test(tokens.name(at)) &&
      page.children(tokens.parents[at]).filter((child) => tokens.name(child) === tokens.name(at)).length === 1,
  );
  const singles = lone.map((at) => ({ pieces: [pieces.at(at) as Piece], items: [regionOf(page, at)] }));
  return uniqueBy([...lists, ...singles], (candidate) =>
    candidate.pieces.map(({ at }) => `${at?.from}-${at?.to}`).join(),
  );
}

/** The names in a short text such as `Ann Lee, Bo Chen and Cy Das`, as a list. */
export function asList({ pieces: [{ text, at, opening }] }: Candidate): Candidate[] {
  const parts = text.length > MAX_LINE_LENGTH ? [] : text.split(CONJUNCTION).filter(hasWord);
  return parts.length > 1 ? [{ pieces: parts.map((part) => ({ text: part, at, opening })), cut: true }] : [];
}

/** The addresses of a region's links or images. */
export function addressCandidates(region: Region, attribute: 'href' | 'src'): Candidate[] {
  const { page, from, to } = region;
  return between(page.index.positions({ name: attribute === 'src' ? 'img' : 'a' }), from, to).flatMap((at) => {
    const text = readAttribute(page, at, attribute);
    return text ? [{ pieces: [{ text, attribute, at: regionOf(page, at) }] }] : [];
  });
}
