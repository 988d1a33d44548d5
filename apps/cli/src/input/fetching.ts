// From the flags that say how pages are fetched to their part of a spec, and to what stays in this process.
import { resolve } from 'node:path';
import { type Environment, parseHeaders, type ScrapeSpec } from '@ternary/pipeline/internal';
import type { FetchFlags } from '../fetch-flags.js';
import type { LimitFlags } from '../flags.js';
import { withoutCredentials } from './credentials.js';

/** Headers that choose between versions of a page, and are known to hold no secret. */
const HARMLESS_HEADER = /^(accept|accept-language|user-agent)$/;

/** `urls` are those that the user named, with any passwords still in them. */
export function fetchingOf(
  urls: readonly string[] | undefined,
  flags: FetchFlags & Partial<LimitFlags>,
): { spec: ScrapeSpec; environment: Environment } {
  const { header: lines = [], proxy, scroll } = flags;
  const given = Object.entries(parseHeaders(lines.filter((line) => !line.startsWith('@'))));
  const [harmless, secret] = [true, false].map((is) => given.filter(([name]) => HARMLESS_HEADER.test(name) === is));
  const files = lines.flatMap((line) => (line.startsWith('@') ? resolve(line.slice(1)) : []));
  const hasPassword = urls?.some((url) => withoutCredentials(url) !== url) || undefined;
  // A proxy may be given without its scheme.
  const bareProxy = proxy?.replace(/^([a-z][a-z\d+.-]*:\/\/)?.*@/is, '$1');
  const spec: ScrapeSpec = {
    urls: urls && [...new Set(urls.map(withoutCredentials))],
    ...{ hasPassword, proxy: bareProxy, hasProxyPassword: proxy === undefined ? undefined : bareProxy !== proxy },
    headers: harmless.length > 0 ? Object.fromEntries(harmless) : undefined,
    secretHeaders: secret.length > 0 ? secret.map(([name]) => name).sort() : undefined,
    headerFiles: files.length > 0 ? files : undefined,
    cookieFile: flags.cookies === undefined ? undefined : resolve(flags.cookies),
    ...{ userAgent: flags.userAgent, render: flags.render, settleMs: flags.settle },
    scrolls: scroll === true ? undefined : scroll,
    allowOrigins: flags.allowOrigin?.map((url) => new URL(url).origin),
    ...{ timeoutMs: flags.timeout, maxRedirects: flags.maxRedirects },
    ...{ maxBytes: flags.maxPageSize, maxDepth: flags.maxNesting },
  };
  const environment: Environment = {
    ...{ allowPrivate: true, allowRender: true, allowFiles: true, proxy, useSandbox: flags.sandbox && undefined },
    secrets: { headers: secret.map(([name, value]) => `${name}: ${value}`), urls: hasPassword && urls },
    async renderer(options) {
      const { createBrowserFetcher } = await import('@ternary/browser');
      return createBrowserFetcher({ ...options, executablePath: flags.browser, isLazy: true });
    },
  };
  return { spec, environment };
}
