import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/ternary.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  // The sibling packages are bundled from their source; their own dependencies are listed as the CLI's.
  noExternal: [/^@ternary\//],
  esbuildOptions(options) {
    options.conditions = ['ternary-source'];
  },
});
