// Repairs the fields of a page, or of the records of a list.
import { meanOf, spread, sumOf } from '../collections.js';
import { type Examples, type ExampleValue, isObject, itemsOf, leavesOf } from '../examples.js';
import { type Field, type GroupField, isPlaced, type ListRule, type RecordsField } from '../format.js';
import { areTwins } from '../recover/recover.js';
import { fillOf } from '../rules/summary.js';
import { findRecords } from '../run/list.js';
import { agreement } from './agreement.js';
import { fitRecords, type KnownList, type ListTarget, listTargets, paired, scoreOfList } from './fit-records.js';
import { type TextTarget, textsIn } from './fit-texts.js';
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
import { type IsTaken, repairTexts } from './repair-texts.js';
import { daysIn } from './restate.js';
import { type Case, Scene, valueIn } from './scene.js';

/** The fields of a list are placed on the records of this many pages, and on this many of each. */
const SAMPLED = { pages: 12, records: 5 };
/** Two fields with the same texts in this share of the regions are on one text. */
const SHARED = 0.8;

const recordsIn = (value: ExampleValue): Examples[] => itemsOf(value).filter(isObject);

function listsOf(field: RecordsField, cases: readonly Case[], from: 'known' | 'marks'): KnownList[] {
  return cases.flatMap(({ region, [from]: values }) => {
    const value = valueIn(values, field);
    return value === undefined ? [] : { region, records: recordsIn(value), isMarked: from === 'marks' };
  });
}

/** The list with its own fields placed on the records that its rules find. */
function withInner(
  list: Outcome,
  old: RecordsField,
  scene: Scene,
  targets: readonly ListTarget[],
): Outcome | undefined {
  const { rules } = list.field as RecordsField;
  const lists = scene.cases.map(({ region }) => ({ region, items: findRecords(rules, region).found ?? [] }));
  const filled = lists.filter(({ items }) => items.length > 0);
  const some = spread(filled, SAMPLED.pages);
  const cases = filled.flatMap((each): Case[] => {
    const [known, marks] = [false, true].map((isMarked) => {
      const target = targets.find((own) => own.region === each.region && Boolean(own.isMarked) === isMarked);
      return target ? paired(each.items, target, rules[0].source) : [];
    });
    const chosen = some.includes(each) ? spread(each.items, SAMPLED.records) : [];
    return each.items.flatMap((region, nth) =>
      marks[nth] || chosen.includes(region) ? { region, known: known[nth], marks: marks[nth] } : [],
    );
  });
  if (cases.length === 0) return undefined;
  const inner = repairFields(new Scene(old.fields, cases, scene.template, { hasRules: !list.isRelearnt }));
  if (!inner.some(({ field }) => isPlaced(field))) return undefined;
  const fill = list.isRelearnt ? fillOf(filled.length, lists.length) : old.fill;
  return { ...list, inner, field: { ...(list.field as RecordsField), fill, fields: inner.map(({ field }) => field) } };
}

/** Whether recovery gives more of the known records' texts than a placed list does. */
function isOutdone(list: Outcome, old: RecordsField, scene: Scene): boolean {
  const known = new Map(scene.cases.map(({ region, known }) => [region, leavesOf(valueIn(known, old))]));
  const lead = sumOf(scene.readingsOf(old), ({ region, value }) => {
    const wanted = known.get(region) ?? [];
    return wanted.length && agreement(leavesOf(value), wanted) - agreement(textsIn(list.field, region), wanted);
  });
  return lead > 0;
}

function repairList(field: RecordsField, scene: Scene): Outcome {
  const { cases } = scene;
  const known = listsOf(field, cases, 'known');
  const marked = listTargets(field, listsOf(field, cases, 'marks'));
  const targets = [...listTargets(field, known), ...marked];
  const had = known.filter(({ records }) => records.length > 0).length;
  const stands = targets.some(({ size }) => size > 0);
  const ruled = (rules: readonly ListRule[]): RecordsField => {
    const { name, type, fill, optional, taughtOn, fields } = field;
    return { name, type, fill, ...(optional && { optional }), ...(taughtOn && { taughtOn }), rules, fields };
  };
  if (scene.isFamiliar && !field.unplaced) {
    const readings = scene.readingsOf(field);
    const isBorneOut = stands && scoreOfList(field.rules, targets) >= CONFIRMED;
    const isLost = readings.every(({ doubt, value }) => leavesOf(value).length === 0 && (doubt || had >= MISSED));
    if (!stands && isLost) return keptAbsent(field, 0);
    const kept = keptAsItIs(field, isBorneOut ? targets : []);
    if (meanOf(readings, ({ doubt }) => doubt !== undefined) <= (stands ? 0 : 0.5) && (isBorneOut || !stands))
      return withInner(kept, field, scene, targets) ?? kept;
  }

  const fitted = stands ? fitRecords(scene.sample, targets) : undefined;
  if (fitted && fitted.score >= LIKELY) {
    const { learnt, score, heldOut } = fitted;
    const isSure = score >= CONFIRMED && (heldOut.length > 0 || targets.some(({ size }) => size > 1));
    const own = isSure ? sure(ruled(learnt), 'known-values', score, heldOut) : asGuess(ruled(learnt), score, heldOut);
    const list = withInner(own, field, scene, targets);
    const isWhole =
      isSure &&
      list?.inner?.every(
        ({ basis, field }) => basis === 'known-values' || ('unplaced' in field && field.unplaced === 'gone'),
      );
    if (list && (isWhole || !isOutdone(list, field, scene))) return list;
  }
  if (field.unplaced) return notPlaced(field, field.unplaced);

  const readings = scene.readingsOf(field).filter(({ value }) => leavesOf(value).length > 0);
  const guesses = readings.filter(({ confidence }) => confidence >= LIKELY);
  const isStillThere = had > 0 ? 2 * targets.filter(({ size }) => size > 0).length > had : readings.length > 0;
  if (guesses.length === 0) return notPlaced(field, isStillThere ? (readings.length ? 'deferred' : true) : 'gone');
  const guessed = listTargets(
    field,
    guesses.map(({ region, value }) => ({ region, records: recordsIn(value) })),
  );
  const likeliest = fitRecords(scene.sample, [...guessed, ...marked]);
  const confidence = meanOf(guesses, (guess) => guess.confidence);
  const list =
    likeliest && scoreOfList(likeliest.learnt, guessed) >= CONFIRMED
      ? withInner(asGuess(ruled(likeliest.learnt), confidence, likeliest.heldOut), field, scene, targets)
      : undefined;
  return list && !isOutdone(list, field, scene) ? list : notPlaced(field, 'deferred');
}

function repairGroup(field: GroupField, { cases, template, isFamiliar }: Scene): Outcome {
  const within = (values: Examples | undefined) => recordsIn(valueIn(values, field))[0];
  const own = cases.map(({ region, known, marks }) => ({ region, known: within(known), marks: within(marks) }));
  const inner = repairFields(new Scene(field.fields, own, template, { hasRules: isFamiliar }));
  const fields = inner.map((each) => each.field);
  const weakest =
    inner
      .filter(({ basis }) => basis)
      .toSorted((a, b) => a.confidence - b.confidence)
      .at(0) ?? inner[0];
  return { ...weakest, inner, isRelearnt: false, field: { ...field, fields } };
}

/** Whether a field's texts are mostly among another's. Fields that had the same before may have them again. */
function collides(
  field: Field,
  targets: readonly Pick<TextTarget, 'region' | 'texts'>[],
  other: Outcome,
  { cases, fields }: Scene,
): boolean {
  const old = fields.find(({ name }) => name === other.field.name) as Field;
  if (!other.basis || old === field || 'fields' in old) return false;
  const isAmong = (texts: readonly string[], others: readonly string[]) =>
    texts.every((text) => others.some((each) => agreement([text], [each]) > 0));
  const filled = targets.filter(({ texts }) => texts.length > 0);
  // Two numbers are often equal on one page.
  if (filled.length < 2 && !filled.some(({ texts }) => /\p{L}/u.test(texts[0]))) return false;
  if (meanOf(filled, ({ region, texts }) => isAmong(texts, textsIn(other.field, region))) < SHARED) return false;
  const before = cases
    .map(({ known }) => [field, old].map((each) => leavesOf(valueIn(known, each))))
    .filter(([own]) => own.length > 0);
  const isSameDay = ([text]: readonly string[], others: readonly string[]) =>
    daysIn(text).some((day) => others.flatMap(daysIn).includes(day));
  if (before.length > 0)
    return meanOf(before, (pair) => isAmong(pair[0], pair[1]) || isSameDay(pair[0], pair[1])) < SHARED;
  return (
    !areTwins(field, old) && !('samples' in field && field.samples.length > 0 && isAmong(field.samples, old.samples))
  );
}

/** One outcome for each of the scene's fields. No guess gets a text that a surer field has. */
export function repairFields(scene: Scene): Outcome[] {
  const steps = scene.fields.map((field) => {
    if (field.type === 'group') return repairGroup(field, scene);
    if (field.unplaced === 'retired') return notPlaced(field, 'retired');
    // Of a field that was never found by its name, nothing is known to seek it by.
    if (field.rules.length === 0) return notPlaced(field, field.unplaced ?? true);
    return field.type === 'records' ? repairList(field, scene) : repairTexts(field, scene);
  });
  const outcomes = steps.map((step) => (typeof step === 'function' ? undefined : step));
  const isTaken: IsTaken = (field, targets) =>
    outcomes.some((other) => other && collides(field, targets, other, scene));
  const sureness = (nth: number) =>
    outcomes[nth]?.confidence ?? meanOf(scene.readingsOf(scene.fields[nth]), ({ confidence }) => confidence);
  const open = [...steps.keys()].filter((nth) => !outcomes[nth]);
  for (const nth of open.sort((a, b) => sureness(b) - sureness(a)))
    outcomes[nth] = (steps[nth] as (isTaken: IsTaken) => Outcome)(isTaken);

  const all = outcomes as Outcome[];
  for (const nth of [...all.keys()].sort((a, b) => all[a].confidence - all[b].confidence || b - a)) {
    const { field, basis, isRelearnt } = all[nth];
    if (!isRelearnt || basis === 'person' || 'fields' in field) continue;
    const found = scene.cases.map(({ region }) => ({ region, texts: textsIn(field, region) }));
    if (all.some((other) => collides(scene.fields[nth], found, other, scene)))
      all[nth] = notPlaced(scene.fields[nth], basis === 'likeness' || 'gone');
  }
  const isDeferred = ({ field }: Outcome) => 'unplaced' in field && field.unplaced === 'deferred';
  return all.map((each) => (isDeferred(each) && !scene.canDefer ? notPlaced(each.field, true) : each));
}
