import type { Region } from '../page/parsed-page.js';
import type { Spot } from '../rules/spot.js';

/** Where one would-be field stands in each region that has it. */
export type Column = ReadonlyMap<Region, Spot>;

/** Equal for columns that stand in the same places. */
export function columnKey(column: Column, regions: readonly Region[]): string {
  return regions
    .map((region) => {
      const spot = column.get(region);
      return spot ? `${spot.first}-${spot.last}${spot.attribute ?? ''}` : '';
    })
    .join();
}
