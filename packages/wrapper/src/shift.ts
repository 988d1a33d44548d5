// What no single page shows: fields that, over a batch, are filled more or less often than in the samples, or otherwise.
//
// Each question is a two-by-two table of samples against batch, put to Fisher's exact test, so that few samples or a
// small batch raise nothing. The unit is the page, also for a field in a list: one page's records are not independent.

import { likenessTo } from '@ternary/values';
import { meanOf } from './collections.js';
import { type NamedField, namedFields, valuesAt } from './field-names.js';
import { isPlaced, type ValueField, type ValuesField, type Wrapper } from './format.js';
import type { Result } from './result.js';
import { isEmpty } from './run/fields.js';
import { shortened } from './view/quote.js';
import { assertWrapper } from './wrapper-file.js';

/** The chance that one of the three tests raises any field of an unchanged site. It is shared among the fields. */
const FALSE_ALARM = 0.01;
/** A large batch makes any difference significant; one below these shares is no news. */
const LEAST_CHANGE = { fill: 0.25, unlike: 0.5 };
/** Just above the likeness of a value whose only fault is another pattern, such as a weight among prices. */
const ALIKE = 0.75;
/** So many prices of a whole table, which had these many different ones among its samples, are not all one by chance. */
const ONE_PRICE = { values: 5, samples: 3 };
/** The test takes time quadratic in the sample pages, whose count a wrapper file is free to overstate. */
const MAX_SAMPLE_PAGES = 200;

export interface Shift {
  /** A nested field is named `reviews.stars`. */
  readonly field: string;
  readonly code: /** The share of pages or records that have the field moved by 25 points or more. */
    | 'fill-rate'
    /** Half of its values or more differ from the samples in length, share of digits or pattern. */
    | 'unlike-values'
    /** It varied in the samples, and is now the same on every page that has it. */
    | 'constant';
  readonly message: string;
}

/** On how many pages something was so. A page of records counts by the share of them. */
interface Count {
  readonly hits: number;
  readonly pages: number;
}

interface Tally {
  readonly named: NamedField;
  /** Pages that could have had the field, the sum of their fill rates, and those that had it at all. */
  pages: number;
  filled: number;
  having: number;
  /** How many values those had in all. */
  values: number;
  unlike: number;
  unlikeExample?: string;
  /** The distinct texts of every page so far; null once two pages differ. */
  same?: readonly string[] | null;
}

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let i = 0; i < k; i++) sum += Math.log((n - i) / (i + 1));
  return sum;
}

/** Fisher's exact test, one-sided: the chance that the samples get this many of all the hits, or more. */
export function chanceOfAsMany(samples: Count, batch: Count): number {
  const least = Math.round(samples.hits);
  const hits = least + Math.round(batch.hits);
  const pages = samples.pages + batch.pages;
  const ways = logChoose(pages, samples.pages);
  let chance = 0;
  for (let own = least; own <= Math.min(hits, samples.pages); own++)
    chance += Math.exp(logChoose(hits, own) + logChoose(pages - hits, samples.pages - own) - ways);
  return chance;
}

const misses = ({ hits, pages }: Count): Count => ({ hits: pages - hits, pages });
const percent = (share: number) => `${Math.round(share * 100)}%`;

/** The sample pages that are known to have had other texts than these. A wrapper keeps only its first few values. */
function samplesUnlike({ field, parent }: NamedField, texts: readonly string[], pages: number): Count {
  const { type, samples, cues } = field as ValueField | ValuesField;
  if (cues && texts.some((text) => likenessTo(cues.profile, text) < ALIKE)) return { hits: pages, pages };
  const isCutFrom = (sample: string, text: string) => sample.endsWith('…') && text.startsWith(sample.slice(0, -1));
  const others = samples.filter((sample) => !texts.some((text) => text === sample || isCutFrom(sample, text))).length;
  // The samples of a list may all be from one page.
  const hits = Math.min(others, type === 'value' && !parent ? pages : 1);
  return { hits, pages: others === samples.length ? hits : pages };
}

/** Watches the results of one wrapper go by, in memory that does not grow with their number. */
export class ShiftDetector {
  readonly #tallies: Tally[];
  readonly #samplePages: number;
  readonly #isWhole: boolean;

  /** `isWhole` says that the results are all of the table that the samples came from, and no batch that somebody chose. */
  constructor(wrapper: Wrapper, { isWhole = false }: { readonly isWhole?: boolean } = {}) {
    assertWrapper(wrapper);
    this.#isWhole = isWhole;
    this.#samplePages = Math.min(MAX_SAMPLE_PAGES, wrapper.template.pages);
    this.#tallies = namedFields(wrapper.fields)
      .filter(({ field }) => field.type !== 'group' && isPlaced(field))
      .map((named) => ({ named, pages: 0, filled: 0, having: 0, values: 0, unlike: 0 }));
  }

  /** Takes a result as `extract` gave it, with values as text. Unmatched pages and withheld values do not count. */
  add({ status, data, warnings }: Result): void {
    if (status === 'unmatched') return;
    const withheld = warnings.filter(({ code }) => code === 'low-confidence');
    for (const tally of this.#tallies) {
      const { field, path } = tally.named;
      const values = valuesAt(tally.named, data);
      if (!values.length || withheld.some((warning) => `${path}.`.startsWith(`${warning.field}.`))) continue;
      tally.pages++;
      tally.filled += meanOf(values, (value) => !isEmpty(value));
      const texts = values.flat().filter((value) => typeof value === 'string');
      if (!texts.length || !('samples' in field)) continue;
      tally.having++;
      tally.values += texts.length;
      const unlike = texts.filter((text) => field.cues && likenessTo(field.cues.profile, text) < ALIKE);
      tally.unlike += unlike.length / texts.length;
      tally.unlikeExample ??= unlike[0];
      const distinct = [...new Set(texts)];
      const { same = distinct } = tally;
      tally.same = same?.length === distinct.length && same.every((text, at) => text === distinct[at]) ? same : null;
    }
  }

  /** What has shifted in the results so far, in the order of the fields. */
  shifts(): Shift[] {
    return this.#tallies.flatMap((tally) =>
      [this.#fillRate(tally), this.#values(tally)].flatMap((shift) => shift ?? []),
    );
  }

  #isBeyondChance(chance: number): boolean {
    return chance < FALSE_ALARM / this.#tallies.length;
  }

  #fillRate({ named: { field, path }, pages, filled }: Tally): Shift | undefined {
    if (!pages || Math.abs(filled / pages - field.fill) < LEAST_CHANGE.fill) return undefined;
    const samples = { hits: field.fill * this.#samplePages, pages: this.#samplePages };
    const batch = { hits: filled, pages };
    const oneSided = Math.min(chanceOfAsMany(samples, batch), chanceOfAsMany(misses(samples), misses(batch)));
    if (!this.#isBeyondChance(2 * oneSided)) return undefined;
    const message = `It is filled ${percent(filled / pages)} of the time, against ${percent(field.fill)} in the samples.`;
    return { field: path, code: 'fill-rate', message };
  }

  #values({ named, having, values, unlike, unlikeExample = '', same }: Tally): Shift | undefined {
    const { field, path } = named;
    if (!having || !('samples' in field)) return undefined;
    const pages = Math.max(1, Math.round(field.fill * this.#samplePages));
    const varied = field.cues?.constant === undefined && new Set(field.samples).size > 1;
    const isOnePrice =
      this.#isWhole &&
      (field.valueType === 'money' || field.kind === 'price') &&
      same?.length === 1 &&
      values >= ONE_PRICE.values &&
      new Set(field.samples).size >= ONE_PRICE.samples;
    if (
      same &&
      varied &&
      (isOnePrice ||
        this.#isBeyondChance(chanceOfAsMany(samplesUnlike(named, same, pages), { hits: 0, pages: having })))
    ) {
      const message = `It varied in the samples, and is now “${shortened(same.join('; '))}” on every page.`;
      return { field: path, code: 'constant', message };
    }
    if (unlike / having < LEAST_CHANGE.unlike) return undefined;
    if (!this.#isBeyondChance(chanceOfAsMany({ hits: pages, pages }, misses({ hits: unlike, pages: having }))))
      return undefined;
    const message = `${percent(unlike / having)} of its values are unlike the samples, such as “${shortened(unlikeExample)}”.`;
    return { field: path, code: 'unlike-values', message };
  }
}
