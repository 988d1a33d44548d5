// A site's pages have the same class attributes over and over, and working out their stable names is slow.
import { stableName } from './stable-name.js';

export const NO_CLASSES: readonly string[] = [];

/** The characters of the values that are remembered: those of some hundred sites. Past it, memory starts afresh. */
const MAX_REMEMBERED = 4_000_000;

const byValue = new Map<string, readonly string[]>();
const byName = new Map<string, string | null>();
let remembered = 0;

function stable(name: string): string | null {
  if (!byName.has(name)) byName.set(name, stableName(name));
  return byName.get(name) as string | null;
}

/** Distinct and sorted. */
export function stableClassesOf(attribute: string | undefined): readonly string[] {
  if (!attribute) return NO_CLASSES;
  const known = byValue.get(attribute);
  if (known) return known;
  remembered += attribute.length + 32;
  if (remembered > MAX_REMEMBERED) {
    byValue.clear();
    byName.clear();
    remembered = attribute.length;
  }
  // A substring would hold its whole page in memory.
  const value = ` ${attribute}`.slice(1);
  const names = value.split(/\s+/).map(stable);
  const classes = [...new Set(names.filter((name) => name !== null))].sort();
  byValue.set(value, classes);
  return classes;
}
