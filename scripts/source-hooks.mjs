// Has Node itself load the packages' TypeScript. Under vitest's loader, every use of an import would go through a getter.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

if (isMainThread) {
  process.setSourceMapsEnabled(true);
  register(import.meta.url);
}

const isSource = (url = '') => url.startsWith('file:') && url.endsWith('.ts');

export function resolve(specifier, context, next) {
  if (!isSource(context.parentURL)) return next(specifier, context);
  // What a build generates is JavaScript already.
  const source = specifier.replace(/^(\.(?!.*\/generated\/).*)\.js$/, '$1.ts');
  return next(source, { ...context, conditions: ['ternary-source', ...context.conditions] });
}

export async function load(url, context, next) {
  if (!isSource(url)) return next(url, context);
  const options = { loader: 'ts', target: 'es2023', sourcemap: 'inline', sourcesContent: false, sourcefile: url };
  const supported = { 'import-attributes': true };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), { ...options, supported });
  return { format: 'module', source: code, shortCircuit: true };
}
