// What a field records of the pages that it was learnt from.

const SAMPLES_KEPT = 3;
const SAMPLE_LENGTH = 80;

/** A few values, for a person who reads the wrapper. */
export function samplesOf(values: readonly string[]): string[] {
  return [...new Set(values)].slice(0, SAMPLES_KEPT).map((value) => {
    const characters = [...value];
    return characters.length > SAMPLE_LENGTH ? `${characters.slice(0, SAMPLE_LENGTH).join('')}…` : value;
  });
}

export function fillOf(present: number, regions: number): number {
  return Math.floor((present / regions) * 100) / 100;
}
