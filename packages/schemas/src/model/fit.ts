// How likely a page is of a schema's kind: by what it declares, by the fields that it has, and by how much it is a list.
import { jsonLdOf, metaOf, microdataOf, regionKindAt, typesOf } from '@ternary/page';
import { hasCurrency } from '@ternary/values';
import { familiesOn } from '../candidates/lists.js';
import { type Reading, stepOf } from '../reading/reading.js';
import { isSiteName, leadsHome } from '../reading/site.js';
import type { Span } from '../reading/texts.js';
import { ANY_PAGE, SCHEMA_NAMES, type Schema, schemaNamed } from '../schemas.js';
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
const COMMON =
  /^(?:title|description|image|images|text|markdown|url|currency|rating_scale|availability|category|website)$/;
/** A text of this many characters is prose. */
const PROSE_LENGTH = 100;

const isStandard = ({ name }: Schema) => SCHEMA_NAMES.includes(name);
const tellingKindsOf = ({ fields }: Schema) => fields.flatMap(({ kind = '' }) => (COMMON.test(kind) ? [] : kind));

/** Of a list of names, the first standard schema that has most of the kinds that were found, if one has half: `title,price` asks for products. */
function nameOf(schema: Schema, choices: readonly Choice[]): string {
  if (isStandard(schema)) return schema.name;
  const found = schema.fields.filter((_, nth) => choices[nth].confidence >= 0.5);
  const kinds = tellingKindsOf({ ...schema, fields: found }).filter((kind) => kind && kind !== 'tags');
  const counts = SCHEMA_NAMES.map((name) => tellingKindsOf(schemaNamed(name))).map(
    (own) => kinds.filter((kind) => own.includes(kind)).length,
  );
  const most = Math.max(...counts);
  return most > 0 && 2 * most >= kinds.length ? SCHEMA_NAMES[counts.indexOf(most)] : 'records';
}

function declaresOf(name: string, { tokens }: Reading): string[] {
  const things = [...jsonLdOf(tokens), ...microdataOf(tokens)].flatMap(typesOf);
  return Object.entries(TYPES).flatMap(([kind, pattern]) => {
    const whose = kind === name ? 'own' : kind === 'list' || !Object.hasOwn(TYPES, name) ? kind : 'other';
    const count = things.filter((type) => pattern.test(type)).length;
    const isOpenGraph = pattern.test(metaOf(tokens, 'og:type') ?? '');
    return [...(count ? [`declares:${whose}:${count > 2}`] : []), ...(isOpenGraph ? [`og:${whose}`] : [])];
  });
}

const isOwn = ({ tokens }: Reading, at: number) =>
  !/^(?:navigation|footer|aside|related|comments)$/.test(regionKindAt(tokens, at) ?? '');

const areOfLinkedHeading = (tags: readonly string[]) => tags.includes('a') && tags.some((tag) => /^h[1-5]$/.test(tag));

/** What follows the headline: prose, or cards that each lead to another page. */
function buildOf(reading: Reading): string[] {
  const { texts, tokens, headline } = reading;
  const cards = new Map<number, number>();
  let [prose, amounts, firstCard] = [0, 0, texts.length];
  for (let nth = headline?.first ?? 0; nth < texts.length; nth++) {
    const text = texts.text(nth);
    if (!isOwn(reading, texts.at[nth]) || texts.seen[nth] > 1) continue;
    if (text.length >= PROSE_LENGTH) prose += text.length;
    else if (/\d/.test(text) && hasCurrency(text)) amounts++;
    const holder = tokens.parents[texts.at[nth]];
    const tags = reading.tagsAround({ first: nth, last: nth, holder, outer: -1 });
    if (!areOfLinkedHeading(tags)) continue;
    cards.set(texts.tagPaths[holder], (cards.get(texts.tagPaths[holder]) ?? 0) + 1);
    firstCard = Math.min(firstCard, nth);
  }
  const count = (tag: string) => texts.tagged(tag).filter((at) => isOwn(reading, at)).length;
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

/** How much of what follows the headline is cards, and how many of the values stand in one. A card is one of a run of like elements with a link each. */
function cardsOf(reading: Reading, values: readonly Span[]): string[] {
  const { texts, tokens, headline } = reading;
  const isCard = new Uint8Array(texts.length);
  const hasLink = (at: number) => {
    const link = tokens.nextElement('a', at);
    return link >= 0 && link < tokens.ends[at] && /^[^#]/.test(tokens.attribute(link, 'href') ?? '');
  };
  const isBlocks = (at: number) => texts.lines[texts.next[at]] < texts.lines[texts.next[tokens.ends[at]] - 1];
  let most = 0;
  for (const family of familiesOn(texts).families) {
    const cards = family.filter(isBlocks);
    if (cards.length < 2 || !cards.every(hasLink) || !isOwn(reading, cards[0])) continue;
    most = Math.max(most, cards.length);
    for (const at of cards) isCard.fill(1, texts.next[at], texts.next[tokens.ends[at]]);
  }
  let [size, carded, before] = [1, 0, 0];
  for (let nth = headline?.first ?? 0; nth < texts.length; nth++) {
    if (texts.seen[nth] > 1 || !isOwn(reading, texts.at[nth])) continue;
    size += texts.text(nth).length;
    if (isCard[nth]) carded += texts.text(nth).length;
    else if (carded === 0) before = size;
  }
  const inCards = values.filter(({ first }) => isCard[first]).length;
  return [
    `carded:${Math.round((5 * carded) / size)}`,
    `beforeCards:${carded ? stepOf(before >> 5) : 'none'}`,
    `run:${stepOf(most, 4)}`,
    `valuesInCards:${values.length ? Math.round((2 * inCards) / values.length) : 'none'}`,
    ...(headline && isCard[headline.first] ? ['headlineInCard'] : []),
    ...(headline && reading.tagsAround(headline, 1).includes('a') ? ['headlineInLink'] : []),
  ];
}

/** A page that is about one thing has that for its title, and a list often has no other than the site's name. */
function hasSitesTitle(schema: Schema, reading: Reading, choices: readonly Choice[]): boolean {
  const pick = choices[schema.fields.findIndex(({ kind }) => kind === 'title')]?.picks[0];
  const span = pick ? pick.span : reading.headline;
  const text = pick?.texts[0] ?? (span && reading.texts.written(span));
  return Boolean((text && isSiteName(reading, text)) || (span && leadsHome(reading, span)));
}

/** A cloud of tags beside the content is on every page. */
const isCloud = (reading: Reading, kind: string | undefined, { picks: [pick] }: Choice) =>
  kind === 'tags' && pick?.span !== undefined && !isOwn(reading, pick.span.holder);

export function fitEvidenceOf(schema: Schema, reading: Reading, choices: readonly Choice[]): string[] {
  const fields = schema.fields.map((field, nth) => ({ ...field, ...choices[nth] }));
  const telling = fields.filter((field) => !COMMON.test(field.kind ?? '') && !isCloud(reading, field.kind, field));
  const found = telling.filter(({ confidence }) => confidence >= 0.5);
  const core = telling.filter(({ isIncidental }) => !isIncidental).map(({ confidence }) => confidence);
  const has = (pattern: RegExp) => found.filter(({ picks }) => picks[0]?.evidence.some((name) => pattern.test(name)));
  const quarters = (share: number) => Math.round(4 * share);
  const evidence = [
    'page',
    ...declaresOf(nameOf(schema, choices), reading),
    ...buildOf(reading),
    ...cardsOf(
      reading,
      found.flatMap(({ picks }) => picks[0]?.span ?? []),
    ),
    ...(hasSitesTitle(schema, reading, choices) ? ['sitesTitle'] : []),
    `found:${stepOf(found.length)}`,
    `labelled:${stepOf(has(/^is:labelled$/).length)}`,
    `repeated:${stepOf(has(/twins:[34]$/).length)}`,
    `title:${quarters(fields.find(({ kind }) => kind === 'title')?.confidence ?? 0.75)}`,
    ...found.map(({ kind }) => `found:${kind}`),
  ];
  if (core.length > 0) evidence.push(`most:${quarters(Math.max(...core))}`);
  // A user may well name a field that the site does not have, which says nothing against a page.
  if (isStandard(schema) && core.length > 0) evidence.push(`least:${quarters(Math.min(...core))}`);
  return evidence;
}

export const fitScopesOf = (schema: Schema, choices: readonly Choice[]): string[] => [
  '',
  `${nameOf(schema, choices)}/`,
  ...(isStandard(schema) ? [] : ['asked#']),
];

/** Whether a value is in an item that a link heads or fills, and that does not have the page's headline: a list may have just one. */
function isInItem(reading: Reading, { holder }: Span): boolean {
  const { tokens, texts, headline } = reading;
  let item = holder;
  while (item > 0 && !/^(?:li|article)$/.test(tokens.name(item))) item = tokens.parents[item];
  if (item <= 0 || !headline || texts.next[item] <= headline.first) return false;
  const span = texts.spanOf(item);
  for (let nth = span.first; nth <= span.last; nth++) {
    const tags = reading.tagsAround(texts.span(nth, nth), 1);
    const fills = tokens.name(item) === 'article' && 2 * texts.text(nth).length > texts.sizeOf(span);
    if (areOfLinkedHeading(tags) || (fills && tags.includes('a'))) return true;
  }
  return false;
}

/** The most for a page that lacks what makes the kind. Few such pages are labelled, so the weights are too lenient with them. */
const UNLIKELY = 0.25;
/** Most of what follows the headline is cards. */
const CARDED = ['carded:3', 'carded:4', 'carded:5'];

export function fitOf(schema: Schema, reading: Reading, choices: readonly Choice[]): number {
  if (schema.name === ANY_PAGE) return 1;
  const evidence = fitEvidenceOf(schema, reading, choices);
  const has = (start: string) => evidence.some((name) => name.startsWith(start));
  const isVague = has('most:2') && !has('title:3') && !has('title:4');
  const hasNoField = (has('most:') && has('found:0')) || isVague;
  const isBarePost = nameOf(schema, choices) === 'article' && has('prose:0');
  const isOffer = isBarePost && !has('amounts:0');
  const spans = schema.fields.flatMap(({ kind = '' }, nth) =>
    COMMON.test(kind) || choices[nth].confidence < 0.5 || isCloud(reading, kind, choices[nth])
      ? []
      : (choices[nth].picks[0]?.span ?? []),
  );
  // `Tag: green tea` heads a list, and is no value of the page's.
  const { first = -1, last = -1 } = reading.headline ?? {};
  const below = spans.filter((span) => span.first < first || span.last > last);
  const isList = below.length > 0 && below.every((span) => isInItem(reading, span));
  const [chance] = pageModel().chancesOf(fitScopesOf(schema, choices), [{ evidence }]);
  // A restaurant's own site has its name for the title.
  const isIndex = has('sitesTitle') && (isList || (nameOf(schema, choices) !== 'place' && CARDED.some(has)));
  // The items of a list declare themselves too.
  const isUnlike = (isList && !has('declares:own:false')) || ((hasNoField || isOffer) && !has('declares:own'));
  const isArchive = isBarePost && has('declares:own:true') && !has('og:own');
  return isIndex || isArchive || isUnlike ? Math.min(chance, UNLIKELY) : chance;
}
