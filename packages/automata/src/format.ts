import { AutomataError } from './errors.js';
import type { Regex } from './regex.js';
import type { SymbolSet } from './symbol-set.js';

/** From loosest to tightest. */
const BINDING = { union: 0, difference: 1, intersection: 2, concat: 3, postfix: 4, atom: 5 } as const;
const POSTFIX = { star: '*', plus: '+', optional: '?' } as const;
const LISTS = {
  union: { separator: ' | ', empty: '(. - .)' },
  intersection: { separator: ' & ', empty: '(.*)' },
  concat: { separator: ' ', empty: '()' },
} as const;

/** A symbol as the syntax has it: bare if it is a word, and otherwise a JSON string. */
function formatSymbol(symbol: string): string {
  return /^\/?[\p{L}\p{N}_]+$/u.test(symbol) ? symbol : JSON.stringify(symbol);
}

export function formatSet({ negated, symbols }: SymbolSet): string {
  const names = symbols.map(formatSymbol);
  if (negated) return names.length === 0 ? '.' : `[^ ${names.join(' ')}]`;
  return names.length === 0 ? LISTS.union.empty : names.join(' | ');
}

/** Prints an expression with the fewest parentheses, in the syntax that `parseRegex` reads. */
export function formatRegex(regex: Regex): string {
  if (!regex?.kind || 'states' in regex) {
    throw new AutomataError(
      'invalid-argument',
      "formatRegex takes a Regex. For an automaton, call an Algebra's toRegex first.",
    );
  }
  let text = '';
  const stack: (string | [Regex, number])[] = [[regex, BINDING.union]];
  for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
    if (typeof item === 'string') {
      text += item;
      continue;
    }
    const [node, needed] = item;
    if (binding(node) < needed) stack.push(')', [node, BINDING.union], '(');
    else if (node.kind === 'set') text += formatSet(node.set);
    else if ('inner' in node) stack.push(POSTFIX[node.kind], [node.inner, BINDING.atom]);
    else if (node.kind === 'difference')
      stack.push([node.right, BINDING.intersection], ' - ', [node.left, BINDING.difference]);
    else if (node.parts.length === 0) text += LISTS[node.kind].empty;
    else {
      for (let i = node.parts.length - 1; i >= 0; i--) {
        stack.push([node.parts[i], BINDING[node.kind]], i > 0 ? LISTS[node.kind].separator : '');
      }
    }
  }
  return text;
}

function binding(node: Regex): number {
  if (node.kind === 'set') return !node.set.negated && node.set.symbols.length > 1 ? BINDING.union : BINDING.atom;
  if ('inner' in node) return BINDING.postfix;
  return 'parts' in node && node.parts.length === 0 ? BINDING.atom : BINDING[node.kind];
}
