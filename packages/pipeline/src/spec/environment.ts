// What the process that scrapes may do, and has at hand. None of it is stored with a site.
import type { CrawlerError, Fetcher, HttpFetcherOptions } from '@ternary/crawler';
import type { HostGate } from '@ternary/store/internal';
import type { PageLimits } from '@ternary/wrapper';
import type { Arrival } from '../arrival.js';
import type { ExamplesFile } from '../examples/entry.js';
import { OperationError } from '../operations/errors.js';
import type { Teacher } from '../placement/tabulate.js';
import type { Source } from '../source.js';
import type { ScrapePlan } from './plan.js';
import type { ScrapeSpec } from './spec.js';

/** Its page limits are the most that a spec gets. */
export interface Permissions extends PageLimits {
  /** Fetch from a loopback, private or link-local address that a scrape names. */
  readonly allowPrivate?: boolean;
  readonly allowRender?: boolean;
  /** False renders without Chromium's sandbox. */
  readonly useSandbox?: boolean;
  /** Read the cookies and headers that a spec names, and use its proxy. */
  readonly allowFiles?: boolean;
  readonly maxJobPages?: number;
  /** The most requests at a time for one scrape. */
  readonly maxConcurrency?: number;
  /** With its password. It takes the place of a spec's. */
  readonly proxy?: string;
}

export interface RenderOptions extends HttpFetcherOptions {
  readonly settleMs?: number;
  readonly maxScrolls?: number;
  readonly useSandbox?: boolean;
  onSubrequestError?(url: URL, error: CrawlerError): void;
}

export interface Environment extends Permissions {
  /** What was given with this very scrape: header lines, and start URLs with their passwords. */
  readonly secrets?: { readonly headers?: readonly string[]; readonly urls?: readonly string[] };
  /** `createBrowserFetcher` of `@ternary/browser`. */
  renderer?(options: RenderOptions): Promise<Fetcher>;
  /** Keeps a host's pace together with other processes. */
  readonly gate?: HostGate;
  /** The command line's ability to read saved pages. */
  readonly files?: {
    sourceOf(plan: ScrapePlan): Source;
    teacherOf?(examples: ExamplesFile, fetchMore?: (url: string) => Promise<Arrival>): Teacher;
  };
}

const DEFAULT_LIMITS = { maxBytes: 32 * 2 ** 20, maxDepth: 2048 };

export function pageLimitsOf(spec: ScrapeSpec, most: PageLimits): { maxBytes: number; maxDepth: number } {
  const limit = (name: 'maxBytes' | 'maxDepth') =>
    Math.min(spec[name] ?? most[name] ?? DEFAULT_LIMITS[name], most[name] ?? Number.POSITIVE_INFINITY);
  return { maxBytes: limit('maxBytes'), maxDepth: limit('maxDepth') };
}

export function privateAddressError(host: string): OperationError {
  const message = `${host} is not a public address, and only public ones may be fetched.`;
  return new OperationError('private-address', message, 'allowPrivate');
}

/** What the spec says was given, and is not at hand. */
function missingSecret(spec: ScrapeSpec, { secrets, proxy }: Environment): string | undefined {
  const given = new Set(secrets?.headers?.map((line) => line.split(':')[0].trim().toLowerCase()));
  const header = spec.secretHeaders?.find((name) => !given.has(name));
  if (header !== undefined) return `the header ${header}`;
  if (spec.hasPassword && !secrets?.urls) return 'a password in its address';
  return spec.hasProxyPassword && proxy === undefined ? "a proxy's password" : undefined;
}

/** Refuses at once what is bound to fail here, or would read the site as another visitor. */
export async function admit({ spec, offline }: ScrapePlan, environment: Environment): Promise<void> {
  if (offline) return;
  const { maxJobPages = Number.POSITIVE_INFINITY, allowRender, allowFiles, allowPrivate, files } = environment;
  if ((spec.maxPages ?? 0) > maxJobPages) {
    const message = `A job may read ${maxJobPages} pages. Ask for fewer, or raise the limit.`;
    throw new OperationError('too-many-pages', message, 'maxJobPages');
  }
  if (spec.render && !allowRender)
    throw new OperationError('no-rendering', "Running a site's scripts is not allowed.", 'allowRender');
  if (!spec.urls && !(spec.paths && files)) {
    const cause = spec.paths ? 'The site was read from files' : 'The database does not know how the site was read';
    throw new OperationError('local-site', `${cause}. Scrape it on the command line, by its files or addresses.`);
  }
  const secret = missingSecret(spec, environment);
  if (secret) {
    const advice = 'Give it again on the command line. A log-in from a file of cookies or headers is remembered.';
    throw new OperationError('needs-secret', `The site was scraped with ${secret}, which is not stored. ${advice}`);
  }
  const reference = spec.cookieFile ?? spec.headerFiles?.[0] ?? (environment.proxy ? undefined : spec.proxy);
  if (reference !== undefined && !allowFiles) {
    const message = `The site is scraped with ${reference}, and using a file or a proxy that the database names is not allowed.`;
    throw new OperationError('no-files', message, 'allowFiles');
  }
  if (allowPrivate) return;
  const { mayReach } = await import('@ternary/crawler/internal');
  const hosts = spec.urls?.flatMap((url) => (URL.canParse(url) ? new URL(url).hostname : []));
  const closed = hosts?.find((host) => !mayReach(host, { named: false }));
  if (closed) throw privateAddressError(closed);
}
