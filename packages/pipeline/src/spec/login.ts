// The headers and cookies of a scrape, from where its spec says that they are.
import { readFile } from 'node:fs/promises';
import { isAbsolute, relative } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Login } from '@ternary/crawler';
import { decode } from '@ternary/tokenizer';
import { OperationError } from '../operations/errors.js';
import type { ScrapeSpec } from './spec.js';

/** A stored path as its user would write it here: from the working folder, if it lies in that. */
export function nearbyPath(path: string): string {
  const short = relative(process.cwd(), path) || '.';
  return short.startsWith('..') || isAbsolute(short) ? path : short;
}

function read(path: string, what: string): Promise<Buffer> {
  return readFile(path).catch(({ errno = 0, message }: NodeJS.ErrnoException) => {
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new OperationError('bad-login', `Cannot read the ${what} in ${nearbyPath(path)}: ${reason}.`);
  });
}

/** Of texts with a `Name: value` on each line. Names come in lower case. */
export function parseHeaders(texts: readonly string[]): Record<string, string> {
  const headers = new Map<string, string>();
  for (const line of texts.flatMap((text) => text.split(/[\r\n]/)).filter((each) => each.trim() !== '')) {
    const colon = line.indexOf(':');
    if (colon < 1) throw new OperationError('invalid-request', 'Write each header as "Name: value".', 'headers');
    const [name, value] = [line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim()];
    headers.set(name, headers.has(name) ? `${headers.get(name)}${name === 'cookie' ? ';' : ','} ${value}` : value);
  }
  return Object.fromEntries(headers);
}

export async function readHeaders(spec: ScrapeSpec, given: readonly string[] = []): Promise<Record<string, string>> {
  const texts = Object.entries(spec.headers ?? {}).map(([name, value]) => `${name}: ${value}`);
  for (const path of spec.headerFiles ?? []) {
    const { text } = decode(await read(path, 'headers'));
    if (text.trim() === '')
      throw new OperationError('bad-login', `${nearbyPath(path)} has no headers. Put one on each line.`);
    texts.push(text);
  }
  return parseHeaders([...texts, ...given]);
}

export async function readLogin(
  path: string,
  urls: readonly string[],
  warn: (message: string) => void,
): Promise<Login> {
  const { CrawlerError, loginFor, parseLogin } = await import('@ternary/crawler');
  try {
    const login = await loginFor(parseLogin(await read(path, 'cookies')), urls);
    if (login.origins.length === 0 && login.cookies.every(({ expires = Infinity }) => expires * 1000 < Date.now())) {
      const problem = login.cookies.length > 0 ? 'only expired cookies' : 'no cookies';
      warn(`${nearbyPath(path)} has ${problem} for this site. Log in with your browser, and export them again.`);
    }
    return login;
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    throw new OperationError('bad-login', `Cannot read the cookies in ${nearbyPath(path)}. ${error.message}`);
  }
}
