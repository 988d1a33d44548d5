import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isolatedDeclarationSync } from 'oxc-transform';
import type { Options } from 'tsup';

const DECLARATIONS = '.declarations';

/** Exports are annotated, so a file's declarations follow from its text. The compiler would take seconds to say the same. */
function writeDeclarations(): void {
  rmSync(DECLARATIONS, { recursive: true, force: true });
  for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.ts') || file.endsWith('.d.ts')) continue;
    const [source, target] = [join('src', file), join(DECLARATIONS, file.replace(/ts$/, 'd.ts'))];
    const { code, errors } = isolatedDeclarationSync(source, readFileSync(source, 'utf8'));
    if (errors.length > 0) throw new Error(errors.map(({ codeframe, message }) => codeframe ?? message).join('\n'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, code);
  }
}

/** How every package under `packages/` is built: for its index and each further entry, an ES module and its declarations. */
export function library(further: readonly string[] = [], declarationsBanner?: string): Options {
  const entries = ['index', ...further];
  writeDeclarations();
  return {
    entry: entries.map((name) => `src/${name}.ts`),
    format: 'esm',
    target: 'es2023',
    clean: true,
    sourcemap: true,
    dts: {
      entry: Object.fromEntries(entries.map((name) => [name, `${DECLARATIONS}/${name}.d.ts`])),
      banner: declarationsBanner,
      compilerOptions: { customConditions: [] },
    },
  };
}
