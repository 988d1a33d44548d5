// Each public interface against its report in api/ and its page in docs/reference. `npm run api` writes them anew.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createProgram } from '../../apps/cli/src/program.js';
import { Sandbox } from '../../apps/cli/test/harness.js';
import { withServer } from '../formats/answers.mjs';
import { commandsReport } from './commands.js';
import { declarationsReport } from './declarations.js';
import { codesPage, commandsPage, routesPage, schemasPage, toolsPage, wrapperPage } from './reference.js';
import { routesReport, toolsReport } from './schemas.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const expectReport = (name: string, report: string) =>
  expect(report, 'If the change is meant, run `npm run api` and add a changeset').toMatchFileSnapshot(
    join(root, 'api', `${name}.txt`),
  );
const expectPage = (name: string, page: string) =>
  expect(page, 'Run `npm run api`').toMatchFileSnapshot(join(root, 'docs/reference', `${name}.md`));

test.each(readdirSync(join(root, 'packages')))('the exports of @ternary/%s are as reported', async (name) => {
  await expectReport(name, declarationsReport(join(root, 'packages', name), `@ternary/${name}`));
});

test('the commands and flags are as reported', async () => {
  await expectReport('cli', commandsReport(createProgram()));
  await expectPage('commands', commandsPage(createProgram()));
});

test("the server's routes are as reported", async () => {
  const description = await withServer(new Sandbox().path('ternary.db'), async (request) =>
    (await request('/openapi.json')).json(),
  );
  await expectReport('http', routesReport(description));
  await expectPage('routes', routesPage(description));
});

test('the MCP tools are as reported', async () => {
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const messages = [
    { id: 1, method: 'initialize', params },
    { id: 2, method: 'tools/list' },
  ];
  const input = messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');
  const { stdout } = await new Sandbox().run('mcp', { input });
  const { tools } = JSON.parse(stdout.split('\n')[1]).result;
  await expectReport('mcp', toolsReport(tools));
  await expectPage('tools', toolsPage(tools));
});

test.each(Object.entries({ codes: codesPage, schemas: schemasPage, wrapper: wrapperPage }))(
  'the reference of %s is what the code says',
  (name, page) => expectPage(name, page()),
);
