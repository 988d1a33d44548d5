// Labelled pages, as the trainer reads them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokenize } from '@ternary/tokenizer';
import { type Layout, layoutOf } from '../src/content/layout.js';
import { labelsOf, wordsIn } from './labels.js';

export const FOLDS = 5;

export interface Example {
  readonly name: string;
  readonly type: string;
  readonly site: string;
  /** The same for all pages of a site. */
  readonly fold: number;
  readonly wanted: readonly string[];
  readonly layout: Layout;
  readonly labels: Float64Array;
  /** About how much of the page's F1 hangs on each block. */
  readonly weights: Float64Array;
}

/** A page with a shorter text counts as if it had this many words, so that no few blocks outweigh whole sites. */
const LEAST_WORDS = 200;
/** So does a long page with a short text, unless this share of all its words counts too. */
const PAGE_SHARE = 0.3;
const MAX_WEIGHT = 0.3;

/** The host's last two parts, or three as in `example.co.uk`. The pages whose address is not known are sites of their own. */
export function siteOf(url: string): string {
  const host = URL.canParse(url) ? new URL(url).hostname : url;
  return /[^.]+\.((com?|org|ac|gov|net)\.)?[^.]+$/.exec(host)?.[0] ?? host;
}

export const foldOf = (site: string): number => createHash('sha1').update(site).digest().readUInt32BE() % FOLDS;

export function examplesIn(folder: string): Example[] {
  const pages: Record<string, { url: string; type: string; values: { text: string[] } }> = JSON.parse(
    readFileSync(join(folder, 'truth.json'), 'utf8'),
  ).pages;
  return Object.entries(pages).map(([name, { url, type, values }]) => {
    const content = readFileSync(join(folder, 'pages', name));
    const layout = layoutOf(tokenize(content, { contentType: 'text/html; charset=utf-8' }));
    const [site, text] = [siteOf(url), values.text[0] ?? ''];
    const [wanted, labels] = [wordsIn(text), labelsOf(layout.blocks, text)];
    const found = labels.reduce((sum, label, nth) => sum + label * layout.wordCounts[nth], 0);
    // A text that is mostly not on the page was written from elsewhere, and says little about the blocks.
    const trust = wanted.length === 0 ? 0 : Math.min(1, found / wanted.length) ** 2;
    const size = Math.max(wanted.length, LEAST_WORDS) + PAGE_SHARE * layout.wordCounts.reduce((a, b) => a + b, 0);
    const weights = layout.wordCounts.map((count) => trust * Math.min(MAX_WEIGHT, count / size));
    return { name, type, site, fold: foldOf(site), wanted, layout, labels, weights };
  });
}
