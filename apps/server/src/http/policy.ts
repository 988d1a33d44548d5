// The content security policy. It names no other host, but for those whose images the user has asked the studio to show.

/** The studio sets it, to origins with `|` between them. No link can. */
const IMAGES_COOKIE = /(?:^|;\s*)ternary-images=([^;]*)/;
/** Nothing that could be a wildcard, or the start of another directive. */
const ORIGIN = /^https?:\/\/[a-z\d.-]+(:\d+)?$/;

export function policyFor(cookies = ''): string {
  const origins = (IMAGES_COOKIE.exec(cookies)?.[1] ?? '').split('|').filter((origin) => ORIGIN.test(origin));
  return (
    `default-src 'none'; script-src 'self'; style-src 'self'; img-src ${["'self'", 'data:', ...origins].join(' ')}; ` +
    "font-src 'self'; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
  );
}
