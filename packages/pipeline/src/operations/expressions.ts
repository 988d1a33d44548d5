import { type MaximizeOptions, maximize, parseExpression, positionsOf, printExpression } from '@ternary/expressions';
import { readText, tokenize } from '@ternary/tokenizer';
import { viewsOf } from '@ternary/wrapper';
import * as z from 'zod';
import { type ExpressionVerdict, checkExpression as verdictOn } from '../expression-check.js';
import { type Operation, operation } from './operation.js';
import { list } from './schemas.js';

/** An ambiguous expression can mark every token of a page. */
const MAX_MATCHES = 100;
const MAX_TEXT_LENGTH = 1000;

type Question = { expression: string; alphabet?: string[] };
type Widening = Question & Pick<MaximizeOptions, 'method'>;
type Matches = { total: number; matches: readonly { at: number; name: string; text: string }[] };

const expression = z.string().describe('An extraction expression, such as `[^ p]* <p> .*`.');
const alphabet = z.array(z.string()).max(10_000).optional().describe('The only symbols that there are. Default: any.');

export const checkExpression: Operation<Question, ExpressionVerdict> = operation({
  summary: 'Decide whether an expression is unambiguous and maximal',
  input: { expression, alphabet },
  output: z.object({
    unambiguous: z.boolean(),
    maximal: z.boolean().nullable(),
    witness: z
      .object({
        word: list(z.string()),
        splits: list(z.int()).optional().describe('Two places that the mark can take in the word.'),
        side: z.enum(['left', 'right']).optional().describe('The side that could also match the word.'),
      })
      .optional(),
  }),
  run: async ({ expression: text, ...options }) => verdictOn(parseExpression(text), options),
});

export const maximizeExpression: Operation<Widening, { expression: string }> = operation({
  summary: 'Widen an unambiguous expression to a maximal one',
  input: {
    expression,
    alphabet,
    method: z.enum(['pivots', 'left-filtering', 'right-filtering', 'general']).optional(),
  },
  output: z.object({ expression: z.string() }),
  run: async ({ expression: text, ...options }) => ({
    expression: printExpression(maximize(parseExpression(text), options)),
  }),
});

export const matchExpression: Operation<{ expression: string; content: string }, Matches> = operation({
  summary: 'Find the tokens of a page that an expression marks',
  input: { expression, content: z.string().describe('HTML or XML.') },
  output: z.object({ total: z.int(), matches: list(z.object({ at: z.int(), name: z.string(), text: z.string() })) }),
  async run(input, context) {
    const tokens = tokenize(input.content, context.limits);
    const views = viewsOf(tokens);
    const positions = positionsOf(parseExpression(input.expression), views);
    const matchAt = (at: number) => ({
      at,
      name: views[at].name,
      text: readText(tokens, at).slice(0, MAX_TEXT_LENGTH),
    });
    return { total: positions.length, matches: positions.slice(0, MAX_MATCHES).map(matchAt) };
  },
});
