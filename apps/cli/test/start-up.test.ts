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
  'register.mjs': "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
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
