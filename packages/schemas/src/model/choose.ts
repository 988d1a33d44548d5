// Which option each field takes: on one page, or on the pages of a template, which outvote each other.
import type { Sought } from '../candidates/candidate.js';
import { type Model, scopesOf } from './chances.js';
import { isShown, type Option } from './option.js';

/** A less likely value is not given at all. */
const LEAST_CHANCE = 0.08;
/** From this chance on, a page keeps its own choice against the others; and with none above its complement, it has no value. */
const SURE_CHANCE = 0.75;
/** The weights are fitted on fields that were asked for because the site has them. An incidental one that nothing names is there at half those odds. */
const INCIDENTAL_ODDS = 0.5;
/** Between the options that give one value, what counts beside its chance: the option's own, and its being shown. */
const MERIT = { own: 0.2, unshown: 0.7 };

/** A field's options on one page. */
export interface Ballot {
  readonly options: readonly Option[];
  /** From `slotsOf`. One page needs none. */
  readonly slots?: readonly string[];
}

export interface Choice {
  /** For each page: its value, null if it surely has none, and undefined if that is open. */
  readonly picks: readonly (Option | null | undefined)[];
  readonly confidence: number;
}

interface Rated {
  readonly option: Option;
  readonly slot: string;
  readonly own: number;
  /** With that of the other options that give the same value. */
  readonly chance: number;
}

const sumOf = <T>(items: readonly T[], of: (item: T) => number) => items.reduce((sum, item) => sum + of(item), 0);

function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0))];
}

/** Where the page shows one value and states another for programs, the shown one wins if it is named and sure without the other. */
function withShownFirst(all: readonly Rated[]): readonly Rated[] {
  const top = best(all, ({ chance }) => chance)?.option.meaning;
  const rest = all.filter(({ option }) => !option.declared || option.meaning !== top);
  if (rest.some(({ option }) => option.meaning === top)) return all;
  const total = 1 - sumOf(all, ({ own }) => own) + sumOf(rest, ({ own }) => own);
  if (!rest.some(({ option, chance }) => isShown(option) && !option.isUnnamed && chance >= SURE_CHANCE * total))
    return all;
  return rest.map((each) => ({ ...each, own: each.own / total, chance: each.chance / total }));
}

/** Unless a day was asked for, a moment keeps its time. */
const losesTime = ({ span, before, after = '' }: Option, options: readonly Option[]) =>
  before === '' &&
  /^,? \d\d?:\d\d\D{0,6}$/.test(after) &&
  options.some((other) => other.span === span && other.form === 'whole');

function rated(model: Model, sought: Sought, { options, slots }: Ballot): readonly Rated[] {
  const chances = model.chancesOf(scopesOf(sought), options);
  const sums = new Map<string, number>();
  for (const [nth, { meaning }] of options.entries()) sums.set(meaning, (sums.get(meaning) ?? 0) + chances[nth]);
  const all = options.map((option, nth) => ({
    option,
    slot: slots?.[nth] ?? String(nth),
    own: chances[nth],
    chance: sums.get(option.meaning) as number,
  }));
  // On a page alone, what stands in a card is taken only if it is likelier than not.
  const kept = withShownFirst(all).filter(({ option, chance }) => slots || !option.isAmongOthers || chance >= 0.5);
  return sought.shape === 'date' && sought.field.isIncidental
    ? kept.filter(({ option }) => !losesTime(option, options))
    : kept;
}

const meritOf = ({ option, chance, own }: Rated) => chance * (isShown(option) ? 1 : MERIT.unshown) + MERIT.own * own;

/** Each page's option in the slot that is likeliest over all of them. */
function agreed(pages: readonly (readonly Rated[])[]): (Rated | undefined)[] {
  const tops = pages.map((all) => {
    const most = best(all, ({ chance }) => chance)?.chance;
    return best(
      all.filter(({ chance }) => chance === most),
      meritOf,
    );
  });
  if (pages.length === 1) return tops;
  const merits = new Map<string, number>();
  for (const each of pages.flat()) merits.set(each.slot, (merits.get(each.slot) ?? 0) + meritOf(each));
  const [slot] = best([...merits], ([, merit]) => merit) ?? [];
  return pages.map((all, nth) => {
    const [member, top] = [all.find((each) => each.slot === slot), tops[nth]];
    // A page on sale has its price in another place, and perhaps a struck-out one in the slot.
    const isOwn = top && (member ? top.chance >= SURE_CHANCE && member.chance < LEAST_CHANCE : top.chance >= 0.5);
    return isOwn ? top : member;
  });
}

function choiceOf(pages: readonly (readonly Rated[])[]): Choice {
  const own = agreed(pages);
  const chances = own.flatMap((each) => each?.chance ?? []).sort((a, b) => b - a);
  // The pages on which it is plain vouch for the others, but a guess on one page alone does not for many.
  const isNamed = own.some((each) => each && !each.option.isUnnamed && each.chance >= SURE_CHANCE);
  const count = Math.max(Math.ceil(chances.length / 2), isNamed ? 1 : Math.min(2, pages.length));
  const confidence = sumOf(chances.slice(0, count), Number) / count;
  if (confidence < LEAST_CHANCE) return { picks: pages.map(() => undefined), confidence: 0 };
  const picks = own.map((each, nth) => {
    if (each) return each.chance >= confidence / 4 ? each.option : undefined;
    return pages[nth].every(({ chance }) => chance < (1 - SURE_CHANCE) * confidence) ? null : undefined;
  });
  return { picks, confidence };
}

/** Whether one field's pick rules out an option for another. The title and the price do wherever they stand again. */
function excludes(chosen: Sought, pick: Option, { shape, field }: Sought, option: Option): boolean {
  if (shape === 'image' || chosen.shape === 'image') return false;
  if (chosen.field.kind === 'price' && field.kind === 'old_price')
    return !(Number(option.meaning) > Number(pick.meaning));
  if (pick.meaning !== option.meaning) return false;
  if (chosen.shape === 'title' || (chosen.shape === 'money' && (shape === 'money' || option.isUnnamed))) return true;
  return pick.span ? pick.span.first === option.span?.first : pick.declared === option.declared;
}

/** `ballots` has, for each field, one for each page. The surest field chooses first, and no two kinds take one text. */
export function choose(model: Model, fields: readonly Sought[], ballots: readonly (readonly Ballot[])[]): Choice[] {
  const all = fields.map((sought, nth) => ballots[nth].map((ballot) => rated(model, sought, ballot)));
  const choices = all.map(choiceOf);
  // A former price is known by the price, however sure it is itself.
  const turnOf = (nth: number) => (fields[nth].field.kind === 'old_price' ? 0 : choices[nth].confidence);
  const order = [...fields.keys()].sort((a, b) => turnOf(b) - turnOf(a));
  for (const [rank, nth] of order.entries()) {
    const { kind } = fields[nth].field;
    const rivals = order.slice(0, rank).filter((other) => fields[other].field.kind !== kind || !kind);
    const isTaken = (option: Option | null | undefined, page: number) =>
      rivals.some((other) => {
        const pick = choices[other].picks[page];
        return option && pick && excludes(fields[other], pick, fields[nth], option);
      });
    if (choices[nth].picks.some(isTaken))
      choices[nth] = choiceOf(all[nth].map((own, page) => own.filter(({ option }) => !isTaken(option, page))));
  }
  return choices.map(({ picks, confidence }, nth) => {
    const chance = confidence && model.calibrated(confidence, picks);
    const isUnnamed = picks.every((pick) => !pick || pick.isUnnamed);
    const prior = fields[nth].field.isIncidental && isUnnamed ? INCIDENTAL_ODDS : 1;
    const own = (prior * chance) / (prior * chance + 1 - chance);
    // That a page may have what many lack is no news.
    const isIdle = prior < 1 && own < 0.5;
    return isIdle ? { picks: picks.map(() => undefined), confidence: 0 } : { picks, confidence: own };
  });
}
