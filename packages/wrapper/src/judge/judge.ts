// Decides each field of a page: by its trusted rules while the page looks familiar, and by recovery when it does not.

import { likenessTo } from '@ternary/values';
import { meanOf, spread, sumOf } from '../collections.js';
import { type Field, isPlaced, type RecordsField, type Standing } from '../format.js';
import type { Candidate } from '../recover/candidates.js';
import type { Option } from '../recover/places.js';
import { recover } from '../recover/recover.js';
import { isSought, keyOf } from '../recover/scorer.js';
import type { Data, Value, Warning } from '../result.js';
import { type Located, strikesIn } from '../run/current.js';
import { FAMILIAR, type TemplateMatch } from '../run/familiarity.js';
import { isRecord } from '../run/fields.js';
import { findRecords, findValues } from '../run/list.js';
import { blocksOf, spelledAs } from '../run/read.js';
import { findValue } from '../run/value.js';
import type { Verdict } from '../run/vote.js';
import { labelStem } from '../view/labels.js';
import type { Region } from '../view/parsed-page.js';
import { disambiguated, toPay, warningAbout } from './ambiguity.js';
import { standsInFor } from './placeholders.js';
import { confidencesOf, leftEmpty, withDoubtOfPlacement } from './placement.js';

/** A value is in doubt with less than this share of its committee's votes, or with less likeness to the samples. */
const DOUBT = { share: 0.7, likeness: 0.12 };
/**
 * Recovery reads a whole page, at a hundred times the cost of its rules. On a page with all of the template's landmarks, it is
 * not asked about a value that has most votes and `lead` times those of any other, or this share of the reserve's.
 */
const UPHELD = { lead: 1.6, reserve: 0.75 };
/** Below `sure`, a recovered value gets a warning. It is given at all from `plausible` on, or on a familiar page from `likely`. */
const RECOVERED = { sure: 0.85, likely: 0.5, plausible: 0.2 };
/** A value that is one of several, or struck out, is as likely wrong as right. */
const AMBIGUOUS = 0.5;
/** A field that this many sample pages all had is not optional. */
const ALWAYS = 10;
/** A field of records is lost when it is this much rarer than in the samples, in a list at least this long. */
const RARER = { share: 0.25, records: 3, fill: 0.8 };

type Ruled = Exclude<Field, { type: 'group' }>;

/** What was decided about a field in each of the regions that it was sought in. */
interface Decision {
  readonly found: readonly (Candidate | undefined)[];
  readonly confidence: number;
  readonly doubt?: Omit<Warning, 'field'>;
  /** The fault is the page's and not the rules', so that recovery would find nothing better. */
  readonly final?: boolean;
}

export interface Judged {
  /** One for each region. */
  readonly data: Data[];
  readonly confidence: Record<string, number>;
}

function byRules(field: Ruled, region: Region): Verdict<Candidate> {
  if (field.type === 'records') {
    const verdict = findRecords(field.rules, region);
    return { ...verdict, found: verdict.found && { pieces: [], items: verdict.found } };
  }
  const { found, ...verdict } = field.type === 'value' ? findValue(field, region) : findValues(field.rules, region);
  return { ...verdict, found: found && { pieces: [found].flat() } };
}

function isSame({ type }: Ruled, one: Candidate | undefined, other: Candidate | undefined): boolean {
  if (!one || !other) return one === other;
  return type === 'records' ? one.items?.length === other.items?.length : keyOf(one.pieces) === keyOf(other.pieces);
}

/** Any sale may end, so such a field is never due. */
const isFormerPrice = ({ rules }: Ruled) => rules[0].struck === 'only';

const isStruckOut = (candidate: Candidate | undefined) =>
  candidate?.pieces.every(({ at }) => at && strikesIn(at).strikers.length > 0) ?? true;

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** How often a committee is right, by the winner's share of its votes. Measured on unchanged templates. */
const reliability = (share: number) => 0.5 + 0.49 * Math.min(1, share / 0.85) ** 1.5;

export class Judge {
  readonly warnings: Warning[] = [];
  readonly #templateMatch: TemplateMatch;
  readonly #familiar: boolean;
  /** Whether the samples were so many that a field which all had is not optional. */
  readonly #wellSampled: boolean;

  constructor(templateMatch: TemplateMatch) {
    this.#templateMatch = templateMatch;
    this.#familiar = templateMatch.familiarity >= FAMILIAR;
    this.#wellSampled = templateMatch.template.pages >= ALWAYS;
  }

  /** The fields in a page, given as one region, or in all the records of a list. */
  judge(fields: readonly Field[], regions: readonly Region[], within: readonly string[] = []): Judged {
    const placed = fields.filter(isPlaced);
    const ruled = placed.filter((field) => field.type !== 'group');
    const trusted = new Map(ruled.map((field) => [field, this.#byRules(field, placed, regions)]));
    const doubted = ruled.filter((field) => !this.#isSettled(field, regions, trusted.get(field) as Decision));
    const settled = [...trusted].flatMap(([field, { found }]) =>
      doubted.includes(field) ? [] : [[field, { found, probability: 1 }] as const],
    );
    const recovered = recover(doubted.filter(isSought), placed, regions, this.#templateMatch, new Map(settled));
    const decide = (field: Ruled) => {
      const byRules = trusted.get(field);
      if (!byRules) return leftEmpty(field, regions);
      const decision = doubted.includes(field)
        ? this.#weigh(field, regions, byRules, toPay(field, placed, regions, recovered.get(field)))
        : byRules;
      return withDoubtOfPlacement(field, decision);
    };
    const data: Data[] = regions.map(() => ({}));
    const confidence = fields.map((field) => {
      const path = [...within, field.name];
      const outcome =
        field.type === 'group' ? this.#group(field.fields, regions, path) : this.#outcome(field, decide(field), path);
      // Defined and not assigned, since a field may be called `__proto__`.
      for (const [nth, value] of outcome.values.entries())
        Object.defineProperty(data[nth], field.name, { value, enumerable: true, writable: true, configurable: true });
      return [field.name, outcome.confidence] as const;
    });
    return { data, confidence: Object.fromEntries(confidence) };
  }

  #group(fields: readonly Field[], regions: readonly Region[], path: readonly string[]) {
    const { data, confidence } = this.judge(fields, regions, path);
    return { values: data as Value[], confidence: Math.min(...confidencesOf(fields, confidence)) };
  }

  #outcome(
    field: Ruled,
    { found, confidence, doubt }: Decision,
    path: readonly string[],
  ): { values: Value[]; confidence: number } {
    if (doubt) this.warnings.push({ field: path.join('.'), ...doubt });
    if (field.type === 'records') return this.#records(field, found, confidence, path);
    const inBlocks = field.type === 'value' && field.blocks;
    const texts = found.map(
      (candidate) =>
        candidate?.pieces.map(
          ({ text, at }) =>
            // What was recovered from an attribute or a script has no blocks.
            (inBlocks && at?.page.tokens.syntax === 'html' && blocksOf(at)) || spelledAs(field.rules[0], text),
        ) ?? [],
    );
    return { values: field.type === 'value' ? texts.map(([text]) => text ?? null) : texts, confidence };
  }

  #records({ fields }: RecordsField, found: Decision['found'], confidence: number, path: readonly string[]) {
    const lists = found.map((candidate) => candidate?.items ?? []);
    if (!lists.some((items) => items.length)) return { values: lists.map(() => []), confidence };
    const inner = this.judge(fields, lists.flat(), path);
    let next = 0;
    const values = lists.map((items) =>
      items.map(() => inner.data[next++]).filter((record) => isRecord(fields, record)),
    );
    return { values, confidence: Math.min(confidence, meanOf(confidencesOf(fields, inner.confidence), Number)) };
  }

  #byRules(field: Ruled, fields: readonly Field[], regions: readonly Region[]): Decision {
    let ambiguous: Located | undefined;
    const verdicts = regions.map((region): Verdict<Candidate> => {
      if (field.type !== 'value') return byRules(field, region);
      const verdict = findValue(field, region);
      const value = verdict.found && disambiguated(field, fields, region, verdict.found);
      if (value?.doubt) ambiguous ??= value;
      return { ...verdict, found: value && { pieces: [value] } };
    });
    const found = verdicts.map((verdict) => verdict.found ?? undefined);
    const given = verdicts.filter((verdict) => verdict.found);
    const share = meanOf(given.length ? given : verdicts, (verdict) => verdict.share);
    const confidence = reliability(share);
    const texts = spread(
      found.flatMap((candidate) => candidate?.pieces ?? []),
      20,
    );
    const { cues } = field;
    if (this.#familiar && texts.length && texts.every(({ text }) => standsInFor(field, text)))
      return { found, confidence, final: true };
    if (this.#familiar && ambiguous)
      return { found, confidence: confidence * AMBIGUOUS, doubt: warningAbout(ambiguous), final: true };
    if (given.length && share < DOUBT.share && !this.#isUpheld(field, regions, verdicts)) {
      return {
        found,
        confidence,
        doubt: { code: 'weak-agreement', message: `${given[0].agreeing} of ${given[0].rules} rules agree` },
      };
    }
    // A body is of any length.
    const isBody = field.type === 'value' && field.blocks;
    if (
      cues &&
      !isBody &&
      texts.length &&
      meanOf(texts, ({ text }) => likenessTo(cues.profile, text)) < DOUBT.likeness
    ) {
      return {
        found,
        confidence: confidence * 0.7,
        doubt: { code: 'unusual-value', message: 'It is unlike the values of the sample pages.' },
      };
    }
    return { found, confidence };
  }

  #isUpheld(field: Ruled, regions: readonly Region[], verdicts: readonly Verdict<Candidate>[]): boolean {
    if (this.#templateMatch.familiarity < 1) return false;
    const reserve = (field.reserve ?? []).filter(({ source }) => !source);
    return verdicts.every(({ found, share, rival }, nth) => {
      if (!found || (share > 0.5 && share >= UPHELD.lead * rival)) return true;
      const backing = reserve.filter((rule) =>
        isSame(field, found, byRules({ ...field, rules: [rule] } as Ruled, regions[nth]).found ?? undefined),
      );
      const resilienceOf = (rules: readonly Standing[]) => sumOf(rules, ({ resilience = 0 }) => resilience);
      return resilienceOf(backing) > UPHELD.reserve * resilienceOf(reserve);
    });
  }

  /** Whether the rules found the field so much less often than in the samples that it is lost, not absent. */
  #isLost(field: Ruled, regions: readonly Region[], { found }: Decision): boolean {
    if (field.optional || isFormerPrice(field)) return false;
    const [region] = regions;
    const share = meanOf(found, (candidate) => candidate !== undefined);
    if (region !== region.page.whole)
      return (
        field.fill >= RARER.fill &&
        (regions.length >= RARER.records || field.fill === 1) &&
        share < RARER.share * field.fill
      );
    if (share > 0) return false;
    const label = field.type === 'value' ? field.label : undefined;
    if (label === undefined)
      return field.fill === 1 && (field.type === 'value' || this.#wellSampled || (field.cues?.traits.count ?? 0) > 1);
    // A row can be left out together with its label.
    const labelled = [label, labelStem(label)].some((text) => region.page.index.positions({ text }).length);
    return field.fill === 1 && (labelled || this.#wellSampled);
  }

  #isSettled(field: Ruled, regions: readonly Region[], trusted: Decision): boolean {
    return trusted.final || (this.#familiar && !trusted.doubt && !this.#isLost(field, regions, trusted));
  }

  /** Decides between what the rules found and what recovery did. */
  #weigh(field: Ruled, regions: readonly Region[], trusted: Decision, recovered: Option | undefined): Decision {
    const familiar = this.#familiar;
    const given = trusted.found.some(Boolean);
    if (!recovered && given) return trusted;
    if (isFormerPrice(field) && recovered && !recovered.found.every(isStruckOut)) return trusted;
    const { found = [], probability: confidence = 0 } = recovered ?? {};
    const agree =
      confidence >= RECOVERED.likely && found.every((candidate, nth) => isSame(field, candidate, trusted.found[nth]));
    // The rules' choice stands if it is also the likeliest by everything else.
    if (familiar && agree) return { found: trusted.found, confidence: Math.max(confidence, trusted.confidence) };
    if (confidence >= (familiar || field.fill < 1 ? RECOVERED.likely : RECOVERED.plausible)) {
      const message = `It was found by its likeness to the samples, with ${percent(Math.min(0.99, confidence))} confidence.`;
      const sure = confidence >= RECOVERED.sure && !familiar;
      return { found, confidence, ...(!sure && { doubt: { code: 'recovered', message } }) };
    }
    if (familiar && given && !this.#isLost(field, regions, trusted)) return trusted;
    const why = field.fill === 1 ? 'Every sample had it' : 'The layout has changed';
    const doubt = { code: 'lost', message: `${why}, and it cannot be found here.` };
    return { found: regions.map(() => undefined), confidence: (1 - field.fill) * (1 - confidence), doubt };
  }
}
