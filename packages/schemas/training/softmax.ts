// Softmax regression over a field's options, with weights that all fields share and those of a shape and a kind.
import type { Sought } from '../src/candidates/candidate.js';
import { type Model, NONE, scopesOf, softmax } from '../src/model/chances.js';
import { type Case, type Judged, numberOf, VOCABULARY } from './cases.js';

const ROUNDS = 50;
const RATE = 0.25;
/** Made-up pages have a scope of their own for each shape. It takes up what is true of them alone, and is thrown away. */
const MADE_UP = { prefix: '~', level: 3 };
/** For the shared weights, a shape's, a kind's and those: evidence that fewer sites have would be a rule for those sites. */
const LEAST_SITES = { word: [12, 8, 8, 8], other: [3, 4, 6, 4] };
/**
 * The pull towards 0, in the same order. A word is pulled harder than what was thought of beforehand. A choice among
 * options has far more evidence than a verdict on one, and cross-validates best with a harder pull.
 */
export const SHRINKAGE: Readonly<Record<'choice' | 'verdict', Shrinkage>> = {
  choice: { word: [12, 8, 8, 6], other: [4, 2.5, 3, 2] },
  verdict: { word: [6, 4, 4], other: [0.5, 1.5, 2] },
};
/** The pull of a step's weight, such as that of `twins:2`, towards those of the steps beside it. */
const SMOOTHING = 3;
const WORD = /^(?:in|has|follows|precedes):/;
/** Each page is also shown without its right options, so that a field which is not there is not found. */
const WITHOUT_ANSWER = 0.1;
/** The weight of a page whose shown value has been taken away. */
const UNDISPLAYED = 0.4;
/** The weight of a field that a page is only taken to lack. What users ask for is mostly there. */
const ASSUMED = 0.5;
/** Past this much, the pages of a kind, and those of one site for it, are worth more than fewer but not in proportion. */
const FULL_WEIGHT = { kind: 150, site: 3 };
/** Options below this chance are left out of the next rounds, until all are looked at again. */
const NEGLIGIBLE = { chance: 5e-4, rounds: 8 };
/** The best options are to be chosen, and failing that, those that are this much worse. */
const BARS = [0.02, 0.31];
const LEAST_WEIGHT = 0.04;

type Shrinkage = Readonly<Record<'word' | 'other', readonly number[]>>;

interface Lesson {
  readonly scopes: string;
  readonly site: string;
  readonly options: Question['options'];
  /** An option is right above one of these grades. */
  readonly bars: readonly number[];
  readonly weight: number;
  heard: Question['options'];
}

/** One choice to learn from. */
export interface Question {
  readonly scopes: readonly string[];
  readonly site: string;
  readonly options: readonly Pick<Judged, 'numbers' | 'grade'>[];
  readonly weight: number;
}

/** A price or a code that a script was to show is only declared. Few labelled pages are so, but many can be made so. */
function undisplayed({ shape }: Sought, options: readonly Judged[]): Question['options'] | undefined {
  const right = options.filter(({ grade }) => grade > 0);
  const isStated = right.some(({ declared }) => declared?.source === 'linked' || declared?.source === 'meta');
  if ((shape !== 'money' && shape !== 'code') || !isStated || right.every(({ declared }) => declared)) return undefined;
  const shown = [1, 2, 3].map((step) => numberOf(`alsoShown:${step}`));
  const unshown = (number: number) => (shown.includes(number) ? numberOf('alsoShown:0') : number);
  return options
    .filter(({ grade, declared }) => grade === 0 || declared)
    .map(({ grade, numbers }) => ({ grade, numbers: grade > 0 ? numbers.map(unshown) : numbers }));
}

export function questionsOf({ site, fields, ballots, isMadeUp }: Case): Question[] {
  return ballots.flatMap((pages, nth) =>
    pages.flatMap(({ options, wanted, isAssumed }) => {
      // Where the answer is among no options, saying none would be right, but is no lesson in what none looks like.
      const isMissed = wanted.length > 0 && options.every(({ grade }) => grade === 0);
      const weight = (isMissed ? WITHOUT_ANSWER : isAssumed ? ASSUMED : 1) / Math.sqrt(pages.length);
      // Which kinds are assumed to be lacking is the trainer's choice, and no fact about those kinds.
      const own = scopesOf(isAssumed ? { ...fields[nth], field: { name: '' } } : fields[nth]);
      const scopes = [...own, ...(isMadeUp ? [MADE_UP.prefix + fields[nth].shape] : [])];
      const question = { scopes, site, options, weight };
      const others = pages.length === 1 && !isMadeUp && undisplayed(fields[nth], options);
      return others ? [question, { ...question, options: others, weight: UNDISPLAYED }] : question;
    }),
  );
}

function lessonsOf(questions: readonly Question[]): Lesson[] {
  const lessons = questions.map(({ scopes, options, ...rest }) => {
    const top = Math.max(0, ...options.map(({ grade }) => grade));
    return { ...rest, scopes: scopes.join(), options, heard: options, bars: BARS.map((below) => top - below) };
  });
  const totals = new Map<string, number>();
  for (const { scopes, site, weight } of lessons)
    for (const key of [scopes, `${scopes} ${site}`]) totals.set(key, (totals.get(key) ?? 0) + weight);
  const damping = (key: string, full: number) => Math.min(1, Math.sqrt(full / (totals.get(key) as number)));
  return lessons.map((each) => ({
    ...each,
    weight:
      each.weight * damping(each.scopes, FULL_WEIGHT.kind) * damping(`${each.scopes} ${each.site}`, FULL_WEIGHT.site),
  }));
}

const scoreOf = (weights: Float64Array, numbers: Int32Array) => {
  let score = 0;
  for (let at = 0; at < numbers.length; at++) score += weights[numbers[at]];
  return score;
};

/** Adds the slope of one lesson's loss. */
function learnFrom(lesson: Lesson, weights: Float64Array, slopes: Float64Array, hearsAll: boolean): void {
  const none = numberOf(NONE);
  const options = hearsAll ? lesson.options : lesson.heard;
  const chances = softmax([...options.map(({ numbers }) => scoreOf(weights, numbers)), weights[none]]);
  const errors = [...chances];
  const isAnswered = lesson.bars[0] > 0;
  const sumOf = (test: (grade: number) => boolean) =>
    options.reduce((sum, { grade }, nth) => sum + (test(grade) ? chances[nth] : 0), Number.MIN_VALUE);
  const rest = sumOf((grade) => grade === 0) + chances[options.length];
  if (isAnswered) {
    for (const bar of lesson.bars) {
      const right = sumOf((grade) => grade > Math.max(0, bar));
      for (let nth = 0; nth < options.length; nth++)
        if (options[nth].grade > Math.max(0, bar)) errors[nth] -= chances[nth] / right / lesson.bars.length;
    }
    for (let nth = 0; nth <= options.length; nth++)
      if (!options[nth]?.grade) errors[nth] += (WITHOUT_ANSWER * chances[nth]) / rest;
  }
  slopes[none] += lesson.weight * (errors[options.length] - (isAnswered ? WITHOUT_ANSWER : 1));
  for (let nth = 0; nth < options.length; nth++) {
    const [error, { numbers }] = [lesson.weight * errors[nth], options[nth]];
    if (Math.abs(error) > 1e-4) for (let at = 0; at < numbers.length; at++) slopes[numbers[at]] += error;
  }
  if (hearsAll) lesson.heard = options.filter(({ grade }, nth) => grade > 0 || chances[nth] / rest > NEGLIGIBLE.chance);
}

interface Scope {
  readonly level: number;
  readonly sites: Map<string, Set<number>>;
  readonly weights: Float64Array;
  readonly slopes: Float64Array;
  readonly moments: Float64Array;
  readonly squares: Float64Array;
  free: number[];
}

export interface Fitted extends Model {
  readonly weights: ReadonlyMap<string, number>;
}

/** By Adam, on all lessons at once. */
export function fit(questions: readonly Question[], shrinkage: Shrinkage = SHRINKAGE.verdict): Fitted {
  const none = numberOf(NONE);
  const names = [...VOCABULARY.keys()];
  const typeOf = names.map((name) => (WORD.test(name) ? ('word' as const) : ('other' as const)));
  const besides = names.map((name) => {
    const [, stem, step] = /^(.*:)(-?\d+)$/.exec(name) ?? [];
    // To be the headline is no step from being next to it.
    const others = stem ? [Number(step) - 1, Number(step) + 1].filter((other) => other !== 0 && step !== '0') : [];
    return others.flatMap((other) => VOCABULARY.get(stem + other) ?? []);
  });
  const zeros = () => new Float64Array(names.length);
  const scopes = new Map<string, Scope>();
  const byScopes = new Map<string, Lesson[]>();
  const metIn = new Int32Array(names.length).fill(-1);
  for (const [nth, lesson] of lessonsOf(questions).entries()) {
    if (!byScopes.has(lesson.scopes)) byScopes.set(lesson.scopes, []);
    byScopes.get(lesson.scopes)?.push(lesson);
    const met = [none];
    for (const { numbers } of lesson.options) {
      for (let at = 0; at < numbers.length; at++) {
        if (metIn[numbers[at]] !== nth) met.push(numbers[at]);
        metIn[numbers[at]] = nth;
      }
    }
    for (const [level, name] of lesson.scopes.split(',').entries()) {
      const scope = scopes.get(name) ?? {
        level: name.startsWith(MADE_UP.prefix) ? MADE_UP.level : level,
        sites: new Map(),
        weights: zeros(),
        slopes: zeros(),
        moments: zeros(),
        squares: zeros(),
        free: [],
      };
      scopes.set(name, scope);
      const known = scope.sites.get(lesson.site) ?? new Set();
      for (const number of met) known.add(number);
      scope.sites.set(lesson.site, known);
    }
  }
  for (const scope of scopes.values()) {
    const counts = new Int32Array(names.length);
    for (const met of scope.sites.values()) for (const number of met) counts[number]++;
    scope.free = [...names.keys()].filter(
      (at) => counts[at] >= LEAST_SITES[typeOf[at]][scope.level] && !/[\s=`\\$]/.test(names[at]),
    );
  }
  const summed = (own: readonly string[], sum: Float64Array) => {
    for (const { free, weights } of own.flatMap((name) => scopes.get(name) ?? []))
      for (const at of free) sum[at] += weights[at];
  };
  const [sum, slopes] = [zeros(), zeros()];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [key, lessons] of byScopes) {
      summed(key.split(','), sum.fill(0));
      slopes.fill(0);
      for (const lesson of lessons) learnFrom(lesson, sum, slopes, round < 5 || round % NEGLIGIBLE.rounds === 0);
      for (const scope of key.split(',').map((name) => scopes.get(name) as Scope))
        for (const at of scope.free) scope.slopes[at] += slopes[at];
    }
    for (const { level, free, weights, slopes, moments, squares } of scopes.values()) {
      for (const at of free) {
        let slope = slopes[at] + weights[at] * shrinkage[typeOf[at]][level];
        for (const other of besides[at]) slope += SMOOTHING * (weights[at] - weights[other]);
        moments[at] = 0.7 * moments[at] + 0.3 * slope;
        squares[at] = 0.85 * squares[at] + 0.15 * slope ** 2;
        weights[at] -= (RATE * (1 - round / ROUNDS) * moments[at]) / Math.sqrt(squares[at] + 0.3);
        slopes[at] = 0;
      }
    }
  }
  const weights = new Map<string, number>();
  for (const [name, { level, free, weights: own }] of scopes) {
    if (level === MADE_UP.level) continue;
    for (const at of free) {
      own[at] = Math.abs(own[at]) < LEAST_WEIGHT ? 0 : Number(own[at].toFixed(2));
      if (own[at]) weights.set(name + names[at], own[at]);
    }
  }
  const chancesOf = (own: readonly string[], options: readonly Judged[]) => {
    summed(own, sum.fill(0));
    return softmax([...options.map(({ numbers }) => scoreOf(sum, numbers)), sum[none]]);
  };
  return { weights, chancesOf, calibrated: (chance) => chance };
}
