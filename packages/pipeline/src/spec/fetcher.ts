// The fetcher that a spec asks for. The crawler is loaded only here, when a page really is on the web.
import type { Fetcher, HttpFetcherOptions } from '@ternary/crawler';
import type { Notice } from '../operations/schemas.js';
import { type Environment, pageLimitsOf, type RenderOptions } from './environment.js';
import { readHeaders, readLogin } from './login.js';
import type { ScrapeSpec } from './spec.js';

/** Where advertisers are blocked, a site can have dozens of origins that fail. */
const MAX_ORIGINS_REPORTED = 5;

type Warn = (warning: Notice) => void;

function subrequestTeller(warn: Warn): RenderOptions['onSubrequestError'] {
  const troubled = new Set<string>();
  return ({ origin }, { code, message }) => {
    if (troubled.has(origin) || troubled.size === MAX_ORIGINS_REPORTED) return;
    troubled.add(origin);
    const start = `A page was rendered without something that it wanted from ${origin}.`;
    if (code !== 'private-address') warn({ code, message: `${start} ${message}` });
    else warn({ code, message: `${start} It is not public. Allow that origin.`, option: 'allowOrigins' });
  };
}

/** Whoever asks for it closes it. */
export async function openFetcher(spec: ScrapeSpec, environment: Environment, warn: Warn): Promise<Fetcher> {
  const { secrets, allowPrivate, renderer, gate, useSandbox } = environment;
  const { createHttpFetcher } = await import('@ternary/crawler');
  const { gated, PublicOnly } = await import('./fetch-guards.js');
  const namedUrls = [...(secrets?.urls ?? spec.urls ?? []), ...((allowPrivate && spec.allowOrigins) || [])];
  const guard = allowPrivate ? undefined : new PublicOnly(namedUrls);
  const onStale = (message: string) => warn({ code: 'bad-login', message });
  const options: HttpFetcherOptions = {
    namedUrls,
    headers: await readHeaders(spec, secrets?.headers),
    login: spec.cookieFile === undefined ? undefined : await readLogin(spec.cookieFile, namedUrls, onStale),
    userAgent: spec.userAgent,
    proxy: environment.proxy ?? spec.proxy,
    timeoutMs: spec.timeoutMs,
    maxBytes: pageLimitsOf(spec, environment).maxBytes,
    lookup: guard?.lookup,
    onUncheckedHost(host) {
      const message = `${host}, which you did not name, was left to the proxy unchecked, since no name resolves here. Have the proxy refuse private addresses.`;
      warn({ code: 'unchecked-address', message });
    },
  };
  const rendering = {
    settleMs: spec.settleMs,
    maxScrolls: spec.scrolls,
    useSandbox,
    onSubrequestError: subrequestTeller(warn),
  };
  const plain = spec.render && renderer ? await renderer({ ...options, ...rendering }) : createHttpFetcher(options);
  const paced = gate ? gated(plain, gate, spec.delayMs) : plain;
  return guard?.around(paced) ?? paced;
}

/** What makes a site's pages come out differently, without the secrets. Undefined for a plain visitor. */
export function visitorOf(spec: ScrapeSpec): unknown {
  const { render, scrolls, settleMs, allowOrigins, userAgent, headers, headerFiles, secretHeaders, hasPassword } = spec;
  const rendering = render ? { render, scrolls, settleMs, allowOrigins } : {};
  const visitor = {
    ...rendering,
    userAgent,
    headers,
    headerFiles,
    secretHeaders,
    hasPassword,
    cookies: spec.cookieFile,
  };
  return Object.values(visitor).some((value) => value !== undefined) ? visitor : undefined;
}
