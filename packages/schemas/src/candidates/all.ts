// Every candidate for a field on a page.
import { imageAddressOf, regionKindAt } from '@ternary/page';
import { KINDS } from '../kinds/catalogue.js';
import { PATTERNS, type Shape } from '../kinds/shapes.js';
import { captionsOn } from '../reading/buying.js';
import type { Declared } from '../reading/declared.js';
import { termsOf } from '../reading/mentions.js';
import { isOfOthers } from '../reading/others.js';
import type { Reading } from '../reading/reading.js';
import type { SchemaField } from '../schemas.js';
import type { Candidate, Sought } from './candidate.js';
import { asList, hasLongItems, shownListsOf } from './lists.js';
import { declaredValuesOf, shownValuesOf } from './values.js';
import { zoneOf } from './zone.js';

const MAX_IMAGES = 24;
const SHAPES_BY_TYPE: Readonly<Record<string, Shape | undefined>> = {
  money: 'money',
  date: 'date',
  number: 'number',
  percent: 'number',
  measure: 'measure',
  stock: 'stock',
};

export function soughtOf(field: SchemaField): Sought {
  const { kind = '', valueType = '' } = field;
  const shape = Object.hasOwn(KINDS, kind) ? KINDS[kind].shape : (SHAPES_BY_TYPE[valueType] ?? 'phrase');
  return { field, shape, terms: termsOf(field) };
}

/** Scripts keep other things than addresses in the attributes that lazy images use. */
const isAddress = (text: string) => /^(?:https?:\/\/|[^:]*$)/.test(text) && /[/.]\w/.test(text);

/** For a list, each image stands for those like it: a gallery. */
function imagesOf(reading: Reading, { field }: Sought): Candidate[] {
  const { tokens, texts, headline } = reading;
  const distance = (at: number) => Math.abs(texts.next[at] - (headline?.first ?? 0));
  const images = texts
    .tagged('img')
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MAX_IMAGES)
    .sort((a, b) => a - b)
    .flatMap((element) => {
      const address = imageAddressOf(tokens, element);
      return address && isAddress(address)
        ? { element, path: texts.paths[element], address: reading.absolute(address) }
        : [];
    });
  return images.map(({ element, path, address }) => {
    const others = field.many ? images.filter((other) => other.path === path && other.element > element) : [];
    return { form: 'image', element, texts: [...new Set([address, ...others.map((other) => other.address)])] };
  });
}

function captionsOfStock(reading: Reading): Candidate[] {
  const phrase = reading.phraseOf('stock');
  return captionsOn(reading).flatMap(({ element, text }): Candidate[] => {
    if (!PATTERNS.stock?.(text).length) return [];
    const key = reading.tokens.name(element);
    const declared: Declared = {
      source: 'attribute',
      key,
      phrase,
      texts: [text],
      depth: 0,
      nth: 0,
      isOfOther: false,
      element,
    };
    return [{ form: 'caption', texts: [text], declared }];
  });
}

function allOf(reading: Reading, sought: Sought): Candidate[] {
  const { field, shape } = sought;
  if (shape === 'content' || shape === 'url' || shape === 'scale') return [];
  if (shape === 'options') return shownListsOf(reading, sought, zoneOf(reading, sought));
  const declared = declaredValuesOf(reading, sought);
  if (shape === 'image') {
    const addresses = declared.filter(({ texts }) =>
      texts.every((text) => /^(?:https?:)?\//.test(text) && isAddress(text)),
    );
    const absolute = addresses.map((each) => ({ ...each, texts: each.texts.map((text) => reading.absolute(text)) }));
    return [...imagesOf(reading, sought), ...absolute];
  }
  if (shape === 'currency') return declared;
  const zone = zoneOf(reading, sought);
  const single = hasLongItems(sought) ? { ...sought, shape: 'prose' as const } : sought;
  const values = [...shownValuesOf(reading, single, zone), ...declared];
  // What has a price and no word against it can be bought.
  if (shape === 'stock') return [...values, ...captionsOfStock(reading), { form: 'unsaid', texts: ['InStock'] }];
  if (!field.many && !hasLongItems(sought))
    return shape === 'name' && field.many === undefined ? [...shownListsOf(reading, sought, zone), ...values] : values;
  return [...shownListsOf(reading, sought, zone), ...values.map((each) => asList(each, sought))].filter(
    ({ texts }) => texts.length > 0,
  );
}

/** A rating is out of 5, 10 or 100. */
const MAX_RATING = 100;

/** What no weight can make up for. */
function isPossible(reading: Reading, { shape, field }: Sought, { span, texts, items, declared }: Candidate): boolean {
  if (field.kind === 'rating' && Number.parseFloat(texts[0]) > MAX_RATING) return false;
  const element = span?.holder ?? declared?.element;
  if (/^(?:money|code|stock)$/.test(shape) && (declared?.isOfOther || (element && isOfOthers(reading, element))))
    return false;
  if (!span) return true;
  // A teaser has the author, the date and the offer of the page that it leads to.
  if (/^(?:name|date|money|code|stock)$/.test(shape) && reading.isOfAnotherPage(span.first)) return false;
  if (items && !hasLongItems({ shape }) && /[:：]$/.test(texts[0])) return false;
  const region = regionKindAt(reading.tokens, span.holder);
  // The rooms and the weight on the card of a related item are that item's.
  if (/^(?:count|measure)$/.test(shape) && region === 'related') return false;
  return shape !== 'prose' || (region !== 'dialog' && region !== 'footer');
}

export function candidatesOf(reading: Reading, sought: Sought): Candidate[] {
  return allOf(reading, sought).filter((candidate) => isPossible(reading, sought, candidate));
}
