import { describe, it } from 'vitest';
import { findChromium } from '../packages/browser/src/index.js';

/** A suite that needs Chromium, and is given its path. Where there is none it is skipped, but in CI it fails. */
export function describeWithChromium(name: string, suite: (chromium: string) => void): void {
  let chromium: string;
  try {
    chromium = findChromium();
  } catch (error) {
    if (!process.env.CI) console.warn(`Skipping "${name}". ${(error as Error).message}`);
    it.skipIf(!process.env.CI)(name, () => Promise.reject(error));
    return;
  }
  describe(name, () => suite(chromium));
}
