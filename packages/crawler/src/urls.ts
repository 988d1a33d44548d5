import { CrawlerError } from './errors.js';

/** Resolves a reference as a browser does, less the parts that name no other page: fragment and credentials. */
export function resolveUrl(reference: string, base?: string): URL | undefined {
  let url: URL;
  try {
    url = new URL(reference, base);
  } catch {
    return undefined;
  }
  url.hash = '';
  if (url.username || url.password) {
    url.username = '';
    url.password = '';
  }
  return url;
}

export function isWebUrl(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

/** Parses an address that the user typed. */
export function parseWebUrl(address: string): URL {
  const url = resolveUrl(address);
  if (url && isWebUrl(url)) return url;
  throw new CrawlerError(
    'invalid-url',
    `"${address}" is not a web address. Give a whole URL that starts with http:// or https://.`,
  );
}

/**
 * One spelling for URLs that RFC 3986 §6.2.2 calls equivalent; the parser has already seen to case, default ports
 * and dot segments. Closing slashes and the order of parameters stay, because servers do tell those apart.
 */
export function normalizeUrl(url: URL): string {
  // Beside a stray percent sign, decoding could make up a new escape: %%32%46 is not %2F.
  return /%(?![0-9a-f]{2})/i.test(url.href) ? url.href : normalizeEscapes(url.href);
}

/** Decodes the escapes of unreserved characters and puts the others in upper case. */
export function normalizeEscapes(text: string): string {
  return text.replace(/%[0-9a-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}

/** Equal for URLs of one site: host and port, whatever the scheme, with or without `www.`. */
export function siteOf(url: URL): string {
  return url.host.replace(/^www\./, '');
}
