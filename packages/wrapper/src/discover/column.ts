import type { Region } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';

/** Where one would-be field stands in each region that has it. */
export type Column = ReadonlyMap<Region, Spot>;

export function spotKey(spot: Spot | undefined): string {
  return spot ? `${spot.first}-${spot.last}${spot.attribute ?? ''}` : '';
}

/** Equal for columns that stand in the same places. */
export function columnKey(column: Column, regions: readonly Region[]): string {
  return regions.map((region) => spotKey(column.get(region))).join();
}
