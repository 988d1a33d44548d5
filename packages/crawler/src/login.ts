export interface SavedCookie {
  readonly name: string;
  readonly value: string;
  /** In lower case, with a leading dot when subdomains get the cookie too. */
  readonly domain: string;
  readonly path: string;
  /** In seconds since 1970. Absent for a session cookie. */
  readonly expires?: number;
  readonly secure: boolean;
  readonly httpOnly: boolean;
  readonly sameSite?: 'Strict' | 'Lax' | 'None';
}

export interface SavedStorage {
  readonly origin: string;
  readonly localStorage: readonly { readonly name: string; readonly value: string }[];
}

/** What a browser knew when its user was logged in. Only a fetcher that renders has a use for `origins`. */
export interface Login {
  readonly cookies: readonly SavedCookie[];
  readonly origins: readonly SavedStorage[];
}

/**
 * The part of a log-in that belongs to the sites of `urls`, subdomains included. An export often holds every session
 * of a browser, and a page must not be able to use the others by linking or redirecting to them.
 */
export async function loginFor(login: Login, urls: readonly string[]): Promise<Login> {
  const { getPublicSuffix } = await import('tough-cookie');
  const siteOf = (host: string) => getPublicSuffix(host, { allowSpecialUseDomain: true, ignoreError: true }) ?? host;
  const sites = new Set(urls.filter((url) => URL.canParse(url)).map((url) => siteOf(new URL(url).hostname)));
  return {
    cookies: login.cookies.filter(({ domain }) => sites.has(siteOf(domain.replace(/^\./, '')))),
    origins: login.origins.filter(({ origin }) => sites.has(siteOf(new URL(origin).hostname))),
  };
}
