import { scryptSync } from 'node:crypto';
import { authorizationByOrigin, checkedHeaders } from './credentials.js';
import { DEFAULT_USER_AGENT, type Fetcher } from './fetcher.js';
import type { HttpFetcherOptions } from './http-fetcher.js';

/** Ample to tell one site's visitors apart. */
const VISITOR_BYTES = 6;

/** Who a fetcher with these options is to a server. `manner` is whatever else changes the pages that it gets. */
export function identityOf(options: HttpFetcherOptions, manner?: unknown): Pick<Fetcher, 'visitor' | 'hasLogin'> {
  const { 'user-agent': agentHeader, ...headers } = checkedHeaders(options.headers ?? {});
  const agent = options.userAgent ?? agentHeader ?? DEFAULT_USER_AGENT;
  const passwords = [...authorizationByOrigin(options.namedUrls ?? [])];
  const cookies = (options.login?.cookies ?? []).map(({ domain, path, name, value }) => [domain, path, name, value]);
  const traits = [...Object.entries(headers), ...passwords, ...cookies].map((trait) => JSON.stringify(trait)).sort();
  if (traits.length === 0 && agent === DEFAULT_USER_AGENT && manner === undefined) return {};
  return {
    // It gets stored, so each guess at a password must be slow. The salt is fixed because two runs must agree.
    visitor: scryptSync(JSON.stringify([agent, traits, manner]), 'ternary visitor', VISITOR_BYTES).toString('hex'),
    hasLogin: passwords.length + cookies.length > 0 || 'cookie' in headers || 'authorization' in headers,
  };
}
