// What PostgreSQL's errors mean. The codes are those of https://www.postgresql.org/docs/current/errcodes-appendix.html
import { StoreError, type StoreErrorCode } from '../errors.js';

const GO_ON = 'Nothing is lost: the same command goes on from here.';

const codeOf = (error: unknown) => String((error as { code?: unknown }).code ?? '');

/** Whether the connection broke or could not be made, for a cause that may pass. `pg` gives its own errors no code. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof StoreError) return false;
  return (
    /^(0800.|57P0[1235]|53300|E(CONN[A-Z]+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/.test(
      codeOf(error),
    ) ||
    (error as NodeJS.ErrnoException).syscall === 'connect' ||
    /^Connection terminated|^timeout (expired|exceeded)|is not queryable/.test(error.message)
  );
}

const NO_TLS = /^The server does not support SSL/;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|^UNABLE_TO_|^INVALID_CA/;

/**
 * Zero unless an attempt with TLS in place of one without, or the reverse, could connect. Of two such errors, the one
 * with the higher number is nearer to the cause.
 */
export function tlsBlame(error: unknown): number {
  const code = codeOf(error);
  if (BAD_CERTIFICATE.test(code) || /^ERR_(O?SSL|TLS)_/.test(code)) return 3;
  return code === '28000' ? 2 : Number(NO_TLS.test((error as Error).message));
}

/** Whether the server, the database or the role has all the connections that it allows. */
export function isFull(error: unknown): boolean {
  return codeOf(error) === '53300';
}

export function isDeadlock(error: unknown): boolean {
  return /^40(001|P01)$/.test(codeOf(error));
}

function reasonOf(error: Error): string {
  const reasons: Record<string, string> = { ECONNREFUSED: 'nothing listens there', ENOTFOUND: 'there is no such host' };
  return reasons[codeOf(error)] ?? (error.message || codeOf(error));
}

export function unreachable(error: unknown, name: string, wasConnected: boolean): StoreError {
  const reason = reasonOf(error as Error);
  const message = wasConnected
    ? `The connection to ${name} was lost: ${reason}. ${GO_ON}`
    : `Cannot connect to ${name}: ${reason}. Check the address, and that the server is running.`;
  return new StoreError('unreachable', message, { cause: error });
}

/** The error in the user's terms, unless it is a fault of ours. */
export function explained(error: unknown, name: string): unknown {
  if (!(error instanceof Error) || error instanceof StoreError || isOutage(error)) return error;
  const code = codeOf(error);
  const as = (kind: StoreErrorCode, message: string) => new StoreError(kind, message, { cause: error });
  if (code === '28000' && /no PostgreSQL user name/.test(error.message))
    return as('access-denied', `${name} names no user. Give one in the URL or in PGUSER.`);
  const barred = (advice: string) => as('access-denied', `${name} refuses the log-in: ${error.message}. ${advice}`);
  if (/pg_hba\.conf/.test(error.message))
    return barred("Check the user, the database and sslmode against the server's pg_hba.conf.");
  if (code === '28000' && /certificate/.test(error.message)) return barred('Give yours in sslcert and sslkey.');
  if (code === '28000') return barred('Check the name of the user.');
  if (tlsBlame(error) > 0) {
    const advice = NO_TLS.test(error.message)
      ? 'Turn TLS on there, or do without it by sslmode=prefer.'
      : code === 'ERR_TLS_CERT_ALTNAME_INVALID'
        ? 'Use a host name that its certificate has, or sslmode=verify-ca.'
        : BAD_CERTIFICATE.test(code)
          ? "Check the server's certificate, and give the file of the authority that signed it in sslrootcert."
          : "Check the server's TLS settings, and sslcert and sslkey.";
    return as('unreachable', `Cannot connect to ${name} over TLS: ${error.message.trim()}. ${advice}`);
  }
  if (/^28/.test(code) || /^SASL/.test(error.message)) {
    const reason = /^SASL/.test(error.message) ? 'it wants a password' : error.message;
    return as('access-denied', `${name} refuses the log-in: ${reason}. Give the password in the URL or in PGPASSWORD.`);
  }
  if (code === '3D000') return as('cannot-write', `The server has no database ${name}. Make it with createdb.`);
  if (code === '42501') return as('access-denied', `${name} refuses: ${error.message}. Grant that to the user.`);
  if (code === '53100') return as('disk-full', `The disk of ${name} is full. Free some space. ${GO_ON}`);
  if (/^(25006|25P03|5[3478]...|55P03|XX...)$/.test(code))
    return as('cannot-write', `${name} refuses: ${error.message}. ${GO_ON}`);
  return error;
}
