import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { blocksOf } from '../docs/pages.js';
import { manifestOf, run, sourceOf } from './projects.js';

/** An installed `ternary` scrapes the shop that came with it, searches it, and serves the studio. */
export async function tryCommand(cwd: string, command: string, installed: string): Promise<void> {
  const ternary = (...args: string[]) => run(cwd, command, args);
  expect(await ternary('--version')).toBe(`${manifestOf(sourceOf('cli')).version}\n`);
  await ternary('scrape', join(installed, 'examples/shop'), '--out', 'tables');
  expect(readFileSync(join(cwd, 'tables/products.jsonl'), 'utf8').trim().split('\n')).toHaveLength(14);
  expect(await ternary('search', 'kettle', '--limit', '1')).toContain('"title":"Stovetop Kettle"');
  // No page has this word, so the hit comes from WordNet.
  expect(await ternary('search', 'frypan')).toContain('"match":"synonym"');

  const server = spawn(command, ['serve', '--port', '0'], { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  const [greeting] = await Promise.race([once(server.stdout, 'data'), closed]);
  expect(String(greeting)).toContain('http://');
  const [url] = /http:\S+/.exec(greeting) as RegExpExecArray;
  const get = async (path: string) => {
    const response = await fetch(new URL(path, url));
    expect(response.status, path).toBe(200);
    return response.text();
  };
  const assets = [...(await get('/')).matchAll(/(?:src|href)="(\/assets\/[^"]+)"/g)].map(([, path]) => path);
  expect(assets.length).toBeGreaterThan(1);
  for (const asset of assets) expect(await get(asset)).not.toMatch(/^<!doctype/i);
  // The server's worker thread answers this.
  expect(JSON.parse(await get('/api/search?q=kettle')).hits[0].title).toBe('Stovetop Kettle');
}

/** It runs the README's jobs on the examples that came with it. */
export async function tryReadme(parent: string, command: string, installed: string): Promise<void> {
  const cwd = join(parent, 'readme');
  mkdirSync(cwd);
  cpSync(join(installed, 'examples'), join(cwd, 'examples'), { recursive: true });
  const jobs = blocksOf('README.md').flatMap(({ info, code }) => (info === 'sh' ? code : []));
  const script = jobs
    .join('')
    .replace(/^npm test$/m, '')
    .replaceAll('npm start --', '"$0"');
  const printed = await run(cwd, 'bash', ['-euo', 'pipefail', '-c', script, command]);
  for (const text of ['124.00', '€52.00']) expect(printed).toContain(text);
  expect(readFileSync(join(cwd, 'shop.xlsx'), 'latin1')).toMatch(/^PK/);
  expect(readFileSync(join(cwd, 'pages/products/kettle.md'), 'utf8')).toContain('# Stovetop Kettle');
}
