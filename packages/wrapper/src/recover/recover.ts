// Finds fields by what they are like, where their rules cannot be trusted.

import { maxBy, meanOf, spread, sumOf, uniqueBy } from '../collections.js';
import type { Field } from '../format.js';
import type { TemplateMatch } from '../run/familiarity.js';
import type { Region } from '../view/parsed-page.js';
import { numberedAs, withoutByline } from './additions.js';
import { rank } from './choose.js';
import { CandidateScorer, isSought, keyOf, type Sought } from './scorer.js';
import { CONSULTED, type Option, slotsIn } from './slots.js';

/** Of a list of records, this many candidates are opened to see whether its fields are in them. */
const LISTS_OPENED = 8;
/** How much a list's own probability counts beside what is found in its records. */
const OWN_EVIDENCE = 0.35;
/** Where two fields want one text, the one that every sample had is likelier to be there. */
const OPTIONAL = 0.5;
/** A guess below this probability keeps no other field from a text. */
const CLAIMS = 0.2;
const USUAL = 0.8;

const NOTHING: Option = { found: [], probability: 0 };

/** Two fields that stood in the same place, as `215` and `215 lbs.` do, may do so again. */
export const areTwins = (one: Field, other: Field): boolean =>
  isSought(one) && isSought(other) && one.cues.traits.place === other.cues.traits.place;

/** Whether two options take the same texts in most regions. */
function collide(one: Option, other: Option): boolean {
  const both = one.found.flatMap((candidate, nth) =>
    candidate && other.found[nth] ? [[candidate, other.found[nth]]] : [],
  );
  const same = both.filter(([a, b]) => {
    const [{ at, attribute }, theirs] = [a.pieces[0] ?? {}, b.pieces[0] ?? {}];
    const sameStart =
      at &&
      theirs.at &&
      !attribute &&
      !theirs.attribute &&
      !(a.cut && b.cut) &&
      at.page === theirs.at.page &&
      at.page.textAfter(at.from - 1) === at.page.textAfter(theirs.at.from - 1);
    return sameStart || (a.pieces.length > 0 && /\p{L}/u.test(a.pieces[0].text) && keyOf(a.pieces) === keyOf(b.pieces));
  });
  return same.length * 2 > both.length;
}

/** Weighs the candidates for a list of records by how well the list's own fields are found in them. */
function byContents(
  field: Sought & { fields: readonly Field[] },
  options: readonly Option[],
  templateMatch: TemplateMatch,
): Option[] {
  const inner = field.fields.filter(isSought);
  const usual = inner.filter(({ fill }) => fill >= USUAL);
  const opened = options.slice(0, LISTS_OPENED).map(({ found, probability }) => {
    const records = spread(
      found.flatMap((candidate) => candidate?.items ?? []),
      CONSULTED.records,
    );
    const recovered = records.length
      ? recover(inner, inner, records, templateMatch, new Map())
      : new Map<Field, Option>();
    const contents = meanOf(usual.length ? usual : inner, (each) => recovered.get(each)?.probability ?? 0);
    return { found, contents, odds: probability ** OWN_EVIDENCE * contents ** 2 };
  });
  const total = sumOf(opened, ({ odds }) => odds) || 1;
  const weighed = opened.map(({ found, contents, odds }) => ({
    found,
    odds,
    probability: Math.sqrt((contents * odds) / total),
  }));
  return weighed.sort((a, b) => b.odds - a.odds);
}

function optionsIn(
  regions: readonly Region[],
  fields: readonly Field[],
  templateMatch: TemplateMatch,
): (field: Sought) => Option[] {
  const [region] = regions;
  if (region !== region.page.whole) return slotsIn(regions, fields, templateMatch);
  const scorer = new CandidateScorer(region, fields, templateMatch);
  return (field) =>
    rank(scorer.rated(field).map((each) => ({ ...each, candidate: withoutByline(field, each.candidate) }))).map(
      ({ candidate, probability }) => ({
        found: [numberedAs(field, candidate)],
        probability,
      }),
    );
}

/**
 * The likeliest option for each of the `sought` fields, in a page or in all the records of a list. No text goes to two
 * fields: the surer takes it, and those in `settled` have theirs already.
 */
export function recover(
  sought: readonly Sought[],
  fields: readonly Field[],
  regions: readonly Region[],
  templateMatch: TemplateMatch,
  settled: ReadonlyMap<Field, Option>,
): Map<Field, Option> {
  const recovered = new Map<Field, Option>();
  if (!sought.length) return recovered;
  const optionsOf = optionsIn(regions, fields, templateMatch);
  const open = new Map(
    sought.map((field) => {
      const options = optionsOf(field);
      const distinct = () =>
        uniqueBy(options, ({ found }) => found.map((each) => each?.items?.map(({ from }) => from)).join());
      return [field, field.type === 'records' ? byContents(field, distinct(), templateMatch) : options];
    }),
  );
  const claim = (owner: Field, taken: Option) => {
    for (const [field, options] of open) {
      if (!areTwins(field, owner))
        open.set(
          field,
          options.filter((option) => !collide(option, taken)),
        );
    }
  };
  for (const [field, option] of settled) claim(field, option);
  while (open.size) {
    const [field, [best = NOTHING]] = maxBy(
      open,
      ([{ fill }, [option]]) => (option?.probability ?? 0) * (fill < USUAL ? OPTIONAL : 1),
    ) as [Sought, Option[]];
    open.delete(field);
    recovered.set(field, best);
    if (best.probability >= CLAIMS) claim(field, best);
  }
  return recovered;
}
