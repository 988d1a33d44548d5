// What is no data on any site, so that no model needs to weigh it.
import { isHiddenAddress, looksLikeLabel, regionKindAt, trailOf, unseenNoteAround } from '@ternary/page';
import { countBetween } from '@ternary/page/internal';
import { kindsNamed } from '@ternary/schemas';
import { wordsOf } from '@ternary/tokenizer';
import { meanOf } from '../collections.js';
import { captionOf, labelOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { labelStem, labelStemAt } from '../view/labels.js';
import { exposureOf, isInHead } from '../view/prominence.js';
import { holdersOf, spotOf } from '../view/spot.js';
import { isTerm } from './attributes.js';
import type { Cell } from './candidate.js';
import { isInRows, isLabelled, isUnderHeader } from './evidence.js';
import { pageSignOf } from './signs.js';

/** JSON and Base64. */
const FOR_PROGRAMS = /^\[?\{"|^[\w+/=]{120}/;
const FOR_MACHINES = /^(al|fb|twitter):|^og:(image|video|audio|locale):/;
const DESCRIPTIVE_NAME = /^(description|author|citation_\w+|(dc|dcterms|og|article|product)[.:].*)$/i;
const NEIGHBOUR = /(^|[a-z][-_]+)(prev|previous|next|older|newer)([-_](link|page|post))?$/;
const NEIGHBOUR_TEXT = /^\P{L}*(prev|previous|next|older|newer)( pages?| posts?)?\P{L}*$/iu;
const NEIGHBOUR_LABEL = /^(prev|previous|next|older|newer)\b.{0,20}:$/i;
/** What is the same on this many pages is the site's own, such as its name, unless a label says otherwise. */
const MANY_PAGES = 6;
const ITEMS_READ = 3;

/** Whether something in a page's head describes its subject, and is not for a crawler, an app or an analytics script. */
function isDescriptive({ region: { page }, spot, texts: [text] }: Cell): boolean {
  const { tokens } = page;
  if (!spot.attribute) return true;
  const property = tokens.attribute(spot.first, 'property') ?? tokens.attribute(spot.first, 'itemprop');
  const key = property ?? tokens.attribute(spot.first, 'name') ?? '';
  const repeated = page.index.positions({ attributes: [[property ? 'property' : 'name', key]] })[0] < spot.first;
  return !repeated && !/^[{[]/.test(text) && (property ? !FOR_MACHINES.test(key) : DESCRIPTIVE_NAME.test(key));
}

function isLabel(sample: Sample, cell: Cell): boolean {
  if (isUnderHeader(cell) || trailOf(cell.region.page.tokens).at(-1) === cell.spot.first) return false;
  const {
    region: { page },
    spot,
    texts: [text],
  } = cell;
  const opensChoice = page.index.seek([{ name: 'select' }], spot.last, page.textAfter(spot.last), false) >= 0;
  if (opensChoice && !spot.attribute && !/\d/.test(text) && sample.sharing(page, spot.first) > 0) return true;
  if (spot.attribute || spot.first < spot.last) return false;
  if (!looksLikeLabel(page, spot.first)) return captionOf(sample, page, page.textBefore(spot.first)) === spot.first;
  return sample.sharing(page, spot.first) > 0 || /[:：]$/.test(text) || sample.regions.length === 1;
}

/** Whether it is a link to the page before or after, or to a place on its own page. */
function leadsOn({ region: { page }, spot }: Cell): boolean {
  const { tokens } = page;
  const around = [spot.first, ...page.ancestors(spot.first)].filter((at) => !page.isText(at));
  const nth = around.findIndex((at) => tokens.name(at) === 'a');
  if (nth < 0) return false;
  if (spot.attribute === 'href' && tokens.attribute(spot.first, 'href')?.startsWith('#')) return true;
  const isContents =
    regionKindAt(tokens, spot.first) === 'navigation' ||
    around.some((at) => tokens.classes(at).some((name) => /(^|[-_])toc($|[-_])/.test(name)));
  if (isContents && /^#[^!]/.test(tokens.attribute(around[nth], 'href') ?? '')) return true;
  const namesOf = (at: number) => [...tokens.classes(at), tokens.attribute(at, 'id'), tokens.attribute(at, 'rel')];
  if (NEIGHBOUR_TEXT.test(tokens.text(spot.first))) return true;
  if (NEIGHBOUR_LABEL.test(tokens.text(Math.max(0, page.textBefore(spot.first))))) return true;
  return around.slice(nth, nth + 2).some((at) => namesOf(at).some((name) => NEIGHBOUR.test(name ?? '')));
}

/** One of several choices, and not the one that is made. */
function isChoice({ region: { page }, spot }: Cell): boolean {
  const option = page.tokens.parents[spot.first];
  return (
    option >= 0 && page.tokens.name(option) === 'option' && page.tokens.attribute(option, 'selected') === undefined
  );
}

/** A value that never varied is data only if something says what it is: a label, its markup, or its kind. */
function isSaidToBeData(sample: Sample, cells: readonly Cell[], hasKind: boolean): boolean {
  const [{ region, spot, texts }] = cells;
  const { page } = region;
  if (page.tokens.syntax === 'xml') return !spot.attribute && (page.isXmlDocument || cells.length < MANY_PAGES);
  if (isInHead(page, spot.first) || exposureOf(page, spot.first) < 1) return false;
  if (page.ancestors(spot.first).some((up) => /^(label|button)$/.test(page.tokens.name(up)))) return false;
  if (isLabelled(sample, region, spot) || isHiddenAddress(texts[0])) return true;
  const isMarked =
    isTerm(page, spot.first) || holdersOf(region, spot).some((at) => page.tokens.attribute(at, 'itemprop'));
  return !sample.ofRecords && (cells.length === 1 || ((isMarked || hasKind) && cells.length < MANY_PAGES));
}

/** Whether one region has the value of a label that another has elsewhere: a missing row has moved the later ones up. */
function isShifted(sample: Sample, cells: readonly Cell[], hasKind: boolean): boolean {
  const labelled = cells.flatMap(({ region, spot }) => {
    const at = isLabelled(sample, region, spot) ? labelOf(sample, region, spot) : -1;
    // A kind is believed against what only stands where a label would, as the weekday before a date does.
    if (at < 0 || (hasKind && !looksLikeLabel(region.page, at))) return [];
    return { region, stem: labelStemAt(region.page, at), text: region.page.tokens.text(at) };
  });
  const [first] = labelled;
  const has = ({ region: { page, from, to } }: typeof first, text: string) =>
    countBetween(page.index.positions({ text }), from, to) > 0;
  return labelled.some((each) => each.stem !== first.stem && (has(first, each.text) || has(each, first.text)));
}

/** Whether it stands in a block of properties under labels that have nothing to do with each other, as a town's first row and a person's do. */
function mixesProperties(sample: Sample, cells: readonly Cell[]): boolean {
  const labels = cells.flatMap(({ region, spot }) => {
    const at = sample.ofRecords ? -1 : labelOf(sample, region, spot);
    const isProperty = at >= 0 && looksLikeLabel(region.page, at) && isInRows(region.page, at, spot.first);
    return isProperty && sample.sharing(region.page, at) > 0 ? labelStemAt(region.page, at) : [];
  });
  const [first, ...others] = new Set(labels);
  const areAkin = (one: string, other: string) =>
    wordsOf(one).some((word) => wordsOf(other).includes(word)) ||
    kindsNamed(one).some((kind) => kindsNamed(other).includes(kind));
  return others.some((other) => !areAkin(first, other));
}

/** Whether its first or last texts stand under different icons or headers, and so are several fields'. */
function mixesSigns(sample: Sample, cells: readonly Cell[]): boolean {
  const signs = cells.flatMap(({ region: { page }, spot: { first, last } }) =>
    [first, last].flatMap((at) => pageSignOf(sample, page, at) ?? []),
  );
  return new Set(signs).size > 1;
}

/** Whether it is all the text of a cell under a header. That is no chance alignment, even in a single row. */
function fillsCell(cell: Cell): boolean {
  const { page } = cell.region;
  const holder = page.ancestors(cell.spot.first).find((up) => /^t[dh]$/.test(page.tokens.name(up)));
  return !cell.spot.attribute && holder !== undefined && page.textCount(holder) === 1 && isUnderHeader(cell);
}

export function mayBeData(sample: Sample, cells: readonly Cell[], hasKind = false): boolean {
  const mostly = (holds: (cell: Cell) => boolean) => meanOf(cells, holds) > 0.5;
  const texts = [...new Set(cells.map(({ texts }) => texts.join()))];
  const [{ region, spot }] = cells;
  return !(
    (cells.length < (sample.regions.length > 5 ? 2 : 1) && !fillsCell(cells[0])) ||
    (texts.length === 1 && !isSaidToBeData(sample, cells, hasKind)) ||
    (isInHead(region.page, spot.first) && !mostly(isDescriptive)) ||
    mostly((cell) => isLabel(sample, cell) || FOR_PROGRAMS.test(cell.texts[0])) ||
    mostly((cell) => isChoice(cell) || (!sample.ofRecords && leadsOn(cell))) ||
    mostly(({ region, spot }) => !spot.attribute && unseenNoteAround(region.page, spot.first) >= 0) ||
    // Where a sign stands in one region and its number in another, they were aligned by chance.
    (new Set(texts.map((text) => /^\p{Sc}$/u.test(text))).size > 1 && texts.some((text) => /\d/.test(text))) ||
    // `vote` and `votes` are the unit of the number beside them.
    (texts.length === 2 && new Set(texts.map(labelStem)).size === 1) ||
    mixesSigns(sample, cells) ||
    (!hasKind && mixesProperties(sample, cells)) ||
    isShifted(sample, cells, hasKind)
  );
}

/** The same for a list that is not the page's main one. Its first items speak for it. */
export function mayBeList(sample: Sample, cells: readonly Cell[], areRecords: boolean): boolean {
  const items = cells.flatMap(({ region, texts, items = [] }) =>
    items.slice(0, ITEMS_READ).flatMap((item, nth) => {
      const spot = spotOf(item);
      return spot ? { region, spot, texts: [texts[nth]] } : [];
    }),
  );
  if (!sample.ofRecords && meanOf(items, leadsOn) > 0.5) return false;
  return areRecords || !(mixesProperties(sample, cells) || items.every((item) => isLabel(sample, item)));
}
