import { setFlagsFromString } from 'node:v8';

/**
 * Learning runs thousands of functions for a short while each, and Node 20 spends a third of a scrape's CPU on optimizing
 * them. With this budget it optimizes only those that stay hot. Later versions have a cheaper tier, and no such flag.
 */
export const ENGINE_FLAGS: readonly string[] = process.versions.node.startsWith('20.')
  ? ['--interrupt-budget=1000000']
  : [];

/** V8 would let its heap grow to several times what is in use. Collecting at less than this costs a scrape a tenth more CPU. */
const HEAP_GROWTH = '--heap-growing-percent=80';
/** Loading the code would otherwise fill the young generation, and have it copied, at each of its small first sizes. */
const NURSERY_GROWTH = '--semi-space-growth-factor=16';
/** V8 would compile a pattern for its first run, and again for its second. With Unicode classes, each takes milliseconds. */
const PATTERNS_ONCE = '--no-regexp-tier-up';

export function tuneEngine(): void {
  for (const flag of [...ENGINE_FLAGS, HEAP_GROWTH, NURSERY_GROWTH, PATTERNS_ONCE]) setFlagsFromString(flag);
}

/** Where hundreds of megabytes are in use, collecting sooner still is worth its time. */
export function spareMemory(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
