import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { directImports } from './scripts/direct-imports.js';
import { licences } from './scripts/licences.js';
import { loadable } from './scripts/loadable.js';
import { oneCore } from './scripts/one-core.js';

export default defineConfig({
  entry: {
    ternary: 'src/ternary.ts',
    'page-worker': '../../packages/pipeline/src/page-worker.ts',
    'task-process': 'src/task-process.ts',
  },
  format: 'esm',
  outExtension: () => ({ js: '.cjs' }),
  target: 'node20',
  clean: true,
  // Fastify requires these only for features that the server does not use.
  external: ['@fastify/ajv-compiler', '@fastify/fast-json-stringify-compiler', 'light-my-request'],
  esbuildPlugins: [oneCore, directImports, licences],
  plugins: [loadable],
  onSuccess: () => cp('../studio/dist', 'dist/studio', { recursive: true }),
  esbuildOptions(options) {
    options.conditions = ['ternary-source'];
    // The file that Node would load, since a package's `module` may have other exports.
    options.mainFields = ['main'];
    // Otherwise each such pattern would be built anew whenever it is used.
    options.supported = { 'regexp-unicode-property-escapes': true };
  },
});
