import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { directImports } from './scripts/direct-imports.js';
import { INLINED, inlining, REQUIRE_SHIM } from './scripts/inlined.js';
import { oneCore } from './scripts/one-core.js';

export default defineConfig({
  entry: {
    ternary: 'src/ternary.ts',
    'page-worker': '../../packages/pipeline/src/page-worker.ts',
    'task-process': 'src/task-process.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  // The sibling packages are bundled from their source; their own dependencies are listed as the CLI's.
  noExternal: [/^@ternary\//, INLINED],
  banner: { js: REQUIRE_SHIM },
  esbuildPlugins: [oneCore, directImports, inlining],
  onSuccess: () => cp('../studio/dist', 'dist/studio', { recursive: true }),
  esbuildOptions(options) {
    options.conditions = ['ternary-source'];
  },
});
