// The names of fields as people write them, and the nearest right one to a wrong one.
import { SearchError } from '../errors.js';
import { isOmissionFrom, slipsBetween } from './slips.js';

/** Enough to see what there is to choose from. */
const FIELDS_NAMED = 20;
/** From these lengths on, a name may have one slip, and two. */
const SLIPS_FROM = [4, 8];

const wordsIn = (name: string) =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

const keyOf = (name: string) => wordsIn(name).join('');

export class FieldNames {
  readonly #names: readonly string[];

  constructor(names: Iterable<string>) {
    this.#names = [...names].sort();
  }

  /** The index's name for it, whatever its case and punctuation: `sale_price` is `Sale price`. */
  named(written: string): string | undefined {
    const [lower, key] = [written.toLowerCase(), keyOf(written)];
    return (
      this.#names.find((name) => name === written) ??
      this.#names.find((name) => name.toLowerCase() === lower) ??
      this.#names.find((name) => key !== '' && keyOf(name) === key)
    );
  }

  /** The field of several words whose name this text ends with, as `Sale price` for `mug sale price`. */
  ending(text: string): string | undefined {
    const lower = ` ${text.toLowerCase()}`;
    const found = this.#names.filter((name) => /\S \S/.test(name) && lower.endsWith(` ${name.toLowerCase()}`));
    return found.sort((a, b) => b.length - a.length)[0];
  }

  /** One that is a slip away, or has such a word: `product_price` for `price`, and the other way round. */
  nearest(written: string): string | undefined {
    const key = keyOf(written);
    const most = SLIPS_FROM.filter((length) => key.length >= length).length;
    const costOf = (name: string) => {
      const ofWords = wordsIn(name).map((word) => slipsBetween(key, word, most));
      const asPart = Math.min(...ofWords, wordsIn(written).at(-1) === keyOf(name) ? 0 : Infinity);
      const own = keyOf(name);
      // `colr` is two letters short of `colour`, and like no other name.
      const isShortened =
        most > 0 && own[0] === key[0] && own.length - key.length <= most + 1 && isOmissionFrom(key, own);
      return Math.min(slipsBetween(key, own, most), asPart + 0.5, isShortened ? most + 0.75 : Infinity);
    };
    return this.#names
      .map((name) => ({ name, cost: costOf(name) }))
      .filter(({ cost }) => key.length > 2 && cost < most + 1)
      .sort((a, b) => a.cost - b.cost || a.name.length - b.name.length)[0]?.name;
  }

  /** A sentence that says what there is. */
  choices(): string {
    const names = this.#names;
    const more = names.length > FIELDS_NAMED ? ` and ${names.length - FIELDS_NAMED} more` : '';
    return names.length > 0
      ? `Choose from ${names.slice(0, FIELDS_NAMED).join(', ')}${more}.`
      : 'They have only texts.';
  }

  /** For a name in an option, where a slip must not pass for no result. */
  required(written: string): string {
    const name = this.named(written);
    if (name !== undefined) return name;
    const nearest = this.nearest(written);
    const hint = nearest === undefined ? '' : `Did you mean ${nearest}? `;
    throw new SearchError('invalid-option', `No document has a field ${written}. ${hint}${this.choices()}`);
  }
}
