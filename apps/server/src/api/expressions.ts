import { z } from 'zod';
import { whileWanted } from '../http/hang-up.js';
import type { App, Services } from './routes.js';

const expression = z.string().describe('An extraction expression, such as `[^ p]* <p> .*`.');
const alphabet = z.array(z.string()).max(10_000).optional().describe('The only symbols that there are. Default: any.');

const verdict = z.object({
  unambiguous: z.boolean(),
  maximal: z.boolean().nullable(),
  witness: z
    .object({
      word: z.array(z.string()).readonly(),
      splits: z.array(z.int()).readonly().optional().describe('Two places that the mark can take in the word.'),
      side: z.enum(['left', 'right']).optional().describe('The side that could also match the word.'),
    })
    .optional(),
});

export function expressionRoutes(app: App, { workers }: Services): void {
  const tags = ['expressions'];

  app.post(
    '/api/expressions/check',
    {
      schema: {
        tags,
        operationId: 'checkExpression',
        summary: 'Decide whether an expression is unambiguous and maximal',
        body: z.strictObject({ expression, alphabet }),
        response: { 200: verdict },
      },
    },
    ({ body }, reply) => workers.run('work', 'checkExpression', body, whileWanted(reply)),
  );

  app.post(
    '/api/expressions/maximize',
    {
      schema: {
        tags,
        operationId: 'maximizeExpression',
        summary: 'Widen an unambiguous expression to a maximal one',
        body: z.strictObject({
          expression,
          alphabet,
          method: z.enum(['pivots', 'left-filtering', 'right-filtering', 'general']).optional(),
        }),
        response: { 200: z.object({ expression: z.string() }) },
      },
    },
    ({ body }, reply) => workers.run('work', 'maximizeExpression', body, whileWanted(reply)),
  );

  app.post(
    '/api/expressions/match',
    {
      schema: {
        tags,
        operationId: 'matchExpression',
        summary: 'Find the tokens of a page that an expression marks',
        body: z.strictObject({ expression, content: z.string().describe('HTML or XML.') }),
        response: {
          200: z.object({
            total: z.int(),
            matches: z.array(z.object({ at: z.int(), name: z.string(), text: z.string() })).readonly(),
          }),
        },
      },
    },
    ({ body }, reply) => workers.run('work', 'matchExpression', body, whileWanted(reply)),
  );
}
