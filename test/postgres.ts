import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { describe, inject, it } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    postgres?: string;
  }
}

/** A suite that needs PostgreSQL. Where there is none it is skipped, but in CI it fails. */
export function describeWithPostgres(name: string, suite: () => void): void {
  if (inject('postgres')) return void describe(name, suite);
  const message = 'PostgreSQL is not installed. On Debian: apt-get install postgresql';
  if (!process.env.CI) console.warn(`Skipping "${name}". ${message}`);
  it.skipIf(!process.env.CI)(name, () => Promise.reject(new Error(message)));
}

/** Runs statements as another program would. */
export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The URL of an empty database. It sorts by English rules, as most do and SQLite does not. */
export async function newDatabase(server: string | undefined = inject('postgres')): Promise<string> {
  const name = `test_${randomUUID().slice(0, 8)}`;
  const [{ hasIcu }] = await query(
    `${server}/postgres`,
    `select current_setting('server_version_num')::int >= 150000 and exists (select from pg_collation where collprovider = 'i') as "hasIcu"`,
  );
  const locale = hasIcu ? "template template0 locale_provider icu icu_locale 'en'" : '';
  await query(`${server}/postgres`, `create database ${name} ${locale}`);
  return `${server}/${name}`;
}

/** The same suite on both databases. `location` gives an empty one, in the place of the one that it gave before. */
export function describeOnBoth(name: string, suite: (location: () => Promise<string>) => void): void {
  describe(`${name}, on SQLite`, () => suite(async () => ':memory:'));
  describeWithPostgres(`${name}, on PostgreSQL`, () => {
    let url: string | undefined;
    suite(async () => {
      url ??= await newDatabase();
      await query(url, 'drop schema if exists ternary cascade');
      return url;
    });
  });
}
