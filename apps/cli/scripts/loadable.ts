// Writes what starts the bundle: the loader, a module for each entry, and the chunks' bytecode for this Node.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import type { Options } from 'tsup';
import { writeBytecode } from '../src/bytecode.js';
import { tuneEngine } from '../src/engine.js';
import { linked } from './link-chunks.js';

type Plugin = NonNullable<Options['plugins']>[number];

function compile(path: string): void {
  const source = readFileSync(path);
  // Otherwise only the top level would be compiled.
  setFlagsFromString('--no-lazy');
  const script = new Script(source.toString(), { filename: basename(path) });
  setFlagsFromString('--lazy');
  writeBytecode(path, source, script.createCachedData());
}

function writeEntry(name: string): void {
  const lines = [
    '#!/usr/bin/env node',
    "import { evaluate } from './loader.js';",
    `export default (await evaluate('./${name}.cjs')).default;\n`,
  ];
  writeFileSync(`dist/${name}.js`, lines.join('\n'), { mode: 0o755 });
}

export const loadable: Plugin = {
  name: 'loadable',
  renderChunk: async (code, { path }) => ({ code: await linked(code, path) }),
  async buildEnd({ writtenFiles }) {
    await build({ entryPoints: ['src/loader.ts'], outdir: 'dist', bundle: true, format: 'esm', platform: 'node' });
    for (const name of Object.keys(this.options.entry)) writeEntry(name);
    tuneEngine();
    for (const { name } of writtenFiles) compile(name);
  },
};
