// The studio's own addresses. That of a site or a table is also its address under `/api`.
export type Query = Readonly<Record<string, string | number | boolean | readonly string[] | null | undefined>>;

/** Parameters that are empty, false or missing are left out. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => (value ? [[key, String(value)]] : [])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

export const UNMATCHED = 'unmatched';

export const sitePath = (site: number | string): string => `/sites/${encodeURIComponent(site)}`;

export const tablePath = (site: number | string, table: string | null): string =>
  `${sitePath(site)}/tables/${encodeURIComponent(table ?? UNMATCHED)}`;

export const pagePath = (table: string, page: number): string => `${table}/pages/${page}`;

export const offsetOf = (text: string | undefined): number => Math.max(0, Math.floor(Number(text)) || 0);
