// The shapes that several routes share.
import { z } from 'zod';
import type {
  Data,
  FieldRepair,
  FieldShape,
  GivenPage,
  Job,
  Notice,
  Place,
  Problem,
  Result,
  ScrapeRequest,
  TableSummary,
  Wrapper,
} from './types.js';

type Schema<T> = z.ZodType<T, unknown>;

/** They are fetched one after another, and held in memory together. */
const MAX_GIVEN_PAGES = 100;

/** As a path or a query has it. The database's ids have 31 bits. */
export const id: Schema<number> = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const flag: Schema<boolean | undefined> = z.stringbool().meta({ type: 'boolean' }).optional();

export const siteParams: Schema<{ site: number }> = z.object({ site: id });

export const tableParams: Schema<{ site: number; table: string }> = z.object({ site: id, table: z.string() });

export const locale: Schema<string | undefined> = z
  .string()
  .regex(/^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i, 'Give a language tag such as de or en-GB')
  .optional()
  .describe("How to read values such as 1.234 and 03/04/2025. Default: the pages' language.");

const isWebUrl = (text: string) => /^https?:\/\//i.test(text) && URL.canParse(text);

const webUrl = z
  .string()
  .trim()
  .max(8192)
  .refine(isWebUrl, { error: 'Give a whole web address, such as https://shop.example/', abort: true })
  .refine(
    (text) => !new URL(text).username && !new URL(text).password,
    'The server takes no password in an address. For pages behind a log-in, use the command line',
  );

const jsonObject = z.record(z.string(), z.unknown());

export const data: Schema<Data> = jsonObject.describe('By field: a text, null, a list or an object.') as Schema<Data>;

export const wrapper: Schema<Wrapper> = z
  .looseObject({ format: z.string(), version: z.number() })
  .meta({ id: 'Wrapper', description: 'The content of a wrapper file.' }) as unknown as Schema<Wrapper>;

export const givenPages: Schema<GivenPage[]> = z
  .array(
    z
      .strictObject({
        content: z.string().optional().describe('HTML or XML.'),
        url: webUrl.optional().describe('Fetched if there is no content. Links are resolved against it.'),
        source: z.string().max(8192).optional().describe('A name for the page in results.'),
        examples: (data as Schema<GivenPage['examples']>).optional().describe('What the data should be for this page.'),
      })
      .refine(({ content, url }) => content !== undefined || url !== undefined, 'Give a page its content or its url'),
  )
  .min(1)
  .max(MAX_GIVEN_PAGES);

export const extractOptions: {
  typed: Schema<boolean | undefined>;
  locale: typeof locale;
  minConfidence: Schema<number | undefined>;
} = {
  typed: z.boolean().optional().describe('Give numbers, money, dates and booleans in place of their text.'),
  locale,
  minConfidence: z.number().min(0).max(1).optional().describe('Leave out values with less confidence.'),
};

const patterns = z.array(z.string().min(1).max(1000)).max(100).optional();

export const scrapeOptions: { [Key in keyof ScrapeRequest]-?: Schema<ScrapeRequest[Key] | undefined> } = {
  url: webUrl.optional().describe('Where the crawl starts. It stays on that site.'),
  site: z.int32().min(0).optional().describe('In place of url: the id of a site to scrape again.'),
  offline: z.boolean().optional().describe('With site: fetch nothing, and make tables of the stored pages.'),
  maxPages: z.int().min(1).optional().describe('Default: 1000.'),
  delayMs: z.int().min(0).max(600_000).optional().describe('The least time between two requests. Default: 250.'),
  depth: z.int32().min(0).optional().describe('The most links to follow from the start.'),
  stayUnderPath: z.boolean().optional().describe("Read only addresses under the start's path."),
  include: patterns.describe('Read only addresses that match one of these, where * is any text.'),
  exclude: patterns.describe('Read no address that matches one of these.'),
  render: z.boolean().optional().describe("Run the pages' scripts in Chromium. Needs --allow-render."),
  repair: z.boolean().optional().describe('Repair the wrappers of tables that need it.'),
  relearn: z.boolean().optional().describe('Set the stored wrappers aside, and learn the site again.'),
  restart: z.boolean().optional().describe('Start a new run, although the last one is unfinished.'),
};

export const scrapeRequest: Schema<ScrapeRequest> = z
  .strictObject(scrapeOptions)
  .refine(({ url, site }) => (url === undefined) !== (site === undefined), 'Give either a url or a site')
  .refine(({ offline, site }) => !offline || site !== undefined, 'offline needs a site');

export const problem: Schema<Problem> = z
  .object({ type: z.string(), title: z.string(), status: z.int(), code: z.string(), detail: z.string() })
  .meta({ id: 'Problem' });

export const notice: Schema<Notice> = z
  .object({ code: z.string(), message: z.string(), source: z.string().optional(), field: z.string().optional() })
  .meta({ id: 'Notice' });

export const fieldShape: Schema<FieldShape> = z
  .object({
    name: z.string(),
    type: z.enum(['value', 'values', 'records', 'group']),
    fields: z.array(z.lazy((): Schema<FieldShape> => fieldShape)).optional(),
  })
  .meta({ id: 'Field' });

const resultShape = {
  source: z.string().nullable(),
  status: z.enum(['ok', 'drifted', 'unmatched']),
  data,
  confidence: z.record(z.string(), z.number()),
  warnings: z.array(z.object({ field: z.string().nullable(), code: z.string(), message: z.string() })),
};

export const result: Schema<Result> = z.object(resultShape).meta({ id: 'Result' });

/** An intersection would be described as two closed objects, which nothing can be at once. */
export function resultWith<More extends z.ZodRawShape>(more: More): Schema<Result & z.output<z.ZodObject<More>>> {
  return z.object({ ...resultShape, ...more }) as unknown as Schema<Result & z.output<z.ZodObject<More>>>;
}

export const origin: Schema<TableSummary['origin']> = z.enum(['learnt', 'taught', 'given', 'repaired', 'edited']);

export const place: Schema<Place> = z
  .object({ field: z.string(), items: z.array(z.int()), from: z.int(), to: z.int() })
  .meta({ id: 'Place', description: 'A value stands on the tokens from `from` up to, but not on, `to`.' });

export const fieldRepair: Schema<FieldRepair> = z
  .object({
    name: z.string(),
    placedBy: (z.string() as Schema<FieldRepair['placedBy']>).nullable(),
    confidence: z.number(),
    before: z.array(z.string()),
    after: z.array(z.string()),
  })
  .meta({ id: 'FieldRepair' });

export const job: Schema<Job> = z
  .object({
    id: z.int(),
    kind: z.enum(['scrape', 'apply']),
    site: z.int(),
    address: z.string(),
    state: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
    createdAt: z.string(),
    endedAt: z.string().nullable(),
    progress: z
      .object({
        stage: z.enum(['read', 'group', 'learn', 'extract', 'repair', 'index']),
        done: z.int(),
        total: z.int(),
        source: z.string().optional(),
      })
      .nullable(),
    warnings: z.array(notice),
    error: notice.nullable(),
  })
  .meta({ id: 'Job' });
