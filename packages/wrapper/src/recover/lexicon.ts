// A field's weighted words, such as its names or its labels, made ready for comparing with a page's many candidates.
import type { Region } from '../view/parsed-page.js';
import type { Piece } from './finding.js';
import { isSameWord, type Named, namesAround, type PageStatistics, statisticsOf } from './page-statistics.js';

/** How well the markup around a candidate names it by the words. */
export interface Naming {
  readonly best: number;
  readonly close: number;
  readonly sum: number;
}

const UNNAMED: Naming = { best: 0, close: 0, sum: 0 };

export class Lexicon {
  readonly #region: Region;
  readonly #statistics: PageStatistics;
  readonly #entries: readonly (readonly [string, number])[];
  /** Those of the words that name some text of the page. */
  readonly #used: readonly { readonly named: Named; readonly weight: number }[];
  readonly #weights = new Map<string, number>();

  constructor(weighted: Readonly<Record<string, number>>, region: Region) {
    this.#region = region;
    this.#statistics = statisticsOf(region.page);
    this.#entries = Object.entries(weighted);
    this.#used = this.#entries
      .map(([word, weight]) => ({ named: this.#statistics.namedBy(word), weight }))
      .filter(({ named }) => named.size > 0);
  }

  has(word: string): boolean {
    return this.#entries.some(([own]) => isSameWord(word, own));
  }

  /** The weight of the best of its words that is among these. */
  bestOf(words: readonly string[]): number {
    let best = 0;
    for (const word of words) best = Math.max(best, this.#weightOf(word));
    return best;
  }

  naming(first: Piece, stretches: readonly Region[]): Naming {
    const statistics = this.#statistics;
    if (!stretches.length) return UNNAMED;
    const { from, to } = stretches[0];
    // An image has no text to weigh its names by.
    if (first.attribute && !statistics.size(from, to)) {
      const own = this.bestOf(namesAround(this.#region, from));
      return { best: own, close: own, sum: Math.log(1 + own) };
    }
    let [best, close, sum] = [0, 0, 0];
    for (const { named, weight } of this.#used) {
      const share = Math.sqrt(statistics.shareOfNamed(named, stretches));
      if (share === 0) continue;
      const closeness = Math.sqrt(statistics.closeness(named, from, to));
      best = Math.max(best, weight * share);
      close = Math.max(close, weight * closeness);
      sum += weight * Math.max(share, closeness);
    }
    return { best, close, sum: Math.log(1 + sum) };
  }

  #weightOf(word: string): number {
    let best = this.#weights.get(word);
    if (best === undefined) {
      best = 0;
      for (const [own, weight] of this.#entries) if (weight > best && isSameWord(own, word)) best = weight;
      this.#weights.set(word, best);
    }
    return best;
  }
}
