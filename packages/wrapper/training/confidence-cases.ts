// Labelled pages as cases for fitting confidence: the grounds of each decision, and whether it was right.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { valueKey } from '@ternary/values';
import { leavesOf } from '../src/examples.js';
import { hashOf } from '../src/hash.js';
import type { Wrapper } from '../src/index.js';
import type { Grounds } from '../src/judge/confidence.js';
import { Judge } from '../src/judge/judge.js';
import { overlap } from '../src/recover/choose.js';
import { isDetail } from '../src/recover/finding.js';
import { isSought } from '../src/recover/scorer.js';
import { FAMILIAR, matchTemplate } from '../src/run/familiarity.js';
import { type ParsedPage, parsePage } from '../src/view/parsed-page.js';
import type { Labelled } from './labelled-sites.js';
import { withoutValue } from './without-value.js';

/** A list is right if its F1 is this or more. */
const MOSTLY = 0.5;
/** The share of its details that a redesign drops. Changes of theme on whole sites dropped a tenth of all fields. */
const DROPPED = 0.2;

export interface ConfidenceCase extends Grounds {
  readonly site: string;
  readonly isRight: boolean;
}

function casesOn(page: ParsedPage, wrapper: Wrapper, values: Labelled['values']): Omit<ConfidenceCase, 'site'>[] {
  const judge = new Judge(matchTemplate(wrapper.template, page));
  const [data] = judge.judge(wrapper.fields, [page.whole]).data;
  return wrapper.fields.flatMap(({ name, type }) => {
    const grounds = judge.decisions.get(name)?.grounds;
    if (!grounds || !(name in values)) return [];
    const [got, wanted] = [leavesOf(data[name]), values[name]].map((texts) => texts.map(valueKey));
    // A label with several texts for one value lists alternatives.
    const answers = type === 'value' && wanted.length ? wanted : [wanted.join('\n')];
    return { ...grounds, isRight: answers.some((answer) => overlap(got.join('\n'), answer) >= MOSTLY) };
  });
}

/** A redesigned page also gives recovery's guesses at some of its details, after each has been taken off it. */
export function confidenceCases(site: string, wrapper: Wrapper, unseen: readonly Labelled[]): ConfidenceCase[] {
  const details = wrapper.fields.filter(isSought).filter(({ cues }) => isDetail(cues));
  return unseen.flatMap(({ file, values }) => {
    const page = parsePage({ content: readFileSync(file) }, {});
    const isRedesigned = matchTemplate(wrapper.template, page).familiarity < FAMILIAR;
    const guesses = details
      .filter(({ name }) => isRedesigned && values[name]?.length > 0 && hashOf(basename(file) + name) < DROPPED)
      .flatMap(({ name }) => casesOn(withoutValue(page, values[name]), wrapper, { [name]: values[name] }));
    return [...casesOn(page, wrapper, values), ...guesses].map((each) => ({ ...each, site }));
  });
}
