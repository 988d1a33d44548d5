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
import { type Case, crossValidate, fit } from './softmax.js';

interface Labelled {
  readonly file: string;
  readonly values: Record<string, string[]>;
  readonly sameEntity?: boolean;
}

const TEACHING_PAGES = 3;
const PAGES_A_SITE = 2;

let names: string[] = [];

/** Pages to learn from and pages to read: across a redesign in both directions, or within one template. */
function splitsOf(site: string): [Labelled[], Labelled[]][] {
  const truth = JSON.parse(readFileSync(join(site, 'truth.json'), 'utf8'));
  const [pages, before, after] = ['pages', 'before', 'after'].map((part): Labelled[] =>
    Object.keys(truth[part] ?? {})
      .sort()
      .map((name) => ({ file: join(site, part, name), ...truth[part][name] })),
  );
  const others = after.filter((page) => !page.sameEntity);
  const taught = Math.min(TEACHING_PAGES, pages.length - 1);
  if (pages.length) return [[pages.slice(0, taught), pages.slice(taught)]];
  return others.length
    ? [
        [before, others],
        [others, before],
      ]
    : [];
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
    return wrapper.fields.filter(isSought).map((field) => {
      const wanted = (values[field.name] ?? []).map(fold).join('\n');
      const entries = contest.entriesFor(field);
      if (entries.length) names = Object.keys(entries[0].evidence);
      return {
        kind: field.type === 'value' ? 'value' : 'list',
        group: site,
        rows: Float32Array.from(entries.flatMap(({ evidence }) => Object.values(evidence))),
        gains: Float32Array.from(entries, ({ candidate }) => overlap(candidate.key, wanted)),
      };
    });
  });
}

const cases = process.argv.slice(2).flatMap((folder) =>
  readdirSync(folder)
    .sort()
    .flatMap((name) =>
      splitsOf(join(folder, name)).flatMap(([samples, unseen]) => {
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
    const fitted = fit(own, names.length);
    console.log(kind, crossValidate(own, fitted));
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
