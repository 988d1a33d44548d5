// What the pages of a template tell together: which element holds their content, and which are only its frame.
import { isBlock, type Tokens } from '@ternary/tokenizer';
import type { Block } from './blocks.js';
import { type Box, type Layout, layoutOf, summer } from './layout.js';
import { headingLevelOf } from './model/surroundings.js';
import { allowancesOf } from './outgrown.js';
import { choiceOf, inStructure } from './selection.js';
import { type ContentTemplate, inFrame, keptByTemplate, Standing, standingsOf } from './template-choice.js';
import { turnsOf } from './usual.js';

/** Fewer pages than this may share a text by chance. */
const LEAST_TEMPLATE_PAGES = 3;
/** All are shares: of the sample's pages, or of an element's words in the mean over those pages. */
const SHARES = {
  /** A text on more of the pages is the template's, and so is an element. */
  common: 0.6,
  /** An element with this much of the template's text is frame, whatever the model thinks. */
  fixed: 0.9,
  /** One of which the model keeps less is frame if it has this much of that text or of links, or is named so. */
  doubted: 0.25,
  /** The holder has this much of the content, and the model keeps this much of the holder. */
  held: 0.9,
  pure: 0.75,
};

interface Judged {
  readonly layout: Layout;
  readonly kept: Uint8Array;
  readonly standings: Uint8Array;
}

function judged(layout: Layout): Judged {
  const standings = standingsOf(layout);
  const { kept } = choiceOf(layout);
  return { layout, standings, kept: kept.map((isKept, nth) => (standings[nth] === Standing.Navigation ? 0 : isKept)) };
}

const isLink = ({ linked, text }: Block): boolean => 2 * linked >= text.length;

/** Each path that is on most pages, with its boxes on each of those. */
function commonPaths(sample: readonly Judged[]): Map<number, Map<number, Box[]>> {
  const paths = new Map<number, Map<number, Box[]>>();
  for (const [page, { layout }] of sample.entries()) {
    for (const box of layout.boxes) {
      const pages = paths.get(box.path) ?? new Map<number, Box[]>();
      paths.set(box.path, pages);
      if (!pages.get(page)?.push(box)) pages.set(page, [box]);
    }
  }
  return new Map([...paths].filter(([, { size }]) => size > SHARES.common * sample.length));
}

/** Gives the mean over pages of the share that `isCounted` has among the words of the boxes, or of the whole page. */
function shareMeter(
  sample: readonly Judged[],
  isCounted: (page: number, nth: number) => unknown,
  isAmong: typeof isCounted = () => true,
) {
  const summers = (passes: typeof isCounted) =>
    sample.map(({ layout: { wordCounts } }, page) =>
      summer(wordCounts.length, (nth) => (passes(page, nth) ? wordCounts[nth] : 0)),
    );
  const [counted, among] = [summers((page, nth) => isAmong(page, nth) && isCounted(page, nth)), summers(isAmong)];
  return (pages: ReadonlyMap<number, readonly Box[]>, of: 'boxes' | 'page' = 'boxes'): number => {
    const shares = [...pages].flatMap(([page, boxes]) => {
      const sumOf = (sum: (typeof among)[0]) => boxes.reduce((total, { first, end }) => total + sum(first, end), 0);
      const whole = of === 'page' ? among[page](0, Number.POSITIVE_INFINITY) : sumOf(among[page]);
      return whole > 0 ? sumOf(counted[page]) / whole : [];
    });
    return shares.reduce((sum, share) => sum + share, 0) / (shares.length || 1);
  };
}

function frameOf(sample: readonly Judged[], paths: ReturnType<typeof commonPaths>): number[] {
  const counts = new Map<string, number>();
  for (const { layout } of sample)
    for (const text of new Set(layout.blocks.map((block) => block.text))) counts.set(text, (counts.get(text) ?? 0) + 1);
  const blockAt = (page: number, nth: number) => sample[page].layout.blocks[nth];
  const isFixed = (page: number, nth: number) =>
    (counts.get(blockAt(page, nth).text) ?? 0) > SHARES.common * sample.length;
  const fixed = shareMeter(sample, isFixed);
  const kept = shareMeter(sample, (page, nth) => sample[page].kept[nth]);
  const suspect = shareMeter(
    sample,
    (page, nth) => isFixed(page, nth) || isLink(blockAt(page, nth)) || sample[page].standings[nth] !== Standing.Own,
  );
  const structured = sample.map(({ layout }) => inStructure(layout));
  // A heading, a term or a cell is the same on every page, and says what the text beside it is.
  const isLabel = (page: number, { first, end, tag, parent }: Box) =>
    /^(dt|t[dhr]|thead)$/.test(tag) ||
    (structured[page][first] && structured[page][parent?.first ?? first] && tag !== 'table' && end - first === 1) ||
    (end - first === 1 && headingLevelOf(sample[page].layout.boxOf[first]) > 0);
  const holdsContent = shareMeter(
    sample,
    () => true,
    (page, nth) => sample[page].kept[nth] && !isFixed(page, nth),
  );
  // A line that is one link may be among the content's paragraphs, and is judged with them.
  const isInline = (pages: Map<number, Box[]>) => [...pages.values()].some(([{ tag }]) => !isBlock(tag));
  const isFrame = (pages: Map<number, Box[]>) =>
    ![...pages].some(([page, boxes]) => boxes.every((box) => isLabel(page, box))) &&
    holdsContent(pages, 'page') < SHARES.doubted &&
    (fixed(pages) >= SHARES.fixed ||
      (!isInline(pages) && kept(pages) < SHARES.doubted && suspect(pages) >= SHARES.doubted));
  return [...paths].filter(([, pages]) => isFrame(pages)).map(([path]) => path);
}

/** Learns from a sample of one template's pages, or of one site's. Two dozen are plenty. */
export function contentTemplateOf(pages: Iterable<Tokens>): ContentTemplate {
  const all = [...pages];
  if (all.length < LEAST_TEMPLATE_PAGES) return { frame: [] };
  // A page that has two addresses shares all of its text with itself.
  const layouts = new Map(
    all.map((tokens) => layoutOf(tokens)).map((layout) => [layout.blocks.map(({ text }) => text).join(), layout]),
  );
  if (layouts.size < LEAST_TEMPLATE_PAGES) return { frame: [] };
  const sample = [...layouts.values()].map(judged);
  const paths = commonPaths(sample);
  const frame = frameOf(sample, paths);
  const distinct = sample.map(({ layout }) => layout.tokens);
  const allowances = allowancesOf(distinct, frame);
  const framed = sample.map(({ layout }) => inFrame(layout, { frame, allowances }));
  const isKept = (page: number, nth: number) => sample[page].kept[nth] === 1 && !framed[page](nth);
  const held = shareMeter(sample, () => true, isKept);
  const pure = shareMeter(
    sample,
    isKept,
    (page, nth) => !framed[page](nth) && sample[page].standings[nth] === Standing.Own,
  );
  // Paths are in the order met, so of those that are around the content the innermost is last.
  const holder = [...paths].findLast(
    ([, own]) => [...own.values()].every(({ length }) => length === 1) && held(own, 'page') >= SHARES.held,
  );
  const template = { frame, allowances, holder: holder && pure(holder[1]) >= SHARES.pure ? holder[0] : undefined };
  // Pages with no frame in common say nothing of the next.
  if (frame.length === 0) return template;
  const chosen = sample.map(({ layout, kept }) => ({ layout, kept: keptByTemplate(layout, kept, template) }));
  const { into, outOf } = turnsOf(chosen);
  return { ...template, turns: [...into, ...outOf], allowances: allowancesOf(distinct, [...frame, ...outOf]) };
}
