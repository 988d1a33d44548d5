// What a page states for programs: in JSON-LD, microdata, meta tags, attributes and its scripts' state.
import { jsonLdOf, metaTagsOf, microdataOf, stateOf, textOfJson, typesOf } from '@ternary/page';
import type { Tokens } from '@ternary/tokenizer';
import { isJsonObject, type Json, listOf } from '@ternary/tokenizer';
import type { Phrase } from './mentions.js';

const MAX_DEPTH = 12;
/** Of one key in one source. The later ones are mostly of other things than the page's own. */
const MAX_OF_KEY = { linked: 6, meta: 6, state: 3, attribute: 3 };
const MAX_NODES = 30_000;
const MAX_VALUE_LENGTH = 5000;
/** A thing under a key, such as a brand or a step, has its text under one of these. */
const TEXT_KEYS = ['text', 'name', '@value', 'value', 'url'];
/** What stands under these is another thing than the page's subject. */
const OF_OTHERS = /^(?:itemListElement|review|comment|isPartOf|breadcrumb|isRelatedTo|isSimilarTo|publisher|video)s?$/;
const OF_SITE = /^(?:WebSite|BreadcrumbList|ItemList|Organization|Person|ImageObject|SiteNavigationElement)$/;

/** Shops hand their product's code to analytics in scripts that are no JSON. */
const CODE_IN_SCRIPT = /\b((?:product_?)?sku)["']? ?[:=] ?["']([\w./-]{3,40})["']/gi;

export type Source = 'linked' | 'meta' | 'state' | 'attribute';

export interface Declared {
  readonly source: Source;
  readonly key: string;
  readonly phrase: Phrase;
  /** Several, if the key has a list. */
  readonly texts: readonly string[];
  readonly depth: number;
  /** How many of this source have had the key before. */
  readonly nth: number;
  readonly isOfOther: boolean;
  /** The element that has it as an attribute. */
  readonly element?: number;
}

function textOf(value: Json): string | undefined {
  const inner = isJsonObject(value) ? value[TEXT_KEYS.find((key) => typeof value[key] === 'string') ?? ''] : value;
  if (typeof inner === 'string' && inner.length > MAX_VALUE_LENGTH) return undefined;
  return textOfJson(inner)?.replace(/\s+/g, ' ');
}

/** Keeps only the values whose keys have a term in them. */
export class Declarations {
  readonly all: Declared[] = [];
  readonly #phraseOf: (key: string) => Phrase;
  readonly #counts = new Map<string, number>();
  #nodes = 0;

  constructor(tokens: Tokens, phraseOf: (key: string) => Phrase) {
    this.#phraseOf = phraseOf;
    for (const thing of [...jsonLdOf(tokens), ...microdataOf(tokens)])
      this.#walk(
        'linked',
        thing,
        0,
        typesOf(thing).some((type) => OF_SITE.test(type)),
      );
    const tags = new Map<string, string[]>();
    for (const { key, content } of metaTagsOf(tokens)) tags.set(key, [...(tags.get(key) ?? []), content]);
    for (const [key, texts] of tags) this.add('meta', key, () => [...new Set(texts)]);
    for (const { value } of stateOf(tokens)) this.#walk('state', value, 0, false);
    if (this.all.some(({ key }) => /sku$/i.test(key))) return;
    for (let at = tokens.nextElement('script', 0); at >= 0; at = tokens.nextElement('script', at + 1)) {
      const code = tokens.rawText(at);
      if (/sku/i.test(code))
        for (const [, key, value] of code.matchAll(CODE_IN_SCRIPT)) this.add('state', key, () => [value]);
    }
  }

  add(source: Source, key: string, textsOf: () => string[], more: Partial<Declared> = {}): void {
    const phrase = this.#phraseOf(key);
    if (phrase.mentions.length === 0) return;
    const counted = `${source} ${key} ${more.isOfOther}`;
    const nth = this.#counts.get(counted) ?? 0;
    const texts = nth < MAX_OF_KEY[source] ? textsOf() : [];
    if (texts.length === 0) return;
    this.#counts.set(counted, nth + 1);
    this.all.push({ source, key, phrase, texts, nth, depth: 0, isOfOther: false, ...more });
  }

  #walk(source: Source, value: Json, depth: number, isOfOther: boolean): void {
    if (depth > MAX_DEPTH || this.#nodes++ > MAX_NODES) return;
    if (Array.isArray(value)) for (const item of value) this.#walk(source, item, depth, isOfOther);
    if (!isJsonObject(value)) return;
    for (const key of Object.keys(value)) {
      const inner = value[key];
      if (key[0] === '@') continue;
      const itemsOf = (item: Json) =>
        isJsonObject(item) && item.itemListElement ? listOf(item.itemListElement) : item;
      const textsOf = () =>
        listOf(inner)
          .flatMap(itemsOf)
          .flatMap((item) => textOf(item) || []);
      this.add(source, key, textsOf, { depth, isOfOther });
      if (typeof inner === 'object' && inner) this.#walk(source, inner, depth + 1, isOfOther || OF_OTHERS.test(key));
    }
  }
}
