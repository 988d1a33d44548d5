// TLS as libpq means it: https://www.postgresql.org/docs/current/libpq-ssl.html
// `pg` reads the modes otherwise. Even its `uselibpqcompat` has no default, no `allow` and no second attempt.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { StoreError } from '../errors.js';

/** False is a connection without TLS. */
export type Tls = ConnectionOptions | false;

/** `pg`'s own spellings, of which libpq takes `true`. */
const ALIASES: Readonly<Record<string, string>> = {
  true: 'require',
  1: 'require',
  'no-verify': 'require',
  false: 'disable',
  0: 'disable',
};
const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

const unusable = (message: string) => new StoreError('unsupported-database', message);

/** The ways to connect, in the order in which to try them. */
export function tlsAttempts({ searchParams, hostname }: URL): Tls[] {
  const setting = (name: string) => searchParams.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const file = (name: string, usual: string) => {
    const [named, fallback] = [setting(name), join(homedir(), '.postgresql', usual)];
    try {
      return named || existsSync(fallback) ? readFileSync(named ?? fallback, 'utf8') : undefined;
    } catch {
      throw unusable(`The database's ${name}, ${named ?? fallback}, cannot be read. Check the path and its rights.`);
    }
  };
  const trustsSystem = setting('sslrootcert') === 'system';
  const given = searchParams.get('sslmode') || searchParams.get('ssl') || process.env.PGSSLMODE;
  const mode = given ? (ALIASES[given] ?? given) : trustsSystem ? 'verify-full' : 'prefer';
  if (!MODES.includes(mode)) throw unusable(`The database's sslmode must be one of ${MODES.join(', ')}.`);
  const isSocket = /^(\/|%2f)/i.test(searchParams.get('host') || hostname || process.env.PGHOST || '');
  if (mode === 'disable' || isSocket) return [false];

  const ca = trustsSystem ? undefined : file('sslrootcert', 'root.crt');
  // Anyone can get a certificate from a public authority, so only its host's name makes it worth something.
  if (mode !== 'verify-full' && (trustsSystem || (mode === 'verify-ca' && !ca)))
    throw unusable(
      `sslmode=${mode} needs your own authority's file in sslrootcert. For a public one, use verify-full.`,
    );
  const tls: Tls = {
    ca,
    crl: file('sslcrl', 'root.crl'),
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    passphrase: searchParams.get('sslpassword') ?? undefined,
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
  return mode === 'prefer' ? [tls, false] : mode === 'allow' ? [false, tls] : [tls];
}
