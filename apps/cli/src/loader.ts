// Loads the bundle's chunks, which `scripts/link-chunks.ts` has made into functions. Node's own loader would compile
// them anew in every process, which takes longer than most commands do.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { readBytecode } from './bytecode.js';
import { tuneEngine } from './engine.js';

type Exports = Record<string, unknown>;
type Chunk = (load: (specifier: string) => Promise<Exports>, require: NodeJS.Require, url: string) => Promise<Exports>;

/** To import one, Node would first scan all its source for exports, which takes four times as long as loading it. */
const LARGE_COMMON_JS = new Set(['snowball-stemmers']);

const require = createRequire(import.meta.url);
const loaded = new Map<string, Promise<Exports>>();

// V8 takes bytecode only under the flags that it was made with. Node's own was made without ours, so those of its
// modules that nearly every command needs come first.
for (const name of ['child_process', 'fs/promises', 'os', 'timers/promises']) require(name);
tuneEngine();

function load(specifier: string): Promise<Exports> {
  if (LARGE_COMMON_JS.has(specifier)) return Promise.resolve({ default: require(specifier) });
  if (!specifier.startsWith('./')) return import(specifier);
  const exports = loaded.get(specifier) ?? evaluate(specifier);
  loaded.set(specifier, exports);
  return exports;
}

/** Runs a chunk, also if it has run before. Those that it imports run once. */
export async function evaluate(specifier: string): Promise<Exports> {
  const url = new URL(specifier, import.meta.url);
  const filename = fileURLToPath(url);
  const source = readFileSync(filename);
  const script = new Script(source.toString(), { filename, cachedData: readBytecode(filename, source) });
  const chunk: Chunk = script.runInThisContext();
  return chunk(load, require, url.href);
}
