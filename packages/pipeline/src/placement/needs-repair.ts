import type { TableHealth } from '@ternary/store';

/** Any site has an odd page now and then. So many ailing pages, and such a share of their table, are a redesign. */
const REDESIGN = { pages: 3, share: 0.1 };

export function needsRepair({ pages, ailing }: TableHealth): boolean {
  return ailing > 0 && (ailing >= pages || (ailing >= REDESIGN.pages && ailing >= REDESIGN.share * pages));
}
