// What speaks for a candidate being a field's value. Each piece of evidence is a number; weights.ts says what each counts for.

import { byObject, byToken, countBetween } from '@ternary/page/internal';
import { isBlock } from '@ternary/tokenizer';
import { likenessTo } from '@ternary/values';
import { meanOf, spread, sumOf } from '../collections.js';
import { type Cues, TRAITS, type Trait } from '../format.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf } from '../view/prominence.js';
import { commonAncestor } from '../view/spot.js';
import type { BackdropIndex } from './backdrop.js';
import type { KindEvidence } from './by-kind.js';
import { type Candidate, labelIn } from './candidates.js';
import type { Weights } from './choose.js';
import { type Context, contextOf, type Description, foldedOf, lettersOf, offsetOf, type Piece } from './finding.js';
import { Lexicon } from './lexicon.js';
import { statisticsOf } from './page-statistics.js';
import { termsOf } from './terms.js';

/** A candidate with what is quick to work out about it, for all fields alike. */
export interface Keyed extends Candidate {
  /** Its folded texts, joined: candidates with equal keys say the same. */
  readonly key: string;
  /** How many places of the region say the same. */
  readonly copies: number;
  /** Where those of its pieces stand that are shown. */
  readonly stretches: readonly Region[];
  /** Set by `quickFeaturesOf`. */
  quick: QuickFeatures | undefined;
}

/** A candidate with all that was worked out about it for all fields alike. */
export interface Described extends Keyed {
  readonly description: Description;
  /** The evidence that is the same whichever field is sought. */
  readonly plain: Plain;
}

/** What `quickScoreOf` needs of a candidate. */
interface QuickFeatures extends Context {
  readonly hidden: number;
  readonly far: number;
}

interface Plain {
  readonly cohesion: typeof UNSHOWN;
  readonly fixed: number;
  readonly idle: number;
}

/** A field's cues, made ready for the candidates of one region. */
export interface Target {
  readonly cues: Cues;
  readonly names: Lexicon;
  readonly labels: Lexicon;
  /** The words of the field's own name, which a new design may use although the old one did not. */
  readonly called: Lexicon;
  readonly words: readonly string[];
  /** Lists share their items, so each is compared with the field's values once. */
  readonly likenesses: Map<Piece, number>;
  readonly traits: Readonly<Record<Trait, number>>;
}

/** What the field's own rules, and the model of its kind, say of a candidate. */
export interface Votes {
  /** The share of the trusted rules' weight, and of all rules' resilience, that found it. */
  readonly trusted: number;
  readonly resilient: number;
  /** The share of the template's landmarks that the page has. */
  readonly familiarity: number;
  readonly byKind: KindEvidence;
}

export type Evidence = Record<string, number>;

/** At this many texts from another field, a candidate is half as near as it can be. */
const NEAR = 20;

/** A list's markup is judged by a spread of this many items, and its texts by this many. */
const JUDGED = { markup: 12, texts: 6 };

/** Fewer parents than this, or more items in each, are the sections of a list and not its rows. */
const ROWS = { least: 4, cells: 3 };

const UNSHOWN = { dense: 1, gap: 0, volume: 0, repeats: 0, fills: 0, mixed: 0, cells: 0, sameRow: 0 };

const allTraitsOf = byObject(
  ({ traits }: Cues) => Object.fromEntries(TRAITS.map((trait) => [trait, traits[trait] ?? 0])) as Target['traits'],
);

export function stretchesOf(pieces: Candidate['pieces']): Region[] {
  const stretches: Region[] = [];
  for (const { at } of pieces) if (at) stretches.push(at);
  return stretches;
}

export function targetOf(name: string, cues: Cues, region: Region): Target {
  return {
    cues,
    called: new Lexicon(Object.fromEntries(termsOf(name).map((word) => [word, 1])), region),
    names: new Lexicon(cues.names, region),
    labels: new Lexicon(cues.labels, region),
    words: [...new Set(cues.words)],
    likenesses: new Map(),
    traits: allTraitsOf(cues),
  };
}

function likenessOf({ cues, likenesses }: Target, piece: Piece): number {
  let likeness = likenesses.get(piece);
  if (likeness === undefined) {
    likeness = likenessTo(cues.profile, piece.text);
    likenesses.set(piece, likeness);
  }
  return likeness;
}

export function quickFeaturesOf(region: Region, candidate: Keyed): QuickFeatures {
  if (candidate.quick) return candidate.quick;
  const [first] = candidate.pieces;
  const { label, heading, labelled } = contextOf(region, first);
  const hidden = first.at ? 1 - exposureOf(region.page, first.at.from) : 0;
  const far = first.at ? Math.abs(offsetOf(region, first.at.from)) : 0;
  candidate.quick = { label, heading, labelled, hidden, far };
  return candidate.quick;
}

const bestOver = (lexicon: Lexicon, { label, heading }: Context) =>
  Math.max(lexicon.bestOf(label), lexicon.bestOf(heading));

/** How much the words in and over a candidate's markup speak of a field, from 0 up. */
export function affinity({ names, labels }: Target, { pieces, stretches, description }: Described): number {
  return names.naming(pieces[0], stretches).best + bestOver(labels, description);
}

/** A rough score from the evidence that is quick to work out, by which to pick the candidates that are worth the rest. */
export function quickScoreOf(target: Target, region: Region, candidate: Keyed, weights: Weights): number {
  const { cues, names, labels, called, traits } = target;
  const { pieces } = candidate;
  const quick = quickFeaturesOf(region, candidate);
  const { best, sum } = names.naming(pieces[0], candidate.stretches);
  const length = Math.log(pieces[pieces.length >> 1].text.length);
  const isEchoed =
    pieces.length === 1 && cues.echoes.length > 0 && statisticsOf(region.page).echoesOf(foldedOf(pieces[0])).length > 0;
  return (
    weights.named * best +
    weights.namedOften * sum +
    weights.called * called.naming(pieces[0], candidate.stretches).best +
    weights.labelledAsCalled * bestOver(called, quick) +
    weights.sameTrueLabel * labels.bestOf(quick.label) +
    weights.sameHeading * Math.max(labels.bestOf(quick.heading), bestOver(names, quick)) +
    weights.sameEcho * Number(isEchoed) +
    weights.shape * likenessOf(target, pieces[0]) +
    weights.other_length * Math.abs(length - traits.length) +
    weights.other_count * Math.abs(Math.log(pieces.length) - traits.count) +
    weights.hidden * quick.hidden +
    weights.far * quick.far +
    weights.cut * Number(candidate.cut ?? false)
  );
}

function sharedVocabulary({ words }: Cues, { vocabulary }: Description): number {
  let [shared, all] = [0, 0];
  for (const word of words) shared += Math.sqrt(vocabulary.get(word) ?? 0);
  if (!shared) return 0;
  for (const count of vocabulary.values()) all += count;
  return shared / Math.sqrt(words.length * all);
}

/** The share of a candidate's words that the field's values had. Numbers alone say nothing. */
function knownWords({ words }: Target, { vocabulary }: Description): number {
  if (vocabulary.size === Number(vocabulary.has('0'))) return 0;
  let known = 0;
  for (const word of words) if (vocabulary.has(word)) known++;
  return known / vocabulary.size;
}

/** The share of some stretches that do not stand in the same blocks of their container as most do. */
function mixtureOf(stretches: readonly Region[], container: number, { tokens }: ParsedPage): number {
  const counts = new Map<string, number>();
  let most = 0;
  for (const { from } of stretches) {
    let path = '';
    for (let up = tokens.parents[from]; up >= 0 && up >= container; up = tokens.parents[up])
      if (isBlock(tokens.name(up))) path += `${tokens.name(up)},`;
    const count = (counts.get(path) ?? 0) + 1;
    counts.set(path, count);
    most = Math.max(most, count);
  }
  return 1 - most / stretches.length;
}

/** Whether a list's items stand in twos or threes in many parents, as the cells of its rows would. */
function cellsAmong(items: readonly Region[], { tokens }: ParsedPage): number {
  const rows = new Set(items.map(({ from }) => tokens.parents[from])).size;
  return rows >= ROWS.least && items.length <= ROWS.cells * rows ? Math.min(1, items.length / rows - 1) : 0;
}

const rowAround = byToken((page, at) => page.ancestors(at).find((up) => /^(li|tr)$/.test(page.tokens.name(up))) ?? -1);

/** The share of a list's further items that stand in the list item or the table row of the one before. */
function inSameRow(stretches: readonly Region[], page: ParsedPage): number {
  const rows = stretches.map(({ from }) => rowAround(page, from));
  return rows.filter((row, nth) => row >= 0 && row === rows[nth - 1]).length / (rows.length - 1);
}

/** For a list: how much of the text from its first item to its last is its own, and whether it repeats itself. */
function cohesion(region: Region, { pieces, stretches, items }: Keyed): typeof UNSHOWN {
  if (!stretches.length) return UNSHOWN;
  const statistics = statisticsOf(region.page);
  const size = sumOf(stretches, ({ from, to }) => statistics.size(from, to));
  const { page } = region;
  const container =
    stretches.length > 1 ? commonAncestor(page, stretches[0].from, (stretches.at(-1) as Region).from) : -1;
  let gap = 0;
  for (let nth = 1; nth < stretches.length; nth++)
    gap = Math.max(gap, countBetween(page.texts, stretches[nth - 1].to, stretches[nth].from));
  return {
    dense: size / Math.max(size, statistics.size(stretches[0].from, (stretches.at(-1) as Region).to), 1),
    gap: Math.log(1 + gap),
    volume: Math.sqrt(size / (statistics.size(region.from, region.to) || 1)),
    repeats: pieces.length > 1 ? 1 - new Set(pieces.map(({ text }) => text)).size / pieces.length : 0,
    fills: container < 0 ? 0 : size / Math.max(size, statistics.size(container, page.tokens.ends[container]), 1),
    mixed: stretches.length > 1 ? mixtureOf(spread(items ?? stretches, JUDGED.markup), container, page) : 0,
    cells: stretches.length > 1 ? cellsAmong(items ?? stretches, page) : 0,
    sameRow: stretches.length > 1 ? inSameRow(stretches, page) : 0,
  };
}

/** What speaks for or against a candidate being any field's value. */
export function evidenceOf(region: Region, candidate: Keyed, backdrop: BackdropIndex): Plain {
  const some = spread(candidate.pieces, JUDGED.texts);
  return {
    cohesion: cohesion(region, candidate),
    fixed: meanOf(some, (piece) => backdrop.isFixed(piece)),
    idle: meanOf(some, ({ at }) => (at ? Math.log(1 + backdrop.idleAround(at.from)) : 0)),
  };
}

/** `rival` is the candidate's highest affinity to another field. */
export function evidenceFor(target: Target, candidate: Described, votes: Votes, rival: number): Evidence {
  const { cues, names, labels, called, traits: was } = target;
  const { pieces, stretches, description, plain } = candidate;
  const isConstant = cues.constant !== undefined && cues.constant === lettersOf(pieces);
  const { traits, label, heading, labelled, echoes } = description;
  const byNames = names.naming(pieces[0], stretches);
  const byLabels = labels.naming(pieces[0], stretches);
  const byCall = called.naming(pieces[0], stretches);
  const opening = pieces.length === 1 ? labelIn(pieces[0].text) : undefined;
  const sameLabel = labels.bestOf(label);
  const sameHeading = labels.bestOf(heading);
  const vocabulary = sharedVocabulary(cues, description);
  // Metadata has no markup to compare.
  const areShown = traits.shown && was.shown ? 1 : 0;
  // One literal with every name, since spreading or adding them afterwards costs several times as much.
  return {
    trusted: votes.trusted,
    trustedOnFamiliar: votes.trusted * votes.familiarity,
    resilient: votes.resilient,
    ofKind: votes.byKind.ofKind,
    mayBeOfKind: votes.byKind.mayBeOfKind,
    otherOfKind: votes.byKind.otherOfKind,
    named: byNames.best,
    namedClosely: byNames.close,
    namedOften: byNames.sum,
    namedAsLabelled: Math.max(byLabels.best, byLabels.close),
    called: byCall.best,
    calledClosely: byCall.close,
    labelledAsCalled: bestOver(called, description),
    echoedAsCalled: called.bestOf(echoes),
    sameLabel,
    sameTrueLabel: labelled ? sameLabel * meanOf(label, (word) => labels.has(word)) : 0,
    sameHeading,
    labelledAsNamed: bestOver(names, description),
    otherLabel: Number(labelled && !sameLabel),
    rival: Math.max(0, rival - byNames.best - Math.max(sameLabel, sameHeading)),
    sameEcho: meanOf(cues.echoes, (word) => echoes.includes(word)),
    echoedAsNamed: Math.max(names.bestOf(echoes), labels.bestOf(echoes)),
    otherEcho: Number(echoes.length > 0 && !echoes.some((word) => cues.echoes.includes(word))),
    shape: meanOf(spread(candidate.pieces, JUDGED.texts), (piece) => likenessOf(target, piece)),
    vocabulary,
    knownWords: vocabulary && knownWords(target, description),
    sameValue: Number(isConstant),
    cut: Number(candidate.cut ?? false),
    withOpening: opening ? Number(!termsOf(opening).some((word) => cues.words.includes(word))) : 0,
    copies: Math.log(candidate.copies),
    longer: Math.max(0, traits.length - was.length),
    far: Math.abs(traits.place),
    early: Number(traits.place < 0 && was.place >= 0),
    hidden: 1 - traits.exposure,
    unshown: 1 - traits.shown,
    manyLines: traits.lines,
    many: traits.count,
    dense: plain.cohesion.dense,
    gap: plain.cohesion.gap,
    volume: plain.cohesion.volume,
    repeats: plain.cohesion.repeats,
    fills: plain.cohesion.fills,
    mixed: plain.cohesion.mixed,
    cells: plain.cohesion.cells,
    sameRow: plain.cohesion.sameRow,
    fixed: isConstant ? 0 : plain.fixed,
    idle: plain.idle,
    other_length: Math.abs(traits.length - was.length),
    other_spread: Math.abs(traits.spread - was.spread),
    other_count: Math.abs(traits.count - was.count),
    other_digits: Math.abs(traits.digits - was.digits),
    other_counted: Math.abs(traits.counted - was.counted),
    other_money: Math.abs(traits.money - was.money),
    other_capitals: Math.abs(traits.capitals - was.capitals),
    other_sentence: Math.abs(traits.sentence - was.sentence),
    other_signs: Math.abs(traits.signs - was.signs),
    other_uniform: Math.abs(traits.uniform - was.uniform),
    other_shown: Math.abs(traits.shown - was.shown),
    other_link: areShown * Math.abs(traits.link - was.link),
    other_heading: areShown * Math.abs(traits.heading - was.heading),
    other_h1: areShown * Math.abs(traits.h1 - was.h1),
    other_paragraph: areShown * Math.abs(traits.paragraph - was.paragraph),
    other_item: areShown * Math.abs(traits.item - was.item),
    other_ordered: areShown * Math.abs(traits.ordered - was.ordered),
    other_struck: areShown * Math.abs(traits.struck - was.struck),
    other_exposure: areShown * Math.abs(traits.exposure - was.exposure),
    other_lines: areShown * Math.abs(traits.lines - was.lines),
    other_partial: areShown * Math.abs(traits.partial - was.partial),
    other_headed: areShown * Math.abs(traits.headed - was.headed),
    other_place: areShown * Math.abs(traits.place - was.place),
    // Until the other fields have been found: see `evidenceAmong`.
    claimed: 0,
    outOfOrder: 0,
    nearOthers: 0,
    nearest: 0,
  };
}

/** Another field, and where it is thought to stand. */
export interface OtherField {
  readonly cues: Cues;
  readonly stretches: readonly Region[];
  readonly probability: number;
}

/** What a candidate's place among the other fields says: that it is theirs, in order with them, or near them. */
export function evidenceAmong(cues: Cues, { pieces }: Described, others: readonly OtherField[]): Evidence {
  const own = stretchesOf(spread(pieces, 4));
  const evidence = { claimed: 0, outOfOrder: 0, nearOthers: 0, nearest: 0 };
  for (const { cues: other, stretches, probability } of own.length ? others : []) {
    const [from, to] = [stretches[0].from, (stretches.at(-1) as Region).to];
    const shared = meanOf(own, (at) => stretches.some((each) => each.from < at.to && at.from < each.to));
    const wasAfter = (cues.traits.place ?? 0) - (other.traits.place ?? 0);
    const gap =
      own[0].from >= to
        ? countBetween(own[0].page.texts, to, own[0].from)
        : countBetween(own[0].page.texts, (own.at(-1) as Region).to, Math.max(from, (own.at(-1) as Region).to));
    const near = (probability * (1 - shared)) / (1 + gap / NEAR);
    if (wasAfter !== 0 && !pieces[0].attribute) evidence.claimed = Math.max(evidence.claimed, probability * shared);
    if (!shared && wasAfter * (own[0].from - from) < 0) evidence.outOfOrder += probability / others.length;
    evidence.nearOthers += near / others.length;
    evidence.nearest = Math.max(evidence.nearest, near);
  }
  return evidence;
}
