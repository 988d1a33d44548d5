import { randomUUID } from 'node:crypto';
import type { ReadStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { whileWanted } from '../http/hang-up.js';
import type { ExportRequest } from '../tasks/export.js';
import { type App, type Services, SITE, TABLE } from './routes.js';
import { flag, locale, siteParams, tableParams } from './schemas.js';

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  parquet: 'application/vnd.apache.parquet',
  json: 'application/json',
  jsonl: 'application/x-ndjson',
};
/** An export reads a whole table, where other requests read some pages. */
const TIME_LIMIT_FACTOR = 10;

const querystring = z.strictObject({
  format: z.enum(['csv', 'xlsx', 'parquet', 'json', 'jsonl']).default('csv'),
  typed: flag.describe('Give numbers, money, dates and booleans in place of their text.'),
  locale,
  join: flag.describe("Add to a list's rows the data of the pages that they link to."),
});

const file = { schema: z.string().meta({ format: 'binary' }) as unknown as z.ZodType<ReadStream> };
const response = {
  200: {
    description: 'A download',
    content: Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type.split(';')[0], file])),
  },
};

/** RFC 6266: a plain name for old clients, and the real one. */
export function attachment(name: string): string {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"; filename*=UTF-8''${encoded}`;
}

export function exportRoutes(app: App, { workers, options }: Services): void {
  async function download(request: ExportRequest, reply: FastifyReply): Promise<ReadStream> {
    const folder = await mkdtemp(join(tmpdir(), 'ternary-export-'));
    const remove = () => rm(folder, { recursive: true, force: true }).catch(() => {});
    try {
      const path = join(folder, randomUUID());
      const timeLimitMs = Math.min(2 ** 31 - 1, TIME_LIMIT_FACTOR * options.timeLimitMs);
      const typed = request.typed ?? request.locale !== undefined;
      const name = await workers.run(
        'work',
        'exportTo',
        { ...request, typed, path },
        { timeLimitMs, ...whileWanted(reply) },
      );
      const handle = await open(path);
      const { size } = await handle.stat();
      reply
        .type(MEDIA_TYPES[request.format])
        .headers({ 'content-length': size, 'content-disposition': attachment(name) });
      return handle.createReadStream().on('close', remove);
    } finally {
      // An open file can be read on without its name. Windows may keep it until it is closed.
      await remove();
    }
  }
  const route = (params: typeof siteParams, operationId: string, summary: string) => ({
    config: { isWork: true },
    schema: { tags: ['sites'], operationId, summary, params, querystring, response },
  });

  app.get(`${TABLE}/export`, route(tableParams, 'exportTable', 'Download a table'), ({ params, query }, reply) =>
    download({ ...params, ...query }, reply),
  );
  app.get(
    `${SITE}/export`,
    route(siteParams, 'exportSite', "Download all of a site's tables"),
    ({ params, query }, reply) => download({ ...params, ...query }, reply),
  );
}
