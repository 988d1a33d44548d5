import { describe, it } from 'vitest';
import { findChromium } from '../packages/browser/src/index.js';

/** The headless shell has no windows to draw, so it starts for a fraction of what the whole browser takes. */
function lightestChromium(): string {
  try {
    return findChromium(process.env.TERNARY_BROWSER || 'chromium-headless-shell');
  } catch {
    return findChromium();
  }
}

/** A suite that needs Chromium, and is given its path. Where there is none it is skipped, but in CI it fails. */
export function describeWithChromium(name: string, suite: (chromium: string) => void): void {
  let chromium: string;
  try {
    chromium = lightestChromium();
  } catch (error) {
    if (!process.env.CI) console.warn(`Skipping "${name}". ${(error as Error).message}`);
    it.skipIf(!process.env.CI)(name, () => Promise.reject(error));
    return;
  }
  describe(name, () => suite(chromium));
}
