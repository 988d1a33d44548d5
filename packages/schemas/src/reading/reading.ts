// One page, as every field looks at it.
import {
  type ContentTemplate,
  isBoilerplate,
  type MainContent,
  mainContentOf,
  metaOf,
  namedKindOf,
  type PageSource,
  PageText,
  regionKindAt,
  regionsOf,
} from '@ternary/page';
import { byObject, byString } from '@ternary/page/internal';
import { baseUrl, readText, remembering, type Tokens } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { Declarations, type Declared } from './declared.js';
import { type Lexicon, type Phrase, phraseOf, SILENT } from './mentions.js';
import { MAX_SPAN_TEXTS, Seen, type Span, Texts } from './texts.js';

/** A longer text is no label, though it may open with one. */
export const MAX_LABEL_LENGTH = 60;
export const MAX_TITLE_LENGTH = 300;
/** Attributes whose values say what an element is. */
const NAMING =
  /^(?:id|itemprop|property|rel|name|title|aria-label|alt|data-(?:.*(?:test|qa|auto).*|cy|label|field|role|hook|icon))$/;
/** For each of its texts, a menu has at least so many links. */
const MENU_LINKS = 0.6;
const FEW_TEXTS = 30;
const MAX_ATTRIBUTE_LENGTH = 80;
/** A longer one is a caption. */
const MAX_NAME_LENGTH = 48;
/** What speaks for a text's being the page's headline, besides the share of the page's title that it is. */
const HEADLINE = { h1: 0.7, heading: 0.3, away: -0.6, inLink: -0.2 };

/** A class such as `md:w-1/2` or `mt-4` is a style. */
const isName = (name: string) => /[A-Za-z]{3}|[^ -~]/.test(name) && !/[:[/]/.test(name);

const roleOf = remembering((attribute) =>
  NAMING.test(attribute) ? 'naming' : attribute.startsWith('data-') ? 'data' : 'other',
);

/** The tokenizer shares one list among all elements that have the same classes, on any page. */
const namesAmong = byObject((classes: readonly string[]) => classes.filter(isName));

/** A count as one of a few steps, so that a linear model can weigh each. */
export function stepOf(count: number, most = 7): number {
  return Math.sign(count) * Math.min(most, 31 - Math.clz32(Math.abs(count) + 1));
}

export class Reading {
  readonly tokens: Tokens;
  readonly source: PageSource;
  readonly page: PageText;
  readonly texts: Texts;
  readonly lang: string | undefined;
  readonly phraseOf: (text: string) => Phrase;
  /** For each text that is short enough to be a label, or else for its opening. */
  readonly phrases: readonly Phrase[];
  /** The texts whose phrase has a term in it. */
  readonly speaking: number[] = [];
  /** By element, its classes and other names that have a term in them; and by name, the elements. */
  readonly names: (readonly Phrase[] | undefined)[];
  readonly named: Map<Phrase, number[]> = new Map();
  readonly declared: readonly Declared[];
  /** What it tells browsers and social networks. */
  readonly titles: readonly string[];
  /** What the page is about stands around this. Undefined if it has no text. */
  readonly headline: Span | undefined;
  readonly #template: ContentTemplate | undefined;
  readonly #byClasses = new Map<readonly string[], Phrase[]>();
  readonly #related = new Map<number, boolean>();
  #content: MainContent | undefined;
  #base: { url: string | undefined } | undefined;

  constructor(tokens: Tokens, source: PageSource, lexicon: Lexicon, template?: ContentTemplate) {
    this.tokens = tokens;
    this.source = source;
    this.#template = template;
    this.page = new PageText(tokens);
    this.texts = new Texts(tokens);
    this.lang = tokens.attribute(0, 'lang');
    this.phraseOf = byString((text) => phraseOf(text, lexicon));
    const title = tokens.nextElement('title', 0);
    this.titles = [title < 0 ? '' : readText(tokens, title), metaOf(tokens, 'og:title', 'twitter:title') ?? ''].map(
      (text) => text.slice(0, MAX_TITLE_LENGTH),
    );
    this.headline = this.#headline();
    const isInMenu = this.#menus();
    this.phrases = this.texts.at.map((at) => {
      const text = isInMenu[at] ? '' : tokens.text(at);
      const label = text.length <= MAX_LABEL_LENGTH ? text : /^[^:：]{2,30}[:：]/.exec(text)?.[0];
      return label ? this.phraseOf(label) : SILENT;
    });
    for (let nth = 0; nth < this.phrases.length; nth++) if (this.phrases[nth].length > 0) this.speaking.push(nth);
    this.names = new Array(tokens.length);
    const declarations = new Declarations(tokens, this.phraseOf, [
      ...this.titles,
      this.headline ? this.texts.written(this.headline).slice(0, MAX_TITLE_LENGTH) : '',
    ]);
    for (const element of this.texts.elements) if (!isInMenu[element]) this.#readAttributes(element, declarations);
    this.declared = declarations.all;
  }

  get content(): MainContent {
    this.#content ??= mainContentOf(this.tokens, this.#template);
    return this.#content;
  }

  /** The address that the page gives as its own. */
  get canonical(): string | undefined {
    const { tokens } = this;
    let link = tokens.nextElement('link', 0);
    while (link >= 0 && tokens.attribute(link, 'rel') !== 'canonical') link = tokens.nextElement('link', link + 1);
    const address = (link >= 0 && tokens.attribute(link, 'href')) || metaOf(tokens, 'og:url');
    return address && this.absolute(address);
  }

  absolute(address: string): string {
    this.#base ??= { url: baseUrl(this.tokens, this.source.url) };
    const base = this.#base.url;
    return URL.canParse(address, base) ? new URL(address, base).href : address;
  }

  /** Whether a text is among the teasers of other pages that follow this page's headline. */
  isOfAnotherPage(nth: number): boolean {
    const { tokens, texts } = this;
    const headline = texts.at[this.headline?.first ?? 0];
    for (let up = tokens.parents[texts.at[nth]]; up > headline; up = tokens.parents[up]) {
      // A layout's class may have such a word too, and then holds most of the page.
      const isPart = texts.countIn(up) <= Math.max(FEW_TEXTS, texts.length / 2);
      if (!this.#related.has(up)) this.#related.set(up, isPart && namedKindOf(tokens, up) === 'related');
      if (this.#related.get(up)) return true;
    }
    return false;
  }

  /** The tags of a span's own elements and of the next few around it, innermost first. */
  tagsAround({ holder, outer }: Span, beyond = 2): string[] {
    const tags: string[] = [];
    for (let up = holder, left = beyond; up > 0 && left >= 0; up = this.tokens.parents[up]) {
      tags.push(this.tokens.name(up));
      if (outer < 0 || up <= outer) left--;
    }
    return tags;
  }

  /** For each token, whether it is in a large menu. That may be half of a shop's page, and names nothing of its own. */
  #menus(): Uint8Array {
    const { tokens, texts } = this;
    const [isInMenu, middle] = [new Uint8Array(tokens.length), texts.at[this.headline?.first ?? 0]];
    for (const { kind, open, close } of regionsOf(tokens)) {
      const isMenu = (kind === 'navigation' || kind === 'header') && texts.countIn(open) > MAX_SPAN_TEXTS;
      if (!isMenu || (open < middle && middle < close)) continue;
      let links = 0;
      for (let at = open; at < close; at++) links += Number(tokens.ends[at] > at && tokens.name(at) === 'a');
      if (links >= MENU_LINKS * texts.countIn(open)) isInMenu.fill(1, open, close);
    }
    return isInMenu;
  }

  #readAttributes(element: number, declarations: Declarations): void {
    const { tokens } = this;
    const classes = tokens.classes(element);
    let named = this.#byClasses.get(classes);
    if (!named) {
      named = namesAmong(classes)
        .map(this.phraseOf)
        .filter(({ length }) => length > 0);
      this.#byClasses.set(classes, named);
    }
    for (const { name, value } of tokens.attributes(element)) {
      if (name === 'class' || name === 'href' || !value || value.length > MAX_ATTRIBUTE_LENGTH) continue;
      const role = roleOf(name);
      if (role === 'naming') {
        const phrase = value.length > MAX_NAME_LENGTH ? SILENT : this.phraseOf(value);
        if (phrase.length > 0) named = [...named, phrase];
      } else if (role === 'data') declarations.add('attribute', name.slice(5), () => [value], { element });
      else if (name === 'value' && tokens.name(element) === 'input')
        declarations.add('attribute', tokens.attribute(element, 'name') ?? '', () => [value], { element });
      else if (name === 'datetime') declarations.add('attribute', 'date', () => [value], { element });
    }
    if (named.length === 0) return;
    this.names[element] = named;
    for (const phrase of named) if (!this.named.get(phrase)?.push(element)) this.named.set(phrase, [element]);
  }

  #headline(): Span | undefined {
    const { texts, tokens } = this;
    const titles = this.titles.map(fold);
    const shareOf = (text: string) => {
      const own = fold(text);
      const shares = titles.map((title) =>
        title.includes(own) ? own.length / title.length : title && own.includes(title) ? title.length / own.length : 0,
      );
      return Math.max(...shares) || 0;
    };
    const headings = texts.tagged('h1', 'h2', 'h3').filter((at) => texts.countIn(at) > 0);
    const spans = headings.map((at) => texts.spanOf(at)).filter((span) => texts.sizeOf(span) <= MAX_TITLE_LENGTH);
    for (let nth = 0; nth < texts.length; nth++) {
      const text = texts.text(nth);
      if (text.length > 3 && (this.titles[0].includes(text) || this.titles[1].includes(text)))
        spans.push(texts.span(nth, nth));
    }
    let [best, most] = [texts.length > 0 ? texts.span(0, 0) : undefined, 0];
    for (const span of spans) {
      const tags = this.tagsAround(span, 1);
      const region = regionKindAt(tokens, span.holder);
      const isAway = texts.seen[span.first] > Seen.Collapsed || (isBoilerplate(region) && region !== 'header');
      const score =
        Math.sqrt(shareOf(texts.written(span))) +
        (tags.includes('h1') ? HEADLINE.h1 : tags.some((tag) => /^h\d$/.test(tag)) ? HEADLINE.heading : 0) +
        (isAway ? HEADLINE.away : 0) +
        (tags.includes('a') ? HEADLINE.inLink : 0);
      if (score > most) [best, most] = [span, score];
    }
    return best;
  }
}
