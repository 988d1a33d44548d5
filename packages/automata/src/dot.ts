import type { Automaton } from './automaton.js';
import { AutomataError } from './errors.js';
import { formatSet } from './format.js';
import type { SymbolSet } from './symbol-set.js';

export interface DotOptions {
  /** The graph's name. Default `automaton`. */
  readonly name?: string;
  /** The text on a transition. Default: the set as `formatRegex` prints it. */
  readonly label?: (set: SymbolSet) => string;
}

/** Graphviz source for an automaton. */
export function toDot(automaton: Automaton, { name = 'automaton', label = formatSet }: DotOptions = {}): string {
  if (automaton?.kind !== 'automaton') {
    throw new AutomataError(
      'invalid-argument',
      "toDot takes an automaton. For a Regex, call an Algebra's compile or minimize first.",
    );
  }
  const lines = ['rankdir=LR', 'node [shape=circle]', 'start [shape=point]', `start -> ${automaton.start}`];
  automaton.states.forEach(({ accepting, transitions, epsilons }, state) => {
    if (accepting) lines.push(`${state} [shape=doublecircle]`);
    for (const { on, to } of transitions) lines.push(`${state} -> ${to} [label=${quote(label(on))}]`);
    for (const to of epsilons) lines.push(`${state} -> ${to} [label="ε", style=dashed]`);
  });
  return `digraph ${quote(name)} {\n${lines.map((line) => `  ${line};\n`).join('')}}\n`;
}

/** Graphviz reads backslash escapes and HTML entities inside quotes. */
function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;').replaceAll('\n', '\\n')}"`;
}
