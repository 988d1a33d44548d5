// Runs each page's examples in order, in a folder with a copy of examples/. There, shop.example is a server on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { filesOf, finished, Sandbox, serve } from '../../apps/cli/test/harness.js';
import { BUNDLE, runInResident } from '../../apps/cli/test/residents.js';
import { connectMcp } from '../../apps/server/test/harness.js';
import { compilerHost } from '../install/types.js';
import { describeWithPostgres, newDatabase } from '../postgres.js';
import { blocksOf, manual, read, root, tracked } from './pages.js';

/** A statement with its value in a comment. */
const CLAIM = /^(\S.*); \/\/ (.*)$/gm;

/**
 * What would run until Ctrl-C runs in the background, and a crawl does not wait between requests. A command is handed to
 * a resident process unless the page gives it an input or a variable. The script's own input is a socket.
 */
const PRELUDE = `
set -euo pipefail
trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
curl() { command curl --silent --show-error --fail-with-body "$@"; }
run() {
  if [[ -S /dev/stdin && -z "$(compgen -e TERNARY_)" ]]
  then printf '%s\\0' "$PWD" "$@" | curl --data-binary @- "$RESIDENT"
  else "$NODE" "$BUNDLE" "$@"
  fi
}
ternary() {
  case "$1" in
    serve) "$NODE" "$BUNDLE" "$@" --port "$PORT" --allow-private &
      curl --retry 100 --retry-delay 1 --retry-connrefused "127.0.0.1:$PORT/api/health" ;;
    worker) "$NODE" "$BUNDLE" "$@" --allow-private & ;;
    scrape | crawl) run "$@" --delay 0 ;;
    *) run "$@" ;;
  esac
}
`;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function setUp() {
  const sandbox = new Sandbox();
  cpSync(join(root, 'examples'), sandbox.path('examples'), { recursive: true });
  const origin = await serve(filesOf(sandbox.path('shop')));
  const onLoopback = (code: string) => {
    const local = code.replaceAll('https://shop.example', origin);
    expect(local).not.toMatch(/\w:\/\/(?!([\w:-]+@)?127\.0\.0\.1:)/);
    return local;
  };
  return { sandbox, onLoopback };
}

function commandsOf(page: string): string {
  const steps = read(page).matchAll(/^<!-- given: ([\s\S]*?) -->|^```sh\n([\s\S]*?)^```/gm);
  return [...steps].map(([, given, shown]) => given ?? shown).join('\n');
}

async function runCommands(page: string, { sandbox, onLoopback }, database = '') {
  const PORT = String(await freePort());
  const script = commandsOf(page)
    .replace(/^npm test$/m, '')
    .replaceAll('npm start --', 'ternary')
    .replaceAll('localhost:8376', `127.0.0.1:${PORT}`)
    .replaceAll('postgres://ternary@db.example/ternary', database);
  let messages = '';
  const resident = await serve(async (request, response) => {
    const [cwd, ...args] = (await text(request)).split('\0').slice(0, -1);
    const { status, stdout, stderr } = await runInResident(cwd, args);
    messages += stderr;
    response.writeHead(status === 0 ? 200 : 500).end(stdout);
  });
  const env = { PATH: process.env.PATH, NODE: process.execPath, BUNDLE, PORT, RESIDENT: resident };
  const run = await finished(spawn('bash', ['--norc', '-c', PRELUDE + onLoopback(script)], { cwd: sandbox.root, env }));
  expect(run.status, messages + run.stderr).toBe(0);
}

const withCommands = manual.filter(commandsOf);
const needsPostgres = (page: string) => commandsOf(page).includes('postgres://');

describe('the commands succeed', () => {
  test.each(withCommands.filter((page) => !needsPostgres(page)))('of %s', async (page) =>
    runCommands(page, await setUp()),
  );
});

describeWithPostgres('the commands succeed on PostgreSQL', () => {
  test.each(withCommands.filter(needsPostgres))('of %s', async (page) =>
    runCommands(page, await setUp(), await newDatabase()),
  );
});

test('the commands that cannot be run here have only flags that exist', async () => {
  const lines = manual.flatMap(blocksOf).flatMap(({ info, code }) => (info === 'sh no-run' ? code.split('\n') : []));
  const calls = Object.entries(
    Object.fromEntries(lines.filter((line) => line.startsWith('ternary ')).map((line) => [line, line.split(' ')[1]])),
  );
  expect(calls).not.toEqual([]);
  const sandbox = new Sandbox();
  const helps = {};
  for (const [line, command] of calls) {
    helps[command] ??= (await sandbox.run(`${command} --help`)).stdout;
    for (const flag of line.match(/ --?[a-zA-Z][a-z-]*/g) ?? []) expect(helps[command], line).toContain(flag);
  }
});

const programs = manual.flatMap((page) =>
  blocksOf(page).flatMap(({ info, code }) => (info === 'ts' ? [{ page, code }] : [])),
);

test.each(programs)(
  'a program of $page has the right types, and gives the values that it shows',
  async ({ page, code }) => {
    const { sandbox, onLoopback } = await setUp();
    // It imports what the page's commands have written.
    if (code.includes("from './")) await runCommands(page, { sandbox, onLoopback });
    mkdirSync(sandbox.path('node_modules/@ternary'), { recursive: true });
    for (const file of tracked('packages/*/package.json')) {
      const name = file.split('/')[1];
      symlinkSync(join(root, 'packages', name), sandbox.path(`node_modules/@ternary/${name}`));
    }
    expect(code).toMatch(CLAIM);
    const checked = onLoopback(code).replace(CLAIM, 'assert.deepStrictEqual($1, $2);');
    sandbox.write('main.mts', `import assert from 'node:assert';\n${checked}`);
    const options = {
      strict: true,
      skipLibCheck: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2023,
      types: ['node'],
      typeRoots: [join(root, 'node_modules/@types')],
    };
    const program = ts.createProgram([sandbox.path('main.mts')], options, compilerHost(options, sandbox.root));
    const faults = ts.getPreEmitDiagnostics(program);
    expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
    program.emit();
    const run = await finished(spawn(process.execPath, ['main.mjs'], { cwd: sandbox.root, env: {} }));
    expect(run.status, run.stderr).toBe(0);
  },
);

test("the calls of the agents' guide succeed", async () => {
  const { onLoopback } = await setUp();
  const call = await connectMcp('--allow-private');
  const calls = [...read('docs/guides/agents.md').matchAll(/`(\w+)` with `(\{.*?\})`/g)];
  expect(calls.length).toBeGreaterThan(5);
  for (const [, tool, input] of calls) {
    const pace = tool === 'scrape' ? { delayMs: 0 } : {};
    // A failure is a text.
    expect(await call(tool, { ...JSON.parse(onLoopback(input)), ...pace }), tool).toBeTypeOf('object');
  }
});
