// The bundler makes a chunk for each set of entries that share a module, and Node is slow to find and
// link many. So every entry but the command line's own also imports `extract`, whose modules then make a single chunk.
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const NAMESPACE = 'with-core';
const CORE = resolve('src/commands/extract.ts');
/** It stays small, for `--help`. */
const MAIN = resolve('src/ternary.ts');

export const oneCore: Plugin = {
  name: 'one-core',
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      if ((kind !== 'dynamic-import' && kind !== 'entry-point') || pluginData === NAMESPACE) return undefined;
      const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: NAMESPACE });
      if (found.external || !found.path || found.path === MAIN) return undefined;
      return { path: found.path, namespace: NAMESPACE };
    });
    build.onLoad({ filter: /./, namespace: NAMESPACE }, async ({ path }) => {
      const [own, core] = [path, CORE].map((each) => JSON.stringify(each));
      const hasDefault = /^export default /m.test(await readFile(path, 'utf8'));
      const lines = [`export * from ${own};`, hasDefault ? `export { default } from ${own};` : '', `import ${core};`];
      return { contents: lines.join('\n'), resolveDir: dirname(path) };
    });
  },
};
