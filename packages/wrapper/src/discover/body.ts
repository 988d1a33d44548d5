// The text of an article or of a manual's page is one field. Its headings, lists and code are no columns.

import { contentTemplateOf, jsonLdOf, mainContentOf, microdataOf, type TokenRange, typesOf } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { groupBy, maxBy, meanOf, sumOf } from '../collections.js';
import type { Field } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { fillOf, samplesOf } from '../rules/summary.js';
import { learnValue } from '../rules/value-rules.js';
import { findRecords, findValues } from '../run/list.js';
import { findValue } from '../run/value.js';
import { type ParsedPage, type Region, regionOf, textsOf } from '../view/parsed-page.js';
import { spotOf } from '../view/spot.js';
import { lengthInLetters } from '../view/words.js';
import type { Found } from './found.js';
import { insertsOf } from './inserts.js';

/** A line of this many characters is prose. */
const PROSE_LINE = 100;
/** A document has this many such lines, and this share of its text in them. */
const DOCUMENT = { lines: 2, share: 0.5 };
/** The least F1, over the characters of a page's main content, of the element that is to stand for it. */
const LEAST_FIT = 0.7;
/** What holds on this share of the pages is the template's. */
const MOST = 0.8;
/** A list with this share of the body is its paragraphs. */
const PARAGRAPHS = 0.5;
/** The title, the author and the date may come before it, on the page and in the table. */
const HEAD_LINES = 3;
const LATEST_RANK = 3;
/** With more slots than this, the content is a record's, such as a book's with its reviews. */
const MAX_SLOTS = 7;

interface Holder {
  readonly region: Region;
  /** The tags from the root to it. */
  readonly path: string;
  readonly fit: number;
  /** The texts of the page's main content. */
  readonly content: ReadonlySet<number>;
}

const lengthOf = ({ tokens }: ParsedPage, texts: readonly number[]) =>
  sumOf(texts, (at) => lengthInLetters(tokens.text(at)));

const linesOf = (page: ParsedPage, texts: readonly number[]) => [
  ...groupBy(texts, (at) => page.lineStart(at)).values(),
];

function isProse(page: ParsedPage, texts: readonly number[]): boolean {
  const long = linesOf(page, texts).filter((line) => lengthOf(page, line) >= PROSE_LINE);
  // A preformatted text has its lines inside.
  const isPreformatted = long.some(([at]) => page.ancestors(at).some((up) => page.tokens.name(up) === 'pre'));
  const share = lengthOf(page, long.flat()) / lengthOf(page, texts);
  return (long.length >= DOCUMENT.lines || isPreformatted) && share >= DOCUMENT.share;
}

/** The elements around the middle of a page's content, innermost first. */
function holdersOf(page: ParsedPage, ranges: readonly TokenRange[]): Holder[] {
  const lines = linesOf(
    page,
    ranges.flatMap(({ from, to }) => between(page.texts, from, to + 1)),
  );
  const start = lines.findIndex((line, nth) => nth === HEAD_LINES || lengthOf(page, line) >= PROSE_LINE);
  const content = lines.slice(Math.max(0, start)).flat();
  if (!content.length) return [];
  const [total, all] = [lengthOf(page, content), new Set(lines.flat())];
  const around = page.ancestors(content[content.length >> 1]);
  return around.map((at, nth) => {
    const region = regionOf(page, at);
    const held = lengthOf(page, between(content, region.from, region.to));
    const path = around.slice(nth).map((up) => page.tokens.name(up));
    return { region, path: path.join(), fit: (2 * held) / (total + lengthOf(page, textsOf(region))), content: all };
  });
}

/** The element of the template that is most like each page's main content. */
function contentHoldersOf(sample: Sample): Holder[] {
  const pages = sample.regions.map(({ page }) => page);
  const template = contentTemplateOf(pages.map(({ tokens }) => tokens));
  const holders = pages.flatMap((page) => holdersOf(page, mainContentOf(page.tokens, template).ranges));
  return maxBy([...groupBy(holders, ({ path }) => path).values()], (same) => sumOf(same, ({ fit }) => fit)) ?? [];
}

function bodyIn(sample: Sample, holders: readonly Holder[]): Found {
  const examples = holders.map(({ region }) => ({ region: region.page.whole, spots: [spotOf(region) ?? []].flat() }));
  // On a short page a line may be all of the content, and elsewhere it is not.
  const rules = learnValue(sample, { examples, lacking: [], certain: true }).rules.filter(({ extent }) => !extent);
  const values = sample.regions.map((region) => findValue({ rules }, region).found);
  const found = values.filter((value) => value !== null);
  const texts = found.map(({ text }) => text);
  const fill = fillOf(found.length, sample.regions.length);
  const without = insertsOf(holders);
  return {
    field: {
      name: 'body',
      type: 'value',
      fill,
      blocks: true,
      ...(without.length > 0 && { without }),
      samples: samplesOf(texts),
      rules,
    },
    folded: values.map((value) => fold(value?.text ?? '')),
    places: found.map(({ at }) => at),
  };
}

/** If the pages are documents. */
function bodyOf(sample: Sample): Found | undefined {
  const { length } = sample.regions;
  const fitting = contentHoldersOf(sample).filter(({ fit }) => fit >= LEAST_FIT);
  if (2 * fitting.filter(({ region }) => isProse(region.page, textsOf(region))).length < length) return undefined;
  const body = bodyIn(sample, fitting);
  const found = body.places.length;
  return found >= MOST * length && new Set(body.folded.filter(Boolean)).size >= MOST * found ? body : undefined;
}

/** The main content of any pages, with how well one element stands for it. */
export function bodyFieldOf(sample: Sample): { field: Field; confidence: number } | undefined {
  const holders = contentHoldersOf(sample);
  const body = holders.length > 0 ? bodyIn(sample, holders) : undefined;
  return body?.places.length ? { field: body.field, confidence: meanOf(holders, ({ fit }) => fit) } : undefined;
}

/** Whether each record has a line that leads to a page of its own, as on a blog's front page. */
function isListing({ field }: Found, sample: Sample): boolean {
  const leadsAway = (item: Region) => {
    const { page, from } = item;
    const isLink = (at: number) =>
      page.ancestors(at, from).some((up) => /^[^#]/.test(page.tokens.attribute(up, 'href') ?? ''));
    // A link with no text lies over the whole record.
    const isCover = (at: number) => page.textCount(at) === 0 && /^[^#]/.test(page.tokens.attribute(at, 'href') ?? '');
    const links = between(page.index.withSymbol('a'), from, item.to);
    return linesOf(page, textsOf(item)).some((line) => line.every(isLink)) || links.some(isCover);
  };
  const records = field.type === 'records' ? sample.regions.flatMap((region) => piecesOf(field, region)) : [];
  return records.length > 0 && meanOf(records, leadsAway) >= MOST;
}

/** Where a field stands on a page: its value, or each of its items. */
function piecesOf(field: Field, region: Region): readonly Region[] {
  if (field.type === 'group') return [];
  if (field.type === 'records') return findRecords(field.rules, region).found ?? [];
  const { found } = field.type === 'value' ? findValue(field, region) : findValues(field, region);
  return [found ?? []].flat().map(({ at }) => at);
}

/** A field is outside the body, all of it, a slot of the template in it, or a piece that its author happened to write. */
type Relation = 'outside' | 'whole' | 'slot' | 'piece';

function relationOf({ field, labelled, isCalled, folded }: Found, body: Found): Relation {
  // A page's metadata describes it by its first words.
  const opens = (value: string, nth: number) =>
    value.length >= PROSE_LINE / 2 && body.folded[nth].startsWith(value.slice(0, PROSE_LINE / 2));
  const isOpening = field.type === 'value' && meanOf([...folded.keys()], (nth) => opens(folded[nth], nth)) >= MOST;
  const sizeOf = (region: Region) => lengthOf(region.page, textsOf(region));
  const stands = body.places.flatMap((whole) => {
    const pieces = piecesOf(field, whole.page.whole);
    if (!pieces.length) return [];
    const span = { ...pieces[0], to: (pieces.at(-1) as Region).to };
    const isInside = span.page === whole.page && whole.from <= span.from && span.from < whole.to;
    const size = sumOf(pieces, sizeOf);
    const isParagraph = span.page.tokens.name(span.from) === 'p';
    return { isInside, isParagraph, size, share: size / sizeOf(whole), isList: size >= MOST * sizeOf(span) };
  });
  if (!stands.length || meanOf(stands, ({ isInside }) => isInside) < MOST) return isOpening ? 'piece' : 'outside';
  const share = meanOf(stands, (each) => each.share);
  if (share >= MOST) return 'whole';
  if (field.type === 'value' && field.blocks && !isCalled && !labelled) return 'piece';
  // A text may speak of a time or a size now and then.
  if (isCalled && (labelled || field.fill >= PARAGRAPHS)) return 'slot';
  const areParagraphs = meanOf(stands, ({ isParagraph }) => isParagraph) >= MOST;
  const isShort = meanOf(stands, ({ size }) => size) < PROSE_LINE;
  // Its paragraphs, the first of them, or its sections.
  if (field.type === 'records' ? share >= PARAGRAPHS : areParagraphs && !labelled && (!isShort || share >= PARAGRAPHS))
    return 'piece';
  const isSlot = field.type === 'value' || meanOf(stands, ({ isList }) => isList) >= MOST;
  return (field.fill >= MOST && isSlot) || (labelled && isShort) ? 'slot' : 'piece';
}

const declaresArticle = ({ page: { tokens } }: Region) =>
  [...jsonLdOf(tokens), ...microdataOf(tokens)].flatMap(typesOf).some((type) => /Article$|^BlogPosting$/.test(type));

const isPrice = (field: Field) => field.type === 'value' && /price/.test(field.name) && field.fill >= MOST;

/** A page with a price is an offer, and one whose content is a list of things with prices is a catalogue. */
const sells = ({ field }: Found, relation: Relation) =>
  isPrice(field) ||
  (field.type === 'records' && /^(whole|piece)$/.test(relation) && field.fill >= MOST && field.fields.some(isPrice));

/** The fields with `body` in place of its pieces, if the pages are documents. */
export function withBody(sample: Sample, ranked: readonly Found[], keepsPieces: boolean): readonly Found[] {
  const mayBeDocuments = sample.regions.length > 1 && sample.regions[0].page.tokens.syntax === 'html';
  const body = mayBeDocuments && ranked.length && !isListing(ranked[0], sample) ? bodyOf(sample) : undefined;
  if (!body) return ranked;
  const relations = ranked.map((found) => relationOf(found, body));
  const isArticle = meanOf(sample.regions, declaresArticle) >= MOST;
  if (!isArticle && relations.filter((relation) => relation === 'slot').length > MAX_SLOTS) return ranked;
  // Its features, options or items are no pieces of a text.
  if (ranked.some((found, nth) => sells(found, relations[nth]))) return ranked;
  // A job or a film has a word of its own for its text.
  if (!isArticle && ranked.some((found, nth) => relations[nth] === 'whole' && found.isDescription)) return ranked;
  const kept = ranked.filter((_, nth) => keepsPieces || (relations[nth] !== 'whole' && relations[nth] !== 'piece'));
  const isList = ({ field }: Found) => field.type === 'records';
  return kept.toSpliced(Math.min(LATEST_RANK, kept.filter((found) => !isList(found)).length), 0, body);
}
