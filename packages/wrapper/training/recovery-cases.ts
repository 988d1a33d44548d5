// Labelled pages as cases for fitting: for each field on each page, the evidence for every candidate and how right it is.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { valueKey } from '@ternary/values';
import { hashOf } from '../src/hash.js';
import type { Wrapper } from '../src/index.js';
import { NO_KIND } from '../src/recover/by-kind.js';
import { overlap, rate } from '../src/recover/choose.js';
import { CandidateScorer, isSought } from '../src/recover/scorer.js';
import { WEIGHTS } from '../src/recover/weights.js';
import { matchTemplate } from '../src/run/familiarity.js';
import { parsePage } from '../src/view/parsed-page.js';
import type { Labelled } from './labelled-sites.js';
import type { Case } from './softmax.js';

const PAGES_A_SITE = 3;
/** A page has thousands of candidates. The likeliest by today's weights are kept, and those that are nearly right. */
const CANDIDATES = 300;
const NEARLY_RIGHT = 0.7;
/** Nearly all labelled fields have a name of a known kind, and many of a user's have not. This share is fitted on without its kind. */
const OF_NO_KIND = 0.3;

export interface RecoveryCase extends Case {
  readonly kind: 'value' | 'list';
  /** What the numbers of a row are. */
  readonly names: readonly string[];
}

export function recoveryCases(site: string, wrapper: Wrapper, unseen: readonly Labelled[]): RecoveryCase[] {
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
        const hidden = hashOf(site + basename(file) + field.name) < OF_NO_KIND ? NO_KIND : {};
        const all = scorer.entriesFor(field).map((each) => ({ ...each, evidence: { ...each.evidence, ...hidden } }));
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
