import { readFile } from 'node:fs/promises';
import type { Fetcher, HttpFetcherOptions, Login } from '@ternary/crawler';
import { CliError, systemReason } from '../failure.js';
import type { FetchFlags } from '../fetch-flags.js';
import type { LimitFlags } from '../flags.js';
import { tellWarnings } from '../terminal/messages.js';

/** A few thousand items of a feed, which is about as many as a page holds before it gets slow. */
const DEFAULT_SCROLLS = 50;

/** Where advertisers are blocked, a site can have dozens of origins that fail. */
const MAX_ORIGINS_REPORTED = 5;

/** Headers that choose between versions of a page, and are known to hold no secret. */
const CONTENT_HEADER = /^accept(-language)?\s*:/i;

/** The fetcher that the flags ask for. `urls` are those that the user named, with any passwords still in them. */
export async function createFetcher(urls: readonly string[], flags: FetchFlags & LimitFlags): Promise<Fetcher> {
  const namedUrls = [...urls, ...(flags.allowOrigin ?? [])];
  const options: HttpFetcherOptions = {
    namedUrls,
    headers: await readHeaders(flags.header ?? []),
    login: flags.cookies === undefined ? undefined : await readLogin(flags.cookies, namedUrls),
    userAgent: flags.userAgent,
    proxy: flags.proxy,
    timeoutMs: flags.timeout,
    maxBytes: flags.maxPageSize,
  };
  const { createHttpFetcher, CrawlerError } = await import('@ternary/crawler');
  try {
    return flags.render ? await createRenderer(options, flags) : createHttpFetcher(options);
  } catch (error) {
    if (!(error instanceof CrawlerError) || error.code !== 'invalid-option') throw error;
    throw new CliError('usage', error.message);
  }
}

async function createRenderer(options: HttpFetcherOptions, flags: FetchFlags): Promise<Fetcher> {
  const { createBrowserFetcher, BrowserError } = await import('@ternary/browser');
  const troubled = new Set<string>();
  try {
    return await createBrowserFetcher({
      ...options,
      executablePath: flags.browser,
      useSandbox: flags.sandbox === false ? false : undefined,
      settleMs: flags.settle,
      maxScrolls: scrollsOf(flags),
      onSubrequestError({ origin }, { code, message }) {
        if (troubled.has(origin) || troubled.size === MAX_ORIGINS_REPORTED) return;
        troubled.add(origin);
        const cause =
          code === 'private-address' ? `It is not public. To allow it, add --allow-origin ${origin}` : message;
        tellWarnings([`A page was rendered without something that it wanted from ${origin}. ${cause}`]);
      },
    });
  } catch (error) {
    if (!(error instanceof BrowserError)) throw error;
    throw new CliError('failed', error.message);
  }
}

/** What makes a site's pages come out differently, as JSON without secrets. */
export function fetchSettings(flags: FetchFlags): unknown {
  return {
    render: Boolean(flags.render),
    scrolls: scrollsOf(flags),
    settleMs: flags.settle ?? null,
    allowedOrigins: (flags.allowOrigin ?? []).map((url) => new URL(url).origin).sort(),
    cookies: flags.cookies !== undefined,
    userAgent: flags.userAgent ?? null,
    headers: (flags.header ?? []).map((line) => (CONTENT_HEADER.test(line) ? line : line.split(':')[0])).sort(),
  };
}

function scrollsOf({ scroll = 0 }: FetchFlags): number {
  return scroll === true ? DEFAULT_SCROLLS : scroll;
}

async function read(path: string, what: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (error) {
    throw new CliError('failed', `Cannot read the ${what} in ${path}: ${systemReason(error)}.`);
  }
}

export async function readHeaders(args: readonly string[]): Promise<Record<string, string>> {
  const headers = new Map<string, string>();
  for (const argument of args) {
    const text = argument.startsWith('@') ? String(await read(argument.slice(1), 'headers')) : argument;
    for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
      const colon = line.indexOf(':');
      if (colon < 1) throw new CliError('usage', 'Write each --header as "Name: value", with the quotes.');
      const name = line.slice(0, colon).trim().toLowerCase();
      const value = line.slice(colon + 1).trim();
      headers.set(name, headers.has(name) ? `${headers.get(name)}${name === 'cookie' ? ';' : ','} ${value}` : value);
    }
  }
  return Object.fromEntries(headers);
}

async function readLogin(path: string, urls: readonly string[]): Promise<Login> {
  const { CrawlerError, loginFor, parseLogin } = await import('@ternary/crawler');
  try {
    const login = await loginFor(parseLogin(await read(path, 'cookies')), urls);
    if (login.origins.length === 0 && login.cookies.every(({ expires = Infinity }) => expires * 1000 < Date.now())) {
      const problem = login.cookies.length > 0 ? 'only expired cookies' : 'no cookies';
      tellWarnings([`${path} has ${problem} for this site. Log in with your browser, and export them again.`]);
    }
    return login;
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    throw new CliError('failed', `Cannot read the cookies in ${path}. ${error.message}`);
  }
}
