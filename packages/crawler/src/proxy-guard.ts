// The address policy behind a proxy, which resolves names itself. What they resolve to here is the best forecast.
import { isIP, type LookupFunction } from 'node:net';
import { isIntranetName, publicOnly } from './address-policy.js';
import { CrawlerError } from './errors.js';

interface Options {
  readonly namedUrls?: readonly string[];
  readonly onUncheckedHost?: (host: string) => void;
}

const isName = (host: string) => !isIP(host) && !host.startsWith('[');

/**
 * Gives why a host that the user did not name may not be asked for. Where the named site resolves here, a name that does
 * not is one of the proxy's own network. Where nothing does, all of the web is behind the proxy, and only a name's form can tell.
 */
export function proxyGuard(
  lookup: LookupFunction,
  { namedUrls = [], onUncheckedHost }: Options,
): (host: string) => Promise<CrawlerError | undefined> {
  const faultOf = (host: string) => new Promise<Error | null>((resolve) => publicOnly(lookup)(host, {}, resolve));
  const witness = namedUrls.map((url) => URL.parse(url)?.hostname).find((host) => host && isName(host));
  let seesWeb: Promise<boolean> | undefined;
  let hasTold = false;
  return async (host) => {
    const fault = isName(host) ? await faultOf(host) : null;
    if (!fault || fault instanceof CrawlerError) return fault ?? undefined;
    seesWeb ??= witness ? faultOf(witness).then((own) => !own) : Promise.resolve(false);
    if (isIntranetName(host) || (await seesWeb)) {
      const cause = `Only the proxy could resolve ${host}, so it may be private, and you did not name it`;
      return new CrawlerError('private-address', `${cause}. To read it, give its URL yourself.`);
    }
    if (!hasTold) onUncheckedHost?.(host);
    hasTold = true;
    return undefined;
  };
}
