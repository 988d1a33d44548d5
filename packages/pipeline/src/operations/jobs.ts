// Work that outlasts a request: starting it, looking at it, and stopping it.

import type { Site, StoredTable } from '@ternary/store';
import type { StoredJob } from '@ternary/store/internal';
import { COLUMN_TYPES } from '@ternary/values';
import { editFields as edited, type FieldEdits, type Wrapper } from '@ternary/wrapper';
import * as z from 'zod';
import type { Progress } from '../arrival.js';
import { CANCELLED, type Outcome } from '../jobs/outcome.js';
import { type Acceptance, accepted } from '../repair-wrapper.js';
import { staleVersion, type WrapperChange } from '../upkeep/apply-wrapper.js';
import type { Context, Report } from './context.js';
import { OperationError } from './errors.js';
import { type Operation, operation, type Shape } from './operation.js';
import { busyError } from './removal.js';
import * as is from './schemas.js';
import { planOf, type ScrapeRequest, scrapeRequest } from './scrape.js';

export interface Job
  extends Pick<StoredJob, 'id' | 'address' | 'createdAt' | 'endedAt'>,
    Pick<Outcome, 'warnings' | 'error' | 'rows'> {
  readonly kind: 'scrape' | 'apply';
  readonly site: number;
  readonly state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
  readonly progress: Progress | null;
}

export type TableVersion = is.TableKey & { basedOn?: number };
type Saving = TableVersion &
  Pick<WrapperChange, 'marked'> & { wrapper: Wrapper; origin?: 'given' | 'taught' | 'repaired' };

export const job: z.ZodType<Job> = z
  .object({
    id: z.int(),
    kind: z.enum(['scrape', 'apply']).describe("`apply` saves a wrapper as a table's next version."),
    site: z.int(),
    address: z.string(),
    state: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
    createdAt: z.string(),
    endedAt: z.string().nullable(),
    progress: z
      .object({
        stage: z.enum(['read', 'group', 'learn', 'extract', 'repair', 'index']),
        ...{ done: z.int(), total: z.int(), source: z.string().optional() },
      })
      .nullable(),
    warnings: is.list(is.notice),
    error: is.notice.nullable(),
    rows: is.changedRows.optional(),
  })
  .meta({ id: 'Job' });

export function jobOf({ id, kind, siteId, address, state, owner, createdAt, endedAt, ...stored }: StoredJob): Job {
  const { findings = [], warnings = [], error = null, rows } = (stored.outcome ?? {}) as Partial<Outcome>;
  return {
    ...{ id, kind: kind as Job['kind'], site: siteId, address, createdAt, endedAt },
    state: state !== 'open' ? state : owner ? 'running' : 'queued',
    progress: (owner && (stored.progress as Report | null)?.progress) || null,
    warnings: [...findings, ...warnings],
    error,
    ...(rows && { rows }),
  };
}

const logOf = async (context: Context) => (await context.store()).jobs();

async function add(address: string, kind: Job['kind'], request: object, context: Context): Promise<Job> {
  const [store, { maxJobs = Number.POSITIVE_INFINITY, distributed }] = [await context.store(), context.settings];
  const open = await store.jobs().list({ state: 'open' });
  if (open.length >= maxJobs) {
    const message = `${maxJobs} jobs are running or waiting, which is the limit. Wait for one to end, or cancel one.`;
    throw new OperationError('too-many-jobs', message, 'maxJobs');
  }
  const { id } = await store.site(address);
  const added = await store.jobs().add(id, kind, request, distributed && kind === 'scrape' ? 'workers' : 'server');
  if (!added) throw busyError(open.find(({ siteId }) => siteId === id)?.id);
  return jobOf(added);
}

export const scrape: Operation<ScrapeRequest, Job> = operation({
  summary: 'Start a scrape',
  input: scrapeRequest,
  output: job,
  async run(request, context) {
    const plan = await planOf(request, context);
    return add(plan.address, 'scrape', plan, context);
  },
});

export const tableVersion: Shape<TableVersion> = {
  ...is.tableKey,
  basedOn: z.int().optional().describe("Fail unless this is still the table's latest version."),
};

/** Starts the job that saves a table's next version. */
export async function change(
  key: TableVersion,
  next: (table: StoredTable, site: Site) => Promise<Omit<WrapperChange, 'table'>>,
  context: Context,
): Promise<Job> {
  const { site, table } = await context.table(key);
  const { name, version } = table;
  if ((key.basedOn ?? version) !== version) throw staleVersion(table, key.basedOn);
  return add(
    site.address,
    'apply',
    { table: name, basedOn: version, ...(await next(table, site)) } satisfies WrapperChange,
    context,
  );
}

export const saveWrapper: Operation<Saving, Job> = operation({
  summary: "Save a wrapper as the table's next version, and extract its pages again",
  input: {
    ...tableVersion,
    wrapper: is.wrapper,
    origin: z.enum(['given', 'taught', 'repaired']).optional(),
    marked: is.list(is.marked).optional().describe('As teaching gave it with the wrapper.'),
  },
  output: job,
  run: ({ wrapper, origin = 'given', marked, ...key }, context) =>
    change(key, async () => ({ wrapper: is.checkedWrapper(wrapper), origin, marked }), context),
});

export const editFields: Operation<TableVersion & FieldEdits, Job> = operation({
  summary: 'Rename, drop, reorder, type, confirm or retire fields',
  description: 'A nested field is named `reviews.stars`.',
  input: {
    ...tableVersion,
    rename: z.record(z.string(), z.string().max(200)).optional(),
    drop: is.list(z.string()).optional(),
    keep: is.list(z.string()).optional().describe('Only these stay, in this order.'),
    types: z.record(z.string(), z.enum(COLUMN_TYPES)).optional().describe('By field, the type of its values.'),
    rows: z.string().optional().describe("The list whose records are the table's rows, or `pages`."),
    ...is.verdicts,
  },
  output: job,
  async run({ site, table, basedOn, ...edits }, context) {
    if (!Object.values(edits).some(Boolean))
      throw new OperationError('invalid-request', 'Give rename, drop, keep, types, rows, confirm or retire.');
    return change(
      { site, table, basedOn },
      async ({ wrapper }) => ({ wrapper: edited(wrapper, edits), origin: 'edited' }),
      context,
    );
  },
});

export const acceptRepair: Operation<TableVersion & Acceptance & { wrapper: Wrapper }, Job> = operation({
  summary: 'Accept a proposed repair, for all fields or for some',
  input: {
    ...tableVersion,
    wrapper: is.wrapper.describe('That of the proposal.'),
    accept: z
      .array(z.string())
      .min(1)
      .readonly()
      .optional()
      .describe('Only these fields. The others are read as they are now.'),
    ...is.verdicts,
  },
  output: job,
  run: ({ site, table, basedOn, wrapper, ...acceptance }, context) =>
    change(
      { site, table, basedOn },
      async (old) => ({ wrapper: accepted(old.wrapper, is.checkedWrapper(wrapper), acceptance), origin: 'repaired' }),
      context,
    ),
});

export const listJobs: Operation<{ site?: number; open?: boolean; limit: number }, { jobs: Job[] }> = operation({
  summary: 'List jobs, the latest first',
  input: {
    site: is.id.optional(),
    open: z.boolean().optional().describe('Only those that are running or waiting.'),
    limit: z.int().min(1).max(1000).default(100),
  },
  output: z.object({ jobs: z.array(job) }),
  run: async ({ site, open, limit }, context) => ({
    jobs: (await (await logOf(context)).list({ siteId: site, state: open ? 'open' : undefined, limit })).map(jobOf),
  }),
});

export const getJob: Operation<{ id: number }, Job> = operation({
  summary: 'Get a job',
  input: { id: is.id },
  output: job,
  async run({ id }, context) {
    const [stored] = await (await logOf(context)).list({ ids: [id] });
    if (!stored) throw new OperationError('not-found', `There is no job ${id}.`);
    return jobOf(stored);
  },
});

export const cancelJob: Operation<{ id: number }, Job> = operation({
  summary: 'Cancel a job; what it stored stays',
  input: { id: is.id },
  output: job,
  async run({ id }, context) {
    await (await logOf(context)).end(id, 'cancelled', CANCELLED);
    return getJob.run({ id }, context);
  },
});
