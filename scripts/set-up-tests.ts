// Runs before each test file. Files share a process, so that the packages are loaded and optimized once.
import './source-hooks.mjs';
import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

// Property tests try the same inputs on every run. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().restoreAllMocks();
  // Each file gets the tests' own modules afresh, with their hooks.
  vi.resetModules();
});
