// Kills a scrape at random moments, and checks that it ends with the files of an undisturbed one.
//
//   node bench/resume.mjs FOLDER [KILLS]
//
// FOLDER is served on loopback, and must have an index.html. Build first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [folder, kills = 20] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of pages, such as the html folder of postgresql-doc-15.');
const cli = fileURLToPath(new URL('../apps/cli/dist/ternary.js', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'ternary-resume-'));

let requests = 0;
const server = createServer(({ url }, response) => {
  try {
    const body = readFileSync(join(folder, decodeURIComponent(new URL(url, 'http://x').pathname)));
    requests++;
    response.writeHead(200, { 'content-type': 'text/html' }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const seed = `http://127.0.0.1:${server.address().port}/index.html`;

async function ternary(args, killAfterMs) {
  const child = spawn(process.execPath, [cli, ...args], { cwd: scratch, stdio: ['ignore', 'pipe', 'ignore'] });
  const timer = killAfterMs && setTimeout(() => child.kill('SIGKILL'), killAfterMs);
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  const [status] = await once(child, 'close');
  clearTimeout(timer);
  return { status, output };
}

const scrape = (name, killAfterMs) =>
  ternary(['scrape', seed, '--delay', '0', '--max-pages', '1000000', '--db', `${name}.db`, '--out', name], killAfterMs);
const filesOf = (name) =>
  readdirSync(join(scratch, name))
    .filter((file) => !file.startsWith('.'))
    .map((file) => `${file}\n${readFileSync(join(scratch, name, file))}`)
    .join('\n');

const start = performance.now();
await scrape('calm');
const [calmMs, calmRequests] = [performance.now() - start, requests];
console.log(`undisturbed: ${calmRequests} requests, ${(calmMs / 1000).toFixed(1)} s`);

// The waits grow while nothing gets done, as in a round of learning. So kills fall in every stage, short or long.
let [killed, patience, before] = [0, 1, ''];
for (let status = null; killed < kills && status === null; ) {
  const waitMs = 400 + (0.5 + Math.random()) * patience * (calmMs / 100);
  ({ status } = await scrape('killed', waitMs));
  if (status !== null) break;
  const [line] = (await ternary(['status', '--db', 'killed.db', '--format', 'jsonl'])).output.split('\n');
  const { pages = 0, tables = [] } = line ? JSON.parse(line) : {};
  const records = tables.reduce((sum, table) => sum + table.pages, 0);
  const state = `${pages} pages, ${tables.length} tables, ${records} records`;
  [patience, before] = [state === before ? patience * 3 : 1, state];
  console.log(`kill ${++killed} after ${Math.round(waitMs)} ms: ${state}`);
}
if (killed >= kills) await scrape('killed');

const isSame = filesOf('killed') === filesOf('calm');
console.log(
  `${killed} kills: ${requests - 2 * calmRequests} requests repeated, files ${isSame ? 'identical' : 'DIFFERENT'}`,
);
server.close().closeAllConnections();
rmSync(scratch, { recursive: true });
process.exitCode = isSame ? 0 : 1;
