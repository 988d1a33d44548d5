// Learning, extracting and repairing on pages that come with the request.
import { z } from 'zod';
import { whileWanted } from '../http/hang-up.js';
import type { App, Services } from './routes.js';
import { extractOptions, fieldRepair, fieldShape, notice, givenPages as pages, result, wrapper } from './schemas.js';

export function givenPageRoutes(app: App, { workers }: Services): void {
  const tags = ['pages'];
  const warnings = z.array(notice).readonly();

  app.post(
    '/api/learn',
    {
      schema: {
        tags,
        operationId: 'learn',
        summary: 'Learn a wrapper from pages of one kind, or from their examples',
        body: z.strictObject({
          pages,
          addTo: wrapper.optional().describe('Add the examples to this wrapper.'),
          allColumns: z.boolean().optional().describe('Keep navigation, boilerplate and duplicates too.'),
        }),
        response: {
          200: z.object({
            wrapper,
            fields: z.array(fieldShape).readonly(),
            warnings,
            preview: z.array(result).readonly(),
          }),
        },
      },
    },
    ({ body }, reply) => workers.run('work', 'learn', body, whileWanted(reply)),
  );

  app.post(
    '/api/extract',
    {
      schema: {
        tags,
        operationId: 'extract',
        summary: 'Apply a wrapper, and give one result for each page',
        body: z.strictObject({
          wrapper,
          pages,
          ...extractOptions,
        }),
        response: { 200: z.object({ results: z.array(result) }) },
      },
    },
    ({ body }, reply) => workers.run('work', 'extract', body, whileWanted(reply)),
  );

  app.post(
    '/api/repair',
    {
      schema: {
        tags,
        operationId: 'repair',
        summary: 'Relearn a wrapper from pages of a new design',
        description: "A page's `examples` are the values that it had before, if those are known.",
        body: z.strictObject({ wrapper, pages }),
        response: { 200: z.object({ wrapper, fields: z.array(fieldRepair).readonly(), warnings }) },
      },
    },
    ({ body }, reply) => workers.run('work', 'repair', body, whileWanted(reply)),
  );
}
