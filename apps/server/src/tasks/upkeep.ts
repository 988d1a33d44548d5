// Looking after a stored table: teaching, repairing, and seeing how it works. None of these saves anything.
import { asChain, parseExpression, printTest } from '@ternary/expressions';
import { fieldHistory, proposeRepair, teachTable } from '@ternary/pipeline';
import type { Site, StoredPage, StoredTable } from '@ternary/store';
import { explain, extract, placesOf } from '@ternary/wrapper';
import type { Chain, Draft, FieldRules, Lesson, RepairProposal, RunHealth, Tree } from '../api/types.js';
import { notFound } from '../refusal.js';
import type { Context, TableKey } from './context.js';
import { shapesOf } from './views.js';

/** The tree of more pages than this is larger, and shows no more. */
const TREE_PAGES = 5;
/** Enough to come on a page that has a rare field. */
const SOUGHT_PAGES = 50;

async function pageOf(site: Site, id: number): Promise<StoredPage> {
  const entry = await site.entry(id);
  if (!entry) throw notFound(`The site has no record of page ${id}.`);
  return entry.page;
}

export async function teach({ marks, page: wanted, ...key }: TableKey & Lesson, context: Context): Promise<Draft> {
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
    wrapper,
    basedOn: table.version,
    fields: shapesOf(wrapper.fields),
    warnings,
    preview: previewed ? preview : [...preview, shown],
    places: placesOf(wrapper, page, shown.data, context.limits),
  };
}

export async function repairProposal(key: TableKey, context: Context): Promise<RepairProposal> {
  const { site, table } = await context.table(key);
  return { ...(await proposeRepair(site, table, context.limits)), basedOn: table.version };
}

export async function tableHealth(key: TableKey, context: Context): Promise<RunHealth[]> {
  const { site, table } = await context.table(key);
  return fieldHistory(site, table);
}

function chainOf(expression: string): Chain | null {
  const chain = asChain(parseExpression(expression));
  return chain
    ? { from: chain.from, landmarks: chain.landmarks.map((tests) => tests.map(printTest).join(' | ')) }
    : null;
}

async function pageThatHas(site: Site, table: StoredTable, field: string): Promise<number | undefined> {
  const { records } = await site.browse({ table, limit: SOUGHT_PAGES });
  const [name] = field.split('.');
  return (records.find(({ result: { data } }) => data[name]?.length) ?? records.at(0))?.pageId;
}

export async function rules(
  { field, page: wanted, ...key }: TableKey & { field: string; page?: number },
  context: Context,
): Promise<FieldRules> {
  const { site, table } = await context.table(key);
  const id = wanted ?? (await pageThatHas(site, table, field));
  const page = id === undefined ? undefined : await pageOf(site, id);
  const [explained] = explain(table.wrapper, { ...context.limits, field, page }).fields;
  const withChains = explained.rules.map((rule) => ({
    ...rule,
    chains: Object.fromEntries(Object.entries(rule.expressions).map(([role, text]) => [role, chainOf(text)])),
  }));
  return { ...explained, page: id ?? null, rules: withChains };
}

export async function tree(key: TableKey, context: Context): Promise<Tree> {
  const { site, table } = await context.table(key);
  const pages: StoredPage[] = [];
  for (const { pageId } of (await site.browse({ table, limit: TREE_PAGES })).records)
    pages.push(await pageOf(site, pageId));
  const { template } = explain(table.wrapper, { ...context.limits, templateOf: pages });
  return { ...(template as Omit<Tree, 'pages'>), pages: pages.length };
}
