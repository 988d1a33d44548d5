// What the sample pages had besides their values. A redesign keeps much of a site's wording: the names of its sections,
// its buttons, and its markup's words for comments and teasers. None of that is a field's value afterwards either.

import { byString, countBetween } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { groupBy, sumOf } from '../collections.js';
import type { Backdrop } from '../format.js';
import { hashOf } from '../hash.js';
import { type ParsedPage, type Region, textsOf } from '../view/parsed-page.js';
import { foldedOf, type Piece } from './finding.js';
import { namesOf } from './page-statistics.js';

/** At four letters a digest, one text in 4,000 is mistaken for one of these. */
const KEPT = { texts: 400, names: 60 };
const DIGEST_LENGTH = 4;
/** An element with fewer texts is no part of the page. */
const LEAST_TEXTS = 3;

const digestOf = (folded: string) =>
  Math.floor(hashOf(folded) * 36 ** DIGEST_LENGTH)
    .toString(36)
    .padStart(DIGEST_LENGTH, '0');

function fixedTexts(pages: readonly ParsedPage[], values: readonly Region[]): string {
  const digestOfText = byString((text) => (/\p{L}/u.test(text) ? digestOf(fold(text)) : ''));
  const digestsIn = (region: Region) =>
    textsOf(region)
      .map((at) => digestOfText(region.page.tokens.text(at)))
      .filter(Boolean);
  const [first, ...others] = pages.map(({ whole }) => new Set(digestsIn(whole)));
  const data = new Set(values.flatMap(digestsIn));
  return [...first]
    .filter((digest) => !data.has(digest) && others.every((digests) => digests.has(digest)))
    .slice(0, KEPT.texts)
    .sort()
    .join('');
}

function idleNames(pages: readonly ParsedPage[], values: readonly Region[]): string[] {
  const uses = pages.flatMap((page) => {
    const taken = new Uint8Array(page.tokens.length);
    for (const { from, to } of values.filter((value) => value.page === page)) taken.fill(1, from, to);
    const inValues = [...taken.keys()].filter((at) => taken[at]);
    return page.elements.flatMap((at) => {
      const end = page.tokens.ends[at];
      const busy = countBetween(inValues, at, end + 1) > 0;
      const texts = countBetween(page.texts, at, end);
      return busy || texts >= LEAST_TEXTS ? namesOf(page, at).map((word) => ({ word, busy, texts })) : [];
    });
  });
  return [...groupBy(uses, ({ word }) => word)]
    .filter(([, each]) => !each.some(({ busy }) => busy))
    .map(([word, each]) => ({ word, texts: sumOf(each, ({ texts }) => texts) }))
    .sort((a, b) => b.texts - a.texts)
    .slice(0, KEPT.names)
    .map(({ word }) => word);
}

export function backdropOf(pages: readonly ParsedPage[], values: readonly Region[]): Backdrop {
  return { texts: fixedTexts(pages, values), names: idleNames(pages, values) };
}

/** Recognises a backdrop on another page. */
export class BackdropIndex {
  readonly #digests: ReadonlySet<string>;
  readonly #names: ReadonlySet<string>;
  readonly #page: ParsedPage;
  /** What `idleAround` gives for the children of an element. */
  readonly #idle = new Map<number, number>();
  readonly #fixed = new Map<Piece, boolean>();

  constructor(page: ParsedPage, { texts, names }: Backdrop = { texts: '', names: [] }) {
    this.#page = page;
    this.#digests = new Set(texts.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')));
    this.#names = new Set(names);
  }

  isFixed(piece: Piece): boolean {
    let fixed = this.#fixed.get(piece);
    if (fixed === undefined) {
      fixed = this.#digests.has(digestOf(foldedOf(piece)));
      this.#fixed.set(piece, fixed);
    }
    return fixed;
  }

  /** How many of the elements around a position, short of those that hold much of the page, are named as idle parts were. */
  idleAround(at: number): number {
    const page = this.#page;
    const { parents, ends } = page.tokens;
    const unknown: number[] = [];
    let up = parents[at];
    for (; up >= 0 && !this.#idle.has(up); up = parents[up]) unknown.push(up);
    let count = this.#idle.get(up) ?? 0;
    for (const each of unknown.reverse()) {
      const isPart = countBetween(page.texts, each, ends[each]) * 2 < page.texts.length;
      if (isPart && namesOf(page, each).some((word) => this.#names.has(word))) count++;
      this.#idle.set(each, count);
    }
    return count;
  }
}
