/** What a start URL is called in the store, whoever scrapes it. A password and a fragment are no part of that. */
export function webAddressOf(url: string): string {
  if (!URL.canParse(url)) return url;
  const { origin, pathname, search } = new URL(url);
  return origin + pathname + search;
}
