import { defineConfig } from 'vitest/config';
import everyday from '../../vitest.config.js';

/** An install may compile SQLite, and one from a git URL does so twice. */
const INSTALL_MS = 1_200_000;

export default defineConfig({
  ...everyday,
  test: { ...everyday.test, include: ['test/install/*.check.ts'], testTimeout: INSTALL_MS, hookTimeout: INSTALL_MS },
});
