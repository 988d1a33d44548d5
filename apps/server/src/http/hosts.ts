// Which requests are meant for this server. A web page in the user's browser can send requests to loopback, and can
// read the answers if its own name is made to resolve there (DNS rebinding). Host and Origin give both away.
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { Refusal } from '../refusal.js';
import type { ServerOptions } from '../settings.js';

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1\]?)$/i.test(host) || (isIP(host) === 4 && host.startsWith('127.'));
}

function urlOf(host: string): URL | undefined {
  return !/[@/\\?#\s]/.test(host) && URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : undefined;
}

export function hostChecker({ host, allowedHosts = [] }: ServerOptions): (headers: IncomingHttpHeaders) => void {
  const given = new Set(allowedHosts.map((name) => urlOf(name)?.hostname));
  const own = new Set(isLoopback(host) ? [] : [host.toLowerCase(), hostname().toLowerCase()]);
  // An address cannot be rebound, so on a network any of the machine's will do.
  const isAllowed = (name: string) =>
    isLoopback(name) || given.has(name) || own.has(name) || (own.size > 0 && isIP(name.replace(/^\[|\]$/g, '')) > 0);

  return ({ host: asked = '', origin }) => {
    const name = urlOf(asked)?.hostname;
    if (name === undefined || !isAllowed(name))
      throw new Refusal(
        403,
        'unknown-host',
        `This server does not answer as ${asked}. If it should, add --allow-host.`,
      );
    if (origin === undefined) return;
    const from = URL.canParse(origin) ? new URL(origin) : undefined;
    // A proxy may put its own Host in place of the browser's.
    if (!from || (from.host !== asked.toLowerCase() && !given.has(from.hostname)))
      throw new Refusal(403, 'other-origin', 'Pages of other origins may not use this server. Open the studio itself.');
  };
}

/** A browser sends no Origin with an image or a link, but does say where the request comes from. */
export function refuseOtherSites({ 'sec-fetch-site': site, 'sec-fetch-mode': mode }: IncomingHttpHeaders): void {
  if ((site === 'cross-site' || site === 'same-site') && mode !== 'navigate')
    throw new Refusal(403, 'other-origin', 'Pages of other origins may not use this server. Open the studio itself.');
}
