// ExAlg's first stage. Tokens that occur equally often on every page were most likely written by one part of the template.
import type { Budget } from './budget.js';

/** A large and frequent class has at least so many tokens, and is on so many pages. */
const LEAST = { size: 2, support: 2 };
/** Each round tells roles apart by one more level of nesting. */
const MAX_ROUNDS = 12;
/** How many strays in a row the search for a class's ordered tokens can pass over. */
const LOOK_BACK = 40;

/** Positions count through all the pages, end to end. */
export interface EquivalenceClass {
  /** For each of its tokens in order, the position of each occurrence. */
  readonly tokens: readonly (readonly number[])[];
  /** The gap that it stands in: that after the token of this number, in that class. Undefined for the root. */
  readonly parent?: { readonly of: EquivalenceClass; readonly gap: number };
}

function grouped<K>(items: Iterable<readonly [K, number]>): number[][] {
  const groups = new Map<K, number[]>();
  for (const [key, item] of items) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return [...groups.values()];
}

/** The most of a class's tokens that come in one order in every occurrence, with each occurrence before the next. */
function ordered(tokens: readonly number[][], budget: Budget): number[][] {
  const chains: { token: number[]; length: number; previous?: number }[] = [];
  for (const token of tokens) {
    const chain: (typeof chains)[number] = { token, length: 1 };
    for (let nth = chains.length - 1; nth >= Math.max(0, chains.length - LOOK_BACK); nth--) {
      if (chains[nth].length < chain.length) continue;
      budget.spend(token.length);
      if (chains[nth].token.every((at, time) => at < token[time]))
        Object.assign(chain, { length: chains[nth].length + 1, previous: nth });
    }
    chains.push(chain);
  }
  const longest: number[][] = [];
  for (let link: (typeof chains)[number] | undefined = chains.reduce((a, b) => (b.length > a.length ? b : a)); link; ) {
    longest.push(link.token);
    link = link.previous === undefined ? undefined : chains[link.previous];
  }
  longest.reverse();

  let best: [number, number] = [0, 0];
  for (let first = 0, last = 0; last < longest.length; last++) {
    while (longest[last].some((at, time) => at > (longest[first][time + 1] ?? Number.POSITIVE_INFINITY))) first++;
    if (last + 1 - first > best[1] - best[0]) best = [first, last + 1];
  }
  return longest.slice(...best);
}

/** The large and frequent classes, by their occurrence vectors, each cut down to what is ordered. The widest first. */
function candidatesOf(occurrences: readonly number[][], pageAt: readonly number[], budget: Budget): number[][][] {
  const leastSupport = Math.min(LEAST.support, pageAt[pageAt.length - 1] + 1);
  const vectorOf = (token: readonly number[]) => token.map((at) => pageAt[at]).join();
  const widthOf = (tokens: number[][]) =>
    tokens[0].reduce((sum, at, time) => sum + tokens[tokens.length - 1][time] - at, 0) / tokens[0].length;
  return grouped(occurrences.map((token, nth) => [vectorOf(token), nth] as const))
    .map((members) => members.map((nth) => occurrences[nth]))
    .filter((tokens) => tokens.length >= LEAST.size && new Set(tokens[0].map((at) => pageAt[at])).size >= leastSupport)
    .map((tokens) => ordered(tokens, budget))
    .filter((tokens) => tokens.length >= LEAST.size)
    .map((tokens) => ({ tokens, width: widthOf(tokens) }))
    .sort((a, b) => b.width - a.width)
    .map(({ tokens }) => tokens);
}

/** One occurrence of a gap between two tokens of a class. */
interface Gap {
  readonly kind: EquivalenceClass['parent'];
  readonly id: number;
}

/** Keeps the classes that nest, and gives for each token the innermost gap that it is in. */
function nested(candidates: readonly number[][][], length: number, budget: Budget) {
  const gapAt = new Array<Gap>(length).fill({ kind: undefined, id: 0 });
  const classes: EquivalenceClass[] = [];
  let ids = 0;
  for (const tokens of candidates) {
    const parent = gapAt[tokens[0][0]].kind;
    const fits = (token: number[]) =>
      token.every((at, time) => gapAt[at] === gapAt[tokens[0][time]] && gapAt[at].kind === parent);
    if (!tokens.every(fits) || (!parent && classes.length > 0)) continue;
    const accepted = { tokens, parent };
    classes.push(accepted);
    for (const [gap, token] of tokens.slice(0, -1).entries()) {
      const [kind, id] = [{ of: accepted, gap }, ++ids];
      for (const [time, at] of token.entries()) gapAt.fill({ kind, id }, at + 1, tokens[gap + 1][time]);
    }
    budget.spend(tokens.length * tokens[0].length);
  }
  return { classes, gapAt };
}

/**
 * The valid classes of some pages' tokens, each after the one that it stands in.
 * Their keys already tell tokens apart by their paths. A token that `mayBeData` joins no class on one occurrence alone.
 */
export function equivalenceClassesOf(
  pages: readonly (readonly string[])[],
  mayBeData: (key: string) => boolean,
  budget: Budget,
): EquivalenceClass[] {
  const pageAt = pages.flatMap((keys, nth) => keys.map(() => nth));
  const numbered = (all: readonly (string | number)[]) => {
    const numbers = new Map<string | number, number>();
    const roles = all.map((key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1);
    return { roles, count: numbers.size };
  };
  const keys = pages.flat();
  const isLone = (token: readonly number[]) => token.length === 1 && mayBeData(keys[token[0]]);
  let { roles, count } = numbered(keys);
  for (let round = 1; ; round++) {
    budget.spend(roles.length);
    const occurrences = grouped(roles.map((role, at) => [role, at] as const)).filter((token) => !isLone(token));
    const { classes, gapAt } = nested(candidatesOf(occurrences, pageAt, budget), roles.length, budget);
    // Equal tokens in different gaps have different roles.
    const refined = numbered(roles.map((role, at) => gapAt[at].id * count + role));
    if (refined.count === count || round === MAX_ROUNDS) return classes;
    ({ roles, count } = refined);
  }
}
