// Labelled pages as cases for fitting: for each field on each page, the evidence for every candidate and how right it is.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueKey } from '@ternary/values';
import { learn } from '../src/index.js';
import { overlap, rate } from '../src/recover/choose.js';
import { CandidateScorer, isSought } from '../src/recover/scorer.js';
import { WEIGHTS } from '../src/recover/weights.js';
import { matchTemplate } from '../src/run/familiarity.js';
import { parsePage } from '../src/view/parsed-page.js';
import type { Case } from './softmax.js';

interface Labelled {
  readonly file: string;
  readonly values: Record<string, string[]>;
  readonly sameEntity?: boolean;
}

const TEACHING_PAGES = 3;
const PAGES_A_SITE = 3;
/** A page has thousands of candidates. The likeliest by today's weights are kept, and those that are nearly right. */
const CANDIDATES = 300;
const NEARLY_RIGHT = 0.7;

export interface RecoveryCase extends Case {
  readonly kind: 'value' | 'list';
  /** What the numbers of a row are. */
  readonly names: readonly string[];
}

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

function casesOf(site: string, samples: Labelled[], unseen: Labelled[]): RecoveryCase[] {
  const many = (field: string) => samples.some(({ values }) => values[field]?.length > 1);
  const examplesOf = ({ values }: Labelled) =>
    Object.fromEntries(
      Object.entries(values).map(([field, texts]) => [field, many(field) ? texts : (texts[0] ?? null)]),
    );
  const wrapper = learn(samples.map((page) => ({ content: readFileSync(page.file), examples: examplesOf(page) })));
  return unseen.slice(0, PAGES_A_SITE).flatMap(({ file, values }) => {
    const page = parsePage({ content: readFileSync(file) }, {});
    const scorer = new CandidateScorer(page.whole, wrapper.fields, matchTemplate(wrapper.template, page));
    return wrapper.fields
      .filter(isSought)
      .filter(({ name }) => name in values)
      .map((field) => {
        // A label with several texts for one value lists alternatives.
        const texts = values[field.name].map(valueKey);
        const answers = field.type === 'value' ? texts : [texts.join('\n')];
        const kind = field.type === 'value' ? 'value' : 'list';
        const all = scorer.entriesFor(field);
        const entries = rate(all, WEIGHTS[kind])
          .map(({ candidate, probability }, nth) => ({
            probability,
            evidence: all[nth].evidence,
            gain: Math.max(0, ...answers.map((answer) => overlap(candidate.key, answer))),
          }))
          .sort((a, b) => b.probability - a.probability)
          .filter(({ gain }, rank) => rank < CANDIDATES || gain > NEARLY_RIGHT);
        return {
          kind,
          group: site,
          names: Object.keys(all[0]?.evidence ?? {}),
          rows: Float32Array.from(entries.flatMap(({ evidence }) => Object.values(evidence))),
          gains: Float32Array.from(entries, ({ gain }) => gain),
        };
      });
  });
}

/** The cases of one site in a folder of sites. */
export function casesIn(folder: string, site: string): RecoveryCase[] {
  return splitsOf(folder, site).flatMap(([samples, unseen]) => {
    try {
      return casesOf(site, samples, unseen);
    } catch (error) {
      console.error(`${site}: ${(error as Error).message}`);
      return [];
    }
  });
}
