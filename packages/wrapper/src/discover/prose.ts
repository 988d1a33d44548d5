// Markup inside a value, such as a highlighted word or a link in a sentence, must not cut it into columns.
import { isBlock } from '@ternary/tokenizer';
import { countOf, maxBy, meanOf } from '../collections.js';
import { looksLikeLabel } from '../page/labels.js';
import type { ParsedPage, Region } from '../page/parsed-page.js';
import { between } from '../page/sorted.js';
import type { Sample } from '../rules/sample.js';
import { holdersOf, type Spot, spotText } from '../rules/spot.js';
import type { Column } from './column.js';

const FORMATTING = new Set('b strong i em u s mark sub sup code kbd var q abbr wbr'.split(' '));
/** An amount set in pieces, such as `$ 24 95`, is no longer than this. */
const MAX_AMOUNT_LENGTH = 14;
const MAX_LINE_OF_VALUES = 110;
/** When this share of the regions have the same markup in a value, that markup is the template's. */
const SAME_MARKUP = 0.9;

/** Whether an element runs on in its parent's text. */
function runsOn(page: ParsedPage, at: number): boolean {
  const { tokens } = page;
  if (tokens.syntax === 'html' && isBlock(tokens.name(at))) return false;
  if (FORMATTING.has(tokens.name(at)) && !tokens.classes(at).length) return true;
  const [before, after] = [at - 1, tokens.ends[at] + 1];
  if (
    [before, after].some((next) => next >= 0 && next < tokens.length && page.isText(next) && page.textsIn(next).length)
  )
    return true;
  const texts = page.textsIn(tokens.parents[at]);
  if (texts.length > 4) return false;
  const whole = texts.map((text) => tokens.text(text)).join('');
  return (
    whole.length <= MAX_AMOUNT_LENGTH &&
    /\d/.test(whole) &&
    !/\p{L}{4}/u.test(whole) &&
    (whole.match(/\p{Sc}/gu) ?? []).length === 1
  );
}

/** The run of text that a text belongs to: within its element, between blocks, and after any label. */
export function runAround(sample: Sample, region: Region, at: number): Spot {
  const { page } = region;
  const { tokens } = page;
  let root = Math.max(region.from, tokens.parents[at]);
  while (root > region.from && runsOn(page, root)) root = tokens.parents[root];
  const texts = between(page.texts, root, Math.min(tokens.ends[root] + 1, region.to));
  const isLabel = (text: number) =>
    looksLikeLabel(page, text) && (sample.regions.length === 1 || sample.sharing(page, text) > 0);
  const labelled = texts.some(isLabel);
  const divided = (before: number, after: number) =>
    isLabel(before) ||
    isLabel(after) ||
    between(page.breaks, before, after).some((tag) =>
      tokens.syntax === 'xml'
        ? !runsOn(page, Math.min(tag, tokens.parents[before]))
        : labelled || tokens.name(tag) !== 'br',
    );
  let first = texts.indexOf(at);
  if (first < 0) return { first: at, last: at };
  let last = first;
  while (first > 0 && !divided(texts[first - 1], texts[first])) first--;
  while (last + 1 < texts.length && !divided(texts[last], texts[last + 1])) last++;
  return { first: texts[first], last: texts[last] };
}

/** Whether a run is long enough to be a sentence, whose marked words are no values of their own. */
export function isProse(page: ParsedPage, run: Spot): boolean {
  return spotText(page, run).length > MAX_LINE_OF_VALUES;
}

function markupOf(page: ParsedPage, { first, last }: Spot): string {
  return between(page.texts, first, last + 1)
    .map((at) => page.tokens.name(page.tokens.parents[at]))
    .join();
}

/** A column as a whole run where the markup in the run varies; as a piece and as the run where it is the template's. */
export function wholeValues(sample: Sample, column: Column): Column[] {
  const entries = [...column];
  if (entries.some(([, spot]) => spot.attribute)) return [column];
  const runs = entries.map(([region, spot]) => [region, runAround(sample, region, spot.first)] as const);
  if (runs.every(([, run]) => run.first === run.last)) return [column];

  const [, same = 0] = maxBy(countOf(runs.map(([{ page }, run]) => markupOf(page, run))), ([, count]) => count) ?? [];
  const regular = same >= SAME_MARKUP * runs.length && runs.length > 1;
  const ownElement = ([region, spot]: readonly [Region, Spot]) =>
    holdersOf(region, spot).some(
      (at) => region.page.tokens.classes(at).length || region.page.tokens.attribute(at, 'itemprop'),
    );
  const prose = meanOf(runs, ([{ page }, run]) => isProse(page, run)) > 0.5;
  const standsAlone = prose ? regular && runs.length >= 4 : regular || meanOf(entries, ownElement) >= SAME_MARKUP;
  return standsAlone ? [column, new Map(runs)] : [new Map(runs)];
}
