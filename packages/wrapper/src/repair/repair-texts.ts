// Where a field of texts is in a design: by a person's marks, by its known values, or else by what recovery guesses.
import { likenessTo } from '@ternary/values';
import { meanOf, spread, sumOf } from '../collections.js';
import { leavesOf } from '../examples.js';
import { valueCandidates } from '../recover/candidates.js';
import { addressOf } from '../recover/scorer.js';
import { agreement, scoreOf, type Texts, wordsInCommon } from './agreement.js';
import { RIGHT } from './fit.js';
import { fitTexts, scoreOn, type TextTarget, textsIn } from './fit-texts.js';
import {
  asGuess,
  CONFIRMED,
  keptAbsent,
  keptAsItIs,
  LIKELY,
  MISSED,
  notPlaced,
  type Outcome,
  sure,
} from './outcome.js';
import { daysIn, restaterOf, type TextField } from './restate.js';
import { type Reading, type Scene, valueIn } from './scene.js';

/** The share of its known values that a field must still give. Numbers change, as prices do, and words seldom. */
const UNCHANGED = { words: 0.5, numbers: 0.15 };
/** A guess that shares less of its words than this with the known values is another thing, unless recovery is this sure. */
const REFUTED = { words: 0.3, unless: 0.85 };
/** A field must be guessed in this share of the regions that would have had it. */
const GUESSED = 0.3;
/** So many known values are tried on another page, to see whether any page has them. */
const SWAPS = 6;
/** Two pages may share a peculiarity. Known values overrule recovery where there are this many. */
const WITNESSES = 3;
/** Above the likeness of a number in another pattern. */
const LIKE_NUMBER = 0.75;

interface Knowledge {
  /** The regions that had a value, with it. */
  readonly had: readonly TextTarget[];
  /** Those that still have it, with it as it stands now; and those that had none. */
  readonly targets: readonly TextTarget[];
  readonly marks: readonly TextTarget[];
  /** Whether most values are still on their pages, and not only because a menu has them all. */
  isStillThere(): boolean;
}

function knowledgeOf(field: TextField, { cases }: Scene): Knowledge {
  const given = cases.flatMap(({ region, known, marks }): TextTarget[] => {
    const mark = valueIn(marks, field);
    const value = mark === undefined ? valueIn(known, field) : mark;
    const texts = leavesOf(value);
    return value === undefined ? [] : [{ region, texts, size: texts.length, isMarked: mark !== undefined }];
  });
  const restated = restaterOf(
    field,
    given.flatMap(({ texts }) => texts),
  );
  const targets = given.flatMap((target) => {
    const texts = restated(target.region, target.texts);
    return texts ? { ...target, texts, size: texts.length } : [];
  });
  const [had, standing] = [given, targets].map((each) => each.filter(({ size }) => size > 0));
  const isOwn = ({ texts }: TextTarget) => {
    const other = given.findLast((each) => agreement(each.texts, texts) === 0);
    return !other || !restated(other.region, texts);
  };
  return {
    had,
    targets,
    marks: targets.filter(({ isMarked }) => isMarked),
    isStillThere: () => standing.length * meanOf(spread(standing, SWAPS), isOwn) > had.length / 2,
  };
}

const isNumeric = (field: TextField, { had }: Knowledge) =>
  !addressOf(field) && meanOf(had, ({ texts: [text] }) => /\d/.test(text) && !/\p{L}{4}.*\p{L}{4}/u.test(text)) > 0.5;

/** Whether most regions have a number that is written as the field's were, such as an amount of money. */
function hasLikeNumbers({ cues }: TextField, { cases }: Scene): boolean {
  const isLike = (text: string) =>
    cues !== undefined && /\d/.test(text) && likenessTo(cues.profile, text) >= LIKE_NUMBER;
  return (
    meanOf(cases, ({ region }) => valueCandidates(region, () => true).some(({ pieces }) => isLike(pieces[0].text))) >
    0.5
  );
}

/** Whether rules give so many of the known values that the rest have changed, and were not found by chance. */
function givesEnough(learnt: TextField, field: TextField, knowledge: Knowledge): boolean {
  const { had, targets } = knowledge;
  const given = sumOf(targets, ({ region, texts, size }) => size && agreement(textsIn(learnt, region), texts));
  const found = had.filter(({ region }) => textsIn(learnt, region).length > 0).length;
  return given > 0 && given >= found * UNCHANGED[isNumeric(field, knowledge) ? 'numbers' : 'words'];
}

/** How right recovery is on those of the targets that it was asked about, beside some rules. */
function contest(readings: readonly Reading[], targets: readonly TextTarget[], learnt: TextField | undefined) {
  const both = readings.flatMap(({ region, value }) =>
    targets.flatMap((target) => (target.region === region ? { target, found: leavesOf(value) } : [])),
  );
  const isTelling = both.some(({ target }) => target.size > 0);
  return {
    recovery: isTelling ? scoreOf(both.map(({ found, target }) => [found, target.texts])) : 0,
    rules: learnt
      ? scoreOn(
          learnt,
          both.map(({ target }) => target),
        )
      : 0,
  };
}

const contradictsMarks = (field: TextField, { marks }: Knowledge) => scoreOn(field, marks) < RIGHT;

function guessesOf(readings: readonly Reading[], least = LIKELY): (TextTarget & Reading)[] {
  return readings.flatMap((reading) => {
    const texts = leavesOf(reading.value);
    return texts.length > 0 && reading.confidence >= least ? { ...reading, texts, size: texts.length } : [];
  });
}

const isRare = ({ fill }: TextField, guesses: readonly unknown[], readings: readonly Reading[]) =>
  guesses.length === 0 || guesses.length < GUESSED * fill * readings.length;

/** Whether recovery finds something else than the field's rules, where no known value says which is right. */
function isDisputed(field: TextField, readings: readonly Reading[], { targets }: Knowledge): boolean {
  const open = guessesOf(readings).filter(({ region }) => targets.every((each) => each.region !== region));
  return open.some((guess) => scoreOn(field, [guess]) < LIKELY);
}

function byKnownValues(field: TextField, scene: Scene, knowledge: Knowledge): Outcome | undefined {
  const fitted = fitTexts(field, scene.sample, knowledge.targets);
  if (!fitted || fitted.score < LIKELY || !givesEnough(fitted.learnt, field, knowledge)) return undefined;
  const { learnt, heldOut, score } = fitted;
  if (knowledge.marks.some(({ size }) => size > 0) && !contradictsMarks(learnt, knowledge))
    return sure(learnt, 'person', score, heldOut);
  if (score < RIGHT) {
    const { recovery, rules } = contest(scene.readingsOf(field), heldOut, learnt);
    if (recovery > rules) return undefined;
  }
  const isTrusted = score >= CONFIRMED || !contradictsMarks(learnt, knowledge);
  if (!isTrusted) return undefined;
  if (heldOut.length > 0) {
    const isSecondedByRecovery = () => scoreOn(learnt, guessesOf(scene.readingsOf(field))) >= CONFIRMED;
    const isSure = score >= CONFIRMED && (knowledge.targets.length >= WITNESSES || isSecondedByRecovery());
    return isSure ? sure(learnt, 'known-values', score, heldOut) : asGuess(learnt, score, heldOut);
  }
  // One page's value may stand anywhere by chance. Recovery has to find the same: on other pages, if there are any.
  const guesses = guessesOf(scene.readingsOf(field));
  const others = guesses.filter(({ region }) => knowledge.targets.every((each) => each.region !== region));
  if (others.length > 0)
    return scoreOn(learnt, others) >= RIGHT
      ? asGuess(
          learnt,
          meanOf(others, ({ confidence }) => confidence),
          others,
        )
      : undefined;
  const isAlone = scene.readingsOf(field).every(({ value }) => leavesOf(value).length === 0);
  return isAlone || (guesses.length > 0 && scoreOn(learnt, guesses) >= RIGHT) ? asGuess(learnt, LIKELY, []) : undefined;
}

/** Whether what the same regions had before shows that recovery has hit on something else. */
function isRefuted(field: TextField, guesses: readonly (TextTarget & Reading)[], knowledge: Knowledge): boolean {
  const pairs = guesses.flatMap(({ region, texts }) => {
    const known = [...knowledge.targets, ...knowledge.had].find((each) => each.region === region);
    return known ? [[texts, known.texts] as const] : [];
  });
  const inCommon = (found: Texts, known: Texts) =>
    addressOf(field) ? agreement(found, known) : wordsInCommon(found.join(' '), known.join(' '));
  // The words that a guess shares with another page's value too say nothing.
  const shared = ([found, known]: readonly [Texts, Texts]) => {
    const other = knowledge.had.find(({ texts }) => agreement(texts, known) === 0 && agreement(texts, found) === 0);
    const chance = other ? inCommon(known, other.texts) : 0;
    return chance < 1 ? (inCommon(found, known) - chance) / (1 - chance) : 0;
  };
  // One or two texts may have been edited.
  if (pairs.length === 0 || knowledge.had.length < MISSED || meanOf(pairs, shared) >= REFUTED.words) return false;
  if (knowledge.isStillThere() || meanOf(pairs, ([, known]) => known.length === 0) > 0.5) return true;
  const variety = (side: 0 | 1) => new Set(pairs.map((pair) => pair[side].join())).size;
  const dated = (side: 0 | 1) => meanOf(pairs, (pair) => daysIn(pair[side][0] ?? '').length > 0);
  if ((variety(0) === 1 && variety(1) > 2) || dated(1) - dated(0) > 0.5) return true;
  return !isNumeric(field, knowledge) && meanOf(guesses, ({ confidence }) => confidence) < REFUTED.unless;
}

/** Whether a guess is the text of a field that is placed more surely. */
export type IsTaken = (field: TextField, targets: readonly TextTarget[]) => boolean;

function byLikeness(field: TextField, scene: Scene, knowledge: Knowledge, isTaken: IsTaken): Outcome | undefined {
  const readings = scene.readingsOf(field);
  const guesses = guessesOf(readings);
  const all = guessesOf(readings, 0);
  const isRight = contest(readings, knowledge.targets, undefined).recovery > 0;
  if ((isRare(field, all, readings) && !isRight) || isRefuted(field, all, knowledge) || isTaken(field, all))
    return undefined;
  const asBefore = knowledge.marks.some(({ size }) => size === 0) ? undefined : notPlaced(field, 'deferred');
  if (isRare(field, guesses, readings)) return asBefore;
  const isOpen = ({ region }: TextTarget) => knowledge.marks.every((mark) => mark.region !== region);
  const lacking = knowledge.targets.filter(({ size, isMarked }) => size === 0 && !isMarked);
  const open = guesses.filter((guess) => isOpen(guess) && lacking.every(({ region }) => region !== guess.region));
  const fitted = fitTexts(field, scene.sample, [...open, ...lacking, ...knowledge.marks]);
  const isAsLong = ({ region, size }: TextTarget) => !fitted || textsIn(fitted.learnt, region).length >= size;
  // Rules that no other page bears out would do worse on the pages that there are than recovery does.
  const isJudged = fitted !== undefined && (fitted.heldOut.length > 0 || scoreOn(fitted.learnt, all) >= RIGHT);
  if (isJudged && fitted.score >= CONFIRMED && guesses.every((guess) => isAsLong(guess) || field.type === 'value')) {
    const confidence = meanOf(guesses, (guess) => guess.confidence);
    if (!contradictsMarks(fitted.learnt, knowledge)) return asGuess(fitted.learnt, confidence, fitted.heldOut);
  }
  return asBefore;
}

/** Known values go first for all fields, so that a guess can be held against them. The second step is for guessing. */
export function repairTexts(field: TextField, scene: Scene): Outcome | ((isTaken: IsTaken) => Outcome) {
  const knowledge = knowledgeOf(field, scene);
  const { targets, had } = knowledge;
  const hasRules = scene.isFamiliar && !field.unplaced;
  const doubted = hasRules ? scene.readingsOf(field).filter(({ doubt }) => doubt) : [];
  const isBorneOut = hasRules && scoreOn(field, targets) >= CONFIRMED && givesEnough(field, field, knowledge);
  const kept = () => keptAsItIs(field, isBorneOut ? targets : []);
  if (isBorneOut && doubted.length === 0 && !contradictsMarks(field, knowledge)) return kept();

  const hasLeft = ({ region, doubt }: Reading) =>
    doubt === 'lost' && targets.every((each) => each.region !== region || !each.size);
  const isEverywhere = doubted.length === scene.cases.length;
  const isAbsent =
    doubted.length > 0 && doubted.every(hasLeft) && doubted.every(({ region }) => textsIn(field, region).length === 0);
  if (isAbsent && (isEverywhere || isBorneOut)) return keptAbsent(field, 1 - doubted.length / scene.cases.length);

  const known = byKnownValues(field, scene, knowledge);
  // Rules that find nothing raise no doubt about a field that some pages lack.
  const isMissed = hasRules && scoreOn(field, targets) < LIKELY && knowledge.isStillThere();
  const isOverruled = scene.canDefer && targets.length < WITNESSES && isDisputed(field, doubted, knowledge);
  const mostlyHolds = hasRules && !isMissed && !isOverruled && 2 * doubted.length <= scene.cases.length;
  if (known && (known.basis !== 'likeness' || !mostlyHolds)) return known;
  // A new layout has all the landmarks of these pages, and would silence what the old one doubted on them.
  const inDoubt = () => ({ ...asGuess(field, 1 - doubted.length / scene.cases.length, []), isRelearnt: false });
  const isNowhere = () =>
    had.length >= MISSED && scene.cases.every(({ region }) => textsIn(field, region).length === 0);
  if (mostlyHolds) return isNowhere() ? keptAbsent(field, 0) : isBorneOut || doubted.length === 0 ? kept() : inDoubt();
  return (isTaken) => {
    const guessed = field.unplaced ? undefined : byLikeness(field, scene, knowledge, isTaken);
    if (guessed) return guessed;
    if (field.unplaced) return notPlaced(field, field.unplaced);
    const readings = scene.readingsOf(field);
    const isGuessed = guessesOf(readings).length > 0 || !isRare(field, guessesOf(readings, 0), readings);
    // Numbers change, as days do not. That the known ones have left the page does not show that the field has.
    const mayChange = isNumeric(field, knowledge) && had.every(({ texts }) => daysIn(texts[0]).length === 0);
    const isStillThere = had.length > 0 && (knowledge.isStillThere() || (mayChange && hasLikeNumbers(field, scene)));
    const isMarkThere = knowledge.marks.some(({ size }) => size > 0);
    // One or two texts may have been edited.
    const mayBeThere = isStillThere || isMarkThere || (had.length < MISSED && isGuessed);
    return notPlaced(field, mayBeThere || 'gone');
  };
}
