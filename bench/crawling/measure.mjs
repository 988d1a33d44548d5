import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const TERNARY = pathOf('../../apps/cli/dist/ternary.js');
export const MACHINE = `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;

/** Starts the shop in another process. `measure` runs a script against it, and checks that it read every page once. */
export async function openShop(pages) {
  const server = fork(pathOf('shop.mjs'), [String(pages)]);
  const [port] = await once(server, 'message');
  return {
    url: `http://127.0.0.1:${port}/`,
    close: () => server.disconnect(),
    async measure(script, args) {
      const cwd = mkdtempSync(join(tmpdir(), 'ternary-bench-'));
      try {
        const start = performance.now();
        const command = ['--require', pathOf('report-usage.cjs'), script, ...args];
        const child = spawn(process.execPath, command, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
        let messages = '';
        child.stderr.on('data', (chunk) => (messages += chunk));
        const [status] = await once(child, 'close');
        const wallSeconds = (performance.now() - start) / 1000;
        server.send('report');
        const [served] = await once(server, 'message');
        if (status !== 0 || served.pages !== pages) {
          throw new Error(`${script} exited with ${status} after ${served.pages} of ${pages} pages:\n${messages}`);
        }
        const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(cwd, 'usage.json'), 'utf8'));
        const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
        return { cpuSeconds, wallSeconds, peakMiB: maxRSS / 1024, pageBytes: served.bytes / pages };
      } finally {
        rmSync(cwd, { recursive: true });
      }
    },
  };
}
