// What recovery needs to know about a whole page: how much text is where, what its markup calls things, and its metadata.
import { metaTagsOf } from '@ternary/page';
import { byObject, byToken, countBelow } from '@ternary/page/internal';
import { readText, wordsOf } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { groupBy } from '../collections.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { stemOf } from '../view/words.js';

/** The attributes in which authors name an element, beside its classes. */
const NAMING =
  /^(id|itemprop|aria-labelledby|rel|name|property|slot|role|data-(test|qa|cy|component|module|type|field|role|gu|name)[\w-]*)$/;
/** A word this long is recognised inside a longer one, as `ingredient` in `recipeingredients`. */
const COMPOUND = 5;
/** Metadata cuts long texts short; this much of an opening is enough to recognise one. */
const OPENING = 40;
/** A page's title adds the site's name to what it says. */
const PART_OF_TITLE = 0.25;
/** Prefixes that say whose metadata it is, not what. */
const VOCABULARIES = new Set(['og', 'twitter', 'dc', 'dcterm', 'article', 'parsely', 'sailthru', 'json', 'data']);

export interface Metadatum {
  readonly at: number;
  readonly words: readonly string[];
  readonly text: string;
  readonly folded: string;
}

/** The folder that a link leads into says what it names, as `author` does in `/author/ann-lee`. */
function sectionOf(href: string): string {
  return href.length > 200 ? '' : (/(?<!\/)\/([a-z]{3,16})\/[^/]+\/?$/.exec(href)?.[1] ?? '');
}

/** The stems of the words in some names, after those that are `known`. */
function stemsIn(names: readonly string[], known: readonly string[] = []): string[] {
  const stems = new Set(known);
  for (const name of names)
    for (const word of wordsOf(name)) if (word.length > 2 && !/\d/.test(word)) stems.add(stemOf(word));
  return [...stems];
}

const stemsOfClasses = byObject(stemsIn);
const NAMING_TAGS = new Set(['time', 'address', 'article', 'cite']);

function readNames({ tokens }: ParsedPage, at: number): readonly string[] {
  const tag = tokens.name(at);
  const names = stemsOfClasses(tokens.classes(at));
  const others: string[] = [];
  for (const { name, value } of tokens.attributes(at)) if (value.length < 80 && NAMING.test(name)) others.push(value);
  if (tokens.syntax === 'xml' || tag.includes('-') || NAMING_TAGS.has(tag)) others.push(tag);
  const href = tokens.attribute(at, 'href');
  const section = href && sectionOf(href);
  if (section) others.push(section);
  return others.length ? stemsIn(others, names) : names;
}

/** The stems of the words by which an element's markup names it. */
export const namesOf: (page: ParsedPage, at: number) => readonly string[] = byToken(readNames);

/** The names of an element and of its parent. */
export function namesAround({ page, from }: Region, at: number): string[] {
  return [at, ...page.ancestors(at, from).slice(0, 1)].flatMap((each) => namesOf(page, each));
}

export function isSameWord(a: string, b: string): boolean {
  return a === b || (a.length >= COMPOUND && b.includes(a)) || (b.length >= COMPOUND && a.includes(b));
}

function metadataOf(page: ParsedPage): Metadatum[] {
  const { tokens } = page;
  const linked = page.embedded('json-ld');
  const found = [
    ...page.index
      .positions({ name: 'title' })
      .slice(0, 1)
      .map((at) => ({ at, key: 'title', text: readText(tokens, at) })),
    ...metaTagsOf(tokens).map(({ at, key, content }) => ({ at, key, text: content })),
    ...linked.texts.map((at) => ({
      at: -1,
      key: linked
        .ancestors(at)
        .slice(0, 2)
        .map((up) => linked.tokens.name(up))
        .join(' '),
      text: linked.tokens.text(at),
    })),
  ];
  return found
    .map(({ at, key, text }) => ({
      at,
      text,
      folded: /^(https?:)?\//.test(text) ? '' : fold(text),
      words: wordsOf(key)
        .map(stemOf)
        .filter((word) => !VOCABULARIES.has(word)),
    }))
    .filter(({ folded, words }) => folded && words.length);
}

/** The outermost elements that a word names, and the characters of text in them. */
export interface Named {
  readonly starts: number[];
  readonly ends: number[];
  size: number;
}

export class PageStatistics {
  readonly metadata: readonly Metadatum[];
  readonly #page: ParsedPage;
  /** The characters of text before each token. */
  readonly #before: Uint32Array;
  readonly #named: Map<string, number[]> = new Map();
  readonly #titles: readonly Metadatum[];
  readonly #stretches = new Map<string, Named>();
  readonly #byText: Map<string, Metadatum[]>;

  constructor(page: ParsedPage) {
    this.#page = page;
    this.metadata = metadataOf(page);
    this.#byText = groupBy(this.metadata, ({ folded }) => folded.slice(0, OPENING));
    this.#before = new Uint32Array(page.tokens.length + 1);
    for (const at of page.texts) this.#before[at + 1] = page.tokens.text(at).length;
    for (let at = 1; at < this.#before.length; at++) this.#before[at] += this.#before[at - 1];
    for (const at of page.elements)
      for (const word of readNames(page, at)) if (!this.#named.get(word)?.push(at)) this.#named.set(word, [at]);
    this.#titles = this.metadata.filter(({ words }) => words.includes('title'));
  }

  /** The characters of text in from..to-1. */
  size(from: number, to: number): number {
    return this.#before[to] - this.#before[from];
  }

  /** The share of the text in elements named by a word that these stretches hold, if they are in such elements. */
  shareOfNamed({ starts, ends, size }: Named, stretches: readonly { from: number; to: number }[]): number {
    let inside = 0;
    for (const { from, to } of stretches) {
      const nth = countBelow(starts, from + 1) - 1;
      const next = nth + 1 < starts.length ? starts[nth + 1] : to;
      if (nth >= 0 && ends[nth] >= to) inside += this.size(from, to);
      // The element that is named may also be the only thing in the stretch.
      else if (next < to && this.size(next, ends[nth + 1]) * 2 > this.size(from, to))
        inside += this.size(next, Math.min(to, ends[nth + 1]));
    }
    return size && Math.min(1, inside / size);
  }

  /** Whether an element named by a word holds this stretch and little else. */
  closeness({ starts, ends }: Named, from: number, to: number): number {
    const nth = countBelow(starts, from + 1) - 1;
    return nth >= 0 && ends[nth] >= to ? this.size(from, to) / (this.size(starts[nth], ends[nth]) || 1) : 0;
  }

  /** The words of the metadata that says the same as a text. */
  echoesOf(folded: string): string[] {
    const same = (this.#byText.get(folded.slice(0, OPENING)) ?? []).filter(
      (each) => each.folded === folded || folded.length >= OPENING,
    );
    const titles = this.#titles.filter(
      (each) => folded.length >= PART_OF_TITLE * each.folded.length && each.folded.includes(folded),
    );
    return same.length || titles.length ? [...new Set([...same, ...titles].flatMap(({ words }) => words))] : [];
  }

  namedBy(word: string): Named {
    let known = this.#stretches.get(word);
    if (!known) {
      const elements: number[] = [];
      for (const [name, uses] of this.#named) if (isSameWord(word, name)) for (const at of uses) elements.push(at);
      elements.sort((a, b) => a - b);
      known = { starts: [], ends: [], size: 0 };
      for (const at of elements) {
        if (at < (known.ends.at(-1) ?? 0)) continue;
        known.starts.push(at);
        known.ends.push(this.#page.tokens.ends[at] + 1);
        known.size += this.size(at, this.#page.tokens.ends[at] + 1);
      }
      this.#stretches.set(word, known);
    }
    return known;
  }
}

export const statisticsOf: (page: ParsedPage) => PageStatistics = byObject(
  (page: ParsedPage) => new PageStatistics(page),
);
