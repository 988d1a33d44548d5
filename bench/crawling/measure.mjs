import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const TERNARY = pathOf('../../apps/cli/dist/ternary.js');
export const MACHINE = `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;

/** Runs `work` in a new folder, and removes that. */
export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The CPU time of a script and of the processes that it starts, and the peak memory of its own process. */
export async function usageOf(script, args, cwd) {
  const start = performance.now();
  const command = [process.execPath, '--require', pathOf('report-usage.cjs'), script, ...args];
  const child = spawn('bash', ['-c', '"$@" >/dev/null && times', 'bash', ...command], { cwd });
  let [times, messages] = ['', ''];
  child.stdout.on('data', (chunk) => (times += chunk));
  child.stderr.on('data', (chunk) => (messages += chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${script} exited with ${status}:\n${messages}`);
  const spans = Array.from(times.matchAll(/(\d+)m([\d.]+)s/g), ([, minutes, seconds]) => minutes * 60 + +seconds);
  return {
    cpuSeconds: spans.reduce((sum, span) => sum + span),
    wallSeconds: (performance.now() - start) / 1000,
    peakMiB: JSON.parse(readFileSync(join(cwd, 'usage.json'), 'utf8')).maxRSS / 1024,
  };
}

/**
 * Serves a folder, or a generated shop of so many pages, from another process. `measure` runs a script against it, in
 * `cwd` or a new folder. Of the shop, it checks that every page was asked for once.
 */
export async function openSite(source) {
  const server = fork(pathOf('site.mjs'), [String(source)]);
  const [port] = await once(server, 'message');
  async function measure(script, args, cwd) {
    if (!cwd) return inScratch((folder) => measure(script, args, folder));
    const usage = await usageOf(script, args, cwd);
    server.send('report');
    const [{ pages, bytes }] = await once(server, 'message');
    if (typeof source === 'number' && pages !== source) throw new Error(`${script} read ${pages} of ${source} pages.`);
    return { ...usage, pages, pageBytes: bytes / pages };
  }
  return { url: `http://127.0.0.1:${port}/`, close: () => server.disconnect(), measure };
}
