import { remembering } from './remembering.js';
import { stableName } from './stable-name.js';

export const NO_CLASSES: readonly string[] = [];

/** Distinct and sorted. */
const classesOf = remembering((value: string): readonly string[] => {
  const names = value.split(/\s+/).map(stableName);
  return [...new Set(names.filter((name) => name !== null))].sort();
});

export function stableClassesOf(attribute: string | undefined): readonly string[] {
  return attribute ? classesOf(attribute) : NO_CLASSES;
}
