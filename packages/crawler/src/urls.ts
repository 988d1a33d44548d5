import { CrawlerError } from './errors.js';

/** Resolves a reference as a browser does, less the parts that name no other page: fragment and credentials. */
export function resolveUrl(reference: string, base?: string): URL | undefined {
  let url: URL;
  try {
    url = new URL(reference, base);
  } catch {
    return undefined;
  }
  if (url.href.includes('#')) url.hash = '';
  if (url.username || url.password) {
    url.username = '';
    url.password = '';
  }
  return url;
}

/** The fragment, if it is a route by which an application names one of its pages: `#/products/1` or `#!products`. */
export function routeOf(reference: string, base?: string): string {
  const hash = reference.includes('#') ? (URL.parse(reference, base)?.hash ?? '') : '';
  return /^#(?:!\/?|\/)[^/]/.test(hash) ? hash : '';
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
 * Parameters that tell of the visitor and not of the page are dropped.
 */
export function normalizeUrl(url: URL): string {
  const href = withoutVisitor(url.href);
  if (!href.includes('%')) return href;
  // Beside a stray percent sign, decoding could make up a new escape: %%32%46 is not %2F.
  return /%(?![0-9a-f]{2})/i.test(href) ? href : withoutVisitor(normalizeEscapes(href));
}

const TRACKING_PARAMETER =
  /^(?:utm_\w+|gclid|gclsrc|dclid|gbraid|wbraid|gad_source|srsltid|fbclid|msclkid|yclid|twclid|ttclid|igshid|mc_[ce]id|mkt_tok|_ga|_gl|_hsenc|_hsmi)(?:=|$)/i;
const SESSION_PARAMETER = /^(?:phpsessid|jsessionid|aspsessionid\w*|oscsid|zenid|cfid|cftoken)=/i;
/** These names also number stories and conference sessions, so the value has to look random too. */
const LIKELY_SESSION_PARAMETER = /^(?:sid|sessid|session_?id)=[a-z\d]{24,}$/i;
/** As Java servlets and ASP.NET write a session into the path when they see no cookie. */
const SESSION_IN_PATH = /;jsessionid=[^/;]*|\/\(S\([a-z\d]{24}\)\)(?=\/)/gi;

function withoutVisitor(href: string): string {
  if (!/[?;(]/.test(href)) return href;
  const mark = href.indexOf('?');
  const written = mark < 0 ? href : href.slice(0, mark);
  const bare = written.replace(SESSION_IN_PATH, '');
  // What is left of `/.;jsessionid=1` is a dot segment.
  const path = bare === written ? bare : (resolveUrl(bare)?.href ?? written);
  const query = parametersOf(href)
    .filter((each) => ![TRACKING_PARAMETER, SESSION_PARAMETER, LIKELY_SESSION_PARAMETER].some((it) => it.test(each)))
    .join('&');
  return query ? `${path}?${query}` : path;
}

/** Each `name=value` of the query, as written. */
export function parametersOf(href: string): string[] {
  const mark = href.indexOf('?');
  return mark < 0
    ? []
    : href
        .slice(mark + 1)
        .split('&')
        .filter(Boolean);
}

export function withoutQuery(href: string): string {
  return href.split(/[?#]/, 1)[0];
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

/** Whether `url` is at one of the origins, or at its upgrade to https on the default ports. */
export function isAtOrigin(url: URL, origins: ReadonlySet<string>): boolean {
  return origins.has(url.origin) || (url.protocol === 'https:' && url.port === '' && origins.has(`http://${url.host}`));
}
