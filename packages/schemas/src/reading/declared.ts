// What a page states for programs: in JSON-LD, microdata, meta tags, attributes and its scripts' state.
import { jsonLdOf, metaTagsOf, microdataOf, stateOf, textOfJson, typesOf } from '@ternary/page';
import type { Tokens } from '@ternary/tokenizer';
import { isJsonObject, type Json, type JsonObject, listOf, wordsOf } from '@ternary/tokenizer';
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

/** Shops hand their product's code and price to analytics in scripts that are no JSON. Each has a quick test of a key or a script. */
const IN_SCRIPTS = [
  [/sku/i, /\b((?:product_?)?sku)["']? ?[:=] ?["']([\w./-]{3,40})["']/gi],
  [/price/i, /\b((?:product_?)?price)["']? ?[:=] ?["']?(\d{1,7}\.\d\d?)\b/gi],
];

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

/** Shops declare the products on their cards too. Half the words of the page's own are in its titles. */
function isAnotherProduct(thing: JsonObject, titleWords: ReadonlySet<string>): boolean {
  const name = typesOf(thing).includes('Product') ? wordsOf(textOf(listOf(thing.name)[0] ?? null) ?? '') : [];
  return 2 * name.filter((word) => titleWords.has(word)).length < Math.min(name.length, titleWords.size);
}

/** Keeps only the values whose keys have a term in them. */
export class Declarations {
  readonly all: Declared[] = [];
  readonly #phraseOf: (key: string) => Phrase;
  readonly #counts = new Map<string, number>();
  #nodes = 0;

  /** `titles` are what the page calls itself. */
  constructor(tokens: Tokens, phraseOf: (key: string) => Phrase, titles: readonly string[]) {
    this.#phraseOf = phraseOf;
    const words = new Set(titles.flatMap(wordsOf));
    for (const thing of [...jsonLdOf(tokens), ...microdataOf(tokens)])
      this.#walk(
        'linked',
        thing,
        0,
        typesOf(thing).some((type) => OF_SITE.test(type)) || isAnotherProduct(thing, words),
      );
    const tags = new Map<string, string[]>();
    for (const { key, content } of metaTagsOf(tokens)) tags.set(key, [...(tags.get(key) ?? []), content]);
    for (const [key, texts] of tags) {
      // Microdata is written in such tags too.
      if (this.all.some((each) => each.isOfOther && each.key.toLowerCase() === key && each.texts[0] === texts[0]))
        continue;
      // A Twitter card has its keys in tags of their own.
      const label = key.startsWith('twitter:data') ? tags.get(key.replace('data', 'label'))?.[0] : undefined;
      this.add('meta', label ?? key, () => [...new Set(texts)]);
    }
    for (const { value } of stateOf(tokens)) this.#walk('state', value, 0, false);
    const unsaid = IN_SCRIPTS.filter(([word]) => !this.all.some(({ key }) => word.test(key)));
    for (let at = tokens.nextElement('script', 0); at >= 0; at = tokens.nextElement('script', at + 1))
      for (const [word, pattern] of unsaid)
        if (word.test(tokens.rawText(at)))
          for (const [, key, value] of tokens.rawText(at).matchAll(pattern)) this.add('state', key, () => [value]);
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
