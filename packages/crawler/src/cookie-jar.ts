import { Cookie, CookieJar as Jar, MemoryCookieStore } from 'tough-cookie';
import { headerBytes } from './credentials.js';
import type { SavedCookie } from './login.js';

/** RFC 6265 §6.1 asks for 4,096 bytes, 50 cookies a domain and 3,000 in all. Past these the oldest cookie goes. */
const MAX_COOKIE_BYTES = 4096;
const MAX_COOKIES_OF_DOMAIN = 180;
const MAX_COOKIES = 3000;
/** The 400 days at which browsers cap it. */
const MAX_AGE_SECONDS = 400 * 86_400;

export interface CookieJar {
  /** The value of a request's Cookie header. */
  headerFor(url: URL): string | undefined;
  /** Takes the Set-Cookie headers of a response. As in a browser, one that is faulty or too long is ignored. */
  keep(setCookies: readonly string[], from: URL): void;
}

export function createCookieJar(saved: readonly SavedCookie[]): CookieJar {
  const store = new MemoryCookieStore();
  const jar = new Jar(store, { looseMode: true });
  for (const cookie of saved) store.putCookie(restored(cookie), () => {});

  /** The cookies that servers have set, the oldest first. */
  const all = new Map<string, Cookie>();
  const byDomain = new Map<Cookie['domain'], Map<string, Cookie>>();

  function dropOldest(among: Map<string, Cookie>): void {
    const [[id, { domain, path, key }]] = among;
    all.delete(id);
    byDomain.get(domain)?.delete(id);
    if (byDomain.get(domain)?.size === 0) byDomain.delete(domain);
    store.removeCookie(domain ?? '', path ?? '', key, () => {});
  }

  function count(cookie: Cookie): void {
    const id = `${cookie.domain};${cookie.path};${cookie.key}`;
    const ofDomain = byDomain.get(cookie.domain) ?? new Map<string, Cookie>();
    byDomain.set(cookie.domain, ofDomain);
    for (const among of [all, ofDomain]) {
      among.delete(id);
      among.set(id, cookie);
    }
    if (ofDomain.size > MAX_COOKIES_OF_DOMAIN) dropOldest(ofDomain);
    if (all.size > MAX_COOKIES) dropOldest(all);
  }

  return {
    headerFor: (url) => jar.getCookieStringSync(url.href) || undefined,

    keep(setCookies, from) {
      for (const line of setCookies) {
        const cookie = Cookie.parse(line, { loose: true });
        if (!cookie || cookie.key.length + cookie.value.length > MAX_COOKIE_BYTES) continue;
        if (cookie.path) cookie.path = asCompared(cookie.path);
        // The jar would count Max-Age from the cookie's last use.
        if (typeof cookie.maxAge === 'number') {
          cookie.expires = new Date(Date.now() + 1000 * Math.min(Math.max(cookie.maxAge, -1), MAX_AGE_SECONDS));
          cookie.maxAge = null;
        }
        const kept = jar.setCookieSync(cookie, from.href, { ignoreError: true });
        if (kept) count(kept);
      }
    },
  };
}

/** The jar decodes a request's path before it compares, and not the cookie's. */
function asCompared(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

function restored({ name, value, domain, path, expires, secure, httpOnly }: SavedCookie): Cookie {
  return new Cookie({
    key: headerBytes(name),
    value: headerBytes(value),
    domain: domain.replace(/^\.|^\[|\]$/g, ''),
    hostOnly: !domain.startsWith('.'),
    path: asCompared(path),
    expires: expires === undefined ? 'Infinity' : new Date(expires * 1000),
    secure,
    httpOnly,
  });
}
