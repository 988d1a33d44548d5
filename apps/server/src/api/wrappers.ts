// A table's wrapper and its versions.
import { z } from 'zod';
import { attachment } from './exports.js';
import { accepted } from './jobs.js';
import { type App, type Services, TABLE } from './routes.js';
import { fieldShape, id, job, origin, tableParams as params, wrapper } from './schemas.js';

const basedOn = z.int().optional().describe("Fail with 409 unless this is still the table's latest version.");

const version = z.object({
  version: z.int(),
  origin,
  run: z.int(),
  createdAt: z.string(),
  fields: z.array(fieldShape).readonly(),
});

export function wrapperRoutes(app: App, { workers, jobs }: Services): void {
  const tags = ['wrappers'];

  app.get(
    `${TABLE}/versions`,
    {
      schema: {
        tags,
        operationId: 'listVersions',
        summary: "List the versions of a table's wrapper, the latest first",
        params,
        response: { 200: z.object({ versions: z.array(version) }) },
      },
    },
    async (request) => ({ versions: await workers.run('work', 'versions', request.params) }),
  );

  app.get(
    `${TABLE}/wrapper`,
    {
      schema: {
        tags,
        operationId: 'getWrapper',
        summary: "Download a table's wrapper file",
        params,
        querystring: z.strictObject({ version: id.optional().describe('Default: the latest.') }),
        response: { 200: wrapper },
      },
    },
    async (request, reply) => {
      const found = await workers.run('work', 'wrapper', { ...request.params, ...request.query });
      reply.header('content-disposition', attachment(`${request.params.table}.wrapper.json`));
      return found;
    },
  );

  app.put(
    `${TABLE}/wrapper`,
    {
      schema: {
        tags,
        operationId: 'saveWrapper',
        summary: "Save a wrapper as the table's next version, and extract its pages again",
        params,
        body: z.strictObject({ wrapper, origin: z.enum(['given', 'taught', 'repaired']).optional(), basedOn }),
        response: { 202: job },
      },
    },
    async (request, reply) => accepted(reply, await jobs.start({ ...request.params, wrapper: request.body })),
  );

  app.patch(
    `${TABLE}/fields`,
    {
      schema: {
        tags,
        operationId: 'editFields',
        summary: 'Rename, drop or reorder fields',
        description: 'A nested field is named `reviews.stars`.',
        params,
        body: z
          .strictObject({
            rename: z.record(z.string(), z.string().max(200)).optional(),
            drop: z.array(z.string()).optional(),
            keep: z.array(z.string()).optional().describe('Only these stay, in this order.'),
            basedOn,
          })
          .refine(({ rename, drop, keep }) => rename ?? drop ?? keep, 'Give rename, drop or keep'),
        response: { 202: job },
      },
    },
    async (request, reply) => accepted(reply, await jobs.start({ ...request.params, fields: request.body })),
  );
}
