// Decides each field of a page: by its trusted rules while the page looks familiar, and by recovery when it does not.

import { likenessTo } from '@ternary/values';
import { meanOf, spread } from '../collections.js';
import { type Field, isPlaced, type RecordsField } from '../format.js';
import type { Candidate } from '../recover/candidates.js';
import { isDetail } from '../recover/finding.js';
import { recover } from '../recover/recover.js';
import { isSought, keyOf } from '../recover/scorer.js';
import type { Option } from '../recover/slots.js';
import type { Data, Value, Warning } from '../result.js';
import { type Located, strikesIn } from '../run/current.js';
import { FAMILIAR, type TemplateMatch } from '../run/familiarity.js';
import { isFormerPrice, isRecord } from '../run/fields.js';
import { findRecords, findValues } from '../run/list.js';
import { blocksOf, spelledAs } from '../run/read.js';
import { findValue } from '../run/value.js';
import type { Verdict } from '../run/vote.js';
import { labelStem } from '../view/labels.js';
import type { Region } from '../view/parsed-page.js';
import { disambiguated, toPay, warningAbout } from './ambiguity.js';
import { confidenceOf, type Grounds, logOdds } from './confidence.js';
import { standsInFor } from './placeholders.js';
import { confidencesOf, leftEmpty, withDoubtOfPlacement } from './placement.js';
import { doubtOfUnread } from './unread.js';

/** A value is unusual with less likeness to the samples than this. Labelled sites have too few such to fit their confidence. */
const UNUSUAL = { likeness: 0.12, confidence: 0.7 };
/** Recovery's choice is taken from the probability `plausible` on, or on a familiar page from `likely`. From `confirming` on, it settles a split vote. */
const RECOVERED = { confirming: 0.9, likely: 0.5, plausible: 0.2 };
/** Below this confidence, a value gets a warning. On a page that has drifted anyway, one more costs little. */
const SURE = { rules: 0.85, recovery: 0.95 };
/** Recovery costs a hundred times what rules do. On a page that lacks some landmarks, it is asked from this confidence down. */
const SECOND_OPINION = 0.97;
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
  readonly grounds?: Grounds;
  /** Recovery's own probability, if it found the value. Unlike the confidence, it does not take the page for one of the right kind. */
  readonly likeness?: number;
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
  const { found, ...verdict } = field.type === 'value' ? findValue(field, region) : findValues(field, region);
  return { ...verdict, found: found && { pieces: [found].flat() } };
}

function isSame({ type }: Ruled, one: Candidate | undefined, other: Candidate | undefined): boolean {
  if (!one || !other) return one === other;
  return type === 'records' ? one.items?.length === other.items?.length : keyOf(one.pieces) === keyOf(other.pieces);
}

const isStruckOut = (candidate: Candidate | undefined) =>
  candidate?.pieces.every(({ at }) => at && strikesIn(at).strikers.length > 0) ?? true;

const percent = (share: number) => `${Math.round(share * 100)}%`;

export class Judge {
  readonly warnings: Warning[] = [];
  /** By each field's path. */
  readonly decisions: Map<string, Pick<Decision, 'confidence' | 'grounds' | 'likeness'>> = new Map();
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
      const unread = doubtOfUnread(field, regions, decision.found.every(Boolean));
      return withDoubtOfPlacement(field, unread ? { ...decision, doubt: unread } : decision);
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

  #outcome(field: Ruled, decision: Decision, path: readonly string[]): { values: Value[]; confidence: number } {
    const { found, confidence, doubt } = decision;
    this.decisions.set(path.join('.'), decision);
    if (doubt) this.warnings.push({ field: path.join('.'), ...doubt });
    if (field.type === 'records') return this.#records(field, found, confidence, path);
    const inBlocks = field.type === 'value' && field.blocks;
    const texts = found.map(
      (candidate) =>
        candidate?.pieces.map(
          ({ text, at }) =>
            // What was recovered from an attribute or a script has no blocks.
            (inBlocks && at?.page.tokens.syntax === 'html' && blocksOf(at, field)) || spelledAs(field.rules[0], text),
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
    const texts = spread(
      found.flatMap((candidate) => candidate?.pieces ?? []),
      20,
    );
    // A body is of any length.
    const cues = field.type === 'value' && field.blocks ? undefined : field.cues;
    const likeness = cues && texts.length ? meanOf(texts, ({ text }) => likenessTo(cues.profile, text)) : 1;
    const grounds: Grounds = {
      by: 'rules',
      evidence: {
        dissent: 1 - share,
        rival: meanOf(verdicts, ({ rival }) => rival),
        unlike: 1 - likeness,
        list: Number(field.type !== 'value'),
        unfamiliar: 1 - this.#templateMatch.familiarity,
      },
    };
    const confidence = confidenceOf(grounds);
    const decision = { found, confidence, grounds };
    if (this.#familiar && texts.length && texts.every(({ text }) => standsInFor(field, text)))
      return { ...decision, final: true };
    if (this.#familiar && ambiguous)
      return { found, confidence: AMBIGUOUS, doubt: warningAbout(ambiguous), final: true };
    const bar = this.#templateMatch.familiarity < 1 ? SECOND_OPINION : SURE.rules;
    if (given.length && share < 1 && confidence < bar && likeness >= UNUSUAL.likeness) {
      return {
        ...decision,
        doubt: { code: 'weak-agreement', message: `${given[0].agreeing} of ${given[0].rules} rules agree` },
      };
    }
    return likeness < UNUSUAL.likeness
      ? {
          ...decision,
          confidence: Math.min(confidence, UNUSUAL.confidence),
          doubt: { code: 'unusual-value', message: 'It is unlike the values of the sample pages.' },
        }
      : decision;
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
    const label = field.type === 'records' ? undefined : field.label;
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
    const { found = [], probability = 0 } = recovered ?? {};
    const agree = found.every((candidate, nth) => isSame(field, candidate, trusted.found[nth]));
    const grounds: Grounds = {
      by: 'recovery',
      evidence: {
        odds: logOdds(probability),
        ruled: Number(given),
        familiarity: this.#templateMatch.familiarity,
        detail: Number(field.cues !== undefined && isDetail(field.cues)),
      },
    };
    const confidence = confidenceOf(grounds);
    // The rules' choice stands if it is also the likeliest by everything else.
    if (familiar && agree && probability >= RECOVERED.likely && trusted.grounds) {
      const own = confidenceOf(trusted.grounds);
      if (own >= SURE.rules) return { found: trusted.found, confidence: own, grounds: trusted.grounds };
      return probability >= RECOVERED.confirming ? { found: trusted.found, confidence, grounds } : trusted;
    }
    if (probability >= (familiar || field.fill < 1 ? RECOVERED.likely : RECOVERED.plausible)) {
      const message = `It was found by its likeness to the samples, with ${percent(Math.min(0.99, confidence))} confidence.`;
      // Confidence is fitted on pages that have their fields. One that lacks a field mostly has something like it.
      const isSure = confidence >= SURE.recovery && !familiar && field.fill === 1;
      const doubt = isSure ? undefined : { code: 'recovered', message };
      return { found, confidence, grounds, likeness: probability, doubt };
    }
    if (familiar && given && !this.#isLost(field, regions, trusted)) return trusted;
    const why = field.fill === 1 ? 'Every sample had it' : 'The layout has changed';
    const doubt = { code: 'lost', message: `${why}, and it cannot be found here.` };
    return { found: regions.map(() => undefined), confidence: (1 - field.fill) * (1 - probability), doubt };
  }
}
