// What was typed or pasted into the address box.
import { isWebAddress } from '../wording.js';

/** Also mends a scheme that lacks its colon or a slash. A bare word is no host, but most likely a column's heading. */
function addressOf(typed: string): string | undefined {
  const mended = typed.replace(/^(https?)(:\/*|\/+)/i, '$1://');
  const hasScheme = mended.includes('://');
  const address = hasScheme ? mended : `https://${mended}`;
  if (!URL.canParse(address) || !(hasScheme || /^(localhost|[^/]+[.:])/i.test(mended))) return undefined;
  const { href } = new URL(address);
  return isWebAddress(href) ? href : undefined;
}

/** Each address once, and the first text that is none. */
export function addressesIn(text: string): { addresses: string[]; stray?: string } {
  const parts = text
    .split(/\s+|[,;](?=["']?https?:)/i)
    .map((part) => part.replace(/^["'<]+|["'>,;]+$/g, ''))
    .filter(Boolean);
  return {
    addresses: [...new Set(parts.flatMap((part) => addressOf(part) ?? []))],
    stray: parts.find((part) => addressOf(part) === undefined),
  };
}

export function byHost(addresses: readonly string[]): string[][] {
  const hosts = new Map<string, string[]>();
  for (const address of addresses) {
    const { host } = new URL(address);
    if (!hosts.get(host)?.push(address)) hosts.set(host, [address]);
  }
  return [...hosts.values()];
}

/** A list of home pages stands for their sites, and any other for just its pages. */
export const areHomePages = (addresses: readonly string[]): boolean =>
  addresses.every((address) => address === `${new URL(address).origin}/`);
