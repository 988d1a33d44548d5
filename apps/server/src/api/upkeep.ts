// Teaching, repairing and inspecting a stored table.
import { z } from 'zod';
import { whileWanted } from '../http/hang-up.js';
import { type App, type Services, TABLE } from './routes.js';
import {
  data,
  fieldRepair,
  fieldShape,
  id,
  notice,
  tableParams as params,
  place,
  result,
  resultWith,
  wrapper,
} from './schemas.js';

/** Far more clicks than anyone makes before saving. */
const MAX_MARKS = 500;

const mark = z.strictObject({
  page: z.int32(),
  field: z.string().trim().min(1).max(200).describe('An existing field to correct, or a new one.'),
  text: z.string().trim().min(1).max(100_000).nullable().describe('Null says that the page lacks the field.'),
  at: z.int().min(0).optional().describe("The token that was pointed at: a `data-at` of the page's `html`."),
  isList: z.boolean().optional().describe('For a new field: its marks on one page are the first items of a list.'),
});

const draft = z.object({
  wrapper,
  basedOn: z.int(),
  fields: z.array(fieldShape).readonly(),
  warnings: z.array(notice).readonly(),
  preview: z.array(resultWith({ page: z.int(), before: data })).readonly(),
  places: z.array(place).readonly(),
});

const proposal = z.object({
  wrapper,
  basedOn: z.int(),
  fields: z.array(fieldRepair).readonly(),
  pages: z.array(z.object({ page: z.int(), known: data.nullable(), current: result, repaired: result })).readonly(),
});

const runHealth = z.object({
  run: z.int(),
  startedAt: z.string(),
  version: z.int(),
  pages: z.int(),
  drifted: z.int(),
  unmatched: z.int(),
  fields: z.record(z.string(), z.object({ filled: z.number(), doubted: z.number(), confidence: z.number() })),
});

const texts = z.array(z.string()).readonly();
const found = z.union([z.string(), texts]).nullable().optional();

const rule = z.object({
  words: z.string(),
  expressions: z.record(z.string(), z.string()),
  chains: z.record(z.string(), z.object({ from: z.enum(['start', 'end']), landmarks: texts }).nullable()),
  weight: z.number(),
  resilience: z.number().optional(),
  reserve: z.boolean(),
  found,
  won: z.boolean().optional(),
});

const fieldRules = z.object({
  name: z.string(),
  type: z.string(),
  fill: z.number(),
  samples: texts,
  page: z.int().nullable(),
  found,
  recovered: z.boolean().optional(),
  record: z.int().optional(),
  rules: z.array(rule).readonly(),
});

const treeNode = z.object({
  depth: z.int(),
  branch: z.string(),
  pattern: z.string().optional(),
  column: z.int().optional(),
  samples: texts.optional(),
  optional: z.boolean(),
  repeatable: z.boolean(),
});

export function upkeepRoutes(app: App, { workers }: Services): void {
  const tags = ['wrappers'];
  const description = 'Nothing is saved. To keep the result, PUT its wrapper.';

  app.post(
    `${TABLE}/teach`,
    {
      schema: {
        tags,
        operationId: 'teach',
        summary: "Add or correct fields by marking values on a table's pages",
        description,
        params,
        body: z.strictObject({
          marks: z.array(mark).min(1).max(MAX_MARKS),
          page: z.int32().optional().describe('The page whose places are wanted. Default: that of the last mark.'),
        }),
        response: { 200: draft },
      },
    },
    (request, reply) => workers.run('work', 'teach', { ...request.params, ...request.body }, whileWanted(reply)),
  );

  app.post(
    `${TABLE}/repair`,
    {
      schema: {
        tags,
        operationId: 'proposeRepair',
        summary: "Relearn a table's wrapper from its pages that are in doubt",
        description,
        params,
        response: { 200: proposal },
      },
    },
    (request, reply) => workers.run('work', 'repairProposal', request.params, whileWanted(reply)),
  );

  app.get(
    `${TABLE}/health`,
    {
      schema: {
        tags,
        operationId: 'getFieldHealth',
        summary: 'Get how each field fared in each run, the oldest first',
        params,
        response: { 200: z.object({ runs: z.array(runHealth) }) },
      },
    },
    async (request) => ({ runs: await workers.run('work', 'tableHealth', request.params) }),
  );

  app.get(
    `${TABLE}/rules`,
    {
      schema: {
        tags,
        operationId: 'getRules',
        summary: "Get a field's rules, and what each finds on a page",
        params,
        querystring: z.strictObject({ field: z.string(), page: id.optional() }),
        response: { 200: fieldRules },
      },
    },
    (request, reply) => workers.run('work', 'rules', { ...request.params, ...request.query }, whileWanted(reply)),
  );

  app.get(
    `${TABLE}/tree`,
    {
      schema: {
        tags,
        operationId: 'getTree',
        summary: "Get the ternary tree of some of a table's pages, in pre-order",
        params,
        response: { 200: z.object({ tree: z.array(treeNode).readonly(), regex: z.string(), pages: z.int() }) },
      },
    },
    (request, reply) => workers.run('work', 'tree', request.params, whileWanted(reply)),
  );
}
