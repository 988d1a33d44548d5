// Looking after a stored table: repairing it, and seeing how it works. Only `repairNow` saves anything.
import { asChain, parseExpression, printTest } from '@ternary/expressions';
import type { Site, StoredPage, StoredTable } from '@ternary/store';
import { type Explanation, explain, type FieldExplanation } from '@ternary/wrapper';
import * as z from 'zod';
import { fieldHistory, type RunHealth } from '../upkeep/field-history.js';
import { retiredIn } from '../upkeep/keep-retired.js';
import { proposeRepair as proposalFor, type RepairProposal } from '../upkeep/propose-repair.js';
import { type RepairedTable, repairTable, type TableRepair } from '../upkeep/repair-table.js';
import { OperationError } from './errors.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

/** The tree of more pages than this is larger, and shows no more. */
const TREE_PAGES = 5;
/** Enough to come on a page that has a rare field. */
const SOUGHT_PAGES = 50;

const texts = is.list(z.string());

async function pageOf(site: Site, id: number): Promise<StoredPage> {
  const entry = await site.entry(id);
  if (!entry) throw new OperationError('not-found', `The site has no record of page ${id}.`);
  return entry.page;
}

export const proposeRepair: Operation<is.TableKey, RepairProposal & { basedOn: number }> = operation({
  summary: "Relearn a table's wrapper from its pages that are in doubt",
  description: 'Nothing is saved. To keep the result, accept it.',
  input: is.tableKey,
  output: z.object({
    wrapper: is.wrapper,
    basedOn: z.int(),
    fields: is.list(is.fieldRepair),
    warnings: is.list(is.notice),
    pages: is.list(z.object({ page: z.int(), known: is.data.nullable(), current: is.result, repaired: is.result })),
  }),
  async run(key, context) {
    const { site, table } = await context.table(key);
    return { ...(await proposalFor(site, table, context.limits)), basedOn: table.version };
  },
});

export const repairNow: Operation<is.TableKey & TableRepair, RepairedTable> = operation({
  summary: 'Review the repair of a table, or accept it and wait for the table',
  input: {
    ...is.tableKey,
    accept: z
      .union([z.literal(true), z.array(z.string()).min(1).readonly()])
      .optional()
      .describe('Save the repair: for all fields, or for these. The others are read as they are now.'),
    ...is.verdicts,
  },
  output: z.object({ fields: is.list(is.fieldRepair), warnings: is.list(is.notice), isSaved: z.boolean() }),
  async run({ site: name, table: tableName, ...request }, context) {
    context.report({});
    const { site, table } = await context.table({ site: name, table: tableName });
    return repairTable(site, table, request, {
      ...context.limits,
      onProgress: (progress) => context.report({ progress }),
    });
  },
});

export const getFieldHealth: Operation<is.TableKey, { runs: RunHealth[]; retired: readonly string[] }> = operation({
  summary: 'Get how each field fared in each run, the oldest first',
  input: is.tableKey,
  output: z.object({
    runs: z.array(
      z.object({
        ...{ run: z.int(), startedAt: z.string(), version: z.int(), isRepaired: z.literal(true).optional() },
        ...{ pages: z.int(), drifted: z.int(), unmatched: z.int() },
        fields: z.record(z.string(), z.object({ filled: z.number(), doubted: z.number(), confidence: z.number() })),
      }),
    ),
    retired: texts.describe('The fields that a person has retired.'),
  }),
  async run(key, context) {
    const { site, table } = await context.table(key);
    return { runs: await fieldHistory(site, table), retired: retiredIn(table.wrapper.fields) };
  },
});

type Chain = { from: 'start' | 'end'; landmarks: readonly string[] };
type Rule = FieldExplanation['rules'][number] & { chains: Record<string, Chain | null> };
type Rules = Omit<FieldExplanation, 'rules'> & { page: number | null; source: string | null; rules: readonly Rule[] };

const found = z.union([z.string(), texts]).nullable().optional();

const chain = z
  .object({ from: z.enum(['start', 'end']), landmarks: texts })
  .describe('An expression that jumps from landmark to landmark, starting at one end. The last landmark is the mark.');

function chainOf(expression: string): Chain | null {
  const { from, landmarks } = asChain(parseExpression(expression)) ?? {};
  return from && landmarks ? { from, landmarks: landmarks.map((tests) => tests.map(printTest).join(' | ')) } : null;
}

async function pageThatHas(site: Site, table: StoredTable, field: string): Promise<number | undefined> {
  const { records } = await site.browse({ table, limit: SOUGHT_PAGES });
  const [name] = field.split('.');
  return (records.find(({ result: { data } }) => data[name]?.length) ?? records.at(0))?.pageId;
}

export const getRules: Operation<is.TableKey & { field: string; page?: number; record?: number }, Rules> = operation({
  summary: "Get a field's rules, and what each finds on a page",
  input: {
    ...is.tableKey,
    field: z.string(),
    page: is.id.optional(),
    record: z.int().min(1).optional().describe('For a field in a list: the record to try, counted from 1.'),
  },
  output: z.object({
    ...{ name: z.string(), type: z.string() as z.ZodType<Rules['type']> },
    ...{
      valueType: (z.string() as z.ZodType<NonNullable<Rules['valueType']>>).optional(),
      rows: z.literal(true).optional(),
    },
    ...{ fill: z.number(), samples: texts, page: z.int().nullable(), source: z.string().nullable(), found },
    ...{ recovered: z.boolean().optional(), record: z.int().optional() },
    rules: is.list(
      z.object({
        words: z.string(),
        expressions: z.record(z.string(), z.string()),
        chains: z.record(z.string(), chain.nullable()),
        ...{ weight: z.number(), resilience: z.number().optional(), reserve: z.boolean() },
        ...{ found, won: z.boolean().optional() },
      }),
    ),
  }),
  async run({ field, page: wanted, record, ...key }, context) {
    const { site, table } = await context.table(key);
    const id = wanted ?? (await pageThatHas(site, table, field));
    const page = id === undefined ? undefined : await pageOf(site, id);
    const [explained] = explain(table.wrapper, { ...context.limits, field, page, record }).fields;
    const rules = explained.rules.map((rule) => ({
      ...rule,
      chains: Object.fromEntries(Object.entries(rule.expressions).map(([role, text]) => [role, chainOf(text)])),
    }));
    return { ...explained, page: id ?? null, source: page?.source ?? null, rules };
  },
});

type Template = NonNullable<Explanation['template']>;

export const getTree: Operation<is.TableKey, Template & { pages: number }> = operation({
  summary: "Get the ternary tree of some of a table's pages, in pre-order",
  input: is.tableKey,
  output: z.object({
    tree: is.list(
      z.object({
        depth: z.int(),
        branch: z.string() as z.ZodType<Template['tree'][number]['branch']>,
        ...{ pattern: z.string().optional(), column: z.int().optional(), samples: texts.optional() },
        fields: texts.optional().describe("The table's fields whose values stand in this column."),
        ...{ optional: z.boolean(), repeatable: z.boolean() },
      }),
    ),
    regex: z.string(),
    pages: z.int(),
  }),
  async run(key, context) {
    const { site, table } = await context.table(key);
    const pages: StoredPage[] = [];
    for (const { pageId } of (await site.browse({ table, limit: TREE_PAGES })).records)
      pages.push(await pageOf(site, pageId));
    const { template } = explain(table.wrapper, { ...context.limits, templateOf: pages });
    return { ...(template as Template), pages: pages.length };
  },
});
