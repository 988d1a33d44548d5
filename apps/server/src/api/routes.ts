// The routes that are an operation and no more. A part of its input that the path does not name is the query or the body.
import { type InputOf, type Job, OPERATIONS, type Operation, type OperationName } from '@ternary/pipeline/internal';
import type { FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import * as z from 'zod';
import { whileWanted } from '../http/hang-up.js';
import type { Starter } from '../jobs.js';
import type { App, Services } from './app.js';

export const SITE = '/api/sites/:site';
export const TABLE: string = `${SITE}/tables/:table`;
export const WATCH = '/api/watches/:watch';

/** `read` takes milliseconds. `slow` is work that stops when its client hangs up. `long` has the time of a scrape. `job` answers 202 with one. */
type Manner = 'read' | 'work' | 'slow' | 'long' | 'job';

const ROUTES: Record<string, readonly [line: string, name: OperationName, manner: Manner][]> = {
  jobs: [['POST /api/jobs', 'scrape', 'job']],
  sites: [
    ['GET /api/sites', 'listSites', 'read'],
    [`GET ${SITE}`, 'getSite', 'read'],
    [`DELETE ${SITE}`, 'removeSite', 'work'],
    [`GET ${SITE}/runs`, 'listRuns', 'read'],
    [`GET ${SITE}/diff`, 'getDiff', 'slow'],
    [`GET ${TABLE}`, 'getTable', 'read'],
    [`GET ${TABLE}/records`, 'listRecords', 'read'],
    [`GET ${TABLE}/rows`, 'listRows', 'work'],
    [`GET ${SITE}/pages/:page`, 'getPage', 'work'],
    ['GET /api/pages', 'findPage', 'read'],
  ],
  wrappers: [
    [`GET ${TABLE}/versions`, 'listVersions', 'work'],
    [`PUT ${TABLE}/wrapper`, 'saveWrapper', 'job'],
    [`PATCH ${TABLE}/fields`, 'editFields', 'job'],
    [`POST ${TABLE}/teach`, 'teach', 'slow'],
    [`GET ${TABLE}/marks`, 'listMarks', 'slow'],
    [`DELETE ${TABLE}/marks`, 'removeMarks', 'job'],
    [`POST ${TABLE}/pages`, 'movePages', 'job'],
    [`DELETE ${TABLE}/pages`, 'excludePages', 'job'],
    [`POST ${TABLE}/repair`, 'proposeRepair', 'slow'],
    [`PUT ${TABLE}/repair`, 'acceptRepair', 'job'],
    [`GET ${TABLE}/health`, 'getFieldHealth', 'work'],
    [`GET ${TABLE}/rules`, 'getRules', 'slow'],
    [`GET ${TABLE}/tree`, 'getTree', 'slow'],
  ],
  pages: [
    ['POST /api/learn', 'learn', 'slow'],
    ['POST /api/extract', 'extract', 'slow'],
    ['POST /api/repair', 'repair', 'slow'],
  ],
  shops: [
    ['GET /api/shops', 'listShops', 'work'],
    ['GET /api/matches', 'listVerdicts', 'slow'],
    ['POST /api/matches', 'matchRows', 'slow'],
    ['PUT /api/matches', 'judgeMatch', 'work'],
    ['POST /api/compare', 'compare', 'slow'],
    ['GET /api/history', 'getHistory', 'slow'],
    [`POST ${TABLE}/history`, 'getRowHistory', 'slow'],
    ['DELETE /api/history', 'pruneHistory', 'work'],
  ],
  watches: [
    ['GET /api/watches', 'listWatches', 'read'],
    ['POST /api/watches', 'addWatch', 'work'],
    [`PATCH ${WATCH}`, 'pauseWatch', 'work'],
    [`DELETE ${WATCH}`, 'removeWatch', 'work'],
    [`POST ${WATCH}/test`, 'testWatch', 'slow'],
    [`POST ${WATCH}/run`, 'runWatch', 'long'],
    [`GET ${WATCH}/messages`, 'listMessages', 'work'],
  ],
  search: [['GET /api/search', 'search', 'read']],
  expressions: [
    ['POST /api/expressions/check', 'checkExpression', 'slow'],
    ['POST /api/expressions/maximize', 'maximizeExpression', 'slow'],
    ['POST /api/expressions/match', 'matchExpression', 'slow'],
  ],
};

const truth = z.stringbool();

/** A path and a query have only texts. One that is not of its type is left for the schema to refuse. */
const FROM_TEXT: Record<string, (text: string) => unknown> = {
  integer: (text) => (/^-?\d+$/.test(text) ? Number(text) : text),
  boolean: (text) => truth.safeParse(text).data ?? text,
  array: (text) => [text],
};

function converter(shape: z.ZodRawShape): (values: unknown) => void {
  const types = Object.entries(z.toJSONSchema(z.object(shape), { io: 'input' }).properties ?? {});
  return (values) => {
    const given = values as Record<string, unknown>;
    for (const [name, schema] of types) {
      const [value, convert] = [given[name], FROM_TEXT[Object(schema).type]];
      if (typeof value === 'string' && convert) given[name] = convert(value);
    }
  };
}

interface RouteOptions extends Pick<RouteShorthandOptions, 'config'> {
  /** What differs from the operation's own description. */
  readonly schema: { tags: string[]; [member: string]: unknown };
  /** The parts of its input that no request gives. */
  readonly without?: readonly string[];
}

export function addRoute<Name extends OperationName>(
  app: App,
  line: string,
  name: Name,
  { schema, without = [], config }: RouteOptions,
  answer: (input: InputOf<Name>, reply: FastifyReply) => Promise<unknown>,
): void {
  const [method, url] = line.split(' ');
  const { summary, description, input, output }: Operation<never, unknown, z.ZodRawShape> = OPERATIONS[name];
  const inPath = Array.from(url.matchAll(/:(\w+)/g), ([, each]) => each);
  const params = Object.fromEntries(
    inPath.map((each) => [each, each === 'table' || each === 'watch' ? z.string() : z.int32().min(0)]),
  );
  const rest = Object.fromEntries(
    Object.entries(input.shape).filter(([key]) => ![...inPath, ...without].includes(key)),
  );
  const part = method === 'GET' ? 'querystring' : 'body';
  const [convertPath, convertQuery] = [converter(params), converter(method === 'GET' ? rest : {})];
  app.route({
    ...{ method, url, config },
    schema: {
      ...{ operationId: name, summary, description, response: { 200: output } },
      ...(inPath.length > 0 && { params: z.object(params) }),
      ...(Object.keys(rest).length > 0 && { [part]: z.strictObject(rest) }),
      ...schema,
    },
    async preValidation(request: FastifyRequest) {
      convertPath(request.params);
      convertQuery(request.query);
    },
    handler(request: FastifyRequest, reply: FastifyReply) {
      const given = Object.keys(rest).length === 0 ? {} : method === 'GET' ? request.query : request.body;
      return answer({ ...(given as object), ...(request.params as object) } as InputOf<Name>, reply);
    },
  });
}

function accepted(reply: FastifyReply, job: Job): Job {
  reply.code(202).header('location', `/api/jobs/${job.id}`);
  return job;
}

export function operationRoutes(app: App, { processes, jobs, options }: Services): void {
  for (const [tag, routes] of Object.entries(ROUTES)) {
    for (const [line, name, manner] of routes) {
      const schema = { tags: [tag], ...(manner === 'job' && { response: { 202: OPERATIONS[name].output } }) };
      addRoute(app, line, name, { schema }, async (input, reply) =>
        manner === 'job'
          ? accepted(reply, await jobs.start(name as Starter, input as InputOf<Starter>))
          : processes.run(
              manner === 'read' ? 'read' : manner === 'long' ? 'job' : 'work',
              name,
              input,
              manner === 'slow' ? whileWanted(reply) : manner === 'long' ? { timeLimitMs: options.jobTimeLimitMs } : {},
            ),
      );
    }
  }
}
