// How right the choices are on sites that the weights were not fitted on.
import type { Model } from '../src/model/chances.js';
import { choose } from '../src/model/choose.js';
import type { Case, Judged, Page } from './cases.js';

/** A guess below this is left out of a result. */
const GIVEN = 0.5;

export interface Outcome {
  readonly set: string;
  readonly site: string;
  readonly name: string;
  readonly confidence: number;
  readonly pages: readonly (Page & { readonly pick: Judged | null | undefined })[];
}

export function outcomesOf(cases: readonly Case[], modelOf: (fold: number) => Model): Outcome[] {
  return cases.flatMap(({ set, site, fold, fields, ballots }) =>
    choose(modelOf(fold), fields, ballots).map(({ picks, confidence }, nth) => ({
      set,
      site,
      name: fields[nth].field.name,
      confidence,
      pages: ballots[nth].map((page, at) => ({ ...page, pick: picks[at] as Judged | null | undefined })),
    })),
  );
}

/** A page that was left open counts as the others of its template did. */
export function f1Of({ pages, confidence }: Outcome, least: number): number {
  const decided = confidence < least ? [] : pages.filter(({ pick }) => pick !== undefined);
  const size = decided.filter(({ pick }) => pick).length + decided.filter(({ wanted }) => wanted.length > 0).length;
  return (2 * decided.filter(({ pick }) => pick?.grade).length) / (size || 1);
}

const meanOf = (numbers: readonly number[]) => (numbers.reduce((a, b) => a + b, 0) / numbers.length).toFixed(3);
const clipped = (texts: readonly string[] = []) =>
  `${JSON.stringify(texts.slice(0, 2)).slice(0, 60)}${texts.length > 2 ? ` of ${texts.length}` : ''}`;

export function report(all: readonly Outcome[], missesOf: (set: string) => boolean): void {
  const outcomes = all.filter(({ pages }) => pages.some(({ wanted }) => wanted.length > 0));
  for (const set of new Set(outcomes.map((each) => each.set))) {
    const own = outcomes.filter((each) => each.set === set);
    const offered = own.map(({ pages }) => Number(pages.some(({ options }) => options.some(({ grade }) => grade))));
    const byName = [...new Set(own.map(({ name }) => name))]
      .map((name) => own.filter((each) => each.name === name))
      .filter(({ length }) => length >= 10)
      .map((some) => `${some[0].name} ${meanOf(some.map((each) => f1Of(each, 0)))}`);
    const [any, given] = [0, GIVEN].map((least) => meanOf(own.map((each) => f1Of(each, least))));
    console.log(
      `${set}: ${own.length} fields, offered ${meanOf(offered)}, F1 ${any}, without guesses ${given}; ${byName.join(', ')}`,
    );
    for (const each of missesOf(set) ? own.filter((one) => f1Of(one, 0) < 0.6) : []) {
      const page = each.pages.find(({ pick, wanted }) => (pick ? !pick.grade : wanted.length > 0)) ?? each.pages[0];
      const why = page.options.some(({ grade }) => grade) ? '' : ' (not offered)';
      console.log(
        `  ${page.file.split('/').slice(-3).join('/')} ${each.name} ${each.confidence.toFixed(2)}: ${clipped(page.pick?.texts)}, wanted ${clipped(page.wanted)}${why}`,
      );
    }
  }
  const lacking = all.filter(({ pages }) => pages.every(({ wanted }) => wanted.length === 0));
  console.log(
    `Of ${lacking.length} fields that a site lacks, ${lacking.filter(({ confidence }) => confidence >= GIVEN).length} get a value.`,
  );
  const bands = [0.1, 0.3, 0.5, 0.7, 0.9].map((least) => {
    const own = all.filter(({ confidence }) => confidence >= least && confidence <= least + 0.2);
    return `from ${least}: ${meanOf(own.map((each) => f1Of(each, 0)))} of ${own.length}`;
  });
  console.log(`F1 by confidence, ${bands.join(', ')}`);
}
