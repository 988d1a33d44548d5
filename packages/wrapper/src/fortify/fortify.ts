// Prepares learnt fields for a redesign: adds loose rules, weighs all rules on imitated redesigns, and notes what the values are like.

import { countBetween } from '@ternary/page/internal';
import { meanOf, spread } from '../collections.js';
import type { Field, ListRule, ValueRule } from '../format.js';
import { overlap } from '../recover/choose.js';
import { findingOf, keyOf } from '../recover/scorer.js';
import { ROUNDING } from '../rules/committee.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { hitsOf } from '../view/text-search.js';
import { cuesOf, type Seen } from './cues.js';
import { perturbationsOf, twinOf } from './perturb.js';
import { proposeReserve } from './reserve.js';

/** A field is described from this many regions, and its rules are tried on imitated redesigns of this many pages. */
const REGIONS = 12;
const PAGES_PERTURBED = 2;
const RESERVE_SEATS = 6;
/** A loose rule must find the value on this share of the samples. */
const LEAST_RIGHT = 0.75;
const MAX_COPIES = 6;
/** A shorter text stands in other places by chance. */
const DISTINCTIVE_LENGTH = 4;

type Ruled = Extract<Field, { rules: unknown }>;
type Rule = ValueRule | ListRule;

function seenIn(field: Ruled, regions: readonly Region[]): Seen[] {
  const found = regions.flatMap((region) => {
    const finding = findingOf(field, field.rules, region);
    return finding ? [{ region, finding }] : [];
  });
  return spread(found, REGIONS).map(({ region, finding }) => {
    const [{ text, at }] = finding.pieces;
    const hits = field.type === 'value' && text.length >= DISTINCTIVE_LENGTH ? hitsOf(region, text) : [];
    const others = hits.filter(({ first, opens, closes }) => opens && closes && first !== at?.from);
    return {
      region,
      finding,
      copies: others.slice(0, MAX_COPIES).map(({ first, last }) => ({ page: region.page, from: first, to: last + 1 })),
    };
  });
}

/** Imitated redesigns of a few sample pages, made when first asked for. */
class Redesigns {
  readonly #made = new Map<ParsedPage, ParsedPage[]>();
  readonly #values = new Map<ParsedPage, number[]>();

  /** Values that are noted before the first redesign of their page is made are never deleted from it. */
  keep(seen: readonly Seen[]): void {
    for (const { region, finding } of seen) {
      const starts = finding.pieces.flatMap(({ at }) => (at ? [at.from, at.to - 1] : []));
      this.#values.set(
        region.page,
        [...(this.#values.get(region.page) ?? []), ...starts].sort((a, b) => a - b),
      );
    }
  }

  /** The region in each redesign of its page; none once enough pages have been redesigned. */
  of(region: Region): Region[] {
    const { page } = region;
    if (!this.#made.has(page) && this.#made.size < PAGES_PERTURBED) {
      const values = this.#values.get(page) ?? [];
      const holdsValue = (at: number) => countBetween(values, at, page.tokens.ends[at] + 1) > 0;
      this.#made.set(
        page,
        perturbationsOf(
          page,
          (at) =>
            holdsValue(at) || (page.tokens.parents[at] >= 0 && page.tokens.name(page.tokens.parents[at]) === 'li'),
        ),
      );
    }
    return (this.#made.get(page) ?? []).flatMap((perturbed) => twinOf(region, perturbed) ?? []);
  }
}

/** The share of a sample's items that a rule finds, less for each stray: 1 if it finds just those. */
function agreement(field: Ruled, rule: Rule, region: Region, { finding }: Seen): number {
  const found = findingOf(field, [rule], region)?.pieces ?? [];
  if (field.type === 'records') return Number(found.length === finding.pieces.length);
  return (
    found.length &&
    overlap(keyOf(found), keyOf(finding.pieces)) * Math.min(1, finding.pieces.length / found.length) ** 0.5
  );
}

function fortified(field: Ruled, seen: readonly Seen[], redesigns: Redesigns): Ruled {
  const trials = spread(seen, 2 * PAGES_PERTURBED).flatMap((each) =>
    redesigns.of(each.region).map((region) => ({ region, each })),
  );
  // One success and one failure are assumed, so that no rule is thought certain to survive, or to fail.
  const resilienceAt = (survived: number) => Math.round((100 * (survived + 1)) / (trials.length + 2)) / 100;
  /** A rule is tried only while it may yet beat `bar`, and has 0 if it cannot. */
  const resilienceOf = (rule: Rule, bar = -1): number => {
    let survived = 0;
    for (const [nth, { region, each }] of trials.entries()) {
      if (resilienceAt(survived + trials.length - nth + ROUNDING) <= bar) return 0;
      survived += agreement(field, rule, region, each) ** 4;
    }
    return resilienceAt(survived);
  };
  const known = new Set(field.rules.map((rule) => ('find' in rule ? rule.find : rule.each)));
  // The most resilient of each family, and of equals the earliest, best first.
  let seated: { family: string; rule: Rule; resilience: number }[] = [];
  for (const { rule, family } of proposeReserve(field, seen[0])) {
    const bar = (seated.find((each) => each.family === family) ?? seated.at(RESERVE_SEATS - 1))?.resilience ?? -1;
    if (bar >= resilienceAt(trials.length) || known.has('find' in rule ? rule.find : rule.each)) continue;
    if (agreement(field, rule, seen[0].region, seen[0]) < LEAST_RIGHT) continue;
    const weight = Math.round(100 * meanOf(seen, (each) => agreement(field, rule, each.region, each))) / 100;
    if (weight < LEAST_RIGHT) continue;
    const resilience = resilienceOf(rule, bar);
    if (resilience <= bar) continue;
    seated = [...seated.filter((each) => each.family !== family), { family, rule: { ...rule, weight }, resilience }]
      .sort((a, b) => b.resilience - a.resilience)
      .slice(0, RESERVE_SEATS);
  }
  const reserve = seated.map(({ rule, resilience }) => ({ ...rule, resilience }));
  return {
    ...field,
    rules: field.rules.map((rule) => ({ ...rule, resilience: resilienceOf(rule) })),
    ...(reserve.length > 0 && { reserve }),
    cues: cuesOf(seen),
  } as Ruled;
}

/** Notes where the fields stand, and gives the step that then fortifies them. */
function prepare(fields: readonly Field[], regions: readonly Region[], redesigns: Redesigns): () => Field[] {
  const steps = fields.map((field): (() => Field) => {
    const seen = field.type === 'group' ? [] : seenIn(field, regions);
    redesigns.keep(seen);
    const within =
      field.type === 'group' ? regions : seen.flatMap(({ finding }) => spread(finding.items ?? [], REGIONS));
    const inner = 'fields' in field ? prepare(field.fields, within, redesigns) : undefined;
    return () =>
      ({
        ...(field.type === 'group' || !seen.length ? field : fortified(field, seen, redesigns)),
        ...(inner && { fields: inner() }),
      }) as Field;
  });
  return () => steps.map((step) => step());
}

/** The fields with reserve rules, the resilience of each rule, and cues. */
export function fortify(fields: readonly Field[], pages: readonly ParsedPage[]): Field[] {
  return prepare(
    fields,
    pages.map(({ whole }) => whole),
    new Redesigns(),
  )();
}
