import { execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { findPostgres, type PostgresServer, startPostgres } from '../../../test/postgres-server.js';
import { openStore } from '../src/index.js';
import { postgresAddress } from '../src/postgres/address.js';

describe.skipIf(!findPostgres())('a server with a self-signed certificate', () => {
  let server: PostgresServer;
  const file = (name: string) => join(server.folder, name);

  function certify(name: string): void {
    const files = ['-keyout', file(`${name}.key`), '-out', file(`${name}.crt`)];
    const kind = ['-x509', '-nodes', '-newkey', 'rsa:2048', '-subj', '/CN=localhost'];
    execFileSync('openssl', ['req', ...kind, ...files], { stdio: 'ignore' });
    const { uid, gid } = statSync(server.folder);
    chownSync(file(`${name}.key`), uid, gid);
  }

  /** Opens a store, then connects as the queue does, and tells whether that has TLS. */
  async function hasTls(database: string, query: string, host = '127.0.0.1'): Promise<boolean> {
    const url = `${server.url.replace('127.0.0.1', host)}/${database}?${query.replace('FOLDER', server.folder)}`;
    await (await openStore(url)).close();
    const client = new pg.Client(postgresAddress(url, 'ternary').config);
    await client.connect();
    const { rows } = await client.query('select ssl from pg_stat_ssl where pid = pg_backend_pid()');
    await client.end();
    return rows[0].ssl;
  }

  beforeAll(async () => {
    server = await startPostgres();
    const admin = new pg.Client(`${server.url}/postgres`);
    await admin.connect();
    for (const name of ['either', 'secure', 'plain']) await admin.query(`create database ${name}`);
    await admin.end();
    await server.stop('fast');
    for (const name of ['server', 'other']) certify(name);
    const rules = ['host either', 'hostssl secure', 'hostnossl plain'];
    writeFileSync(file('pg_hba.conf'), rules.map((rule) => `${rule} all 127.0.0.1/32 scram-sha-256\n`).join(''));
    appendFileSync(file('postgresql.auto.conf'), 'ssl = on\n');
    await server.start();
  });
  afterEach(() => void vi.unstubAllEnvs());
  afterAll(() => server.remove());

  test.each([
    ['either', '', true],
    ['secure', '', true],
    ['plain', '', false],
    ['either', 'sslmode=disable', false],
    ['either', 'sslmode=allow', false],
    ['secure', 'sslmode=allow', true],
    ['secure', 'sslmode=require', true],
    ['secure', 'sslmode=require&uselibpqcompat=true', true],
    ['secure', 'sslmode=verify-ca&sslrootcert=FOLDER/server.crt', true],
  ])('connects to "%s" with "%s", and warns of nothing', async (database, query, expected) => {
    const warnings = vi.spyOn(process, 'emitWarning');
    expect(await hasTls(database, query)).toBe(expected);
    expect(warnings).not.toHaveBeenCalled();
  });

  test('verify-full takes the name that the certificate has, also from the environment', async () => {
    vi.stubEnv('PGSSLMODE', 'verify-full');
    vi.stubEnv('PGSSLROOTCERT', file('server.crt'));
    expect(await hasTls('either', '', 'localhost')).toBe(true);
    await expect(hasTls('either', '')).rejects.toThrow(/Use a host name that its certificate has/);
  });

  test.each([
    ['secure', 'sslmode=disable', /no encryption\. Check .* sslmode/],
    ['plain', 'sslmode=require', /pg_hba\.conf\.$/],
    ['either', 'sslmode=verify-full', /self.signed certificate.*sslrootcert/],
    ['either', 'sslmode=require&sslrootcert=FOLDER/other.crt', /self.signed certificate.*sslrootcert/],
    ['secure', 'sslrootcert=FOLDER/other.crt', /self.signed certificate.*sslrootcert/],
    ['either', 'sslrootcert=system', /self.signed certificate/],
    ['either', 'sslmode=verify-ca', /needs your own authority's file/],
    ['either', 'sslmode=require&sslrootcert=FOLDER/none.crt', /none\.crt, cannot be read/],
    ['either', 'sslmode=requir', /must be one of/],
    ['secure', 'password=wrong', /Give the password/],
  ])('refuses "%s" with "%s", and says what to do', async (database, query, advice) => {
    await expect(hasTls(database, query)).rejects.toThrow(advice);
  });

  test('once it has no TLS, only the modes that insist are refused', async () => {
    await server.stop('fast');
    appendFileSync(file('postgresql.auto.conf'), 'ssl = off\n');
    await server.start();
    expect(await hasTls('either', '')).toBe(false);
    await expect(hasTls('either', 'sslmode=require')).rejects.toThrow(/Turn TLS on there/);
  });
});
