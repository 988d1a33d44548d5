// RoadRunner (Crescenzi, Mecca and Merialdo, 2001). The first page is the first wrapper, and is generalized wherever it
// does not parse the next: unequal strings become a field, and unequal tags an iterator or an optional.
//
//   <ul> <li>Ann</li> <li>Bo</li> </ul>
//   <ul> <li>Cy</li>              </ul>   =>   <ul> ( <li> field </li> )+ </ul>
import type { Algorithm } from '../algorithm.js';
import type { Budget } from './budget.js';
import { type DomNode, TEXT } from './document.js';
import { baseline } from './extractor.js';
import { FIELD, flattened, type TreePart } from './template.js';

/** The most siblings in one occurrence of an iterator, and in one optional that does not end its parent. */
const LONGEST = { square: 8, optional: 30 };
/** Two stretches match when no more than this share of their nodes has to become optional, or be given up. */
const MAX_LOSS = 0.4;

const STEPS_A_STATE = 50;

type Parts = readonly TreePart[];
type Group = Extract<TreePart, { type: 'optional' | 'repeated' }>;

/** A generalization of two stretches, and how many of their nodes it did not match. */
interface Merged {
  readonly parts: Parts;
  readonly loss: number;
}

/** A state of the search: the generalization so far, and how far it has come in each of the two stretches. */
interface State extends Merged {
  readonly at: readonly [number, number];
  /** Whether its last part was just made optional. Two such in a row would be a union. */
  readonly hasSkipped?: boolean;
}

const sizes = new WeakMap<TreePart, number>();

function sizeOf(parts: Parts): number {
  let sum = 0;
  for (const part of parts) {
    if (!sizes.has(part)) sizes.set(part, Number(!isGroup(part)) + ('parts' in part ? sizeOf(part.parts) : 0));
    sum += sizes.get(part) as number;
  }
  return sum;
}

const isGroup = (part: TreePart | undefined): part is Group => part?.type === 'optional' || part?.type === 'repeated';
const tagOf = (part: TreePart): string =>
  isGroup(part) ? tagOf(part.parts[0]) : part.type === 'element' ? part.name : TEXT;
const optional = (parts: Parts): TreePart =>
  parts.length === 1 && parts[0].type === 'optional' ? parts[0] : { type: 'optional', parts };
const matches = ({ loss }: Merged, one: Parts, other: Parts) => loss <= MAX_LOSS * (sizeOf(one) + sizeOf(other));

class Matcher {
  readonly #budget: Budget;
  readonly #known = new WeakMap<TreePart, Map<TreePart, Merged>>();

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Depth first, going back to the latest mismatch that has another solution. Undefined if none is union-free. */
  merge(one: Parts, other: Parts): Merged | undefined {
    const sides = [one, other] as const;
    const seen = new Set<string>();
    const open: Iterator<State>[] = [[{ parts: [], loss: 0, at: [0, 0] } as State].values()];
    while (open.length > 0) {
      const { value: state, done } = open[open.length - 1].next();
      if (done) open.pop();
      else if (state.at[0] === one.length && state.at[1] === other.length) return state;
      else if (seen.size < seen.add(`${state.at} ${state.hasSkipped}`).size) {
        this.#budget.spend(STEPS_A_STATE + state.parts.length);
        open.push(this.#moves(sides, state));
      }
    }
    return undefined;
  }

  *#moves(sides: readonly [Parts, Parts], state: State): Generator<State> {
    const [one, other] = [sides[0].at(state.at[0]), sides[1].at(state.at[1])];
    const advanced = (merged: Merged, side: 0 | 1, own: number, others: number, hasSkipped?: boolean): State => ({
      parts: [...state.parts, ...merged.parts],
      loss: state.loss + merged.loss,
      at: side === 0 ? [state.at[0] + own, state.at[1] + others] : [state.at[0] + others, state.at[1] + own],
      hasSkipped,
    });
    for (const side of [0, 1] as const) {
      const group = side === 0 ? one : other;
      if (!isGroup(group)) continue;
      const taken = this.#absorb(group, sides[1 - side], state.at[1 - side]);
      if (taken.length > 0) yield advanced(taken, side, 1, taken.length);
      if (group.type === 'optional') yield advanced({ parts: [group], loss: 0 }, side, 1, 0, state.hasSkipped);
    }
    const pair = one && other && !isGroup(one) && !isGroup(other) ? this.#pair(one, other) : undefined;
    const isMatch = pair && matches(pair, [one as TreePart], [other as TreePart]);
    if (isMatch) yield advanced(pair, 0, 1, 1);
    yield* this.#iterators(sides, state);

    // The cross-search: what one side has here, the other has further on.
    for (let length = 1; !state.hasSkipped && length <= LONGEST.optional + 1; length++) {
      for (const side of [0, 1] as const) {
        const [rest, met] = [sides[side].slice(state.at[side]), side === 0 ? other : one];
        const skipped = met ? rest.slice(0, length) : rest;
        const isFound = met
          ? length < rest.length && this.#resumes(rest[length], met)
          : length === 1 && rest.length > 0;
        if (isFound)
          yield advanced({ parts: [optional(skipped)], loss: sizeOf(skipped) }, side, skipped.length, 0, true);
      }
    }
    if (pair && !isMatch) yield advanced(pair, 0, 1, 1);
  }

  #resumes(one: TreePart, other: TreePart): boolean {
    if (tagOf(one) !== tagOf(other)) return false;
    return isGroup(one) || isGroup(other) || matches(this.#pair(one, other) as Merged, [one], [other]);
  }

  /** A string mismatch gives a field. So does the content of two elements that nothing union-free generalizes. */
  #pair(one: TreePart, other: TreePart): Merged | undefined {
    this.#budget.spend();
    if (tagOf(one) !== tagOf(other)) return undefined;
    if (one.type !== 'element' || other.type !== 'element') {
      const isSame = one.type === 'text' && other.type === 'text' && one.text === other.text;
      return { parts: [isSame ? { ...one, isConfirmed: true } : FIELD], loss: 0 };
    }
    const known = this.#known.get(one) ?? new Map<TreePart, Merged>();
    if (!known.has(other)) {
      const inner = this.merge(one.parts, other.parts) ?? { parts: [FIELD], loss: sizeOf([one, other]) - 2 };
      this.#known.set(one, known.set(other, { parts: [{ ...one, parts: inner.parts }], loss: inner.loss }));
    }
    return known.get(other);
  }

  /** One occurrence of a square in `parts`, from a position on or, if `step` is -1, up to it. */
  #occurrence(square: Parts, parts: Parts, at: number, step: 1 | -1): (Merged & { length: number }) | undefined {
    const opening = tagOf(square[0]);
    const openings = square.filter((part) => tagOf(part) === opening).length;
    let best: (Merged & { length: number }) | undefined;
    for (let length = 1; length <= (square.length === 1 ? 1 : square.length + LONGEST.square); length++) {
      const from = step > 0 ? at : at - length;
      const stretch = parts.slice(Math.max(0, from), from + length);
      if (stretch.length < length || stretch.filter((part) => tagOf(part) === opening).length > openings) break;
      if (tagOf(stretch[0]) !== opening) continue;
      const merged = this.merge(square, stretch);
      if (merged && matches(merged, square, stretch) && merged.loss <= (best?.loss ?? merged.loss))
        best = { ...merged, length };
    }
    return best;
  }

  /** Parses as much as it can with an optional or an iterator, which it generalizes on the way. */
  #absorb(group: Group, parts: Parts, from: number, step: 1 | -1 = 1): Merged & { length: number } {
    let [square, loss, length] = [group.parts, 0, 0];
    const isOnlyRepeated = square.length === 1 && square[0].type === 'repeated';
    if (group.type === 'optional' && isOnlyRepeated) {
      const taken = this.#absorb(square[0] as Group, parts, from, step);
      return { ...taken, parts: [optional(taken.parts)] };
    }
    let isOptional = false;
    do {
      const next = parts[from + step * length + Math.min(0, step)];
      const isLike = isGroup(next) && tagOf(next) === tagOf(group);
      const inner =
        isLike && group.type === 'repeated' && next.parts.length === 1 && isGroup(next.parts[0]) ? next.parts[0] : next;
      const found = isLike
        ? this.#likeGroup(
            square,
            group.type === 'optional' && next.type === 'repeated' ? [next] : (inner as Group).parts,
          )
        : this.#occurrence(square, parts, from + step * length, step);
      if (!found) break;
      isOptional ||= isLike && length === 0 && next.type === 'optional';
      [square, loss, length] = [found.parts, loss + found.loss, length + found.length];
    } while (group.type === 'repeated');
    const merged: TreePart = { type: group.type, parts: square };
    return { parts: [isOptional ? optional([merged]) : merged], loss, length };
  }

  #likeGroup(square: Parts, other: Parts): (Merged & { length: number }) | undefined {
    const merged = this.merge(square, other);
    return merged && matches(merged, square, other) ? { ...merged, length: 1 } : undefined;
  }

  /** A tag mismatch may come of one side having more occurrences of the square that was just parsed. */
  *#iterators(sides: readonly [Parts, Parts], { parts, loss, at }: State): Generator<State> {
    const ahead = sides.flatMap((side, nth) => side.slice(at[nth], at[nth] + 1).map(tagOf));
    for (let length = 1; length <= Math.min(LONGEST.square, parts.length); length++) {
      const square = parts.slice(-length);
      if (isGroup(square[0]) || !ahead.includes(tagOf(square[0])) || square.every((part) => tagOf(part) === TEXT))
        continue;
      const first = this.#absorb({ type: 'repeated', parts: square }, sides[0], at[0]);
      const squareOf = ({ parts: [part] }: Merged) => (part.type === 'optional' ? part.parts[0] : part) as Group;
      const second = this.#absorb(squareOf(first), sides[1], at[1]);
      if (first.length + second.length === 0) continue;
      const earlier = this.#absorb(squareOf(second), parts, parts.length - length, -1);
      yield {
        parts: [...parts.slice(0, parts.length - length - earlier.length), squareOf(earlier)],
        loss: loss + first.loss + second.loss + earlier.loss,
        at: [at[0] + first.length, at[1] + second.length],
      };
    }
  }
}

function partOf({ name, text, children }: DomNode): TreePart {
  return name === TEXT
    ? { type: 'text', text, isConfirmed: false }
    : { type: 'element', name, parts: children.map(partOf) };
}

export const roadRunner: Algorithm = baseline('RoadRunner', ([first, ...others], budget) => {
  const matcher = new Matcher(budget);
  let wrapper: Parts = [partOf(first.root)];
  for (const { root } of others) wrapper = matcher.merge(wrapper, [partOf(root)])?.parts ?? wrapper;
  return flattened(wrapper);
});
