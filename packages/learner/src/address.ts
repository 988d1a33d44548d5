// What a page's address says of its kind.
import { hashText } from './hash.js';

/** Hashes, each of which pages of one kind tend to share. */
export interface AddressTraits {
  /** The first folder. */
  readonly section: number;
  /** Which parts are numbers, and the query's keys and the words that it asks for. */
  readonly shape: number;
}

/** A further page of a list is at the list's address. */
const PAGING = /\/page\/\d+\/?$/;
const INDEX_FILE = /\/index\.\w+$/;

/** The same for the spellings of one address that links use. */
export function hashAddress({ host, pathname, search }: URL): number {
  return hashText(0, host + pathname.replace(INDEX_FILE, '').replace(/\/$/, '') + search);
}

export function traitsOf({ pathname, search }: URL): AddressTraits {
  const path = pathname.replace(INDEX_FILE, '').replace(PAGING, '').replace(/\d+/g, '0');
  const parts = path.split('/').filter(Boolean);
  const query = search.slice(1).split(/[&;]/).filter(Boolean).sort();
  // Before a query, the last part names a script and not a thing.
  const folders = query.length > 0 ? parts : parts.slice(0, -1);
  const keys = query.map((pair) => pair.split('=')[0]);
  const asked = query.filter((pair) => /=[a-z_]+$/i.test(pair));
  return {
    section: hashText(0, folders[0] ?? ''),
    shape: hashText(0, `${parts.map((part) => part === '0')}?${keys}${asked}`),
  };
}

/** The same for the answers that one route of an API gives. */
export function endpointOf({ host, pathname }: URL): number {
  return hashText(0, host + pathname.replace(PAGING, '').replace(/\d+/g, '0'));
}
