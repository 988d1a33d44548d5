// What the first trees know of a block: its text, its markup, its company and its page.
import { isBoilerplate, regionKindAt } from '../../regions.js';
import { type Box, type Layout, summer } from '../layout.js';
import { declaredFeatures } from './declared.js';
import type { Hints } from './lexicon.js';
import { groupSums, headingLevelOf, type Surroundings } from './surroundings.js';
import { type Features, logistic } from './trees.js';

const SENTENCE_END = /[.!?。！？]["'”’)\]]?$/;
const PRICE = /[$€£¥₹] ?\d|\d ?[€£]/;
/** A block of fewer words is a label or a fragment. */
const PROSE_WORDS = 12;

/** The elements that a block may be inside of, by any of these names. */
const INSIDE: Readonly<Record<string, readonly string[]>> = {
  main: ['<main>', 'main'],
  article: ['<article>'],
  nav: ['<nav>', 'nav', 'navigation', 'menu', 'breadcrumb', 'breadcrumbs'],
  header: ['<header>', 'header'],
  footer: ['<footer>', 'footer'],
  aside: ['<aside>', 'sidebar'],
  form: ['<form>'],
  control: ['<button>', '<label>', 'btn', 'button'],
  item: ['<li>', '<dd>', '<dt>'],
  table: ['<table>'],
  code: ['<pre>', '<code>'],
  figure: ['<figure>', '<figcaption>', 'caption'],
  quote: ['<blockquote>', 'quote'],
  comments: ['comment', 'comments', 'reply', 'replies', 'review', 'reviews'],
  related: ['related', 'recommended', 'recommendations', 'similar'],
  dialog: ['<dialog>', 'dialog', 'modal', 'popup', 'cookie', 'consent', 'drawer'],
  card: ['card', 'tile', 'teaser'],
  product: ['product', 'products'],
  post: ['message', 'thread', 'topic', 'forum', 'postbit'],
  paragraph: ['<p>'],
};
const BITS = new Map(Object.values(INSIDE).flatMap((names, bit) => names.map((name) => [name, 1 << bit] as const)));

function countOf(text: string, isCounted: (code: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) count += +isCounted(text.charCodeAt(at));
  return count;
}

function titleWordsOf({ tokens }: Layout): Set<string> {
  for (let at = 0; at < tokens.length; at++)
    if (tokens.name(at) === 'title')
      return new Set(
        tokens
          .text(at + 1)
          .toLowerCase()
          .match(/[\p{L}\p{N}]{3,}/gu),
      );
  return new Set();
}

function textFeatures(layout: Layout): Features {
  const { blocks, wordCounts, openings, boxOf } = layout;
  const title = titleWordsOf(layout);
  const copies = new Map<string, { first: number; count: number }>();
  const copiesOf = blocks.map(({ text }, nth) => {
    const known = copies.get(text) ?? { first: nth, count: 0 };
    if (known.count++ === 0) copies.set(text, known);
    return known;
  });
  return {
    words: (nth) => wordCounts[nth],
    wordLength: (nth) => blocks[nth].text.length / wordCounts[nth],
    linked: (nth) => blocks[nth].linked / blocks[nth].text.length,
    links: (nth) => blocks[nth].links,
    bold: (nth) => blocks[nth].bold / blocks[nth].text.length,
    showing: (nth) => blocks[nth].showing,
    heading: (nth) => headingLevelOf(boxOf[nth]),
    endsSentence: (nth) => SENTENCE_END.test(blocks[nth].text.slice(-2)),
    isCut: (nth) => /(\.\.\.|…)\]?$/.test(blocks[nth].text.slice(-4)),
    digits: (nth) => countOf(blocks[nth].text, (code) => code >= 48 && code <= 57) / blocks[nth].text.length,
    capitals: (nth) => countOf(blocks[nth].text, (code) => code >= 65 && code <= 90) / wordCounts[nth],
    tagsAWord: (nth) => (blocks[nth].to - blocks[nth].from) / wordCounts[nth],
    gapBefore: (nth) => blocks[nth].from - (blocks[nth - 1]?.to ?? 0),
    gapAfter: (nth) => (blocks[nth + 1]?.from ?? layout.tokens.length) - blocks[nth].to,
    inTitle: (nth) => openings[nth].filter((word) => title.has(word)).length / (openings[nth].length || 1),
    copies: (nth) => copiesOf[nth].count,
    isCopy: (nth) => copiesOf[nth].first < nth,
  };
}

function markupFeatures({ tokens, boxes, boxOf, wordCounts }: Layout, hints: Hints, { words }: Surroundings): Features {
  const inside = new Int32Array(boxes.length);
  for (const { index, parent, names } of boxes) {
    inside[index] = parent ? inside[parent.index] : 0;
    for (const name of names) inside[index] |= BITS.get(name) ?? 0;
  }
  const features: Features = {
    inBoilerplate: (nth) => isBoilerplate(regionKindAt(tokens, boxOf[nth].element)),
    depth: (nth) => boxOf[nth].depth,
    ownNames: (nth) => hints.own[boxOf[nth].index],
    parentNames: (nth) => hints.own[(boxOf[nth].parent ?? boxOf[nth]).index],
    allNames: (nth) => hints.sum[boxOf[nth].index],
    worstNames: (nth) => hints.worst[boxOf[nth].index],
    bestNames: (nth) => hints.best[boxOf[nth].index],
  };
  for (const [bit, name] of Object.keys(INSIDE).entries()) {
    const isIn = (nth: number) => (inside[boxOf[nth].index] >> bit) & 1;
    features[`in_${name}`] = isIn;
    if (!/^(main|article|comments|card|product|post|code|paragraph)$/.test(name)) continue;
    const share = wordCounts.reduce((sum, count, nth) => sum + count * isIn(nth), 0) / words(0, boxOf.length);
    features[`page_${name}`] = () => share;
  }
  return features;
}

export function featuresOf(layout: Layout, surroundings: Surroundings, hints: Hints): Features {
  const { blocks, boxOf, wordCounts } = layout;
  const { around, underHeading, groupOf, words } = surroundings;
  const { length } = blocks;
  const linkedAt = (nth: number) => (wordCounts[nth] * blocks[nth].linked) / blocks[nth].text.length;
  const proseAt = (nth: number) => (wordCounts[nth] >= PROSE_WORDS ? wordCounts[nth] - linkedAt(nth) : 0);
  const hintAt = (nth: number) => hints.sum[boxOf[nth].index] + hints.text[nth];
  const [linked, prose] = [summer(length, linkedAt), summer(length, proseAt)];
  const hinted = summer(length, (nth) => wordCounts[nth] * logistic(hintAt(nth)));
  const said = summer(length, (nth) => wordCounts[nth] * hints.text[nth]);
  const prices = summer(length, (nth) => +PRICE.test(blocks[nth].text));
  const [allWords, allProse] = [words(0, length), prose(0, length) + 1];
  const meanHint = wordCounts.reduce((sum, count, nth) => sum + count * hintAt(nth), 0) / allWords;
  const title = boxOf.findIndex((box, nth) => headingLevelOf(box) === 1 && blocks[nth].linked === 0);
  const [groupSize, groupWords] = [groupSums(groupOf, () => 1), groupSums(groupOf, (nth) => wordCounts[nth])];
  const [groupProse, groupLinked] = [groupSums(groupOf, proseAt), groupSums(groupOf, linkedAt)];
  const features: Features = {
    ...textFeatures(layout),
    ...declaredFeatures(layout),
    ...markupFeatures(layout, hints, surroundings),
    said: (nth) => hints.text[nth],
    saidBefore: (nth) => hints.text[nth - 1] ?? 0,
    saidAfter: (nth) => hints.text[nth + 1] ?? 0,
    saidByHeading: (nth) => hints.text[underHeading[nth].first],
    hint: hintAt,
    hintOverPage: (nth) => hintAt(nth) - meanHint,
    wordsBefore: (nth) => wordCounts[nth - 1] ?? 0,
    wordsAfter: (nth) => wordCounts[nth + 1] ?? 0,
    position: (nth) => words(0, nth) / allWords,
    prosePosition: (nth) => prose(0, nth) / allProse,
    proseLeft: (nth) => prose(nth + 1, length),
    blocksFromTitle: (nth) => (title < 0 ? -length - 1e4 : nth - title),
    wordsFromTitle: (nth) => (title < 0 ? -1 : words(title, nth)),
    groupSize,
    groupWordsEach: (nth) => groupWords(nth) / groupSize(nth),
    groupShare: (nth) => groupWords(nth) / allWords,
    groupProse: (nth) => groupProse(nth) / allProse,
    groupLinked: (nth) => groupLinked(nth) / groupWords(nth),
    pageWords: () => allWords,
    pageProse: () => allProse,
    pageLinked: () => linked(0, length) / allWords,
    pagePrices: () => prices(0, length),
    pageHint: () => hinted(0, length),
  };
  const near = blocks.map((_, nth) => ({ first: nth - 4, end: nth + 5 }));
  for (const [name, stretches] of Object.entries({ ...around, underHeading, near })) {
    const share = (sum: typeof words) => (nth: number) =>
      sum(stretches[nth].first, stretches[nth].end) / words(stretches[nth].first, stretches[nth].end);
    features[`${name}_wordsEach`] = (nth) =>
      words(stretches[nth].first, stretches[nth].end) / (stretches[nth].end - stretches[nth].first);
    features[`${name}_linked`] = share(linked);
    features[`${name}_said`] = share(said);
    features[`${name}_hinted`] = share(hinted);
    features[`${name}_prose`] = (nth) => prose(stretches[nth].first, stretches[nth].end) / allProse;
  }
  const twins = new Map<number, number>();
  for (const { path } of layout.boxes) twins.set(path, (twins.get(path) ?? 0) + 1);
  for (const [name, boxes] of Object.entries<readonly Box[]>(around)) {
    features[`${name}_twins`] = (nth) => twins.get(boxes[nth].path) ?? 0;
    features[`${name}_prices`] = (nth) => prices(boxes[nth].first, boxes[nth].end);
    features[`${name}_hasTitle`] = (nth) => boxes[nth].first <= title && title < boxes[nth].end;
    features[`${name}_position`] = (nth) => words(boxes[nth].first, nth) / words(boxes[nth].first, boxes[nth].end);
  }
  return features;
}
