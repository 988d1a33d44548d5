// Watches, and what they have sent.
import * as z from 'zod';
import { CONDITIONS } from '../rows/conditions.js';
import type { Message } from '../watch/message.js';
import { runWatches, type WatchRun } from '../watch/run.js';
import { TARGETS } from '../watch/targets.js';
import * as watches from '../watch/watches.js';
import { rates, tableName } from './compare.js';
import { OperationError } from './errors.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

type WatchKey = { watch: string | number };

const watchKey = { watch: z.union([is.id, z.string().min(1)]).describe('Its id or its name.') };
const schedule = {
  every: z.string().optional().describe('An interval such as 30m, 6h or 1d. Default: 1d.'),
  cron: z.string().optional().describe('In place of an interval, such as `0 7 * * *`.'),
  timezone: z.string().optional().describe("Of cron, such as Europe/Berlin. Default: the server's."),
};
const failure = z.string().nullable();

const watch: z.ZodType<watches.Watch> = z
  .object({
    ...{
      id: z.int(),
      name: z.string(),
      isPaused: z.boolean(),
      isRunning: z.boolean(),
      dueAt: z.string(),
      ranAt: z.string().nullable(),
      ...schedule,
    },
    sites: is.list(
      z.object({
        site: z.int(),
        address: z.string().nullable(),
        table: z.string(),
        health: z.enum(['ok', 'failing', 'drifted']),
      }),
    ),
    when: is.list(z.string()),
    to: is.list(z.object({ target: z.string().describe('Without its secrets.'), waiting: z.int(), failure })),
  })
  .meta({ id: 'Watch' });

const event = z
  .looseObject({ kinds: is.list(z.string()), site: z.string(), url: z.string() })
  .describe('Of a row, with `row`, `name` and `changes`; or of a site, with a `message`.');
const message = z.object({
  id: z.string(),
  watch: z.string(),
  at: z.string(),
  summary: z.string(),
  events: is.list(event) as unknown as z.ZodType<Message['events']>,
});

export const addWatch: Operation<watches.NewWatch, watches.Watch> = operation({
  summary: 'Watch sites that have been scraped, and send a message when something happens',
  input: {
    name: z.string(),
    sites: z.array(tableName).min(1).max(100).readonly(),
    ...schedule,
    when: is
      .list(z.string().max(1000))
      .optional()
      .describe(`Any of ${CONDITIONS}. Default: changed, added and removed.`),
    to: z.array(z.string().max(2000)).max(20).readonly().optional().describe(`Each is ${TARGETS}.`),
    secret: z.string().min(16).optional().describe('Signs webhooks. It is never given back.'),
    rates,
    repair: z.boolean().optional().describe('False leaves a table as it is when its site changes its design.'),
  },
  output: watch,
  run: async (input, context) => watches.addWatch(await context.store(), input, context.settings),
});

export const listWatches: Operation<is.Nothing, { watches: watches.Watch[] }> = operation({
  summary: 'List watches',
  input: {},
  output: z.object({ watches: z.array(watch) }),
  run: async (_, context) => ({ watches: await watches.listWatches(await context.store()) }),
});

export const pauseWatch: Operation<WatchKey & { paused: boolean }, watches.Watch> = operation({
  summary: 'Pause a watch, or let it go on',
  input: { ...watchKey, paused: z.boolean() },
  output: watch,
  run: async ({ watch, paused }, context) => watches.pauseWatch(await context.store(), watch, paused),
});

export const removeWatch: Operation<WatchKey, watches.Watch> = operation({
  summary: 'Remove a watch, with its messages',
  input: watchKey,
  output: watch,
  run: async ({ watch }, context) => watches.removeWatch(await context.store(), watch),
});

export const testWatch: Operation<WatchKey, { results: { target: string; failure: string | null }[] }> = operation({
  summary: "Send a test to each of a watch's targets",
  input: watchKey,
  output: z.object({ results: z.array(z.object({ target: z.string(), failure })) }),
  run: async ({ watch }, context) => ({
    results: await watches.testWatch(await context.store(), watch, context.settings),
  }),
});

export const runWatch: Operation<WatchKey, WatchRun> = operation({
  summary: 'Run a watch now, and wait for it',
  input: watchKey,
  output: z.object({ watch, message: message.nullable() }),
  async run({ watch }, context) {
    context.report({});
    const [run] = await runWatches(await context.store(), { ...(await context.environment()), watch });
    if (!run) throw new OperationError('busy', 'The watch is running. Wait for it.');
    return run;
  },
});

export const listMessages: Operation<WatchKey & { limit: number }, { messages: watches.SentMessage[] }> = operation({
  summary: "List a watch's messages, the latest first",
  input: { ...watchKey, limit: z.int().min(1).max(1000).default(20) },
  output: z.object({
    messages: z.array(
      message.extend({
        deliveries: is.list(z.object({ target: z.string(), hasArrived: z.boolean(), tries: z.int(), failure })),
      }),
    ),
  }),
  run: async ({ watch, limit }, context) => ({
    messages: await watches.messagesOf(await context.store(), watch, limit),
  }),
});

export const getFeed: Operation<WatchKey, { atom: string }> = operation({
  summary: "Get a watch's messages as an Atom feed",
  input: watchKey,
  output: z.object({ atom: z.string() }),
  run: async ({ watch }, context) => ({ atom: await watches.feedOf(await context.store(), watch) }),
});
