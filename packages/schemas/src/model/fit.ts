// How likely a page is of a schema's kind: by what it declares, by the fields that it has, and by how much it is a list.
import { jsonLdOf, metaOf, microdataOf, regionKindAt, typesOf } from '@ternary/page';
import { hasCurrency } from '@ternary/values';
import { type Reading, stepOf } from '../reading/reading.js';
import type { Schema } from '../schemas.js';
import { pageModel } from './chances.js';
import type { Choice } from './choose.js';

/** The types of schema.org and OpenGraph that each standard schema stands for, and those of a list. */
const TYPES: Readonly<Record<string, RegExp>> = {
  article: /article$|posting$(?<!jobposting)|^report$/i,
  product: /^(?:og:)?product|^(?:car|vehicle)$/i,
  recipe: /^recipe$/i,
  job: /^jobposting$/i,
  event: /event$|^festival$/i,
  book: /^books?\b/i,
  movie: /movie$|^tv(?:series|episode)$|tv_show$/i,
  place: /^(?:place|restaurant|hotel|museum|touristattraction|cafeorcoffeeshop)\b/i,
  list: /^(?:itemlist|collectionpage|searchresultspage|offercatalog)$/i,
};
/** Nearly any page has these. */
const COMMON = /^(?:title|description|image|images|text|markdown|url|currency|availability|category|website)$/;
/** Clear of an even chance, at which the name of a site passes for a title. */
const SURE = 0.6;
/** A text of this many characters is prose. */
const PROSE_LENGTH = 100;

function declaresOf({ name }: Schema, { tokens }: Reading): string[] {
  const things = [...jsonLdOf(tokens), ...microdataOf(tokens)].flatMap(typesOf);
  return Object.entries(TYPES).flatMap(([kind, pattern]) => {
    const whose = kind === name ? 'own' : kind === 'list' || !Object.hasOwn(TYPES, name) ? kind : 'other';
    const count = things.filter((type) => pattern.test(type)).length;
    const isOpenGraph = pattern.test(metaOf(tokens, 'og:type') ?? '');
    return [...(count ? [`declares:${whose}:${count > 2}`] : []), ...(isOpenGraph ? [`og:${whose}`] : [])];
  });
}

/** What follows the headline: prose, or cards that each lead to another page. */
function buildOf(reading: Reading): string[] {
  const { texts, tokens, headline } = reading;
  const cards = new Map<number, number>();
  let [prose, amounts, firstCard] = [0, 0, texts.length];
  const isOwn = (at: number) => !/^(?:navigation|footer|aside|related|comments)$/.test(regionKindAt(tokens, at) ?? '');
  for (let nth = headline?.first ?? 0; nth < texts.length; nth++) {
    const text = texts.text(nth);
    if (!isOwn(texts.at[nth]) || texts.seen[nth] > 1) continue;
    if (text.length >= PROSE_LENGTH) prose += text.length;
    else if (/\d/.test(text) && hasCurrency(text)) amounts++;
    const holder = tokens.parents[texts.at[nth]];
    const tags = reading.tagsAround({ first: nth, last: nth, holder, outer: -1 });
    if (!tags.includes('a') || !tags.some((tag) => /^h[1-5]$/.test(tag))) continue;
    cards.set(texts.tagPaths[holder], (cards.get(texts.tagPaths[holder]) ?? 0) + 1);
    firstCard = Math.min(firstCard, nth);
  }
  const count = (tag: string) => texts.elements.filter((at) => tokens.name(at) === tag && isOwn(at)).length;
  return [
    `prose:${stepOf(prose >> 7)}`,
    `amounts:${stepOf(amounts, 5)}`,
    `cards:${stepOf(Math.max(0, ...cards.values()), 4)}`,
    `firstCard:${cards.size ? stepOf(firstCard - (headline?.first ?? 0)) : 'none'}`,
    `articles:${stepOf(count('article'), 3)}`,
    `times:${stepOf(count('time'), 3)}`,
    `h1:${stepOf(count('h1'), 2)}`,
    `headline:${stepOf(headline ? texts.written(headline).split(' ').length : 0, 4)}`,
  ];
}

export function fitEvidenceOf(schema: Schema, reading: Reading, choices: readonly Choice[]): string[] {
  const fields = schema.fields.map((field, nth) => ({ ...field, ...choices[nth] }));
  const asked = fields.filter(({ kind = '' }) => !COMMON.test(kind));
  const found = asked.filter(({ confidence }) => confidence >= 0.5);
  const build = buildOf(reading);
  // A user may well name a field that the site does not have. That says nothing of a page which is no list, and surely has half of them.
  const hasEnough =
    !Object.hasOwn(TYPES, schema.name) &&
    found.length > 0 &&
    build.includes('firstCard:none') &&
    2 * fields.filter(({ confidence }) => confidence >= SURE).length >= fields.length;
  const telling = hasEnough ? found : asked;
  const core = telling.filter(({ isIncidental }) => !isIncidental).map(({ confidence }) => confidence);
  const has = (pattern: RegExp) => found.filter(({ picks }) => picks[0]?.evidence.some((name) => pattern.test(name)));
  const quarters = (share: number) => Math.round(4 * share);
  const evidence = [
    'page',
    ...declaresOf(schema, reading),
    ...build,
    `found:${stepOf(found.length)}`,
    `labelled:${stepOf(has(/^is:labelled$/).length)}`,
    `repeated:${stepOf(has(/twins:[34]$/).length)}`,
    `title:${quarters(fields.find(({ kind }) => kind === 'title')?.confidence ?? 0.75)}`,
    ...found.map(({ kind }) => `found:${kind}`),
  ];
  if (telling.length > 0) evidence.push(`share:${quarters(found.length / telling.length)}`);
  if (core.length > 0) evidence.push(`least:${quarters(Math.min(...core))}`, `most:${quarters(Math.max(...core))}`);
  return evidence;
}

export const fitScopesOf = ({ name }: Schema): string[] => ['', `${name}/`];

export function fitOf(schema: Schema, reading: Reading, choices: readonly Choice[]): number {
  return pageModel().chancesOf(fitScopesOf(schema), [{ evidence: fitEvidenceOf(schema, reading, choices) }])[0];
}
