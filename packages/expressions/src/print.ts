import { checkExpression } from './arguments.js';
import type { Expression, Regex } from './expression.js';
import { INFIX, POSTFIX } from './lexicon.js';
import { printTestAsGiven } from './print-test.js';
import type { Landmark } from './token-test.js';
import { type Piece, unfold } from './unfold.js';

/** Levels are indexes into INFIX; what has no infix operator binds tighter than all of them. */
const TIGHTEST = INFIX.length;
const JUXTAPOSITION = TIGHTEST - 1;

/** Prints an expression so that it parses back to the same tree, in the core syntax if it needs no more. */
export function printExpression(expression: Expression): string {
  checkExpression(expression);
  const { left, mark, right } = expression;
  return `${printSide(left)} <${printLandmark(mark)}> ${printSide(right)}`;
}

/** Prints a regular expression so that it can stand beside others in a concatenation. */
export function printSide(side: Regex): string {
  const text = unfold(side, pieces);
  // The mark binds loosest, but a reader would take `p | q <r> .*` for a choice between p and the rest.
  return levelOf(side) < JUXTAPOSITION ? `(${text})` : text;
}

function pieces(regex: Regex): Piece<Regex>[] {
  switch (regex.kind) {
    case 'empty-word':
      return ['()'];
    case 'set':
      if (!regex.negated) return [printLandmark(regex.tests)];
      return [regex.tests.length === 0 ? '.' : `[^ ${printMembers(regex.tests)}]`];
    case 'star':
    case 'plus':
    case 'optional':
      return [...operand(regex.body, TIGHTEST), POSTFIX[regex.kind]];
    default: {
      const level = levelOf(regex);
      const { sign } = INFIX[level];
      const separator = sign === '' ? ' ' : ` ${sign} `;
      return regex.parts.flatMap((part) => [separator, ...operand(part, level + 1)]).slice(1);
    }
  }
}

function operand(regex: Regex, loosest: number): Piece<Regex>[] {
  return levelOf(regex) < loosest ? ['(', regex, ')'] : [regex];
}

function levelOf(regex: Regex): number {
  const level = INFIX.findIndex(({ kind }) => kind === regex.kind);
  return level < 0 ? TIGHTEST : level;
}

function printLandmark(tests: Landmark): string {
  return tests.length === 1 ? printTestAsGiven(tests[0]) : `[${printMembers(tests)}]`;
}

function printMembers(tests: Landmark): string {
  return tests.map(printTestAsGiven).join(' ');
}
