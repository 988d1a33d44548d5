import { ANY_TOKEN, combine, NO_WORD, type Regex, setOf } from './expression.js';
import { distinctTests } from './print-test.js';
import type { TokenClasses, TokenSet } from './token-classes.js';

/** Writes some classes of tokens with the tests they were made from. Symbols of the core syntax stay in it. */
export function describeClasses(all: TokenClasses, members: readonly number[]): Regex {
  if (members.length === 0) return NO_WORD;
  if (members.length === all.classes.length) return ANY_TOKEN;
  const wanted = new Set(members);
  const taken = cover(all, wanted);
  // A few classes among thousands are the common case, and must not cost a look at all the others.
  if (taken.missed.size === 0 && taken.sets.length === 1) return combine('union', choicesOf(taken.sets[0]));

  const others = cover(all, new Set([...all.classes.keys()].filter((each) => !wanted.has(each))));
  if (others.missed.size === 0 && (taken.missed.size > 0 || others.sets.length <= taken.sets.length)) {
    return noneOf(others.sets);
  }
  const choices: Regex[] = taken.sets.flatMap(choicesOf);
  for (const each of taken.missed) {
    const term = termAround(all, each, wanted);
    choices.push(term.regex);
    for (const member of term.members) taken.missed.delete(member);
  }
  return combine('union', choices);
}

/** Sets that lie within `wanted`, the largest first so that few are needed, and the classes that none of them holds. */
function cover({ classes, sets }: TokenClasses, wanted: ReadonlySet<number>) {
  const candidates = [...new Set([...wanted].flatMap((each) => classes[each].within))]
    .filter((set) => sets[set].members.every((member) => wanted.has(member)))
    .sort((a, b) => sets[b].members.length - sets[a].members.length || a - b);
  const missed = new Set(wanted);
  const chosen = candidates.filter((set) => sets[set].members.filter((member) => missed.delete(member)).length > 0);
  return { sets: chosen.map((set) => sets[set]), missed };
}

/** `a & b & [^ c d]`: holds one class, stays within `wanted`, and has only the tests needed for that. */
function termAround({ classes, sets }: TokenClasses, centre: number, wanted: ReadonlySet<number>) {
  const { within } = classes[centre];
  const required: number[] = [];
  const excluded: number[] = [];
  const holds = (each: number): boolean =>
    required.every((set) => classes[each].within.includes(set)) &&
    !classes[each].within.some((set) => excluded.includes(set));
  const narrowest = within.toSorted((a, b) => sets[a].members.length - sets[b].members.length);
  for (const [stray, other] of classes.entries()) {
    if (wanted.has(stray) || !holds(stray)) continue;
    // Two classes always differ in some set.
    const lacking = narrowest.find((set) => !other.within.includes(set));
    if (lacking !== undefined) required.push(lacking);
    else excluded.push(other.within.filter((set) => !within.includes(set))[0]);
  }
  const parts: Regex[] = required.map((set) => combine('union', choicesOf(sets[set])));
  if (excluded.length > 0) parts.push(noneOf(excluded.map((set) => sets[set])));
  return { regex: combine('intersection', parts), members: [...wanted].filter(holds) };
}

/** `p | q`, because `[p q]` is not in the core syntax. */
function choicesOf({ tests }: TokenSet): Regex[] {
  return tests.map((test) => setOf([test]));
}

function noneOf(sets: readonly TokenSet[]): Regex {
  return { kind: 'set', negated: true, tests: distinctTests(sets.flatMap(({ tests }) => tests)) };
}
