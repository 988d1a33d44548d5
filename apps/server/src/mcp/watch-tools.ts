// Tools for watches.
import { labelsOf, OPERATIONS, type OutputOf } from '@ternary/pipeline/internal';
import * as z from 'zod';
import { named, placeInput, type TableNames } from './table-names.js';
import { CHANGES, DESTROYS, REACHES_OUT, READS, type Tools } from './tools.js';

const MESSAGES = 10;

type Watch = OutputOf<'addWatch'>;
type Message = NonNullable<OutputOf<'runWatch'>['message']>;

const withNames = (watch: Watch): Watch => ({ ...watch, sites: watch.sites.map((each) => named(each.site, each)) });

/** An event knows its site by the label that it has among those of its watch. */
function eventsNamed<Each extends Message>(message: Each, { sites }: Watch): Each {
  const known = sites.flatMap(({ site: id, address }) => (address ? { id, address } : []));
  const ids = new Map(labelsOf(known).map((label, nth) => [label, known[nth].id]));
  const events = message.events.map((event) => {
    const site = ids.get(event.site);
    return 'table' in event && site !== undefined ? named(site, event) : event;
  });
  return { ...message, events };
}

export function addWatchTools(tools: Tools, names: TableNames, jobTimeLimitMs: number): void {
  const { processes } = tools;
  const { addWatch, pauseWatch, removeWatch } = OPERATIONS;
  const watchKey = removeWatch.input.shape;

  tools.add('watches', {
    title: 'List the watches',
    description:
      'Lists the watches, each with its tables and their health, its conditions, its targets with what waits to be ' +
      'sent to them, and when it ran and is due.',
    annotations: READS,
    input: {},
    run: async () => ({ watches: (await processes.run('work', 'listWatches', {})).watches.map(withNames) }),
  });

  tools.add('add_watch', {
    title: 'Watch sites',
    description:
      'Adds a watch, which scrapes known sites again on a schedule and sends a message when a condition is met, such ' +
      'as a price that fell. This server runs none by itself: that takes `run_watch`, or `ternary serve`, `ternary ' +
      'worker` or `ternary watch run` on the same database. Gives the watch.',
    annotations: REACHES_OUT,
    input: {
      ...addWatch.input.shape,
      name: addWatch.input.shape.name.describe('What to call the watch.'),
      sites: z.array(placeInput).min(1).max(100).describe('The tables or sites to watch.'),
    },
    async run(request, { signal }) {
      const sites = await Promise.all(request.sites.map((site) => names.placeOf(site)));
      return withNames(await processes.run('work', 'addWatch', { ...request, sites }, { signal }));
    },
  });

  tools.add('pause_watch', {
    title: 'Pause a watch',
    description: 'Stops a watch from running on its schedule, or lets it go on. Gives the watch.',
    annotations: CHANGES,
    input: { ...watchKey, paused: pauseWatch.input.shape.paused.describe('False lets it go on.') },
    run: async (request, { signal }) => withNames(await processes.run('work', 'pauseWatch', request, { signal })),
  });

  tools.add('test_watch', {
    title: "Test a watch's targets",
    description:
      "Sends a test message to each of a watch's targets. Gives for each target the `failure`, or null if it arrived.",
    annotations: REACHES_OUT,
    input: watchKey,
    run: (request, { signal }) => processes.run('work', 'testWatch', request, { signal }),
  });

  tools.add('run_watch', {
    title: 'Run a watch now',
    description:
      "Scrapes a watch's sites now, and sends what has happened to its targets. Waits for that, and gives the watch and " +
      'its `message`, which is null if no condition was met.',
    annotations: REACHES_OUT,
    input: watchKey,
    async run(request, { signal, onReport }) {
      const control = { signal, onReport, timeLimitMs: jobTimeLimitMs };
      const { watch, message } = await processes.run('job', 'runWatch', request, control);
      return { watch: withNames(watch), message: message && eventsNamed(message, watch) };
    },
  });

  tools.add('watch_messages', {
    title: "List a watch's messages",
    description:
      "Lists a watch's messages, the latest first. Each has a `summary`, its `events`, and for each target whether it " +
      'has arrived.',
    annotations: READS,
    input: {
      ...watchKey,
      limit: z.int().min(1).max(1000).optional().describe(`The most messages. Default: ${MESSAGES}.`),
    },
    async run({ watch: name, limit = MESSAGES }, { signal }) {
      const { messages } = await processes.run('work', 'listMessages', { watch: name, limit }, { signal });
      const { watches } = await processes.run('work', 'listWatches', {});
      const watch = watches.find((each) => each.name === messages[0]?.watch);
      return { messages: messages.map((message) => (watch ? eventsNamed(message, watch) : message)) };
    },
  });

  tools.add('remove_watch', {
    title: 'Remove a watch',
    description: 'Removes a watch for good, with its messages. Its sites stay. Gives the watch as it was.',
    annotations: DESTROYS,
    input: watchKey,
    run: async (request, { signal }) => withNames(await processes.run('work', 'removeWatch', request, { signal })),
  });
}
