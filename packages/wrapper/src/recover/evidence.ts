// What speaks for a candidate being a field's value. Each piece of evidence is a number; weights.ts says what each counts for.
import { isBlock } from '@ternary/tokenizer';
import { likenessTo } from '@ternary/values';
import { countOf, meanOf, spread, sumOf } from '../collections.js';
import { exposureOf } from '../discover/prominence.js';
import { type Cues, TRAITS } from '../format.js';
import { byObject } from '../page/memo.js';
import type { Region } from '../page/parsed-page.js';
import { countBetween } from '../page/sorted.js';
import { commonAncestor } from '../rules/spot.js';
import type { Recollection } from './backdrop.js';
import type { Candidate } from './candidates.js';
import type { Weights } from './choose.js';
import { contextOf, type Description, placeOf } from './finding.js';
import { isSameWord, namesAround, surveyOf } from './survey.js';

/** A candidate with what was worked out about it for all fields alike. */
export interface Described extends Candidate {
  readonly description: Description;
  /** Its folded texts, joined: candidates with equal keys say the same. */
  readonly key: string;
  /** How many places of the region say the same. */
  readonly copies: number;
  /** The evidence that is the same whichever field is sought. */
  readonly plain: Evidence;
}

/** What the field's own rules say of a candidate. */
export interface Votes {
  /** The share of the trusted rules' weight, and of all rules' resilience, that found it. */
  readonly trusted: number;
  readonly resilient: number;
  /** The share of the template's landmarks that the page has. */
  readonly familiarity: number;
}

export type Evidence = Record<string, number>;

/** At this many texts from another field, a candidate is half as near as it can be. */
const NEAR = 20;

type Weighted = Readonly<Record<string, number>>;

const entriesOf = byObject((weighted: Weighted) => Object.entries(weighted));
const stretchesOf = byObject((pieces: Candidate['pieces']) => pieces.flatMap(({ at }) => at ?? []));
const OTHER_TRAITS = TRAITS.map((trait, nth) => ({
  trait,
  name: `other_${trait}`,
  isOfText: nth <= TRAITS.indexOf('shown'),
}));

const among = (word: string, words: readonly string[]) => words.some((other) => isSameWord(word, other));

/** The weight of the best of a field's words that is among these. */
function bestOf(weighted: Weighted, words: readonly string[]): number {
  let best = 0;
  if (words.length)
    for (const [word, weight] of entriesOf(weighted)) if (weight > best && among(word, words)) best = weight;
  return best;
}

/** How well the markup around a candidate names it as the field's markup did. */
function naming(weighted: Weighted, region: Region, { pieces }: Candidate) {
  const survey = surveyOf(region.page);
  const stretches = stretchesOf(pieces);
  let [best, close, sum] = [0, 0, 0];
  // An image has no text to weigh its names by.
  if (pieces[0].attribute && !survey.size(stretches[0].from, stretches[0].to)) {
    const own = bestOf(weighted, namesAround(region, stretches[0].from));
    return { best: own, close: own, sum: Math.log(1 + own) };
  }
  for (const [word, weight] of stretches.length ? entriesOf(weighted) : []) {
    const share = Math.sqrt(survey.shareOfNamed(word, stretches));
    const closeness = share && Math.sqrt(survey.closeness(word, stretches[0].from, stretches[0].to));
    best = Math.max(best, weight * share);
    close = Math.max(close, weight * closeness);
    sum += weight * Math.max(share, closeness);
  }
  return { best, close, sum: Math.log(1 + sum) };
}

/** How much the words in and over a candidate's markup speak of a field, from 0 up. */
export function affinity(cues: Cues, region: Region, candidate: Described): number {
  const { label, heading } = candidate.description;
  return naming(cues.names, region, candidate).best + bestOf(cues.labels, [...label, ...heading]);
}

/** A rough score from the evidence that is quick to work out, by which to pick the candidates that are worth the rest. */
export function promiseOf(cues: Cues, region: Region, candidate: Candidate, key: string, weights: Weights): number {
  const { pieces } = candidate;
  const { label, heading } = contextOf(region, pieces[0]);
  const { best, sum } = naming(cues.names, region, candidate);
  const length = Math.log(pieces[pieces.length >> 1].text.length);
  const isEchoed = pieces.length === 1 && cues.echoes.length > 0 && surveyOf(region.page).echoesOf(key).length > 0;
  return (
    weights.named * best +
    weights.namedOften * sum +
    weights.sameTrueLabel * bestOf(cues.labels, label) +
    weights.sameHeading * Math.max(bestOf(cues.labels, heading), bestOf(cues.names, [...label, ...heading])) +
    weights.sameEcho * Number(isEchoed) +
    weights.shape * likenessTo(cues.profile, pieces[0].text) +
    weights.other_length * Math.abs(length - (cues.traits.length ?? 0)) +
    weights.other_count * Math.abs(Math.log(pieces.length) - (cues.traits.count ?? 0)) +
    weights.hidden * (pieces[0].at ? 1 - exposureOf(region.page, pieces[0].at.from) : 0) +
    weights.far * (pieces[0].at ? Math.abs(placeOf(region, pieces[0].at.from)) : 0) +
    weights.cut * Number(candidate.cut ?? false)
  );
}

function sharedVocabulary({ words }: Cues, { description: { vocabulary } }: Described): number {
  const shared = sumOf(words, (word) => Math.sqrt(vocabulary.get(word) ?? 0));
  return shared && shared / Math.sqrt(words.length * sumOf(vocabulary.values(), Number));
}

/** For a list: how much of the text from its first item to its last is its own, and whether it repeats itself. */
function cohesion(region: Region, { pieces }: Candidate) {
  const stretches = stretchesOf(pieces);
  if (!stretches.length) return { dense: 1, gap: 0, volume: 0, repeats: 0, fills: 0, mixed: 0 };
  const survey = surveyOf(region.page);
  const size = sumOf(stretches, ({ from, to }) => survey.size(from, to));
  const { page } = region;
  const container =
    stretches.length > 1 ? commonAncestor(page, stretches[0].from, (stretches.at(-1) as Region).from) : -1;
  const paths = countOf(
    spread(stretches, 12).map(({ from }) =>
      page
        .ancestors(from, container)
        .map((up) => page.tokens.name(up))
        .filter(isBlock)
        .join(),
    ),
  );
  const gaps = stretches
    .slice(1)
    .map(({ from }, nth) => countBetween(region.page.texts, stretches[nth].to, Math.max(from, stretches[nth].to)));
  return {
    dense: size / Math.max(size, survey.size(stretches[0].from, (stretches.at(-1) as Region).to), 1),
    gap: Math.log(1 + gaps.reduce((a, b) => Math.max(a, b), 0)),
    volume: Math.sqrt(size / (survey.size(region.from, region.to) || 1)),
    repeats: 1 - new Set(pieces.map(({ text }) => text)).size / pieces.length,
    fills: container < 0 ? 0 : size / Math.max(size, survey.size(container, page.tokens.ends[container]), 1),
    mixed: 1 - Math.max(...paths.values()) / sumOf(paths.values(), Number),
  };
}

/** What speaks for or against a candidate being any field's value. */
export function evidenceOf(region: Region, candidate: Candidate, recollection: Recollection): Evidence {
  const some = spread(candidate.pieces, 6);
  return {
    ...cohesion(region, candidate),
    fixed: meanOf(some, ({ text }) => recollection.isFixed(text)),
    idle: meanOf(some, ({ at }) => (at ? Math.log(1 + recollection.idleAround(at.from)) : 0)),
  };
}

/** `rival` is the candidate's highest affinity to another field. */
export function evidenceFor(cues: Cues, region: Region, candidate: Described, votes: Votes, rival: number): Evidence {
  const { traits, label, heading, labelled, echoes, vocabulary } = candidate.description;
  const byNames = naming(cues.names, region, candidate);
  const byLabels = naming(cues.labels, region, candidate);
  const was = (trait: (typeof TRAITS)[number]) => cues.traits[trait] ?? 0;
  const sameLabel = bestOf(cues.labels, label);
  const evidence: Evidence = {
    trusted: votes.trusted,
    trustedOnFamiliar: votes.trusted * votes.familiarity,
    resilient: votes.resilient,
    named: byNames.best,
    namedClosely: byNames.close,
    namedOften: byNames.sum,
    namedAsLabelled: Math.max(byLabels.best, byLabels.close),
    sameLabel,
    sameTrueLabel: labelled ? sameLabel * meanOf(label, (word) => among(word, Object.keys(cues.labels))) : 0,
    sameHeading: bestOf(cues.labels, heading),
    labelledAsNamed: bestOf(cues.names, [...label, ...heading]),
    otherLabel: Number(labelled && !sameLabel),
    rival: Math.max(0, rival - byNames.best - bestOf(cues.labels, [...label, ...heading])),
    sameEcho: meanOf(cues.echoes, (word) => echoes.includes(word)),
    echoedAsNamed: Math.max(bestOf(cues.names, echoes), bestOf(cues.labels, echoes)),
    otherEcho: Number(echoes.length > 0 && !echoes.some((word) => cues.echoes.includes(word))),
    shape: meanOf(spread(candidate.pieces, 6), ({ text }) => likenessTo(cues.profile, text)),
    vocabulary: sharedVocabulary(cues, candidate),
    knownWords:
      meanOf([...vocabulary.keys()], (word) => cues.words.includes(word)) *
      Number([...vocabulary.keys()].some((word) => word !== '0')),
    sameValue: Number(cues.constant === candidate.key),
    cut: Number(candidate.cut ?? false),
    copies: Math.log(candidate.copies),
    longer: Math.max(0, traits.length - was('length')),
    far: Math.abs(traits.place),
    early: Number(traits.place < 0 && was('place') >= 0),
    hidden: 1 - traits.exposure,
    unshown: 1 - traits.shown,
    manyLines: traits.lines,
    many: traits.count,
    ...candidate.plain,
    fixed: cues.constant === candidate.key ? 0 : candidate.plain.fixed,
  };
  // Metadata has no markup to compare.
  const areShown = traits.shown && was('shown');
  for (const { trait, name, isOfText } of OTHER_TRAITS)
    evidence[name] = areShown || isOfText ? Math.abs(traits[trait] - was(trait)) : 0;
  return evidence;
}

/** Another field, and where it is thought to stand. */
export interface Company {
  readonly cues: Cues;
  readonly stretches: readonly Region[];
  readonly probability: number;
}

/** What a candidate's place among the other fields says: that it is theirs, in order with them, or near them. */
export function evidenceAmong(cues: Cues, { pieces }: Described, company: readonly Company[]): Evidence {
  const own = spread(pieces, 4).flatMap(({ at }) => at ?? []);
  const evidence = { claimed: 0, outOfOrder: 0, nearOthers: 0, nearest: 0 };
  for (const { cues: other, stretches, probability } of own.length ? company : []) {
    const [from, to] = [stretches[0].from, (stretches.at(-1) as Region).to];
    const shared = meanOf(own, (at) => stretches.some((each) => each.from < at.to && at.from < each.to));
    const wasAfter = (cues.traits.place ?? 0) - (other.traits.place ?? 0);
    const gap =
      own[0].from >= to
        ? countBetween(own[0].page.texts, to, own[0].from)
        : countBetween(own[0].page.texts, (own.at(-1) as Region).to, Math.max(from, (own.at(-1) as Region).to));
    const near = (probability * (1 - shared)) / (1 + gap / NEAR);
    if (wasAfter !== 0 && !pieces[0].attribute) evidence.claimed = Math.max(evidence.claimed, probability * shared);
    if (!shared && wasAfter * (own[0].from - from) < 0) evidence.outOfOrder += probability / company.length;
    evidence.nearOthers += near / company.length;
    evidence.nearest = Math.max(evidence.nearest, near);
  }
  return evidence;
}
