// Looking after a stored table: teaching, repairing, and seeing how it works. Only `repairNow` saves anything.
import { asChain, parseExpression, printTest } from '@ternary/expressions';
import type { Site, StoredPage, StoredTable } from '@ternary/store';
import { type Explanation, explain, extract, type FieldExplanation, type Place, placesOf } from '@ternary/wrapper';
import { z } from 'zod';
import { fieldHistory, type RunHealth } from '../upkeep/field-history.js';
import { proposeRepair as proposalFor, type RepairProposal } from '../upkeep/propose-repair.js';
import { type RepairedTable, repairTable, type TableRepair } from '../upkeep/repair-table.js';
import { type Draft, type Mark, teachTable } from '../upkeep/teach-table.js';
import { OperationError } from './errors.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

/** The tree of more pages than this is larger, and shows no more. */
const TREE_PAGES = 5;
/** Enough to come on a page that has a rare field. */
const SOUGHT_PAGES = 50;
/** Far more clicks than anyone makes before saving. */
const MAX_MARKS = 500;

const description = 'Nothing is saved. To keep the result, save its wrapper.';
const texts = is.list(z.string());

async function pageOf(site: Site, id: number): Promise<StoredPage> {
  const entry = await site.entry(id);
  if (!entry) throw new OperationError('not-found', `The site has no record of page ${id}.`);
  return entry.page;
}

interface Taught extends Omit<Draft, 'warnings'> {
  basedOn: number;
  fields: readonly is.FieldShape[];
  warnings: readonly is.Notice[];
  places: readonly Place[];
}

const mark = z.strictObject({
  page: z.int32(),
  field: z.string().trim().min(1).max(200).describe('An existing field to correct, or a new one.'),
  text: z.string().trim().min(1).max(100_000).nullable().describe('Null says that the page lacks the field.'),
  at: z.int().min(0).optional().describe("The token that was pointed at: a `data-at` of the page's `html`."),
  isList: z.boolean().optional().describe('For a new field: its marks on one page are the first items of a list.'),
});

export const teach: Operation<is.TableKey & { marks: Mark[]; page?: number }, Taught> = operation({
  summary: "Add or correct fields by marking values on a table's pages",
  description,
  input: {
    ...is.tableKey,
    marks: z.array(mark).min(1).max(MAX_MARKS).describe("All that were made since the table's latest version."),
    page: z.int32().optional().describe('The page whose places are wanted. Default: that of the last mark.'),
  },
  output: z.object({
    wrapper: is.wrapper,
    basedOn: z.int(),
    fields: is.fieldShapes,
    warnings: is.list(is.notice),
    preview: is.list(is.pageRecord.extend({ before: is.data })),
    places: is.list(is.place),
  }),
  async run({ marks, page: wanted, ...key }, context) {
    const { site, table } = await context.table(key);
    const { wrapper, warnings, preview } = await teachTable(site, table, marks, context.limits);
    const page = await pageOf(site, wanted ?? marks[marks.length - 1].page);
    const previewed = preview.find((each) => each.page === page.id);
    const shown = previewed ?? {
      page: page.id,
      ...extract(wrapper, page, context.limits),
      before: (await site.entry(page.id))?.result.data ?? {},
    };
    return {
      ...{ wrapper, basedOn: table.version, fields: is.shapesOf(wrapper.fields), warnings },
      preview: previewed ? preview : [...preview, shown],
      places: placesOf(wrapper, page, shown.data, context.limits),
    };
  },
});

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

export const getFieldHealth: Operation<is.TableKey, { runs: RunHealth[] }> = operation({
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
  }),
  async run(key, context) {
    const { site, table } = await context.table(key);
    return { runs: await fieldHistory(site, table) };
  },
});

type Chain = { from: 'start' | 'end'; landmarks: readonly string[] };
type Rule = FieldExplanation['rules'][number] & { chains: Record<string, Chain | null> };
type Rules = Omit<FieldExplanation, 'rules'> & { page: number | null; rules: readonly Rule[] };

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

export const getRules: Operation<is.TableKey & { field: string; page?: number }, Rules> = operation({
  summary: "Get a field's rules, and what each finds on a page",
  input: { ...is.tableKey, field: z.string(), page: is.id.optional() },
  output: z.object({
    ...{ name: z.string(), type: z.string() as z.ZodType<Rules['type']> },
    ...{ fill: z.number(), samples: texts, page: z.int().nullable(), found },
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
  async run({ field, page: wanted, ...key }, context) {
    const { site, table } = await context.table(key);
    const id = wanted ?? (await pageThatHas(site, table, field));
    const page = id === undefined ? undefined : await pageOf(site, id);
    const [explained] = explain(table.wrapper, { ...context.limits, field, page }).fields;
    const rules = explained.rules.map((rule) => ({
      ...rule,
      chains: Object.fromEntries(Object.entries(rule.expressions).map(([role, text]) => [role, chainOf(text)])),
    }));
    return { ...explained, page: id ?? null, rules };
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
