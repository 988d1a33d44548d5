import { TEXT, type Token } from '@ternary/expressions';
import { gridOf, trailOf } from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { linkFolderOf } from './link-folder.js';

/** Attributes that a cell of a data table has in expressions: its column, from 1, and the header over that. */
export const COLUMN = 'table-column';
export const HEADER = 'table-header';
/** And one that a link has: the folder that it leads into. */
export const FOLDER = 'link-folder';
/** And one that an element has if its text names a section that the page is in: `own` for the innermost, and else `outer`. */
export const SECTION = 'page-section';

function sectionOf(tokens: Tokens, at: number): string | undefined {
  const trail = trailOf(tokens);
  const nth = trail.findLastIndex((text) => tokens.parents[text] === at);
  return nth < 0 ? undefined : nth === trail.length - 1 ? 'own' : 'outer';
}

/** The attributes that no markup has. Stored rules test for them, so they are part of the wrapper format. */
export const DERIVED: ReadonlyMap<string, (tokens: Tokens, at: number) => string | undefined> = new Map([
  [COLUMN, (tokens: Tokens, at: number) => gridOf(tokens).cells.get(at)?.column.toString()],
  [HEADER, (tokens, at) => gridOf(tokens).cells.get(at)?.header],
  [FOLDER, linkFolderOf],
  [SECTION, sectionOf],
]);

/** By the list of classes, which the tokenizer shares among all elements that have the same. */
const classWordsOf = byObject((classes: readonly string[]): readonly string[] => classes.flatMap(wordsOf));

export interface PageToken extends Token {
  /** Its position in the page, which stays when some tokens are left out of a list. */
  readonly at: number;
}

/** A page as a wrapper's rules see it, for running an extraction expression on it. */
export function viewsOf(tokens: Tokens): PageToken[] {
  return new PageTokens(tokens).slice(0, tokens.length);
}

/** The tokens of a page as extraction expressions see them, each made when it is first looked at. */
export class PageTokens {
  readonly source: Tokens;
  readonly #made: (PageToken | undefined)[];

  constructor(source: Tokens) {
    this.source = source;
    this.#made = new Array(source.length);
  }

  at(position: number): PageToken {
    this.#made[position] ??= new View(this, position);
    return this.#made[position];
  }

  slice(from: number, to: number): PageToken[] {
    return Array.from({ length: to - from }, (_, nth) => this.at(from + nth));
  }
}

function symbolAt(tokens: Tokens, at: number): string {
  const kind = tokens.kinds[at];
  return kind === TokenKind.Text ? TEXT : kind === TokenKind.Close ? `/${tokens.name(at)}` : tokens.name(at);
}

class View implements PageToken {
  readonly name: string;
  readonly #page: PageTokens;
  readonly at: number;
  #words: readonly string[] | undefined;

  constructor(page: PageTokens, at: number) {
    this.name = symbolAt(page.source, at);
    this.#page = page;
    this.at = at;
  }

  get parent(): Token | undefined {
    const parent = this.#page.source.parents[this.at];
    return parent < 0 ? undefined : this.#page.at(parent);
  }

  get text(): string | undefined {
    return this.name === TEXT ? this.#page.source.text(this.at) : undefined;
  }

  get classes(): readonly string[] {
    return this.#page.source.classes(this.at);
  }

  get words(): readonly string[] {
    if (this.#words) return this.#words;
    const words = classWordsOf(this.classes);
    const id = this.attribute('id');
    this.#words = id ? [...words, ...wordsOf(id)] : words;
    return this.#words;
  }

  attribute(name: string): string | undefined {
    const { source } = this.#page;
    const derive = DERIVED.get(name);
    return derive ? derive(source, this.at) : source.attribute(this.at, name);
  }
}
