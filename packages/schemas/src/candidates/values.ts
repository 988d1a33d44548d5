// The candidates for a field that has one value.
import { metaOf } from '@ternary/page';
import { byObject, byString } from '@ternary/page/internal';
import { hasCurrency, priceOf } from '@ternary/values';
import { PATTERNS, type Shape } from '../kinds/shapes.js';
import { typicalityOf } from '../kinds/typical.js';
import { MAX_TITLE_LENGTH, type Reading } from '../reading/reading.js';
import type { Span } from '../reading/texts.js';
import type { Candidate, Sought } from './candidate.js';
import { afterTermOf, type Cut, cutsOf, piecesOf } from './cuts.js';
import { Zone } from './zone.js';

/** In characters. */
const MAX_SIZES: { readonly [Each in Shape]?: number } = { title: MAX_TITLE_LENGTH, prose: 6000, money: 80 };
const MAX_SIZE = 160;
/** The others have at most two, as a date may have, or a price and its cents. */
const MAX_LINES: { readonly [Each in Shape]?: number } = {
  title: 1,
  name: 1,
  term: 1,
  place: 5,
  phrase: 3,
  date: 3,
  money: 3,
  prose: 60,
};
const LEAST_PROSE_SIZE = 25;
/** Of the texts that have such a value with nothing to name it, the ones nearest to the headline are tried. */
const MAX_UNNAMED = 30;

const MAX_PROSE = 12;
const MAX_HEADINGS = 8;
const MOST_OF_TEXT = 0.4;

/** The shapes that can be told with no word for them, each with a quick test of a text. */
const TELLING: { readonly [Each in Shape]?: (text: string) => boolean } = {
  money: (text) => text.length <= MAX_SIZE && hasCurrency(text),
  date: (text) => text.length <= MAX_SIZE && /(?:19|20)\d\d|\d[./]\d\d?[./]/.test(text),
  time: (text) => text.length <= MAX_SIZE && /\d:\d\d/.test(text),
  barcode: (text) => /\d[\d-]{9}/.test(text),
  phone: (text) => text.length <= MAX_SIZE && /\d{3}[ .)/-]+\d{3}/.test(text),
  doi: (text) => text.includes('10.'),
  email: (text) => text.includes('@'),
  link: (text) => /www\.|https?:/.test(text),
  stock: (text) => text.length <= MAX_SIZE / 2 && /stock|sold|avail|lager|dispon|verk|agot|在庫|货/i.test(text),
  prose: (text) => text.length >= 4 * LEAST_PROSE_SIZE,
};
/** These are no more than their pattern. Of the others that have one, a text with a digit may be the value too. */
const STRICT = /^(?:stock|currency|doi|email|link|phone|year|time|count|number)$/;

/** With no currency that is known: `499,-`, `39,90`, `R 1,299.00`. */
const WRITTEN_AS_PRICE = /^(?:[A-Z]{1,3}\/?\.? ?)?\d{1,3}(?:[.,' ]?\d{3})*(?:[.,]\d\d|[.,:][-–]{1,2})$/;
/** What is named a code need have no digit, and may have spaces: `LAMP-RED`, `AT 300 B`, `brass-lamp`. */
const WRITTEN_AS_CODE =
  /^(?=.{2,40}$)(?:[\p{Lu}\d]+(?:[-./_ ][\p{Lu}\d]+){0,5}|[A-Za-z\d]+(?:[-_][A-Za-z\d]+)+|\p{L}+ \d+|[a-z]+)$/u;

/** The texts near the headline that pass a test. What follows it is likelier to be about it than what is as far before it. */
function passingOn({ texts, headline }: Reading, shape: Shape, test: (text: string) => boolean): number[] {
  const [middle, most] = [headline?.first ?? 0, shape === 'prose' ? MAX_PROSE : MAX_UNNAMED];
  const found: number[] = [];
  for (let away = 0; away < texts.length && found.length < most; away++) {
    for (let side = 0; side < (away % 4 ? 1 : 2); side++) {
      const nth = side ? middle - away / 4 : middle + away;
      if (nth >= 0 && nth < texts.length && test(texts.text(nth))) found.push(nth);
    }
  }
  return found;
}

/** A schema may have several fields of one shape. */
const unnamedOn = byObject((reading: Reading) =>
  byString((name) => {
    const shape = name as Shape;
    const isInTitle = (text: string) => text.length > 2 && reading.titles[0].includes(text);
    const test = TELLING[shape] ?? (PATTERNS[shape] ? undefined : isInTitle);
    return test ? passingOn(reading, shape, test) : [];
  }),
);

/** The texts at which a candidate may start, in order. */
function startsOf(reading: Reading, shape: Shape, zone: Uint8Array): number[] {
  const { texts, tokens, headline } = reading;
  const middle = headline?.first ?? 0;
  const starts = new Set<number>();
  for (const level of shape === 'title' ? [Zone.Named] : [Zone.Near, Zone.Named])
    for (let nth = zone.indexOf(level); nth >= 0; nth = zone.indexOf(level, nth + 1)) starts.add(nth);
  if (shape === 'title') {
    for (let nth = Math.max(0, middle - 2); nth < Math.min(texts.length, middle + 4); nth++) starts.add(nth);
    const headings = texts.tagged('h1', 'h2').filter((at) => texts.countIn(at) > 0);
    const mains = headings.filter((at) => tokens.name(at) === 'h1');
    for (const at of [...mains, ...headings].slice(0, MAX_HEADINGS)) starts.add(texts.next[at]);
  }
  for (const nth of unnamedOn(reading)(shape)) {
    // A currency may have an element of its own, after the number and its cents.
    const from = shape === 'money' && !/\d/.test(texts.text(nth)) ? nth - 2 : nth;
    for (let each = Math.max(0, from); each <= nth; each++) starts.add(each);
  }
  return [...starts].sort((a, b) => a - b);
}

function mayBe(text: string, shape: Shape, isNamed: boolean): boolean {
  const pattern = PATTERNS[shape];
  if (shape === 'prose') return text.length >= LEAST_PROSE_SIZE;
  // A size or an age rating may be a number.
  if (/^(?:name|place|term)$/.test(shape))
    return (
      (/\p{L}/u.test(text) || (isNamed && shape === 'term')) &&
      !(text.length < MAX_SIZE / (shape === 'name' ? 4 : 8) && /\d/.test(text) && hasCurrency(text))
    );
  if (!pattern) return isNamed || /\p{L}/u.test(text);
  const share = Math.max(0, ...pattern(text).map(({ start, end }) => end - start)) / text.length;
  if (shape === 'money' && share === 0 && WRITTEN_AS_PRICE.test(text)) return true;
  if (shape === 'time' && isNamed && /^[0-2]?\d\.[0-5]\d$/.test(text)) return true;
  if (share === 1 || STRICT.test(shape) || !isNamed) return share === 1;
  if (shape === 'money') return /^\D{0,4}\d[\d\s.,'-]*\D{0,4}$|^\D{3,20}$/.test(text) && priceOf(text) !== undefined;
  if (shape === 'measure') return /\d/.test(text);
  if (shape === 'code' && hasCurrency(text)) return false;
  if (shape === 'code' && WRITTEN_AS_CODE.test(text)) return !/^(?:N\/?A|SKU|EAN|UPC|MPN)$/.test(text);
  if (shape === 'date' && share > 0 && / [|·•] /.test(text)) return false;
  // A date or a code in a longer text is the value without the rest.
  return share > 0
    ? share >= MOST_OF_TEXT && pattern(text).length === 1 && !(shape === 'code' && /\p{Ll}{3}/u.test(text))
    : (shape === 'date' ? /\d{4}|^\P{L}*\d.*\p{L}{3}/u : /\d/).test(text);
}

/** The same text is often in a span and in a longer one, and is a candidate only in the shortest. */
export function shownValuesOf(reading: Reading, { shape, field, terms }: Sought, zone: Uint8Array): Candidate[] {
  const { texts } = reading;
  const needsDigit = shape in PATTERNS && !/^(?:stock|currency|email|link|money|code)$/.test(shape);
  const isTypical = shape === 'term' ? typicalityOf(field.kind, reading.lang) : undefined;
  const spans: Span[] = [];
  for (const nth of startsOf(reading, shape, zone)) {
    const own = texts.spansFrom(nth, MAX_SIZES[shape] ?? MAX_SIZE, MAX_LINES[shape] ?? 2);
    // A small shop may give its price in a sentence.
    if (own.length === 0 && shape === 'money' && zone[nth]) own.push(texts.span(nth, nth));
    for (const span of own) spans.push(span);
  }
  const found: Candidate[] = [];
  const taken = new Map<string, number[]>();
  for (const span of spans.sort((a, b) => a.last - a.first - (b.last - b.first))) {
    const text = texts.written(span);
    if (!text || (shape === 'stock' && text.length > MAX_SIZE / 2) || (needsDigit && !/\d/.test(text))) continue;
    const isNamed = zone[span.first] === Zone.Named || (shape === 'date' && zone[span.first] === Zone.Near);
    const whole: Cut[] = mayBe(text, shape, isNamed) ? [{ form: 'whole', texts: [text] }] : [];
    // A title is cut only out of the headline, or from behind its label.
    const isCut = shape !== 'title' || span.first === reading.headline?.first || /[:：]/.test(text);
    const isLed = shape !== 'title' && shape !== 'prose' && terms.in(reading.phrases[span.first])?.strength;
    const led = isLed ? afterTermOf(text, (words) => terms.in(reading.phraseOf(words))?.place === 'whole') : [];
    const cuts = [...(isCut ? cutsOf(text, shape) : []), ...led].filter(
      ({ form, texts: [own] }) => form === 'match' || mayBe(own, shape, isNamed),
    );
    const pieces = isTypical ? piecesOf(text).filter(({ texts: [own] }) => isTypical(own)) : [];
    for (const cut of [...whole, ...pieces, ...cuts]) {
      const firsts = taken.get(cut.texts[0]) ?? [];
      if (firsts.some((first) => span.first <= first && first <= span.last)) continue;
      taken.set(cut.texts[0], [...firsts, span.first]);
      found.push({ form: cut.form, texts: cut.texts, span, before: cut.before, after: cut.after });
    }
  }
  return found.sort((a, b) => (a.span?.first ?? 0) - (b.span?.first ?? 0));
}

/** What the page states for programs under a key of the field. */
export function declaredValuesOf(reading: Reading, { field, shape, terms }: Sought): Candidate[] {
  const own = reading.declared.filter(({ phrase, source }) => {
    const match = terms.in(phrase);
    return match?.strength && (match.place !== 'inside' || source === 'meta');
  });
  const found = own.flatMap((declared): Candidate[] => {
    const texts = (field.many ?? shape === 'name') ? declared.texts : [declared.texts[0].replace(/^sku:/, '')];
    const [text] = texts;
    if (field.many || texts.length > 1 || shape === 'image') return [{ form: 'declared', texts, declared }];
    if (
      text.length > (MAX_SIZES[shape] ?? MAX_SIZE) ||
      (shape !== 'link' && shape !== 'stock' && /^https?:/.test(text))
    )
      return [];
    const cuts = shape === 'title' || shape === 'name' || shape === 'year' ? cutsOf(text, shape) : [];
    const isCode =
      shape === 'code' && declared.source === 'linked' && text.length <= MAX_SIZE / 4 && !/^N\/?A$/i.test(text);
    const whole =
      isCode || mayBe(text, shape, shape !== 'term' || declared.source !== 'state')
        ? [{ form: 'declared', texts }]
        : [];
    return [...whole, ...cuts].map((cut) => ({ ...cut, declared }));
  });
  const [title] = reading.titles;
  // A site often writes, or makes, what it shows.
  const site = shape === 'name' && !field.many ? metaOf(reading.tokens, 'og:site_name') : undefined;
  const day = shape === 'date' && /\/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)/.exec(reading.source.url ?? '')?.[1];
  if (day) found.push({ form: 'address', texts: [day] });
  const path = shape === 'code' ? URL.parse(reading.canonical ?? reading.source.url ?? '')?.pathname : undefined;
  const code = /[/_-]([A-Z\d]*\d{4}[A-Z\d]*)(?:\.\w+|\/)?$/.exec(path ?? '')?.[1];
  if (code) found.push({ form: 'address', texts: [code] });
  if (site) found.push({ form: 'site', texts: [site] });
  if (!title || shape !== 'title') return found;
  return [...found, ...[{ form: 'whole', texts: [title] }, ...cutsOf(title, shape)]];
}
