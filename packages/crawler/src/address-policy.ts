import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { CrawlerError } from './errors.js';

/** Names that are reserved for the local machine or network: RFC 6761, 6762 and 8375, and ICANN's `.internal`. */
const LOCAL_NAME = /(^|\.)(localhost|local|internal|home\.arpa)\.?$/i;
const LOOPBACK_NAME = /(^|\.)localhost\.?$/i;
/** All that IANA hands out for use on the internet lies in this block. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
/** On a network with only IPv6, every IPv4 server has an address in this block (RFC 6052). */
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** The address that a host spells, and for IPv4 inside IPv6 the IPv4 address. Undefined for a name. */
function addressOf(host: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  const bare = host.replace(/^\[|(%.*)?\]?$/g, '');
  if (isIP(bare) === 0) return undefined;
  const address = ipaddr.process(bare);
  const translated = address.kind() === 'ipv6' && address.match(NAT64);
  return translated ? ipaddr.fromByteArray(address.toByteArray().slice(-4)) : address;
}

/**
 * The address policy: whether a request may go to `host`, which is a URL's `hostname` or an address that it resolves
 * to. A name that passes must pass again with each of its addresses.
 */
export function mayReach(host: string, { named }: { readonly named: boolean }): boolean {
  if (named) return true;
  const address = addressOf(host);
  if (!address) return !LOCAL_NAME.test(host);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_UNICAST));
}

/** A name of one label, or under a suffix that only private networks use (RFC 6762, appendix G). */
export function isIntranetName(host: string): boolean {
  return /^[^.]+\.?$|\.(intranet|private|corp|home|lan|localdomain)\.?$/i.test(host);
}

export function isLoopback(host: string): boolean {
  const range = addressOf(host)?.range();
  return range ? range === 'loopback' || range === 'unspecified' : LOOPBACK_NAME.test(host);
}

export function privateAddressError(host: string, address?: string): CrawlerError {
  const subject = address ? `${host} stands for ${address}, which` : host;
  return new CrawlerError(
    'private-address',
    `${subject} is not a public address, and you did not name it. To read it, give its URL yourself.`,
  );
}

/**
 * A resolver that fails for a name with any address that is not public. A socket connects to the very addresses
 * that were checked, so a name cannot change its answer in between.
 */
export function publicOnly(lookup: LookupFunction): LookupFunction {
  return (host, options, callback) =>
    lookup(host, { ...options, all: true }, (error, found, family = 0) => {
      if (error) return callback(error, []);
      const all = typeof found === 'string' ? [{ address: found, family }] : found;
      const refused = all.find(({ address }) => !mayReach(address, { named: false }));
      if (refused) return callback(privateAddressError(host, refused.address), []);
      return options.all ? callback(null, all) : callback(null, all[0].address, all[0].family);
    });
}
