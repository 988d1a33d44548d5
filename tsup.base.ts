import type { Options } from 'tsup';

/** How every package under `packages/` is built: one ES module and its declarations. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'es2023',
  clean: true,
  sourcemap: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates. `npm run typecheck` checks the types, once for all packages.
  dts: { compilerOptions: { ignoreDeprecations: '6.0', noCheck: true, customConditions: [] } },
};
