// One page, as every kind of field looks at it.
import {
  type ContentTemplate,
  isJsonObject,
  type JsonObject,
  jsonLdOf,
  listOf,
  type MainContent,
  mainContentOf,
  microdataOf,
  namedKindOf,
  type PageSource,
  regionKindAt,
  regionsOf,
  renderingsOf,
} from '@ternary/page';
import { headingLevelOf, type Layout, layoutOf, Showing } from '@ternary/page/internal';
import type { Tokens } from '@ternary/tokenizer';

/** A block of this many words is where the content gets going. */
const PROSE_WORDS = 15;
/** The names of this many elements around a value say what it is. */
const NAMING_LEVELS = 3;

/** A count as one of a few steps, so that a linear model can weigh each. */
export function stepOf(count: number): number {
  return Math.sign(count) * Math.min(6, Math.floor(Math.log2(Math.abs(count) + 1)));
}

export class Reading {
  readonly tokens: Tokens;
  readonly page: PageSource;
  readonly layout: Layout;
  readonly content: MainContent;
  /** What the page declares in JSON-LD and microdata. */
  readonly things: readonly JsonObject[];
  /** The number of the block at which the content's prose starts, and of the main heading before it, if there is one. */
  readonly start: number;
  readonly heading: number;
  readonly #related: Uint8Array;
  #renderings: { text: string; markdown: string } | undefined;

  constructor(tokens: Tokens, page: PageSource, template?: ContentTemplate) {
    this.tokens = tokens;
    this.page = page;
    this.#related = new Uint8Array(tokens.length);
    for (const { kind, open, close } of regionsOf(tokens))
      if (kind !== 'main' && namedKindOf(tokens, open) === 'related') this.#related.fill(1, open, close);
    this.layout = layoutOf(tokens);
    this.content = mainContentOf(tokens, template);
    this.things = [...jsonLdOf(tokens), ...microdataOf(tokens)].flatMap((thing) => [
      thing,
      ...listOf(thing.mainEntity).filter(isJsonObject),
    ]);
    const { blocks, boxOf, wordCounts } = this.layout;
    const first = this.content.ranges[0]?.from ?? 0;
    const prose = blocks.findIndex(
      ({ from }, nth) => from >= first && wordCounts[nth] >= PROSE_WORDS && !headingLevelOf(boxOf[nth]),
    );
    this.start = prose >= 0 ? prose : blocks.findIndex(({ from }) => from >= first);
    const isMain = (nth: number) => headingLevelOf(boxOf[nth]) === 1;
    const before = blocks.findLastIndex((_, nth) => nth <= this.start && isMain(nth));
    const heading = before >= 0 ? before : blocks.findIndex((_, nth) => isMain(nth));
    this.heading = heading >= 0 ? heading : this.start;
  }

  get renderings(): { text: string; markdown: string } {
    this.#renderings ??= renderingsOf(this.tokens, this.content.ranges, this.page);
    return this.#renderings;
  }

  /** Whether a block is among the teasers of other pages, whose authors and dates are theirs. */
  isOfAnotherPage(nth: number): boolean {
    return nth > this.start && this.#related[this.layout.blocks[nth].element] === 1;
  }

  /** The evidence of where a block stands. */
  placeOf(nth: number): string[] {
    const { element, showing } = this.layout.blocks[nth];
    const evidence = [
      `fromHeading:${stepOf(nth - this.heading)}`,
      `fromStart:${stepOf(nth - this.start)}`,
      `region:${regionKindAt(this.tokens, element)}`,
    ];
    if (showing >= Showing.Fallback) evidence.push('hidden');
    let box: Layout['boxes'][number] | undefined = this.layout.boxOf[nth];
    for (let level = 0; box && level < NAMING_LEVELS; box = box.parent, level++)
      for (const name of box.names) evidence.push(`in:${name}`);
    return evidence;
  }
}
