// How much a person would want a column. Every factor is a multiplier, 1 being an ordinary value in the content.
import { countOf, meanOf } from '../collections.js';
import { looksLikeLabel } from '../page/labels.js';
import type { Region } from '../page/parsed-page.js';
import { fold } from '../page/words.js';
import type { Sample } from '../rules/sample.js';
import { holdersOf, type Spot, spotText } from '../rules/spot.js';
import { ownTests } from '../rules/tests.js';
import type { Column } from './column.js';
import { exposureOf, nearness, outlineOf } from './prominence.js';

const FACTOR = {
  headline: 4,
  /** The page's title repeats what the page is about. */
  inTitle: 1.6,
  labelled: 1.8,
  /** After a text of the template that is not written as a label. */
  introduced: 1.2,
  semantic: 1.6,
  named: 1.2,
  money: 1.6,
  /** Links mostly lead to other things than the page's own. */
  linkText: 0.7,
  /** Metadata mostly repeats the content, which reads better. */
  inHead: 0.45,
  link: 0.12,
  image: 0.3,
  /** A record is nearly always about what it links to and shows. */
  attributeOfRecord: 0.6,
  /** The same on every sample page, but labelled as a value: the next page may differ. */
  constant: 0.15,
  /** Its values also stand on the pages where it has others: they are the template's texts, out of line. */
  shifted: 0.15,
};

/** Whether a value stands under a label that is written as one. */
export function isLabelled(sample: Sample, region: Region, spot: Spot): boolean {
  const label = spot.attribute ? -1 : sample.labelBefore(region, spot.first);
  return label >= 0 && looksLikeLabel(region.page, label);
}

function appeal(sample: Sample, region: Region, spot: Spot, text: string): number {
  const { page } = region;
  const { tokens } = page;
  const { title, headline } = outlineOf(page);
  const inRecord = region.from > 0;
  const around = page.ancestors(spot.first, region.from).map((up) => tokens.name(up));
  const holders = spot.attribute ? [spot.first] : holdersOf(region, spot);
  const strength = Math.max(0, ...holders.map((at) => ownTests(page, at)[0].strength));
  const semantic = holders.some((at) => tokens.attribute(at, 'itemprop'));
  const labelled = isLabelled(sample, region, spot);

  let factor = semantic ? FACTOR.semantic : strength >= 0.75 ? FACTOR.named : 1;
  if (labelled) factor *= FACTOR.labelled;
  else if (!spot.attribute && sample.labelBefore(region, spot.first) >= 0) factor *= FACTOR.introduced;
  if (text.length < 30 && /\p{Sc}\s?\d|\d\s?\p{Sc}/u.test(text)) factor *= FACTOR.money;
  if (inRecord) {
    if (spot.attribute) return factor * FACTOR.attributeOfRecord;
    const heading = around.some((name) => /^h\d$/.test(name));
    return (
      factor *
      (heading ? FACTOR.headline : 1) *
      Math.min(1, exposureOf(page, spot.first) / exposureOf(page, region.from))
    );
  }
  if (around.includes('head')) return factor * FACTOR.inHead;
  factor *= exposureOf(page, spot.first) * (0.2 + 0.8 * nearness(page, spot.first));
  if (spot.attribute === 'href') return factor * FACTOR.link;
  if (spot.attribute === 'src') return factor * FACTOR.image;
  if (spot.first <= headline && headline <= spot.last) return factor * FACTOR.headline;
  if (fold(text).length > 3 && title.includes(fold(text))) return factor * FACTOR.inTitle;
  return around.includes('a') && !labelled ? factor * FACTOR.linkText : factor;
}

/** 0 for what is no data at all: the template's own text, and labels. */
export function usefulnessOf(sample: Sample, column: Column): number {
  const cells = [...column]
    .map(([region, spot]) => ({ region, spot, text: spotText(region.page, spot) }))
    .filter(({ text }) => text);
  if (!cells.length) return 0;
  const isLabel = ({ region, spot }: (typeof cells)[number]) =>
    !spot.attribute &&
    spot.first === spot.last &&
    looksLikeLabel(region.page, spot.first) &&
    (sample.sharing(region.page, spot.first) > 0 ||
      /[:：]$/.test(region.page.tokens.text(spot.first)) ||
      sample.regions.length === 1);
  if (meanOf(cells, isLabel) > 0.5) return 0;

  const distinct = new Set(cells.map(({ text }) => fold(text) || text)).size;
  const labelled = meanOf(cells, ({ region, spot }) => isLabelled(sample, region, spot)) > 0.5;
  if (distinct === 1 && !labelled) return 0;
  const variety = distinct > 1 ? 0.55 + (0.45 * distinct) / cells.length : cells.length > 1 ? FACTOR.constant : 1;
  const fill = cells.length / sample.regions.length;
  if (cells.length === 1 && sample.regions.length > 2) return 0;
  const counts = countOf(cells.map(({ text }) => text));
  const elsewhere = meanOf(cells, ({ region, spot, text }) =>
    spot.attribute || spot.first < spot.last
      ? 0
      : sample.sharing(region.page, spot.first) - ((counts.get(text) as number) - 1) / (sample.regions.length - 1),
  );
  const own = elsewhere > 0.4 && !labelled ? FACTOR.shifted : 1;
  return (
    fill ** (labelled ? 0.7 : 1.5) *
    variety *
    own *
    meanOf(cells, ({ region, spot, text }) => appeal(sample, region, spot, text))
  );
}
