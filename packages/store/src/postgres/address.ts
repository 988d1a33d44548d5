import { StoreError } from '../errors.js';
import { type Tls, tlsAttempts } from './tls.js';

const CONNECT_TIMEOUT_MS = 10_000;

/** With these, either side notices within half a minute that the other's machine is gone, and its locks are freed. */
const KEEP_ALIVE = { idleSeconds: 10, intervalSeconds: 5, probes: 3, unacknowledgedMs: 25_000 };

export interface PostgresAddress {
  /** For messages: it has no password. */
  readonly name: string;
  /** For `pg`, which makes one attempt. So its `ssl` is of the kind with which a store last connected to this URL. */
  readonly config: { readonly connectionString: string; readonly options: string; readonly ssl: Tls };
  /** The values of `ssl` to try in turn. */
  readonly attempts: readonly Tls[];
  /** Tells which of them connected. */
  connectedBy(attempt: Tls): void;
}

/** By URL: whether the last connection had TLS. */
const hadTls = new Map<string, boolean>();

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

function parsed(location: string): URL | undefined {
  // A socket's URL may have a user and no host, which `pg` takes and the URL standard does not.
  const text = location.replace(/^([^/]*\/\/[^/?#]*@)\//, '$1localhost/');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // After a bare / ? or # in a password, part of it would pass for the port or the path, and be shown as such.
  return url && !/@/.test(url.pathname + url.hash) && !/^\?[^=]*@/.test(url.search) ? url : undefined;
}

/** How to connect so that names are looked up in `schema` alone, whatever else the database holds. */
export function postgresAddress(location: string, schema: string): PostgresAddress {
  const url = parsed(location);
  if (!url) {
    // An example with a password would lose it, and more, to whatever hides passwords in messages.
    const advice = 'Percent-encode any / ? # or @ in its password. The form is postgres://USER@HOST:PORT/DATABASE.';
    throw new StoreError('unsupported-database', `The database's URL cannot be read. ${advice}`);
  }
  const settings = {
    search_path: schema,
    default_transaction_isolation: 'read\\ committed',
    // Every query is short, and compiling one takes longer than running it.
    jit: 'off',
    tcp_keepalives_idle: KEEP_ALIVE.idleSeconds,
    tcp_keepalives_interval: KEEP_ALIVE.intervalSeconds,
    tcp_keepalives_count: KEEP_ALIVE.probes,
    tcp_user_timeout: KEEP_ALIVE.unacknowledgedMs,
  };
  const own = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
  // Options in the URL would replace these.
  const options = [url.searchParams.get('options') ?? process.env.PGOPTIONS ?? '', ...own].join(' ').trim();
  const attempts = tlsAttempts(url);
  const ssl = attempts.find((each) => Boolean(each) === hadTls.get(location)) ?? attempts[0];
  const sslnegotiation = url.searchParams.get('sslnegotiation') ?? undefined;
  for (const key of [...url.searchParams.keys()]) if (/^(options$|ssl)/.test(key)) url.searchParams.delete(key);
  const config = {
    connectionString: url.href,
    options,
    ssl,
    sslnegotiation,
    fallback_application_name: 'ternary',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE.idleSeconds * 1000,
  };
  return {
    name: `${url.protocol}//${url.username && `${url.username}@`}${url.host}${url.pathname}`,
    config,
    attempts,
    connectedBy: (attempt) => void hadTls.set(location, Boolean(attempt)),
  };
}
