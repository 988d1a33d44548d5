// What pages and rows are about, so that a product is one hit however many lists have it.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SearchDocument } from '@ternary/search';
import type { Data } from '@ternary/wrapper';

/** 72 bits, which no two subjects of an index share by chance. */
const DIGEST_LENGTH = 12;

export interface Thing extends Pick<SearchDocument, 'title'> {
  readonly price?: number | string;
  /** Of its page, its links and its images. */
  readonly addresses: readonly string[];
}

const digestOf = (...parts: unknown[]) =>
  createHash('sha1').update(JSON.stringify(parts)).digest('base64').slice(0, DIGEST_LENGTH);

/** Where a thing was found. A saved page has its path for an address. */
interface Place {
  readonly site: string;
  readonly url: string;
}

function resolved(address: string, { url }: Place): string {
  const base = URL.canParse(url) ? url : pathToFileURL(resolve('/', url)).href;
  return address === url ? base : URL.canParse(address, base) ? new URL(address, base).href : address;
}

/** A title alone proves nothing, and another price is another offer. */
export function subjectsOf({ title, price, addresses }: Thing, place: Place): string[] {
  if (title === undefined) return [];
  return [...new Set(addresses.map((address) => digestOf(place.site, title, price, resolved(address, place))))];
}

/**
 * For each row of one page: all that it says, and then what it may share with a page. Rows that differ and yet share
 * that, such as the dates of one play, are things of their own.
 */
export function subjectsOfRows(rows: readonly (Thing & { readonly data: Data })[], place: Place): string[][] {
  const all = rows.map((row) => {
    const shared = subjectsOf(row, place);
    return { whole: digestOf(shared, row.data), shared };
  });
  const owners = new Map<string, string | undefined>();
  for (const { whole, shared } of all)
    for (const subject of shared)
      owners.set(subject, !owners.has(subject) || owners.get(subject) === whole ? whole : undefined);
  return all.map(({ whole, shared }) =>
    shared.length === 0 ? [] : [whole, ...shared.filter((subject) => owners.get(subject) === whole)],
  );
}
