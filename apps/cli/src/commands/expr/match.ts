import { type Expression, positionsOf, printTest, type Token, tokensOfWord } from '@ternary/expressions';
import { readText, TokenKind, type Tokens } from '@ternary/tokenizer';
import { CliError } from '../../failure.js';
import { tell } from '../../terminal/messages.js';
import type { PageFlags } from './declare.js';
import { type Input, readInputs } from './pages.js';
import { checkOneStandardInput, explained, readExpression } from './sources.js';
import { printLines, showWord } from './words.js';

/** Enough of an element's tag or text to recognise it. */
const MAX_SHOWN_LENGTH = 80;

export async function runMatch(source: string, args: readonly string[], flags: PageFlags): Promise<void> {
  checkOneStandardInput([source, ...args]);
  const expression = await readExpression(source, flags);
  let anyReadable = false;
  let anyMatch = false;
  const miscased = new Set<string>();
  for await (const input of readInputs(args, flags)) {
    if (input.kind === 'unreadable') {
      tell(`warning: ${input.message}`);
      continue;
    }
    anyReadable = true;
    const lines = explained(() => matchesIn(input, expression, flags));
    await printLines(lines.length > 0 ? lines : [noMatch(input)]);
    anyMatch ||= lines.length > 0;
    if (!anyMatch && input.kind === 'page')
      for (const name of miscasedMarks(expression, input.tokens)) miscased.add(name);
    if (lines.length > 1) tell(`warning: ${input.source}: the mark can take ${lines.length} places.`);
  }
  if (!anyReadable) throw new CliError('failed', 'No page could be read.');
  const [name] = miscased;
  if (name && !anyMatch)
    tell(`warning: Case matters, and tags are in lower case: write ${name.toLowerCase()} for ${name}.`);
}

/** The mark's symbols that the page has only in lower case. The literature writes tags in capitals. */
function miscasedMarks({ mark }: Expression, tokens: readonly Token[]): string[] {
  const names = new Set(tokens.map(({ name }) => name));
  return mark.flatMap(({ name }) => (name && !names.has(name) && names.has(name.toLowerCase()) ? name : []));
}

/** A mistyped folder is a valid token string, so the line says how the argument was read. */
function noMatch({ kind, source }: Exclude<Input, { kind: 'unreadable' }>): string {
  return kind === 'word' ? `no match in the token string "${source}"` : `${source}: no match`;
}

function matchesIn(input: Exclude<Input, { kind: 'unreadable' }>, expression: Expression, flags: PageFlags): string[] {
  if (input.kind === 'word') {
    const { word } = input.marked;
    const symbols = word.map((symbol) => (typeof symbol === 'string' ? symbol : printTest(symbol)));
    return positionsOf(expression, tokensOfWord(word), flags).map((at) => `position ${at}: ${showWord(symbols, at)}`);
  }
  return positionsOf(expression, input.tokens, flags).map((found) => {
    const { at } = input.tokens[found];
    const position = input.page.position(at);
    return `${input.source}${position ? `:${position.line}:${position.column}` : ''}: ${showToken(input.page, at)}`;
  });
}

function showToken(page: Tokens, at: number): string {
  if (page.kinds[at] === TokenKind.Text) return shortened(page.text(at));
  if (page.kinds[at] === TokenKind.Close) return `</${page.name(at)}>`;
  const attributes = page.attributes(at).map(({ name, value }) => (value ? ` ${name}="${value}"` : ` ${name}`));
  return `<${shortened(page.name(at) + attributes.join(''))}> ${shortened(readText(page, at))}`.trimEnd();
}

function shortened(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH - 1)}…` : text;
}
