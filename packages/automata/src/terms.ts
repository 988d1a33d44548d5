import { STEPS_PER_LOOKUP } from './budget.js';
import { append } from './multimap.js';
import { type Regex, re } from './regex.js';
import type { Scope } from './scope.js';
import { isEverything, type SymbolSet } from './symbol-set.js';

/** A simplified expression. Equal terms are the same object. */
export interface Term {
  readonly id: number;
  readonly regex: Regex;
  readonly parts: readonly Term[];
  /** Occurrences of symbol sets when written out. */
  readonly size: number;
  /** Roughly the printed length: operators and listed symbols count too. */
  readonly length: number;
  readonly nullable: boolean;
}

/** Factoring a union makes a union of the remainders; this many levels deep it stops, which bounds the stack. */
const MAX_FACTORING_DEPTH = 24;
/** The longest `x y z` recognised beside `(x y z)*`. It keeps concatenation linear. */
const MAX_ROLLED_FACTORS = 32;

/** Constructors that apply the identities of Kleene algebra which shorten an expression. */
export class Terms {
  readonly epsilon: Term;
  private readonly scope: Scope;
  private readonly known = new Map<string, Term>();

  constructor(scope: Scope) {
    this.scope = scope;
    this.epsilon = this.make(re.epsilon, [], true);
  }

  set(set: SymbolSet): Term {
    return this.make(re.set(this.scope.intern(set)), [], false);
  }

  concat(terms: readonly Term[]): Term {
    const parts: Term[] = [];
    for (const term of terms) for (const factor of factors(term)) this.push(parts, factor);
    return this.sequence(parts);
  }

  /** Of no terms, it gives the empty word: the empty language has no term. */
  union(terms: readonly Term[], depth = 0): Term {
    const all = terms.flatMap(alternatives);
    const nullable = terms.some((term) => term.nullable);
    const sets = all.flatMap(({ regex }) => (regex.kind === 'set' ? [regex.set] : []));
    let parts = [...new Set(all)].filter((term) => term !== this.epsilon && term.regex.kind !== 'set');
    if (sets.length > 0) parts.unshift(this.set(this.scope.unite(sets)));
    parts = this.dropCovered(parts);
    if (depth < MAX_FACTORING_DEPTH) parts = this.factor(this.factor(parts, 'start', depth), 'end', depth);
    if (parts.length === 0) return this.epsilon;
    // x+ | y | () = x* | y
    const plus = nullable && !parts.some((part) => part.nullable) ? parts.findIndex(isPlus) : -1;
    if (plus >= 0) parts[plus] = this.star(parts[plus]);
    parts.sort((a, b) => a.size - b.size || a.id - b.id);
    const covered = parts.some((part) => part.nullable);
    const body = parts.length === 1 ? parts[0] : this.make(re.union(parts.map((part) => part.regex)), parts, covered);
    return nullable && !covered ? this.make(re.optional(body.regex), [body], true) : body;
  }

  star(term: Term): Term {
    // Under a star, x*, x+ and x? are x, and a sequence of nullable parts is their union.
    const pieces = new Set([term]);
    const bare: Term[] = [];
    for (const piece of pieces) {
      const { kind } = piece.regex;
      if (kind === 'set' || (kind === 'concat' && !piece.nullable)) bare.push(piece);
      else for (const part of piece.parts) pieces.add(part);
    }
    if (bare.length === 0) return this.epsilon;
    const inner = this.union(bare);
    const full = alternatives(inner).find(isAnySymbol) ?? inner;
    return this.make(re.star(full.regex), [full], true);
  }

  private plus(inner: Term): Term {
    return this.make(re.plus(inner.regex), [inner], inner.nullable);
  }

  /** Appends a factor, folding it into the loops beside it. */
  private push(parts: Term[], factor: Term): void {
    let next = factor;
    for (;;) {
      this.scope.budget.work(STEPS_PER_LOOKUP);
      const last = parts.at(-1);
      const merged = last && this.merge(last, next);
      if (merged) {
        parts.pop();
        next = merged;
        continue;
      }
      // x y (x y)* = (x y)+
      const body = isStar(next) ? factors(next.parts[0]) : [];
      if (body.length === 0 || !endsWith(parts, body)) break;
      parts.length -= body.length;
      next = this.plus(next.parts[0]);
    }
    parts.push(next);
    // y (x y)* x = (y x)+, where y may be empty
    for (let count = 1; count <= MAX_ROLLED_FACTORS && count < parts.length; count++) {
      const at = parts.length - 1 - count;
      if (!isStar(parts[at])) continue;
      const body = factors(parts[at].parts[0]);
      if (body.length < count || body.length > MAX_ROLLED_FACTORS || body.length - count > at) continue;
      const lead = body.slice(count);
      if (!endsWith(parts, [...lead, parts[at], ...body.slice(0, count)])) continue;
      const rolled = this.sequence([...lead, ...body.slice(0, count)]);
      parts.splice(at - lead.length, body.length + 1, this.plus(rolled));
      return;
    }
  }

  /** Concatenation with no simplifying. */
  private sequence(parts: readonly Term[]): Term {
    if (parts.length === 1) return parts[0];
    const nullable = parts.every((part) => part.nullable);
    return this.make(re.concat(parts.map((part) => part.regex)), parts, nullable);
  }

  /** One term for two neighbours, if an identity gives one. */
  private merge(a: Term, b: Term): Term | undefined {
    if ((isStar(a) || isPlus(a)) && b.nullable && this.covers(a.parts[0], b)) return a;
    if ((isStar(b) || isPlus(b)) && a.nullable && this.covers(b.parts[0], a)) return b;
    if (isStar(a) && isPlus(b) && a.parts[0] === b.parts[0]) return b;
    if (isPlus(a) && isStar(b) && a.parts[0] === b.parts[0]) return a;
    if (!isStar(a) || !isStar(b)) return undefined;
    // x* (y x*)* = (x | y)* = (x* y)* x*
    const after = factors(b.parts[0]);
    if (after.at(-1) === a) return this.shallowStar(a.parts[0], after.slice(0, -1));
    const before = factors(a.parts[0]);
    if (before[0] === b) return this.shallowStar(b.parts[0], before.slice(1));
    return undefined;
  }

  /** `(x | y)*` without factoring, so that it does not call back into `concat`. */
  private shallowStar(x: Term, y: readonly Term[]): Term {
    const inner = this.union([x, this.sequence(y)], MAX_FACTORING_DEPTH);
    return this.make(re.star(inner.regex), [inner], true);
  }

  /** Whether `term` plainly lies within `body*`. */
  private covers(body: Term, term: Term): boolean {
    if (isAnySymbol(body)) return true;
    const core = 'inner' in term.regex ? term.parts[0] : term;
    if (core === body) return true;
    if (core.regex.kind !== 'set' || body.regex.kind !== 'set') return false;
    return this.scope.unite([core.regex.set, body.regex.set]) === body.regex.set;
  }

  /** x* | x = x*, and the like. */
  private dropCovered(parts: readonly Term[]): Term[] {
    const kept = new Set(parts);
    for (const loop of kept) {
      if (!isStar(loop) && !isPlus(loop)) continue;
      this.scope.budget.work(kept.size);
      for (const other of kept) {
        if (other !== loop && (isStar(loop) || !other.nullable) && this.covers(loop.parts[0], other))
          kept.delete(other);
      }
    }
    return [...kept];
  }

  /** x y | x z = x (y | z), or its mirror image. A plus is unrolled if that lets it share: x+ y | x z. */
  private factor(parts: readonly Term[], side: 'start' | 'end', depth: number): Term[] {
    if (parts.length < 2) return [...parts];
    const turn = (list: readonly Term[]): readonly Term[] => (side === 'start' ? list : list.toReversed());
    const groups = new Map<Term, { term: Term; list: readonly Term[] }[]>();
    const heads = new Set(parts.map((term) => turn(factors(term))[0]));
    for (const term of parts) {
      let list = turn(factors(term));
      this.scope.budget.work(list.length);
      const body = isPlus(list[0]) ? turn(factors(list[0].parts[0])) : [];
      if (heads.has(body[0]))
        list = [...body, this.make(re.star(list[0].parts[0].regex), list[0].parts, true), ...list.slice(1)];
      append(groups, list[0], { term, list });
    }
    return [...groups.values()].flatMap((group) => {
      const [{ term, list: first }] = group;
      if (group.length === 1) return [term];
      let shared = 1;
      while (shared < first.length && group.every(({ list }) => list[shared] === first[shared])) shared++;
      const remainders = group.map(({ list }) => this.concat(turn(list.slice(shared))));
      return [this.concat(turn([...first.slice(0, shared), this.union(remainders, depth + 1)]))];
    });
  }

  private make(regex: Regex, parts: readonly Term[], nullable: boolean): Term {
    this.scope.budget.work((4 + parts.length) * STEPS_PER_LOOKUP);
    const key = `${regex.kind}${regex.kind === 'set' ? this.scope.id(regex.set) : parts.map((part) => part.id).join()}`;
    let term = this.known.get(key);
    if (!term) {
      this.scope.budget.store(16 + 2 * parts.length);
      let size = regex.kind === 'set' ? 1 : 0;
      let length = regex.kind === 'set' ? 1 + regex.set.symbols.length : regex.kind === 'union' ? parts.length : 1;
      for (const part of parts) {
        size += part.size;
        length += part.length;
      }
      term = { id: this.known.size, regex, parts, size, length, nullable };
      this.known.set(key, term);
    }
    return term;
  }
}

const isStar = (term: Term): boolean => term.regex.kind === 'star';
const isPlus = (term: Term): boolean => term.regex.kind === 'plus';
const isAnySymbol = ({ regex }: Term): boolean => regex.kind === 'set' && isEverything(regex.set);
const factors = (term: Term): readonly Term[] => (term.regex.kind === 'concat' ? term.parts : [term]);

/** Without the empty word that an optional adds. */
function alternatives(term: Term): readonly Term[] {
  const core = term.regex.kind === 'optional' ? term.parts[0] : term;
  return core.regex.kind === 'union' ? core.parts : [core];
}

function endsWith(list: readonly Term[], end: readonly Term[]): boolean {
  return end.length <= list.length && end.every((term, i) => list[list.length - end.length + i] === term);
}
