// Fits the weights by which a field is recovered after a redesign, and writes packages/wrapper/src/recover/weights.ts.
//
//   npx tsx --conditions=ternary-source bench/fit-recovery.ts FOLDER...
//
// Each FOLDER holds sites. A site has a truth.json that maps the file names under `before` and `after` (or `pages`)
// to `{values: {field: [text]}}`, and folders of those names. docs/accuracy.md has the method.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { familiarityOf } from '../packages/wrapper/src/apply/familiarity.js';
import { learn } from '../packages/wrapper/src/index.js';
import { parsePage } from '../packages/wrapper/src/page/parsed-page.js';
import { fold } from '../packages/wrapper/src/page/words.js';
import { overlap } from '../packages/wrapper/src/recover/choose.js';
import { Contest, isSought } from '../packages/wrapper/src/recover/contest.js';
import { type Case, crossValidate, fitWeights } from './softmax.js';

interface Labelled {
  readonly file: string;
  readonly values: Record<string, string[]>;
  readonly sameEntity?: boolean;
}

const TEACHING_PAGES = 3;
const PAGES_A_SITE = 3;

/**
 * What is known beforehand to speak for a candidate or against it is not left to the sites at hand. They are mostly
 * articles and recipes, and teach little about prices, labelled rows or values from a small set.
 */
const PRIORS: Record<string, number> = {
  sameTrueLabel: 4,
  shape: 3,
  knownWords: 3,
  other_struck: -4,
  other_money: -3,
  claimed: -3,
  repeats: -4,
  otherLabel: -1,
};

function priorOf(name: string): number {
  const speaksFor = /^(trusted|resilient|named|same|labelledAs|echoedAs|vocabulary|near)/.test(name);
  return PRIORS[name] ?? (speaksFor ? 0.5 : /^(other_|rival|outOfOrder|hidden|gap)/.test(name) ? -0.5 : 0);
}

let names: string[] = [];

function pagesOf(site: string, part: string): Labelled[] {
  const labels = JSON.parse(readFileSync(join(site, 'truth.json'), 'utf8'))[part] ?? {};
  return Object.keys(labels)
    .sort()
    .map((name) => ({ file: join(site, part, name), ...labels[name] }));
}

/**
 * Pages to learn from and pages to read: across a redesign in both directions; within one template; and from one
 * site to the next of its kind, as `book-a` and `book-b` are, which stands for the most thorough of redesigns.
 */
function splitsOf(folder: string, name: string): [Labelled[], Labelled[]][] {
  const [pages, before, after] = ['pages', 'before', 'after'].map((part) => pagesOf(join(folder, name), part));
  const others = after.filter((page) => !page.sameEntity);
  if (!pages.length)
    return others.length
      ? [
          [before, others],
          [others, before],
        ]
      : [];
  const taught = Math.min(TEACHING_PAGES, pages.length - 1);
  const kin = readdirSync(folder)
    .sort()
    .filter((other) => other !== name && other.startsWith(/^[a-z]+-/.exec(name)?.[0] ?? '/'));
  const next = kin.find((other) => other > name) ?? kin[0];
  return [
    [
      pages.slice(0, taught),
      [...pages.slice(taught, taught + 1), ...(next ? pagesOf(join(folder, next), 'pages') : [])],
    ],
  ];
}

function casesOf(site: string, samples: Labelled[], unseen: Labelled[]): (Case & { kind: 'value' | 'list' })[] {
  const many = (field: string) => samples.some(({ values }) => values[field]?.length > 1);
  const examplesOf = ({ values }: Labelled) =>
    Object.fromEntries(
      Object.entries(values).map(([field, texts]) => [field, many(field) ? texts : (texts[0] ?? null)]),
    );
  const wrapper = learn(samples.map((page) => ({ content: readFileSync(page.file), examples: examplesOf(page) })));
  return unseen.slice(0, PAGES_A_SITE).flatMap(({ file, values }) => {
    const page = parsePage({ content: readFileSync(file) }, {});
    const contest = new Contest(page.whole, wrapper.fields, familiarityOf(wrapper.template, page));
    return wrapper.fields
      .filter(isSought)
      .filter(({ name }) => name in values)
      .map((field) => {
        // A label with several texts for one value lists alternatives.
        const texts = values[field.name].map(fold);
        const answers = field.type === 'value' ? texts : [texts.join('\n')];
        const entries = contest.entriesFor(field);
        if (entries.length) names = Object.keys(entries[0].evidence);
        return {
          kind: field.type === 'value' ? 'value' : 'list',
          group: site,
          rows: Float32Array.from(entries.flatMap(({ evidence }) => Object.values(evidence))),
          gains: Float32Array.from(entries, ({ candidate }) =>
            Math.max(0, ...answers.map((answer) => overlap(candidate.key, answer))),
          ),
        };
      });
  });
}

const cases = process.argv.slice(2).flatMap((folder) =>
  readdirSync(folder)
    .sort()
    .flatMap((name) =>
      splitsOf(folder, name).flatMap(([samples, unseen]) => {
        try {
          return casesOf(name, samples, unseen);
        } catch (error) {
          console.error(`${name}: ${(error as Error).message}`);
          return [];
        }
      }),
    ),
);

const weights = Object.fromEntries(
  (['value', 'list'] as const).map((kind) => {
    const own = cases.filter((each) => each.kind === kind);
    const fitted = fitWeights(own, names.map(priorOf));
    console.log(kind, crossValidate(own, names.map(priorOf), fitted));
    const rounded = [...names, 'none'].map((name, at) => [name, Math.round(100 * fitted[at]) / 100]);
    return [kind, Object.fromEntries(rounded.filter(([name, weight]) => weight !== 0 || name === 'none'))];
  }),
);
writeFileSync(
  new URL('../packages/wrapper/src/recover/weights.ts', import.meta.url),
  `// What each piece of evidence in evidence.ts counts for. Written by bench/fit-recovery.ts; docs/accuracy.md has the method.
import type { Weights } from './choose.js';

export const WEIGHTS: { readonly value: Weights; readonly list: Weights } = ${JSON.stringify(weights, null, 2)};
`,
);
