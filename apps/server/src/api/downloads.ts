import { randomUUID } from 'node:crypto';
import type { ReadStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputOf } from '@ternary/pipeline/internal';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { whileWanted } from '../http/hang-up.js';
import type { App, Services } from './app.js';
import { addRoute, SITE, TABLE, WATCH } from './routes.js';

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  parquet: 'application/vnd.apache.parquet',
  json: 'application/json',
  jsonl: 'application/x-ndjson',
  markdown: 'application/zip',
};
/** An export reads a whole table, where other requests read some pages. */
const TIME_LIMIT_FACTOR = 10;

const OF_ONE_TABLE = ['rows', 'status', 'q', 'where', 'sort', 'descending', 'columns'];

const file = { schema: z.string().meta({ format: 'binary' }) };
const content = Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type.split(';')[0], file]));

/** RFC 6266: a plain name for old clients, and the real one. */
function attachment(name: string): string {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"; filename*=UTF-8''${encoded}`;
}

export function downloadRoutes(app: App, { processes, options }: Services): void {
  /** By way of a file, so that a failure comes before the download's first byte, and not in its middle. */
  async function download<Name extends 'exportTables' | 'exportComparison'>(
    name: Name,
    input: InputOf<Name>,
    reply: FastifyReply,
  ): Promise<ReadStream> {
    const folder = await mkdtemp(join(tmpdir(), 'ternary-export-'));
    const remove = () => rm(folder, { recursive: true, force: true }).catch(() => {});
    try {
      const path = join(folder, randomUUID());
      const limits = {
        timeLimitMs: Math.min(2 ** 31 - 1, TIME_LIMIT_FACTOR * options.timeLimitMs),
        ...whileWanted(reply),
      };
      const { fileName } = await processes.run<'exportTables' | 'exportComparison'>(
        'work',
        name,
        { ...input, path },
        limits,
      );
      const handle = await open(path);
      const { size } = await handle.stat();
      reply
        .type(MEDIA_TYPES[input.format])
        .headers({ 'content-length': size, 'content-disposition': attachment(fileName) });
      return handle.createReadStream().on('close', remove);
    } finally {
      // An open file can be read on without its name. Windows may keep it until it is closed.
      await remove();
    }
  }

  for (const [path, operationId, summary, without] of [
    [TABLE, 'exportTable', 'Download a table', []],
    [SITE, 'exportSite', "Download all of a site's tables", OF_ONE_TABLE],
  ] as const) {
    const schema = { tags: ['sites'], operationId, summary, response: { 200: { description: 'A download', content } } };
    const route = { schema, config: { isWork: true }, without: ['path', 'table', ...without] };
    addRoute(app, `GET ${path}/export`, 'exportTables', route, (input, reply) =>
      download('exportTables', input, reply),
    );
  }

  const ofComparison = {
    schema: { tags: ['shops'], response: { 200: { description: 'A download', content } } },
    without: ['path'],
  };
  addRoute(app, 'POST /api/compare/export', 'exportComparison', ofComparison, (input, reply) =>
    download('exportComparison', input, reply),
  );

  const feed = { description: 'An Atom feed', content: { 'application/atom+xml': file } };
  addRoute(
    app,
    `GET ${WATCH}/feed`,
    'getFeed',
    { schema: { tags: ['watches'], response: { 200: feed } } },
    async (input, reply) => {
      const { atom } = await processes.run('work', 'getFeed', input);
      reply.type('application/atom+xml; charset=utf-8');
      return Buffer.from(atom);
    },
  );

  addRoute(app, `GET ${TABLE}/wrapper`, 'getWrapper', { schema: { tags: ['wrappers'] } }, async (input, reply) => {
    const wrapper = await processes.run('work', 'getWrapper', input);
    reply.header('content-disposition', attachment(`${input.table}.wrapper.json`));
    return wrapper;
  });
}
