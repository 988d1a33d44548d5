import { defineConfig } from 'vitest/config';
import { ENGINE_FLAGS } from './apps/cli/src/engine.js';

/** A worker lives long, has memory to spare, and has no free core for helper threads. */
const WORKER_FLAGS = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--single-threaded-gc',
  '--no-flush-bytecode',
  '--no-regexp-tier-up',
];

export default defineConfig({
  // Tests import sibling packages from their source, so they never see a stale build.
  ssr: { resolve: { conditions: ['ternary-source', 'node'] } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['./scripts/start-postgres.ts'],
    setupFiles: ['./scripts/set-up-tests.ts'],
    isolate: false,
    // Node loads these, once in each worker, so `vi.mock` does not reach them.
    server: { deps: { external: [/\/packages\/\w+\/src\//, /\/(source-hooks\.mjs|residents\.ts)$/] } },
    reporters: ['default', './scripts/totals-reporter.ts'],
    execArgv: [...ENGINE_FLAGS, ...WORKER_FLAGS],
    // Vitest would leave one core free, and many tests mostly wait for a server or a browser.
    maxWorkers: '100%',
    // Concurrent tests of the command share the cores, so each can take as long as its whole file.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
