// The bundler splits code by the modules that a command can reach, and a package's index reaches all of the package.
// So each importer is given an index of its own, with only the lines that it uses.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const NAMESPACE = 'own-index';
const RE_EXPORT = /^export \{([^}]*)\} from ('[^']+');$/gm;

/** Of the values in a list such as `a, type B, c as d`, the names on one side of `as`. */
function namesIn(list: string, side: 0 | -1): string[] {
  const values = list
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item && !item.startsWith('type '));
  return values.map((item) => item.split(' as ').at(side) as string);
}

/** Undefined unless the index only passes on all that is wanted. */
function ownIndex(index: string, importer: string, name: string): string | undefined {
  if (new RegExp(`\\* (as \\w+ )?from '${name}'`).test(importer)) return undefined;
  const lists = importer.matchAll(new RegExp(`^(?:import|export) \\{([^}]*)\\} from '${name}';$`, 'gm'));
  const wanted = new Set([...lists].flatMap(([, list]) => namesIn(list, 0)));
  const lines = [...index.matchAll(RE_EXPORT)].filter(
    ([, list]) => namesIn(list, -1).filter((each) => wanted.delete(each)).length > 0,
  );
  return wanted.size === 0 ? lines.map(([line]) => line).join('\n') : undefined;
}

export const directImports: Plugin = {
  name: 'direct-imports',
  setup(build) {
    build.onResolve(
      { filter: /^@ternary\/[\w-]+(\/internal)?$/ },
      async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (kind !== 'import-statement' || pluginData === NAMESPACE) return undefined;
        const { path: index } = await build.resolve(path, { kind, resolveDir, pluginData: NAMESPACE });
        if (!index) return undefined;
        const contents = ownIndex(await readFile(index, 'utf8'), await readFile(importer, 'utf8'), path);
        if (contents === undefined) return undefined;
        const own = { contents, resolveDir: dirname(index), loader: 'ts' };
        return { path: `${path} for ${importer}`, namespace: NAMESPACE, sideEffects: false, pluginData: own };
      },
    );
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ pluginData }) => pluginData);
  },
};
