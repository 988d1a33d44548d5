// Labelled pages as cases for fitting confidence: the grounds of each decision, and whether it was right.
import { readFileSync } from 'node:fs';
import { valueKey } from '@ternary/values';
import { leavesOf } from '../src/examples.js';
import type { Wrapper } from '../src/index.js';
import type { Grounds } from '../src/judge/confidence.js';
import { Judge } from '../src/judge/judge.js';
import { overlap } from '../src/recover/choose.js';
import { matchTemplate } from '../src/run/familiarity.js';
import { parsePage } from '../src/view/parsed-page.js';
import type { Labelled } from './labelled-sites.js';

/** A list is right if its F1 is this or more. */
const MOSTLY = 0.5;

export interface ConfidenceCase extends Grounds {
  readonly site: string;
  readonly isRight: boolean;
}

export function confidenceCases(site: string, wrapper: Wrapper, unseen: readonly Labelled[]): ConfidenceCase[] {
  return unseen.flatMap(({ file, values }) => {
    const page = parsePage({ content: readFileSync(file) }, {});
    const judge = new Judge(matchTemplate(wrapper.template, page));
    const [data] = judge.judge(wrapper.fields, [page.whole]).data;
    return wrapper.fields.flatMap(({ name, type }) => {
      const grounds = judge.decisions.get(name)?.grounds;
      if (!grounds || !(name in values)) return [];
      const [got, wanted] = [leavesOf(data[name]), values[name]].map((texts) => texts.map(valueKey));
      // A label with several texts for one value lists alternatives.
      const answers = type === 'value' && wanted.length ? wanted : [wanted.join('\n')];
      return { ...grounds, site, isRight: answers.some((answer) => overlap(got.join('\n'), answer) >= MOSTLY) };
    });
  });
}
