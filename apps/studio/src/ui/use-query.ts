import { useLocation } from 'preact-iso/router';
import { offsetOf, type Query, withQuery } from '../paths.js';

export interface AddressQuery {
  readonly offset: number;
  readonly get: (name: string) => string;
  readonly all: (name: string) => string[];
  /** Goes back to the first rows, unless it sets `offset`. With `replaces`, Back passes over the step. */
  readonly set: (change: Query, replaces?: boolean) => void;
}

/** The state that a view keeps in its address. The router's own `query` has only the last of a repeated parameter. */
export function useQuery(): AddressQuery {
  const { url, route } = useLocation();
  const { searchParams } = new URL(url, location.origin);
  return {
    offset: offsetOf(searchParams.get('offset') ?? undefined),
    get: (name) => searchParams.get(name) ?? '',
    all: (name) => searchParams.getAll(name),
    set(change, replaces) {
      const now = new URLSearchParams(location.search);
      const kept = Object.fromEntries([...now.keys()].map((name) => [name, now.getAll(name)]));
      route(withQuery(location.pathname, { ...kept, offset: 0, ...change }), replaces);
    },
  };
}
