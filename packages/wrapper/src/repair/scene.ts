// The pages of one design, or the records of a list on them, with all that is known of their values.
import { groupBy, spread } from '../collections.js';
import type { Examples, ExampleValue } from '../examples.js';
import type { Field, Template } from '../format.js';
import { Judge, type Judged } from '../judge/judge.js';
import type { Value } from '../result.js';
import { Sample } from '../rules/sample.js';
import { FAMILIAR, matchTemplate } from '../run/familiarity.js';
import type { Region } from '../view/parsed-page.js';

/** Recovery costs about as much for one page as learning does, so it is asked about no more than these: fewer where values are known. */
const PAGES_RECOVERED = { known: 3, unknown: 6 };

/** A page or a record, with the values that it had before, and those that a person gave it. */
export interface Case {
  readonly region: Region;
  readonly known?: Examples;
  readonly marks?: Examples;
}

/** What the wrapper gives for a field without a repair. */
export interface Reading {
  readonly region: Region;
  readonly value: Value;
  readonly confidence: number;
  /** The code of the warning about it, unless that is only the doubt of an earlier repair. */
  readonly doubt?: string;
}

export const valueIn = (values: Examples | undefined, { name }: Field): ExampleValue =>
  values && Object.hasOwn(values, name) ? values[name] : undefined;

export class Scene {
  readonly fields: readonly Field[];
  readonly cases: readonly Case[];
  /** That of the layout which is being repaired, and whether the pages still have it. */
  readonly template: Template;
  readonly isFamiliar: boolean;
  /** Only a field of the page can be left to an earlier layout. */
  readonly canDefer: boolean;
  #sample: Sample | undefined;
  readonly #judged = new Map<boolean, { regions: Region[]; judge: Judge; judged: Judged }[]>();

  /** `within` is for the fields of a list or a group. Without `hasRules`, other rules have found its records, and theirs say little. */
  constructor(fields: readonly Field[], cases: readonly Case[], template: Template, within?: { hasRules: boolean }) {
    this.fields = fields;
    this.cases = cases;
    this.template = template;
    const pages = [...new Set(cases.map(({ region }) => region.page))];
    this.canDefer = !within;
    this.isFamiliar =
      (within?.hasRules ?? true) && pages.every((page) => matchTemplate(template, page).familiarity >= FAMILIAR);
  }

  get sample(): Sample {
    this.#sample ??= new Sample(this.cases.map(({ region }) => region));
    return this.#sample;
  }

  /** Of some of the regions; of all, while they are familiar. Lists of records cost most, and are read only when one is asked about. */
  readingsOf({ name, type }: Field): Reading[] {
    const isList = type === 'records';
    const pages = [
      ...groupBy(
        this.cases.map(({ region }) => region),
        ({ page }) => page,
      ),
    ];
    const limit = PAGES_RECOVERED[this.cases.some(({ known }) => known) ? 'known' : 'unknown'];
    const fields = this.fields.filter((field) => (field.type === 'records') === isList);
    const all =
      this.#judged.get(isList) ??
      (this.isFamiliar ? pages : spread(pages, limit)).map(([page, regions]) => {
        const judge = new Judge(matchTemplate(this.template, page));
        return { regions, judge, judged: judge.judge(fields, regions) };
      });
    this.#judged.set(isList, all);
    return all.flatMap(({ regions, judge: { warnings, decisions }, judged: { data, confidence } }) => {
      const doubt = warnings.find(({ field, code }) => field === name && code !== 'unconfirmed')?.code;
      // Confidence is fitted on designs that mostly kept their fields, and a repair must allow that one is gone.
      const least = Math.min(confidence[name], decisions.get(name)?.likeness ?? 1);
      return regions.map((region, nth) => ({ region, value: data[nth][name], confidence: least, doubt }));
    });
  }
}
