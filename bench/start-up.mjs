// How long the command takes to start, beside bare Node.
//
//   npm run build && node bench/start-up.mjs
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MACHINE, pathOf, TERNARY } from './crawling/measure.mjs';
import { median } from './extracting/sites.mjs';

const TURNS = 15;
const MOST = { '--help': 2, '--version': 2, 'extract, one page': 5 };

const cwd = mkdtempSync(join(tmpdir(), 'ternary-bench-'));
const products = pathOf('../../examples/shop/products');

function millisecondsOf(args) {
  const start = performance.now();
  // Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio.
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env: {} });
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}:\n${stderr}`);
  return performance.now() - start;
}

try {
  writeFileSync(join(cwd, 'empty.mjs'), '');
  millisecondsOf([TERNARY, 'learn', products, '-o', 'product.json']);
  const commands = {
    'bare Node': ['empty.mjs'],
    '--help': [TERNARY, '--help'],
    '--version': [TERNARY, '--version'],
    'extract, one page': [TERNARY, 'extract', 'product.json', join(products, 'kettle.html')],
  };
  const turns = Array.from({ length: TURNS }, () =>
    Object.fromEntries(Object.entries(commands).map(([name, args]) => [name, millisecondsOf(args)])),
  );
  const ratioOf = (name) => median(turns.map((turn) => turn[name] / turn['bare Node']));
  const rowOf = (name) => ({
    ms: Math.round(median(turns.map((turn) => turn[name]))),
    '× bare Node': Math.round(100 * ratioOf(name)) / 100,
  });
  console.log(MACHINE);
  console.table(Object.fromEntries(Object.keys(commands).map((name) => [name, rowOf(name)])));
  if (Object.entries(MOST).some(([name, ratio]) => ratioOf(name) > ratio)) process.exitCode = 1;
} finally {
  rmSync(cwd, { recursive: true });
}
