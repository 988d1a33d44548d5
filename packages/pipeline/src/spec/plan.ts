// From what was asked to all that a scrape needs.
import type { Site, Store, StoredTable } from '@ternary/store';
import type { ExamplesFile } from '../examples/entry.js';
import { OperationError } from '../operations/errors.js';
import type { ScrapeOptions } from '../scrape.js';
import { webAddressOf } from '../web-address.js';
import { type ScrapeSpec, scrapeSpec } from './spec.js';
import { specOf } from './stored.js';

/** What is asked for one scrape, and is not asked again by the next. */
export interface OnceOptions
  extends Pick<ScrapeOptions, 'offline' | 'repair' | 'relearn' | 'restart' | 'acceptAll' | 'index' | 'given'> {
  readonly examples?: ExamplesFile;
  /** Store the pages, and learn nothing. */
  readonly crawlOnly?: boolean;
  /** Forget the fields that the site was asked for, and learn all its tables. */
  readonly dropsSchema?: boolean;
}

/** It is JSON with no secret, so a job can hold it. */
export interface ScrapePlan extends OnceOptions {
  readonly address: string;
  readonly spec: ScrapeSpec;
  /** Whoever asked may fetch no private address, whatever the process that runs it may. */
  readonly publicOnly?: boolean;
  /** The tables were taught with `allColumns`. Asking for that again without the examples would unlearn them. */
  readonly isTaught?: boolean;
}

/** What decides the tables. The rest of a spec decides the pages. */
const tableOptionsOf = ({ allColumns, minConfidence, keepsToWrapper, schema }: ScrapeSpec) => ({
  schema,
  allColumns,
  minConfidence,
  keepsToWrapper,
});

const defined = <T extends object>(options: T): T => JSON.parse(JSON.stringify(options));

/** Others may be able to write to the database, so what comes from there is checked as a request is. */
export function checkedSpec(spec: unknown): ScrapeSpec {
  const { data, error } = scrapeSpec.safeParse(spec);
  if (data) return defined(data);
  const [{ path, message }] = error.issues;
  throw new OperationError('invalid-request', `The option ${path.join('.')} cannot be used: ${message}.`);
}

/** A scrape that reads nothing leaves how the site is read as it was, and one that only reads leaves the rest. */
function planOf(
  address: string,
  stored: ScrapeSpec,
  asked: ScrapeSpec,
  { dropsSchema, ...once }: OnceOptions,
): ScrapePlan {
  if (asked.schema && asked.allColumns)
    throw new OperationError('invalid-request', 'Ask for all columns or for some fields, not both.', 'allColumns');
  // A site's tables stay from scrape to scrape, and so do the fields that it was asked for.
  const schema = dropsSchema || once.given || asked.allColumns ? undefined : (asked.schema ?? stored.schema);
  const tables = tableOptionsOf(once.crawlOnly ? stored : { ...asked, schema, keepsToWrapper: once.given && true });
  const limits = defined({ maxBytes: asked.maxBytes, maxDepth: asked.maxDepth });
  const spec = checkedSpec({ ...(once.offline ? stored : asked), ...limits, ...tables });
  if (spec.form !== undefined && !spec.terms)
    throw new OperationError('invalid-request', 'A form needs something to search for. Add terms.', 'terms');
  return { address, spec, ...once, ...(dropsSchema && stored.schema && { relearn: true }) };
}

/** A scrape of addresses has only the options that come with it, and the site's schema. `address` names the site; by default its URLs do. */
export async function planByAddress(
  store: Store,
  spec: ScrapeSpec,
  once: OnceOptions,
  address: string = [...(spec.urls ?? []).map(webAddressOf), ...(spec.terms ? ['(search)'] : [])].join(' '),
): Promise<ScrapePlan> {
  const site = (await store.sites()).find((each) => each.address === address);
  return planOf(
    address,
    site || once.offline || once.crawlOnly ? await specOf(site ?? (await store.site(address))) : {},
    spec,
    once,
  );
}

/** Of the tables that ever had a wrapper of this origin, the one with the most rows. */
async function tableThatWas(origin: StoredTable['origin'], site: Site): Promise<StoredTable | undefined> {
  const found: { table: StoredTable; total: number }[] = [];
  for (const table of await site.tables())
    if ((await site.versions(table)).some((version) => version.origin === origin))
      found.push({ table, total: (await site.browse({ table, limit: 0 })).total });
  return found.sort((a, b) => b.total - a.total)[0]?.table;
}

/** A scrape by name has the stored spec, with `overrides` in place of its options, and without those in `reset`. */
export async function planByName(
  site: Site,
  overrides: ScrapeSpec,
  once: OnceOptions,
  reset: readonly string[] = [],
): Promise<ScrapePlan> {
  const stored = await specOf(site);
  // A file of headers is the way to have remembered what was given literally.
  const spec = {
    ...stored,
    schema: undefined,
    ...Object.fromEntries(reset.map((option) => [option, undefined])),
    ...(overrides.headerFiles && { secretHeaders: undefined }),
    ...(overrides.schema && { allColumns: undefined }),
    ...defined(overrides),
  };
  const keepsTables = !(
    once.relearn ||
    once.examples ||
    once.given ||
    once.crawlOnly ||
    overrides.allColumns ||
    overrides.schema
  );
  const imposed = keepsTables && spec.keepsToWrapper ? await tableThatWas('given', site) : undefined;
  if (imposed && once.repair) {
    const advice = 'Repair that wrapper and give it again, or learn the site anew.';
    throw new OperationError('invalid-request', `The site keeps to a wrapper that was given. ${advice}`, 'relearn');
  }
  const given = imposed ? { wrapper: imposed.wrapper, name: imposed.name } : once.given;
  const isTaught = keepsTables && spec.allColumns && (await tableThatWas('taught', site)) !== undefined;
  return { ...planOf(site.address, stored, spec, { ...once, given }), isTaught };
}
