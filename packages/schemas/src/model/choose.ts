// Which option each field takes: on one page, or on the pages of a template, which outvote each other.
import type { Sought } from '../candidates/candidate.js';
import type { Model } from './chances.js';
import type { Option } from './evidence.js';

/** A less likely value is not given at all. */
const LEAST_CONFIDENCE = 0.1;
/** A page that lacks the slot of the others keeps its own choice from this chance on, and has none below its complement. */
const OWN_CHOICE = 0.75;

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

const isShown = ({ option }: Rated) => option.span !== undefined || option.element !== undefined;
const best = <T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined =>
  items.reduce<T | undefined>((a, b) => (a === undefined || scoreOf(b) > scoreOf(a) ? b : a), undefined);

function rated(model: Model, sought: Sought, { options, slots }: Ballot, taken: readonly Option[]): Rated[] {
  const isTaken = ({ span, meaning, declared }: Option) =>
    taken.some(
      (other) =>
        other.meaning === meaning &&
        (sought.shape === 'money' || (span ? other.span?.first === span.first : other.declared === declared)),
    );
  const free = [...options.keys()].filter((nth) => !isTaken(options[nth]));
  const chances = model.chancesOf(sought, options);
  // What another field took is no rival, but neither is its chance handed on.
  const sums = new Map<string, number>();
  for (const nth of free) sums.set(options[nth].meaning, (sums.get(options[nth].meaning) ?? 0) + chances[nth]);
  const all = free.map((nth) => ({
    option: options[nth],
    slot: slots?.[nth] ?? String(nth),
    own: chances[nth],
    chance: sums.get(options[nth].meaning) as number,
  }));
  return withShownFirst(all, chances[options.length]);
}

/** Where the page shows one value and states another for programs, the shown one wins if it would without the other. */
function withShownFirst(all: readonly Rated[], none: number): Rated[] {
  const [top, shown] = [all, all.filter(isShown)].map((some) => best(some, ({ chance }) => chance));
  if (!top?.option.declared || !shown || shown.chance === top.chance) return [...all];
  if (all.some((each) => isShown(each) && each.option.meaning === top.option.meaning)) return [...all];
  const total = all.filter(isShown).reduce((sum, { own }) => sum + own, none);
  if (shown.chance / total < OWN_CHOICE) return [...all];
  return all.filter(isShown).map((each) => ({ ...each, own: each.own / total, chance: each.chance / total }));
}

/** A value that is shown is taken from where it is shown. */
const meritOf = (each: Rated) => each.chance * (isShown(each) ? 1 : 0.7) + 0.2 * each.own;

function choiceOf(pages: readonly (readonly Rated[])[]): Choice {
  const bySlot = new Map<string, Rated[]>();
  for (const each of pages.flat())
    if (each.chance > 1e-3) bySlot.set(each.slot, [...(bySlot.get(each.slot) ?? []), each]);
  const sumOf = (members: readonly Rated[]) => members.reduce((sum, each) => sum + meritOf(each), 0);
  const likeliest = best(pages[0], ({ chance }) => chance)?.chance;
  const members =
    pages.length === 1
      ? [
          best(
            pages[0].filter(({ chance }) => chance === likeliest),
            meritOf,
          ),
        ].flatMap((each) => each ?? [])
      : (best([...bySlot.values()], sumOf) ?? []);
  const own = pages.map((all) => {
    const member = all.find(({ slot }) => slot === members[0]?.slot);
    const top = best(all, meritOf);
    // A page on sale has its price in another place, and a struck-out one in the slot.
    const isOwn = top && top.chance >= OWN_CHOICE && (!member || member.chance < LEAST_CONFIDENCE);
    return isOwn ? top : member;
  });
  const chances = own.flatMap((each) => each?.chance ?? []).sort((a, b) => b - a);
  const upper = chances.slice(0, Math.max(Math.ceil(chances.length / 2), Math.min(2, pages.length)));
  const confidence = upper.reduce((a, b) => a + b, 0) / Math.max(upper.length, Math.min(2, pages.length));
  if (confidence < LEAST_CONFIDENCE) return { picks: pages.map(() => undefined), confidence: 0 };
  const picks = own.map((each, nth) => {
    if (each) return each.chance >= confidence / 4 ? each.option : undefined;
    return pages[nth].every(({ chance }) => chance < 1 - OWN_CHOICE) ? null : undefined;
  });
  return { picks, confidence };
}

/** `ballots` has, for each field, one for each page. The surest field chooses first, and no two take one text. */
export function choose(model: Model, fields: readonly Sought[], ballots: readonly (readonly Ballot[])[]): Choice[] {
  const choiceFor = (nth: number, taken: (page: number) => Option[]) =>
    choiceOf(ballots[nth].map((ballot, page) => rated(model, fields[nth], ballot, taken(page))));
  const choices = fields.map((_, nth) => choiceFor(nth, () => []));
  const order = [...fields.keys()].sort((a, b) => choices[b].confidence - choices[a].confidence);
  for (const [rank, nth] of order.entries()) {
    const { shape, field } = fields[nth];
    const rivals = order
      .slice(0, rank)
      .filter((other) => fields[other].field.kind !== field.kind || !field.kind)
      .filter((other) => (fields[other].shape === 'money') === (shape === 'money'));
    const taken = (page: number) => rivals.flatMap((other) => choices[other].picks[page] ?? []);
    const clashes = choices[nth].picks.some((pick, page) =>
      taken(page).some(({ meaning }) => meaning === pick?.meaning),
    );
    if (clashes) choices[nth] = choiceFor(nth, taken);
  }
  return choices;
}
