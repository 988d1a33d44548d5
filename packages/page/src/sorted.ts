/** How many members of an ascending list are below `value`. */
export function countBelow(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many members of an ascending list are in from..to-1. */
export function countBetween(sorted: readonly number[], from: number, to: number): number {
  return countBelow(sorted, to) - countBelow(sorted, from);
}

/** The members of an ascending list that are in from..to-1. */
export function between(sorted: readonly number[], from: number, to: number): number[] {
  return sorted.slice(countBelow(sorted, from), countBelow(sorted, to));
}

export function includes(sorted: readonly number[], value: number): boolean {
  return sorted[countBelow(sorted, value)] === value;
}
