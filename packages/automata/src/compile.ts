import type { Automaton } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import { Builder } from './builder.js';
import { difference } from './difference.js';
import { AutomataError } from './errors.js';
import { intersection } from './product.js';
import { postOrder, type Regex, re } from './regex.js';
import type { Scope } from './scope.js';

/** What an `Algebra` takes as an operand. */
export type Language = Regex | Automaton;

export function compile(scope: Scope, language: Language): Automaton {
  if (typeof language !== 'object' || language === null) {
    throw new AutomataError(
      'invalid-argument',
      'A language is a Regex or an Automaton. For text, call parseRegex first.',
    );
  }
  if (language.kind === 'automaton') {
    if (language.alphabet === scope.alphabet.symbols) return language;
    const builder = new Builder(scope);
    builder.copy(language, (state) => language.states[state].accepting);
    return builder.finish();
  }
  // Intersections and differences need whole automata as operands, so they are made first, innermost first.
  const ready = new Map<Regex, Automaton>();
  const build = (regex: Regex): Automaton => ready.get(regex) ?? thompson(scope, regex, ready);
  for (const node of postOrder(language)) {
    if (node.kind === 'difference') ready.set(node, difference(scope, build(node.left), build(node.right)));
    if (node.kind === 'intersection') {
      const parts = node.parts.length > 0 ? node.parts : [re.everything];
      ready.set(
        node,
        parts.map(build).reduce((a, b) => intersection(scope, a, b)),
      );
    }
  }
  return build(language);
}

/** Applies `shape`, made of the rational operators, to automata. */
export function combine(scope: Scope, operands: readonly Language[], shape: (holes: Regex[]) => Regex): Automaton {
  const ready = new Map<Regex, Automaton>();
  for (const operand of operands) ready.set(re.union([]), compile(scope, operand));
  return thompson(scope, shape([...ready.keys()]), ready);
}

/**
 * Thompson's construction, top down: each node is laid between two given states. It adds no move into `from` or out
 * of `to`, which is what lets alternatives share both, and a star's body run from one fresh state back to itself.
 */
function thompson(scope: Scope, root: Regex, ready: ReadonlyMap<Regex, Automaton>): Automaton {
  const builder = new Builder(scope);
  const tasks: [Regex, number, number][] = [[root, builder.add(), builder.add(true)]];
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    const [node, from, to] = task;
    scope.budget.work(STEPS_PER_LOOKUP);
    const automaton = ready.get(node);
    if (automaton) {
      const offset = builder.copy(automaton, () => false);
      builder.epsilon(from, offset);
      automaton.states.forEach(({ accepting }, state) => {
        if (accepting) builder.epsilon(offset + state, to);
      });
    } else if (node.kind === 'set') {
      builder.connect(from, node.set, to);
    } else if (node.kind === 'union') {
      for (const part of node.parts.toReversed()) tasks.push([part, from, to]);
    } else if (node.kind === 'concat') {
      if (node.parts.length === 0) builder.epsilon(from, to);
      let at = from;
      node.parts.forEach((part, index) => {
        const next = index === node.parts.length - 1 ? to : builder.add();
        tasks.push([part, at, next]);
        at = next;
      });
    } else if (node.kind === 'optional') {
      builder.epsilon(from, to);
      tasks.push([node.inner, from, to]);
    } else if (node.kind === 'plus' && node.inner.kind === 'set') {
      const loop = builder.add();
      builder.connect(from, node.inner.set, loop);
      builder.connect(loop, node.inner.set, loop);
      builder.epsilon(loop, to);
    } else if (node.kind === 'star' || node.kind === 'plus') {
      const entry = builder.add();
      const exit = node.kind === 'star' ? entry : builder.add();
      builder.epsilon(from, entry);
      builder.epsilon(exit, entry);
      builder.epsilon(exit, to);
      tasks.push([node.inner, entry, exit]);
    } else {
      throw new AutomataError(
        'invalid-argument',
        `"${node.kind}" is not a kind of Regex. Build expressions with "re".`,
      );
    }
  }
  return builder.finish();
}
