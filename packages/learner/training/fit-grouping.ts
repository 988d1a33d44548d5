// Fits how likely two groups of pages are to be of one template, and writes packages/learner/src/weights.ts.
//
//   npx tsx --conditions=ternary-source packages/learner/training/fit-grouping.ts FOLDER...
//
// Each FOLDER holds sites, as sites.ts describes them. docs/accuracy.md has the method.
import { writeFileSync } from 'node:fs';
import { tokenize } from '@ternary/tokenizer';
import { clustersOf } from '../src/clusters.js';
import { areStrangers, evidenceOf } from '../src/evidence.js';
import { type Fingerprint, fingerprint } from '../src/fingerprint.js';
import { chanceOf } from '../src/likeness.js';
import { Profile } from '../src/profile.js';
import { WEIGHTS } from '../src/weights.js';
import { inventedShop } from './invented-shops.js';
import { type Case, fit } from './logistic.js';
import { type Site, type SitePage, sitesIn } from './sites.js';

const INVENTED_SHOPS = 30;
/** Of each answer, from one grouping. */
const MAX_CASES = 40;
/** What a view of a site counts for beside the whole, which is what a scrape sees. */
const PART_WORTH = 0.4;
const [THRESHOLD, MAX_CANDIDATES] = [0.5, 256];
/** The evidence that can only speak against. */
const AGAINST = /^(other|lacks|listsOther|oneUnlinked)/;

type Weights = Record<string, number>;
type Known = Pick<SitePage, 'kind' | 'template'> & { readonly print: Fingerprint };

/** Pages that are grouped together. */
interface Heap {
  readonly name: string;
  readonly program: string;
  readonly view: 'whole' | 'no addresses' | 'a few pages' | 'two sites';
  readonly pages: readonly Known[];
}

const sumOf = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0);
const meanOf = (numbers: readonly number[]) => sumOf(numbers) / numbers.length;
const spread = <T>(items: readonly T[], count: number) =>
  items.filter((_, nth) => Math.floor(((nth + 1) * count) / items.length) > Math.floor((nth * count) / items.length));

function heapsOf({ name, program, pages: given }: Site): Heap[] {
  const both = given.map(({ content, url, ...labels }) => {
    const tokens = tokenize(content);
    return [url, undefined].map((address) => ({ ...labels, print: fingerprint(tokens, address) }));
  });
  const [pages, bare] = [0, 1].map((nth) => both.map((each) => each[nth]));
  const oneOfEach = [...new Map(bare.map((page) => [page.kind, page])).values()];
  const few =
    pages.length > 20 ? [spread(pages, 9), spread(bare, 6), ...(oneOfEach.length > 1 ? [oneOfEach] : [])] : [];
  return [
    { name, program, view: 'whole', pages },
    { name, program, view: 'no addresses', pages: bare },
    ...few.map((some) => ({ name, program, view: 'a few pages', pages: some }) as const),
  ];
}

/** Undefined where the labels do not say. */
function areSame(a: Known, b: Known): boolean | undefined {
  if (a.kind !== b.kind) return false;
  return a.kind !== null && a.template === b.template ? true : undefined;
}

/** The pairs of groups that are met on the way to the true groups, in the order that `weights` would join them. */
function casesOf({ pages }: Heap, weights: Weights): Case[] {
  const met: Case[] = [];
  clustersOf(
    pages.map(({ print }) => print),
    {
      threshold: Number.MIN_VALUE,
      maxCandidates: MAX_CANDIDATES,
      likeness(a, b) {
        const isSame = areSame(pages[a.pages[0]], pages[b.pages[0]]);
        if (isSame === undefined) return 0;
        const evidence = evidenceOf(a, b);
        // A mistake costs by the pages that it misplaces.
        met.push({ evidence, isSame, weight: Math.min(a.pages.length, b.pages.length) });
        return isSame ? chanceOf(evidence, weights) : 0;
      },
    },
  );
  // The last pairs are the hard ones: groups that must still be joined, and whole groups that must not.
  return [true, false].flatMap((isSame) => {
    const own = met.filter((each) => each.isSame === isSame);
    const kept = [...spread(own.slice(0, -MAX_CASES / 4), MAX_CASES), ...own.slice(-MAX_CASES / 4)];
    const total = sumOf(kept.map(({ weight }) => weight));
    return kept.map((each) => ({ ...each, weight: each.weight / total }));
  });
}

/** B-cubed F1, over the pairs of pages that the labels judge. */
function scoreOf({ pages }: Heap, weights: Weights): number {
  const groups = clustersOf(
    pages.map(({ print }) => print),
    {
      threshold: THRESHOLD,
      maxCandidates: MAX_CANDIDATES,
      likeness: (a, b) => (areStrangers(a, b) ? 0 : chanceOf(evidenceOf(a, b), weights)),
    },
  ).map((group) => group.map((nth) => pages[nth]));
  const shares = groups.flatMap((group) =>
    group
      .filter(({ kind }) => kind !== null)
      .map((page) => {
        const kin = (among: readonly Known[]) => among.filter((other) => areSame(page, other)).length;
        return [
          kin(group) / group.filter((other) => areSame(page, other) !== undefined).length,
          kin(group) / kin(pages),
        ];
      }),
  );
  return 2 / sumOf([0, 1].map((side) => 1 / meanOf(shares.map((each) => each[side]))));
}

const heaps: Heap[] = [];
for await (const site of sitesIn(process.argv.slice(2))) heaps.push(...heapsOf(site));
for (let seed = 0; seed < INVENTED_SHOPS; seed++) heaps.push(...heapsOf(inventedShop(seed)));
// Each site of one kind also meets the other site that it is most like: one with the same theme or plug-ins, if there is one.
const lone = heaps.filter(({ view, pages }) => view === 'no addresses' && pages.every(({ kind }) => kind === 'page'));
const firsts = lone.map(({ pages }) => new Profile(0, pages[0].print));
for (const [nth, { name, program, pages }] of lone.entries()) {
  const isNamesake = (other: Heap) => other.name.includes(name.replace(/\..*|^\w+-/, ''));
  const shared = lone.map((other, at) => (isNamesake(other) ? -1 : evidenceOf(firsts[nth], firsts[at]).textRoot));
  const others = lone[shared.indexOf(Math.max(...shared))].pages.map((page) => ({ ...page, kind: 'other' }));
  heaps.push({ name, program, view: 'two sites', pages: [...pages, ...others] });
}

const programs = [...new Set(heaps.map(({ program }) => program))];
const signOf = (name: string) => (AGAINST.test(name) ? -1 : 1);
// The present weights lead the way, and new evidence starts at 0.
const start = {
  ...Object.fromEntries(Object.keys(evidenceOf(firsts[0], firsts[0])).map((name) => [name, 0])),
  ...WEIGHTS,
};
const cases = heaps.flatMap((heap) => {
  // A program counts by the root of its number of sites.
  const kin = heaps.filter(({ program, view }) => program === heap.program && view === 'whole').length;
  const worth = (heap.view === 'whole' ? 1 : PART_WORTH) / Math.sqrt(kin);
  return casesOf(heap, start).map((each) => ({ ...each, program: heap.program, weight: each.weight * worth }));
});
const scores = programs.flatMap((program) => {
  const held = fit(
    cases.filter((each) => each.program !== program),
    signOf,
  );
  const own = heaps
    .filter((heap) => heap.program === program)
    .map((heap) => ({ view: heap.view, score: scoreOf(heap, held) }));
  const views = [...new Set(own.map(({ view }) => view))].map((view) => ({
    view,
    score: meanOf(own.filter((each) => each.view === view).map(({ score }) => score)),
  }));
  console.log(program.padEnd(12), views.map(({ view, score }) => `${view} ${score.toFixed(3)}`).join(', '));
  return views;
});
for (const view of new Set(scores.map(({ view }) => view)))
  console.log(
    `Held out, ${view}: ${meanOf(scores.filter((each) => each.view === view).map(({ score }) => score)).toFixed(3)}`,
  );

writeFileSync(
  new URL('../src/weights.ts', import.meta.url),
  `// What each piece of evidence counts for, in log-odds. Written by packages/learner/training/fit-grouping.ts; docs/accuracy.md has the method.

export const WEIGHTS: Record<string, number> = ${JSON.stringify(fit(cases, signOf), null, 2)};
`,
);
