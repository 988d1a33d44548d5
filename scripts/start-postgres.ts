// Vitest's global set-up: one PostgreSQL for all the test files of a run that ask for it.
import { readFileSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { findPostgres, startPostgres } from '../test/postgres-server.js';

export default async function setUp(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const isWanted = project.vitest.state.getPaths().some((path) => readFileSync(path, 'utf8').includes('/postgres.js'));
  if (!isWanted || !findPostgres()) return undefined;
  const server = await startPostgres();
  project.provide('postgres', server.url);
  return server.remove;
}
