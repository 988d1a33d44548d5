import { AutomataError } from './errors.js';
import { type Regex, re } from './regex.js';

const TOKEN = /\/?[\p{L}\p{N}_]+|"[^"\\]*(?:\\.[^"\\]*)*"|\[\^|\S/gu;
const SYMBOL = /^(?:\/?[\p{L}\p{N}_]|".)/su;
const POSTFIX = new Map([
  ['*', re.star],
  ['+', re.plus],
  ['?', re.optional],
]);

/** What has been read inside one pair of parentheses: the finished operands at each level of binding. */
interface Group {
  readonly column: number;
  union: Regex[];
  difference: Regex[];
  intersection: Regex[];
  concat: Regex[];
}

/**
 * Reads symbols (words with an optional leading `/`, or JSON strings), `.`, `[^ p q]` and `()`. From tightest to
 * loosest: postfix `*` `+` `?`, juxtaposition, `&`, `-` (left-associative), `|`.
 */
export function parseRegex(text: string): Regex {
  if (typeof text !== 'string') {
    throw new AutomataError('invalid-argument', `Give the text to parse as a string, not ${typeof text}.`);
  }
  const open = (column: number): Group => ({ column, union: [], difference: [], intersection: [], concat: [] });
  const outer: Group[] = [];
  let group = open(1);
  let excluded: string[] | undefined;
  for (const { token, column } of tokensIn(text)) {
    const postfix = POSTFIX.get(token);
    if (SYMBOL.test(token)) {
      const symbol = readSymbol(token, column);
      if (excluded) excluded.push(symbol);
      else group.concat.push(re.symbol(symbol));
    } else if (excluded) {
      if (token !== ']') throw syntax(`expected a symbol or "]", not "${token}"`, column);
      group.concat.push(re.noneOf(excluded));
      excluded = undefined;
    } else if (token === '[^') excluded = [];
    else if (token === '[') throw syntax('a set must start with "[^"; for one of p and q, write (p | q)', column);
    else if (token === '.') group.concat.push(re.any);
    else if (token === '&' || token === '-' || token === '|') reduce(group, token, column);
    else if (postfix) {
      const inner = group.concat.pop();
      if (!inner) throw syntax(`"${token}" needs an expression before it`, column);
      group.concat.push(postfix(inner));
    } else if (token === '(') {
      outer.push(group);
      group = open(column);
    } else if (token === ')') {
      const parent = outer.pop();
      if (!parent) throw syntax('this ")" closes nothing', column);
      const blank = [group.union, group.difference, group.intersection, group.concat].every(
        (list) => list.length === 0,
      );
      parent.concat.push(blank ? re.epsilon : close(group, column));
      group = parent;
    } else
      throw syntax(`unexpected ${JSON.stringify(token)}; a symbol that is not a word goes in double quotes`, column);
  }
  const end = codePointsIn(text) + 1;
  if (excluded) throw syntax('expected "]"', end);
  if (outer.length > 0) throw syntax('this "(" is never closed', group.column);
  return close(group, end);
}

function* tokensIn(text: string): Generator<{ token: string; column: number }> {
  let column = 1;
  let previous = { index: 0, token: '' };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    column += codePointsIn(text.slice(previous.index, index));
    // Otherwise `text/html` would quietly be two symbols.
    if (index === previous.index + previous.token.length && SYMBOL.test(previous.token) && SYMBOL.test(token)) {
      throw syntax('expected a space between two symbols; a symbol that is not a word goes in double quotes', column);
    }
    yield { token, column };
    previous = { index, token };
  }
}

function codePointsIn(text: string): number {
  return Array.from(text).length;
}

/** Finishes every level that binds tighter than the operator. */
function reduce(group: Group, operator: '&' | '-' | '|', column: number): void {
  if (group.concat.length === 0) throw syntax('expected an expression; the empty word is "()"', column);
  group.intersection.push(re.concat(group.concat.splice(0)));
  if (operator === '&') return;
  group.difference.push(re.intersection(group.intersection.splice(0)));
  if (operator === '-') return;
  group.union.push(group.difference.splice(0).reduce((left, right) => re.difference(left, right)));
}

function close(group: Group, column: number): Regex {
  reduce(group, '|', column);
  return re.union(group.union);
}

function readSymbol(token: string, column: number): string {
  if (!token.startsWith('"')) return token;
  try {
    return JSON.parse(token) as string;
  } catch {
    throw syntax('a quoted symbol must be a JSON string', column);
  }
}

function syntax(problem: string, column: number): AutomataError {
  return new AutomataError('syntax', `Column ${column}: ${problem}.`, { column });
}
