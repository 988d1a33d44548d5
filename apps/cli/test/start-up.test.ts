import { expect, test } from 'vitest';
import { Sandbox } from './harness.js';

/** The bundle names the source of each of its parts in a comment. */
const SOURCE = /^\/\/ \.\.\/\.\.\/(?:packages|node_modules\/.*node_modules)\/(\S+)$/gm;

const box = new Sandbox({
  'hooks.mjs': `import { appendFileSync } from 'node:fs';
    export async function load(url, context, next) {
      const loaded = await next(url, context);
      appendFileSync(process.env.LOG, '// ../../packages/' + url.split('/node_modules/').at(-1) + '\\n' + (loaded.source ?? '') + '\\n');
      return loaded;
    }`,
  // The bundle's own loader reads its chunks, and leaves the other modules to Node.
  'register.mjs': `import fs from 'node:fs';
    import { register, syncBuiltinESMExports } from 'node:module';
    register('./hooks.mjs', import.meta.url);
    const { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => {
      const content = readFileSync(path, ...rest);
      if (/\\.cjs$/.test(path)) fs.appendFileSync(process.env.LOG, '// ../../packages/file:' + path + '\\n' + content);
      return content;
    };
    syncBuiltinESMExports();`,
  'scripts.mjs': `import vm from 'node:vm';
    const { runInThisContext } = vm.Script.prototype;
    vm.Script.prototype.runInThisContext = function () {
      console.error('bytecode refused: ' + this.cachedDataRejected);
      return runInThisContext.call(this);
    };`,
});
await box.run('learn shop/products -o product.json');

test.concurrent.for([
  ['--help', 'commander/', /^(wrapper|tokenizer|pipeline|store|parse5|zod)\//],
  [
    'extract product.json shop/products/kettle.html',
    'wrapper/src/extract.ts',
    /^(store|crawler|search|kysely|tinypool|https-proxy-agent|css-select|domhandler)\/|^wrapper\/src\/(learn|discover|rules)|zod.*locales\/de/,
  ],
] as const)('%s loads only what it needs', async ([line, needed, needless]) => {
  const LOG = `${line.length}.log`;
  await box.run(line, { env: { LOG, NODE_OPTIONS: '--import ./register.mjs' } });
  const sources = Array.from(box.read(LOG).matchAll(SOURCE), ([, source]) => source);
  expect(sources.some((source) => source.startsWith(needed))).toBe(true);
  expect(sources.filter((source) => needless.test(source))).toEqual([]);
  expect(sources.filter((source) => source.startsWith('file:')).length).toBeLessThan(10);
});

test.concurrent.for([
  ['from the bytecode of its build', '', 'false'],
  ['from its source under other flags', '--disallow-code-generation-from-strings', 'true'],
] as const)('the command runs %s', async ([, flags, refused]) => {
  const line = 'extract product.json shop/products/kettle.html';
  const { stdout, stderr } = await box.run(line, { env: { NODE_OPTIONS: `--import ./scripts.mjs ${flags}` } });
  expect(new Set(stderr.trim().split('\n'))).toEqual(new Set([`bytecode refused: ${refused}`]));
  expect(stdout).toContain('Stovetop Kettle');
});
