// Finds a typed text in a page whatever its spacing, case, punctuation or markup.

import { isUnseen } from '@ternary/page';
import { between, countBelow } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { maxBy } from '../collections.js';
import { type ParsedPage, type Region, textsOf } from './parsed-page.js';

/** A text such as `1` stands on a page thousands of times. */
const MAX_HITS = 2000;
/** Below this likeness, no text is worth showing as the nearest. */
const NEAR = 0.3;

export interface Hit {
  readonly first: number;
  readonly last: number;
  /** Whether it starts where its first text does, and ends where its last does. */
  readonly opens: boolean;
  readonly closes: boolean;
}

/** The folded texts of a page, end to end. */
class Haystack {
  readonly #texts: readonly number[];
  readonly #starts: number[] = [0];
  readonly #joined: string;

  constructor(page: ParsedPage, texts: readonly number[]) {
    const folded = texts.map((at) => [at, fold(page.tokens.text(at))] as const).filter(([, text]) => text);
    this.#texts = folded.map(([at]) => at);
    for (const [, text] of folded) this.#starts.push((this.#starts.at(-1) as number) + text.length);
    this.#joined = folded.map(([, text]) => text).join('');
  }

  find({ from, to }: Region, needle: string): Hit[] {
    const [start, end] = [from, to].map((at) => this.#starts[countBelow(this.#texts, at)]);
    const within = this.#joined.slice(start, end);
    const hits: Hit[] = [];
    for (let at = within.indexOf(needle); at >= 0 && hits.length < MAX_HITS; at = within.indexOf(needle, at + 1)) {
      const [low, high] = [start + at, start + at + needle.length];
      const [first, last] = [countBelow(this.#starts, low + 1) - 1, countBelow(this.#starts, high) - 1];
      hits.push({
        first: this.#texts[first],
        last: this.#texts[last],
        opens: this.#starts[first] === low,
        closes: this.#starts[last + 1] === high,
      });
    }
    return hits;
  }
}

const haystacks = new WeakMap<ParsedPage, readonly Haystack[]>();

/** With the hidden texts and without: one may stand in the middle of what a reader copied. */
function haystacksOf(page: ParsedPage): readonly Haystack[] {
  let known = haystacks.get(page);
  if (!known) {
    const hidden = new Set(
      page.elements
        .filter((at) => page.tokens.isHidden(at) || isUnseen(page.tokens, at))
        .flatMap((at) => between(page.texts, at, page.tokens.ends[at])),
    );
    known = [page.texts, ...(hidden.size ? [page.texts.filter((at) => !hidden.has(at))] : [])].map(
      (texts) => new Haystack(page, texts),
    );
    haystacks.set(page, known);
  }
  return known;
}

export function hitsOf(region: Region, typed: string): Hit[] {
  const needle = fold(typed);
  if (!needle) {
    const same = textsOf(region).filter((at) => region.page.tokens.text(at) === typed.trim());
    return same.map((at) => ({ first: at, last: at, opens: true, closes: true }));
  }
  const hits = haystacksOf(region.page).flatMap((haystack) => haystack.find(region, needle));
  return [...new Map(hits.map((hit) => [Object.values(hit).join(), hit])).values()];
}

function pairsOf(text: string): Set<string> {
  const folded = fold(text);
  return new Set(Array.from({ length: folded.length - 1 }, (_, at) => folded.slice(at, at + 2)));
}

/** The text of a region that is most like one that it lacks. */
export function nearestText(region: Region, typed: string): string | undefined {
  const wanted = pairsOf(typed);
  const likeness = (text: string) => {
    const pairs = pairsOf(text.slice(0, 3 * typed.length));
    return (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size || 1);
  };
  const nearest = maxBy(
    textsOf(region).map((at) => region.page.tokens.text(at)),
    likeness,
  );
  return nearest !== undefined && likeness(nearest) >= NEAR ? nearest : undefined;
}
